//! Save and Export. Files are written one at a time, in the order that they were asked for.

use std::collections::VecDeque;

use qiyuan_host::Stamp;
use qiyuan_play::*;
use qiyuan_store::{Backup, Entry, Error};
use serde_json::Value as Json;

use crate::backup::BackupFile;
use crate::file_jobs::{Overwrite, WriteFile};

#[derive(Default)]
pub struct SaveQueue(VecDeque<Save>);

pub struct Save {
    pub file: FileId,
    pub overwrite: Overwrite,
    pub owner: Option<Owner>,
    pub stage: Stage,
}

/// The game that is being written, as it was then.
#[derive(Clone, Copy)]
pub struct Owner {
    pub game: &'static str,
    pub slot: Slot,
    pub edits: u64,
    pub encoding: Option<&'static Encoding>,
}

pub enum Stage {
    Exporting(Export),
    /// With the settings that go into it.
    ReadingBackup(Pending<Result<Backup, Error>>, Json),
    ListingRecords(Pending<Result<Vec<Entry>, Error>>),
    Writing(Pending<Result<Option<FileLink>, Message>>, Exported),
}

pub struct Written {
    pub file: FileId,
    pub bytes: Blob,
    /// The game's new file, if the format holds it whole.
    pub document: Option<(Owner, FileLink)>,
    /// The games in the file, if it has many.
    pub listed: Option<Listed>,
    pub warnings: Vec<Message>,
}

impl SaveQueue {
    pub fn push(&mut self, save: Save) {
        self.0.push_back(save);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next save that has ended.
    pub fn poll(
        &mut self,
        csv: impl Fn(Vec<Entry>) -> Vec<u8>,
        context: &Context,
    ) -> Option<Result<Written, Message>> {
        let ended = self.0.front_mut()?.advance(csv, context).transpose()?;
        let file = self.0.pop_front()?.file;
        if let Ok(Written { document: Some((owner, link)), .. }) = &ended {
            self.expect_stamp(owner.slot, link.stamp);
        }
        Some(ended.map_err(|cause| message!("keep-not-saved", file = file.to_string(), cause = cause)))
    }

    /// A second Save that is already waiting must not take the first one's writing for someone else's.
    fn expect_stamp(&mut self, slot: Slot, stamp: Option<Stamp>) {
        for save in self.0.iter_mut().filter(|save| save.owner.is_some_and(|owner| owner.slot == slot)) {
            if let Overwrite::Unchanged(expected) = &mut save.overwrite {
                *expected = stamp;
            }
        }
    }
}

impl Save {
    fn advance(
        &mut self,
        csv: impl Fn(Vec<Entry>) -> Vec<u8>,
        context: &Context,
    ) -> Result<Option<Written>, Message> {
        let exported = match &mut self.stage {
            Stage::Exporting(export) => export.take().transpose()?.transpose()?,
            Stage::ReadingBackup(data, settings) => {
                if let Some(data) =
                    data.take().transpose()?.transpose().map_err(|error| storage_error(&error))?
                {
                    self.stage = Stage::Exporting(context.start(BackupFile::new(settings.take(), data)));
                }
                None
            }
            Stage::ListingRecords(entries) => {
                let entries =
                    entries.take().transpose()?.transpose().map_err(|error| storage_error(&error))?;
                entries.map(|entries| Exported::new(csv(entries)))
            }
            Stage::Writing(writing, exported) => {
                let Some(link) = writing.take() else { return Ok(None) };
                let (index, listed) = exported.collection.take().unzip();
                let document =
                    self.owner.zip(link??).filter(|_| exported.is_document).map(|(owner, link)| {
                        (
                            owner,
                            FileLink {
                                is_document: true,
                                edits: owner.edits,
                                index,
                                encoding: owner.encoding,
                                ..link
                            },
                        )
                    });
                let (bytes, warnings) = (exported.bytes.clone(), exported.warnings.clone());
                return Ok(Some(Written { file: self.file.clone(), bytes, document, listed, warnings }));
            }
        };
        if let Some(exported) = exported {
            let write = WriteFile {
                file: self.file.clone(),
                bytes: exported.bytes.clone(),
                overwrite: self.overwrite,
            };
            self.stage = Stage::Writing(context.start(write), exported);
        }
        Ok(None)
    }
}
