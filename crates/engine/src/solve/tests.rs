use std::collections::HashMap;

use qiyuan_gomoku::{Rule, Variant};

use super::numbers::UNLIMITED;
use super::*;
use crate::random::SeededRng;
use crate::{position_after, puzzle};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Its search outgrows the least memory many times.
const LONG_WIN: &str = "a10c5e5g10g5f5c6f4o15c11h13b5a6a11e4g7f7n1b12c10d4j10o9m2k11e9c14l6n4i15f2j4b13o2l2c15i4m4k4d6d11c8f10b10m14e12d10k9d7g15";

/// The definitions, tried move by move on the plain rules, with nothing left out.
struct Exhaustive {
    attacker: Color,
    empties: Vec<Point>,
    /// By the stones on those points, two bits each.
    known: HashMap<(u64, Color, Kind, Plies), bool>,
}

impl Exhaustive {
    fn new(position: &Position) -> Exhaustive {
        let empties = position.variant().points().filter(|&point| position.stone(point).is_none()).collect();
        Exhaustive { attacker: position.to_move(), empties, known: HashMap::new() }
    }

    /// The plies to the attacker's five, with the best play on both sides.
    fn plies(&mut self, position: &mut Position, kind: Kind) -> Option<u32> {
        let wins = self.wins(position, kind, UNLIMITED);
        wins.then(|| (1..).step_by(2).find(|&left| self.wins(position, kind, left)).unwrap().into())
    }

    fn wins(&mut self, position: &mut Position, kind: Kind, left: Plies) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner() == Some(self.attacker);
        }
        let stone = |point| position.stone(point).map_or(0, |color| color as u64 + 1);
        let key = (
            self.empties.iter().fold(0, |bits, &point| 4 * bits + stone(point)),
            position.to_move(),
            kind,
            left,
        );
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let can_make_five = |color| self.empties.iter().any(|&point| position.would_win(point, color));
        let wins = if left == 0 || can_make_five(position.to_move()) {
            left > 0 && position.to_move() == self.attacker
        } else if position.to_move() == self.attacker {
            self.legal(position).into_iter().any(|turn| self.wins_after(position, turn, kind, left))
        } else {
            (kind == Kind::Threats || can_make_five(self.attacker))
                && self.wins_after(position, Move::Pass, Kind::Fours, left)
                && self.legal(position).into_iter().all(|turn| self.wins_after(position, turn, kind, left))
        };
        self.known.insert(key, wins);
        wins
    }

    fn legal(&self, position: &Position) -> Vec<Move> {
        self.empties.iter().map(|&point| point.into()).filter(|&turn| position.check(turn).is_ok()).collect()
    }

    fn wins_after(&mut self, position: &mut Position, turn: Move, kind: Kind, left: Plies) -> bool {
        position.play(turn).unwrap();
        let wins = self.wins(position, kind, numbers::after(left, 1));
        position.take_back(turn);
        wins
    }
}

/// Random stones on a board of 6 or 7 a side, with so many points left empty and no four. Under Renju the
/// rest of the 15×15 board is filled with stones that make no rows.
fn small_position(rule: Rule, empties: usize, rng: &mut SeededRng) -> Position {
    let side = 6 + rng.below(2) as u8;
    let variant = Variant::new(rule, if rule == Rule::Renju { 15 } else { side.into() }).unwrap();
    let (mut inside, outside): (Vec<Point>, Vec<Point>) =
        variant.points().partition(|point| point.column().max(point.row()) < side);
    let filling = |&point: &Point| (point, Color::ALL[usize::from(point.column() / 2 + point.row()) % 2]);
    loop {
        rng.shuffle(&mut inside);
        let favoured = Color::ALL[rng.below(2)];
        let to_move = if rule == Rule::Renju && rng.below(3) == 0 { !favoured } else { favoured };
        let random = |&point| (point, if rng.below(10) < 6 { favoured } else { !favoured });
        let stones = inside[empties..].iter().map(random).chain(outside.iter().map(filling));
        let position = Position::from_stones(variant, stones, to_move).unwrap();
        let has_four = inside[..empties].iter().any(|&point| position.would_win(point, to_move));
        if position.outcome().is_none() && !has_four {
            return position;
        }
    }
}

