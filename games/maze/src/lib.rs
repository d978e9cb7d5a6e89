//! Mazes: walking one, watching an algorithm at work on it, and editing a level. Send a [`MazeCommand`], then
//! read [`MazeGame`].

mod book;
mod command;
mod controls;
mod course;
mod editing;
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
mod making;
mod map;
mod obstacle;
mod options;
mod outline;
mod persist;
mod print;
mod print_form;
mod setup;
mod steering;
pub mod text;
mod theme;
mod view;
mod walk;

pub use book::{Book, MOST_ON_A_PAGE, Pages};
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
pub use outline::Outline;
pub use print::{Preview, Print, PrintPanel, captions};
pub use setup::{MAX_SIDE, Setup, check_size};
pub use theme::Theme;
