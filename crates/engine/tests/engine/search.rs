use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use qiyuan_engine::tuning::SeededRng;
use qiyuan_engine::{Analysis, Engine, Limits, bench};
use qiyuan_gomoku::{Color, Move, Point, Position, Rule, Variant};

use crate::{FORBIDDEN_BLOCK, NEVER, labelled_tactics, labelled_wins, position};

fn analyze(position: &Position, nodes: u64) -> Analysis {
    Engine::new().analyze(position, &Limits::nodes(nodes), &NEVER)
}

/// 1, 0 or -1 for the side to move, by trying everything under the plain rules.
fn truth(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner().map_or(0, |winner| if winner == position.to_move() { 1 } else { -1 });
    }
    if let Some(&result) = known.get(position) {
        return result;
    }
    let mut best = -1;
    for point in position.legal_points() {
        let mut next = position.clone();
        next.play(point.into()).unwrap();
        best = best.max(-truth(&next, known));
        if best == 1 {
            break;
        }
    }
    known.insert(position.clone(), best);
    best
}

/// A board with a few points left, where nobody can make five at once.
fn ending(rule: Rule, rng: &mut SeededRng) -> Position {
    let variant = Variant::new(rule, 7).unwrap();
    loop {
        let mut points: Vec<Point> = variant.points().collect();
        rng.shuffle(&mut points);
        let stones = points[8..].iter().enumerate().map(|(index, &point)| (point, Color::ALL[index % 2]));
        let position = Position::from_stones(variant, stones, Color::Black).unwrap();
        if position.outcome().is_none()
            && points.iter().all(|&point| !position.would_win(point, Color::Black))
        {
            return position;
        }
    }
}

