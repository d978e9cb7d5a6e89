//! Random commands, at random moments, against an opponent whose answers come late.

use std::fmt;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use qiyuan_game_gomoku::library::LibraryCommand as Library;
use qiyuan_game_gomoku::{
    Analysis, Choice, Filter, GomokuCommand, Kind, Mode, Opening, Phase, Seat, Setup, StudyCommand as Study,
};
use qiyuan_gomoku::opening::OpeningState;
use qiyuan_gomoku::{Color, Move, Point, Position, Rule, Symmetry};
use qiyuan_play::{Command, CommonAction, Controls, Direction, Language, Persist, Screen};
use qiyuan_testing::scripted_host;

use crate::driver::{Driver, new_host};

/// Its move depends on the whole position, so an answer meant for another position is noticed.
fn telltale(position: &Position) -> Move {
    let sum: usize = position.stones().map(|(point, _)| usize::from(point.column() * 3 + point.row())).sum();
    let points: Vec<Point> = position.legal_points().collect();
    points.get(sum % points.len().max(1)).map_or(Move::Pass, |&point| point.into())
}

/// A command with its text, for the report of a failure.
#[derive(Clone)]
struct Named(Command, String);

fn named(command: impl Into<Command> + fmt::Debug) -> Named {
    let name = format!("{command:?}");
    Named(command.into(), name)
}

impl fmt::Debug for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1)
    }
}

fn setups() -> impl Strategy<Value = Setup> {
    let terms = (select(Opening::ALL), 0..2u16, 0..2u16, 0..2usize);
    (select(&Mode::ALL), select(Rule::ALL), 0..9u8, 0..12u8, select(&Color::ALL), terms).prop_map(
        |(mode, rule, size, level, color, (opening, minutes, increment, engine))| Setup {
            mode,
            rule,
            size,
            level,
            color,
            opening,
            strict: false,
            adapts: level == 9,
            minutes,
            increment,
            engine,
            engine_seconds: 1,
        },
    )
}

fn commands() -> impl Strategy<Value = Named> {
    let points = || (0..7u8, 0..7u8).prop_map(|(column, row)| Point::new(column, row).unwrap());
    let actions = select(&[CommonAction::Undo, CommonAction::Redo, CommonAction::Hint, CommonAction::Pause]);
    prop_oneof![
        50 => points().prop_map(|point| named(GomokuCommand::Place(point))),
        14 => actions.prop_map(named),
        1 => Just(named(CommonAction::NewGame)),
        4 => select(vec![GomokuCommand::Resign, GomokuCommand::AnswerResign(true)]).prop_map(named),
        3 => Just(named(GomokuCommand::Confirm)),
        // Where Renju's openings are.
        25 => (5..10u8, 5..10u8).prop_map(|(column, row)| named(GomokuCommand::Place(Point::new(column, row).unwrap()))),
        4 => Just(named(GomokuCommand::Place(Point::new(7, 7).unwrap()))),
        5 => select(vec![GomokuCommand::Pass, GomokuCommand::OfferDraw, GomokuCommand::AnswerDraw(true), GomokuCommand::ChangeSides]).prop_map(named),
        20 => select(&[Choice::Take(Color::Black), Choice::Take(Color::White), Choice::AddTwo, Choice::OfferFifths, Choice::Declare(2)])
            .prop_map(|choice| named(GomokuCommand::Choose(choice))),
        1 => Just(named(GomokuCommand::AddEngine("/no/such/engine".into()))),
        1 => (0..3usize).prop_map(|number| named(GomokuCommand::RemoveEngine(number))),
        3 => select(&Direction::ALL).prop_map(|way| named(GomokuCommand::MoveCursor(way))),
        1 => points().prop_map(|point| named(GomokuCommand::SetCursor(point))),
        2 => (0..30usize).prop_map(|count| named(GomokuCommand::GoTo(count))),
        1 => setups().prop_map(|setup| named(GomokuCommand::New(setup))),
        1 => setups().prop_map(|setup| named(GomokuCommand::PlayOn(setup))),
        1 => select(&[Screen::Game, Screen::Records]).prop_map(|screen| Named(Command::Show(screen), format!("{screen:?}"))),
    ]
}

fn study_commands() -> impl Strategy<Value = Named> {
    let corner = Point::new(0, 0).unwrap();
    let ways_in = vec![
        Study::Analyse,
        Study::Analyse,
        Study::Review,
        Study::Puzzles,
        Study::Lessons,
        Study::Close,
        Study::Close,
        Study::Close,
    ];
    let others = vec![
        Study::GoToReviewed(3),
        Study::NextError,
        Study::ShowBetter,
        Study::Retry,
        Study::Prove(Kind::Threats),
        Study::Defences,
        Study::Pick(Filter::Bar),
        Study::Pick(Filter::SingleOut),
        Study::ClearPicks,
        Study::ToggleEven,
        Study::KeepLine,
        Study::ToggleLines,
        Study::PlayOn,
        Study::Branch(1, corner.into()),
        Study::NextBranch,
        Study::Promote,
        Study::Prune,
        Study::Comment("a1 ] \\\n好".to_owned()),
        Study::Label(corner, String::new()),
        Study::Transform(Symmetry::Rotation),
        Study::TurnView(Symmetry::Rotation),
        Study::Correct,
        Study::ToggleMerging,
        Study::FollowTransposition(2, 0),
        Study::ShowExample(0),
        Study::SetRule(Rule::Renju),
        Study::SetRule(Rule::Freestyle),
        Study::SetUp,
        Study::Brush(Color::White),
        Study::ToMove(Color::White),
        Study::ClearBoard,
        Study::FinishSetUp,
        Study::Grade(1),
        Study::NextPuzzle,
        Study::StepPuzzle(-1),
        Study::ShowSolution,
    ];
    prop_oneof![
        1 => select(ways_in).prop_map(named),
        4 => select(others).prop_map(named),
        1 => select(vec![Library::Open, Library::Close, Library::Keep, Library::FindShape, Library::OpenGame(0), Library::SelectAll(true), Library::Delete])
            .prop_map(|command| named(GomokuCommand::Library(command))),
        5 => commands(),
    ]
}

