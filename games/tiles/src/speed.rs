//! The game in play as one of a speed solver's solves.

use qiyuan_play::*;

use crate::deal::Round;
use crate::game::{Phase, Tiles};
use crate::solves::Solve;

impl Tiles {
    pub(crate) fn rounds(&self) -> Vec<Round> {
        let present = Round { start: self.start.clone(), pushes: self.pushes.done().to_vec() };
        self.earlier.iter().cloned().chain([present]).collect()
    }

    /// A session's solve that is left for another becomes a DNF in the records.
    pub(crate) fn abandon(&mut self, context: &Context) {
        if self.session.is_some() && self.summary().result.is_none() {
            self.is_abandoned = true;
            self.meta.changed();
            autosave(self, context);
            self.list_solve();
        }
    }

    /// Returns the averages that it has made the best ever.
    pub(crate) fn list_solve(&mut self) -> Vec<usize> {
        let Summary { category, moves, result, .. } = self.summary();
        let score =
            Solve::score(result.map(Verdict::name), self.meta.elapsed, self.meta.hinted || self.meta.undone);
        let Some(score) = score.filter(|_| Tiles::is_ranked(&category)) else { return Vec::new() };
        let rounds =
            if self.phase == Phase::Solved && self.session.is_some() { self.rounds() } else { Vec::new() };
        self.solves.add(Solve { category, session: self.session, score, moves, rounds })
    }
}
