//! The method that people are taught: row by row, and then the last two rows column by column.
//!
//! ```
//! use qiyuan_tiles::{Board, human};
//!
//! let mut board = Board::shuffled("4x4".parse()?, 7);
//! for step in human::steps(&board, &Board::solved(board.size()))? {
//!     assert!(step.moves().iter().all(|&direction| board.slide(direction)));
//! }
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::Range;

use crate::hand::Hand;
use crate::{Board, Moves, SolveError};

/// It takes some tiles home, and no later step moves them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// One tile, the last two of a row or a column, or the last three of the board.
    pub tiles: Vec<u16>,
    /// None is empty.
    pub parts: Vec<Part>,
}

impl Step {
    pub fn moves(&self) -> Moves {
        self.parts.iter().flat_map(|part| part.moves.iter().copied()).collect()
    }
}

/// What a teacher would say in one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    pub aim: Aim,
    pub tile: u16,
    /// The cell that the tile is in afterwards.
    pub place: usize,
    pub moves: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// The tile goes to its own place.
    Home,
    /// The first of a pair goes to the second one's place.
    Park,
    /// The second goes behind it.
    LineUp,
    /// The second is shut in beside the first, and both must go round before it can line up.
    Free,
    /// The pair turns in together.
    TurnIn,
    /// The last three tiles go round.
    Rotate,
}

/// The steps that turn `board` into `goal`, each worked out when it is asked for. Tiles that are home already get none.
pub fn steps(board: &Board, goal: &Board) -> Result<impl Iterator<Item = Step> + use<>, SolveError> {
    if board.size() != goal.size() {
        return Err(SolveError::GoalSize);
    } else if !board.can_reach(goal) {
        return Err(SolveError::Unsolvable);
    }
    let mut method = Method { hand: Hand::new(board), goal: goal.clone(), parts: Vec::new() };
    Ok(tasks(goal).into_iter().map(move |task| method.perform(task)).filter(|step| !step.parts.is_empty()))
}

enum Task {
    Single(usize),
    /// The last two cells of a line, then the two behind them, and the two behind those.
    Pair([[usize; 2]; 3]),
    LastSquare([usize; 4]),
}

fn tasks(goal: &Board) -> Vec<Task> {
    let (size, mut tasks) = (goal.size(), Vec::new());
    let cell = |column: usize, row: usize| row * size.width() + column;
    let (mut columns, mut rows) = (0..size.width(), 0..size.height());
    while let Some(lines) = take_line(&mut rows, size.row(goal.gap())) {
        tasks.extend((0..size.width() - 2).map(|column| Task::Single(cell(column, lines[0]))));
        tasks.push(Task::Pair(lines.map(|row| [cell(size.width() - 2, row), cell(size.width() - 1, row)])));
    }
    let [upper, lower] = [rows.start, rows.start + 1];
    while let Some(lines) = take_line(&mut columns, size.column(goal.gap())) {
        tasks.push(Task::Pair(lines.map(|column| [cell(column, upper), cell(column, lower)])));
    }
    let [left, right] = [columns.start, columns.start + 1];
    tasks.push(Task::LastSquare([
        cell(left, upper),
        cell(right, upper),
        cell(left, lower),
        cell(right, lower),
    ]));
    tasks
}

/// Takes away the first of three or more `lines`, or the last if the gap belongs in the first. Returns it with the two behind it.
fn take_line(lines: &mut Range<usize>, gap: usize) -> Option<[usize; 3]> {
    match lines.len() {
        ..=2 => None,
        _ if gap > lines.start => lines.next().map(|line| [line, line + 1, line + 2]),
        _ => lines.next_back().map(|line| [line, line - 1, line - 2]),
    }
}

struct Method {
    hand: Hand,
    goal: Board,
    /// Of the step under way.
    parts: Vec<Part>,
}

impl Method {
    fn perform(&mut self, task: Task) -> Step {
        let homes = match &task {
            Task::Single(home) => std::slice::from_ref(home),
            Task::Pair([homes, ..]) => homes,
            Task::LastSquare(homes) => homes,
        };
        let tiles: Vec<u16> =
            homes.iter().map(|&home| self.goal.tiles()[home]).filter(|&tile| tile != 0).collect();
        match task {
            _ if homes.iter().all(|&home| self.hand.board.tiles()[home] == self.goal.tiles()[home]) => {}
            Task::Single(home) => self.bring(Aim::Home, tiles[0], home),
            Task::Pair(corner) => self.place_pair([tiles[0], tiles[1]], corner),
            Task::LastSquare(square) => self.rotate([tiles[0], tiles[1]], square),
        }
        homes.iter().for_each(|&home| self.hand.locked[home] = true);
        Step { tiles, parts: std::mem::take(&mut self.parts) }
    }

    /// Neither can go in alone without pushing the other out.
    fn place_pair(&mut self, pair @ [first, second]: [u16; 2], corner: [[usize; 2]; 3]) {
        let [[near, end], [behind_near, behind_end], _] = corner;
        let in_corner = |cell| corner.as_flattened().contains(&cell);
        let is_half_turned =
            pair.map(|tile| self.hand.cell_of(tile)) == [near, behind_end] && self.hand.board.gap() == end;
        if !is_half_turned {
            self.bring(Aim::Park, first, end);
            self.hand.locked[end] = true;
            let cell = self.hand.cell_of(second);
            if cell == near || (cell == behind_near && self.hand.board.gap() == near) {
                self.hand.locked[cell] = true;
                self.hand.lead_gap(in_corner);
                self.hand.locked[cell] = false;
                self.hand.arrange(pair, [end, behind_end], in_corner);
                self.end_part(Aim::Free, second);
            }
            self.bring(Aim::LineUp, second, behind_end);
            self.hand.locked[behind_end] = true;
            self.hand.lead_gap(|cell| cell == near);
            self.hand.locked[behind_end] = false;
            self.hand.slide(end);
        }
        self.hand.slide(behind_end);
        self.end_part(Aim::TurnIn, first);
    }

    fn rotate(&mut self, pair: [u16; 2], square: [usize; 4]) {
        let home = |tile| {
            square.into_iter().find(|&cell| self.goal.tiles()[cell] == tile).expect("it is of this square")
        };
        let homes = pair.map(home);
        self.hand.arrange(pair, homes, |cell| square.contains(&cell));
        homes.iter().for_each(|&home| self.hand.locked[home] = true);
        self.hand.lead_gap(|cell| cell == self.goal.gap());
        self.end_part(Aim::Rotate, pair[0]);
    }

    fn bring(&mut self, aim: Aim, tile: u16, place: usize) {
        self.hand.bring(tile, place, |cell| cell == place);
        self.end_part(aim, tile);
    }

    fn end_part(&mut self, aim: Aim, tile: u16) {
        let (moves, place): (Moves, _) = (self.hand.moves.drain(..).collect(), self.hand.cell_of(tile));
        self.parts.extend((!moves.is_empty()).then_some(Part { aim, tile, place, moves }));
    }
}
