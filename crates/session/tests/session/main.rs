mod driver;
mod gomoku;
mod random;
