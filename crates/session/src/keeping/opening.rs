//! Making a game out of a file, pasted text or a saved state. All of this runs on a background thread.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use qiyuan_gomoku::format::MAX_MEGABYTES;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_store::{Saved, Slot};

use super::saved::read_own_file;
use super::{FileLink, Found, Keep, OWN_EXTENSION, Reading, Refusal, Source, restore};
use crate::records::Figure;
use crate::{GameKind, Message, Settings};

/// A [`Reading`] of any game, on its way to that game's table.
pub(crate) struct Arrival {
    pub kind: GameKind,
    /// A [`Found`].
    pub found: Box<dyn Any + Send>,
    pub warnings: Vec<Message>,
    pub file: Option<FileLink>,
}

impl Arrival {
    pub fn of<G: Keep>(reading: Reading<G>) -> Arrival {
        Arrival { kind: G::KIND, found: Box::new(reading.found), warnings: reading.warnings, file: None }
    }
}

/// The parts of a game's [`Keep`] that need no game in play.
pub(crate) struct Handler {
    pub opens: &'static [&'static str],
    pub saves: &'static [&'static str],
    pub figures: &'static [Figure],
    pub category_text: fn(&str, Language) -> String,
    pub is_ranked: fn(&str) -> bool,
    read: fn(&Source, &Settings) -> Result<Arrival, Refusal>,
    restore: fn(Saved, Origin, &Settings) -> Result<Arrival, Message>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Database(Slot),
    File { is_document: bool },
}

impl Handler {
    pub fn of<G: Keep>() -> Handler {
        Handler {
            opens: G::OPENS,
            saves: G::SAVES,
            figures: G::FIGURES,
            category_text: G::category_text,
            is_ranked: G::is_ranked,
            read: |source, settings| G::read(source, settings).map(Arrival::of),
            restore: |saved, origin, settings| {
                let mut game: G = restore(saved, settings)?;
                let sheet = game.sheet_mut();
                match origin {
                    Origin::Database(slot) => sheet.slot = slot,
                    Origin::File { .. } => (sheet.file, sheet.edits, sheet.edits_kept) = (None, 0, 0),
                }
                let is_document = matches!(origin, Origin::File { is_document: true });
                Ok(Arrival::of(if is_document { Found::Document(game) } else { Found::Game(game) }.into()))
            },
        }
    }
}

pub(super) fn reopen(saved: Saved, origin: Origin, settings: &Settings) -> Result<Arrival, Message> {
    let Some(kind) = GameKind::named(&saved.game) else {
        return Err(Message::new(move |language| {
            tr!(language, "keep-unknown-game", game = saved.game.as_str())
        }));
    };
    (kind.handler().restore)(saved, origin, settings)
}

pub(super) fn open(path: &Path, settings: &Settings) -> Result<Arrival, Message> {
    // Taken first: if the file changes while it is read, Save must notice.
    let file = FileLink::to(path);
    let arrival =
        read_file(path).and_then(|bytes| recognise(&Source { path: Some(path), bytes: &bytes }, settings));
    let name = path.display().to_string();
    let arrival = arrival.map_err(|cause| {
        Message::new(move |language| {
            tr!(language, "keep-not-opened", file = name.as_str(), cause = cause.explain(language))
        })
    })?;
    Ok(Arrival { file, ..arrival })
}

pub(super) fn paste(text: &str, settings: &Settings) -> Result<Arrival, Message> {
    if let Some(path) = dropped_path(text) {
        return open(&path, settings);
    }
    recognise(&Source { path: None, bytes: text.as_bytes() }, settings).map_err(|cause| {
        Message::new(move |language| tr!(language, "keep-not-pasted", cause = cause.explain(language)))
    })
}

/// A file that is dropped on a terminal arrives as its path, quoted as for a shell.
fn dropped_path(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['"', '\'']);
    let spellings = [text.to_owned(), text.replace("'\\''", "'"), text.replace('\\', "")];
    spellings.into_iter().map(PathBuf::from).find(|path| path.is_absolute() && path.exists())
}

fn read_file(path: &Path) -> Result<Vec<u8>, Message> {
    let limit = MAX_MEGABYTES << 20;
    let read = || -> io::Result<Option<Vec<u8>>> {
        let (metadata, mut bytes) = (fs::metadata(path)?, Vec::new());
        if metadata.len() <= limit && !metadata.is_dir() {
            File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        }
        Ok((metadata.len().max(bytes.len() as u64) <= limit).then_some(bytes))
    };
    let too_large =
        || Message::new(|language| tr!(language, "cli-file-too-large", megabytes = MAX_MEGABYTES));
    read().map_err(Message::of)?.ok_or_else(too_large)
}

/// Offers the source to each game: first those that know its extension, and among equals the one on screen.
fn recognise(source: &Source, settings: &Settings) -> Result<Arrival, Message> {
    let extension = source.path.map(super::files::extension).unwrap_or_default();
    if let Some(saved) = read_own_file(source.bytes) {
        // Save picks the format by the extension, so a file with the wrong one is left alone.
        return reopen(saved?, Origin::File { is_document: extension == OWN_EXTENSION }, settings);
    }
    let mut kinds = GameKind::ALL.to_vec();
    kinds.sort_by_key(|&kind| (!kind.handler().opens.contains(&extension.as_str()), kind != settings.game));
    let (mut broken, mut doubtful) = (None, None);
    for kind in kinds {
        match (kind.handler().read)(source, settings) {
            Ok(arrival) => return Ok(arrival),
            Err(Refusal::Broken(cause)) => broken = broken.or(Some(cause)),
            Err(Refusal::Doubtful(cause)) => doubtful = doubtful.or(Some(cause)),
            Err(Refusal::NotMine) => {}
        }
    }
    Err(broken.or(doubtful).unwrap_or_else(|| match source.path {
        Some(path) if path.is_dir() => Message::of(io::Error::from(io::ErrorKind::IsADirectory)),
        _ => Message::new(|language| tr!(language, "keep-unrecognised")),
    }))
}
