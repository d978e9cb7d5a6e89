//! Levels in files and folders.

use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::iter::successors;
use std::path::{self, Path};

use qiyuan_language::{Explain, tr};
use qiyuan_maze::Maze;

use super::map::{Map, Origin};
use super::setup::check_playable;
use crate::Message;

pub(super) const EXTENSIONS: &[&str] = &["txt", "lay", "maze", "json", "png", "bmp", "gif"];
/// Ample for the largest level that can be played.
const MOST_MEGABYTES: u64 = 64;

/// A maze that is ready to be played.
#[derive(Clone)]
pub struct Level {
    pub(super) map: Map,
    pub(super) warnings: Vec<Message>,
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map.origin.fmt(f)
    }
}

impl From<Map> for Level {
    fn from(map: Map) -> Level {
        let no_way = Message::new(|language| tr!(language, "maze-no-way"));
        Level { warnings: map.shortest.is_none().then_some(no_way).into_iter().collect(), map }
    }
}

impl Level {
    /// Reads a file, or the first of the levels in a folder.
    pub fn open(path: &Path) -> Result<Level, Message> {
        let level = if path.is_dir() {
            Level::folder(path)
        } else {
            read(path).map(|maze| Map::new(maze, Origin::File(name(path))).into())
        };
        level.map_err(|cause| not_opened(path.display().to_string(), cause))
    }

    pub(super) fn folder(folder: &Path) -> Result<Level, Message> {
        let entries = path::absolute(folder).and_then(fs::read_dir).map_err(Message::of)?;
        let is_level = |path: &Path| {
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            EXTENSIONS.contains(&extension.as_str()) && path.is_file() && !name(path).starts_with('.')
        };
        let paths = entries.flatten().map(|entry| entry.path()).filter(|path| is_level(path));
        let mut files: Vec<String> = paths.filter_map(|path| path.to_str().map(str::to_owned)).collect();
        files.sort_by_cached_key(|file| (natural_key(&name(Path::new(file))), file.clone()));
        Level::in_folder(files, 0, 1)
    }

    /// The first of the files that can be read, from `first` on in steps of `step`. The others are passed with a warning.
    pub(super) fn in_folder(files: Vec<String>, first: usize, step: isize) -> Result<Level, Message> {
        let mut passed = Vec::new();
        let count = files.len();
        for index in
            successors(Some(first), |index| index.checked_add_signed(step)).take_while(|&index| index < count)
        {
            let path = Path::new(&files[index]);
            match read(path) {
                Ok(maze) => {
                    let mut level = Level::from(Map::new(maze, Origin::Folder { files, index }));
                    level.warnings.extend(passed.into_iter().take(2));
                    return Ok(level);
                }
                Err(cause) => passed.push(not_opened(name(path), cause)),
            }
        }
        Err(passed.into_iter().next().unwrap_or(Message::new(|language| tr!(language, "maze-no-levels"))))
    }
}

fn read(path: &Path) -> Result<Maze, Message> {
    let (limit, mut bytes) = (MOST_MEGABYTES << 20, Vec::new());
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(Message::of)?;
    if bytes.len() as u64 > limit {
        return Err(Message::new(|language| tr!(language, "cli-file-too-large", megabytes = MOST_MEGABYTES)));
    }
    let maze = Maze::read(&bytes).map_err(Message::of)?;
    check_playable(&maze).map(|()| maze)
}

fn not_opened(file: String, cause: Message) -> Message {
    Message::new(move |language| {
        tr!(language, "keep-not-opened", file = &file, cause = cause.explain(language))
    })
}

pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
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
