use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// What went wrong, and with which file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", .path.display())]
pub struct Error {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("version {0} is newer than this program")]
    Newer(i64),
    #[error("the file is damaged")]
    Damaged,
    #[error("another program holds the file")]
    Locked,
    #[error("the browser keeps no data for this site")]
    Refused,
    #[error("the browser's storage is full")]
    Quota,
    #[error("the disk failed, and may be full")]
    Disk,
    #[error("{0}")]
    System(ErrorKind),
    #[error("{0}")]
    Other(String),
}

/// What the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Changes are held in memory, until `Recovered`.
    Failing(Error),
    Recovered,
    /// A damaged database now has this name, and so many games were copied out of it.
    DatabaseSetAside {
        path: PathBuf,
        rescued: usize,
    },
    /// A settings file that is not TOML, from this line on, now has this name.
    SettingsSetAside {
        path: PathBuf,
        line: usize,
    },
    /// A key in the settings file is unknown, or has a value that it cannot take.
    SettingIgnored {
        path: PathBuf,
        key: String,
        value: String,
    },
    SettingsUnread(Error),
}

impl Fault {
    pub fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        use ErrorKind::*;
        match error.kind() {
            FileTooLarge | QuotaExceeded => Fault::System(StorageFull),
            // Creating a folder where a file has its name.
            AlreadyExists => Fault::System(NotADirectory),
            kind @ (StorageFull | ReadOnlyFilesystem | PermissionDenied | NotADirectory | IsADirectory) => {
                Fault::System(kind)
            }
            _ => Fault::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        use rusqlite::ErrorCode;
        let Some(failure) = error.sqlite_error() else { return Fault::Other(error.to_string()) };
        match failure.code {
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Fault::Damaged,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Fault::Locked,
            ErrorCode::DiskFull => Fault::System(ErrorKind::StorageFull),
            _ if failure.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHMSIZE => {
                Fault::System(ErrorKind::StorageFull)
            }
            ErrorCode::SystemIoFailure | ErrorCode::CannotOpen => Fault::Disk,
            ErrorCode::ReadOnly => Fault::System(ErrorKind::ReadOnlyFilesystem),
            _ => Fault::Other(error.to_string()),
        }
    }
}
