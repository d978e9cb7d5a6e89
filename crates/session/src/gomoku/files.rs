//! Games of Gomoku in files and on the clipboard.

use std::sync::Arc;

use qiyuan_gomoku::format::{self, Cause, Format, Opened, ReadError, ReadOptions};
use qiyuan_gomoku::{Color, Game, GameResult, NodeId, Position, Reason, Variant};

use super::line::Line;
use super::opening::Player;
use super::terms::{CLOCKS, OPENING};
use super::{Ending, Gomoku, Mode, Setup};
use crate::keeping::{Export, Exported, Found, Reading, Refusal, Source};
use crate::stored::Named;
use crate::{Collection, Message, Settings};

/// The SGF property in which a game of one's own says who plays: `two-players`, or the colour that the
/// person began with and then a level or [`ENGINE`].
const PLAYERS: &str = "QY";
const ENGINE: &str = "engine";

pub(super) fn read(source: &Source, settings: &Settings) -> Result<Reading<Gomoku>, Refusal> {
    if let Some(game) = pasted_moves(source, settings) {
        return Ok(Found::Game(opened(game, settings)).into());
    }
    if source.path.is_some_and(|path| path.is_dir()) {
        return Err(Refusal::NotMine);
    }
    let options = source.path.map(ReadOptions::for_path).unwrap_or_default();
    let games = format::read(source.bytes, &options).map_err(refusal)?;
    if games.game_count() > 1 {
        return Ok(Found::Collection(Collection::new(source.path, games)).into());
    }
    let is_sgf = games.format() == Format::Sgf && options.hint == Some(Format::Sgf);
    Ok(reading(games.into_game(0).map_err(refusal)?, is_sgf, settings))
}

/// A move string names no rule or size, so a pasted one goes on the kind of board that was chosen last.
fn pasted_moves(source: &Source, settings: &Settings) -> Option<Game> {
    let text = str::from_utf8(source.bytes).ok().filter(|_| source.path.is_none())?;
    format::parse_moves(text.trim(), settings.gomoku.variant()).ok().filter(|game| game.move_count() > 0)
}

fn refusal(error: ReadError) -> Refusal {
    let has_begun = error.place.move_number.is_some_and(|number| number > 1);
    match error.cause {
        Cause::Unrecognised => Refusal::NotMine,
        Cause::NotAMove(_) | Cause::BadLine { .. } | Cause::Unexpected(_) | Cause::Picture if !has_begun => {
            Refusal::Doubtful(Message::of(error))
        }
        _ => Refusal::Broken(Message::of(error)),
    }
}

/// Save goes back to an SGF file of this one game, unless something in it was left out or guessed.
pub(crate) fn reading(read: Opened, is_sgf: bool, settings: &Settings) -> Reading<Gomoku> {
    let game = opened(read.game, settings);
    let found = if is_sgf && read.warnings.is_empty() { Found::Document(game) } else { Found::Game(game) };
    Reading { found, warnings: read.warnings.into_iter().map(Message::of).collect() }
}

fn opened(tree: Game, settings: &Settings) -> Gomoku {
    let stopped = match &tree.info().result {
        Some(GameResult { winner: Some(winner), reason: Reason::Resignation }) => {
            Some(Ending::Resigned(!*winner))
        }
        Some(GameResult { winner: Some(winner), reason: Reason::Time }) => Some(Ending::OutOfTime(!*winner)),
        _ => None,
    };
    let [players, opening, clocks] = [PLAYERS, OPENING, CLOCKS].map(|name| tree.property(NodeId::ROOT, name));
    let study = Setup { mode: Mode::TwoPlayers, ..settings.gomoku };
    let mut game =
        Gomoku { opened: true, stopped, name: settings.name.clone(), ..Gomoku::new(study, Arc::new(tree)) };
    // A game that was saved here and has gained no notes since goes on as it was played.
    if let Some(players) = players {
        let mut bare = game.line.shown_game();
        bare.set_property(NodeId::ROOT, PLAYERS, &players);
        for (name, value) in [(OPENING, &opening), (CLOCKS, &clocks)] {
            value.iter().for_each(|value| bare.set_property(NodeId::ROOT, name, value));
        }
        if bare == **game.line.tree() && game.read_terms(opening.as_deref(), clocks.as_deref()).is_some() {
            game.opened = false;
            game.read_players(&players, settings);
        }
    }
    game.show_saved_review();
    game
}

