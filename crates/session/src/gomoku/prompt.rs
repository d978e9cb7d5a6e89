//! What a game has to ask or explain beyond whose move it is. An ordinary game never does.

use qiyuan_language::{Explain, Language, tr};

use super::opening::Task;
use super::{Choice, Command, Gomoku, Mode, Opening, Phase, Setup};
use crate::Message;
use crate::notice::printable;

/// Shown beside the board. A front end gives the answers the keys 1, 2 and 3.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Prompt {
    pub text: String,
    /// A label, and what to send for it.
    pub answers: Vec<(String, Command)>,
}

impl Gomoku {
    pub fn prompt(&self, language: Language) -> Option<Prompt> {
        let plain = |text| Some(Prompt { text, answers: Vec::new() });
        let task = self.duty().1;
        match (self.phase(), self.other_engine()) {
            (Phase::Choosing(_), _) => {
                let answer = |&choice: &Choice| (choice.explain(language), Command::Choose(choice));
                let answers = task.choices().iter().map(answer).collect();
                Some(Prompt { text: tr!(language, "tournament-prompt-choose"), answers })
            }
            (Phase::Turn(_), _) if task != Task::Move => match (self.setup.opening, self.decided) {
                (Opening::Swap, _) => plain(tr!(language, "tournament-prompt-one")),
                (_, 0) => plain(tr!(language, "tournament-prompt-three")),
                _ => plain(tr!(language, "tournament-prompt-two")),
            },
            (Phase::Paused(color), Some(engine)) if self.computer_plays(color) && self.at_end() => {
                let take_over = Command::PlayOn(Setup { engine: 0, ..self.setup });
                Some(Prompt {
                    text: tr!(language, "tournament-prompt-engine", name = printable(&engine.name)),
                    answers: vec![
                        (tr!(language, "tournament-ask-again"), Command::Confirm),
                        (tr!(language, "tournament-take-over"), take_over),
                    ],
                })
            }
            (Phase::Paused(_), _) if self.clocks_are_live() => {
                plain(tr!(language, "tournament-prompt-paused"))
            }
            _ => None,
        }
    }

    /// Tells of a choice that the player whose turn it is makes now.
    pub(super) fn choice_news(&self, choice: Choice) -> Message {
        let (player, by_computer) = (self.duty().0, self.computer_plays(self.acting()));
        let (mode, engine) = (self.setup.mode, self.other_engine().map(|engine| engine.name.clone()));
        Message::new(move |language| {
            let name = match mode {
                Mode::Computer => engine.clone().unwrap_or_else(|| tr!(language, "tournament-the-computer")),
                _ => player.explain(language),
            };
            match choice {
                Choice::Take(color) if mode == Mode::Computer => {
                    let yours = if by_computer { !color } else { color };
                    let (yours, theirs) = (yours.name(), (!yours).name());
                    match by_computer {
                        true => tr!(language, "tournament-took-from-you", name = name, color = theirs),
                        false => tr!(language, "tournament-you-play", color = yours),
                    }
                }
                Choice::Take(color) => tr!(language, "tournament-took", name = name, color = color.name()),
                Choice::AddTwo if mode == Mode::Computer && !by_computer => {
                    tr!(language, "tournament-you-add")
                }
                Choice::AddTwo => tr!(language, "tournament-adds", name = name),
            }
        })
    }
}
