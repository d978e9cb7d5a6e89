use qiyuan_gomoku::format::{self, Format, ReadOptions};
use qiyuan_gomoku::{Forbidden, Game, Rule, Variant};

use super::*;
use crate::Level;
use crate::solve::Kind;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn game(rule: Rule, moves: &str) -> Game {
    format::parse_moves(moves, Variant::new(rule, 15).unwrap()).unwrap()
}

fn review(game: &Game) -> Review {
    Engine::new().review(game.start(), &game.moves_to(game.end()), &Limits::nodes(10_000), &GO_ON, |_| {})
}

fn last_move(rule: Rule, moves: &str) -> ReviewedMove {
    review(&game(rule, moves)).moves.pop().flatten().unwrap()
}

fn at(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn an_ignored_three_or_four_is_named_by_its_stones() {
    let (color, row) = (Color::Black, Row { from: at("h1"), to: at("j1") });
    let judged = last_move(Rule::Freestyle, "h1h8i1k12j1a15");
    assert_eq!((judged.verdict, judged.after), (Verdict::Blunder, 0.0));
    assert_eq!(judged.reasons, [Reason::LeavesThree { color, row }]);
    assert_eq!(row.points(), ["h1", "i1", "j1"].map(at));

    let judged = last_move(Rule::Freestyle, "h8g7i9g9j10h9l12a1");
    assert_eq!(judged.reasons[0], Reason::LeavesFour { color, row: Row { from: at("h8"), to: at("l12") } });
    assert_eq!(judged.best(), at("k11").into());
}

#[test]
fn a_missed_win_is_an_error_with_the_win_as_its_line() {
    let judged = last_move(Rule::Freestyle, "h8g8i8c2j8d2k9e2k10e3o15e4l8");
    assert!(judged.missed_win && judged.verdict != Verdict::Ok && judged.before == 1.0);
    assert!(matches!(judged.reasons[0], Reason::AllowsWin { color: Color::White, .. }));
    assert_eq!(judged.reasons[1..], [Reason::MissesFigure { point: at("k8"), figure: Figure::FourThree }]);
    assert_eq!((judged.best_line.len(), judged.missed_in, judged.overlooked_threat), (5, Some(3), true));
}

#[test]
fn a_longer_win_is_named_by_its_kind() {
    let of_kind = |kind| {
        crate::puzzle::built_in()
            .iter()
            .filter(move |puzzle| (puzzle.moves, puzzle.kind) == (5, kind))
            .take(8)
    };
    let mut named = Vec::new();
    for puzzle in of_kind(Kind::Fours).chain(of_kind(Kind::Threats)) {
        let review =
            Engine::new().review(&puzzle.position, &[Move::Pass], &Limits::nodes(50_000), &GO_ON, |_| {});
        if let Some(Reason::MissesWin { kind, line }) = review.moves[0].as_ref().unwrap().reasons.last() {
            assert_eq!((*kind, line.len() <= 9), (Some(puzzle.kind), true), "{puzzle}");
            named.push(puzzle.kind);
        }
    }
    assert!(named.contains(&Kind::Fours) && named.contains(&Kind::Threats));
}

#[test]
fn a_slower_win_and_a_move_in_a_lost_position_are_no_errors() {
    let review = review(&game(Rule::Freestyle, "h8a1i8a3j8o5k8o7b14o15l8"));
    assert!(
        review
            .judged()
            .skip(6)
            .all(|(_, judged)| judged.verdict == Verdict::Ok && judged.black_chances() == 1.0)
    );
}

#[test]
fn a_forbidden_move_is_a_blunder() {
    let judged = last_move(Rule::Renju, "f8a1g8a3h9a15h10o1h8");
    assert_eq!(
        (judged.verdict, &judged.reasons[0]),
        (Verdict::Blunder, &Reason::Forbidden(Forbidden::DoubleThree))
    );
}

#[test]
fn verdicts_follow_the_chances_and_the_weaker_side_is_less_accurate() {
    let (mut engine, mut accuracies) = (Engine::new(), [0, 0]);
    for (seed, rule) in (0..).zip(Rule::ALL.repeat(2)) {
        let start = Position::new(Variant::new(rule, 15).unwrap());
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while position.outcome().is_none() && moves.len() < 40 {
            let level = Level::ALL[if position.to_move() == Color::Black { 1 } else { 4 }];
            moves.push(engine.choose(&position, level, 100 * seed + moves.len() as u64, &GO_ON));
            position.play(moves[moves.len() - 1]).unwrap();
        }
        let review = engine.review(&start, &moves, &Limits::nodes(10_000), &GO_ON, |_| {});
        assert!(review.is_complete() && review.moves.len() == moves.len());
        for (_, judged) in review.judged() {
            let steps =
                [0.05, 0.10, 0.15].iter().filter(|&&step| judged.before - judged.after >= step).count();
            let is_decided = Verdict::is_decided(judged.before, judged.after);
            assert_eq!(judged.verdict as usize, if is_decided { 0 } else { steps }, "{judged:?}");
            assert_eq!(judged.reasons.is_empty(), judged.verdict == Verdict::Ok, "{judged:?}");
            assert!(judged.verdict == Verdict::Ok || judged.best() != judged.played, "{judged:?}");
        }
        (0..2).for_each(|side| accuracies[side] += u32::from(review.accuracy(Color::ALL[side]).unwrap()));
    }
    assert!(accuracies[0] < accuracies[1], "{accuracies:?}");
}

#[test]
fn a_review_by_nodes_depends_on_no_threads_and_no_earlier_search() {
    let game = game(Rule::Renju, "h8h9i8g8g9f7e6f10f6g6e8e7d7c6i10i7");
    let (mut engine, moves) = (Engine::new(), game.moves_to(game.end()));
    engine.set_threads(3);
    engine.analyze(&game.position_at(game.end()), &Limits::nodes(50_000), &GO_ON);
    let threaded = engine.review(game.start(), &moves, &Limits::nodes(10_000), &GO_ON, |_| {});
    assert_eq!(threaded, review(&game));
    assert!(threaded.judged().any(|(_, judged)| judged.verdict != Verdict::Ok));
}

#[test]
fn the_moves_of_an_opening_are_left_alone() {
    let game = game(Rule::Renju, "h8i9f6a1o15a15");
    let verdicts = |review: Review| {
        review
            .judged()
            .map(|(_, judged)| (judged.in_opening, judged.verdict == Verdict::Ok))
            .collect::<Vec<_>>()
    };
    assert_eq!(verdicts(review(&game))[2..4], [(true, true), (false, false)]);
    let under_a_rule = Engine::new().review_after_opening(
        game.start(),
        &game.moves_to(game.end()),
        5,
        &Limits::nodes(10_000),
        &GO_ON,
        |_| {},
    );
    assert_eq!(under_a_rule.accuracy(Color::Black), None);
    assert_eq!(verdicts(under_a_rule)[3..], [(true, true), (true, true), (false, false)]);
}

#[test]
fn a_stopped_review_keeps_what_it_has() {
    let (game, stop) = (game(Rule::Freestyle, "h1h8i1k12j1a15"), AtomicBool::new(false));
    let stop_at_two = |so_far: &Review| stop.store(so_far.judged().count() == 2, Relaxed);
    let review = Engine::new().review(
        game.start(),
        &game.moves_to(game.end()),
        &Limits::nodes(1000),
        &stop,
        stop_at_two,
    );
    assert_eq!(review.judged().map(|(index, _)| index).collect::<Vec<_>>(), [4, 5]);
}

#[test]
fn notes_survive_a_file_and_a_second_review_replaces_them() {
    let mut game = game(Rule::Freestyle, "h1h8i1k12j1a15");
    let (review, end, moves) = (review(&game), game.end(), game.moves_to(game.end()));
    game.set_comment(end, "mine".to_owned());
    review.annotate(&mut game, end, "first", |_| "first".to_owned());
    let nodes = game.move_count();
    review.annotate(&mut game, end, "summary", |judged| judged.verdict.name().to_owned());
    let bytes = format::write(&game, Format::Sgf).unwrap().bytes;
    let game = format::read_game(&bytes, &ReadOptions::default()).unwrap().game;
    assert_eq!((game.moves_to(game.end()), game.move_count()), (moves, nodes));
    assert_eq!(game.comment(game.end()), Some("mine\n[Qiyuan] blunder"));
    assert_eq!(game.labels(game.end()), [(at("a15"), "??".to_owned())]);
    let better = game.children(game.parent(game.end()).unwrap()).nth(1).unwrap();
    assert_eq!(game.move_at(better), review.moves[5].as_ref().map(ReviewedMove::best));
}
