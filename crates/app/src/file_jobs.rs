//! Reading and writing a file's bytes, whatever game it holds.

use qiyuan_host::Stamp;
use qiyuan_play::*;
use qiyuan_store::Saved;
use serde::{Deserialize, Serialize};

use crate::backup::BackupFile;

const LARGEST_FILE_MEGABYTES: u64 = 256;

#[derive(Serialize, Deserialize)]
pub enum ReadSource {
    File(FileId),
    /// Pasted text, or standard input.
    Bytes(Blob),
}

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub link: Option<FileLink>,
    pub is_folder: bool,
    pub bytes: Blob,
    /// If it is one of Qiyuan's own files.
    pub saved: Option<Saved>,
    /// If it is a backup. The bytes are then left out.
    pub backup: Option<BackupFile>,
}

impl Job for ReadSource {
    type Answer = Result<Contents, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        let (link, is_folder, bytes) = match self {
            ReadSource::Bytes(bytes) => (None, false, bytes),
            ReadSource::File(file) => {
                // Taken first: if the file changes while it is read, Save must notice.
                let link = link_to(&file, worker.files);
                let is_folder = worker.files.info(&file).map_err(Message::of)?.is_folder;
                let bytes =
                    if is_folder { Vec::new() } else { worker.files.read(&file, LARGEST_FILE_MEGABYTES)? };
                (link, is_folder, Blob::new(bytes))
            }
        };
        let backup = BackupFile::read(&bytes).transpose()?;
        let bytes = if backup.is_some() { Blob::new(Vec::new()) } else { bytes };
        Ok(Contents { saved: OwnFile::read(&bytes).transpose()?, backup, link, is_folder, bytes })
    }
}

/// What must hold of a file before it is written over.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Overwrite {
    Always,
    Never,
    /// Nothing else has changed it since it had this stamp.
    Unchanged(Option<Stamp>),
}

#[derive(Serialize, Deserialize)]
pub struct WriteFile {
    pub file: FileId,
    pub bytes: Blob,
    pub overwrite: Overwrite,
}

impl Job for WriteFile {
    type Answer = Result<Option<FileLink>, Message>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        match (self.overwrite, worker.files.info(&self.file).ok().map(|info| info.stamp)) {
            (Overwrite::Never, Some(_)) => return Err(message!("keep-file-exists")),
            (Overwrite::Unchanged(then), now @ Some(_)) if now != then => {
                return Err(message!("keep-file-changed"));
            }
            _ => worker.files.write(&self.file, &self.bytes).map_err(Message::of)?,
        }
        Ok(link_to(&self.file, worker.files))
    }
}

fn link_to(file: &FileId, files: &dyn Files) -> Option<FileLink> {
    let file = Some(files.absolute(file)).filter(FileId::is_storable)?;
    let stamp = files.info(&file).ok().map(|info| info.stamp);
    Some(FileLink { file, stamp, is_document: false, edits: 0, index: None, encoding: None })
}
