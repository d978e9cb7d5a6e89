//! The threats that a beginner must learn to see, by the rules alone: a four, and a three that becomes a four which cannot be stopped.

use qiyuan_gomoku::{Color, Move, Outcome, Point, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub is_four: bool,
    /// Those that would be in the five.
    pub stones: Vec<Point>,
}

/// The points where `color` would make five.
pub fn fives(position: &Position, color: Color) -> Vec<Point> {
    position.variant().points().filter(|&point| position.would_win(point, color)).collect()
}

pub fn after(position: &Position, turn: impl Into<Move>) -> Option<Position> {
    let mut next = position.clone();
    next.play(turn.into()).ok().map(|()| next)
}

/// How the side to move wins at once: with five, or with a four that cannot be stopped.
pub fn quick_win(position: &Position) -> Option<Threat> {
    let own = position.to_move();
    let mut rows: Vec<Point> =
        fives(position, own).into_iter().flat_map(|point| row(position, point)).collect();
    let is_four = !rows.is_empty();
    if !is_four {
        for next in position.legal_points().filter_map(|point| after(position, point)) {
            let ends = fives(&next, own);
            let stops = |reply: Position| {
                reply.outcome().is_some() || !ends.iter().any(|&end| reply.would_win(end, own))
            };
            if !ends.is_empty() && !next.legal_points().filter_map(|point| after(&next, point)).any(stops) {
                rows.extend(
                    after(&next, Move::Pass)
                        .iter()
                        .flat_map(|passed| ends.iter().flat_map(|&end| row(passed, end))),
                );
            }
        }
    }
    let stones: Vec<Point> =
        position.stones().map(|(point, _)| point).filter(|point| rows.contains(point)).collect();
    (!stones.is_empty() && position.outcome().is_none()).then_some(Threat { is_four, stones })
}

fn row(position: &Position, five: Point) -> Vec<Point> {
    after(position, five).and_then(|next| next.outcome()).map(Outcome::winning_points).unwrap_or_default()
}
