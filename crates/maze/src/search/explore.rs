//! Searches to watch. Four are one algorithm, and differ only in which cell they take next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use qiyuan_drawing::{Point, Rect};

use crate::bits::Bits;
use crate::film::Step;
use crate::{Cell, Film, Maze, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Search {
    /// Takes the cell that has waited longest.
    BreadthFirst,
    /// Takes the newest cell. The way that it finds need not be the shortest.
    DepthFirst,
    /// Takes the cell with the least moves made plus moves at best to go.
    AStar,
    /// Takes the cell with the least moves at best to go. The way that it finds need not be the shortest.
    Greedy,
    /// Breadth-first from both ends in turn, until the two meet.
    Bidirectional,
    /// Keeps its right hand on the wall. Where there are loops, it may come back without having found an exit.
    WallFollower,
    /// Fills in dead ends until none is left, and takes the shortest way through the rest.
    DeadEndFilling,
}

/// What a search notes for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The moves from the end that the search came from.
    Distance,
    /// The moves at best to an exit: h.
    Estimate,
    /// Both together: f.
    Sum,
}

impl Search {
    /// The three that programs rely on finding here. [`Search::KINDS`] has every search.
    pub const ALL: &[Search] = &[Search::BreadthFirst, Search::DepthFirst, Search::AStar];

    pub const KINDS: &[Search] = &[
        Search::BreadthFirst,
        Search::DepthFirst,
        Search::AStar,
        Search::Greedy,
        Search::Bidirectional,
        Search::WallFollower,
        Search::DeadEndFilling,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Search::BreadthFirst => "breadth-first",
            Search::DepthFirst => "depth-first",
            Search::AStar => "a-star",
            Search::Greedy => "greedy",
            Search::Bidirectional => "bidirectional",
            Search::WallFollower => "wall-follower",
            Search::DeadEndFilling => "dead-end-filling",
        }
    }

    pub const fn value(self) -> Option<Value> {
        match self {
            Search::AStar => Some(Value::Sum),
            Search::Greedy => Some(Value::Estimate),
            Search::DeadEndFilling => None,
            _ => Some(Value::Distance),
        }
    }
}

/// The film's steps, and the way that was found.
pub(super) type Work = (Vec<Step>, Vec<Cell>);

/// The cell before each on its way. The first of a way comes from itself.
struct CameFrom(Vec<Option<Cell>>);

impl CameFrom {
    fn has(&self, cell: Cell) -> bool {
        self.0[usize::from(cell)].is_some()
    }

    /// From `cell` back to the first.
    fn way_back(&self, cell: Cell) -> Vec<Cell> {
        successors(Some(cell), |&cell| self.0[usize::from(cell)].filter(|&before| before != cell)).collect()
    }
}

impl Maze {
    /// The search from `from` to an exit, a frame for each cell that it explores.
    pub fn explore(&self, search: Search, from: Cell) -> Film {
        let (steps, path) = self.work(search, from);
        Film::new(self.clone(), steps, path)
    }

    /// How many cells the search explores, and the way that it finds, which is empty if it finds none.
    pub fn search(&self, search: Search, from: Cell) -> (u64, Vec<Cell>) {
        let ((steps, path), mut explored) = (self.work(search, from), Bits::new(self.grid.slots()));
        for step in steps {
            if let Step::Enter(cell) = step {
                explored.insert(cell);
            }
        }
        (explored.count(), path)
    }

    fn work(&self, search: Search, from: Cell) -> Work {
        match search {
            Search::Bidirectional => self.search_from_both_ends(from),
            Search::WallFollower => self.follow_wall(from),
            Search::DeadEndFilling => self.fill_dead_ends(from),
            _ => self.search_best_first(search, from),
        }
    }

