//! A match as a game tree, with private SGF properties that let it go on as it was played.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_gomoku::opening::{Choice, NamedOpening, Opening, OpeningState};
use qiyuan_gomoku::{Color, Game, GameResult, Move, NodeId, Reason, Rule, Symmetry};
use qiyuan_play::Settings;

use super::category::ADAPTIVE_WORD;
use super::clock::{Clocks, TimeLeft};
use super::game::Match;
use super::timeline::{Ending, first_color};
use crate::board::Board;
use crate::engines::Engines;
use crate::setup::{Mode, Setup};

/// Who plays: `two-players`, or the colour that the person began with and then a level, `adaptive` or [`ENGINE`].
const PLAYERS: &str = "QY";
const ENGINE: &str = "engine";
/// The opening and its choices: `swap2 add white`.
const OPENING: &str = "QO";
/// Present if a forbidden move was allowed, and would have lost.
const STRICT: &str = "QF";
/// The time control, and the milliseconds left to each player: `5+3 281000 294500`.
const CLOCKS: &str = "QC";

/// Every opening rule of Renju ends with the fifth move.
const RENJU_OPENING_MOVES: usize = 5;

/// A file's tree as it is, or a game of one's own with its players and its result. With `is_sgf` it also has what
/// only SGF holds.
pub fn tree_of(game: &Match, is_sgf: bool) -> Board {
    if game.opened {
        return game.board().clone();
    }
    let mut tree = Board::new(Arc::clone(game.board().tree())).shown_game();
    let name = |color| match (game.computer_plays(color), &game.engine) {
        (true, Some(engine)) => engine.name.clone(),
        (true, None) if game.setup().is_adaptive() => "Qiyuan".to_owned(),
        (true, None) => format!("Qiyuan {}", game.setup().level),
        (false, _) => game.player(color).to_owned(),
    };
    let info = tree.info_mut();
    (info.black, info.white) =
        (name(game.timeline.final_color(Color::Black)), name(game.timeline.final_color(Color::White)));
    info.result = game.timeline.last_ending().map(|ending| match ending {
        Ending::Board(outcome) => outcome.into(),
        Ending::Resigned(loser) => GameResult::win(!loser, Reason::Resignation),
        Ending::OutOfTime(loser) => GameResult::win(!loser, Reason::Time),
        Ending::Agreed | Ending::TwoPasses => GameResult::DRAW,
    });
    if is_sgf {
        write_properties(game, &mut tree);
    } else {
        // Nobody wrote it, so nobody needs to be told that it is lost.
        info.date.clear();
    }
    Board::new(Arc::new(tree))
}

fn write_properties(game: &Match, tree: &mut Game) {
    let Setup { mode, color, level, opening, minutes, increment, .. } = game.setup();
    let opponent = match game.engine {
        Some(_) => ENGINE.to_owned(),
        None if game.setup().is_adaptive() => ADAPTIVE_WORD.to_owned(),
        None => level.to_string(),
    };
    let players = if mode == Mode::Computer {
        format!("{} {opponent}", color.name())
    } else {
        "two-players".to_owned()
    };
    tree.set_property(NodeId::ROOT, PLAYERS, &players);
    if opening != Opening::Free {
        let choices: String = game.timeline.choices.iter().map(|choice| format!(" {choice}")).collect();
        tree.set_property(NodeId::ROOT, OPENING, &format!("{opening}{choices}"));
        label_rejected_offers(tree);
    }
    if game.setup().is_strict() {
        tree.set_property(NodeId::ROOT, STRICT, "strict");
    }
    if let Some(clocks) = &game.timeline.clocks {
        let [first, second] = [clocks.now.first, clocks.now.second].map(|time| time.as_millis());
        tree.set_property(NodeId::ROOT, CLOCKS, &format!("{minutes}+{increment} {first} {second}"));
    }
}

