//! What was played in a position, and how it went.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::ControlFlow;

use qiyuan_gomoku::{Color, Move, Orientation, Position};
use qiyuan_store::Fault;
use serde::{Deserialize, Serialize};

use crate::line::{Line, Step};
use crate::patterns::PositionPattern;
use crate::{Library, Result, Row, blocks};

const MOST_EXAMPLES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exploration {
    /// Those that reached the position, in any order of moves and any orientation. Some may have ended there.
    pub games: usize,
    /// The most common first. Moves that the position's own symmetry makes equal are one.
    pub moves: Vec<NextMove>,
    /// The games that were added last.
    pub examples: Vec<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextMove {
    pub turn: Move,
    pub games: usize,
    /// For each [`Winner`](crate::Winner). A game with no result is in none.
    pub results: [usize; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub row: Row,
    /// How it went on, on the board that was asked about.
    pub moves: Vec<Move>,
}

impl Library {
    pub fn explore(&self, position: &Position) -> Result<Exploration> {
        let (_reading, pattern, variant) =
            (self.reading()?, PositionPattern::new(position), position.variant());
        let (size, place) = (variant.size(), |turn| Step::new(turn, Color::Black).index());
        let symmetries: Vec<_> = Orientation::ALL.into_iter().filter(|each| each.keeps(position)).collect();
        // Of equal moves, the one that books show: above the centre, and to its right.
        let usual = |turn: Move| {
            let images = symmetries.iter().filter_map(|symmetry| symmetry.turn(turn, size).point());
            images.max_by_key(|point| (point.row(), point.column())).map_or(Move::Pass, Move::Place)
        };
        let mut rows = vec![NextMove { turn: Move::Pass, games: 0, results: [0; 3] }; Step::COUNT];
        let mut row_of = vec![place(Move::Pass); Step::COUNT];
        for turn in variant.points().map(Move::Place) {
            (rows[place(turn)].turn, row_of[place(turn)]) = (turn, place(usual(turn)));
        }
        let (mut games, mut latest) = (0, VecDeque::new());
        blocks::scan(&self.connection, variant.rule(), |block| {
            block.visit(|id, line| {
                let Some((moves, orientation)) = pattern.find(line).filter(|_| block.size == size) else {
                    return;
                };
                games += 1;
                latest.push_front((id, moves, orientation));
                latest.truncate(MOST_EXAMPLES);
                if let Some(turn) = line.moves_after(moves).next() {
                    let row = &mut rows[row_of[place(orientation.turn(turn, size))]];
                    row.games += 1;
                    line.winner.into_iter().for_each(|winner| row.results[winner as usize] += 1);
                }
            })?;
            Ok(ControlFlow::Continue(()))
        })?;
        rows.retain(|row| row.games > 0);
        rows.sort_by_key(|row| Reverse(row.games));
        let example = |&(id, moves, orientation): &(_, _, Orientation)| {
            let bytes = self.line(id)?;
            let rest = Line::unpack(&bytes).ok_or(Fault::Damaged)?.moves_after(moves);
            let rest: Vec<Move> = rest.map(|turn| orientation.turn(turn, size)).collect();
            let as_listed = |symmetry: &&Orientation| {
                rest.first().is_none_or(|&next| symmetry.turn(next, size) == usual(next))
            };
            let symmetry = symmetries.iter().find(as_listed).copied().unwrap_or_default();
            let moves = rest.iter().map(|&turn| symmetry.turn(turn, size)).collect();
            Ok(Example { row: self.row(id)?.ok_or(Fault::Damaged)?, moves })
        };
        let examples = latest.iter().map(example).collect::<Result<_>>()?;
        Ok(Exploration { games, moves: rows, examples })
    }
}
