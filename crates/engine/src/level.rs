//! Eight opponents, from one that a child can beat to the engine's best.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qiyuan_gomoku::{Move, Position};

use crate::board::Board;
use crate::cell::{Cell, CellSet};
use crate::pattern::{Pattern, Threat};
use crate::random::SeededRng;
use crate::search::RootMove;
use crate::weights::POLICY_SCALE;
use crate::{Engine, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

#[derive(Clone, Copy)]
enum Style {
    /// Plays what looks good at a glance, and has this chance of noticing each kind of threat.
    Glance { temperature: f32, sees_four: f32, sees_three: f32 },
    /// Searches, with up to `most_bias` added to each move's score.
    Search { nodes: u64, depth: Option<u32>, most_bias: i32, milliseconds: u64 },
}

/// Strength is set by nodes, so that it is the same on every machine. The time only bounds a slow one.
const STYLES: [Style; 8] = [
    Style::Glance { temperature: 1.5, sees_four: 0.85, sees_three: 0.45 },
    Style::Glance { temperature: 1.1, sees_four: 1.0, sees_three: 0.85 },
    Style::Glance { temperature: 0.5, sees_four: 1.0, sees_three: 1.0 },
    Style::Search { nodes: 58, depth: Some(2), most_bias: 430, milliseconds: 800 },
    Style::Search { nodes: 255, depth: None, most_bias: 120, milliseconds: 800 },
    Style::Search { nodes: 12_000, depth: None, most_bias: 30, milliseconds: 800 },
    Style::Search { nodes: 150_000, depth: None, most_bias: 15, milliseconds: 2_000 },
    Style::Search { nodes: 2_000_000, depth: None, most_bias: 6, milliseconds: 5_000 },
];

const CARELESS: Style = Style::Glance { temperature: 6.0, sees_four: 0.3, sees_three: 0.05 };

/// How far each level looks into an opening before it places stones or makes a choice.
const OPENING_NODES: [u64; 8] = [5_000, 10_000, 20_000, 50_000, 100_000, 300_000, 1_000_000, 3_000_000];

/// With so few stones many moves are as good as each other, and a wider choice makes games differ.
const OPENING_STONES: usize = 4;
const OPENING_BIAS: i32 = 50;

impl Level {
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];
    /// Strong, and quick enough to feel immediate.
    pub const HINT: Level = Level(7);

    pub const BEST: Level = Level(8);

    /// From 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// Whether one engine should play all its moves. A lower level would grow stronger by what the engine remembers.
    pub fn keeps_engine(self) -> bool {
        self.0 >= 6
    }

    /// For [`Engine::play_opening`].
    pub fn opening_limits(self) -> Limits {
        Limits::nodes(OPENING_NODES[usize::from(self.0 - 1)])
    }
}

impl Engine {
    /// A legal move as `level` plays it, or a pass if there is none. Different seeds give different games.
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64, stop: &AtomicBool) -> Move {
        self.choose_within(position, level, seed, Duration::MAX, stop)
    }

    /// As [`Engine::choose`], for a player whose clock allows only so much `time`.
    pub fn choose_within(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        time: Duration,
        stop: &AtomicBool,
    ) -> Move {
        self.choose_as(position, Some(level), seed, time, stop)
    }

    /// With no `level`, it is weaker than the first.
    pub(crate) fn choose_as(
        &mut self,
        position: &Position,
        level: Option<Level>,
        seed: u64,
        time: Duration,
        stop: &AtomicBool,
    ) -> Move {
        let mut rng = SeededRng::new(seed, 0);
        let (limits, most_bias) = match level.map_or(CARELESS, |level| STYLES[usize::from(level.0 - 1)]) {
            Style::Glance { temperature, sees_four, sees_three } => {
                let (sees_four, sees_three) = (rng.fraction() < sees_four, rng.fraction() < sees_three);
                let started = position.stone_count() > 0 && position.outcome().is_none();
                let mut board = self.board(position);
                if started
                    && let Some(cell) = glance(&mut board, sees_four, sees_three, temperature, &mut rng)
                {
                    return cell.point().into();
                }
                (Limits::nodes(1), 0)
            }
            Style::Search { nodes, depth, most_bias, milliseconds } => {
                let time = Some(time.min(Duration::from_millis(milliseconds)));
                let most_bias = if position.stone_count() < OPENING_STONES {
                    most_bias.max(OPENING_BIAS)
                } else {
                    most_bias
                };
                // The best level uses more threads to look further, and the others only to answer sooner.
                let nodes = if level == Some(Level::BEST) { nodes * self.threads as u64 } else { nodes };
                (Limits { time, depth, playing: true, ..Limits::nodes(nodes) }, most_bias)
            }
        };
        let bias = |moves: &mut Vec<RootMove>| {
            moves.iter_mut().for_each(|known| known.bias = (rng.fraction() * most_bias as f32) as i32);
        };
        self.search(position, &limits, stop, bias, |_| {}).best_move()
    }
}

/// Draws a move from the policy. A player who overlooks a threat goes on with their own plans.
fn glance(
    board: &mut Board,
    sees_four: bool,
    sees_three: bool,
    temperature: f32,
    rng: &mut SeededRng,
) -> Option<Cell> {
    let own = board.to_move();
    let (moves, threatened) = if board.tally(own).fives() > 0 {
        (board.points_making(own, Threat::Five), true)
    } else if board.must_block() && (sees_four || board.blocks().is_empty()) {
        // Nobody overlooks an open four.
        (board.blocks(), true)
    } else if board.tally(own).open_fours() > 0 && sees_three {
        (board.points_making(own, Threat::OpenFour), true)
    } else if board.faces_three() && sees_three {
        (board.defences_to_three(), true)
    } else {
        (natural_moves(board), false)
    };
    let mut draw = |board: &mut Board, moves: CellSet| {
        let legal: Vec<Cell> = moves.iter().filter(|&cell| board.allows(cell)).collect();
        let policy = board.policy(threatened);
        // The largest of the scores plus Gumbel noise is a draw from their softmax.
        let noisy =
            |cell| (policy(cell) as f32 / POLICY_SCALE / temperature - (-rng.fraction().ln()).ln(), cell);
        legal.into_iter().map(noisy).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    };
    draw(board, moves)
        .or_else(|| if threatened { draw(board, board.last_stands()) } else { None })
        .or_else(|| draw(board, board.candidates()))
}

/// The points that add to a row of either colour, less those that answer a threat that was overlooked.
fn natural_moves(board: &Board) -> CellSet {
    let own = board.to_move();
    let in_a_row =
        |cell, color| (0..4).any(|direction| board.pattern(cell, color, direction) >= Pattern::OpenTwo);
    let natural = |&cell: &Cell| {
        (in_a_row(cell, own) || in_a_row(cell, !own)) && board.threat(cell, !own) < Threat::OpenFour
    };
    board.candidates().iter().filter(natural).collect()
}
