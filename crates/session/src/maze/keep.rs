//! How a maze is autosaved, opened and saved, and what the records say of it.

use std::sync::Arc;

use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::{Algorithm, Maze, ReadError, Shape};
use serde::{Deserialize, Serialize};

use super::map::{Map, Origin};
use super::setup::{MAX_SIDE, check_playable, check_size, size_text};
use super::{COURSE_LENGTH, Editor, Level, MazeGame, Mode, Phase, Walk, levels, print};
use crate::keeping::{
    Blob, Export, Exported, Found, Keep, OWN_EXTENSION, Reading, Refusal, Source, Summary, damaged,
};
use crate::records::Figure;
use crate::sheet::Sheet;
use crate::{Message, Settings, Verdict};

/// Text with this many walls in it was meant for a maze.
const TELLING_WALLS: usize = 6;
/// More than the largest level takes in any spelling. Longer text is refused unread, by a sample of its start.
const MOST_TEXT_BYTES: usize = 16 << 20;
const SAMPLE: usize = 4096;
const LARGEST_COPIED: u64 = 1_000_000;

/// The maze itself is the attachment.
#[derive(Serialize, Deserialize)]
pub struct State {
    origin: Origin,
    turns: String,
    steps: usize,
    editing: bool,
}

impl Keep for MazeGame {
    const VERSION: u32 = 1;
    const OPENS: &[&str] = levels::EXTENSIONS;
    const SAVES: &[&str] = &[OWN_EXTENSION, "txt", "json"];
    const FIGURES: &[Figure] = &[Figure::Count(Verdict::Solved), Figure::BestTime, Figure::FewestMoves];

    type State = State;

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn state(&self) -> State {
        let (turns, steps) = (self.walk.turns().to_owned(), self.walk.steps());
        State { origin: self.map.origin.clone(), turns, steps, editing: self.editor().is_some() }
    }

    fn attachment(&self) -> Option<Blob> {
        Some(self.map.stored.clone())
    }

    fn restore(state: State, attachment: Option<Blob>, _: &Settings) -> Result<MazeGame, Message> {
        let stored = attachment.unwrap_or_else(|| Blob::new(Vec::new()));
        let maze: Maze = serde_json::from_slice(&stored).map_err(damaged)?;
        check_playable(&maze)?;
        let is_sound = match &state.origin {
            Origin::Generated { recipe, .. } => {
                recipe.check().is_ok() && check_size(recipe.shape, recipe.size).is_ok()
            }
            Origin::Course(index) => *index < COURSE_LENGTH,
            Origin::Folder { files, index } => *index < files.len(),
            Origin::File(_) => true,
            Origin::Editor => maze.is_level(),
        };
        if !is_sound {
            return Err(damaged("origin"));
        }
        let walk = Walk::replay(&maze, state.turns, state.steps).ok_or_else(|| damaged("turns"))?;
        let editing = state.editing && matches!(state.origin, Origin::Editor);
        let mode = if editing { Mode::Editing(Editor::new(&maze)) } else { Mode::Walking };
        Ok(MazeGame { walk, mode, ..MazeGame::new(Map { stored, ..Map::new(maze, state.origin) }) })
    }

    fn summary(&self) -> Summary {
        let category = match self.map.origin {
            Origin::Generated { recipe, .. } => {
                let (shape, size, algorithm) = (recipe.shape.name(), recipe.size, recipe.algorithm.name());
                format!("{shape}/{}x{}/{algorithm}/{:.0}", size.width, size.height, recipe.loops * 100.0)
            }
            Origin::Course(index) => format!("course/{}", index + 1),
            Origin::Editor => "editor".to_owned(),
            Origin::File(_) | Origin::Folder { .. } => "level".to_owned(),
        };
        let result = (self.is_finished() && self.walk.can_undo()).then_some(Verdict::Solved);
        Summary { category, title: self.file_name().unwrap_or_default(), moves: self.walk.steps(), result }
    }

