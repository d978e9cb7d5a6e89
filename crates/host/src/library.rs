use std::path::PathBuf;
use std::sync::Mutex;

use qiyuan_library::Library;
use qiyuan_store::{Error, Fault};

use crate::pending::lock;

/// The player's library, which is opened when it is first used. The default is one in memory.
#[derive(Default)]
pub struct SharedLibrary {
    path: Option<PathBuf>,
    opened: Mutex<Option<Library>>,
}

impl SharedLibrary {
    pub fn at(path: PathBuf) -> SharedLibrary {
        SharedLibrary { path: Some(path), opened: Mutex::default() }
    }

    /// Waits for whoever has it.
    pub fn with<T>(&self, work: impl FnOnce(&mut Library) -> Result<T, Fault>) -> Result<T, Error> {
        let mut opened = lock(&self.opened);
        let open = || self.path.as_deref().map_or_else(|| Library::from_image(&[]), Library::open);
        let done = opened.take().map_or_else(open, Ok).and_then(|library| work(opened.insert(library)));
        // After a fault the file may be mended or moved away, so it is opened anew.
        opened.take_if(|_| done.is_err() && self.path.is_some());
        done.map_err(|fault| Error { path: self.path.clone().unwrap_or_default(), fault })
    }
}
