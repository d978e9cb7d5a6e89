//! The history of finished games, the games left unfinished, and what they add up to.

mod export;
mod figures;

use std::collections::HashMap;
use std::sync::mpsc;

use chrono::{DateTime, Local};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_store::{Database, Entry, Folders, Listing};

use crate::keeping::{describe, failure};
use crate::notice::printable;
use crate::{GameKind, Message, clock_text, stopwatch_text};
pub(crate) use figures::Figure;
pub use figures::Figures;
use figures::Row;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The person, against the computer.
    Won,
    Lost,
    Drawn,
    BlackWon,
    WhiteWon,
    /// A puzzle or a maze.
    Solved,
}

impl Verdict {
    const ALL: [Verdict; 6] =
        [Verdict::Won, Verdict::Lost, Verdict::Drawn, Verdict::BlackWon, Verdict::WhiteWon, Verdict::Solved];

    /// As JSON and stored data spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Won => "won",
            Verdict::Lost => "lost",
            Verdict::Drawn => "draw",
            Verdict::BlackWon => "black",
            Verdict::WhiteWon => "white",
            Verdict::Solved => "solved",
        }
    }
}

impl Explain for Verdict {
    fn explain(&self, language: Language) -> String {
        language.text(&format!("records-result-{}", self.name()), None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(pub(crate) i64);

/// A kept game, finished or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    pub id: RecordId,
    pub game: GameKind,
    pub result: Option<Verdict>,
    date: DateTime<Local>,
    listing: Listing,
}

impl Record {
    /// `None` for a game that only a newer release knows.
    fn new(Entry { id, date, listing }: Entry) -> Option<Record> {
        let result = match &listing.result {
            Some(name) => Some(Verdict::ALL.into_iter().find(|verdict| verdict.name() == name)?),
            None => None,
        };
        let since_1970 = date.duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
        let date = DateTime::from_timestamp_millis(since_1970.as_millis() as i64).unwrap_or_default().into();
        Some(Record { id: RecordId(id), game: GameKind::named(&listing.game)?, result, date, listing })
    }

    pub fn columns(language: Language) -> [String; 6] {
        ["date", "game", "result", "moves", "time", "help"]
            .map(|column| language.text(&format!("keep-column-{column}"), None))
    }

    pub fn cells(&self, language: Language) -> [String; 6] {
        let Listing { category, title, moves, time, hinted, undone, .. } = &self.listing;
        let category = (self.game.handler().category_text)(category, language);
        let help = match (hinted, undone) {
            (true, true) => tr!(language, "records-hints-and-undo"),
            (true, false) => tr!(language, "records-hints"),
            (false, true) => tr!(language, "records-undo"),
            (false, false) => String::new(),
        };
        [
            self.date.format("%Y-%m-%d %H:%M").to_string(),
            printable(&if title.is_empty() { category } else { format!("{title} · {category}") }),
            self.result
                .map_or_else(|| tr!(language, "records-result-none"), |result| result.explain(language)),
            moves.to_string(),
            if self.result == Some(Verdict::Solved) { stopwatch_text(*time) } else { clock_text(*time) },
            help,
        ]
    }
}

#[derive(Default)]
struct OfOneGame {
    history: Vec<Record>,
    unfinished: Vec<Record>,
    rows: Vec<Row>,
}

pub struct Records {
    games: HashMap<GameKind, OfOneGame>,
}

impl Records {
    /// Reads the records and waits for them, for a command. `warn` is told of a damaged file.
    pub fn read(folders: &Folders, mut warn: impl FnMut(Message)) -> Result<Records, Message> {
        if !folders.database_file().exists() {
            return Ok(Records::new(Vec::new()));
        }
        let (report, events) = mpsc::channel();
        let entries = Database::new(Some(folders), move |event| drop(report.send(event))).entries();
        events.try_iter().for_each(|event| warn(describe(event)));
        entries.map(Records::new).map_err(failure)
    }

    pub(crate) fn new(entries: Vec<Entry>) -> Records {
        let mut games: HashMap<GameKind, OfOneGame> = HashMap::new();
        for record in entries.into_iter().filter_map(Record::new) {
            let game = games.entry(record.game).or_default();
            if record.result.is_some() { &mut game.history } else { &mut game.unfinished }.push(record);
        }
        for (kind, game) in &mut games {
            game.rows = figures::rows(*kind, &game.history);
        }
        Records { games }
    }

    /// The finished games, the newest first.
    pub fn history(&self, kind: GameKind) -> &[Record] {
        self.games.get(&kind).map_or(&[], |game| &game.history)
    }

    /// The games to go on with, and the files with unsaved edits, the newest first.
    pub fn unfinished(&self, kind: GameKind) -> &[Record] {
        self.games.get(&kind).map_or(&[], |game| &game.unfinished)
    }

    /// The score and the personal bests for each level or size, once there are any.
    pub fn figures(&self, kind: GameKind, language: Language) -> Option<Figures> {
        Some(self.rows(kind)).filter(|rows| !rows.is_empty()).map(|rows| Figures::new(kind, rows, language))
    }

    fn rows(&self, kind: GameKind) -> &[Row] {
        self.games.get(&kind).map_or(&[], |game| &game.rows)
    }
}
