//! The player's finished games go from the records into the library.

use qiyuan_library::{Library, Result};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::gomoku::Gomoku;
use crate::matches::sgf;
use crate::setup::Mode;

const TAG: &str = "mine";

/// Each after the millisecond at which it ended.
#[derive(Serialize, Deserialize)]
pub struct AddOwnGames(pub Vec<(i64, Saved)>);

impl AddOwnGames {
    /// Returns how many were new.
    pub fn add_to(self, library: &mut Library) -> Result<usize> {
        let mut new = Vec::new();
        for record in self.0 {
            new.extend((!library.has_record(record.0)?).then_some(record));
        }
        // A library that cannot be written to can still be read.
        if new.is_empty() {
            return Ok(0);
        }
        let mut adding = library.begin_adding()?;
        for (date, saved) in new {
            // One that cannot be read stays in the records, which say why when it is opened.
            let Ok(Gomoku { game, .. }) = restore(saved) else { continue };
            adding.note_record(date)?;
            if game.setup().mode != Mode::Watch {
                let id = adding.add(sgf::tree_of(&game, true).tree(), "")?;
                adding.tag(id, TAG)?;
            }
        }
        let added = adding.added();
        adding.commit().map(|()| added)
    }
}

impl LibraryJob for AddOwnGames {
    type Answer = usize;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> Result<usize> {
        self.add_to(library)
    }
}

#[derive(Default)]
pub struct OwnGames {
    /// The date of the newest that has been offered since the program started.
    newest: i64,
    fetching: Pending<std::result::Result<Vec<(i64, Saved)>, StorageError>>,
    adding: Pending<std::result::Result<usize, Message>>,
}

impl OwnGames {
    /// Looks for records that are new.
    pub fn fetch(&mut self, context: &Context) {
        if !self.adding.is_running() {
            self.fetching = context.finished(Gomoku::NAME, self.newest);
        }
    }

    /// Returns whether games have just been added.
    pub fn poll(&mut self, queue: &JobQueue, context: &mut Context) -> bool {
        // Where the records cannot be read, autosave has said so.
        if let Some(Ok(Ok(records))) = self.fetching.take()
            && let Some(&(newest, _)) = records.last()
        {
            (self.newest, self.adding) = (newest, context.start_in(queue, InLibrary(AddOwnGames(records))));
        }
        context.outcome(&mut self.adding).is_some_and(|added| added > 0)
    }
}
