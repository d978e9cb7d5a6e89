//! Everything around a game: the rail, the menus and their keys, banners, help, and choosing files.

mod actions;
mod banners;
mod chooser;
pub mod files;
mod help;
mod input;
mod layout;
mod menus;
mod rail;

pub use actions::{Entry, Menu, action_label, table};
pub use banners::Banners;
pub use chooser::{Choice, Chooser};
pub use help::Sheet;
pub use input::Input;
pub use layout::Layout;
pub use menus::menu_bar;
pub use rail::rail;
