//! Making a maze to play: from a recipe, a file or a folder of files.

use std::iter::successors;

use qiyuan_maze::{Assumption, Maze, ReadError, ReadOptions};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::map::{Map, Origin, Source};
use crate::outline::Outline;
use crate::setup::{Setup, check_playable};

pub const EXTENSIONS: &[&str] = &["txt", "lay", "maze", "json", "png", "bmp", "gif"];
/// Ample for the largest level that can be played.
const MOST_MEGABYTES: u64 = 64;
const MOST_FILES: usize = 100_000;

/// A maze that is ready to be played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub(crate) map: Map,
    pub(crate) warnings: Vec<Message>,
}

impl From<Map> for Level {
    fn from(map: Map) -> Level {
        Level { warnings: map.shortest.is_none().then(|| message!("maze-no-way")).into_iter().collect(), map }
    }
}

impl Level {
    /// Reads a file, or the first of the levels in a folder.
    pub fn open(file: &FileId, decoding: DecodeOptions, files: &dyn Files) -> Result<Level, Message> {
        let level = match files.is_folder(file) {
            true => Level::first_in(file, decoding, files),
            false => Level::of_file(file, Origin::File(file.name()), decoding, files),
        };
        level.map_err(|cause| message!("keep-not-opened", file = file.to_string(), cause = cause))
    }

    /// The outer error is for bytes that are no maze, and the inner for a maze that cannot be played.
    pub(crate) fn read(
        bytes: &[u8],
        origin: Origin,
        decoding: DecodeOptions,
    ) -> Result<Result<Level, Message>, ReadError> {
        let reading = Maze::read_with(bytes, ReadOptions::default().with_decoding(decoding))?;
        Ok(check_playable(&reading.maze).map(|()| {
            let mut level = Level::from(Map::new(reading.maze, origin));
            level.warnings.extend(reading.assumptions.into_iter().filter(is_unseen).map(Message::of));
            level
        }))
    }

    fn of_file(
        file: &FileId,
        origin: Origin,
        decoding: DecodeOptions,
        files: &dyn Files,
    ) -> Result<Level, Message> {
        Level::read(&files.read(file, MOST_MEGABYTES)?, origin, decoding).map_err(Message::of)?
    }

    pub(crate) fn first_in(
        folder: &FileId,
        decoding: DecodeOptions,
        files: &dyn Files,
    ) -> Result<Level, Message> {
        let entries = files.list(&files.absolute(folder), MOST_FILES).map_err(Message::of)?;
        let is_level = |file: &FileId| {
            EXTENSIONS.contains(&&*file.extension()) && file.is_storable() && !file.name().starts_with('.')
        };
        let mut levels: Vec<FileId> = entries
            .into_iter()
            .filter(|(file, is_folder)| !is_folder && is_level(file))
            .map(|(file, _)| file)
            .collect();
        levels.sort_by_cached_key(|file| (natural_key(&file.name()), file.clone()));
        Level::among(&levels, 0, 1, decoding, files)
    }

    /// The first of `levels` that can be read, from `first` on in steps of `step`. The others are passed with a warning.
    fn among(
        levels: &[FileId],
        first: usize,
        step: isize,
        decoding: DecodeOptions,
        files: &dyn Files,
    ) -> Result<Level, Message> {
        let mut passed = Vec::new();
        for index in successors(Some(first), |index| index.checked_add_signed(step))
            .take_while(|&index| index < levels.len())
        {
            match Level::of_file(
                &levels[index],
                Origin::Folder { files: levels.to_vec(), index },
                decoding,
                files,
            ) {
                Ok(mut level) => {
                    level.warnings.extend(passed.into_iter().take(2));
                    return Ok(level);
                }
                Err(cause) => {
                    passed.push(message!("keep-not-opened", file = levels[index].name(), cause = cause))
                }
            }
        }
        Err(passed.into_iter().next().unwrap_or_else(|| message!("maze-no-levels")))
    }
}

/// The board itself shows the grid, the walls and the ends. These are what a player could not tell from it.
fn is_unseen(assumption: &Assumption) -> bool {
    matches!(assumption, Assumption::Encoding(_) | Assumption::ShortRows | Assumption::OutsideWalked)
}

#[derive(Serialize, Deserialize)]
pub enum MakeLevel {
    Generate(Source),
    /// The size is chosen to suit the outline.
    Within(Outline, Setup, u64),
    FromDrawing(FileId, Setup, u64),
    Open(FileId, Language),
    InFolder {
        levels: Vec<FileId>,
        first: usize,
        step: isize,
        language: Language,
    },
}

impl Job for MakeLevel {
    /// `None` if it was stopped.
    type Answer = Result<Option<Level>, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let decoding = |language: Language| DecodeOptions { encoding: None, country: language.country() };
        match self {
            MakeLevel::Generate(source) => Ok(Map::generate(source, worker.stop)?.map(Level::from)),
            MakeLevel::Within(outline, setup, seed) => {
                let recipe = outline.mask()?.map_or(setup.recipe(), |mask| setup.recipe_within(&mask));
                MakeLevel::Generate(Source { recipe, outline, seed }).run(worker)
            }
            MakeLevel::FromDrawing(file, setup, seed) => {
                MakeLevel::Within(Outline::of_file(&file, worker.files)?, setup, seed).run(worker)
            }
            MakeLevel::Open(file, language) => Level::open(&file, decoding(language), worker.files).map(Some),
            MakeLevel::InFolder { levels, first, step, language } => {
                Level::among(&levels, first, step, decoding(language), worker.files).map(Some)
            }
        }
    }
}

/// Sorts `level2` before `Level10`: a name is runs of other characters, each followed by a number.
fn natural_key(name: &str) -> Vec<(String, u128)> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    let (mut rest, mut key) = (stem.as_str(), Vec::new());
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let (digits, after) =
            after.split_at(after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len()));
        key.push((text.to_owned(), digits.parse().unwrap_or(0)));
        rest = after;
    }
    key
}
