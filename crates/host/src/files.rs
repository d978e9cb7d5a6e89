//! The player's files.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use qiyuan_language::{Message, message};
use serde::{Deserialize, Serialize};

use crate::library::SharedLibrary;

/// What the host calls a file or a folder. A game can show it, store it and hand it back, and no more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileId(PathBuf);

impl FileId {
    /// Without its folder.
    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// In lower case, and without the dot.
    pub fn extension(&self) -> String {
        self.0.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Whether it can be written as JSON or TOML: a path need not be Unicode.
    pub fn is_storable(&self) -> bool {
        self.0.to_str().is_some()
    }

    /// For hosts and front ends. The games' lint settings forbid it.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl<P: Into<PathBuf>> From<P> for FileId {
    fn from(path: P) -> FileId {
        FileId(path.into())
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// A file's length, and the microsecond of its last change.
pub type Stamp = (u64, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub is_folder: bool,
    pub stamp: Stamp,
}

/// These calls block, so anything but a quick look belongs in a job.
pub trait Files: Send + Sync {
    /// The same file, under a name that does not depend on the current folder.
    fn absolute(&self, file: &FileId) -> FileId;

    /// Whether the two are one file, under any names.
    fn is_same(&self, one: &FileId, other: &FileId) -> bool {
        self.absolute(one) == self.absolute(other)
    }

    fn info(&self, file: &FileId) -> io::Result<FileInfo>;

    fn is_folder(&self, file: &FileId) -> bool {
        self.info(file).is_ok_and(|info| info.is_folder)
    }

    /// Whether it exists and is no folder.
    fn is_file(&self, file: &FileId) -> bool {
        self.info(file).is_ok_and(|info| !info.is_folder)
    }

    /// At most `limit` entries, each with whether it is a folder.
    fn list(&self, folder: &FileId, limit: usize) -> io::Result<Vec<(FileId, bool)>>;

    /// At most `limit` bytes from the start.
    fn read_start(&self, file: &FileId, limit: u64) -> io::Result<Vec<u8>>;

    /// Writes the file whole or not at all.
    fn write(&self, file: &FileId, bytes: &[u8]) -> io::Result<()>;

    /// A folder for what can be built again, such as a solver's tables.
    fn cache_folder(&self) -> Option<FileId>;

    /// Only for a job that [says so](crate::Job::USES_LIBRARY).
    fn library(&self) -> &SharedLibrary;

    /// Refuses a file that is larger than `megabytes`.
    fn read(&self, file: &FileId, megabytes: u64) -> Result<Vec<u8>, Message> {
        let (limit, too_large) = (megabytes << 20, || message!("cli-file-too-large", megabytes = megabytes));
        if self.info(file).map_err(Message::of)?.stamp.0 > limit {
            return Err(too_large());
        }
        // A pipe or a device has no length to go by.
        let bytes = self.read_start(file, limit + 1).map_err(Message::of)?;
        if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
    }
}
