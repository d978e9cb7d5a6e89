//! A game between two players, either of whom may be the computer; or a file's game, being looked through.

pub mod category;
mod clock;
mod coach;
mod computer;
mod draws;
mod external_engine;
mod game;
mod opening_text;
mod replies;
pub mod sgf;
mod text;
mod timeline;

pub use clock::Clocks;
pub use computer::{ComputerTurn, FindHint, Step, Turn};
pub use external_engine::EngineTurn;
pub use game::{Match, Phase};
pub use text::{Seat, plain_status, prompt, result};
pub use timeline::Ending;
