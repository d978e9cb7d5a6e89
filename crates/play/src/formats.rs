//! Other programs' files, and the clipboard.

use std::borrow::Cow;

use qiyuan_host::{FileId, Files, Job, Pending, Worker};
use qiyuan_language::{Language, Message};
use qiyuan_store::Blob;
use qiyuan_text::{DecodeOptions, Encoding};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::link::Link;
use crate::meta::GameMeta;
use crate::persist::Persist;
use crate::saved::{OWN_EXTENSION, OwnFile, Whole, damaged};
use crate::settings::Settings;

/// With the defaults, a game opens and saves only Qiyuan's own files.
pub trait Formats: Persist {
    /// What a file can change in the game in play, as a picture does. Most games say `()`.
    type Import: Serialize + DeserializeOwned + Send + 'static;

    /// For the Open dialog. Files are recognised by their content.
    const OPENS: &[&str] = &[];
    /// For the Save dialog, the usual one first.
    const SAVES: &[&str] = &[OWN_EXTENSION];
    /// Those of [`Formats::SAVES`] that cannot say what their encoding is, so that the player is asked.
    const SAVES_ENCODED: &[&str] = &[];

    /// Reads a file or pasted text, which may be another game's. It runs in a job.
    fn read(_source: &Source, _files: &dyn Files) -> Result<Reading<Self>, Refusal> {
        Err(Refusal::NotMine)
    }

    fn import(&mut self, _import: Self::Import, _context: &mut Context) {}

    /// Starts the job that makes a file's bytes of what is on screen.
    fn export(&self, _target: Target, context: &Context) -> Export {
        export_own_file(self, context)
    }

    /// The text for the clipboard, which [`Formats::read`] reads back.
    fn copy(&self) -> Option<String> {
        None
    }

    /// What follows the `#` in a [`Link`] to the position on screen.
    fn link(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Source {
    /// `None` for pasted text and standard input.
    pub file: Option<FileId>,
    pub is_folder: bool,
    /// If the text is a link to this game.
    pub link: Option<Link>,
    pub bytes: Blob,
    /// The game that was picked from a [`Found::Collection`].
    pub index: Option<usize>,
    /// The one that the player named.
    pub encoding: Option<&'static Encoding>,
    pub language: Language,
    pub settings: Settings,
}

impl Source {
    /// In lower case; empty if there is none.
    pub fn extension(&self) -> String {
        self.file.as_ref().map(FileId::extension).unwrap_or_default()
    }

    pub fn decoding(&self) -> DecodeOptions {
        DecodeOptions { encoding: self.encoding, country: self.language.country() }
    }

    pub fn text(&self) -> Cow<'_, str> {
        qiyuan_text::decode(&self.bytes, None, self.decoding()).text
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Reading<G: Formats> {
    pub found: Found<G>,
    /// What was left out or guessed.
    pub warnings: Vec<Message>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Found<G: Formats> {
    /// Takes the place of the game in play. Save asks where to write it.
    Game(Whole<G>),
    /// The same, and [`Formats::export`] writes back all that the file holds, so Save goes there.
    Document(Whole<G>),
    Import(G::Import),
    /// Many games. The one that the player picks is then read with [`Source::index`].
    Collection(Listed),
}

impl<G: Formats> From<Found<G>> for Reading<G> {
    fn from(found: Found<G>) -> Reading<G> {
        Reading { found, warnings: Vec::new() }
    }
}

/// The games in a file.
#[derive(Default, Serialize, Deserialize)]
pub struct Listed {
    pub entries: Vec<CollectionEntry>,
    /// The few results that the many entries share.
    pub results: Vec<Message>,
}

#[derive(Serialize, Deserialize)]
pub struct CollectionEntry {
    pub players: [String; 2],
    /// Their names in another script, which the filter finds too.
    pub native_names: String,
    /// An index into [`Listed::results`].
    pub result: Option<usize>,
    pub moves: usize,
    pub date: String,
}

/// Why a game did not read something. If none does, the player gets the surest reason.
#[derive(Debug, Serialize, Deserialize)]
pub enum Refusal {
    NotMine,
    /// It may be this game's, and then this is wrong with it.
    Doubtful(Message),
    Broken(Message),
}

/// The file that is about to be written.
#[derive(Clone, Serialize, Deserialize)]
pub struct Target {
    pub file: FileId,
    /// If the game came from this file, which of its games it is.
    pub index: Option<usize>,
    /// For one of [`Formats::SAVES_ENCODED`], or the one that the player named when the game was read from this file.
    pub encoding: Option<&'static Encoding>,
    /// For any words that the file gains.
    pub language: Language,
}

pub type Export = Pending<Result<Exported, Message>>;

#[derive(Serialize, Deserialize)]
pub struct Exported {
    pub bytes: Blob,
    /// Whether the format holds any game whole, so that the file becomes the one that Save writes to.
    pub is_document: bool,
    /// If the file holds other games too: which of them this is, and their list as it is now.
    pub collection: Option<(usize, Listed)>,
    /// What the file could not hold.
    pub warnings: Vec<Message>,
}

impl Exported {
    pub fn new(bytes: Vec<u8>) -> Exported {
        Exported { bytes: Blob::new(bytes), is_document: false, collection: None, warnings: Vec::new() }
    }
}

pub fn export_own_file<G: Persist>(game: &G, context: &Context) -> Export {
    // A file that is passed on says nothing of the folders here.
    context.start(OwnFile::of(game, GameMeta { file: None, edits: 0, ..game.meta().clone() }))
}

impl Job for OwnFile {
    type Answer = Result<Exported, Message>;

    fn run(self, _: &mut Worker<Self::Answer>) -> Self::Answer {
        let mut bytes = serde_json::to_vec(&self).map_err(damaged)?;
        bytes.push(b'\n');
        Ok(Exported { is_document: true, ..Exported::new(bytes) })
    }
}
