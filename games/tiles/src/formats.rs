//! Pictures, scrambles and solutions, in files and on the clipboard.

use qiyuan_pictures::{EXTENSIONS, PictureError};
use qiyuan_play::*;
use qiyuan_tiles::{Board, Moves, Size};
use serde::{Deserialize, Serialize};

use crate::command::TilesCommand;
use crate::faces::aspect;
use crate::game::Tiles;
use crate::photo::{Photo, picture_message};
use crate::playback;

/// So many characters tell whether a text is boards.
const SAMPLE: usize = 100_000;
/// The part of a new photo that may be cut off without asking.
const UNNOTICED_CROP: f32 = 0.05;

/// What a file or pasted text changes in the game in play.
#[derive(Serialize, Deserialize)]
pub enum Import {
    Photo(Photo),
    Start(#[serde(with = "stored::text")] Board, #[serde(with = "stored::text")] Moves),
    Replay(#[serde(with = "stored::text")] Moves),
}

impl Formats for Tiles {
    type Import = Import;

    const OPENS: &[&str] = &EXTENSIONS;

    fn read(source: &Source, _: &dyn Files) -> Result<Reading<Tiles>, Refusal> {
        if let Some(link) = &source.link {
            return read_link(link).map(|import| Found::Import(import).into()).map_err(Refusal::Broken);
        }
        match Photo::read(&source.bytes) {
            Ok(photo) => Ok(Found::Import(Import::Photo(photo)).into()),
            Err(PictureError::NotAPicture) if !EXTENSIONS.contains(&&*source.extension()) => {
                read_text(source.text().trim_end(), source.settings.game == Tiles::NAME)
            }
            Err(error) => Err(Refusal::Broken(picture_message(error))),
        }
    }

    fn import(&mut self, import: Import, context: &mut Context) {
        match import {
            Import::Photo(photo) => {
                let ([width, height], board) = (photo.picture.size(), aspect(self.board.size()));
                self.has_new_photo = (width as f32 / height as f32 / board - 1.0).abs() > UNNOTICED_CROP;
                self.faces.use_photo(photo);
                self.meta.touch();
            }
            Import::Start(board, moves) => self.apply(TilesCommand::Start(board, moves), context),
            Import::Replay(moves) => self.apply(TilesCommand::Replay(moves), context),
        }
    }

    /// A board that is solved would be no puzzle, so then it is the shuffle.
    fn link(&self) -> Option<String> {
        let board = if self.board().is_solved() { self.start() } else { self.board() };
        let tiles: Vec<String> = board.tiles().iter().map(u16::to_string).collect();
        Some(format!("{}&board={}&size={}", Tiles::NAME, tiles.join("-"), board.size()))
    }

    /// The scramble, and on a second line the moves so far.
    fn copy(&self) -> Option<String> {
        Some(format!("{}\n{}", self.start, self.moves()).trim_end().to_owned())
    }
}

fn read_link(link: &Link) -> Result<Import, Message> {
    link.has_only(&["board", "size"])?;
    let tiles: Vec<u16> =
        link.read("board", |board| board.split('-').map(|tile| tile.parse().ok()).collect())?;
    let size =
        link.read("size", |size| size.parse().ok().filter(|size: &Size| size.cells() == tiles.len()))?;
    let (board, moves) = (Board::new(size, tiles).map_err(Message::of)?, Moves::default());
    playback::fault(&board, &moves).map_or(Ok(Import::Start(board, moves)), Err)
}

/// A scramble, moves, or a scramble and then moves.
fn read_text(text: &str, is_on_screen: bool) -> Result<Reading<Tiles>, Refusal> {
    let is_move = |byte: u8| matches!(byte.to_ascii_uppercase(), b'U' | b'D' | b'L' | b'R');
    // Moves come after the comments, whose words would pass for some.
    let after_comments =
        text.rfind('#').map_or(0, |at| text[at..].find('\n').map_or(text.len(), |end| at + end));
    let (boards, moves) = text.split_at(
        text[after_comments..].bytes().position(is_move).map_or(text.len(), |at| after_comments + at),
    );
    let refusal = if is_on_screen { Refusal::Broken } else { Refusal::Doubtful };
    let lines = || boards.lines().map(|line| line.split('#').next().unwrap_or_default());
    let count =
        |wanted: fn(char) -> bool| lines().flat_map(str::chars).take(SAMPLE).filter(|&c| wanted(c)).count();
    let (digits, letters) = (count(char::is_numeric), count(char::is_alphabetic));
    if boards.trim().is_empty() && !moves.is_empty() && is_on_screen {
        // `L2` is also a point in Gomoku, so moves alone are only for a puzzle that is on screen.
        let moves = moves.parse().map_err(|error| Refusal::Doubtful(Message::of(error)))?;
        return Ok(Found::Import(Import::Replay(moves)).into());
    } else if digits < 3 || digits < 4 * letters {
        return Err(Refusal::NotMine);
    }
    let boards = Board::list(boards).map_err(|(_, error)| refusal(Message::of(error)))?;
    let moves: Moves = moves.parse().map_err(|error| refusal(Message::of(error)))?;
    let (first, count) = (boards.first().ok_or(Refusal::NotMine)?, boards.len());
    if let Some(fault) = playback::fault(first, &moves) {
        return Err(Refusal::Broken(fault));
    }
    let others = (count > 1).then(|| message!("sliding-first-of", count = count));
    Ok(Reading {
        found: Found::Import(Import::Start(first.clone(), moves)),
        warnings: others.into_iter().collect(),
    })
}
