//! The whole window, driven by clicks and keys with no display. Controls are found by their accessible names.

mod compact;
mod driver;
mod files;
mod gomoku;
mod keyboard;
mod library;
mod maze;
mod random;
mod shell;
mod study;
mod tiles;
mod tournament;
