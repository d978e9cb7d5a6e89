//! Everything that can be done, each with its keys.

use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Session;
use ratatui::layout::{Margin, Rect};

use super::Panel;
use super::list::{List, marker};
use crate::canvas::Canvas;
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

const WIDTH: u16 = 44;

pub struct Menu {
    entries: Vec<Shortcut>,
    list: List,
}

impl Menu {
    pub fn new(mut entries: Vec<Shortcut>) -> Menu {
        entries.retain(|entry| !matches!(entry.intent, Intent::Menu));
        Menu { entries, list: List::default() }
    }
}

fn key_names(entry: &Shortcut, language: Language) -> String {
    entry.keys.iter().map(|key| key.explain(language)).collect::<Vec<_>>().join("  ")
}

impl Panel for Menu {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Session) {
        let title = tr!(canvas.language, "terminal-menu-title", version = env!("CARGO_PKG_VERSION"));
        let inside = canvas.dialog(area, &title, WIDTH, self.entries.len() as u16);
        let palette = canvas.palette;
        for (index, area) in self.list.rows(inside, self.entries.len()) {
            let (entry, selected) = (&self.entries[index], index == self.list.selected);
            let (style, key_style) = match (selected, entry.enabled) {
                (true, _) => (palette.selected, palette.selected),
                (false, true) => (palette.text, palette.accent),
                (false, false) => (palette.quiet, palette.quiet),
            };
            canvas.fill(area, style);
            canvas.right(area.inner(Margin::new(1, 0)), &key_names(entry, canvas.language), key_style);
            canvas.left(area, &format!("{}{}", marker(selected), entry.label), style);
            canvas.on_click(area, Intent::Row(index, Some(Key::Enter)));
            canvas.on_hover(area, Intent::Row(index, None));
        }
        if self.list.goes_on_below(self.entries.len()) {
            let edge = Rect { y: inside.bottom(), height: 1, ..inside }.intersection(area);
            canvas.right(edge, &format!(" {} ", tr!(canvas.language, "terminal-more-below")), palette.accent);
        }
    }

    fn key(&mut self, key: Key, _: &mut Session) -> Option<Intent> {
        let entry = match key.plain() {
            Key::Enter => self.entries.get(self.list.selected),
            Key::Char('m' | '?') | Key::Function(1) => return Some(Intent::Close),
            key if self.list.navigate(key, self.entries.len()) => None,
            key => self.entries.iter().find(|entry| entry.keys.contains(&key)),
        };
        entry.filter(|entry| entry.enabled).map(|entry| entry.intent.clone())
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        vec![Shortcut::hint(Key::Enter, tr!(session.language(), "terminal-choose"))]
    }

    fn select(&mut self, index: usize) {
        self.list.selected = index;
    }
}
