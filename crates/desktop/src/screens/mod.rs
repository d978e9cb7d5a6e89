//! The screens that belong to no one game.

mod settings;

pub use settings::settings;
