use proptest::prelude::*;
use qiyuan_gomoku::Point;

use super::*;
use crate::Engine;

const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

/// Stones crowded into a square somewhere on the board, so that rows, edges and fouls are common.
fn games() -> impl Strategy<Value = (Variant, Vec<Point>)> {
    let moves = prop::collection::vec((0..8u8, 0..8u8), 10..70);
    (0..RULES.len(), prop::sample::select(vec![5, 8, 15, 26]), 0..3u8, moves).prop_map(
        |(rule, size, corner, moves)| {
            let size = if RULES[rule] == Rule::Renju { 15 } else { size };
            let place = |value: u8| (value + corner * (size.max(8) - 8) / 2) % size;
            let points = moves.into_iter().filter_map(|(x, y)| Point::new(place(x), place(y)));
            (Variant::new(RULES[rule], size.into()).unwrap(), points.collect())
        },
    )
}

/// Plays the points that keep the game going, on both boards, and checks each position.
fn replay(variant: Variant, points: &[Point], mut check: impl FnMut(&mut Board, &Position)) {
    let mut position = Position::new(variant);
    let mut board = Engine::new().board(&position);
    for &point in points {
        let mut next = position.clone();
        if next.play(point.into()).is_ok() && next.outcome().is_none() {
            position = next;
            board.place(point.into());
            check(&mut board, &position);
        }
    }
}

fn assert_same(board: &Board, other: &Board) {
    assert_eq!((board.hash(), board.state.tallies), (other.hash(), other.state.tallies));
    assert_eq!((board.threats, board.empties), (other.threats, other.empties));
    assert!(board.empties.iter().all(|cell| board.spots[cell.index()] == other.spots[cell.index()]));
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point.into()).unwrap();
    next
}

fn can_make_five(position: &Position, color: Color) -> bool {
    position.variant().points().any(|point| position.would_win(point, color))
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn updates_equal_a_board_built_from_scratch((variant, points) in games()) {
        replay(variant, &points, |board, position| {
            let mut fresh = Board::new(position, Arc::clone(&board.model), Cpu::PORTABLE);
            assert_same(board, &fresh);
            let before = fresh.clone();
            let cell = board.candidates().iter().next().unwrap();
            board.place(cell);
            fresh.place(cell);
            assert_same(board, &fresh);
            board.undo();
            assert_same(board, &before);
        });
    }

    #[test]
    fn fives_and_fouls_agree_with_the_plain_rules((variant, points) in games()) {
        replay(variant, &points, |board, position| {
            for cell in board.empties.clone().iter() {
                for color in Color::ALL {
                    assert_eq!(board.threat(cell, color) == Threat::Five, position.would_win(cell.point(), color));
                }
                assert_eq!(board.allows(cell), position.check(cell.point().into()).is_ok());
            }
        });
    }

    #[test]
    fn no_block_is_left_out((variant, points) in games()) {
        replay(variant, &points, |board, position| {
            if board.must_block() && board.quick_win().is_none() && variant.size() <= 15 {
                let blocks = board.blocks();
                for cell in board.candidates().iter().filter(|&cell| !blocks.contains(cell) && board.allows(cell)) {
                    assert!(can_make_five(&after(position, cell.point()), !position.to_move()));
                }
            }
        });
    }

    #[test]
    fn no_defence_to_a_three_is_left_out((variant, points) in games()) {
        replay(variant, &points, |board, _| {
            if board.faces_three() && !board.must_block() && board.quick_win().is_none() {
                let defences = board.defences_to_three();
                for cell in board.empties.clone().iter().filter(|&cell| !defences.contains(cell)) {
                    if board.allows(cell) {
                        board.place(cell);
                        assert_eq!(board.quick_win(), Some(3));
                        board.undo();
                    }
                }
            }
        });
    }
}

#[test]
fn forbidden_points_agree_with_the_labelled_positions() {
    let mut engine = Engine::new();
    // Read at run time, so that the other tests still build from this crate's package alone.
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../gomoku/tests/data/renju-forbidden.tsv");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let mut position = Position::new(Variant::new(Rule::Renju, 15).unwrap());
        let (moves, expected) = line.split_once('\t').unwrap();
        let starts: Vec<_> =
            moves.match_indices(char::is_alphabetic).map(|(at, _)| at).chain([moves.len()]).collect();
        starts.windows(2).for_each(|ends| position.play(moves[ends[0]..ends[1]].parse().unwrap()).unwrap());
        let mut board = engine.board(&position);
        if board.to_move() == Color::White {
            board.pass();
        }
        let found: CellSet = board.empties.clone().iter().filter(|&cell| !board.allows(cell)).collect();
        let expected =
            expected.split_whitespace().map(|point| point.parse::<Point>().unwrap().into()).collect();
        assert_eq!(found, expected, "{moves}");
    }
}
