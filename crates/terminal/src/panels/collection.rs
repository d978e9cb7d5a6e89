//! The games in a file. Typing filters them by player.

use qiyuan_language::tr;
use qiyuan_session::{Collection, Command, Session};
use ratatui::layout::{Margin, Rect};

use super::Panel;
use super::line::Line;
use super::list::List;
use crate::canvas::{Canvas, row, split_left, split_top};
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

const FILTER_WIDTH: u16 = 30;

pub struct CollectionPanel {
    filter: Line,
    list: List,
}

impl CollectionPanel {
    pub fn new(session: &Session) -> CollectionPanel {
        let filter = Line::new(session.collection().map_or("", |collection| collection.filter()));
        CollectionPanel { filter, list: List::default() }
    }

    fn apply_filter(&mut self) -> Option<Intent> {
        self.list = List::default();
        Some(Command::FilterCollection(self.filter.text()).into())
    }
}

impl Panel for CollectionPanel {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let Some(collection) = session.collection() else { return };
        let (language, area) = (canvas.language, area.inner(Margin::new(1, 0)));
        canvas.left(row(area, 1), &collection.heading(language), canvas.palette.strong);
        let end = canvas.left(row(area, 2), &tr!(language, "terminal-filter"), canvas.palette.quiet);
        self.filter.draw(canvas, split_left(split_left(row(area, 2), end + 1 - area.x).1, FILTER_WIDTH).0);
        let cells = |index| collection.cells(index, language).to_vec();
        let (table, headings) = (split_top(area, 4).1, Collection::columns(language));
        self.list.draw_table(canvas, table, &headings, collection.row_count(), cells);
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Intent> {
        let count = session.collection()?.row_count();
        match key {
            Key::Enter if self.list.selected < count => {
                Some(Command::OpenFromCollection(self.list.selected).into())
            }
            key if self.list.navigate(key, count) => None,
            key if self.filter.edit(key) => self.apply_filter(),
            _ => None,
        }
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        vec![Shortcut::hint(Key::Enter, tr!(session.language(), "terminal-open"))]
    }

    fn select(&mut self, index: usize) {
        self.list.selected = index;
    }

    fn paste(&mut self, text: &str, _: &mut Session) -> Option<Intent> {
        self.filter.insert(text);
        self.apply_filter()
    }
}
