//! The whole front end on ratatui's `TestBackend`, driven by keys and clicks and read off the screen.

mod gomoku;
mod maze;
mod monkey;
mod panels;
mod random;
mod study;
mod text;
mod tiles;
mod tournament;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use qiyuan_gomoku::{Move, Position};
use qiyuan_language::Language;
use qiyuan_session::gomoku::{Opponent, Strength};
use qiyuan_session::{Command, Folders, Options, Session};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use crate::app::App;
use crate::widths::Widths;

pub const NARROW: Widths = Widths { wide_symbols: false, wide_lines: false, ascii: false };
pub const WIDE: Widths = Widths { wide_symbols: true, wide_lines: true, ascii: false };
pub const WIDE_STONES: Widths = Widths { wide_symbols: true, ..NARROW };
pub const ASCII: Widths = Widths { ascii: true, ..NARROW };

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Fills the board column by column from `a1`.
struct FirstFree;

impl Opponent for FirstFree {
    fn choose(&self, position: &Position, _: Strength, _: u64, _: &AtomicBool) -> Move {
        position.legal_points().next().map_or(Move::Pass, Move::from)
    }
}

pub struct Player {
    pub session: Session,
    pub app: App,
    terminal: Terminal<TestBackend>,
    widths: Widths,
    now: Instant,
    woken: Receiver<()>,
}

impl Player {
    /// In English, at 80×24.
    pub fn new() -> Player {
        Player::at(80, 24, NARROW)
    }

    pub fn at(width: u16, height: u16, widths: Widths) -> Player {
        Player::keeping_in(None, width, height, widths)
    }

    pub fn keeping_in(folders: Option<Folders>, width: u16, height: u16, widths: Widths) -> Player {
        let now = Instant::now();
        let (language, opponent) = (Some(Language::English), Arc::new(FirstFree));
        let mut session =
            Session::new(Options { folders, language, seed: 1, opponent, ..Options::default() }, now);
        let (wake, woken) = mpsc::channel();
        session.set_waker(move || wake.send(()).unwrap_or_default());
        let terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut player = Player { session, app: App::new(widths), terminal, widths, now, woken };
        player.draw();
        player
    }

    pub fn draw(&mut self) {
        self.session.poll(self.now);
        self.terminal.draw(|frame| self.app.draw(frame, &self.session)).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.draw();
    }

    /// Goes round the keyboard, to set a scene.
    pub fn apply(&mut self, command: impl Into<Command>) {
        self.session.apply(command, self.now);
        self.draw();
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, &mut self.session, self.now);
        self.draw();
    }

    /// Takes names such as `Up Enter ^s n F2`, with spaces between them.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split_whitespace() {
            let (name, modifiers) = name
                .strip_prefix('^')
                .map_or((name, KeyModifiers::NONE), |rest| (rest, KeyModifiers::CONTROL));
            let code = match name {
                "Up" => KeyCode::Up,
                "Down" => KeyCode::Down,
                "Left" => KeyCode::Left,
                "Right" => KeyCode::Right,
                "Enter" => KeyCode::Enter,
                "Esc" => KeyCode::Esc,
                "Tab" => KeyCode::Tab,
                "Backspace" => KeyCode::Backspace,
                "Del" => KeyCode::Delete,
                "Home" => KeyCode::Home,
                "End" => KeyCode::End,
                "Space" => KeyCode::Char(' '),
                "F2" => KeyCode::F(2),
                "F3" => KeyCode::F(3),
                "F4" => KeyCode::F(4),
                character => KeyCode::Char(character.parse().unwrap()),
            };
            self.send(Event::Key(KeyEvent::new(code, modifiers)));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    pub fn click_at(&mut self, place: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), place);
    }

    pub fn click(&mut self, text: &str) {
        self.click_at(self.find(text));
    }

    /// What a terminal with these widths shows, after all the updates that it was sent.
    pub fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let mut screen = String::new();
        for y in 0..buffer.area.height {
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, y)) {
                screen.push_str(cell.symbol());
                x += self.widths.of(cell.symbol()).max(1);
            }
            screen.push('\n');
        }
        screen
    }

    /// The column and row at which `text` first shows.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((self.widths.of(&line[..line.find(text)?]), y)));
        found.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"))
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.find(text);
    }

    #[track_caller]
    pub fn misses(&self, text: &str) {
        assert!(!self.screen().contains(text), "{text:?} on\n{}", self.screen());
    }

    /// Lets jobs finish and the clock run until `text` shows.
    #[track_caller]
    pub fn awaits(&mut self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contains(text) && Instant::now() < deadline {
            let _ = self.woken.recv_timeout(Duration::from_millis(5));
            self.now += Duration::from_millis(10);
            self.draw();
        }
        self.sees(text);
    }
}
