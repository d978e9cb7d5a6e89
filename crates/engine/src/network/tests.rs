use std::collections::HashMap;

use proptest::prelude::*;
use qiyuan_gomoku::{Point, Position, Rule, Symmetry, Variant};

use super::stretch::{STRETCHES, Stretch};
use super::*;
use crate::Engine;
use crate::cell::Cell;
use crate::simd::Cpu;

fn board(position: &Position, cpu: Cpu) -> Board {
    thread_local!(static ENGINES: std::cell::RefCell<[Engine; 4]> = Default::default());
    let mut board =
        ENGINES.with_borrow_mut(|engines| engines[position.variant().rule() as usize].board(position));
    board.cpu = cpu;
    board
}

fn evaluator(board: &Board) -> Evaluator {
    Evaluator::new(Engine::new().weights.network.clone().unwrap(), board)
}

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (Score, HashMap<Point, [i32; 2]>) {
    let [calm, threatened] = [false, true].map(|threatened| {
        let mut scores = Vec::new();
        evaluator.policy(board, board.empties(), threatened, &mut scores);
        scores
    });
    let scores = calm.into_iter().zip(threatened).map(<[i32; 2]>::from);
    (evaluator.value(board), board.empties().iter().map(Cell::point).zip(scores).collect())
}

#[test]
fn stretches_share_a_number_only_with_their_reverse() {
    let mut by_number = HashMap::new();
    for stretch in Stretch::all().filter(|stretch| stretch.number() != 0) {
        let reverse = Stretch { arms: [stretch.arms[1], stretch.arms[0]], ..stretch };
        assert_eq!(stretch.number(), reverse.number());
        assert!([stretch, reverse].contains(by_number.entry(stretch.number()).or_insert(stretch)));
        assert!(stretch.number() < STRETCHES);
    }
}

#[test]
fn no_region_of_any_board_can_outgrow_16_bits() {
    for size in 5..=26 {
        let mut areas = [0.0; layout::REGIONS];
        (0..size * size).for_each(|index| areas[layout::region(size, index % size, index / size)] += 1.0);
        for area in areas {
            assert!(
                (1.0..=f32::from(i16::MAX)).contains(&(area * layout::MOST_AT_A_POINT * layout::POINT_ONE))
            );
        }
    }
}

/// Every point is as large as it can be, and every layer adds up its inputs, so a sum that wrapped would show.
#[test]
fn the_value_levels_off_instead_of_wrapping() {
    let mut rows = vec![Row::default(); layout::ROWS];
    rows[1..layout::LINES.length].fill(Row([1000; _]));
    for section in [layout::REGION, layout::FIRST, layout::SECOND, layout::VALUE] {
        rows[section.range()].fill(Row([64; _]));
    }
    let mut board = board(&Position::new(Variant::new(Rule::Standard, 26).unwrap()), Cpu::detect());
    let mut follower = Evaluator::new(Network::new(rows).unwrap(), &board);
    let mut values = vec![follower.value(&board)];
    for cell in board.empties().iter().step_by(3).collect::<Vec<_>>() {
        board.place(cell);
        values.push(follower.value(&board));
    }
    assert!(values.is_sorted() && values[0] < values[20], "{values:?}");
}

#[test]
fn a_pass_changes_the_opinion_as_starting_afresh_would() {
    let mut board = board(&crate::position_after(Rule::Freestyle, "h8i9h7"), Cpu::detect());
    let mut follower = evaluator(&board);
    let before = opinion(&mut follower, &board);
    board.pass();
    assert_eq!(opinion(&mut follower, &board), opinion(&mut evaluator(&board), &board));
    assert_ne!(opinion(&mut follower, &board), before);
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn following_moves_on_any_vectors_equals_starting_afresh_on_portable_ones(
        rule in 0..4usize,
        size in 5..=26u64,
        steps in prop::collection::vec((any::<prop::sample::Index>(), 0..6u8, any::<bool>()), 1..80),
    ) {
        let variant = Variant::new(Rule::ALL[rule], size).or(Variant::new(Rule::ALL[rule], 15)).unwrap();
        for cpu in Cpu::all() {
            let mut board = board(&Position::new(variant), cpu);
            let mut follower = evaluator(&board);
            for &(index, kind, look) in &steps {
                let empties: Vec<Cell> = board.empties().iter().collect();
                if empties.is_empty() || kind < 2 && !board.played().is_empty() {
                    board.undo();
                } else {
                    board.place(*index.get(&empties));
                }
                if look {
                    let mut portable = board.clone();
                    portable.cpu = Cpu::PORTABLE;
                    prop_assert_eq!(opinion(&mut follower, &board), opinion(&mut evaluator(&portable), &portable));
                }
            }
        }
    }

    #[test]
    fn a_turned_or_mirrored_board_gets_the_same_opinion(points in prop::collection::vec((0..15u8, 0..15u8), 1..40)) {
        let variant = Variant::default();
        let opinion_under = |symmetries: &[Symmetry]| {
            let image = |point| symmetries.iter().fold(point, |point, symmetry| symmetry.point(point, 15));
            let mut position = Position::new(variant);
            for &(column, row) in &points {
                let _taken_or_over = position.play(image(Point::new(column, row).unwrap()).into());
            }
            let board = board(&position, Cpu::detect());
            let (value, policy) = opinion(&mut evaluator(&board), &board);
            (value, variant.points().map(|point| policy.get(&image(point)).copied()).collect::<Vec<_>>())
        };
        for symmetry in [Symmetry::Rotation, Symmetry::Reflection] {
            prop_assert_eq!(opinion_under(&[symmetry]), opinion_under(&[]));
        }
    }
}
