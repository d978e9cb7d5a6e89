//! The choices for a new game of Gomoku.

use qiyuan_gomoku::Rule;
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Session;
use qiyuan_session::gomoku::{Command, LEVELS, Mode, Opening, Setup, level_text, opponent_names};

use crate::input::{Intent, Key};
use crate::panels::{Edit, Field, Form, step};
use crate::shortcuts::Shortcut;

#[derive(Clone, Copy)]
enum Choice {
    Mode,
    Level,
    Color,
    Rule,
    Size,
    /// Stands for all that follow, until it is opened.
    More,
    Opening,
    Minutes,
    Increment,
    Engine,
    EngineTime,
}

const USUAL: [Choice; 5] = [Choice::Mode, Choice::Level, Choice::Color, Choice::Rule, Choice::Size];
const TOURNAMENT: [Choice; 5] =
    [Choice::Opening, Choice::Minutes, Choice::Increment, Choice::Engine, Choice::EngineTime];

pub struct SetupForm {
    setup: Setup,
    shows_all: bool,
}

impl SetupForm {
    pub fn new(setup: Setup) -> SetupForm {
        SetupForm { setup, shows_all: setup.is_tournament() }
    }

    fn choices(&self) -> Vec<Choice> {
        let rest: &[Choice] = if self.shows_all { &TOURNAMENT } else { &[Choice::More] };
        [&USUAL[..], rest].concat()
    }
}

/// The name of `value`, or of the first choice if it has none.
fn name_of<T: PartialEq>(value: T, choices: &[(T, String)]) -> String {
    choices.iter().find(|choice| choice.0 == value).unwrap_or(&choices[0]).1.clone()
}

fn step_through<T: Copy + PartialEq>(choices: &[(T, String)], current: T, by: isize) -> T {
    step(&Vec::from_iter(choices.iter().map(|choice| choice.0)), current, by)
}

impl Form for SetupForm {
    fn title(&self, language: Language) -> String {
        tr!(language, "terminal-new")
    }

    fn fields(&self, session: &Session) -> Vec<Field> {
        let (setup, language) = (self.setup, session.language());
        let field = |choice| match choice {
            Choice::Mode => Field::new(tr!(language, "terminal-mode"), setup.mode.explain(language)),
            Choice::Level => Field::new(tr!(language, "terminal-level"), level_text(setup.level, language))
                .enabled(setup.uses_level()),
            Choice::Color => Field::new(
                tr!(language, "terminal-color"),
                name_of(setup.color, &setup.color_choices(language)),
            )
            .enabled(setup.has_opponent()),
            Choice::Rule => Field::new(tr!(language, "terminal-rule"), setup.rule.explain(language)),
            Choice::Size => {
                Field::new(tr!(language, "terminal-size"), format!("{0}×{0}", setup.variant().size()))
                    .enabled(setup.sizes().count() > 1)
            }
            Choice::More => Field::new(tr!(language, "tournament-title"), tr!(language, "tournament-more")),
            Choice::Opening => {
                Field::new(tr!(language, "tournament-opening"), setup.opening.explain(language))
            }
            Choice::Minutes => {
                let value = name_of(setup.minutes, &setup.minute_choices(language));
                Field::new(tr!(language, "tournament-clock"), value)
            }
            Choice::Increment => {
                let value = name_of(setup.increment, &setup.increment_choices(language));
                Field::new(tr!(language, "tournament-increment"), value).enabled(setup.uses_increment())
            }
            Choice::Engine => {
                let value = name_of(setup.engine, &opponent_names(session.settings(), language));
                Field::new(tr!(language, "tournament-engine"), value).enabled(setup.has_opponent())
            }
            Choice::EngineTime => {
                let value = name_of(setup.engine_seconds, &setup.engine_second_choices(language));
                Field::new(tr!(language, "tournament-engine-time"), value).enabled(setup.uses_engine())
            }
        };
        self.choices().into_iter().map(field).collect()
    }

    fn edit(&mut self, field: usize, edit: Edit, session: &mut Session) {
        let (choice, language) = (self.choices()[field], session.language());
        let (setup, Edit::Step(by)) = (&mut self.setup, edit) else { return };
        match choice {
            Choice::Mode => setup.mode = step(&Mode::ALL, setup.mode, by),
            Choice::Level => setup.level = step(&Vec::from_iter(LEVELS), setup.level, by),
            Choice::Color => setup.color = !setup.color,
            Choice::Rule => setup.rule = step(Rule::ALL, setup.rule, by),
            Choice::Size => setup.size = step(&Vec::from_iter(setup.sizes()), setup.size, by),
            Choice::More => self.shows_all = true,
            Choice::Opening => setup.opening = step(&Opening::ALL, setup.opening, by),
            Choice::Minutes => {
                setup.minutes = step_through(&setup.minute_choices(language), setup.minutes, by)
            }
            Choice::Increment => {
                setup.increment = step_through(&setup.increment_choices(language), setup.increment, by);
            }
            Choice::Engine => {
                setup.engine = step_through(&opponent_names(session.settings(), language), setup.engine, by);
            }
            Choice::EngineTime => {
                let choices = setup.engine_second_choices(language);
                setup.engine_seconds = step_through(&choices, setup.engine_seconds, by);
            }
        }
    }

    fn buttons(&self, session: &Session) -> Vec<Shortcut> {
        let (setup, language) = (self.setup, session.language());
        let can_play_on = session.gomoku().is_some_and(|game| game.can_play_on(setup));
        vec![
            Shortcut::new(
                &[Key::Enter, Key::Char(' ')],
                tr!(language, "terminal-start"),
                Command::New(setup),
            ),
            Shortcut::new(&[Key::Char('p')], tr!(language, "terminal-play-on"), Command::PlayOn(setup))
                .enabled(can_play_on),
            Shortcut::new(&[Key::Char('a')], tr!(language, "tournament-add-engine"), Intent::AddEngine)
                .enabled(self.shows_all && !setup.uses_engine()),
            Shortcut::new(
                &[Key::Delete],
                tr!(language, "tournament-remove-engine"),
                Command::RemoveEngine(setup.engine),
            )
            .enabled(setup.uses_engine()),
        ]
    }
}
