//! A finished solve, played again at its own pace, with its splits and its wasted moves.

use std::time::Duration;

use qiyuan_play::*;
use qiyuan_tiles::{Board, Direction as Way};

use crate::advisor::{Advisor, FindWaste, Solved};
use crate::deal::{Round, moves_of};
use crate::text::size_text;

/// For a solve whose moves have no times.
const EVEN_PACE: Duration = Duration::from_millis(300);
/// A longer silence is the game being off the screen.
const MOST_CATCHING_UP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    PlayOrPause,
    /// Pauses after so many moves.
    Seek(usize),
    /// After the last comes the first.
    NextWasted,
    SplitByFringes(bool),
}

/// One part of a solve: a row, a fringe, or one of several boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub name: String,
    /// `None` if the moves have no times.
    pub time: Option<Duration>,
    pub moves: usize,
    /// How many moves were made before it.
    pub first: usize,
}

struct Slide {
    round: usize,
    way: Way,
    at: Duration,
}

pub struct Replay {
    starts: Vec<Board>,
    slides: Vec<Slide>,
    is_timed: bool,
    shown: usize,
    board: Board,
    time: Duration,
    /// While it plays, the moment that `time` is for.
    played_to: Option<Instant>,
    by_fringes: bool,
    /// For rows and for fringes, the moves after which each was complete.
    ends: [Vec<usize>; 2],
    wasted: Option<Vec<usize>>,
    finding_waste: Pending<Result<Vec<usize>, Message>>,
}

