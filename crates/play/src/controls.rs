//! How a game is operated, declared once for both front ends.

use qiyuan_language::{Explain, Language, tr};

use crate::action::Action;
use crate::command::{Command, CommonAction};
use crate::effect::{Draft, Effect, UiContext};
use crate::key::KeyCode;

pub trait Controls {
    fn texts(language: Language) -> GameTexts
    where
        Self: Sized;

    /// Whether the action would do anything now.
    fn can(&self, action: CommonAction) -> bool;

    /// What a key does on the board: the arrows, Space and Enter. It is asked before any action.
    fn board_key(&self, key: KeyCode, ui: UiContext) -> Option<Command>;

    /// What [`Controls::board_key`] and the pointer do, for the window's help: the keys, and their effect.
    fn board_help(&self, _ui: UiContext) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Its own actions, for the menus and the keys. The common ones and the files are there already.
    fn actions(&self, _ui: UiContext) -> Vec<Action<Effect>> {
        Vec::new()
    }

    /// The buttons under the window's cards. The last is the primary one.
    fn buttons(&self, ui: UiContext) -> Vec<Action<Effect>> {
        let common = [CommonAction::Undo, CommonAction::Redo, CommonAction::NewGame];
        common.map(|action| self.common(action, ui.language)).into()
    }

    /// What the game calls one of the common actions, if not by its usual name.
    fn label(&self, _action: CommonAction, _language: Language) -> Option<String> {
        None
    }

    /// One of the common actions, with its name and whether it is enabled.
    fn common(&self, action: CommonAction, language: Language) -> Action<Effect> {
        let label = self.label(action, language).unwrap_or_else(|| action.explain(language));
        Action::new(label, action).enabled(self.can(action))
    }

    /// The choices for a new game, as they stand.
    fn options(&self, ui: UiContext) -> Draft;

    /// The figures beside the board, each a value and its name.
    fn figures(&self, _ui: UiContext) -> Vec<(String, String)> {
        Vec::new()
    }

    /// What the game has to ask or explain beyond whose move it is. The answers get the keys 1, 2 and 3.
    fn prompt(&self, _language: Language) -> Option<Prompt> {
        None
    }

    /// What to show over the board once the game is over.
    fn result(&self, ui: UiContext) -> Option<ResultText>;
}

pub struct GameTexts {
    pub title: String,
    /// The rules and a first tip, a paragraph a line.
    pub how_to_play: String,
}

/// Shown beside the board.
pub struct Prompt {
    pub text: String,
    pub answers: Vec<Action<Effect>>,
}

impl Prompt {
    pub fn new<C: Into<Effect>>(text: String, answers: impl IntoIterator<Item = (String, C)>) -> Prompt {
        let answer = |((label, command), digit): ((String, C), char)| {
            Action::new(label, command).key(digit).in_bar(true)
        };
        Prompt { text, answers: answers.into_iter().zip('1'..='9').map(answer).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultText {
    pub headline: String,
    /// How it came about.
    pub detail: String,
    /// Whether it is something to cheer.
    pub is_success: bool,
}

/// The [`submit`](crate::Form::submit) of a form for a new game.
pub fn new_game_action(command: impl Into<Effect>, language: Language) -> Action<Effect> {
    Action::new(tr!(language, "ui-start"), command).key(KeyCode::Enter).key(' ')
}
