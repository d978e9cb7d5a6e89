//! The choices for a new shuffle.

use std::time::Instant;

use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Session;
use qiyuan_session::tiles::{Command, size_text};
use qiyuan_tiles::Size;

use crate::input::Key;
use crate::panels::{Edit, Field, Form, step};
use crate::shortcuts::Shortcut;

#[derive(Clone, Copy)]
enum Choice {
    Square,
    Columns,
    Rows,
    Seed,
    Picture,
}

const CHOICES: [Choice; 5] = [Choice::Square, Choice::Columns, Choice::Rows, Choice::Seed, Choice::Picture];

pub struct ShuffleForm {
    size: Size,
    seed: Option<u64>,
}

impl ShuffleForm {
    pub fn new(session: &Session) -> ShuffleForm {
        ShuffleForm { size: session.tiles().map(|game| game.board().size()).unwrap_or_default(), seed: None }
    }
}

impl Form for ShuffleForm {
    fn title(&self, language: Language) -> String {
        tr!(language, "terminal-new")
    }

    fn fields(&self, session: &Session) -> Vec<Field> {
        let language = session.language();
        let field = |choice| match choice {
            Choice::Square => Field::new(tr!(language, "sliding-size"), size_text(self.size)),
            Choice::Columns => Field::new(tr!(language, "sliding-columns"), self.size.width().to_string()),
            Choice::Rows => Field::new(tr!(language, "sliding-rows"), self.size.height().to_string()),
            Choice::Seed => Field::new(
                tr!(language, "sliding-seed"),
                self.seed.map_or_else(|| tr!(language, "sliding-any-seed"), |seed| seed.to_string()),
            ),
            Choice::Picture => Field::new(
                tr!(language, "sliding-picture"),
                session.tiles().map(|game| game.face().explain(language)).unwrap_or_default(),
            ),
        };
        CHOICES.map(field).into()
    }

    fn edit(&mut self, field: usize, edit: Edit, session: &mut Session) {
        let (mut width, mut height) = (self.size.width(), self.size.height());
        let stepped = |side, by| step(&Vec::from_iter(Size::MIN_SIDE..=Size::MAX_SIDE), side, by);
        match (CHOICES[field], edit) {
            (Choice::Square, Edit::Step(by)) => [width, height] = [stepped(width, by); 2],
            (Choice::Columns, Edit::Step(by)) => width = stepped(width, by),
            (Choice::Rows, Edit::Step(by)) => height = stepped(height, by),
            (Choice::Seed, edit) => self.seed = edit.of_seed(self.seed),
            (Choice::Picture, Edit::Step(by)) => {
                if let Some(face) = session.tiles().map(|game| step(&game.faces(), game.face(), by)) {
                    session.apply(Command::Show(face), Instant::now());
                }
            }
            _ => {}
        }
        self.size = Size::new(width, height).unwrap_or(self.size);
    }

    fn buttons(&self, session: &Session) -> Vec<Shortcut> {
        let command = Command::Shuffle { size: Some(self.size), seed: self.seed };
        vec![Shortcut::new(&[Key::Enter], tr!(session.language(), "terminal-start"), command)]
    }
}
