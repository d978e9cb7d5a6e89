//! Turning a key or the pointer into steps, on any shape.

use std::collections::{HashMap, VecDeque};

use qiyuan_maze::{Cell, Maze, Shape};
use qiyuan_play::Direction;

use crate::walk::Walk;

/// The cosine of the widest angle between a key and a way that it takes: a little over 60°.
const ROUGHLY: f32 = 0.45;
/// Two ways whose cosines are this close are both meant by a key.
const ALIKE: f32 = 0.12;
/// The pointer leads the player no further than this in one go.
const MOST_POINTER_STEPS: usize = 60;

/// The steps for a key, or for two at once. There are none where a wall is in the way.
pub(super) fn by_key(maze: &Maze, walk: &Walk, keys: &[Direction], runs: bool) -> Vec<Cell> {
    let Some(first) = way_towards(maze, walk, keys) else { return Vec::new() };
    let (mut cells, mut before) = (vec![first], walk.here());
    // A corridor can be a ring, so coming round to the player also ends the run.
    while let Some(&cell) = cells.last().filter(|&&cell| {
        runs && cell != walk.here() && !maze.is_exit(cell) && maze.stairs_from(cell).is_none()
    }) {
        let mut onward = maze.ways(cell).filter(|&way| way != before);
        let (Some(next), None) = (onward.next(), onward.next()) else { break };
        cells.push(next);
        before = cell;
    }
    cells
}

fn way_towards(maze: &Maze, walk: &Walk, keys: &[Direction]) -> Option<Cell> {
    let count = |direction| keys.iter().filter(|&&key| key == direction).count() as f32;
    let (right, down) =
        (count(Direction::Right) - count(Direction::Left), count(Direction::Down) - count(Direction::Up));
    let from = maze.center(walk.here());
    let cosine = |way: Cell| {
        let to = maze.center(way);
        ((to.x - from.x) * right + (to.y - from.y) * down) / (from.distance(to) * right.hypot(down))
    };
    let least = if maze.shape() == Shape::Square { 0.9 } else { ROUGHLY };
    let mut ways: Vec<Cell> = maze
        .ways(walk.here())
        .filter(|&way| cosine(way) >= least && Some(way) != maze.stairs_from(walk.here()))
        .collect();
    ways.sort_by(|&one, &other| cosine(other).total_cmp(&cosine(one)));
    match ways[..] {
        // At a fork the key takes the branch that the player did not come from, so that each can be reached.
        [best, second, ..] if walk.came_from() == Some(best) && cosine(best) - cosine(second) < ALIKE => {
            Some(second)
        }
        _ => ways.first().copied(),
    }
}

/// The steps to `target`, if each comes nearer to it. So the player follows the pointer down a corridor and
/// round a corner, but a wall between them stops it, and a click solves nothing.
pub(super) fn by_pointer(maze: &Maze, from: Cell, target: Cell) -> Option<Vec<Cell>> {
    let away = |cell| maze.center(cell).distance(maze.center(target));
    // Outwards from the target, so that each cell learns its next step.
    let (mut next_step, mut pending) = (HashMap::new(), VecDeque::from([(target, 0)]));
    while let Some((cell, steps)) = pending.pop_front().filter(|_| !next_step.contains_key(&from)) {
        for way in maze.ways(cell).filter(|&way| away(way) > away(cell) && steps < MOST_POINTER_STEPS) {
            next_step.entry(way).or_insert_with(|| {
                pending.push_back((way, steps + 1));
                cell
            });
        }
    }
    let first = next_step.get(&from).copied()?;
    Some(std::iter::successors(Some(first), |cell| next_step.get(cell).copied()).collect())
}
