//! Settings, saved games and records on disk. It knows no game: a game is a [`Save`].
//!
//! A [`Store`] owns the one thread that touches the disk. Hand it a [`Change`] and go on: what cannot be
//! written now is held, and tried again.
//!
//! A browser has no disk and no threads, and uses a [`Replica`] instead.

mod backup;
mod blob;
mod change;
mod connection;
mod database;
mod disk;
mod error;
mod folders;
mod game;
mod held;
mod replica;
mod rescue;
mod settings;
mod store;

pub use backup::{BackedUpGame, Backup};
pub use blob::Blob;
pub use change::{Change, SettingChanges, overlay_settings};
pub use database::Database;
pub use disk::{stream_whole, write_whole};
pub use error::{Error, Event, Fault};
pub use folders::{Folders, cache_folder};
pub use game::{Entry, Listing, Save, Saved, Slot};
pub use replica::Replica;
pub use settings::read_settings;
pub use store::Store;
