//! Renju's opening rules, passes, draws and fouls.

use qiyuan_game_gomoku::Choice::{Declare, OfferFifths, Take};
use qiyuan_game_gomoku::{
    Ending, GomokuCommand, Mode, Opening, Phase, PointMark, Setup, StudyCommand, opening_moves,
};
use qiyuan_gomoku::Color::{Black, White};
use qiyuan_gomoku::opening::Area;
use qiyuan_gomoku::{Rule, format};
use qiyuan_play::Language::{Chinese, English};
use qiyuan_play::{Command, CommonAction, Controls, Explain, FileId};
use qiyuan_testing::quick_host;

use crate::driver::{Driver, new_host};

fn between_two(opening: Opening) -> Setup {
    Setup { mode: Mode::TwoPlayers, rule: Rule::Renju, opening, ..Setup::default() }
}

impl Driver {
    fn begin(mut self, setup: Setup) -> Driver {
        self.send(GomokuCommand::New(setup));
        self
    }

    /// Points are clicked, and other words are choices.
    fn steps(&mut self, words: &str) {
        for word in words.split(' ') {
            let choose = || GomokuCommand::Choose(word.parse().unwrap());
            self.send(word.parse().map_or_else(|_| choose(), GomokuCommand::Place));
        }
    }

    fn marks(&self) -> Vec<(String, PointMark)> {
        self.game().marks().into_iter().map(|(point, mark)| (point.to_string(), mark)).collect()
    }

    fn prompt(&self) -> String {
        self.game().prompt(English).unwrap().text
    }
}

#[test]
fn taraguchi_shows_each_square_and_whose_choice_it_is() {
    let mut driver = Driver::new().begin(between_two(Opening::Taraguchi(3)));
    driver.steps("h9");
    assert_eq!((driver.game().area(), driver.board().as_str()), (Area::Within(1), ""));
    assert!(driver.banners().contains("not the centre"));
    driver.steps("h8 black h10");
    assert_eq!(driver.banners(), "h10 is outside the central 3×3 square");
    assert!(driver.prompt().starts_with("First player: Place a white stone in the central 3×3 square."));
    driver.steps("h9 black h10");
    let named = driver.tree().opening().unwrap();
    assert_eq!(
        [English, Chinese].map(|language| named.explain(language)),
        ["D1 Kansei (Cold Star)", "D1 寒星"]
    );
    driver.steps("white i9");
    assert_eq!(driver.answers(), ["Take Black", "Take White", "Offer 3"]);
    driver.steps("fifths i8 i10");
    assert!(driver.banners().starts_with("i10 is symmetrical to i8"), "{}", driver.banners());
    assert_eq!(driver.marks(), [("i8".to_owned(), PointMark::Offer(1))]);
    driver.steps("g9 a1 b2");
    assert_eq!(driver.banners(), "b2 is not one of the fifth moves offered");
    assert_eq!(
        (driver.seat(White).detail.as_str(), driver.seat(White).name.as_str()),
        ("Keep one offer", "First player")
    );
    driver.steps("g9");
    assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8 h9 h10 i9 g9", Phase::Turn(White)));
    assert_eq!(driver.marks()[1], ("a1".to_owned(), PointMark::RejectedOffer(3)));
    driver.steps("f9");
    assert_eq!(driver.marks(), []);
}

#[test]
fn undo_goes_back_through_offers_and_swaps_with_the_colours_of_the_time() {
    let mut driver = Driver::new().begin(between_two(Opening::Soosyrv(8)));
    driver.steps("h8 i9 j7 black h9");
    driver.send(GomokuCommand::SetOfferCount(99));
    assert_eq!(driver.answers(), ["Fewer", "More", "Declare 8"]);
    driver.steps("9 2 white g7 g9 g7");
    assert_eq!(driver.as_match().choices()[..3], [Take(Black), Declare(2), Take(White)]);
    let mut seen = Vec::new();
    for _ in 0..7 {
        driver.send(CommonAction::Undo);
        seen.push(format!(
            "{} {} {}",
            driver.tree().shown(),
            driver.marks().len(),
            &driver.seat(Black).name[..1]
        ));
    }
    assert_eq!(seen, ["4 2 F", "4 1 F", "4 0 F", "4 0 S", "4 0 S", "3 0 S", "3 0 F"]);
    driver.send(GomokuCommand::GoTo(4));
    assert_eq!((driver.tree().shown(), driver.marks().len()), (4, 2));
    driver.send(GomokuCommand::GoTo(3));
    assert_eq!((driver.tree().shown(), driver.as_match().choices().len()), (3, 1));
    driver.send(GomokuCommand::GoTo(usize::MAX));
    assert_eq!(driver.tree().shown(), 5);
}

