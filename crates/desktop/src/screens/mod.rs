//! The screens that belong to no one game.

mod collection;
pub mod parts;
mod records;
mod settings;
pub use collection::collection;
pub use records::RecordsScreen;
pub use settings::settings;
