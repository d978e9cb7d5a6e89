use std::time::Duration;

use qiyuan_store::Slot;
use serde::{Deserialize, Serialize};

use crate::keeping::FileLink;

/// The score sheet: what is noted about any game, beside its position. A new sheet makes a new game, so the
/// game that had the old one stays in the records.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sheet {
    /// The time for which the clock has run.
    #[serde(with = "crate::stored::milliseconds")]
    pub elapsed: Duration,
    /// The session sets these two for `Action::Hint` and `Action::Undo`; a game, for any other help.
    pub hinted: bool,
    pub undone: bool,
    pub file: Option<FileLink>,
    /// How often [`Sheet::changed`] was called.
    pub edits: u64,
    #[serde(skip)]
    pub slot: Slot,
    /// The clock as the store has it; `None` if the store lacks more than the clock.
    #[serde(skip)]
    pub kept: Option<Duration>,
    #[serde(skip)]
    pub edits_kept: u64,
}

impl Sheet {
    /// The player has made a move or an edit. The game is saved, and from now on never thrown away.
    pub fn changed(&mut self) {
        self.edits += 1;
        self.touch();
    }

    /// Something that is saved has changed, but nothing that the player would miss, such as the view.
    pub fn touch(&mut self) {
        self.kept = None;
    }

    /// Whether the game has a file, and edits that are not in it.
    pub fn is_unsaved(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.edits != self.edits)
    }
}
