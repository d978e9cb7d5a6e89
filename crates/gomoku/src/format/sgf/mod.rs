//! The Smart Game Format, which is also our own.

mod header;
mod lexer;
mod read;
mod value;
mod write;

pub use read::{list, read, start};
pub use write::to_sgf;

use crate::{Game, NodeId};

/// SGF properties that a [`Game`] has no other place for. They are kept, and written back.
impl Game {
    /// The first value of such a property.
    pub fn property(&self, node: NodeId, name: &str) -> Option<String> {
        let (_, values) = self.notes(node).properties.iter().find(|property| property.0 == name)?;
        lexer::values(values).next().map(|raw| value::unescape(raw).into_owned())
    }

    /// Sets such a property, whose name is capital letters. An empty value removes it.
    pub fn set_property(&mut self, node: NodeId, name: &str, value: &str) {
        let properties = &mut self.notes_mut(node).properties;
        properties.retain(|property| property.0 != name);
        if !value.is_empty() {
            properties.push((name.to_owned(), format!("[{}]", value::escape(value))));
        }
    }
}
