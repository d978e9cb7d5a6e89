//! One game's history, its unfinished games and its scores, a page each.

use qiyuan_app::{GameKind, Record, Session};
use qiyuan_play::{Action, Command, Direction, Explain, Key, KeyCode, tr};
use ratatui::layout::{Margin, Rect};

use super::list::{List, step};
use super::panel::Panel;
use crate::canvas::{Canvas, row, split_top};
use crate::input::{Intent, hint};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    History,
    Unfinished,
    Scores,
}

const PAGES: [Page; 3] = [Page::History, Page::Unfinished, Page::Scores];

pub struct RecordsPanel {
    kind: GameKind,
    page: Page,
    list: List,
    /// Whether Delete has been pressed once on the selected game.
    deleting: bool,
}

impl RecordsPanel {
    pub fn new(kind: GameKind) -> RecordsPanel {
        RecordsPanel { kind, page: Page::History, list: List::default(), deleting: false }
    }

    fn games<'a>(&self, page: Page, session: &'a Session) -> &'a [Record] {
        match (session.records(), page) {
            (Some(records), Page::History) => records.history(self.kind.name),
            (Some(records), Page::Unfinished) => records.unfinished(self.kind.name),
            _ => &[],
        }
    }

    fn next_game(&self, session: &Session) -> GameKind {
        step(&Vec::from_iter(session.games()), self.kind, 1)
    }

    fn show(&mut self, kind: GameKind, page: Page) {
        *self = RecordsPanel { page, ..RecordsPanel::new(kind) };
    }

    fn draw_pages(&self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let (language, palette) = (canvas.language, canvas.palette);
        let mut x = canvas.left(area, &self.kind.explain(language), palette.strong) + 2;
        for (index, page) in PAGES.into_iter().enumerate() {
            let count = self.games(page, session).len();
            let name = match page {
                Page::History => format!("{} {count}", tr!(language, "records-history")),
                Page::Unfinished => format!("{} {count}", tr!(language, "records-unfinished")),
                Page::Scores => tr!(language, "records-figures"),
            };
            let (label, style) = if page == self.page {
                (format!("[{name}]"), palette.accent)
            } else {
                (format!(" {name} "), palette.text)
            };
            x = canvas.button(x, area.y, &label, style, Intent::Page(index)) + 1;
        }
    }
}

impl Panel for RecordsPanel {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let (language, palette, area) = (canvas.language, canvas.palette, area.inner(Margin::new(1, 0)));
        self.draw_pages(canvas, row(area, 1), session);
        let (note, table) = (row(area, 2), split_top(area, 3).1);
        let Some(records) = session.records() else {
            canvas.left(table, &tr!(language, "terminal-busy"), palette.quiet);
            return;
        };
        let figures = records.figures(self.kind.name, language).filter(|_| self.page == Page::Scores);
        let games = self.games(self.page, session);
        if let Some(figures) = figures {
            let cells = |index: usize| figures.rows[index].clone();
            self.list.draw_table(canvas, table, &figures.columns, figures.rows.len(), cells);
        } else if games.is_empty() {
            canvas.left(table, &tr!(language, "records-none"), palette.quiet);
        } else {
            let cells = |index: usize| games[index].row(language);
            self.list.draw_table(canvas, table, &Record::columns(self.kind, language), games.len(), cells);
        }
        if self.deleting {
            canvas.left(note, &tr!(language, "terminal-delete-again"), palette.accent);
        }
    }

    fn key(&mut self, key: Key, session: &Session) -> Option<Intent> {
        let games = self.games(self.page, session);
        let (selected, deleting) = (games.get(self.list.selected), std::mem::take(&mut self.deleting));
        match key.code {
            KeyCode::Enter => return Some(Command::Reopen(selected?.id).into()),
            KeyCode::Delete | KeyCode::Backspace if deleting => {
                return Some(Command::Forget(selected?.id).into());
            }
            KeyCode::Delete | KeyCode::Backspace => self.deleting = selected.is_some(),
            KeyCode::Tab => self.show(self.next_game(session), self.page),
            KeyCode::Arrow(Direction::Left) => self.show(self.kind, step(&PAGES, self.page, -1)),
            KeyCode::Arrow(Direction::Right) => self.show(self.kind, step(&PAGES, self.page, 1)),
            _ => {
                let figures = session.records()?.figures(self.kind.name, session.language());
                let scores = figures.map_or(0, |figures| figures.rows.len());
                self.list.navigate(key, if self.page == Page::Scores { scores } else { games.len() });
            }
        }
        None
    }

    fn actions(&self, session: &Session) -> Vec<Action<Intent>> {
        let (language, any) = (session.language(), !self.games(self.page, session).is_empty());
        vec![
            hint(KeyCode::Enter, tr!(language, "terminal-open")).enabled(any),
            hint(KeyCode::Arrow(Direction::Right), tr!(language, "terminal-next-page")),
            hint(KeyCode::Tab, self.next_game(session).explain(language)),
            hint(KeyCode::Delete, tr!(language, "terminal-delete")).enabled(any),
            Action::new(tr!(language, "terminal-export"), qiyuan_app::export_records(language))
                .key('e')
                .in_bar(true),
        ]
    }

    fn select(&mut self, index: usize) {
        (self.list.selected, self.deleting) = (index, false);
    }

    fn turn_to(&mut self, page: usize) {
        self.show(self.kind, PAGES[page]);
    }
}
