//! Mazes: walking one, watching an algorithm at work on it, and editing a level. Send a [`MazeCommand`], then
//! read [`MazeGame`].

mod command;
mod controls;
mod course;
mod editor;
mod export;
mod film_player;
mod film_subject;
mod formats;
mod game;
mod guide;
mod levels;
mod link;
mod locks;
mod map;
mod obstacle;
mod options;
mod persist;
mod print;
mod print_form;
mod setup;
mod steering;
pub mod text;
mod theme;
mod view;
mod walk;

pub use command::MazeCommand;
pub use controls::{course_action, open_level, print_action, save_level};
pub use course::{COURSE_LENGTH, Course, STAGES, WORLD_LENGTH, WORLDS};
pub use editor::{Brush, EDITOR_SIDES, Editor};
pub use film_player::{FilmPlayer, SPEEDS};
pub use film_subject::Subject;
pub use game::{MazeGame, Phase};
pub use levels::Level;
pub use locks::Lock;
pub use map::{SEEDS, Series};
pub use obstacle::Obstacle;
pub use print::{Print, captions};
pub use setup::{MAX_SIDE, Setup, check_size};
pub use theme::Theme;
