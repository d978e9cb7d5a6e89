//! Mazes in files and on the clipboard.

use std::sync::Arc;

use qiyuan_maze::{ReadError, looks_like_maze};
use qiyuan_play::*;

use crate::export::{self, ExportMaze};
use crate::game::{MazeGame, Phase};
use crate::levels::{self, Level};
use crate::link;
use crate::map::Origin;
use crate::setup::MAX_SIDE;

/// More than the largest level takes in any spelling. Longer text is refused unread.
const MOST_TEXT_BYTES: usize = 16 << 20;
const LARGEST_COPIED: u64 = 1_000_000;

impl Formats for MazeGame {
    type Import = ();

    const OPENS: &[&str] = levels::EXTENSIONS;
    const SAVES: &[&str] = &[OWN_EXTENSION, "txt", "json"];

    fn read(source: &Source, files: &dyn Files) -> Result<Reading<MazeGame>, Refusal> {
        let is_meant = || looks_like_maze(&source.bytes, source.decoding());
        let level = match &source.file {
            _ if let Some(link) = &source.link => link::read(link).map(Level::from),
            Some(folder) if source.is_folder => Level::first_in(folder, source.decoding(), files),
            _ if source.bytes.len() > MOST_TEXT_BYTES && is_meant() => {
                Err(message!("maze-file-too-large-to-play", cells = MAX_SIDE, squares = 2 * MAX_SIDE + 1))
            }
            _ if source.bytes.len() > MOST_TEXT_BYTES && !source.bytes[..4096].contains(&0) => {
                return Err(Refusal::NotMine);
            }
            file => {
                let origin = Origin::File(file.as_ref().map(FileId::name).unwrap_or_default());
                Level::read(&source.bytes, origin, source.decoding())
                    .map_err(|error| refusal(error, is_meant()))?
            }
        };
        let Level { map, warnings } = level.map_err(Refusal::Broken)?;
        Ok(Reading { found: Found::Game(Whole(MazeGame::on(map))), warnings })
    }

    fn export(&self, target: Target, context: &Context) -> Export {
        if target.file.extension() == OWN_EXTENSION {
            return export_own_file(self, context);
        }
        context.start(ExportMaze {
            maze: Arc::clone(&self.map.maze),
            as_json: target.file.extension() == "json",
            is_document: matches!(self.map.origin, Origin::Editor),
            loses_steps: self.phase() != Phase::Editing && self.walk.can_undo(),
        })
    }

    fn link(&self) -> Option<String> {
        link::fragment(&self.map)
    }

    fn copy(&self) -> Option<String> {
        let maze = Some(&self.map.maze).filter(|maze| maze.size().area() <= LARGEST_COPIED)?;
        String::from_utf8(export::text_or_json(maze, !maze.fits_a_level()).ok()?).ok()
    }
}

fn refusal(error: ReadError, is_meant: bool) -> Refusal {
    match error {
        ReadError::Empty | ReadError::Field("format") => Refusal::NotMine,
        ReadError::At { .. } | ReadError::TooManyLines(_) if !is_meant => Refusal::NotMine,
        _ if is_meant => Refusal::Broken(Message::of(error)),
        _ => Refusal::Doubtful(Message::of(error)),
    }
}
