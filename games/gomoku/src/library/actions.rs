//! The library's buttons and keys.

use qiyuan_gomoku::format::Format;
use qiyuan_play::*;

use super::command::LibraryCommand;
use super::state::LibraryState;
use super::{forms, score_sheet};
use crate::gomoku::Gomoku;

pub fn library_action(language: Language) -> Action {
    Action::new(tr!(language, "library-title"), LibraryCommand::Open).only_in(FrontEnd::Window)
}

/// For the position on the board, and for its stones as a shape.
pub fn search_actions(gomoku: &Gomoku, language: Language) -> [Action; 2] {
    let has_stones = gomoku.board().position().stone_count() > 0;
    [
        Action::new(tr!(language, "library-find-position"), LibraryCommand::FindPosition),
        Action::new(tr!(language, "library-find-shape"), LibraryCommand::FindShape).enabled(has_stones),
    ]
    .map(|action| action.only_in(FrontEnd::Window))
}

pub fn keep_action(gomoku: &Gomoku, language: Language) -> Action {
    let is_there = gomoku.library.has(gomoku.meta().slot);
    let label = if is_there { tr!(language, "library-update") } else { tr!(language, "library-keep") };
    Action::new(label, LibraryCommand::Keep).only_in(FrontEnd::Window)
}

impl LibraryState {
    /// The ways to find games, and to add them.
    pub fn main_actions(&self, language: Language) -> [Action; 4] {
        let add = |title: String, wanted| FileRequest::new(title, wanted, LibraryCommand::Add);
        let (file, folder) = (tr!(language, "library-add-file"), tr!(language, "library-add-folder"));
        let files = add(file.clone(), FileWanted::File)
            .filter(tr!(language, "ui-files-games"), Format::READABLE_EXTENSIONS)
            .filter(tr!(language, "ui-files-all"), &["*"]);
        [
            Action::new(tr!(language, "library-filter"), Effect::ShowForm(forms::filter_draft(&self.list)))
                .key('f'),
            Action::new(file, files).key('a').enabled(!self.is_adding()),
            Action::new(folder.clone(), add(folder, FileWanted::Folder))
                .key(Key::shift('a'))
                .enabled(!self.is_adding()),
            Action::new(tr!(language, "library-score-sheet"), Effect::ShowForm(score_sheet::new_draft()))
                .key('s'),
        ]
    }

    /// What can be done with the selection; while there is none, what can be done without.
    pub fn selection_actions(&self, language: Language) -> Vec<Action> {
        let (list, action) = (&self.list, |label, command: LibraryCommand| Action::new(label, command));
        if list.selected_count() == 0 {
            let is_filtered = *list.query() != list.unfiltered();
            return vec![
                action(tr!(language, "library-select-all"), LibraryCommand::SelectAll(true))
                    .key('x')
                    .enabled(list.row_count() > 0),
                action(tr!(language, "library-show-all"), LibraryCommand::Search(list.unfiltered()))
                    .key('c')
                    .enabled(is_filtered),
                action(tr!(language, "library-undo-deletion"), LibraryCommand::UndoDeletion)
                    .key('u')
                    .enabled(list.can_undo_deletion()),
            ];
        }
        let title = tr!(language, "library-export");
        let export =
            FileRequest::new(title.clone(), FileWanted::NewFile("games.sgf".into()), LibraryCommand::Export);
        vec![
            action(tr!(language, "library-select-none"), LibraryCommand::SelectAll(false)).key('x'),
            Action::new(tr!(language, "library-tag"), Effect::ShowForm(forms::tag_draft(String::new())))
                .key('t'),
            Action::new(title, export.filter("SGF".into(), &["sgf"])).key('e'),
            action(tr!(language, "window-delete"), LibraryCommand::Delete).key(KeyCode::Delete),
        ]
    }

    pub(crate) fn actions(&self, language: Language) -> Vec<Action> {
        let close = Action::new(tr!(language, "coach-close"), LibraryCommand::Close).key('q').group();
        [close]
            .into_iter()
            .chain(self.main_actions(language))
            .chain(self.selection_actions(language))
            .collect()
    }
}
