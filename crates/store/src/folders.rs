use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Where Qiyuan keeps things. A folder is created when something is first written to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
    /// For what can be built again.
    pub cache: PathBuf,
}

impl Folders {
    /// Those in `QIYUAN_HOME`, or else the platform's. `None` for a user with no home folder.
    pub fn find() -> Option<Folders> {
        if let Some(home) = env::var_os("QIYUAN_HOME").filter(|home| !home.is_empty()) {
            return Some(Folders::inside(Path::new(&home)));
        }
        let platform = ProjectDirs::from("", "", "Qiyuan")?;
        Some(Folders {
            settings: platform.config_dir().to_owned(),
            // Not the roaming folder on Windows: SQLite needs a local disk.
            data: platform.data_local_dir().to_owned(),
            cache: platform.cache_dir().to_owned(),
        })
    }

    pub fn inside(home: &Path) -> Folders {
        Folders { settings: home.to_owned(), data: home.to_owned(), cache: home.join("cache") }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.toml")
    }

    pub fn database_file(&self) -> PathBuf {
        self.data.join("games.sqlite")
    }

    pub fn library_file(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }
}

/// The folder for what can be built again, which may not exist yet.
pub fn cache_folder() -> Option<PathBuf> {
    Folders::find().map(|folders| folders.cache)
}
