//! A file of many Gomoku games, as a list.

use std::path::Path;
use std::sync::Arc;

use qiyuan_gomoku::format;
use qiyuan_language::{Explain, Language, tr};

use crate::keeping::Arrival;
use crate::notice::printable;
use crate::{Message, Settings, gomoku};

pub struct Collection {
    name: String,
    games: Arc<format::Collection>,
    /// Each game's players in lower case, so that a filter keeps up with typing on 100,000 games.
    players: Vec<String>,
    filter: String,
    /// The games that pass the filter.
    rows: Vec<usize>,
}

impl Collection {
    pub(crate) fn new(path: Option<&Path>, games: format::Collection) -> Collection {
        let players = games.summaries().iter().map(|game| format!("{} {}", game.info.black, game.info.white));
        Collection {
            name: printable(&path.and_then(Path::file_name).unwrap_or_default().to_string_lossy()),
            players: players.map(|names| names.to_lowercase()).collect(),
            filter: String::new(),
            rows: (0..games.game_count()).collect(),
            games: Arc::new(games),
        }
    }

    /// `games.rif · 12 of 340 games`.
    pub fn heading(&self, language: Language) -> String {
        let count = tr!(language, "keep-collection-count", shown = self.rows.len(), all = self.players.len());
        if self.name.is_empty() { count } else { format!("{} · {count}", self.name) }
    }

    pub fn filter(&self) -> &str {
        &self.filter
    }

    /// How many games pass the filter.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(language: Language) -> [String; 6] {
        ["number", "black", "white", "result", "moves", "date"]
            .map(|column| language.text(&format!("keep-column-{column}"), None))
    }

    /// Empty for a row that is not there.
    pub fn cells(&self, row: usize, language: Language) -> [String; 6] {
        let Some(&index) = self.rows.get(row) else { return Default::default() };
        let format::Summary { info, moves, .. } = &self.games.summaries()[index];
        [
            (index + 1).to_string(),
            printable(&info.black),
            printable(&info.white),
            printable(&info.result.as_ref().map(|result| result.explain(language)).unwrap_or_default()),
            moves.to_string(),
            printable(&info.date),
        ]
    }

    /// Keeps the games in which each word is part of a player's name.
    pub(crate) fn set_filter(&mut self, filter: String) {
        let words = filter.to_lowercase();
        let passes = |&index: &usize| words.split_whitespace().all(|word| self.players[index].contains(word));
        self.rows = (0..self.players.len()).filter(passes).collect();
        self.filter = filter;
    }

    pub(crate) fn reader(
        &self,
        row: usize,
        settings: &Settings,
    ) -> Option<impl FnOnce() -> Result<Arrival, Message> + Send + use<>> {
        let (games, index, settings) = (Arc::clone(&self.games), *self.rows.get(row)?, settings.clone());
        Some(move || {
            Ok(Arrival::of(gomoku::reading(games.game(index).map_err(Message::of)?, false, &settings)))
        })
    }
}
