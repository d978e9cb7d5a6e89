//! The solves so far, for a speed solver's session and for news of a best. They are read from the records.

use std::time::Duration;

use qiyuan_play::*;

use crate::averages::{self, AVERAGES, Score};
use crate::deal::Round;

/// The name of the progress that counts the sessions.
const SESSION: &str = "tiles-session";

pub struct Solve {
    pub(crate) category: String,
    pub(crate) session: Option<u32>,
    /// With any help it is a DNF.
    pub score: Score,
    pub moves: usize,
    /// Empty if it cannot be replayed, or is of an earlier session.
    pub(crate) rounds: Vec<Round>,
}

impl Solve {
    /// `None` for a game that is not over.
    pub(crate) fn score(result: Option<&str>, time: Duration, is_helped: bool) -> Option<Score> {
        let time = Duration::from_millis(time.as_millis() as u64);
        Some(if result? == Verdict::Solved.name() && !is_helped { Score::Time(time) } else { Score::Dnf })
    }

    pub fn can_replay(&self) -> bool {
        !self.rounds.is_empty()
    }
}

/// The session's single, or its average of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub count: usize,
    pub latest: Option<Score>,
    pub best: Option<Score>,
}

#[derive(Default)]
pub struct Solves {
    /// The oldest first.
    all: Vec<Solve>,
    is_loaded: bool,
    loading: Pending<Result<Vec<Entry>, StorageError>>,
    /// The category and the session that are shown, and how many solves `averages` has seen.
    shown: (String, u32, usize),
    averages: Vec<Average>,
}

impl Solves {
    pub(crate) fn session(context: &Context) -> u32 {
        context.progress(SESSION)
    }

    pub(crate) fn begin_session(context: &mut Context) {
        context.advance(SESSION, Solves::session(context) + 1);
    }

    /// This session's, of the size and the event in play. The oldest is first.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = &Solve> {
        self.all.iter().filter(|solve| solve.category == self.shown.0 && solve.session == Some(self.shown.1))
    }

    pub fn averages(&self) -> &[Average] {
        &self.averages
    }

    /// Returns each count for which it makes the best average ever; 1 stands for the single time.
    pub(crate) fn add(&mut self, solve: Solve) -> Vec<usize> {
        let earlier: Vec<&Solve> = self.all.iter().filter(|other| other.category == solve.category).collect();
        let beats_all = |&count: &usize| {
            // An average is of one session.
            let sessions =
                earlier.iter().filter(|other| count == 1 || other.session.is_some()).collect::<Vec<_>>();
            let runs = sessions.chunk_by(|one, next| one.session == next.session);
            let best = runs
                .filter_map(|run| {
                    averages::best(&run.iter().map(|other| other.score).collect::<Vec<_>>(), count)
                })
                .min();
            let own = sessions.iter().filter(|other| other.session == solve.session).map(|other| other.score);
            let latest = averages::latest(&own.chain([solve.score]).collect::<Vec<_>>(), count);
            latest.zip(best).is_some_and(|(latest, best)| latest < best && best != Score::Dnf)
        };
        let bests = counts().filter(|_| self.is_loaded).filter(beats_all).collect();
        self.all.push(solve);
        bests
    }

    /// `read` makes a solve of a record.
    pub(crate) fn poll(
        &mut self,
        category: String,
        read: fn(&Entry, u32) -> Option<Solve>,
        context: &mut Context,
    ) {
        let session = Solves::session(context);
        if let Some(entries) = self.loading.take() {
            // If the storage fails, it says so itself. Solves that were added meanwhile are not in its answer.
            let entries = entries.ok().and_then(Result::ok).unwrap_or_default();
            self.all.splice(..0, entries.iter().rev().filter_map(|entry| read(entry, session)));
            self.is_loaded = true;
        } else if !self.is_loaded && !self.loading.is_running() {
            (self.all, self.loading) = (Vec::new(), context.records());
            return self.poll(category, read, context);
        }
        let shown = (category, session, self.all.len());
        if shown != self.shown {
            self.shown = shown;
            let scores: Vec<Score> = self.listed().map(|solve| solve.score).collect();
            let average = |count| Average {
                count,
                latest: averages::latest(&scores, count),
                best: averages::best(&scores, count),
            };
            self.averages = counts().map(average).collect();
        }
    }
}

fn counts() -> impl Iterator<Item = usize> {
    [1].into_iter().chain(AVERAGES)
}
