//! Everything around a game: the rail, the menus and their keys, buttons, banners and help.

mod actions;
mod banners;
mod buttons;

mod drops;
mod help;
mod input;
mod layout;
mod menus;
mod open_form;
mod rail;
mod top_bar;

#[cfg(test)]
pub use actions::table;
pub use banners::Banners;
pub use buttons::Buttons;

pub use drops::drop_target;
pub use help::Sheet;
pub use input::{AfterEscape, Input, board_id};
pub use layout::Layout;
pub use menus::menu_bar;
pub use open_form::OpenForm;
pub use rail::rail;

pub use top_bar::TopBar;
