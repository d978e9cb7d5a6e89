mod driver;
mod files;
mod gomoku;
mod keeping;
mod maze;
mod processes;
mod random;
mod versions;