/// The line is legal, and ends on the attacker's five or on a four that Black may not block.
fn assert_plays_out(start: &Position, win: &Win) {
    let (mut end, attacker) = (start.clone(), start.to_move());
    win.line.iter().for_each(|&point| end.play(point.into()).unwrap());
    assert!(win.line.len() % 2 == 1, "{win:?}");
    assert_eq!(win.line.len() + if end.outcome().is_none() { 2 } else { 0 }, win.plies as usize, "{win:?}");
    if end.outcome().is_none() {
        let fives: Vec<Point> =
            end.variant().points().filter(|&point| end.would_win(point, attacker)).collect();
        assert!(!fives.is_empty() && fives.iter().all(|&point| end.check(point.into()).is_err()), "{win:?}");
    } else {
        assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(attacker));
    }
}

/// Few small boards need a threat that is no four, so the solver picks some out for the tests.
fn needs_a_three(engine: &mut Engine, position: &Position) -> bool {
    let mut wins = |kind| engine.solve(position, kind, &Limits::default(), &GO_ON).win().is_some();
    wins(Kind::Threats) && !wins(Kind::Fours)
}

fn compare_with_exhaustive_search(rule: Rule) {
    let (mut engine, mut rng) = (Engine::new(), SeededRng::new(rule as u64, 0));
    engine.set_hash_bytes(1 << 20);
    let mut seen = HashMap::new();
    for case in 0..160 {
        let mut position = std::iter::repeat_with(|| small_position(rule, 9 + rng.below(5), &mut rng))
            .find(|position| case % 32 != 0 || needs_a_three(&mut engine, position))
            .unwrap();
        let mut exhaustive = Exhaustive::new(&position);
        engine.set_threads(1 + usize::from(case % 5 == 0));
        let lengths = [Kind::Fours, Kind::Threats].map(|kind| {
            let expected = exhaustive.plies(&mut position, kind);
            let solution = engine.prove(
                &position,
                position.to_move(),
                kind,
                Polish::ToTheLimit,
                &Limits::default(),
                &GO_ON,
            );
            assert_ne!(solution.outcome, Outcome::Unknown);
            let win = solution.win().inspect(|win| assert_plays_out(&position, win));
            assert_eq!(win.map(|win| win.plies), expected, "case {case}, {kind:?}");
            expected
        });
        if let Some(plies) = lengths[1] {
            let legal: Vec<Point> = position.legal_points().collect();
            let as_quick: Vec<_> = (legal.into_iter())
                .filter(|&point| {
                    exhaustive.wins_after(&mut position, point.into(), Kind::Threats, plies as Plies)
                })
                .collect();
            assert_eq!(engine.winning_moves(&position, plies, 100_000, &GO_ON), as_quick, "case {case}");
        }
        *seen.entry(lengths.map(|plies| plies.is_some())).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 3, "wins by fours, wins that need other threats and no wins all occur: {seen:?}");
}

#[test]
fn freestyle_equals_an_exhaustive_search() {
    compare_with_exhaustive_search(Rule::Freestyle);
}

#[test]
fn standard_equals_an_exhaustive_search() {
    compare_with_exhaustive_search(Rule::Standard);
}

#[test]
fn renju_equals_an_exhaustive_search() {
    compare_with_exhaustive_search(Rule::Renju);
}

#[test]
fn caro_equals_an_exhaustive_search() {
    compare_with_exhaustive_search(Rule::Caro);
    compare_with_exhaustive_search(Rule::CaroOverline);
}

