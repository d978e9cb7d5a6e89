//! Work with the player's library.

use qiyuan_host::{Job, Worker};
use qiyuan_language::{Message, message};
use qiyuan_library::Library;
use qiyuan_store::Error;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage_errors::storage_error;

/// It becomes a [`Job`] inside [`InLibrary`].
pub trait LibraryJob: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, library: &mut Library, worker: &LibraryWorker<Self>)
    -> qiyuan_library::Result<Self::Answer>;
}

pub type LibraryWorker<'a, J> = Worker<'a, Result<<J as LibraryJob>::Answer, Message>>;

#[derive(Serialize, Deserialize)]
pub struct InLibrary<J>(pub J);

impl<J: LibraryJob> Job for InLibrary<J> {
    type Answer = Result<J::Answer, Message>;

    const USES_LIBRARY: bool = true;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        worker.files.library().with(|library| self.0.run(library, worker)).map_err(library_error)
    }
}

pub fn library_error(error: Error) -> Message {
    message!("library-failed", cause = storage_error(&error))
}
