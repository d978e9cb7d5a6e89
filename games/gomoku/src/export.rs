//! Writing a game in another program's format, or as a diagram.

use qiyuan_gomoku::format::{self, Cause, Format, MAX_MEGABYTES, ReadError, ReadOptions, WriteOptions};
use qiyuan_gomoku::{Game, NodeId};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;
use crate::collection::list;
use crate::diagram::{Picture, PictureFormat};
use crate::gomoku::Gomoku;

#[derive(Serialize, Deserialize)]
pub struct ExportGame {
    pub sgf: Blob,
    pub target: Target,
}

impl Job for ExportGame {
    type Answer = Result<Exported, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let ExportGame { sgf, target } = self;
        let game = format::read_game(&sgf, &ReadOptions::default()).map_err(Message::of)?.game;
        let extension = target.file.extension();
        if let Some(format) = PictureFormat::from_extension(&extension) {
            let (picture, mut bytes) =
                (Picture { game: &game, node: game.end(), language: target.language }, Vec::new());
            picture.write(format, &mut bytes).map_err(Message::of)?;
            return Ok(Exported { warnings: picture.warnings(), ..Exported::new(bytes) });
        }
        let format = Format::from_extension(&extension).unwrap_or(Format::Sgf);
        if let Some(collection) = into_collection(&game, &target, worker.files)? {
            return Ok(collection);
        }
        let mut options = WriteOptions::default();
        (options.lib_encoding, options.country) = (target.encoding, target.language.country());
        let written = format::write_with(&game, format, &options).map_err(Message::of)?;
        let warnings = written.losses.into_iter().map(Message::of).collect();
        Ok(Exported { is_document: format == Format::Sgf, warnings, ..Exported::new(written.bytes) })
    }
}

/// The line on screen as a game of its own, with its labels and turned as it is seen. A still picture ends at the move
/// that is shown. `record` is the game that the line is part of.
pub fn as_seen(gomoku: &Gomoku, record: &Game, format: PictureFormat) -> Game {
    let (board, view) = (gomoku.board(), gomoku.analysis().map(Analysis::view).unwrap_or_default());
    let (moves, size) =
        (if format == PictureFormat::Gif { board.moves() } else { board.played() }, board.variant().size());
    let (mut game, mut node) = (Game::from_position(view.position(board.tree().start())), NodeId::ROOT);
    *game.info_mut() = record.info().clone();
    game.info_mut().result.take_if(|_| moves != record.moves_to(record.end()));
    for count in 0..=moves.len() {
        if let Some(&turn) = moves[..count].last() {
            node = game
                .add_move(node, view.turn(turn, size))
                .expect("the rules are the same in any orientation");
        }
        let labels = if count == board.shown() {
            gomoku.labels()
        } else {
            board.tree().labels(board.node_after(count)).to_vec()
        };
        labels.into_iter().for_each(|(point, text)| game.set_label(node, view.point(point, size), text));
    }
    game
}

/// If the target is a file of many games, the others must stay. `game` takes the place that it came from, or
/// else a new one at the end.
fn into_collection(game: &Game, target: &Target, files: &dyn Files) -> Result<Option<Exported>, Message> {
    if !files.is_file(&target.file) {
        return Ok(None);
    }
    let mut bytes = files.read(&target.file, MAX_MEGABYTES)?;
    let mut options = ReadOptions::default();
    options.decoding = DecodeOptions { encoding: target.encoding, country: target.language.country() };
    let count = match format::read(&bytes, &options) {
        Ok(games) if games.game_count() <= 1 => return Ok(None),
        Ok(games) if games.format() == Format::Sgf && target.file.extension() == "sgf" => games.game_count(),
        Ok(_) => return Err(Message::of(ReadError::from(Cause::NotReplaceable))),
        Err(_) => return Ok(None),
    };
    let mut warnings = Vec::new();
    if target.index.is_none() {
        // An empty game holds the place, and is then replaced in the file's own encoding.
        bytes.extend_from_slice(match bytes[..] {
            [0xFF, 0xFE, ..] => b"(\0;\0)\0",
            [0xFE, 0xFF, ..] => b"\0(\0;\0)",
            _ => b"\n(;)\n",
        });
        warnings.push(message!("play-added-to-collection", number = count + 1));
    }
    let index = target.index.unwrap_or(count);
    let bytes = format::replace_game(&bytes, &options, index, game).map_err(Message::of)?;
    let collection = Some((index, list(&format::read(&bytes, &options).map_err(Message::of)?)));
    Ok(Some(Exported { is_document: true, collection, warnings, ..Exported::new(bytes) }))
}
