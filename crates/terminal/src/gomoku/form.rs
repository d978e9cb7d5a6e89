//! The choices for a new game of Gomoku.

use qiyuan_gomoku::{Color, Rule};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Session;
use qiyuan_session::gomoku::{Command, LEVELS, Mode, Setup, level_text};

use crate::input::Key;
use crate::panels::{Edit, Field, Form, step};
use crate::shortcuts::Shortcut;

#[derive(Clone, Copy)]
enum Choice {
    Mode,
    Level,
    Color,
    Rule,
    Size,
}

const CHOICES: [Choice; 5] = [Choice::Mode, Choice::Level, Choice::Color, Choice::Rule, Choice::Size];

pub struct SetupForm(pub Setup);

impl Form for SetupForm {
    fn title(&self, language: Language) -> String {
        tr!(language, "terminal-new")
    }

    fn fields(&self, session: &Session) -> Vec<Field> {
        let (setup, language) = (self.0, session.language());
        let field = |choice| match choice {
            Choice::Mode => Field::new(tr!(language, "terminal-mode"), setup.mode.explain(language)),
            Choice::Level => Field::new(tr!(language, "terminal-level"), level_text(setup.level, language))
                .enabled(setup.uses_level()),
            Choice::Color => Field::new(tr!(language, "terminal-color"), setup.color.explain(language))
                .enabled(setup.uses_color()),
            Choice::Rule => Field::new(tr!(language, "terminal-rule"), setup.rule.explain(language)),
            Choice::Size => {
                Field::new(tr!(language, "terminal-size"), format!("{0}×{0}", setup.variant().size()))
                    .enabled(setup.sizes().count() > 1)
            }
        };
        CHOICES.map(field).into()
    }

    fn edit(&mut self, field: usize, edit: Edit, _: &mut Session) {
        let (setup, Edit::Step(by)) = (&mut self.0, edit) else { return };
        match CHOICES[field] {
            Choice::Mode => setup.mode = step(&Mode::ALL, setup.mode, by),
            Choice::Level => setup.level = step(&Vec::from_iter(LEVELS), setup.level, by),
            Choice::Color => setup.color = step(&Color::ALL, setup.color, by),
            Choice::Rule => setup.rule = step(&Rule::ALL, setup.rule, by),
            Choice::Size => setup.size = step(&Vec::from_iter(setup.sizes()), setup.size, by),
        }
    }

    fn buttons(&self, session: &Session) -> Vec<Shortcut> {
        let language = session.language();
        let under_way = session
            .gomoku()
            .is_some_and(|game| game.position().stone_count() > 0 && game.result(language).is_none());
        vec![
            Shortcut::new(
                &[Key::Enter, Key::Char(' ')],
                tr!(language, "terminal-start"),
                Command::New(self.0),
            ),
            Shortcut::new(&[Key::Char('p')], tr!(language, "terminal-play-on"), Command::PlayOn(self.0))
                .enabled(under_way),
        ]
    }
}