#[test]
fn proofs_agree_with_an_exhaustive_search() {
    let mut results = HashSet::new();
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroOverline] {
        let (mut engine, mut rng) = (Engine::new(), SeededRng::new(1, rule as u64));
        for _ in 0..40 {
            let position = ending(rule, &mut rng);
            let expected = truth(&position, &mut HashMap::new());
            let line = engine.analyze(&position, &Limits::nodes(200_000), &NEVER).lines.remove(0);
            assert_eq!(line.mate().map_or(0, i32::signum), expected, "{position:?}");
            results.insert(expected);
        }
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn no_proof_contradicts_the_labelled_tactics() {
    let (mut engine, mut proofs) = (Engine::new(), 0);
    for (position, wins) in labelled_tactics() {
        let analysis = engine.analyze(&position, &Limits::nodes(20_000), &NEVER);
        if let Some(plies) = analysis.lines[0].mate() {
            assert_eq!(plies > 0, wins, "{position:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 80, "{proofs}");
}

#[test]
fn a_proven_win_is_not_dropped_for_lack_of_time() {
    let mut followed = 0;
    for mut position in labelled_wins() {
        let mut engine = Engine::new();
        let proof = engine.analyze(&position, &Limits::nodes(20_000), &NEVER).lines.remove(0);
        if let (Some(plies), [own, reply, ..]) = (proof.mate(), proof.points()) {
            [own, reply].into_iter().for_each(|&point| position.play(point.into()).unwrap());
            let next = engine.analyze(&position, &Limits::nodes(1), &NEVER).lines[0].mate();
            // The table has no entry where a four must be blocked, and there is no choice either.
            if !position.legal_points().any(|point| position.would_win(point, !position.to_move())) {
                assert!(next.is_some_and(|next| (1..plies).contains(&next)), "{next:?} after {proof:?}");
                followed += 1;
            }
        }
    }
    assert!(followed > 40, "{followed}");
}

#[test]
fn mate_counts_plies_for_the_side_to_move() {
    for (moves, plies) in
        [("h8a1i8a3j8a5k8a7", 1), ("h8a1i8a3j8a5", 3), ("h8a1i8a3j8a5k8", -2), ("h8a1i8a15j9o15j10o1", 5)]
    {
        let line = analyze(&position(Rule::Freestyle, moves), 50_000).lines.remove(0);
        assert_eq!((line.mate(), line.win_rate()), (Some(plies), f32::from(plies > 0)), "{moves}");
    }
}

#[test]
fn a_forbidden_block_loses_but_a_legal_move_is_played() {
    let mut position = position(Rule::Renju, FORBIDDEN_BLOCK);
    let analysis = analyze(&position, 10_000);
    assert_eq!(analysis.lines[0].mate(), Some(-2));
    position.play(analysis.best_move()).unwrap();
}

#[test]
fn a_fork_that_frees_a_forbidden_four_is_no_win() {
    let moves = "d13c14e8c1l4o15h14a14g12g15e12i8f15b1h7j7g11a7d8h10h6o10h5c8g14a1l3o1f11h4f8h11g9d1";
    assert!(analyze(&position(Rule::Renju, moves), 200_000).lines[0].mate() > Some(0));
}

#[test]
fn a_quiet_move_that_sets_a_trap_is_seen_at_once() {
    let moves = "j11k9i6e13h11f15f9b1j10a1e9i8m9c1f11c9j8h14f14d9g13j13h10i10g9f8h13j9i13l9f12d1e1";
    let line = analyze(&position(Rule::Renju, moves), 1).lines.remove(0);
    assert_eq!(line.mate(), Some(5));
    assert!(["i12", "i7"].contains(&line.point().to_string().as_str()));
}

#[test]
fn a_mate_counts_the_moves_that_ignore_the_threat() {
    let stones =
        |points: &'static str, color| points.split(' ').map(move |point| (point.parse().unwrap(), color));
    let stones = stones("i5 n9 h9 h6 h5 g6 i11 m10 j9 n6", Color::Black)
        .chain(stones("l9 m9 k5 i9 i10 m6 k6 j11 h7", Color::White));
    let position =
        Position::from_stones(Variant::new(Rule::Renju, 15).unwrap(), stones, Color::White).unwrap();
    for nodes in [2000, 300_000] {
        assert_eq!(analyze(&position, nodes).lines[0].mate(), Some(9));
    }
}

#[test]
fn an_overline_wins_only_where_the_rule_says() {
    let moves = "c8a1d8a3e8a5g8o1h8o3";
    assert_eq!(analyze(&position(Rule::Freestyle, moves), 1000).lines[0].mate(), Some(1));
    for rule in [Rule::Standard, Rule::Renju, Rule::Caro] {
        assert_ne!(analyze(&position(rule, moves), 1000).lines[0].mate(), Some(1));
    }
}

#[test]
fn a_search_stopped_at_once_still_blocks_and_wins() {
    let stopped = AtomicBool::new(true);
    for (moves, best) in [("h8g8i8a1j8a3k8", "l8"), ("h8g8i8g9j8g10k8g11", "l8")] {
        let analysis = Engine::new().analyze(&position(Rule::Freestyle, moves), &Limits::default(), &stopped);
        assert_eq!(analysis.best_move().to_string(), best);
    }
}

#[test]
fn an_unlimited_search_on_several_threads_ends_when_told() {
    let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
    engine.set_threads(3);
    let tell = |so_far: &Analysis| stop.store(so_far.depth >= 6, Ordering::Relaxed);
    let analysis =
        engine.analyze_live(&position(Rule::Freestyle, "a7f9c9c4"), &Limits::default(), &stop, tell);
    assert!(analysis.depth >= 6 && analysis.lines[0].mate().is_none());
}

#[test]
fn several_lines_are_distinct_legal_and_best_first() {
    for moves in ["h8i9i7g9", "h8g8i8a1j8a3k8"] {
        let start = position(Rule::Renju, moves);
        let mut limits = Limits::nodes(60_000);
        limits.lines = 4;
        let lines = Engine::new().analyze(&start, &limits, &NEVER).lines;
        assert_eq!(lines.iter().map(|line| line.point()).collect::<HashSet<_>>().len(), 4);
        assert!(lines.is_sorted_by(|a, b| a.win_rate() >= b.win_rate()));
        for line in lines {
            let mut position = start.clone();
            line.points().iter().for_each(|&point| position.play(point.into()).unwrap());
        }
    }
}

#[test]
fn the_first_depth_of_every_move_takes_few_nodes() {
    let mut limits = Limits::nodes(1);
    limits.lines = usize::MAX;
    let analysis = Engine::new().analyze(&position(Rule::Freestyle, "h8i9i7"), &limits, &NEVER);
    assert_eq!(analysis.lines.len(), 222);
    assert!(analysis.nodes < 1_000, "{}", analysis.nodes);
}

#[test]
fn a_node_limit_gives_the_same_answer_every_time() {
    let position = position(Rule::Freestyle, "a7f9c9c4");
    let [first, second] = [(); 2].map(|()| analyze(&position, 50_000));
    assert_eq!((first.nodes, first.lines), (second.nodes, second.lines));
    assert!((50_000..51_000).contains(&first.nodes));
    assert_eq!(bench::run(4).nodes, bench::run(4).nodes);
}

#[test]
fn a_cleared_engine_answers_as_a_new_one() {
    let position = position(Rule::Freestyle, "a7f9c9c4");
    let mut engine = Engine::new();
    let [new, used, cleared] = [false, false, true].map(|clear| {
        if clear {
            engine.clear();
        }
        let analysis = engine.analyze(&position, &Limits::nodes(20_000), &AtomicBool::new(false));
        (analysis.depth, analysis.nodes, analysis.lines)
    });
    assert_ne!(used, new);
    assert_eq!(cleared, new);
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(analyze(&position(Rule::Freestyle, "h8a1i8a3j8a5k8a7l8"), 100).best_move(), Move::Pass);
}

#[test]
fn a_clock_is_never_given_away_whole() {
    let ms = Duration::from_millis;
    for limit in [1, 10, 100, 5_000, 1_000_000] {
        assert!(Limits::clock(Some(ms(limit)), None).time.unwrap() < ms(limit));
        assert!(Limits::clock(Some(ms(5_000)), Some(ms(limit))).time.unwrap() <= ms(limit) / 3);
    }
    assert!(Limits::clock(Some(ms(100)), None).time.unwrap() > ms(80));
}

#[test]
fn a_clock_that_is_nearly_out_lasts_to_the_end_of_the_largest_board_and_always_leaves_time_to_search() {
    let mut left = Duration::from_millis(400);
    for _ in 0..26 * 26 / 2 {
        let time = Limits::clock(None, Some(left)).time.unwrap();
        assert!(time > Duration::from_micros(200), "with {left:?} left");
        left -= time;
    }
}

#[test]
fn a_search_that_ends_at_any_moment_keeps_the_line_of_a_move_that_stays_best() {
    let position = position(Rule::Freestyle, "h8h9i8g8g9f7e6f10");
    for nodes in (1..=120).map(|step| 250 * step) {
        let mut completed = Vec::new();
        let analysis = Engine::new().analyze_live(&position, &Limits::nodes(nodes), &NEVER, |so_far| {
            completed = so_far.lines[0].points().to_vec();
        });
        let line = analysis.lines[0].points();
        assert!(line[0] != completed[0] || line.len() > 1 || completed.len() == 1, "at {nodes} nodes");
    }
}
