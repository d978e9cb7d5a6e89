use std::sync::atomic::{AtomicBool, Ordering};

use qiyuan_engine::{Analysis, Engine, Limits};
use qiyuan_gomoku::{Position, Rule};

use crate::{NEVER, labelled_wins, position};

const NODES: u64 = 100_000;

/// Positions that are won by a line that only the solver finds.
fn hidden_wins() -> impl Iterator<Item = (Position, Analysis)> {
    labelled_wins().filter_map(|position| {
        let limits = Limits::nodes(NODES);
        Engine::new().analyze(&position, &limits, &NEVER).lines[0].mate().is_none().then_some(())?;
        let analysis = Engine::new().study(&position, &limits, &NEVER, |_| {});
        analysis.lines[0].mate().map(|_| (position, analysis))
    })
}

#[test]
fn a_win_that_the_search_misses_is_shown_with_its_line_unless_its_move_is_barred() {
    let (start, analysis) = hidden_wins().next().unwrap();
    let (best, mut end) = (&analysis.lines[0], start.clone());
    best.points().iter().for_each(|&point| end.play(point.into()).unwrap());
    assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(start.to_move()));
    assert_eq!((best.mate(), best.win_rate()), (Some(best.points().len() as i32), 1.0));

    let mut limits = Limits::nodes(NODES);
    (limits.lines, limits.barred) = (3, vec![best.point()]);
    let others = Engine::new().study(&start, &limits, &NEVER, |_| {}).lines;
    assert!(others.len() == 3 && others.iter().all(|line| line.point() != best.point()));
}

#[test]
fn the_reports_only_go_forward_and_all_the_parts_share_the_nodes() {
    let mut reports = Vec::new();
    let analysis = Engine::new().study(
        &position(Rule::Freestyle, "a7f9c9c4"),
        &Limits::nodes(NODES),
        &NEVER,
        |so_far| {
            reports.push((so_far.depth, so_far.nodes));
        },
    );
    reports.push((analysis.depth, analysis.nodes));
    assert!(reports.is_sorted_by(|a, b| a.0 <= b.0 && a.1 <= b.1), "{reports:?}");
    assert!((NODES..NODES + 1_000).contains(&analysis.nodes), "{reports:?}");
}

#[test]
fn a_study_that_is_stopped_keeps_what_it_has_shown() {
    let stop = AtomicBool::new(false);
    let tell = |so_far: &Analysis| stop.store(so_far.depth >= 6, Ordering::Relaxed);
    let analysis =
        Engine::new().study(&position(Rule::Freestyle, "a7f9c9c4"), &Limits::default(), &stop, tell);
    assert_eq!((analysis.depth, analysis.lines.len()), (6, 1));
}
