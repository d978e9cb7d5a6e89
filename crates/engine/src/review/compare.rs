//! Whether a move is worse than another. Two searches of different positions disagree a little even where nothing is
//! wrong, so a first look only raises suspicion. Then both moves get the same search, from a blank memory.

use std::sync::atomic::AtomicBool;
use std::thread;

use qiyuan_gomoku::{Move, Position};

use super::Verdict;
use super::appraise::{Appraisal, appraise, search};
use crate::chances::DOUBT;
use crate::{Engine, Limits};

/// Parts of a move's nodes or time: for the first look, and for each move of the short and of the long comparison.
const FIRST_LOOK: f32 = 0.4;
const SHORT_COMPARISON: f32 = 0.3;
const LONG_COMPARISON: f32 = 1.0;
/// A move that seems to cost this much at the first look is compared with the best.
const SUSPECT: f32 = 0.04;
/// If it seemed to cost this much, the short comparison alone does not clear it.
const VERY_SUSPECT: f32 = 0.12;
/// A gap that the short comparison is enough to confirm.
const PLAIN_GAP: f32 = 0.3;

const HASH_BYTES_PER_NODE: u64 = 16;
const HASH_BYTES: (u64, u64) = (1 << 16, 32 << 20);

pub struct Reviewer<'a> {
    /// It goes through the game backwards, and so remembers what followed each position.
    pub engine: Engine,
    /// For the move played, and for its rival.
    pair: [Engine; 2],
    has_second_thread: bool,
    pub limits: &'a Limits,
    pub stop: &'a AtomicBool,
}

/// What is known of one move.
pub struct Comparison {
    /// The position before it.
    pub best: Appraisal,
    /// The position after it, for the opponent.
    pub reply: Appraisal,
}

impl Comparison {
    fn gap(&self) -> f32 {
        self.best.win_rate - (1.0 - self.reply.win_rate)
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.best.win_rate, 1.0 - self.reply.win_rate)
    }
}

impl<'a> Reviewer<'a> {
    /// Nothing that `engine` has searched before, and with a limit of nodes not its threads either, changes a result.
    pub fn new(engine: &Engine, limits: &'a Limits, stop: &'a AtomicBool) -> Reviewer<'a> {
        let bytes = limits
            .nodes
            .unwrap_or(u64::MAX)
            .saturating_mul(HASH_BYTES_PER_NODE)
            .clamp(HASH_BYTES.0, HASH_BYTES.1);
        let fresh = || engine.fresh(bytes as usize);
        let mut reviewer = Reviewer {
            engine: fresh(),
            pair: [fresh(), fresh()],
            has_second_thread: engine.threads > 1,
            limits,
            stop,
        };
        if limits.nodes.is_none() {
            reviewer.engine.set_threads(engine.threads);
        }
        reviewer
    }

    pub fn first_look(&mut self, position: &Position) -> Appraisal {
        appraise(&mut self.engine, position, &self.limits.share(FIRST_LOOK), self.stop)
    }

    /// `first` is what is thought of the position `before` the move, and `later` of the one after it.
    pub fn compare(
        &mut self,
        before: &Position,
        played: Move,
        first: Appraisal,
        later: Appraisal,
    ) -> Comparison {
        let seen = reconcile(played, first, later);
        if seen.gap() < SUSPECT || Verdict::is_decided(seen.best.win_rate, 1.0 - seen.reply.win_rate) {
            return seen;
        }
        let rival = if seen.best.starts_with(played) {
            self.best_other(before, played, FIRST_LOOK)
        } else {
            seen.best.clone()
        };
        let short = self.search_equally(before, played, &rival, &seen.reply, SHORT_COMPARISON);
        let is_settled = match short.verdict() {
            Verdict::Ok => seen.gap() < VERY_SUSPECT || short.reply.is_lost(),
            _ => {
                short.gap() >= PLAIN_GAP && !short.reply.is_won()
                    || short.best.is_won() && short.reply.is_won()
            }
        };
        if is_settled {
            return short;
        }
        // A rival that has failed makes way for what a longer search likes.
        let rival = if short.verdict() == Verdict::Ok {
            self.best_other(before, played, LONG_COMPARISON)
        } else {
            short.best
        };
        self.search_equally(before, played, &rival, &short.reply, LONG_COMPARISON)
    }

    fn best_other(&mut self, before: &Position, played: Move, part: f32) -> Appraisal {
        let limits = Limits { barred: played.point().into_iter().collect(), ..self.limits.share(part) };
        search(&mut self.engine, before, &limits, self.stop)
    }

    /// What is proven of the `rival` or of the `reply` stands, and needs no search.
    fn search_equally(
        &mut self,
        before: &Position,
        played: Move,
        rival: &Appraisal,
        reply: &Appraisal,
        part: f32,
    ) -> Comparison {
        let other = rival.line.first().map_or(played, |&point| point.into());
        let (limits, stop, [own_engine, other_engine]) =
            (&self.limits.share(part), self.stop, &mut self.pair);
        let after = |engine: &mut Engine, turn: Move, known: &Appraisal| {
            if known.is_proven() {
                return known.clone();
            }
            let mut position = before.clone();
            position.replay(turn).expect("both moves were checked");
            engine.clear();
            appraise(engine, &position, limits, stop)
        };
        let mut after_other = || after(other_engine, other, &rival.followed());
        let (reply, other_reply) = if self.has_second_thread {
            thread::scope(|scope| {
                let helper = scope.spawn(after_other);
                (after(own_engine, played, reply), helper.join().expect("a search does not panic"))
            })
        } else {
            (after(own_engine, played, reply), after_other())
        };
        let mut best = if other_reply.win_rate < reply.win_rate {
            other_reply.reached_by(other)
        } else {
            reply.reached_by(played)
        };
        // Two moves that lose do not prove the position lost.
        if best.is_lost() && !rival.is_lost() {
            (best.win_rate, best.plies) = (DOUBT, None);
        }
        Comparison { best, reply }
    }
}

/// Lets what is proven of either position count for the other.
fn reconcile(played: Move, first: Appraisal, later: Appraisal) -> Comparison {
    let as_played = later.reached_by(played);
    if first.is_won() && first.starts_with(played) && !later.is_proven() {
        return Comparison { reply: Appraisal { line: later.line, ..first.followed() }, best: first };
    }
    let best = match played != Move::Pass && as_played.win_rate > first.win_rate {
        true if as_played.is_won() => as_played,
        true => Appraisal { line: as_played.line, ..first },
        false => first,
    };
    Comparison { best, reply: later }
}
