//! Asks for a file by its typed path, and offers the names that go on from it.

use std::fs;
use std::path::{MAIN_SEPARATOR_STR, PathBuf, is_separator};

use qiyuan_language::tr;
use qiyuan_session::{Command, Direction, Records, Session, gomoku, typed_path};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Panel;
use super::line::Line;
use super::list::{List, marker};
use crate::canvas::{Canvas, row, split_top};
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

const WIDTH: u16 = 70;
const HEIGHT: u16 = 13;

/// A folder is read at every key, so a huge one is only sampled.
const MOST_ENTRIES: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
    Engine,
}

pub struct PathPrompt {
    purpose: Purpose,
    line: Line,
    /// Whole paths, as they would be typed. A folder's ends in a separator.
    offers: Vec<String>,
    list: List,
    /// Whether the arrow keys have gone down from the line into the offers.
    in_list: bool,
    /// Whether Enter has been pressed once on a file to replace, or on a folder to open.
    entered_once: bool,
}

/// The folder, with its separator, and the start of a name in it.
fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1))
}

/// The paths that start with `text`, folders first.
fn completions(text: &str) -> Vec<String> {
    let (folder, start) = split_name(text);
    let entries =
        fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder })).into_iter().flatten();
    let mut found: Vec<(bool, String)> = entries
        .take(MOST_ENTRIES)
        .filter_map(|entry| {
            let entry = entry.ok()?;
            let name = entry.file_name().into_string().ok()?;
            let wanted = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
            wanted.then(|| (!entry.path().is_dir(), name))
        })
        .collect();
    found.sort();
    let path = |(is_file, name): (bool, String)| {
        [folder, &name, if is_file { "" } else { MAIN_SEPARATOR_STR }].concat()
    };
    found.into_iter().map(path).collect()
}

fn common_start<'a>(first: &'a str, other: &str) -> &'a str {
    let same = first.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &first[..same.map(|(a, _)| a.len_utf8()).sum()]
}

impl PathPrompt {
    pub fn new(purpose: Purpose, session: &Session) -> PathPrompt {
        let suggested = match purpose {
            Purpose::Open | Purpose::Engine => String::new(),
            Purpose::Save => session.suggested_path().to_string_lossy().into_owned(),
            Purpose::Export => Records::CSV_NAME.to_owned(),
        };
        let (line, list) = (Line::new(suggested), List::default());
        let mut prompt =
            PathPrompt { purpose, line, offers: Vec::new(), list, in_list: false, entered_once: false };
        prompt.refresh(session);
        prompt
    }

    fn refresh(&mut self, session: &Session) {
        let text = self.line.text();
        self.offers = completions(&text);
        if self.purpose == Purpose::Open && text.is_empty() {
            self.offers
                .splice(..0, session.recent_files().iter().map(|path| path.to_string_lossy().into_owned()));
        }
        (self.list, self.in_list, self.entered_once) = (List::default(), false, false);
    }

    fn replace_text(&mut self, text: String, session: &Session) {
        self.line = Line::new(text);
        self.refresh(session);
    }

    fn chosen(&self) -> Option<String> {
        self.offers.get(self.list.selected).filter(|_| self.in_list).cloned()
    }

    fn complete(&mut self, session: &Session) {
        let found = completions(&self.line.text());
        let shared = found.iter().map(String::as_str).reduce(common_start).map(str::to_owned);
        if let Some(text) = self.chosen().or(shared) {
            self.replace_text(text, session);
        }
    }

    fn accept(&mut self, session: &Session) -> Option<Intent> {
        if let Some(text) = self.chosen() {
            self.replace_text(text, session);
        }
        let text = self.line.text();
        let mut path = typed_path(&text);
        if text.trim().is_empty() {
            return None;
        }
        // Enter goes into a folder. A second Enter opens it, as a set of levels.
        if path.is_dir() && !(self.purpose == Purpose::Open && self.entered_once) {
            self.replace_text(text.trim_end_matches(is_separator).to_owned() + MAIN_SEPARATOR_STR, session);
            self.entered_once = self.purpose == Purpose::Open;
            return None;
        }
        let (command, extension): (fn(PathBuf) -> Command, _) = match self.purpose {
            Purpose::Open => return Some(Command::Open(path).into()),
            Purpose::Engine => return Some(gomoku::Command::AddEngine(path).into()),
            Purpose::Save => (Command::SaveAs, session.save_extensions().first().copied()),
            Purpose::Export => (Command::ExportRecords, Some("csv")),
        };
        if path.extension().is_none() {
            path.set_extension(extension.unwrap_or_default());
        }
        if path.exists() && !self.entered_once {
            self.entered_once = true;
            return None;
        }
        Some(command(path).into())
    }

    fn advice(&self, canvas: &Canvas, session: &Session) -> (String, Style) {
        let (language, palette) = (canvas.language, canvas.palette);
        match self.purpose {
            Purpose::Open => (tr!(language, "terminal-open-advice"), palette.quiet),
            Purpose::Engine => (tr!(language, "tournament-add-engine-advice"), palette.quiet),
            _ if self.entered_once => (tr!(language, "terminal-replace"), palette.accent),
            Purpose::Save => {
                let formats: Vec<String> =
                    session.save_extensions().iter().map(|end| format!(".{end}")).collect();
                (tr!(language, "terminal-save-advice", formats = formats.join(" ")), palette.quiet)
            }
            Purpose::Export => (String::new(), palette.quiet),
        }
    }

    fn title(&self, session: &Session) -> String {
        match self.purpose {
            Purpose::Open => tr!(session.language(), "terminal-open"),
            Purpose::Save => tr!(session.language(), "terminal-save"),
            Purpose::Export => tr!(session.language(), "terminal-export"),
            Purpose::Engine => tr!(session.language(), "tournament-add-engine-title"),
        }
    }
}

impl Panel for PathPrompt {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let inside = canvas.dialog(area, &self.title(session), WIDTH, HEIGHT);
        self.line.draw(canvas, row(inside, 0));
        let (advice, style) = self.advice(canvas, session);
        canvas.left(row(inside, 1), &advice, style);
        let text = self.line.text();
        for (index, area) in self.list.rows(split_top(inside, 3).1, self.offers.len()) {
            let (offer, selected) = (&self.offers[index], self.in_list && index == self.list.selected);
            let name = offer.strip_prefix(split_name(&text).0).unwrap_or(offer);
            let style = if selected { canvas.palette.selected } else { canvas.palette.text };
            canvas.fill(area, style);
            canvas.left(area, &format!("{}{name}", marker(selected)), style);
            canvas.on_click(area, Intent::Row(index, Some(Key::Enter)));
        }
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Intent> {
        match key {
            Key::Enter => return self.accept(session),
            Key::Tab => self.complete(session),
            Key::Arrow(Direction::Down) | Key::Wheel(Direction::Down) if !self.in_list => self.in_list = true,
            Key::Arrow(Direction::Up) if self.list.selected == 0 => self.in_list = false,
            key if self.line.edit(key) => self.refresh(session),
            key => self.in_list |= self.list.navigate(key, self.offers.len()),
        }
        None
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        vec![
            Shortcut::hint(Key::Tab, tr!(session.language(), "terminal-complete")),
            Shortcut::hint(Key::Ctrl('u'), tr!(session.language(), "terminal-clear")),
            Shortcut::hint(Key::Enter, self.title(session)),
        ]
    }

    fn select(&mut self, index: usize) {
        (self.list.selected, self.in_list) = (index, true);
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Intent> {
        self.line.insert(text);
        self.refresh(session);
        None
    }
}
