//! A game, as the store sees it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use crate::Blob;

/// Names one game for as long as this process plays it. The store knows which row that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u64);

impl Default for Slot {
    /// A slot that no game has had.
    fn default() -> Slot {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Slot(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What a list shows of a game. Once it has a result, it is a record and never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Which game this is, such as `gomoku`.
    pub game: String,
    /// What it is compared with: a level, or a size.
    pub category: String,
    pub title: String,
    pub result: Option<String>,
    pub moves: u32,
    pub time: Duration,
    pub hinted: bool,
    pub undone: bool,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub slot: Slot,
    pub listing: Listing,
    /// It holds nothing of the player's, so it is not listed, and goes when another game takes its place.
    pub untouched: bool,
    /// More has changed than the clock and the view, so this must survive another instance's changes.
    pub edited: bool,
    /// The version of `state`'s layout.
    pub version: u32,
    /// JSON.
    pub state: Blob,
    /// The large part that seldom changes, such as a picture.
    pub attachment: Option<Blob>,
}

impl Save {
    /// Whether writing this in the place of `old` keeps every record: `old` is none, or this is the same one.
    pub fn may_replace(&self, old: &Listing) -> bool {
        let new = &self.listing;
        let is_same_time = new.time.as_millis() == old.time.as_millis();
        old.result.is_none()
            || (new.result == old.result && new.moves == old.moves && (is_same_time || !self.edited))
    }
}

/// What it takes to go on with a game.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Saved {
    pub game: String,
    pub version: u32,
    pub state: String,
    pub attachment: Option<Blob>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: i64,
    /// When the game ended, or was last played.
    pub date: SystemTime,
    pub listing: Listing,
    /// JSON.
    pub state: String,
}
