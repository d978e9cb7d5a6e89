//! Writes the notes that the analysis board makes, and fetches what is known of its position.

use qiyuan_gomoku::Position;
use qiyuan_library::{Exploration, GameComment, Library, Note, NoteChange};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::analysis::PositionNotes;

#[derive(Default, Serialize, Deserialize)]
pub struct Found {
    pub note: Note,
    pub in_games: Vec<GameComment>,
    pub exploration: Exploration,
    /// Under any rule.
    pub all_games: usize,
}

#[derive(Serialize, Deserialize)]
pub struct LookUp {
    changes: Vec<(Position, NoteChange)>,
    position: Option<Position>,
}

impl LibraryJob for LookUp {
    type Answer = Found;

    fn run(self, library: &mut Library, _: &LibraryWorker<Self>) -> qiyuan_library::Result<Found> {
        if !self.changes.is_empty() {
            library.change_notes(self.changes)?;
        }
        let Some(position) = &self.position else { return Ok(Found::default()) };
        Ok(Found {
            note: library.note(position)?,
            in_games: library.game_comments(position)?,
            exploration: library.explore(position)?,
            all_games: library.game_count()?,
        })
    }
}

/// One job runs at a time and none is cancelled, so the changes arrive in their order.
#[derive(Default)]
pub struct LookUps {
    unsent: Vec<(Position, NoteChange)>,
    job: Pending<Result<Found, Message>>,
    asked: Option<Position>,
    is_writing: bool,
    /// A failure is told once, and not at every move.
    is_failing: bool,
}

impl LookUps {
    pub fn is_storing(&self) -> bool {
        !self.unsent.is_empty() || (self.is_writing && self.job.is_running())
    }

    pub fn poll(&mut self, mut notes: Option<&mut PositionNotes>, queue: &JobQueue, context: &mut Context) {
        self.unsent.extend(notes.iter_mut().flat_map(|notes| notes.take_changes()));
        if let Some(answer) = self.job.take().map(Result::flatten) {
            let was_failing = std::mem::replace(&mut self.is_failing, answer.is_err());
            let mut found = answer.unwrap_or_else(|cause| {
                if !was_failing {
                    context.tell(Tone::Error, cause);
                }
                Found::default()
            });
            if let (Some(notes), Some(asked)) = (&mut notes, self.asked.take()) {
                let since = self.unsent.iter().filter(|(position, _)| *position == asked);
                since.for_each(|(_, change)| found.note.apply(change.clone()));
                notes.receive(&asked, found);
            }
        }
        let wanted = notes.and_then(|notes| notes.wanted());
        if !self.job.is_running() && (wanted.is_some() || !self.unsent.is_empty()) {
            (self.asked, self.is_writing) = (wanted.cloned(), !self.unsent.is_empty());
            let job = LookUp { changes: std::mem::take(&mut self.unsent), position: self.asked.clone() };
            self.job = context.start_in(queue, InLibrary(job));
        }
    }
}
