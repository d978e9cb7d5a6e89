//! Shuffles of a chosen depth, and the moves that a solution wasted. Both rest on exact distances.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::puzzle::Puzzle;
use crate::{Board, Control, Direction, Moves, Size, SolveError, Solver, optimal};

/// Up to this many moves, a search needs no tables.
const SHALLOW: usize = 24;
/// For each small size that is not upright: its longest shortest solution, and a board that needs it.
const HARDEST: [(usize, &str); 8] = [
    (6, "0 3/2 1"),
    (21, "4 5 0/1 2 3"),
    (36, "0 7 2 1/4 3 6 5"),
    (55, "0 9 3 7 1/5 4 8 2 6"),
    (80, "0 11 4 3 2 1/6 5 10 9 8 7"),
    (31, "8 6 7/2 5 4/3 0 1"),
    (53, "11 8 2 1/3 7 10 5/0 4 6 9"),
    (80, "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"),
];
/// A longer walk for each cell leaves a large board no more mixed.
const LONGEST_WALK: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DepthError {
    #[error("no board of that size needs more than {most} moves")]
    TooDeep { most: usize },
    #[error("the search was cancelled")]
    Cancelled,
}

impl Size {
    /// The most moves that a board can need, if the size [is small](Size::is_small).
    pub fn most_moves(self) -> Option<usize> {
        Some(hardest(self)?.0)
    }
}

fn hardest(size: Size) -> Option<(usize, Board)> {
    HARDEST.iter().find_map(|&(moves, board)| {
        let board: Board = board.parse().expect("the tests solve them");
        [board.clone(), board.transposed()]
            .into_iter()
            .find(|board| board.size() == size)
            .map(|board| (moves, board))
    })
}

impl Solver {
    /// How many moves a solution may look ahead on a board that is not small, for [`Solver::wasted_moves`].
    pub const WASTE_HORIZON: usize = 16;

    /// A board whose shortest solution has `moves` moves if the size [is small](Size::is_small), and otherwise at most
    /// that many. A seed gives the same board on every platform and in every release.
    pub fn shuffle(
        &self,
        size: Size,
        moves: usize,
        seed: u64,
        control: &Control<'_>,
    ) -> Result<Board, DepthError> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut depth, mut board) = match hardest(size) {
            None => return Ok(wander(size, moves.min(LONGEST_WALK * size.cells()), &mut random)),
            Some((most, _)) if moves > most => return Err(DepthError::TooDeep { most }),
            // Boards this deep are too rare to come upon from below.
            Some((most, board)) if 6 * moves > 5 * most => (most, board),
            Some(_) => (0, Board::solved(size)),
        };
        let mut last = None;
        while depth != moves {
            // Every move leads one nearer or one further. Where none goes the wanted way, any will do.
            let mut chosen = None;
            for (way, next) in onward(&board, last, &mut random) {
                let next_depth = self.distance(&next, depth, control).map_err(|_| DepthError::Cancelled)?;
                chosen = Some((Some(way), next, next_depth));
                if (next_depth > depth) == (moves > depth) {
                    break;
                }
            }
            (last, board, depth) = chosen.expect("the gap has two neighbours at least");
        }
        Ok(board)
    }

    fn distance(&self, board: &Board, about: usize, control: &Control<'_>) -> Result<usize, SolveError> {
        let goal = Board::solved(board.size());
        if about <= SHALLOW {
            near_solution(board, &goal, control)
        } else {
            self.optimal(board, control).map(|found| found.moves)
        }
        .map(|moves| moves.len())
    }

    /// The indexes of the `moves` that led away from where they end. Each makes a solution two moves longer. On a board
    /// that is not small, the moves are judged [`Solver::WASTE_HORIZON`] at a time, so some waste goes unseen.
    pub fn wasted_moves(
        &self,
        start: &Board,
        moves: &[Direction],
        control: &Control<'_>,
    ) -> Result<Vec<usize>, SolveError> {
        let stretch = if start.size().is_small() { moves.len().max(1) } else { Solver::WASTE_HORIZON };
        let (mut board, mut wasted) = (start.clone(), Vec::new());
        for (first, moves) in (0..).step_by(stretch).zip(moves.chunks(stretch)) {
            let mut end = board.clone();
            moves.iter().for_each(|&way| _ = end.slide(way));
            let solve = |board: &Board| {
                let moves = if board.size().is_small() {
                    self.optimal_to(board, &end, control)?.moves
                } else {
                    near_solution(board, &end, control)?
                };
                Ok(moves.iter().rev().copied().collect::<Vec<_>>())
            };
            // A shortest way to the end, last move first. While it is followed, nothing needs solving.
            let mut best = solve(&board)?;
            for (index, &way) in (first..).zip(moves) {
                let before = best.len();
                board.slide(way);
                if best.pop() != Some(way) {
                    best = solve(&board)?;
                }
                wasted.extend((best.len() > before).then_some(index));
            }
        }
        Ok(wasted)
    }
}

fn near_solution(board: &Board, goal: &Board, control: &Control<'_>) -> Result<Moves, SolveError> {
    optimal::without_tables(&Puzzle::new(board, goal), control).moves.ok_or(SolveError::Cancelled)
}

/// The moves that do not undo the `last`, each with its board, in a random order.
fn onward(
    board: &Board,
    last: Option<Direction>,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<(Direction, Board)> {
    let mut ways = Direction::ALL.map(|way| (random.next_u64(), way));
    ways.sort_by_key(|&(rank, _)| rank);
    let slid = |(_, way): (u64, Direction)| {
        let mut next = board.clone();
        (last != Some(way.opposite()) && next.slide(way)).then_some((way, next))
    };
    ways.into_iter().filter_map(slid).collect()
}

/// Where it can, each move takes a tile further from its home, so that a short walk has no shortcut.
fn wander(size: Size, moves: usize, random: &mut Xoshiro256PlusPlus) -> Board {
    let (mut board, mut last) = (Board::solved(size), None);
    for _ in 0..moves {
        let mut options = onward(&board, last, random);
        let leaves_home = |(_, next): &(Direction, Board)| {
            let home = usize::from(next.tiles()[board.gap()]) - 1;
            size.distance(board.gap(), home) > size.distance(next.gap(), home)
        };
        let (way, next) = options.swap_remove(options.iter().position(leaves_home).unwrap_or(0));
        (last, board) = (Some(way), next);
    }
    board
}
