//! The sliding picture puzzle. Send a [`TilesCommand`], then read [`Tiles`].

mod advisor;
mod averages;
mod colours;
mod command;
mod controls;
mod cut_out;
mod deal;
mod faces;
mod formats;
mod game;
mod guide;
mod options;
mod overlays;
mod persist;
mod photo;
mod playback;
mod preferences;
mod replay;
mod slide_keys;
mod solves;
mod speed;
mod text;

pub use averages::Score;
pub use colours::Colours;
pub use command::TilesCommand;
pub use controls::{QUICK_SIDES, choose_photo, crop, new_session, print, restart, solve};
pub use deal::Event;
pub use faces::{DrawScene, Face, Faces, aspect};
pub use game::{Phase, Tiles};
pub use guide::Guide;
pub use photo::SharedPicture;
pub use preferences::{Preferences, Switch};
pub use qiyuan_pictures::{Crop, Picture};
pub use replay::{Replay, ReplayCommand, Split};
pub use solves::{Average, Solve, Solves};
pub use text::{average_name, pace_text, size_text, status};
