//! A game as JSON: in the database, and in Qiyuan's own files.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use qiyuan_language::tr;
use qiyuan_store::{Blob, Listing, Save, Saved};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Export, Exported, Keep};
use crate::sheet::Sheet;
use crate::{Message, Settings};

const FILE_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<S> {
    sheet: Sheet,
    state: S,
}

#[derive(Serialize, Deserialize)]
struct OwnFile<S> {
    /// The version of this layout.
    qiyuan: u32,
    game: String,
    /// The version of the game's.
    version: u32,
    saved: S,
    /// In Base64.
    attachment: Option<String>,
}

pub(crate) fn save<G: Keep>(game: &G) -> Save {
    let (sheet, summary) = (game.sheet(), game.summary());
    let untouched = sheet.edits == 0;
    let file_name = sheet.file.as_ref().map(|file| file.name());
    let listing = Listing {
        game: G::KIND.name().to_owned(),
        category: summary.category,
        title: Some(summary.title).filter(|title| !title.is_empty()).or(file_name).unwrap_or_default(),
        // A game that was over when it was opened is not the player's record.
        result: summary.result.filter(|_| !untouched).map(|result| result.name().to_owned()),
        moves: summary.moves.try_into().unwrap_or(u32::MAX),
        time: sheet.elapsed,
        hinted: sheet.hinted,
        undone: sheet.undone,
    };
    let stored = Stored { sheet: sheet.clone(), state: game.state() };
    Save {
        slot: sheet.slot,
        listing,
        untouched,
        edited: sheet.edits != sheet.edits_kept,
        version: G::VERSION,
        state: Blob::lazy(move || serde_json::to_vec(&stored).expect("a state is plain data")),
        attachment: game.attachment(),
    }
}

pub(crate) fn restore<G: Keep>(saved: Saved, settings: &Settings) -> Result<G, Message> {
    if saved.version > G::VERSION {
        return Err(newer(saved.version.into()));
    }
    let Stored { sheet, state } = serde_json::from_str(&saved.state).map_err(damaged)?;
    let mut game = G::restore(state, saved.attachment, settings)?;
    *game.sheet_mut() = Sheet { edits_kept: sheet.edits, ..sheet };
    Ok(game)
}

pub(crate) fn own_file<G: Keep>(game: &G) -> Export {
    // A file that is passed on says nothing of the folders here.
    let sheet = Sheet { file: None, edits: 0, ..game.sheet().clone() };
    let (saved, attachment) = (Stored { sheet, state: game.state() }, game.attachment());
    Box::new(move |_| {
        let attachment = attachment.map(|blob| BASE64_STANDARD.encode(&*blob));
        let game = G::KIND.name().to_owned();
        let file = OwnFile { qiyuan: FILE_VERSION, game, version: G::VERSION, saved, attachment };
        let mut bytes = serde_json::to_vec(&file).map_err(damaged)?;
        bytes.push(b'\n');
        Ok(Exported { bytes, is_document: true, warnings: Vec::new() })
    })
}

/// `None` for a file of another kind.
pub(super) fn read_own_file(bytes: &[u8]) -> Option<Result<Saved, Message>> {
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).trim_ascii_start();
    let is_marked = bytes.strip_prefix(b"{")?.trim_ascii_start().starts_with(b"\"qiyuan\"");
    let json: Value = match serde_json::from_slice(bytes) {
        Ok(json) => json,
        Err(error) => return is_marked.then(|| Err(damaged(error))),
    };
    let version = json["qiyuan"].as_u64().filter(|_| is_marked || json["saved"].is_object())?;
    if version > FILE_VERSION.into() {
        return Some(Err(newer(version)));
    }
    Some(serde_json::from_value(json).map_err(damaged).and_then(|file: OwnFile<Value>| {
        let attachment =
            file.attachment.map(|text| BASE64_STANDARD.decode(text)).transpose().map_err(damaged)?;
        let (game, version, state) = (file.game, file.version, file.saved.to_string());
        Ok(Saved { game, version, state, attachment: attachment.map(Blob::new) })
    }))
}

fn newer(version: u64) -> Message {
    Message::new(move |language| tr!(language, "keep-newer", version = version))
}

/// For a [`Keep::restore`] that is given a state that makes no sense.
pub(crate) fn damaged(cause: impl ToString) -> Message {
    let cause = cause.to_string();
    Message::new(move |language| tr!(language, "keep-damaged-game", cause = cause.as_str()))
}
