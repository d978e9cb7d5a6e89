//! What the window remembers about the analysis board.

use qiyuan_game_gomoku::{Gomoku, StudyCommand, study_action};
use qiyuan_gomoku::Point;
use qiyuan_play::{Action, Language, Menu, tr};

use crate::request::Request;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Lines,
    Tree,
    Explorer,
    Notes,
    Tools,
}

#[derive(Default)]
pub struct Study {
    pub tab: Tab,
    /// The best line that the pointer is on in the list, which the board previews.
    pub previewed: Option<usize>,
    /// The point that the pointer or the cursor is on.
    pub aimed_at: Option<Point>,
    /// What the next label says.
    pub label: String,
    /// Whether the comment is to take the keyboard.
    pub starts_comment: bool,
    /// The move that the tree last scrolled to.
    pub followed: Option<usize>,
    /// How far the wheel has turned since the last step.
    pub wheel: f32,
}

impl Study {
    pub fn start_comment(&mut self) {
        (self.tab, self.starts_comment) = (Tab::Notes, true);
    }

    pub fn actions(&self, game: &Gomoku, start_comment: Request, language: Language) -> Vec<Action<Request>> {
        let Some(analysis) =
            game.analysis().filter(|analysis| analysis.brush().is_none() && game.library().is_none())
        else {
            return Vec::new();
        };
        let comment =
            Action::new(tr!(language, "coach-comment"), start_comment).enabled(!analysis.is_aside());
        let label = StudyCommand::Label(self.aimed_at.unwrap_or(game.board().cursor), self.label.clone());
        vec![
            comment.menu(Menu::Edit).key('c').group(),
            study_action(game, label, language).menu(Menu::Edit).key('l').convert(),
        ]
    }
}
