//! Autosave, records, files and the clipboard, written once. A game takes part by implementing [`Keep`].

mod files;
mod opening;
mod saved;
mod trouble;

use std::path::Path;

use qiyuan_language::Language;
pub(crate) use qiyuan_store::Blob;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::Play;
use crate::records::{Figure, Verdict};
use crate::sheet::Sheet;
use crate::{Collection, Message, Settings};
pub(crate) use files::{FileLink, Filing, Report};
pub(crate) use opening::{Arrival, Handler};
pub(crate) use saved::{damaged, own_file, restore, save};
pub(crate) use trouble::{describe, failure};

/// The extension of a file that holds any game whole, just as it is autosaved.
pub(crate) const OWN_EXTENSION: &str = "qiyuan";

/// What a game adds to [`Play`] in order to be kept. It calls [`Sheet::changed`] after each move, and the
/// session does the rest. The functions without `self` run on a background thread, and may take their time.
pub(crate) trait Keep: Play {
    /// Raised whenever an older release could misread [`Keep::State`], which must still read every older one.
    const VERSION: u32;
    /// For the Open dialog. Files are recognised by their content.
    const OPENS: &[&str];
    /// For the Save dialog, the usual one first.
    const SAVES: &[&str] = &[OWN_EXTENSION];
    /// The columns of the personal bests.
    const FIGURES: &[Figure];

    /// All that it takes to go on, with the undo history but without the sheet. It is stored as JSON.
    type State: Serialize + DeserializeOwned + Send + 'static;

    fn sheet(&self) -> &Sheet;

    fn state(&self) -> Self::State;

    /// The large part that seldom changes: a picture, a maze. Return clones of one blob for as long as it does not.
    fn attachment(&self) -> Option<Blob> {
        None
    }

    /// The state may come from a file, so it is checked. The session then gives the game its sheet back.
    fn restore(state: Self::State, attachment: Option<Blob>, settings: &Settings) -> Result<Self, Message>;

    fn summary(&self) -> Summary;

    /// A [`Summary::category`], or its first word alone, for a person.
    fn category_text(category: &str, language: Language) -> String;

    /// Whether the games whose category starts with this word get a row of personal bests.
    fn is_ranked(_group: &str) -> bool {
        true
    }

    /// Reads a file or pasted text, which may be another game's. Qiyuan's own files never come here.
    fn read(source: &Source, settings: &Settings) -> Result<Reading<Self>, Refusal>;

    /// What writes the game for this one of [`Keep::SAVES`]. With `None` it is written as Qiyuan's own file.
    fn export(&self, _extension: &str) -> Option<Export> {
        None
    }

    /// The text for the clipboard, which [`Keep::read`] reads back.
    fn copy(&self) -> Option<String>;
}

/// A game's line in the records.
pub(crate) struct Summary {
    /// In no language, such as `4x4` or `level-3 renju-15`. Games are compared if the first word is the same.
    pub category: String,
    /// The players' names, or a level's. It may be empty.
    pub title: String,
    pub moves: usize,
    /// With a result the game becomes a record. If play goes on from there, the record stays as it is.
    pub result: Option<Verdict>,
}

pub(crate) struct Source<'a> {
    /// `None` for pasted text.
    pub path: Option<&'a Path>,
    /// Empty for a folder.
    pub bytes: &'a [u8],
}

pub(crate) struct Reading<G: Play> {
    pub found: Found<G>,
    /// What was left out or guessed.
    pub warnings: Vec<Message>,
}

pub(crate) enum Found<G: Play> {
    /// Takes the place of the game in play. Save asks where to write it.
    Game(G),
    /// The same, and [`Keep::export`] for its extension writes back all that the file holds, so Save goes there.
    Document(G),
    /// Changes the game in play, as a picture or a solution does.
    Command(G::Command),
    Collection(Collection),
}

impl<G: Play> From<Found<G>> for Reading<G> {
    fn from(found: Found<G>) -> Reading<G> {
        Reading { found, warnings: Vec::new() }
    }
}

/// Why a game did not read something. If none does, the player gets the surest reason.
pub(crate) enum Refusal {
    NotMine,
    /// It may be this game's, and then this is wrong with it.
    Doubtful(Message),
    Broken(Message),
}

/// Runs on a background thread. The language is for any words that it adds.
pub(crate) type Export = Box<dyn FnOnce(Language) -> Result<Exported, Message> + Send>;

pub(crate) struct Exported {
    pub bytes: Vec<u8>,
    /// Whether the format holds any game whole, so that the file becomes the one that Save writes to.
    pub is_document: bool,
    /// What the file could not hold.
    pub warnings: Vec<Message>,
}
