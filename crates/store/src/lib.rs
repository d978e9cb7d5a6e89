//! Settings, saved games and records on disk.

mod folders;

pub use folders::{Folders, cache_folder};
