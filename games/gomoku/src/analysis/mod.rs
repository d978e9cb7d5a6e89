//! The analysis board: a tree of variations, with the best lines, a review and proofs.

mod best_lines;
mod editing;
mod line_jobs;
mod note;
mod position_notes;
mod preferences;
mod proof;
mod report;
mod review_comments;
mod scratch_board;
mod state;
mod transpositions;
mod tree_edits;
mod view;

pub use best_lines::Filter;
pub use line_jobs::{AskEngine, BestLine, BestLines, SearchLines};
pub use note::note;
pub use position_notes::PositionNotes;
pub use preferences::{Preferences, search_draft};
pub use report::{Mark, Report, write_review};
pub use state::{Analysis, Origin};
pub use view::Branch;
