mod driver;
mod files;
mod gomoku;
mod keeping;
mod processes;
mod random;
mod versions;