#[test]
fn the_best_first_search_proves_only_true_wins_and_nearly_all_of_them() {
    let (mut engine, limits, mut wins, mut found) = (Engine::new(), Limits::default(), 0, 0);
    engine.set_hash_bytes(1 << 20);
    for (case, &rule) in (0..400).zip(Rule::ALL.iter().cycle()) {
        let mut rng = SeededRng::new(case, 2);
        let mut position = std::iter::repeat_with(|| small_position(rule, 12, &mut rng))
            .find(|position| case % 19 != 0 || needs_a_three(&mut engine, position))
            .unwrap();
        let shortest = Exhaustive::new(&position).plies(&mut position, Kind::Threats);
        let shared = Shared::new(Table::new(&limits, 0), position.to_move(), Kind::Threats, &limits, &GO_ON);
        let win = best_first::BestFirst::new(&mut Prover::new(&shared, engine.board(&position), 0))
            .decide(u64::MAX);
        if let Some(plies) = win.and_then(|win| win.plies) {
            assert!(shortest.is_some_and(|shortest| shortest <= plies.into()), "case {case}");
            found += 1;
        }
        wins += usize::from(shortest.is_some());
    }
    assert!(wins > 50 && found * 100 >= wins * 95, "{found} of {wins}");
}

#[test]
fn a_long_win_is_proven_and_read_back_in_any_memory() {
    let position = position_after(Rule::Renju, LONG_WIN);
    for bytes in [0, Engine::DEFAULT_HASH_BYTES] {
        let mut engine = Engine::new();
        engine.set_hash_bytes(bytes);
        let win = engine.solve(&position, Kind::Threats, &Limits::nodes(3_000_000), &GO_ON).win().unwrap();
        assert_plays_out(&position, &win);
        assert!(win.moves() > 10, "{win:?}");
    }
}

#[test]
fn all_defences_equal_an_exhaustive_search() {
    let (mut engine, mut mixed) = (Engine::new(), 0);
    engine.set_hash_bytes(1 << 20);
    for (case, &rule) in (0..240).zip(Rule::ALL.iter().cycle()) {
        let mut position = small_position(rule, 10, &mut SeededRng::new(case, 1));
        let mut exhaustive = Exhaustive::new(&position);
        position.play(Move::Pass).unwrap();
        let kind = if case % 3 == 0 { Kind::Fours } else { Kind::Threats };
        engine.set_threads(1 + usize::from(case % 5 == 0));
        let found = engine.defences(&position, kind, &Limits::default(), &GO_ON, |_| {});
        let legal: Vec<Point> = position.legal_points().collect();
        let (loses, holds) = legal
            .into_iter()
            .partition(|&point| exhaustive.wins_after(&mut position, point.into(), kind, UNLIMITED));
        mixed += usize::from(!found.holds.is_empty() && !found.loses.is_empty());
        assert_eq!(found, Defences { holds, loses, unknown: Vec::new() }, "case {case}");
    }
    assert!(mixed > 20, "{mixed}");
}

#[test]
fn what_a_limit_leaves_open_is_unknown() {
    let position = position_after(Rule::Renju, "h8g7i7h9i9i8j8");
    let found = Engine::new().defences(&position, Kind::Threats, &Limits::nodes(1), &GO_ON, |_| {});
    assert_eq!(found.holds.len() + found.loses.len() + found.unknown.len(), 225 - 7);
    assert!(found.unknown.len() > 200);
}

#[test]
fn a_proof_tree_answers_every_defence() {
    let mut variations = 0;
    for puzzle in
        puzzle::built_in().iter().filter(|puzzle| (puzzle.moves, puzzle.kind) == (5, Kind::Threats)).take(6)
    {
        let proof = Engine::new().prove_tree(
            &puzzle.position,
            Kind::Threats,
            &Limits::nodes(5_000_000),
            &GO_ON,
            |_| {},
        );
        let Outcome::Win(win) = proof.outcome else { panic!("{puzzle}") };
        let lines: Vec<&Vec<Point>> = proof.variations.iter().chain([&win.line]).collect();
        for line in &lines {
            let mut end = puzzle.position.clone();
            line.iter().for_each(|&point| end.play(point.into()).unwrap());
            let plies = line.len() as u32 + if end.outcome().is_none() { 2 } else { 0 };
            assert_plays_out(&puzzle.position, &Win { line: line.to_vec(), plies, shortest: false });
            assert!(plies <= win.plies);
        }
        // Any first answer that the tree lacks loses to fours.
        let mut after_first = puzzle.position.clone();
        after_first.play(win.line[0].into()).unwrap();
        let by_fours = Engine::new().defences(&after_first, Kind::Fours, &Limits::default(), &GO_ON, |_| {});
        assert!(
            by_fours.holds.iter().all(|defence| lines.iter().any(|line| line.get(1) == Some(defence))),
            "{puzzle}"
        );
        variations += proof.variations.len();
    }
    assert!(variations > 6);
}

