//! Doors on the way out, each with a key at the end of a side passage.

use std::collections::{HashMap, HashSet, VecDeque};

use qiyuan_maze::{Cell, Maze};
use serde::{Deserialize, Serialize};

/// The door fills its cell. The key lies before it, and beyond the door of the lock before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    pub key: Cell,
    pub door: Cell,
    /// The steps that fetching the key adds.
    pub detour: usize,
}

/// Up to `count`, evenly along the way out of a maze that has no loops.
pub fn place(maze: &Maze, count: usize) -> Vec<Lock> {
    let way = Some(count)
        .filter(|&count| count > 0)
        .and_then(|_| maze.shortest_path(maze.start()))
        .unwrap_or_default();
    let (mut locks, mut first) = (Vec::new(), 0);
    for number in 1..=count {
        // In a plain corridor, where it can only be met from one side.
        let wanted = way.len() * number * 5 / (count * 6);
        let corridor =
            (first + 1..way.len().saturating_sub(1)).filter(|&step| maze.ways(way[step]).count() == 2);
        let Some(door) = corridor.min_by_key(|step| step.abs_diff(wanted)) else { break };
        if let Some((key, depth)) = furthest_aside(maze, &way, &way[first..door]) {
            locks.push(Lock { key, door: way[door], detour: 2 * depth });
            first = door + 1;
        }
    }
    locks
}

/// The end of the longest side passage of this `stretch` of the `way`, and its length.
fn furthest_aside(maze: &Maze, way: &[Cell], stretch: &[Cell]) -> Option<(Cell, usize)> {
    let mut seen: HashSet<Cell> = way.iter().copied().collect();
    let (mut pending, mut last) = (VecDeque::from_iter(stretch.iter().map(|&cell| (cell, 0))), None);
    while let Some((cell, depth)) = pending.pop_front() {
        last = Some((cell, depth));
        pending.extend(maze.ways(cell).filter(|&next| seen.insert(next)).map(|next| (next, depth + 1)));
    }
    last.filter(|&(_, depth)| depth > 0)
}

/// A shortest way, with both ends.
pub fn way_between(maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let (mut onward, mut pending) = (HashMap::from([(to, None)]), VecDeque::from([to]));
    while !onward.contains_key(&from) {
        let cell = pending.pop_front()?;
        for before in maze.ways(cell) {
            onward.entry(before).or_insert_with(|| {
                pending.push_back(before);
                Some(cell)
            });
        }
    }
    Some(std::iter::successors(Some(from), |cell| onward[cell]).collect())
}
