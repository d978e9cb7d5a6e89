//! A player's library: games, found by their players, a position or a shape, and notes that belong to positions.
//!
//! It is one SQLite file. Every change is one transaction, so a kill or a full disk leaves what was there.
//!
//! There is no index of positions. The games' moves lie packed in a few large rows, and a search reads them all: most
//! games fail at their second or third move. That is quick enough for the largest public collection, and needs no room.

mod adding;
mod backup;
mod blocks;
mod database;
mod explorer;
mod games;
mod line;
mod notes;
mod patterns;
mod period;
mod position_key;
mod search;

pub use adding::Adding;
pub use backup::LibraryBackup;
pub use database::Library;
pub use explorer::{Example, Exploration, NextMove};
pub use games::{GameId, Row, Winner};
pub use notes::{Comment, Evaluation, GameComment, Note, NoteChange, Proof, RatedLine};
pub use period::Period;
pub use search::{Column, Hit, Query, Stones};

pub type Result<T> = std::result::Result<T, qiyuan_store::Fault>;