fn solve(rule: Rule, moves: &str, kind: Kind) -> Outcome {
    Engine::new().solve(&position_after(rule, moves), kind, &Limits::nodes(1_000_000), &GO_ON).outcome
}

#[test]
fn white_wins_by_a_block_that_is_forbidden() {
    let moves = "h8g6f6g5f7g4h7a1g2a3g8";
    let Outcome::Win(win) = solve(Rule::Renju, moves, Kind::Fours) else { panic!("no win") };
    assert_eq!((win.line, win.plies), (vec!["g3".parse().unwrap()], 3));
    assert_eq!(solve(Rule::Freestyle, moves, Kind::Fours), Outcome::None);
}

#[test]
fn a_block_that_makes_a_four_stops_a_four_three() {
    // Black's k8 is a four-three, but White's block at l8 makes a four with l5, l6 and l7.
    assert!(matches!(solve(Rule::Freestyle, "h8g8i8l5j8l6k9a7k10a9l4a1", Kind::Fours), Outcome::Win(_)));
    assert_eq!(solve(Rule::Freestyle, "h8g8i8l5j8l6k9l7k10a9l4a1", Kind::Fours), Outcome::None);
}

#[test]
fn a_block_that_makes_an_open_four_beside_a_false_double_three_stops_a_win() {
    // After i7 Black may block on h8, since h10 is forbidden, and then has a five on d8 or i8.
    let position = position_after(Rule::Renju, "e8j6f8k5g8l4g7i6f6i5h9d10h11a1e10a2f10a3g10o12m3");
    let limits = Limits::nodes(100_000);
    assert_eq!(Engine::new().solve(&position, Kind::Threats, &limits, &GO_ON).outcome, Outcome::None);
    assert!(Engine::new().analyze(&position, &limits, &GO_ON).lines[0].mate().is_none_or(|plies| plies < 0));
}

#[test]
fn one_thread_soon_shows_that_there_is_no_win_where_the_best_first_search_would_go_on() {
    let moves = "d15g10d10g13j13e15g11h11h10i9e9i11h12f10i12g12i10h9f9i8j7g7j10g9j9j11e11j6i7f8";
    assert_eq!(solve(Rule::Freestyle, moves, Kind::Threats), Outcome::None);
}

#[test]
fn a_line_is_as_long_as_its_win_is_said_to_be_however_soon_the_polishing_ends() {
    let position = position_after(Rule::Renju, "h8g7i7h9i9i8j8k9");
    let mut wins = 0;
    for nodes in [100_000, 300_000, 600_000, 2_000_000] {
        let win = Engine::new().solve(&position, Kind::Threats, &Limits::nodes(nodes), &GO_ON).win();
        wins += win.iter().inspect(|win| assert_plays_out(&position, win)).count();
    }
    assert!(wins >= 2, "{wins}");
}

#[test]
fn nothing_is_claimed_without_the_time_or_after_the_end() {
    assert_eq!(solve(Rule::Freestyle, "", Kind::Threats), Outcome::None);
    assert_eq!(solve(Rule::Freestyle, "h8a1i8a2j8a3k8a4l8", Kind::Threats), Outcome::None);
    let hard = position_after(Rule::Freestyle, "a1a5e2e5h4d4h5d5g4f3h3h2f5e6e4h7i5");
    let solution = Engine::new().solve(&hard, Kind::Threats, &Limits::default(), &AtomicBool::new(true));
    assert_eq!(solution.outcome, Outcome::Unknown);
}

