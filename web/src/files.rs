//! The files that the player has picked or dropped since the page was loaded. Writing one is a download.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use qiyuan_host::{FileInfo, SharedLibrary};
use qiyuan_play::{FileId, FileRequest, FileWanted, Files};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = addFile)]
    fn add_file(file: &web_sys::File) -> String;
    #[wasm_bindgen(js_name = pickFile)]
    async fn pick_file(extensions: Vec<String>, is_folder: bool) -> JsValue;
    #[wasm_bindgen(js_name = filePaths)]
    fn file_paths() -> Vec<String>;
    #[wasm_bindgen(js_name = fileStamp)]
    fn file_stamp(path: &str) -> Option<Vec<f64>>;
    #[wasm_bindgen(js_name = readFile, catch)]
    fn read_file(path: &str, limit: f64) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]);
}

pub fn add(file: &web_sys::File) -> FileId {
    add_file(file).into()
}

/// `None` if the player cancels.
pub async fn pick(request: &FileRequest) -> Option<FileId> {
    let extensions =
        request.filters.iter().flat_map(|(_, extensions)| extensions).map(|&extension| extension.to_owned());
    pick_file(extensions.collect(), request.wanted == FileWanted::Folder).await.as_string().map(FileId::from)
}

#[derive(Default)]
pub struct BrowserFiles {
    /// In memory. A worker fills it from IndexedDB, and stores it there.
    library: SharedLibrary,
}

impl Files for BrowserFiles {
    fn absolute(&self, file: &FileId) -> FileId {
        file.clone()
    }

    fn info(&self, file: &FileId) -> io::Result<FileInfo> {
        match file_stamp(&file.to_string()).as_deref() {
            Some(&[bytes, milliseconds]) => {
                Ok(FileInfo { is_folder: false, stamp: (bytes as u64, milliseconds as u64 * 1000) })
            }
            _ if self.list(file, 1)?.is_empty() => Err(ErrorKind::NotFound.into()),
            _ => Ok(FileInfo { is_folder: true, stamp: (0, 0) }),
        }
    }

    fn list(&self, folder: &FileId, limit: usize) -> io::Result<Vec<(FileId, bool)>> {
        let inside = format!("{folder}/");
        let entry = |path: String| {
            let mut names = path.strip_prefix(&inside)?.split('/');
            Some((format!("{inside}{}", names.next()?).into(), names.next().is_some()))
        };
        let entries: BTreeMap<FileId, bool> = file_paths().into_iter().filter_map(entry).collect();
        Ok(entries.into_iter().take(limit).collect())
    }

    fn read_start(&self, file: &FileId, limit: u64) -> io::Result<Vec<u8>> {
        // A browser refuses a file that has changed or gone since it was picked.
        read_file(&file.to_string(), limit as f64).or(Err(ErrorKind::NotFound.into()))
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> io::Result<()> {
        write_file(&file.to_string(), bytes);
        Ok(())
    }

    fn cache_folder(&self) -> Option<FileId> {
        None
    }

    fn library(&self) -> &SharedLibrary {
        &self.library
    }
}
