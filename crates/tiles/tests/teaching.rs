//! The method that people use, shuffles of a chosen depth, and wasted moves.

use qiyuan_tiles::human::{self, Aim};
use qiyuan_tiles::{Board, Control, DepthError, Direction, Goal, Moves, Size, SolveError, Solver};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// Checks that each step takes its tiles home for good, and returns them in order.
fn follow(mut board: Board, goal: &Board) -> Vec<Vec<u16>> {
    let (start, mut placed) = (board.clone(), Vec::<Vec<u16>>::new());
    for step in human::steps(&start, goal).unwrap() {
        for part in &step.parts {
            for &way in part.moves.iter() {
                let gap = board.gap();
                assert!(board.slide(way), "{start}");
                assert!(placed.iter().flatten().all(|&tile| tile != board.tiles()[gap]), "{start}");
            }
            assert_eq!(board.tiles()[part.place], part.tile, "{start}");
        }
        let is_home = |tile: &u16| board.tiles().iter().zip(goal.tiles()).any(|pair| pair == (tile, tile));
        assert!(step.tiles.iter().all(is_home), "{start}");
        placed.push(step.tiles);
    }
    assert_eq!(&board, goal, "{start}");
    placed
}

#[test]
fn the_human_method_goes_by_rows_and_then_by_columns() {
    let board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().unwrap();
    let order = format!("{:?}", follow(board, &Board::solved(size("4x4"))));
    assert_eq!(order, "[[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]]");
}

#[test]
fn the_human_method_reaches_any_goal_on_any_size() {
    for size in ["2x2", "3x2", "2x3", "7x2", "2x7", "3x3", "4x4", "5x3", "3x6", "9x8"].map(size) {
        for seed in 0..300 {
            let own = Board::shuffled(size, seed + 1000);
            let goal = Goal::NAMED.get(seed as usize % 5).map_or(own, |goal| goal.board(size));
            let mut tiles = Board::shuffled(size, seed).tiles().to_vec();
            if !Board::new(size, tiles.clone()).unwrap().can_reach(&goal) {
                assert_eq!(
                    human::steps(&Board::shuffled(size, seed), &goal).err(),
                    Some(SolveError::Unsolvable)
                );
                tiles.iter_mut().filter(|tile| (1..=2).contains(*tile)).for_each(|tile| *tile = 3 - *tile);
            }
            follow(Board::new(size, tiles).unwrap(), &goal);
        }
    }
    follow(Board::shuffled(size("20x20"), 1), &Board::solved(size("20x20")));
}

#[test]
fn the_end_of_a_row_is_taught_as_a_trick() {
    let aims = |board: &str| {
        let board: Board = board.parse().unwrap();
        let step = human::steps(&board, &Board::solved(board.size())).unwrap().next().unwrap();
        step.parts.iter().map(|part| part.aim).collect::<Vec<_>>()
    };
    assert_eq!(aims("1 2 4/5 0 6/3 8 7"), [Aim::Park, Aim::LineUp, Aim::TurnIn]);
    assert_eq!(aims("1 3 2/4 5 6/8 7 0"), [Aim::Free, Aim::TurnIn]);
    assert_eq!(aims("1 2 0/4 5 3/7 8 6"), [Aim::TurnIn]);
}

#[test]
fn a_shuffle_of_a_chosen_depth_needs_that_many_moves() {
    let (solver, control) = (Solver::new(None), Control::default());
    for size in ["2x2", "3x2", "2x3", "2x4", "3x3"].map(size) {
        let most = size.most_moves().unwrap();
        for moves in 0..=most {
            let board = solver.shuffle(size, moves, moves as u64, &control).unwrap();
            assert_eq!(solver.optimal(&board, &control).unwrap().moves.len(), moves, "{board}");
        }
        assert_eq!(solver.shuffle(size, most + 1, 1, &control), Err(DepthError::TooDeep { most }));
    }
    for size in ["5x2", "2x6", "3x4"].map(size) {
        let most = size.most_moves().unwrap();
        assert_eq!(
            solver.optimal(&solver.shuffle(size, most, 1, &control).unwrap(), &control).unwrap().moves.len(),
            most
        );
    }
    for seed in 0..20 {
        let board = solver.shuffle(size("6x5"), 14, seed, &control).unwrap();
        assert!((8..=14).contains(&solver.optimal(&board, &control).unwrap().moves.len()), "{board}");
    }
}

#[test]
fn wasted_moves_are_all_that_a_solution_has_over_the_shortest() {
    let (solver, control) = (Solver::new(None), Control::default());
    for seed in 0..20 {
        let board = Board::shuffled(size("3x3"), seed);
        let steps = human::steps(&board, &Board::solved(board.size())).unwrap();
        let moves: Vec<Direction> = steps.flat_map(|step| step.moves().to_vec()).collect();
        let wasted = solver.wasted_moves(&board, &moves, &control).unwrap();
        assert_eq!(moves.len() - 2 * wasted.len(), solver.optimal(&board, &control).unwrap().moves.len());
    }
    let moves: Moves = "RRDLRD".parse().unwrap();
    assert_eq!(solver.wasted_moves(&Board::solved(size("6x6")), &moves, &control).unwrap(), [3]);
}
