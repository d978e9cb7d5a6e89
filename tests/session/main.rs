//! The session with all three games, and no front end. Those in `native` use the real disk and real processes.
//! The others run on a fake host, and neither sleep nor touch a disk.

mod actions;
mod autosave;
mod course;
mod driver;
mod encodings;
mod files;
mod gomoku;
mod learning;
mod library;
mod maze;
mod native;
mod notes;
mod random;
mod renju;
mod sharing;
mod speed;
mod study;
mod tiles;
mod tournament;