#[test]
fn swaps_offers_and_clocks_come_back_from_the_autosave_and_from_files() {
    for steps in ["g7", "g7 g9 g9"] {
        let (host, terms) = (
            new_host(),
            Setup { minutes: 5, increment: 2, strict: true, ..between_two(Opening::Taraguchi(2)) },
        );
        let mut driver = Driver::on(&host).begin(terms);
        driver.steps(&format!("h8 black i9 white j7 white h9 fifths {steps}"));
        let state = |driver: &Driver| {
            let game = driver.as_match();
            (
                driver.board(),
                game.setup(),
                game.choices().to_vec(),
                game.time_left(Black),
                driver.seat(Black).name,
            )
        };
        let (before, files) = (state(&driver), ["game.sgf", "game.qiyuan"].map(FileId::from));
        assert!(before.2.contains(&OfferFifths));
        files.iter().for_each(|file| driver.complete(Command::SaveAs(file.clone())));
        drop(driver);

        let mut driver = Driver::on(&host);
        assert_eq!(state(&driver), before);
        for file in files {
            driver.start(Mode::Computer);
            driver.complete(Command::Open(file));
            assert_eq!(state(&driver), before);
        }
        let sgf = host.read_text("game.sgf");
        assert!(sgf.contains("QO[taraguchi-2 black white white fifths g7"), "{sgf}");
        assert_eq!(sgf.contains("LB[gi:A]"), steps != "g7", "{sgf}");
    }
}

#[test]
fn the_computer_plays_every_role_of_every_rule() {
    for &opening in Opening::ALL {
        let mut driver = Driver::on(&quick_host()).begin(Setup {
            mode: Mode::Watch,
            level: 1,
            minutes: 1,
            ..between_two(opening)
        });
        while driver.tree().shown() < 7 {
            assert!(
                matches!(driver.as_match().phase(), Phase::Thinking(_)),
                "{opening}: {}",
                driver.banners()
            );
            driver.await_reply();
        }
        assert_eq!(driver.as_match().choices().is_empty(), !opening.has_swap());
    }
}

#[test]
fn two_passes_draw_but_nobody_passes_in_the_first_three_moves() {
    let host = new_host();
    let mut driver = Driver::on(&host).begin(between_two(Opening::Free));
    driver.steps("h8 h9");
    driver.send(GomokuCommand::Pass);
    driver.steps("i9");
    driver.send(GomokuCommand::Pass);
    driver.send(GomokuCommand::Pass);
    assert_eq!(
        (driver.board().as_str(), driver.result().unwrap().detail.as_str()),
        ("h8 h9 i9 pass pass", "Both sides passed")
    );
    driver.complete(Command::SaveAs("game.sgf".into()));
    drop(driver);

    let mut driver = Driver::on(&host);
    driver.complete(Command::Open("game.sgf".into()));
    assert_eq!(driver.as_match().phase(), Phase::Over(Ending::TwoPasses));
    driver.send(CommonAction::Undo);
    driver.steps("a1");
    assert_eq!(
        (driver.board().as_str(), driver.as_match().phase()),
        ("h8 h9 i9 pass a1", Phase::Turn(White))
    );
}

