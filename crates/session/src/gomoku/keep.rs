//! How a game of Gomoku is autosaved, and what the records say of it.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_gomoku::format::{self, Format, ReadOptions};
use qiyuan_gomoku::{Color, Move, Rule};
use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::engines::Rival;
use super::line::Line;
use super::{Choice, Ending, Gomoku, Mode, OtherEngine, Setup, files, level_text, terms};
use crate::keeping::{Blob, Export, Keep, Reading, Refusal, Source, Summary, damaged};
use crate::records::Figure;
use crate::sheet::Sheet;
use crate::stored::Named;
use crate::{Message, Settings, Verdict};

/// In a category, these come before another engine's name: for a whole game, and for one played on.
const ENGINE_WORD: &str = "engine:";
const PRACTICE_WORD: &str = "practice:";
/// The category of a file or an analysis starts with this.
pub(super) const FILE_WORD: &str = "file";

/// The tree itself is the attachment, as SGF, so that walking through a large library does not write it again.
#[derive(Serialize, Deserialize)]
pub struct State {
    setup: Setup,
    /// The line on the board, with the moves that can be redone.
    moves: Vec<String>,
    shown: usize,
    opened: bool,
    ranked: bool,
    name: String,
    resigned: Option<String>,
    out_of_time: Option<String>,
    /// Used by the player who began as Black.
    #[serde(with = "crate::stored::milliseconds")]
    black_time: Duration,
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    decided: usize,
    clocks: Option<Clocks>,
    engine: Option<OtherEngine>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    analysis: Option<super::study::Kept>,
}

impl Gomoku {
    /// How the line ends, wherever on it the board is.
    pub(super) fn last_ending(&self) -> Option<Ending> {
        self.line.last_outcome().map(Ending::Board).or(self.stopped)
    }

    /// The name of the person with this colour, if it is known.
    pub(super) fn player(&self, color: Color) -> &str {
        let info = self.line.tree().info();
        match (self.setup.mode, color) {
            _ if self.computer_plays(color) => "",
            (Mode::Computer, _) => &self.name,
            (_, Color::Black) => &info.black,
            (_, Color::White) => &info.white,
        }
    }

    /// Whether a file's game is being looked through or edited, and not played.
    pub(super) fn is_study(&self) -> bool {
        self.opened && self.setup.mode != Mode::Computer
    }
}

impl Keep for Gomoku {
    const VERSION: u32 = 1;
    const OPENS: &[&str] = Format::READABLE_EXTENSIONS;
    const SAVES: &[&str] = &["sgf", "psq", "lib", "pos", "sav", "moves", "txt", "csv", "png", "svg", "pdf"];
    const FIGURES: &[Figure] = &[
        Figure::Count(Verdict::Won),
        Figure::Count(Verdict::Lost),
        Figure::Count(Verdict::Drawn),
        Figure::WonUnaided,
        Figure::FewestMoves,
        Figure::BestTime,
    ];

    type State = State;

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn state(&self) -> State {
        let loser = self.stopped.and_then(Ending::winner).map(|winner| (!winner).name().to_owned());
        let on_time = matches!(self.stopped, Some(Ending::OutOfTime(_)));
        State {
            setup: self.setup,
            moves: self.moves().iter().map(Move::to_string).collect(),
            shown: self.shown(),
            opened: self.opened,
            ranked: self.ranked,
            name: self.name.clone(),
            resigned: loser.clone().filter(|_| !on_time),
            out_of_time: loser.filter(|_| on_time),
            black_time: self.first_time,
            choices: self.choices.iter().map(|choice| choice.stored_name().to_owned()).collect(),
            decided: self.decided,
            clocks: self.clocks.clone(),
            engine: self.other_engine().cloned(),
            analysis: self.kept_analysis(),
        }
    }

    fn attachment(&self) -> Option<Blob> {
        Some(self.line.sgf())
    }

