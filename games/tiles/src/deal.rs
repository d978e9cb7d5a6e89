//! Where a board came from, and how many boards make one solve.

use std::time::Duration;

use qiyuan_play::*;
use qiyuan_tiles::{Board, Control, Direction as Way, Moves, Size, Solver};
use serde::{Deserialize, Serialize};

/// The depths of the easy shuffles. None needs the solver's tables, so they are made at once.
pub const DEPTHS: [u8; 5] = [3, 5, 10, 15, 20];

/// Only [`Origin::Shuffled`] sets records: any other board may be easy, or known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From this seed, which the game drew.
    Shuffled(u64),
    /// From this seed, which the player typed.
    Seeded(u64),
    /// So many moves from solved.
    Easy(u8),
    /// Pasted, or from a link.
    Given,
}

impl Origin {
    pub fn seed(self) -> Option<u64> {
        if let Origin::Shuffled(seed) | Origin::Seeded(seed) = self { Some(seed) } else { None }
    }
}

/// A `depth` of 0 is a full shuffle, and so is any with a `typed` seed.
pub fn deal(size: Size, typed: Option<u64>, depth: u8, context: &mut Context) -> (Board, Origin) {
    // Short enough to tell a friend.
    let seed = typed.unwrap_or_else(|| context.seed() >> 32);
    let depth = size.most_moves().map_or(depth, |most| depth.min(most as u8));
    match (typed, depth) {
        (Some(_), _) => (Board::shuffled(size, seed), Origin::Seeded(seed)),
        (None, 0) => (Board::shuffled(size, seed), Origin::Shuffled(seed)),
        _ => {
            let board = Solver::new(None).shuffle(size, depth.into(), seed, &Control::default());
            (board.expect("the depth was limited, and nothing stops it"), Origin::Easy(depth))
        }
    }
}

/// The boards that are solved on one clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Single,
    /// So many of one size.
    Marathon(u8),
    /// Each smaller than the last, down to 2×2.
    Relay,
}

impl Event {
    pub const ALL: [Event; 6] = [
        Event::Single,
        Event::Marathon(5),
        Event::Marathon(10),
        Event::Marathon(25),
        Event::Marathon(42),
        Event::Relay,
    ];

    /// The size of each board.
    pub fn sizes(self, first: Size) -> Vec<Size> {
        let smaller = |size: &Size| {
            let side = |length: usize| (length - 1).max(Size::MIN_SIDE);
            Size::new(side(size.width()), side(size.height())).ok().filter(|next| next != size)
        };
        match self {
            Event::Single => vec![first],
            Event::Marathon(count) => vec![first; count.into()],
            Event::Relay => std::iter::successors(Some(first), smaller).collect(),
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Event::Single => "single".to_owned(),
            Event::Marathon(count) => format!("marathon-{count}"),
            Event::Relay => "relay".to_owned(),
        }
    }

    pub(crate) fn named(name: &str) -> Option<Event> {
        Event::ALL.into_iter().find(|event| event.name() == name)
    }
}

impl Serialize for Event {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.name())
    }
}

impl<'a> Deserialize<'a> for Event {
    fn deserialize<D: serde::Deserializer<'a>>(from: D) -> Result<Event, D::Error> {
        stored::named(from, Event::named)
    }
}

impl Explain for Event {
    fn explain(&self, language: Language) -> String {
        match self {
            Event::Single => tr!(language, "speed-single"),
            Event::Marathon(count) => tr!(language, "speed-marathon", count = *count),
            Event::Relay => tr!(language, "speed-relay"),
        }
    }
}

/// What one click does, and one undo takes back.
#[derive(Clone, Copy, Debug)]
pub struct Push {
    pub way: Way,
    pub tiles: usize,
    /// What the clock read.
    pub at: Duration,
}

/// One board of a solve, and what was done with it.
#[derive(Clone, Debug)]
pub struct Round {
    pub start: Board,
    pub pushes: Vec<Push>,
}

/// Each tile of a push is a move.
pub fn moves_of<'a>(pushes: impl IntoIterator<Item = &'a Push>) -> Moves {
    pushes.into_iter().flat_map(|push| std::iter::repeat_n(push.way, push.tiles)).collect()
}
