//! A session under a clock that the test controls, and opponents that do as they are told.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use qiyuan_engine::swap::Answer;
use qiyuan_gomoku::{Color, Move, Point, Position};
use qiyuan_language::Language;
use qiyuan_session::gomoku::{self, Gomoku, Mode, Opponent, Phase, Setup, Strength};
use qiyuan_session::{Command, Folders, GameKind, Options, Record, Records, Screen, Session};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Scripted<F>(pub F);

impl<F: Fn(&Position, &AtomicBool) -> Move + Send + Sync> Opponent for Scripted<F> {
    fn choose(&self, position: &Position, _: Strength, _: u64, stop: &AtomicBool) -> Move {
        self.0(position, stop)
    }

    fn propose(&self, position: &Position, count: usize, _: u8, _: u64, stop: &AtomicBool) -> Vec<Point> {
        let mut position = position.clone();
        let next = |_| {
            let turn = self.0(&position, stop);
            position.play(turn).ok().and(turn.point())
        };
        (0..count).map_while(next).collect()
    }

    fn decide(&self, position: &Position, may_add: bool, level: u8, seed: u64, stop: &AtomicBool) -> Answer {
        match (seed % 3, self.propose(position, 2, level, seed, stop).try_into()) {
            (0, Ok(points)) if may_add => Answer::Add(points),
            (1, _) => Answer::Take(Color::Black),
            _ => Answer::Take(Color::White),
        }
    }
}

/// Fills the board column by column from `a1`.
pub fn first_free(position: &Position, _: &AtomicBool) -> Move {
    position.legal_points().next().map_or(Move::Pass, Move::from)
}

pub fn options(choose: impl Fn(&Position, &AtomicBool) -> Move + Send + Sync + 'static) -> Options {
    let opponent = Arc::new(Scripted(choose));
    Options { language: Some(Language::English), seed: 1, opponent, ..Options::default() }
}

pub struct Driver {
    pub session: Session,
    pub now: Instant,
    woken: Receiver<()>,
}

impl Driver {
    pub fn with(options: Options) -> Driver {
        let now = Instant::now();
        let mut session = Session::new(options, now);
        let (wake, woken) = mpsc::channel();
        session.set_waker(move || wake.send(()).unwrap_or_default());
        let mut driver = Driver { session, now, woken };
        driver.until(|session| session.gomoku().is_some());
        driver
    }

    /// With its settings and games in `home`.
    pub fn at(home: &Path) -> Driver {
        Driver::with(Options { folders: Some(Folders::inside(home)), ..options(first_free) })
    }

    pub fn playing(mode: Mode) -> Driver {
        let mut driver = Driver::with(options(first_free));
        driver.start(mode);
        driver
    }

    pub fn start(&mut self, mode: Mode) {
        self.send(gomoku::Command::New(Setup { mode, ..Setup::default() }));
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.session.apply(command, self.now);
    }

    /// Sends a command that opens or writes something, and waits for that.
    pub fn complete(&mut self, command: Command) {
        self.send(command);
        self.until(|session| !session.is_busy());
    }

    /// Goes to the records, as they are now.
    pub fn records(&mut self) -> &Records {
        self.send(Command::Show(Screen::Settings));
        self.send(Command::Show(Screen::Records));
        self.until(|session| session.records().is_some());
        self.session.records().unwrap()
    }

    /// Gomoku's finished games and then its unfinished ones, each the newest first and without its date.
    pub fn listed(&mut self) -> Vec<String> {
        let records = self.records();
        let all = records.history(GameKind::Gomoku).iter().chain(records.unfinished(GameKind::Gomoku));
        all.map(|record: &Record| {
            record.cells(Language::English)[1..].join(" | ").trim_end_matches([' ', '|']).to_owned()
        })
        .collect()
    }

    pub fn game(&self) -> &Gomoku {
        self.session.gomoku().unwrap()
    }

    /// Clicks each of the points, waiting for the computer's reply to it.
    pub fn play(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.click(point);
            self.await_reply();
        }
    }

    pub fn click(&mut self, point: &str) {
        self.send(gomoku::Command::Place(point.parse().unwrap()));
    }

    pub fn await_reply(&mut self) {
        let steps = |game: &Gomoku| game.shown() + game.choices().len();
        let before = steps(self.game());
        if let Phase::Thinking(_) = self.game().phase() {
            self.pass(Duration::from_secs(1));
            self.until(|session| {
                let game = session.gomoku().unwrap();
                steps(game) > before || !matches!(game.phase(), Phase::Thinking(_))
            });
        }
    }

    pub fn pass(&mut self, time: Duration) {
        self.now += time;
        self.session.poll(self.now);
    }

    /// Polls only when woken, as a front end does, so a missing wake fails the test.
    pub fn until(&mut self, done: impl Fn(&Session) -> bool) {
        self.session.poll(self.now);
        while !done(&self.session) {
            self.woken.recv_timeout(PATIENCE).expect("the session never woke the front end");
            self.session.poll(self.now);
        }
    }

    /// The moves on the board.
    pub fn board(&self) -> String {
        let game = self.game();
        game.moves()[..game.shown()].iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn banners(&self) -> String {
        self.session.banners().into_iter().map(|banner| banner.text).collect::<Vec<_>>().join("\n")
    }
}
