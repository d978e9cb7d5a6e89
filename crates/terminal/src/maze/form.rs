//! The choices for a new maze.

use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::Algorithm;
use qiyuan_session::Session;
use qiyuan_session::maze::{Command, LOOPS, SIDES, Setup, loops_text};

use crate::input::{Intent, Key};
use crate::panels::{Edit, Field, Form, step};
use crate::shortcuts::Shortcut;

#[derive(Clone, Copy)]
enum Choice {
    Size,
    Algorithm,
    Loops,
    Seed,
    Fog,
    Trail,
    Run,
}

const CHOICES: [Choice; 7] =
    [Choice::Size, Choice::Algorithm, Choice::Loops, Choice::Seed, Choice::Fog, Choice::Trail, Choice::Run];

pub struct SetupForm {
    setup: Setup,
    seed: Option<u64>,
}

impl SetupForm {
    pub fn new(setup: Setup) -> SetupForm {
        SetupForm { setup, seed: None }
    }
}

impl Form for SetupForm {
    fn title(&self, language: Language) -> String {
        tr!(language, "maze-terminal-new")
    }

    fn fields(&self, session: &Session) -> Vec<Field> {
        let (setup, language) = (self.setup, session.language());
        let switch = |on| if on { tr!(language, "maze-on") } else { tr!(language, "maze-off") };
        let seed = self.seed.map_or_else(|| tr!(language, "maze-any-seed"), |seed| seed.to_string());
        let field = |choice| match choice {
            Choice::Size => Field::new(tr!(language, "maze-size"), setup.size_text(language)),
            Choice::Algorithm => {
                Field::new(tr!(language, "maze-algorithm"), setup.algorithm.explain(language))
            }
            Choice::Loops => Field::new(tr!(language, "maze-loops"), loops_text(setup.loops, language)),
            Choice::Seed => Field::new(tr!(language, "maze-seed"), seed.clone()),
            Choice::Fog => Field::new(tr!(language, "maze-fog"), switch(setup.fog)),
            Choice::Trail => Field::new(tr!(language, "maze-trail"), switch(setup.trail)),
            Choice::Run => Field::new(tr!(language, "maze-run"), switch(setup.run_to_junction)),
        };
        CHOICES.map(field).into()
    }

    fn edit(&mut self, field: usize, edit: Edit, session: &mut Session) {
        let setup = &mut self.setup;
        match (CHOICES[field], edit) {
            (Choice::Size, Edit::Step(by)) => {
                *setup = setup.with_side(step(&SIDES, setup.side().unwrap_or(15), by))
            }
            (Choice::Algorithm, Edit::Step(by)) => {
                setup.algorithm = step(Algorithm::ALL, setup.algorithm, by)
            }
            (Choice::Loops, Edit::Step(by)) => setup.loops = step(&LOOPS, setup.loops, by),
            (Choice::Seed, edit) => self.seed = edit.of_seed(self.seed),
            (Choice::Fog, Edit::Step(_)) => setup.fog ^= true,
            (Choice::Trail, Edit::Step(_)) => setup.trail ^= true,
            (Choice::Run, Edit::Step(_)) => setup.run_to_junction ^= true,
            _ => {}
        }
        // These three need no new maze, and so apply at once.
        let Setup { fog, trail, run_to_junction, .. } = *setup;
        session.change_settings(|settings| {
            settings.maze = Setup { fog, trail, run_to_junction, ..settings.maze }
        });
    }

    fn buttons(&self, session: &Session) -> Vec<Shortcut> {
        let language = session.language();
        vec![
            Shortcut::new(
                &[Key::Enter, Key::Char(' ')],
                tr!(language, "terminal-start"),
                Command::New(self.setup, self.seed),
            ),
            Shortcut::new(&[Key::Char('p')], tr!(language, "maze-back-to-maze"), Intent::Close),
        ]
    }
}
