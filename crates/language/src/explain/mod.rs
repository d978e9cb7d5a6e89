//! Words for the libraries' errors and named values.

mod engine;
mod formats;
mod maze;
mod openings;
mod rules;
mod study;
mod system;
mod tiles;

pub use study::Reasons;

use crate::Language;

/// Something that can be said to a person: a name, or a cause with no capital and no full stop.
pub trait Explain {
    fn explain(&self, language: Language) -> String;
}
