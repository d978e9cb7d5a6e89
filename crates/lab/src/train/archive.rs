//! Reads games from their files in any order, so that training needs memory only for an index.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::{record, samples};

/// Which file holds a game, and where.
#[derive(Clone)]
pub struct Place {
    file: usize,
    bytes: Range<usize>,
}

pub struct Archive {
    files: Vec<(PathBuf, Mutex<File>)>,
    pub training: Vec<Place>,
    pub held_out: Vec<Place>,
    pub positions: usize,
    /// Of all the games, so that a checkpoint is not taken up with others.
    pub fingerprint: u64,
}

impl Archive {
    pub fn open(paths: &[PathBuf]) -> Result<Archive> {
        let (mut files, mut training, mut held_out) = (Vec::new(), Vec::new(), Vec::new());
        let (mut positions, mut hasher) = (0, DefaultHasher::new());
        for (file, path) in paths.iter().enumerate() {
            let mut index = || -> Result<File> {
                // Counted within the file, so that a game stays held out from one round to the next.
                let mut number = 0;
                record::scan(&fs::read(path)?, |game, bytes| {
                    game.hash(&mut hasher);
                    positions += game.searched_positions();
                    let places = if samples::is_held_out(number) { &mut held_out } else { &mut training };
                    places.push(Place { file, bytes });
                    number += 1;
                })?;
                Ok(File::open(path)?)
            };
            files.push((path.clone(), Mutex::new(index().with_context(|| path.display().to_string())?)));
        }
        Ok(Archive { files, training, held_out, positions, fingerprint: hasher.finish() })
    }

    pub fn read(&self, place: &Place) -> Result<record::Record> {
        let (path, file) = &self.files[place.file];
        let read = || {
            let (mut file, mut bytes) = (file.lock().expect("no panic"), vec![0; place.bytes.len()]);
            file.seek(SeekFrom::Start(place.bytes.start as u64))?;
            file.read_exact(&mut bytes)?;
            record::Record::take(&mut &bytes[..])?.context("it has changed")
        };
        read().with_context(|| path.display().to_string())
    }
}