/// The board is the move list replayed, and every stone from move `own_from` on was chosen by its owner.
fn check(driver: &Driver, own_from: usize) {
    let (game, board) = (driver.as_match(), driver.tree());
    let mut position = Position::new(board.variant());
    // An opening's stones are placed by a player, and not by the side that ends up with their colour.
    let opening = OpeningState::after(game.setup().opening, board.variant(), board.played(), game.choices());
    let placed = opening.unwrap().stones().count();
    for (index, &turn) in board.moves()[..board.shown()].iter().enumerate() {
        if index >= own_from.max(placed) && game.computer_plays(position.to_move()) {
            assert_eq!(turn, telltale(&position), "a stray stone in {}", driver.board());
        }
        position.play(turn).unwrap();
    }
    assert_eq!(&position, board.position());
    assert!(board.variant().contains(board.cursor));
    assert!(board.hint.is_none_or(|hint| Move::from(hint) == telltale(&position)));
    for color in Color::ALL.into_iter().filter(|&color| game.time_left(color) == Some(Duration::ZERO)) {
        assert!(matches!(game.phase(), Phase::Over(_)) || game.computer_plays(color));
    }
    for language in Language::ALL {
        assert!(!driver.game().status(language).is_empty());
        assert!(Color::ALL.iter().all(|&color| !Seat::of(game, color, language).name.is_empty()));
        assert!(
            !matches!(game.phase(), Phase::Choosing(_))
                || driver.game().prompt(language).unwrap().answers.len() > 1
        );
        assert_eq!(driver.result().is_some(), matches!(game.phase(), Phase::Over(_)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_commands_give_a_stray_stone_a_hang_or_a_panic(
        setup in setups(),
        steps in prop::collection::vec((commands(), 0..900u64, any::<bool>()), 150),
    ) {
        let host = scripted_host(telltale);
        let start = || Driver::on(&host);
        let mut driver = start();
        driver.send(GomokuCommand::New(setup));
        let mut own_from = 0;
        for (command, milliseconds, wait) in steps {
            let players = driver.as_match().setup();
            driver.send(command.0);
            let moves = driver.tree().moves().len();
            own_from = if driver.as_match().setup() == players { own_from.min(moves) } else { moves };
            // Now and then long enough for a clock to run out.
            driver.pass(Duration::from_millis(if milliseconds % 40 == 0 { 45_000 } else { milliseconds }));
            if wait && driver.session.screen() == Screen::Game {
                driver.await_reply();
                driver.run_jobs();
            }
            check(&driver, own_from);
        }

        // Wherever that ended, the next start is in the same place.
        let state = |driver: &Driver| {
            let game = driver.as_match();
            let clocks = Color::ALL.map(|color| game.time_left(color).map(|left| left.as_millis()));
            let terms = (game.choices().to_vec(), clocks);
            (driver.board(), game.board().moves().to_vec(), game.setup(), terms, driver.result())
        };
        let before = state(&driver);
        drop(driver);
        prop_assert_eq!(state(&start()), before);
    }

    #[test]
    fn no_commands_of_study_break_the_board_or_lose_an_edit(
        setup in setups(),
        steps in prop::collection::vec(study_commands(), 120),
    ) {
        let host = new_host();
        let mut driver = Driver::on(&host);
        driver.send(GomokuCommand::New(Setup { mode: Mode::TwoPlayers, ..setup }));
        for command in steps {
            driver.send(command.0);
            driver.pass(Duration::from_millis(300));
            let game = driver.game();
            let board = game.board();
            prop_assert!((game.analysis().map_or(0, Analysis::first_step)..=board.moves().len()).contains(&board.shown()));
            for (index, turn) in board.moves()[..board.shown()].iter().enumerate() {
                prop_assert!(turn.point().is_none_or(|point| board.position().stone(point) == Some(board.mover(index))));
            }
            prop_assert!(Language::ALL.iter().all(|&language| game.note(language).is_some() == game.as_match().is_none()));
        }
        if driver.game().puzzles().is_some() {
            driver.send(Study::Close);
        }
        // A game that was begun from an analysis is not kept until somebody moves in it.
        if driver.game().as_match().is_some() && driver.game().meta().edits == 0 {
            return Ok(());
        }
        let state = |driver: &Driver| (driver.tree().position().clone(), driver.tree().comment(), driver.tree().labels().to_vec());
        let before = state(&driver);
        drop(driver);
        prop_assert_eq!(state(&Driver::on(&host)), before);
    }
}