    fn restore(state: State, attachment: Option<Blob>, settings: &Settings) -> Result<Gomoku, Message> {
        let sgf = attachment.unwrap_or_else(|| Blob::new(Vec::new()));
        let tree = Arc::new(format::read_game(&sgf, &ReadOptions::default()).map_err(Message::of)?.game);
        let moves = state.moves.iter().map(|turn| turn.parse()).collect::<Result<_, _>>().map_err(damaged)?;
        let line = Line::along(Arc::clone(&tree), sgf, moves, state.shown);
        let loser = |name: Option<String>| Color::named(&name?);
        let resigned = loser(state.resigned).map(Ending::Resigned);
        let mut game = Gomoku {
            line: line.ok_or_else(|| damaged(state.moves.concat()))?,
            opened: state.opened,
            ranked: state.ranked,
            name: state.name,
            stopped: resigned.or(loser(state.out_of_time).map(Ending::OutOfTime)),
            first_time: state.black_time,
            ..Gomoku::new(state.setup, tree)
        };
        let choices = state.choices.iter().map(|name| Choice::named(name)).collect::<Option<Vec<_>>>();
        choices
            .and_then(|choices| game.agree(state.setup, choices, state.decided, state.clocks))
            .ok_or_else(|| damaged(format!("{} {}", state.setup.opening.name(), state.choices.join(" "))))?;
        match state.engine.filter(|_| state.setup.mode == Mode::Computer) {
            Some(engine) => {
                let index = settings.engines.iter().position(|known| known.path == engine.path);
                game.setup.engine = index.map_or(0, |index| index + 1);
                game.rival = Some(Rival::new(engine));
            }
            None if state.setup.uses_engine() => {}
            None => game.engage(state.setup.engine, settings),
        }
        game.hold_computer();
        game.restore_analysis(state.analysis);
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let Setup { mode, level, rule, size, .. } = self.setup;
        let players = match mode {
            _ if self.is_study() => FILE_WORD.to_owned(),
            _ if let Some(engine) = self.other_engine() => {
                let word = if self.ranked { ENGINE_WORD } else { PRACTICE_WORD };
                format!("{word}{}", engine.name.replace(' ', "_"))
            }
            Mode::Computer if self.ranked => format!("level-{level}"),
            Mode::Computer => format!("practice-{level}"),
            Mode::TwoPlayers => "two-players".to_owned(),
            Mode::Watch => format!("watch-{level}"),
        };
        let verdict = |ending: Ending| match ending.winner() {
            None => Verdict::Drawn,
            Some(winner) if mode == Mode::Computer && !self.computer_plays(winner) => Verdict::Won,
            Some(_) if mode == Mode::Computer => Verdict::Lost,
            Some(Color::Black) => Verdict::BlackWon,
            Some(Color::White) => Verdict::WhiteWon,
        };
        let names: Vec<&str> =
            Color::ALL.map(|color| self.player(color)).into_iter().filter(|name| !name.is_empty()).collect();
        let words: Vec<String> =
            [players, format!("{rule}-{size}")].into_iter().chain(self.term_words()).collect();
        Summary {
            category: words.join(" "),
            title: names.join(" – "),
            moves: self.moves().len(),
            result: self.last_ending().filter(|_| !self.is_study()).map(verdict),
        }
    }

    fn category_text(category: &str, language: Language) -> String {
        let text = |word: &str| {
            if let Some(name) = word.strip_prefix(ENGINE_WORD) {
                return Some(name.replace('_', " "));
            }
            if let Some(name) = word.strip_prefix(PRACTICE_WORD) {
                return Some(tr!(language, "tournament-practice", name = name.replace('_', " ")));
            }
            if let Some(text) = terms::word_text(word, language) {
                return Some(text);
            }
            let numbered =
                word.rsplit_once('-').and_then(|(name, number)| Some((name, number.parse().ok()?)));
            match numbered.unwrap_or((word, 0)) {
                ("level", level) => Some(level_text(level, language)),
                ("practice", level) => Some(tr!(language, "records-practice", level = level)),
                ("watch", level) => Some(tr!(language, "records-watched", level = level)),
                ("two-players", _) => Some(Mode::TwoPlayers.explain(language)),
                (FILE_WORD, _) => Some(tr!(language, "records-edited")),
                // The usual game goes without saying.
                ("freestyle", 15) => None,
                (rule, size) => Some(tr!(
                    language,
                    "play-heading",
                    rule = Rule::named(rule)?.explain(language),
                    size = size
                )),
            }
        };
        category.split(' ').filter_map(text).collect::<Vec<_>>().join(" · ")
    }

    fn is_ranked(group: &str) -> bool {
        group.starts_with("level-") || group.starts_with(ENGINE_WORD)
    }

    fn read(source: &Source, settings: &Settings) -> Result<Reading<Gomoku>, Refusal> {
        files::read(source, settings)
    }

    fn export(&self, extension: &str) -> Option<Export> {
        let picture =
            || qiyuan_drawing::Format::from_extension(extension).map(|format| self.export_diagram(format));
        Format::from_extension(extension).map(|format| self.export_as(format)).or_else(picture)
    }

    fn copy(&self) -> Option<String> {
        self.board().clipboard_text()
    }
}