/// The opening rule and its choices, as the tree records them.
fn read_opening(tree: &Game) -> Option<(Opening, Vec<Choice>)> {
    let text = tree.property(NodeId::ROOT, OPENING).unwrap_or_else(|| Opening::Free.to_string());
    let mut words = text.split(' ');
    Some((words.next()?.parse().ok()?, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
}

fn recorded_opening(tree: &Game) -> Option<OpeningState> {
    let (opening, choices) = read_opening(tree)?;
    OpeningState::after(opening, tree.variant(), &tree.moves_to(tree.end()), &choices).ok()
}

/// For a tree that has been turned, whose fifth moves on offer are among the opening's choices.
pub fn turn_offers(tree: &mut Game, symmetry: Symmetry) {
    if let Some(text) = tree.property(NodeId::ROOT, OPENING) {
        let turned = |word: &str| {
            word.parse()
                .ok()
                .filter(|&point| tree.variant().contains(point))
                .map_or(word.to_owned(), |point| symmetry.point(point, tree.variant().size()).to_string())
        };
        tree.set_property(NodeId::ROOT, OPENING, &text.split(' ').map(turned).collect::<Vec<_>>().join(" "));
    }
}

/// With letters at the fifth move, which other programs show too.
fn label_rejected_offers(tree: &mut Game) {
    let (Some(state), Some(fifth)) = (recorded_opening(tree), tree.main_line().nth(RENJU_OPENING_MOVES - 1))
    else {
        return;
    };
    let rejected = state.offers().filter(|&offer| state.stones().all(|stone| stone != offer));
    rejected
        .zip(('A'..='Z').chain('a'..='z'))
        .for_each(|(point, letter)| tree.set_label(fifth, point, letter.into()));
}

/// How many of the first `moves` of a line through `tree` were made under an opening rule. A game of Renju that starts
/// with a named opening is taken to have had one, unless it was played here without.
pub fn opening_moves(tree: &Game, moves: &[Move]) -> usize {
    let named = NamedOpening::of(tree.start(), moves).map_or(0, |_| NamedOpening::MOVES);
    let is_recorded = [PLAYERS, OPENING].iter().any(|name| tree.property(NodeId::ROOT, name).is_some());
    match recorded_opening(tree).filter(|_| is_recorded) {
        Some(state) => named.max(state.stones().count()),
        None if named > 0 && tree.variant().rule() == Rule::Renju => RENJU_OPENING_MOVES,
        None => named,
    }
}

/// A game that was saved here and has gained no notes since goes on as it was played.
pub fn match_of(tree: Game, settings: &Settings) -> Match {
    let stopped = match &tree.info().result {
        Some(GameResult { winner: Some(winner), reason: Reason::Resignation }) => {
            Some(Ending::Resigned(!*winner))
        }
        Some(GameResult { winner: Some(winner), reason: Reason::Time }) => Some(Ending::OutOfTime(!*winner)),
        _ => None,
    };
    let is_drawn = tree.info().result.as_ref().is_some_and(|result| result.winner.is_none());
    let properties = [PLAYERS, OPENING, STRICT, CLOCKS].map(|name| (name, tree.property(NodeId::ROOT, name)));
    let [(_, players), _, (_, strict), (_, clocks)] = &properties;
    let mut game = Match::opened(settings.get(), Board::new(Arc::new(tree)));
    (game.timeline.stopped, game.name) = (stopped, settings.name.clone());
    let Some(who) = players else { return game };
    let mut bare = game.board().shown_game();
    for (name, value) in &properties {
        value.iter().for_each(|value| bare.set_property(NodeId::ROOT, name, value));
    }
    label_rejected_offers(&mut bare);
    if bare == **game.board().tree() && read_terms(&mut game, strict.is_some(), clocks.as_deref()).is_some() {
        game.opened = false;
        if is_drawn && game.board().last_outcome().is_none() {
            game.timeline.stopped = Some(Ending::draw_after(game.board().moves()));
        }
        read_players(&mut game, who, settings);
        game.wait_for_players();
    }
    game
}

/// With `None` they make no sense, and nothing has changed.
fn read_terms(game: &mut Match, strict: bool, clocks: Option<&str>) -> Option<()> {
    let (opening, choices) = read_opening(game.board().tree())?;
    let mut terms = Setup { opening, strict, ..game.setup() };
    let mut read = None;
    if let Some(clocks) = clocks {
        let [control, first, second] = clocks.split(' ').collect::<Vec<_>>()[..] else { return None };
        let time = |text: &str| text.parse().ok().map(Duration::from_millis);
        let left = TimeLeft { first: time(first)?, second: time(second)? };
        (terms.minutes, terms.increment) = Setup::parse_clock(control)?;
        read = Some(Clocks::new(left, game.board().moves().len() + choices.len()));
    }
    let decided = choices.len();
    game.timeline.set_terms(terms, choices, decided, read)
}

/// With `None` the game stays one for two players. Another engine is known by its name alone.
fn read_players(game: &mut Match, players: &str, settings: &Settings) -> Option<()> {
    let (color, opponent) = players.split_once(' ')?;
    let color = Color::ALL.into_iter().find(|known| known.name() == color)?;
    let mut setup = Setup { mode: Mode::Computer, color, adapts: false, ..game.setup() };
    if opponent == ENGINE {
        let engines_color =
            Color::ALL.into_iter().find(|&now| first_color(game.timeline.holder(now)) != color)?;
        let name = game.player(engines_color);
        setup.engine = settings.get::<Engines>().number_of(|engine| engine.name == name)?;
    } else if opponent == ADAPTIVE_WORD {
        setup.adapts = true;
    } else {
        setup.level = opponent.parse().ok()?;
    }
    game.timeline.setup = setup.on(game.board().variant());
    game.set_engine(setup.engine, settings);
    Some(())
}