#[test]
fn a_draw_is_offered_with_a_move_and_declined_by_one() {
    let mut driver = Driver::new().begin(between_two(Opening::Free));
    driver.steps("h8 h9 i9");
    driver.send(GomokuCommand::OfferDraw);
    driver.steps("a1");
    assert_eq!(driver.prompt(), "White offers a draw.");
    driver.steps("a2");
    driver.send(GomokuCommand::AnswerDraw(true));
    assert_eq!(
        (driver.banners().as_str(), driver.as_match().phase()),
        ("Black declines the draw", Phase::Turn(White))
    );
    driver.send(GomokuCommand::OfferDraw);
    driver.steps("a3");
    driver.send(GomokuCommand::AnswerDraw(true));
    assert_eq!(driver.as_match().phase(), Phase::Over(Ending::Agreed));
    assert!(driver.listed()[0].contains("| Draw"), "{:?}", driver.listed());
    driver.send(Command::Show(qiyuan_play::Screen::Game));
    driver.send(CommonAction::Undo);
    assert_eq!((driver.tree().shown(), driver.as_match().phase()), (6, Phase::Turn(Black)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    for (moves, command, ending) in [
        ("h8 a1 i9 a15 i8 o1", GomokuCommand::OfferDraw, Some(Ending::Agreed)),
        ("h8 a1 i9 a15 h9 o1 i8 o15", GomokuCommand::Pass, Some(Ending::TwoPasses)),
        ("a1 h8 a15 i9 o1 i8", GomokuCommand::OfferDraw, None),
        ("a1 h8 a15 i9 o1 i8", GomokuCommand::Pass, None),
    ] {
        let mut driver = Driver::on(&quick_host()).begin(between_two(Opening::Free));
        driver.steps(moves);
        driver.send(GomokuCommand::PlayOn(Setup { mode: Mode::Computer, ..between_two(Opening::Free) }));
        driver.send(command.clone());
        if matches!(command, GomokuCommand::OfferDraw) {
            driver.steps("g7");
        }
        driver.await_turn();
        assert_eq!(driver.as_match().phase(), ending.map_or(Phase::Turn(Black), Phase::Over), "{moves}");
    }
}

#[test]
fn under_strict_rules_a_foul_is_not_marked_and_loses() {
    for strict in [false, true] {
        let mut driver = Driver::new().begin(Setup { strict, ..between_two(Opening::Free) });
        driver.steps("f8 a1 g8 a3 h9 a15 h10 o1");
        assert_eq!(
            (driver.game().forbidden().is_empty(), driver.game().ghost("h8".parse().unwrap()).is_some()),
            (strict, strict)
        );
        driver.steps("h8");
        assert_eq!(driver.result().map(|result| result.headline), strict.then(|| "White wins".to_owned()));
    }
}

#[test]
fn one_command_changes_sides_and_makes_the_game_practice() {
    let mut driver = Driver::playing(Mode::Computer);
    driver.play("h8");
    driver.send(GomokuCommand::ChangeSides);
    driver.await_turn();
    assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8 a1 a2", Phase::Turn(White)));
    assert!(driver.listed()[0].starts_with("From a position"), "{:?}", driver.listed());
}

#[test]
fn white_may_move_first_in_a_set_up() {
    let host = new_host();
    let mut driver = Driver::on(&host);
    for command in [
        StudyCommand::Analyse,
        StudyCommand::SetUp,
        StudyCommand::ToMove(White),
        StudyCommand::FinishSetUp,
        StudyCommand::PlayOn,
    ] {
        driver.send(command);
    }
    driver.play("h8");
    drop(driver);
    let driver = Driver::on(&host);
    assert_eq!(
        (driver.board().as_str(), driver.tree().position().stone("h8".parse().unwrap())),
        ("h8 a1", Some(White))
    );
}

#[test]
fn a_review_knows_how_long_the_opening_rule_held() {
    let moves = ";B[hh];W[hg];B[ig];W[aa];B[ab];W[ac])";
    for (root, count) in [
        ("RU[Renju]", 5),
        ("", 3),
        ("RU[Renju]QY[two-players]", 3),
        ("QO[swap2 add black]", 5),
        ("QO[swap black]", 3),
    ] {
        let game =
            format::read_game(format!("(;GM[4]{root}{moves}").as_bytes(), &Default::default()).unwrap().game;
        assert_eq!(opening_moves(&game, &game.moves_to(game.end())), count, "{root}");
    }
}