    /// What is usual goes without saying.
    fn category_text(category: &str, language: Language) -> String {
        match category.split('/').collect::<Vec<_>>()[..] {
            ["course", number] => tr!(language, "maze-course-level", number = number),
            [shape, size, algorithm, loops] => {
                let shape =
                    Shape::ALL.iter().copied().find(|known| known.name() == shape).unwrap_or_default();
                let algorithm = Algorithm::ALL
                    .iter()
                    .copied()
                    .find(|known| known.name() == algorithm)
                    .unwrap_or_default();
                let parts = [
                    (shape != Shape::default()).then(|| shape.explain(language)),
                    size.parse().ok().map(|size| size_text(shape, size, language)),
                    (algorithm != Algorithm::default()).then(|| algorithm.explain(language)),
                    (loops != "0").then(|| tr!(language, "maze-with-loops", percent = loops)),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
            ["editor"] => tr!(language, "maze-own-level"),
            _ => tr!(language, "maze-level"),
        }
    }

    fn is_ranked(group: &str) -> bool {
        group.contains('/')
    }

    fn read(source: &Source, _: &Settings) -> Result<Reading<MazeGame>, Refusal> {
        let level = match source.path {
            Some(folder) if folder.is_dir() => Level::folder(folder).map_err(Refusal::Broken)?,
            _ if source.bytes.len() > MOST_TEXT_BYTES && !source.bytes[..SAMPLE].contains(&0) => {
                return Err(oversized(&source.bytes[..SAMPLE]));
            }
            path => {
                let maze = Maze::read(source.bytes).map_err(|error| refusal(error, source.bytes))?;
                check_playable(&maze).map_err(Refusal::Broken)?;
                Map::new(maze, Origin::File(path.map(levels::name).unwrap_or_default())).into()
            }
        };
        Ok(Reading { found: Found::Game(MazeGame::new(level.map)), warnings: level.warnings })
    }

    fn export(&self, extension: &str) -> Option<Export> {
        let (maze, as_json) = (Arc::clone(&self.map.maze), extension == "json");
        let is_own = matches!(self.map.origin, Origin::Editor);
        let loses_steps = self.phase() != Phase::Editing && self.walk.can_undo();
        Some(Box::new(move |_| {
            if !as_json && maze.shape() != Shape::Square {
                return Err(Message::new(|language| tr!(language, "maze-text-is-square")));
            }
            let bytes =
                print::bytes(|out| if as_json { maze.write_json(out) } else { maze.write_text(&[], out) })?;
            let warning =
                loses_steps.then(|| Message::new(|language| tr!(language, "maze-saved-without-steps")));
            Ok(Exported { bytes, is_document: is_own, warnings: warning.into_iter().collect() })
        }))
    }

    fn copy(&self) -> Option<String> {
        let maze = Some(&self.map.maze).filter(|maze| maze.size().area() <= LARGEST_COPIED)?;
        let is_square = maze.shape() == Shape::Square;
        let bytes =
            print::bytes(|out| if is_square { maze.write_text(&[], out) } else { maze.write_json(out) });
        String::from_utf8(bytes.ok()?).ok()
    }
}

fn has_walls(bytes: &[u8]) -> bool {
    let walls = bytes.iter().filter(|byte| b"#%|@".contains(byte)).count();
    walls >= TELLING_WALLS.max(bytes.len() / 16)
}

fn oversized(sample: &[u8]) -> Refusal {
    if !has_walls(sample) && !String::from_utf8_lossy(sample).contains("qiyuan-maze") {
        return Refusal::NotMine;
    }
    Refusal::Broken(Message::new(|language| {
        tr!(language, "maze-file-too-large-to-play", cells = MAX_SIDE, squares = 2 * MAX_SIDE + 1)
    }))
}

fn refusal(error: ReadError, bytes: &[u8]) -> Refusal {
    match error {
        ReadError::Empty | ReadError::Field("format") => Refusal::NotMine,
        ReadError::At { .. } if !has_walls(bytes) => Refusal::NotMine,
        ReadError::At { .. } | ReadError::NoEnds | ReadError::Field(_) | ReadError::Newer(_) => {
            Refusal::Broken(Message::of(error))
        }
        _ => Refusal::Doubtful(Message::of(error)),
    }
}
