//! The files that long jobs write, and the checkpoints from which they go on.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use qiyuan_engine::tuning::Weights;
use tempfile::NamedTempFile;

pub struct Output(PathBuf);

impl Output {
    /// Fails now, rather than after the work, if the file cannot be written or holds another kind of thing.
    pub fn claim(path: &Path, kind: &str, is_of_kind: impl Fn(&[u8]) -> bool) -> Result<Output> {
        let check = || -> Result<()> {
            let may_replace = read(path)?.is_none_or(|bytes| bytes.is_empty() || is_of_kind(&bytes));
            ensure!(may_replace, "it holds something other than {kind}, so it is not replaced");
            Ok(NamedTempFile::new_in(path.parent().context("it names no file")?).map(drop)?)
        };
        check().with_context(|| path.display().to_string())?;
        Ok(Output(path.to_owned()))
    }

    pub fn for_weights(path: &Path) -> Result<Output> {
        Output::claim(path, "weights", |bytes| Weights::from_bytes(bytes).is_some())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        qiyuan_store::write_whole(&self.0, bytes).with_context(|| self.0.display().to_string())
    }

    /// `label` holds all that a run depends on, so that no other run takes up its state.
    pub fn checkpoint(&self, label: String) -> Checkpoint {
        Checkpoint { file: Output(self.0.with_added_extension("checkpoint")), label: label + "\n" }
    }
}

pub struct Checkpoint {
    file: Output,
    label: String,
}

impl Checkpoint {
    pub fn save(&self, state: &[u8]) -> Result<()> {
        self.file.write(&[self.label.as_bytes(), state].concat())
    }

    /// Hands what was saved, if anything, to `restore`, which answers `None` if it makes no sense.
    pub fn resume<T>(&self, restore: impl FnOnce(&[u8]) -> Option<T>) -> Result<Option<T>> {
        let resume = || {
            let Some(bytes) = read(&self.file.0)? else { return Ok(None) };
            let state = bytes
                .strip_prefix(self.label.as_bytes())
                .context("it is from a run with other games or settings; remove it to start anew")?;
            restore(state).context("it is damaged; remove it to start anew").map(Some)
        };
        resume().with_context(|| self.file.0.display().to_string())
    }

    pub fn remove(self) -> Result<()> {
        fs::remove_file(&self.file.0).with_context(|| self.file.0.display().to_string())
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(bytes?)),
    }
}
