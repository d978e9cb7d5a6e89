mod driver;
#[cfg(unix)]
mod engines;
mod files;
mod gomoku;
mod keeping;
mod maze;
mod processes;
mod random;
mod study;
mod tiles;
mod tournament;
mod versions;