impl Gomoku {
    /// With `None` the game stays one for two players. Another engine is known by its name alone.
    fn read_players(&mut self, players: &str, settings: &Settings) -> Option<()> {
        let (color, opponent) = players.split_once(' ')?;
        let mut setup = Setup { mode: Mode::Computer, color: Color::named(color)?, ..self.setup };
        if opponent == ENGINE {
            let name = self.player(Player::with(!setup.color, &[]).color(&self.choices));
            setup.engine = 1 + settings.engines.iter().position(|engine| engine.name == name)?;
        } else {
            setup.level = opponent.parse().ok()?;
        }
        self.setup = setup.on(self.variant());
        self.engage(setup.engine, settings);
        Some(())
    }

    fn record(&self, format: Format) -> Arc<Game> {
        if self.opened { Arc::clone(self.line.tree()) } else { Arc::new(self.own_record(format)) }
    }

    pub(super) fn export_diagram(&self, format: qiyuan_drawing::Format) -> Export {
        let tree = self.record(Format::Sgf);
        Box::new(move |language| {
            let ((scene, warnings), mut bytes) = (super::diagram(&tree, language), Vec::new());
            scene.write(format, &mut bytes).map_err(Message::of)?;
            Ok(Exported { bytes, is_document: false, warnings })
        })
    }

    pub(super) fn export_as(&self, format: Format) -> Export {
        let tree = self.record(format);
        Box::new(move |_| {
            let written = format::write(&tree, format).map_err(Message::of)?;
            let warnings = written.losses.into_iter().map(Message::of).collect();
            Ok(Exported { bytes: written.bytes, is_document: format == Format::Sgf, warnings })
        })
    }

    /// A game of one's own, with its players and its result.
    pub(super) fn own_record(&self, format: Format) -> Game {
        let mut game = Line::new(Arc::clone(self.line.tree())).shown_game();
        let Setup { mode, color, level, .. } = self.setup;
        let name = |color| match (self.computer_plays(color), self.other_engine()) {
            (true, Some(engine)) => engine.name.clone(),
            (true, None) => format!("Qiyuan {level}"),
            (false, _) => self.player(color).to_owned(),
        };
        let info = game.info_mut();
        (info.black, info.white) = (name(Color::Black), name(Color::White));
        info.result = self.last_ending().map(|ending| match ending {
            Ending::Board(outcome) => outcome.into(),
            Ending::Resigned(loser) => GameResult::win(!loser, Reason::Resignation),
            Ending::OutOfTime(loser) => GameResult::win(!loser, Reason::Time),
        });
        match (format, mode) {
            (Format::Sgf, Mode::Computer) => {
                let opponent = if self.rival.is_some() { ENGINE.to_owned() } else { level.to_string() };
                game.set_property(NodeId::ROOT, PLAYERS, &format!("{} {opponent}", color.name()));
            }
            (Format::Sgf, _) => game.set_property(NodeId::ROOT, PLAYERS, "two-players"),
            // Nobody wrote it, so nobody needs to be told that it is lost.
            _ => game.info_mut().date.clear(),
        }
        if format == Format::Sgf {
            self.term_properties()
                .iter()
                .for_each(|(name, value)| game.set_property(NodeId::ROOT, name, value));
        }
        game
    }

    /// A move string, which other programs read too, unless the position needs more than moves.
    pub(super) fn clipboard_text(&self) -> Option<String> {
        let start = self.line.tree().start();
        if *start == Position::new(self.variant()) && self.variant().size() == Variant::DEFAULT_SIZE {
            return (self.shown() > 0).then(|| format::move_string(&self.moves()[..self.shown()]));
        }
        Some(format::to_sgf(&self.line.shown_game()))
    }
}