impl Replay {
    pub(crate) fn new(rounds: &[Round], by_fringes: bool, advisor: &Advisor, context: &Context) -> Replay {
        let mut slides = Vec::new();
        for (round, Round { pushes, .. }) in rounds.iter().enumerate() {
            slides.extend(
                pushes.iter().flat_map(|push| {
                    (0..push.tiles).map(move |_| Slide { round, way: push.way, at: push.at })
                }),
            );
        }
        let is_timed = slides.iter().any(|slide| !slide.at.is_zero());
        if !is_timed {
            slides.iter_mut().zip(1..).for_each(|(slide, count)| slide.at = EVEN_PACE * count);
        }
        let job = FindWaste(
            rounds.iter().map(|round| Solved(round.start.clone(), moves_of(&round.pushes))).collect(),
        );
        Replay {
            starts: rounds.iter().map(|round| round.start.clone()).collect(),
            slides,
            is_timed,
            shown: 0,
            board: rounds[0].start.clone(),
            time: Duration::ZERO,
            played_to: Some(context.now),
            by_fringes,
            ends: [false, true].map(|by_fringes| ends(rounds, by_fringes)),
            wasted: None,
            finding_waste: advisor.start(job, context),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Of the board that is shown.
    pub fn start(&self) -> &Board {
        &self.starts[self.round_after(self.shown)]
    }

    /// How many moves are made.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn length(&self) -> usize {
        self.slides.len()
    }

    pub fn is_playing(&self) -> bool {
        self.played_to.is_some()
    }

    /// The clock's reading at the last move that is shown, if the moves have times.
    pub fn clock(&self) -> Option<Duration> {
        self.is_timed.then(|| self.time_after(self.shown))
    }

    /// `None` for a solve of several boards, whose splits are those.
    pub fn splits_by_fringes(&self) -> Option<bool> {
        (self.starts.len() == 1).then_some(self.by_fringes)
    }

    /// The indexes of the wasted moves, once they are found.
    pub fn wasted(&self) -> Option<&[usize]> {
        self.wasted.as_deref()
    }

    /// The cell of the tile that moved last, if that move was wasted.
    pub fn wasted_tile(&self) -> Option<usize> {
        let last = self
            .shown
            .checked_sub(1)
            .filter(|last| self.wasted().is_some_and(|wasted| wasted.binary_search(last).is_ok()))?;
        self.board.size().source(self.board.gap(), self.slides[last].way.opposite())
    }

    pub fn waste_text(&self, language: Language) -> String {
        match self.wasted().map(<[usize]>::len) {
            None => tr!(language, "replay-finding-waste"),
            Some(count) if self.starts[0].size().is_small() => {
                tr!(language, "replay-wasted", count = count, fewest = self.length() - 2 * count)
            }
            Some(count) => tr!(language, "replay-wasted-at-least", count = count),
        }
    }

    pub fn splits(&self, language: Language) -> Vec<Split> {
        let ends = &self.ends[usize::from(self.by_fringes)];
        let split = |(index, &end): (usize, &usize)| {
            let (first, number) = (ends[..index].last().copied().unwrap_or(0), index + 1);
            let name = match self.splits_by_fringes() {
                None => format!("{number} · {}", size_text(self.starts[index].size())),
                Some(_) if number == ends.len() => tr!(language, "replay-rest"),
                Some(true) => tr!(language, "replay-fringe", number = number),
                Some(false) => tr!(language, "replay-row", number = number),
            };
            let time = self.is_timed.then(|| self.time_after(end).saturating_sub(self.time_after(first)));
            Split { name, time, moves: end - first, first }
        };
        ends.iter().enumerate().map(split).collect()
    }

    pub(crate) fn apply(&mut self, command: ReplayCommand, now: Instant) {
        match command {
            ReplayCommand::PlayOrPause if self.is_playing() => self.played_to = None,
            ReplayCommand::PlayOrPause => {
                if self.shown == self.length() {
                    self.apply(ReplayCommand::Seek(0), now);
                }
                self.played_to = Some(now);
            }
            ReplayCommand::Seek(count) => {
                self.show(count.min(self.length()));
                (self.time, self.played_to) = (self.time_after(self.shown), None);
            }
            ReplayCommand::NextWasted => {
                let wasted = self.wasted().unwrap_or_default();
                if let Some(&index) = wasted.iter().find(|&&index| index >= self.shown).or(wasted.first()) {
                    self.apply(ReplayCommand::Seek(index + 1), now);
                }
            }
            ReplayCommand::SplitByFringes(by_fringes) => self.by_fringes = by_fringes,
        }
    }

    pub(crate) fn poll(&mut self, context: &mut Context) {
        self.wasted = context.outcome(&mut self.finding_waste).or(self.wasted.take());
        if let Some(played_to) = self.played_to {
            self.time += context.now.saturating_duration_since(played_to).min(MOST_CATCHING_UP);
            self.show(
                self.shown
                    + self.slides[self.shown..].iter().take_while(|slide| slide.at <= self.time).count(),
            );
            self.played_to = (self.shown < self.length()).then_some(context.now);
        }
    }

    pub(crate) fn next_wake(&self) -> Option<Instant> {
        Some(
            self.played_to?
                + self.slides.get(self.shown)?.at.saturating_sub(self.time).min(MOST_CATCHING_UP / 2),
        )
    }

    fn time_after(&self, count: usize) -> Duration {
        self.slides[..count].last().map_or(Duration::ZERO, |slide| slide.at)
    }

    fn round_after(&self, count: usize) -> usize {
        self.slides.get(count).map_or(self.starts.len() - 1, |slide| slide.round)
    }

    fn show(&mut self, count: usize) {
        let round = self.round_after(count);
        (self.shown, self.board) = (count, self.starts[round].clone());
        self.slides[..count]
            .iter()
            .filter(|slide| slide.round == round)
            .for_each(|slide| _ = self.board.slide(slide.way));
    }
}

/// The moves after which each part of a solve was first complete. The last two rows or fringes are one part.
fn ends(rounds: &[Round], by_fringes: bool) -> Vec<usize> {
    let [Round { start, pushes }] = rounds else {
        let lengths = rounds.iter().map(|round| moves_of(&round.pushes).len());
        return lengths
            .scan(0, |sum, length| {
                *sum += length;
                Some(*sum)
            })
            .collect();
    };
    let (size, moves, mut board, mut ends) = (start.size(), moves_of(pushes), start.clone(), Vec::new());
    let line = |cell| if by_fringes { size.row(cell).min(size.column(cell)) } else { size.row(cell) };
    for (count, &way) in moves.iter().enumerate() {
        let astray = (0..size.cells()).filter(|&cell| usize::from(board.tiles()[cell]) != cell + 1);
        let complete = astray.map(line).min().unwrap_or(0).min(line(size.cells() - 1) - 1);
        ends.resize(ends.len().max(complete), count);
        board.slide(way);
    }
    ends.resize(line(size.cells() - 1), moves.len());
    ends
}
