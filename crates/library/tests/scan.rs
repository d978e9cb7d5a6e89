//! The explorer and both searches, against a plain scan that shares no code with them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use qiyuan_gomoku::{Color, Game, GameResult, Move, NodeId, Point, Position, Rule, Symmetry, Variant};
use qiyuan_library::{Library, Query, Stones, Winner};

/// Stones that crowd the middle of a small board meet in every order and orientation.
fn games() -> impl Strategy<Value = Vec<Game>> {
    let turn = prop_oneof![12 => (1..4_u8, 1..4_u8).prop_map(Some), 2 => (0..5_u8, 0..5_u8).prop_map(Some), 1 => Just(None)];
    let game = (0..8_u8, prop::collection::vec(turn, 0..9), 0..4_usize).prop_map(|(kind, turns, result)| {
        let turns: Vec<Move> = turns
            .iter()
            .map(|at| at.and_then(|(x, y)| Point::new(x, y)).map_or(Move::Pass, Move::Place))
            .collect();
        let variant = Variant::new(
            if kind == 0 { Rule::Standard } else { Rule::Freestyle },
            if kind == 1 { 6 } else { 5 },
        )
        .unwrap();
        let placed = turns
            .last()
            .and_then(|turn| turn.point())
            .filter(|_| kind == 2)
            .map(|point| (point, Color::Black));
        let to_move = if kind == 2 && result % 2 == 0 { Color::White } else { Color::Black };
        let mut game = Game::from_position(Position::from_stones(variant, placed, to_move).unwrap());
        turns.into_iter().fold(NodeId::ROOT, |node, turn| game.add_move(node, turn).unwrap_or(node));
        game.info_mut().result = Winner::ALL.get(result).map(|&winner| GameResult::from(winner));
        game
    });
    prop::collection::vec(game, 1..40)
}

fn images(game: &Game) -> Vec<Game> {
    let mut image = game.clone();
    let next = |index| {
        image.transform(if index == 4 { Symmetry::Reflection } else { Symmetry::Rotation });
        image.clone()
    };
    (0..8).map(next).collect()
}

fn positions(game: &Game) -> Vec<Position> {
    [NodeId::ROOT].into_iter().chain(game.main_line()).map(|node| game.position_at(node)).collect()
}

/// The number of moves, and the next move in each image that has the position.
fn reaches(game: &Game, asked: &Position) -> Option<(usize, BTreeSet<String>)> {
    let mut found = None;
    for image in images(game) {
        if let Some(count) = positions(&image).iter().position(|position| position == asked) {
            let next = image.moves_to(image.end()).get(count).map(Move::to_string);
            found.get_or_insert((count, BTreeSet::new())).1.extend(next);
        }
    }
    found
}

fn has_shape(game: &Game, shape: &Position) -> Option<usize> {
    let size = game.variant().size();
    let stands = |position: &Position| {
        (-6..=6).flat_map(|right| (-6..=6).map(move |up| (right, up))).any(|(right, up)| {
            shape.stones().all(|(point, color)| {
                point.offset(right, up, size).and_then(|at| position.stone(at)) == Some(color)
            })
        })
    };
    let found = images(game).into_iter().filter_map(|image| positions(&image).iter().position(stands)).min();
    found.filter(|_| game.variant().rule() == shape.variant().rule())
}

fn search(library: &Library, stones: Stones) -> BTreeMap<u32, usize> {
    let mut found = BTreeMap::new();
    let query = Query { stones: Some(stones), ..Query::default() };
    library
        .search(&query, |hits| {
            found.extend(hits.iter().map(|hit| (hit.id, hit.moves.unwrap())));
            Ok(ControlFlow::Continue(()))
        })
        .unwrap();
    found
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn they_find_what_a_plain_scan_finds(games in games(), image in 0..8_usize) {
        let mut library = Library::from_image(&[]).unwrap();
        let mut adding = library.begin_adding().unwrap();
        let mut kept: BTreeMap<u32, &Game> = games.iter().map(|game| (adding.add(game, "").unwrap(), game)).collect();
        adding.commit().unwrap();
        library.delete(&[2, 3]).unwrap();
        kept.retain(|id, _| ![2, 3].contains(id));

        for asked in positions(&images(&games[0])[image]) {
            let reached: BTreeMap<_, _> = kept.iter().filter_map(|(&id, game)| Some((id, reaches(game, &asked)?))).collect();
            let counts: BTreeMap<_, _> = reached.iter().map(|(&id, found)| (id, found.0)).collect();
            prop_assert_eq!(search(&library, Stones::Position(asked.clone().into())), counts);

            let explored = library.explore(&asked).unwrap();
            prop_assert_eq!(explored.games, reached.len());
            let going_on = reached.values().filter(|found| !found.1.is_empty()).count();
            prop_assert_eq!(explored.moves.iter().map(|next| next.games).sum::<usize>(), going_on);
            for next in &explored.moves {
                let played = reached.iter().filter(|(_, found)| found.1.contains(&next.turn.to_string()));
                let results: Vec<_> = played.map(|(id, _)| kept[id].info().result.clone()).collect();
                let won = |winner: Winner| results.iter().filter(|&result| *result == Some(winner.into())).count();
                prop_assert_eq!((next.games, next.results), (results.len(), Winner::ALL.map(won)));
            }
            for example in &explored.examples {
                let mut position = asked.clone();
                example.moves.iter().for_each(|&turn| position.play(turn).unwrap());
                prop_assert!(images(kept[&example.row.id]).iter().any(|image| image.position_at(image.end()) == position));
            }

            let with_shape: BTreeMap<_, _> = kept.iter().filter_map(|(&id, game)| Some((id, has_shape(game, &asked)?))).collect();
            prop_assert_eq!(search(&library, Stones::Shape(asked.into())), with_shape);
        }
    }
}
