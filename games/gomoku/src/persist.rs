//! How a match or an analysis is autosaved. Puzzles are not: only which of them are solved.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_gomoku::format::{self, ReadOptions};
use qiyuan_gomoku::opening::{OpeningState, Player};
use qiyuan_gomoku::{Color, Game, Move};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;
use crate::board::Board;
use crate::engines::OtherEngine;
use crate::gomoku::{Gomoku, StoredOrigin};
use crate::matches::{Clocks, Ending, Match, category};
use crate::setup::{Mode, Setup};

/// The tree itself is the attachment, as SGF, so that walking through a large library does not write it again.
#[derive(Serialize, Deserialize)]
pub struct State {
    setup: Setup,
    /// The line on the board, with the moves that can be redone.
    moves: Vec<Move>,
    shown: usize,
    opened: bool,
    ranked: bool,
    #[serde(default)]
    counted: bool,
    name: String,
    resigned: Option<Color>,
    out_of_time: Option<Color>,
    /// By agreement, or by two passes.
    #[serde(default)]
    drawn: bool,
    /// Used by the player who began as Black.
    #[serde(with = "stored::milliseconds")]
    black_time: Duration,
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    decided: usize,
    clocks: Option<Clocks>,
    engine: Option<OtherEngine>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    analysis: Option<AnalysisState>,
}

/// What is autosaved of an open analysis board, beside its tree.
#[derive(Serialize, Deserialize)]
struct AnalysisState {
    /// The position that is being set up, as SGF.
    draft: Option<String>,
    #[serde(default)]
    hides_lines: bool,
    origin: Option<StoredOrigin>,
}

impl Persist for Gomoku {
    const NAME: &str = "gomoku";
    const VERSION: u32 = 1;
    const FIGURES: &[Figure] = &[
        Figure::Count(Verdict::Won),
        Figure::Count(Verdict::Lost),
        Figure::Count(Verdict::Drawn),
        Figure::WonUnaided,
        Figure::FewestMoves,
        Figure::BestTime,
    ];

    const HAS_SIDES: bool = true;

    type State = State;

    fn meta(&self) -> &GameMeta {
        self.analysis.as_ref().map_or(&self.game.meta, |analysis| &analysis.meta)
    }

    fn meta_mut(&mut self) -> &mut GameMeta {
        self.analysis.as_mut().map_or(&mut self.game.meta, |analysis| &mut analysis.meta)
    }

    fn state(&self) -> State {
        let Some(analysis) = &self.analysis else { return match_state(&self.game) };
        let kind = if self.game.meta.edits == 0 { StoredOrigin::Untouched } else { StoredOrigin::Stored };
        let state = AnalysisState {
            draft: analysis.draft().map(|position| format::to_sgf(&Game::from_position(position.clone()))),
            hides_lines: !analysis.shows_lines,
            origin: self.missing_match.or(analysis.origin.as_ref().map(|_| kind)),
        };
        State { analysis: Some(state), ..match_state(&as_opened(analysis)) }
    }

    fn attachment(&self) -> Option<Blob> {
        Some(self.analysis.as_ref().map_or(self.game.board(), |analysis| &analysis.board).sgf())
    }

    fn restore(mut state: State, attachment: Option<Blob>) -> Result<Gomoku, Message> {
        let analysed = state.analysis.take();
        let mut gomoku =
            Gomoku::from(restore_match(state, attachment.unwrap_or_else(|| Blob::new(Vec::new())))?);
        if let Some(AnalysisState { draft, hides_lines, origin }) =
            analysed.filter(|_| gomoku.game.is_study())
        {
            let draft = draft.and_then(|sgf| format::read_game(sgf.as_bytes(), &ReadOptions::default()).ok());
            gomoku.analyse_in_place(!hides_lines).set_draft(draft.map(|read| read.game.start().clone()));
            gomoku.missing_match = origin;
        }
        Ok(gomoku)
    }

    fn is_on_screen(&self) -> bool {
        self.puzzles.is_none() && !self.library.is_open
    }

    fn side(State { setup, moves, choices, .. }: &State) -> Option<&'static str> {
        let choices: Vec<_> = choices.iter().map(|name| name.parse().ok()).collect::<Option<_>>()?;
        let opening = OpeningState::after(setup.opening, setup.variant(), moves, &choices).ok();
        let person = if setup.color == Color::Black { Player::First } else { Player::Second };
        (setup.mode == Mode::Computer)
            .then(|| opening.map_or(setup.color, |opening| opening.color_of(person)).name())
    }

    fn summary(&self) -> Summary {
        self.analysis
            .as_ref()
            .map_or_else(|| category::summary(&self.game), |analysis| category::summary(&as_opened(analysis)))
    }

    fn category_text(category: &str, language: Language) -> String {
        category::text(category, language)
    }

    fn is_ranked(group: &str) -> bool {
        category::is_ranked(group)
    }
}

/// An analysis is stored and listed as an opened file is.
fn as_opened(analysis: &Analysis) -> Match {
    Match::opened(Setup::default(), analysis.board.clone())
}

fn match_state(game: &Match) -> State {
    let timeline = &game.timeline;
    State {
        setup: game.setup(),
        moves: game.board().moves().to_vec(),
        shown: game.board().shown(),
        opened: game.opened,
        ranked: game.ranked,
        counted: game.is_counted,
        name: game.name.clone(),
        resigned: if let Some(Ending::Resigned(loser)) = timeline.stopped { Some(loser) } else { None },
        out_of_time: if let Some(Ending::OutOfTime(loser)) = timeline.stopped { Some(loser) } else { None },
        drawn: timeline.stopped.is_some_and(|ending| ending.winner().is_none()),
        black_time: game.first_time,
        choices: timeline.choices.iter().map(|choice| choice.to_string()).collect(),
        decided: timeline.decided,
        clocks: timeline.clocks.clone(),
        engine: game.engine.clone(),
        analysis: None,
    }
}

fn restore_match(state: State, sgf: Blob) -> Result<Match, Message> {
    let tree = Arc::new(format::read_game(&sgf, &ReadOptions::default()).map_err(Message::of)?.game);
    let board = Board::along(tree, sgf, state.moves.clone(), state.shown);
    let mut game = Match::on(state.setup, board.ok_or_else(|| damaged(format::move_string(&state.moves)))?);
    (game.opened, game.ranked, game.name, game.first_time) =
        (state.opened, state.ranked, state.name, state.black_time);
    game.is_counted = state.counted;
    let drawn = state.drawn.then(|| Ending::draw_after(&state.moves));
    game.timeline.stopped =
        state.resigned.map(Ending::Resigned).or(state.out_of_time.map(Ending::OutOfTime)).or(drawn);
    let choices = state.choices.iter().map(|name| name.parse().ok()).collect::<Option<Vec<_>>>();
    choices
        .and_then(|choices| game.timeline.set_terms(state.setup, choices, state.decided, state.clocks))
        .ok_or_else(|| damaged(format!("{} {}", state.setup.opening, state.choices.join(" "))))?;
    game.engine = state.engine.filter(|_| state.setup.mode == Mode::Computer);
    if game.engine.is_some() || !state.setup.uses_engine() {
        game.timeline.setup.engine = state.setup.engine;
    }
    game.wait_for_players();
    Ok(game)
}