    fn search_best_first(&self, search: Search, from: Cell) -> Work {
        let goal = self.bounds_of_exits();
        let value = |cell, moves| match search.value() {
            Some(Value::Sum) => moves + self.moves_at_best(cell, goal),
            Some(Value::Estimate) => self.moves_at_best(cell, goal),
            _ => moves,
        };
        let (mut came_from, mut values) =
            (CameFrom(vec![None; self.grid.slots()]), vec![u32::MAX; self.grid.slots()]);
        let mut pending = BinaryHeap::from([Reverse(((0, 0), from, from, 0))]);
        let (mut steps, mut age) = (vec![Step::Rate(from, value(from, 0))], 0);
        while let Some(Reverse((_, cell, before, moves))) = pending.pop() {
            if came_from.has(cell) {
                continue;
            }
            came_from.0[usize::from(cell)] = Some(before);
            steps.extend([Step::Enter(cell), Step::Unmark(cell)]);
            if self.is_exit(cell) {
                return (steps, came_from.way_back(cell).into_iter().rev().collect());
            }
            for next in self.ways(cell).filter(|&next| !came_from.has(next)) {
                age += 1;
                let (value, known) = (value(next, moves + 1), &mut values[usize::from(next)]);
                let rank: (i64, i64) = match search {
                    Search::BreadthFirst => (age, 0),
                    Search::DepthFirst => (-age, 0),
                    _ => (value.into(), -age),
                };
                pending.push(Reverse((rank, next, cell, moves + 1)));
                // The value shown is that of the entry which will be taken first.
                if value < *known || search == Search::DepthFirst {
                    *known = value;
                    steps.push(Step::Rate(next, value));
                }
            }
        }
        (steps, Vec::new())
    }

    /// A whole wave from each end in turn, so the first meeting is on a shortest way.
    fn search_from_both_ends(&self, from: Cell) -> Work {
        if self.is_exit(from) {
            return (vec![Step::Rate(from, 0), Step::Enter(from)], vec![from]);
        }
        let mut waves = [vec![from], self.exits.clone()];
        let (mut came_from, mut steps) =
            ([(); 2].map(|()| CameFrom(vec![None; self.grid.slots()])), Vec::new());
        for (wave, came_from) in waves.iter().zip(&mut came_from) {
            wave.iter().for_each(|&cell| came_from.0[usize::from(cell)] = Some(cell));
            steps.extend(wave.iter().map(|&cell| Step::Rate(cell, 0)));
        }
        let mut turn = 0;
        while waves.iter().all(|wave| !wave.is_empty()) {
            let end = turn as usize % 2;
            for cell in std::mem::take(&mut waves[end]) {
                steps.extend([Step::Enter(cell), Step::Unmark(cell)]);
                for next in self.ways(cell) {
                    if came_from[1 - end].has(next) {
                        let (near, far) = if end == 0 { (cell, next) } else { (next, cell) };
                        return (
                            steps,
                            came_from[0]
                                .way_back(near)
                                .into_iter()
                                .rev()
                                .chain(came_from[1].way_back(far))
                                .collect(),
                        );
                    } else if !came_from[end].has(next) {
                        came_from[end].0[usize::from(next)] = Some(cell);
                        waves[end].push(next);
                        steps.push(Step::Rate(next, turn / 2 + 1));
                    }
                }
            }
            turn += 1;
        }
        (steps, Vec::new())
    }

    /// Round the exits, as if all were on one floor.
    fn bounds_of_exits(&self) -> Rect {
        let nothing = Rect { min: Point::new(f32::MAX, f32::MAX), max: Point::new(f32::MIN, f32::MIN) };
        self.exits.iter().map(|&exit| self.ground_center(exit)).fold(nothing, |Rect { min, max }, at| Rect {
            min: Point::new(min.x.min(at.x), min.y.min(at.y)),
            max: Point::new(max.x.max(at.x), max.y.max(at.y)),
        })
    }

    /// The centre of the same place on the lowest floor.
    pub(super) fn ground_center(&self, cell: Cell) -> Point {
        let floors = self.links.floors();
        let offset = floors.map_or(0, |floors| floors.offset(&*self.grid, floors.floor_at(self.place(cell))));
        self.center(Cell(cell.0 - offset))
    }

    /// Never more than the moves that are really needed, which is what makes A* exact.
    fn moves_at_best(&self, cell: Cell, goal: Rect) -> u32 {
        let at = self.ground_center(cell);
        let across = (at.x - at.x.clamp(goal.min.x, goal.max.x)).abs();
        let down = (at.y - at.y.clamp(goal.min.y, goal.max.y)).abs();
        // The straight distance, over a little more than the longest move between two centres.
        (match self.shape() {
            Shape::Square if self.links.crossings.is_some() => (across + down) / 2.0,
            Shape::Square => across + down,
            Shape::Hex => across.hypot(down) / 1.01,
            Shape::Triangle => across.hypot(down) / 0.88,
            Shape::Circle => across.hypot(down) / 1.6,
        }) as u32
    }
}
