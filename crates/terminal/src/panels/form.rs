//! A column of choices, which the arrow keys go through and change.

use qiyuan_language::{Language, tr};
use qiyuan_session::{Direction, Session};
use ratatui::layout::{Margin, Rect};

use super::Panel;
use super::list::marker;
use crate::canvas::{Canvas, row, scrolled, split_left, split_top};
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

/// Room for most values, so that the box keeps its size as they change.
const VALUE_WIDTH: u16 = 28;

pub trait Form {
    fn title(&self, language: Language) -> String;

    /// Fields never go away or change places. One that does not apply is disabled.
    fn fields(&self, session: &Session) -> Vec<Field>;

    fn edit(&mut self, field: usize, edit: Edit, session: &mut Session);

    /// The ways to finish, the main one first, each with its key.
    fn buttons(&self, session: &Session) -> Vec<Shortcut>;
}

pub struct Field {
    label: String,
    value: String,
    enabled: bool,
}

impl Field {
    pub fn new(label: String, value: String) -> Field {
        Field { label, value, enabled: true }
    }

    pub fn enabled(self, enabled: bool) -> Field {
        Field { enabled, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// To the next value with 1, or the one before with -1.
    Step(isize),
    Type(char),
    Erase,
}

impl Edit {
    /// `None` stands for a random seed.
    pub fn of_seed(self, seed: Option<u64>) -> Option<u64> {
        match self {
            Edit::Step(by) => seed.unwrap_or(0).checked_add_signed(by as i64),
            Edit::Type(digit) => format!("{}{digit}", seed.unwrap_or(0)).parse().ok().or(seed),
            Edit::Erase => seed.map(|seed| seed / 10).filter(|&seed| seed > 0),
        }
    }
}

/// The value so many places after `current`, going round.
pub fn step<T: Copy + PartialEq>(values: &[T], current: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}

pub struct FormPanel {
    form: Box<dyn Form>,
    selected: usize,
}

impl FormPanel {
    pub fn new(form: Box<dyn Form>) -> FormPanel {
        FormPanel { form, selected: 0 }
    }

    fn move_selection(&mut self, by: isize, session: &Session) {
        let fields = self.form.fields(session);
        let enabled: Vec<usize> = (0..fields.len()).filter(|&index| fields[index].enabled).collect();
        self.selected = step(&enabled, self.selected, by);
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, label_width: u16, index: usize, field: &Field) {
        let (palette, selected) = (canvas.palette, index == self.selected);
        let (label, value) = split_left(area, label_width);
        let style = if field.enabled { palette.text } else { palette.quiet };
        canvas.left(label, &format!("{}{}", marker(selected), field.label), style);
        if !field.enabled {
            canvas.centre(value, &field.value, style);
            return;
        }
        let style = if selected { palette.selected } else { palette.text };
        let press = |direction| Intent::Row(index, Some(Key::Arrow(direction)));
        canvas.fill(value, style);
        canvas.on_click(label, Intent::Row(index, None));
        canvas.on_click(value, press(Direction::Right));
        canvas.button(value.x, value.y, " < ", style, press(Direction::Left));
        canvas.right(value, " > ", style);
        canvas.centre(value.inner(Margin::new(3, 0)), &field.value, style);
    }
}

impl Panel for FormPanel {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let (fields, buttons) = (self.form.fields(session), self.form.buttons(session));
        let label_width = fields.iter().map(|field| canvas.width(&field.label)).max().unwrap_or(0) + 4;
        let title = self.form.title(canvas.language);
        let inside = canvas.dialog(area, &title, label_width + VALUE_WIDTH + 6, fields.len() as u16 + 3);
        let (list, foot) = split_top(inside, inside.height.saturating_sub(1));
        let list = split_top(list, u16::from(usize::from(list.height) > fields.len())).1;
        let first = scrolled(0, self.selected, list.height.into(), fields.len());
        for ((index, field), area) in fields.iter().enumerate().skip(first).zip(list.rows()) {
            self.draw_field(canvas, area, label_width, index, field);
        }
        let mut room = row(foot, 0);
        for (index, button) in buttons.iter().enumerate().filter(|(_, button)| button.enabled) {
            let style = if index == 0 { canvas.palette.accent } else { canvas.palette.text };
            let drawn = canvas.right(room, &format!("[ {} ]", button.label), style);
            canvas.on_click(drawn, Intent::Press(button.keys[0]));
            room.width = room.width.saturating_sub(drawn.width + 2);
        }
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Intent> {
        let mut buttons = self.form.buttons(session).into_iter();
        if let Some(button) = buttons.find(|button| button.enabled && button.keys.contains(&key.plain())) {
            return Some(button.intent);
        }
        match key {
            Key::Arrow(Direction::Up) | Key::Wheel(Direction::Up) => self.move_selection(-1, session),
            Key::Arrow(Direction::Down) | Key::Wheel(_) | Key::Tab => self.move_selection(1, session),
            Key::Arrow(Direction::Left) => self.form.edit(self.selected, Edit::Step(-1), session),
            Key::Arrow(Direction::Right) => self.form.edit(self.selected, Edit::Step(1), session),
            Key::Char(character) => self.form.edit(self.selected, Edit::Type(character), session),
            Key::Backspace => self.form.edit(self.selected, Edit::Erase, session),
            _ => {}
        }
        None
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        let language = session.language();
        let arrows = [
            Shortcut::hint(Key::Arrow(Direction::Down), tr!(language, "terminal-next-field")),
            Shortcut::hint(Key::Arrow(Direction::Right), tr!(language, "terminal-change")),
        ];
        // The main button goes last, where a narrow bar keeps it.
        let buttons = self.form.buttons(session).into_iter().rev().filter(|button| button.enabled);
        arrows.into_iter().chain(buttons.map(|button| Shortcut::hint(button.keys[0], button.label))).collect()
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Intent> {
        for character in text.trim().chars().filter(|character| !character.is_control()).take(100) {
            self.form.edit(self.selected, Edit::Type(character), session);
        }
        None
    }
}
