//! An analysis board that outlasts the program, and finds its way back to the game that it was copied from.

use qiyuan_gomoku::Game;
use qiyuan_gomoku::format::{self, ReadOptions};
use serde::{Deserialize, Serialize};

use super::Gomoku;
use super::desk::Desk;
use super::detour::Detour;
use crate::context::Context;
use crate::gomoku::keep::FILE_WORD;
use crate::job::Job;
use crate::play::Play;
use crate::{Message, table};

/// What is autosaved of an open analysis board, beside its tree.
#[derive(Serialize, Deserialize)]
pub struct Kept {
    /// The position that is being set up, as SGF.
    draft: Option<String>,
    #[serde(default)]
    hides_lines: bool,
    origin: Option<Origin>,
}

/// The game under the analysis.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    /// The store does not keep such a game, and a new one is as good.
    Untouched,
    /// It was saved just before its copy, so it is the last in the store that is no analysis.
    Stored,
}

/// The game under a restored analysis, until it is back in memory.
pub struct Absent {
    origin: Origin,
    job: Option<Job<Result<Option<Gomoku>, Message>>>,
}

impl Gomoku {
    pub(in crate::gomoku) fn kept_analysis(&self) -> Option<Kept> {
        let desk = self.study.desk.as_ref()?;
        let draft = desk.detour.as_ref().and_then(Detour::draft);
        let kind = |game: &Gomoku| if game.sheet.edits == 0 { Origin::Untouched } else { Origin::Stored };
        Some(Kept {
            draft: draft.map(|position| format::to_sgf(&Game::from_position(position.clone()))),
            hides_lines: !desk.shows_lines,
            origin: desk.origin.as_deref().map(kind).or(desk.absent.as_ref().map(|absent| absent.origin)),
        })
    }

    pub(in crate::gomoku) fn restore_analysis(&mut self, kept: Option<Kept>) {
        let Some(Kept { draft, hides_lines, origin }) = kept.filter(|_| self.is_study()) else { return };
        let draft = draft.and_then(|sgf| format::read_game(sgf.as_bytes(), &ReadOptions::default()).ok());
        let desk = self.lay_desk();
        desk.detour = draft.map(|read| Detour::set_up(read.game.start().clone()));
        desk.shows_lines = !hides_lines;
        desk.absent = origin.map(|origin| Absent { origin, job: None });
    }
}

impl Desk {
    pub(super) fn fetch_origin(&mut self, context: &mut Context) {
        let Some(Absent { origin, job }) = &mut self.absent else { return };
        let stored = match origin {
            Origin::Untouched => None,
            Origin::Stored => {
                job.get_or_insert_with(|| table::read_last(context, Some(FILE_WORD)));
                let Some(read) = Job::finished(job) else { return };
                // A game that cannot be read stays in the records, which say why when it is opened.
                read.flatten().ok().flatten()
            }
        };
        let game = stored.unwrap_or_else(|| Gomoku::fresh(context));
        (self.source, self.own) = (Some(game.moves().to_vec()), game.own_colors());
        (self.origin, self.absent) = (Some(Box::new(game)), None);
    }
}
