use std::fs::{self, File};
use std::io::{self, Read};
use std::time::UNIX_EPOCH;

use qiyuan_store::Folders;

use crate::files::{FileId, FileInfo, Files};
use crate::library::SharedLibrary;

pub struct Disk {
    cache: Option<FileId>,
    library: SharedLibrary,
}

impl Disk {
    pub fn new(folders: Option<&Folders>) -> Disk {
        Disk {
            cache: folders.map(|folders| folders.cache.clone().into()),
            library: folders.map(|folders| SharedLibrary::at(folders.library_file())).unwrap_or_default(),
        }
    }
}

impl Files for Disk {
    fn absolute(&self, file: &FileId) -> FileId {
        std::path::absolute(file.path()).map_or_else(|_| file.clone(), FileId::from)
    }

    fn is_same(&self, one: &FileId, other: &FileId) -> bool {
        let real =
            |file: &FileId| fs::canonicalize(file.path()).map_or_else(|_| self.absolute(file), FileId::from);
        real(one) == real(other)
    }

    fn info(&self, file: &FileId) -> io::Result<FileInfo> {
        let metadata = fs::metadata(file.path())?;
        let changed = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(FileInfo { is_folder: metadata.is_dir(), stamp: (metadata.len(), changed.as_micros() as u64) })
    }

    fn list(&self, folder: &FileId, limit: usize) -> io::Result<Vec<(FileId, bool)>> {
        let entries = fs::read_dir(folder.path())?.take(limit).flatten();
        Ok(entries.map(|entry| (entry.path().into(), entry.path().is_dir())).collect())
    }

    fn read_start(&self, file: &FileId, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(file.path())?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> io::Result<()> {
        qiyuan_store::write_whole(file.path(), bytes)
    }

    fn cache_folder(&self) -> Option<FileId> {
        self.cache.clone()
    }

    fn library(&self) -> &SharedLibrary {
        &self.library
    }
}
