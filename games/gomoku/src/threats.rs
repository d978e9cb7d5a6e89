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
        let own_stones: Vec<Point> =
            position.stones().filter(|stone| stone.1 == own).map(|stone| stone.0).collect();
        let has_three_in_line = |&point: &Point| {
            (0..4).any(|line| {
                own_stones.iter().filter(|&&stone| line_between(point, stone) == Some(line)).count() >= 3
            })
        };
        for next in
            position.legal_points().filter(has_three_in_line).filter_map(|point| after(position, point))
        {
            let ends = fives(&next, own);
            let stops = |reply: Position| {
                reply.outcome().is_some() || !ends.iter().any(|&end| reply.would_win(end, own))
            };
            // Under Caro a five can also be stopped by a stone beyond its end.
            let matters = |&point: &Point| {
                ends.iter().any(|&end| line_between(point, end).is_some()) || next.would_win(point, !own)
            };
            if !ends.is_empty()
                && !next.legal_points().filter(matters).filter_map(|point| after(&next, point)).any(stops)
            {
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

/// Which of the four lines through `one` the `other` is on, if it is near enough to touch a five there.
fn line_between(one: Point, other: Point) -> Option<usize> {
    let (across, up) =
        (i32::from(one.column()) - i32::from(other.column()), i32::from(one.row()) - i32::from(other.row()));
    [up == 0, across == 0, across == up, across == -up]
        .iter()
        .position(|&is_on| is_on)
        .filter(|_| across.abs().max(up.abs()) <= 5)
}

fn row(position: &Position, five: Point) -> Vec<Point> {
    after(position, five).and_then(|next| next.outcome()).map(Outcome::winning_points).unwrap_or_default()
}
