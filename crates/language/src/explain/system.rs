use std::io::{Error, ErrorKind};

use crate::{Explain, Language, tr};

impl Explain for Error {
    fn explain(&self, language: Language) -> String {
        match self.kind() {
            ErrorKind::NotFound => tr!(language, "io-not-found"),
            ErrorKind::PermissionDenied => tr!(language, "io-permission"),
            ErrorKind::IsADirectory => tr!(language, "io-is-folder"),
            ErrorKind::NotADirectory => tr!(language, "io-not-folder"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(language, "io-disk-full"),
            ErrorKind::ReadOnlyFilesystem => tr!(language, "io-read-only"),
            _ => self.to_string(),
        }
    }
}
