//! Analysis for a person to read. The search prunes, and may give a few percent to a side that wins by a long
//! row of threats, so the solver gets a share of the work.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use qiyuan_gomoku::Position;
use web_time::Instant;

use crate::search::RootMove;
use crate::solve::{Kind, Polish};
use crate::{Analysis, Engine, Limits};

/// A part of the limits, and the most nodes that it gives each thread.
type Share = (f32, u64);
/// Something to show while the solver works.
const FIRST_SEARCH: Share = (0.1, 400_000);
const SOLVER: Share = (0.25, 2_000_000);

impl Engine {
    /// As [`Engine::analyze_live`], and also asks the solver whether the side to move wins by threats.
    pub fn study(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let (started, threads) = (Instant::now(), self.threads as u64);
        let share = |(part, most): Share| {
            let Limits { time, nodes, .. } = limits.share(part);
            Limits { time, nodes: Some(nodes.unwrap_or(u64::MAX).min(most * threads)), ..limits.clone() }
        };
        let first = self.analyze_live(position, &share(FIRST_SEARCH), stop, &mut progress);
        let is_open = first.lines.first().is_some_and(|best| best.mate().is_none());
        let solution = is_open.then(|| {
            self.prove(position, position.to_move(), Kind::Threats, Polish::Slight, &share(SOLVER), stop)
        });
        if stop.load(Relaxed) {
            return first;
        }

        let spent = first.nodes + solution.as_ref().map_or(0, |solution| solution.nodes);
        let win = solution.and_then(|solution| solution.win()).filter(|win| limits.allows(win.line[0]));
        let rest = Limits {
            time: limits.time.map(|time| time.saturating_sub(started.elapsed())),
            nodes: limits.nodes.map(|nodes| nodes.saturating_sub(spent)),
            ..limits.clone()
        };
        let add_win = |moves: &mut Vec<RootMove>| {
            if let Some(win) = &win {
                RootMove::learn_win(moves, win.line.iter().map(|&point| point.into()).collect(), win.plies);
            }
        };
        // The second search starts at the first depth again.
        let knows_more = |second: &Analysis| win.is_some() || second.depth >= first.depth;
        let in_all = |shown: &Analysis, second: &Analysis| Analysis {
            nodes: spent + second.nodes,
            elapsed: started.elapsed(),
            ..shown.clone()
        };
        let second = self.search(position, &rest, stop, add_win, |second| {
            if knows_more(second) {
                progress(&in_all(second, second));
            }
        });
        in_all(if knows_more(&second) { &second } else { &first }, &second)
    }
}