#[test]
fn no_win_is_found_in_a_lost_position_and_most_won_ones_are_proven() {
    let (mut engine, mut wins, mut proven) = (Engine::new(), 0, 0);
    for line in include_str!("../../tests/data/tactics.tsv").lines() {
        let [rule, moves, label, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = position_after(rule.parse().unwrap(), moves);
        let win = engine.solve(&position, Kind::Threats, &Limits::nodes(60_000), &GO_ON).win();
        wins += usize::from(label == "win");
        if let Some(win) = win {
            assert_eq!(label, "win", "{moves}");
            assert_plays_out(&position, &win);
            proven += 1;
        }
    }
    assert!(proven * 100 >= wins * 60, "{proven} of {wins}");
}

#[test]
fn the_built_in_puzzles_differ_and_are_in_order() {
    let puzzles = puzzle::built_in();
    let ids: std::collections::HashSet<u64> = puzzles.iter().map(puzzle::Puzzle::id).collect();
    assert!(puzzles.len() >= 500 && ids.len() == puzzles.len());
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.moves) && puzzles[0].moves == 2);
    assert!(puzzles.iter().all(|puzzle| puzzle.to_string().parse().as_ref() == Ok(puzzle)));
}

#[test]
fn every_built_in_puzzle_is_won_within_its_grade() {
    let (mut engine, limits) = (Engine::new(), Limits::nodes(5_000_000));
    for puzzle in puzzle::built_in() {
        let shared = Shared::new(
            Table::new(&limits, 1 << 20),
            puzzle.position.to_move(),
            puzzle.kind,
            &limits,
            &GO_ON,
        );
        let found =
            Prover::new(&shared, engine.board(&puzzle.position), 0).decide(2 * puzzle.moves as Plies - 1);
        assert!(found.is_some_and(|found| found.plies.is_some()), "{puzzle}");
    }
}

#[test]
fn a_puzzle_takes_as_many_moves_as_its_grade_against_the_defence() {
    let (mut engine, limits) = (Engine::new(), Limits::nodes(3_000_000));
    for puzzle in puzzle::built_in().iter().filter(|puzzle| puzzle.moves <= 7).step_by(25) {
        let mut position = puzzle.position.clone();
        for left in (1..=puzzle.moves).rev() {
            let (rest, win) = engine.make_puzzle(&position, &limits, &GO_ON).unwrap();
            assert_eq!(rest.moves, left, "{puzzle}");
            position.play(win.line[0].into()).unwrap();
            let defence = engine.defend(&position, &limits, &GO_ON);
            assert_eq!(defence.lost_in, Some(2 * left - 2), "{puzzle}");
            assert_eq!(position.play(defence.reply).is_ok(), left > 1);
        }
    }
}

#[test]
fn a_move_that_lets_the_win_go_is_refuted() {
    let position = position_after(Rule::Freestyle, "h8g8i8c2j8d2k9e2k10e3o15e4l8");
    let defence = Engine::new().defend(&position, &Limits::nodes(100_000), &GO_ON);
    assert_eq!((defence.reply, defence.lost_in), ("k8".parse().unwrap(), None));
}

#[test]
fn a_puzzle_keeps_its_id_when_turned_and_bad_text_is_refused() {
    let id = |text: &str| text.parse().map(|puzzle: puzzle::Puzzle| puzzle.id());
    assert_eq!(id("freestyle 15 black fours 2 h8i8j8 a1a3a5"), Ok(0x5002_529F_35DC_55F4));
    assert_eq!(id("freestyle 15 black fours 2 h8h7h6 a15c15e15"), Ok(0x5002_529F_35DC_55F4));
    assert_ne!(id("renju 15 black fours 2 h8i8j8 a1a3a5"), Ok(0x5002_529F_35DC_55F4));
    for text in [
        "",
        "freestyle 15 black fours 2 h8h8 -",
        "freestyle 5 black fours 2 h8 -",
        "freestyle 15 black fours 2 8 棋",
    ] {
        assert!(id(text).is_err(), "{text}");
    }
}
