use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qiyuan_engine::matches::{BuiltIn, Contestant, Control, Match};
use qiyuan_engine::{Engine, Level};
use qiyuan_gomoku::{Rule, Variant};

use crate::{FORBIDDEN_BLOCK, NEVER, position};

fn contest(levels: [u8; 2], variant: Variant, games: usize) -> Match {
    let contestants = levels.map(|level| {
        Contestant::new(Control::default(), move || {
            Ok(Box::new(BuiltIn::new(Engine::new(), Level::new(level))))
        })
    });
    let mut contest = Match::new(contestants, variant, Vec::new());
    (contest.games, contest.patience) = (games, Duration::MAX);
    contest
}

#[test]
fn whole_games_are_legal_under_every_rule_and_size() {
    for &rule in Rule::ALL {
        for variant in [5, 6, 15, 26].into_iter().filter_map(|size| Variant::new(rule, size).ok()) {
            for levels in [[1, 2], [3, 4], [5, 5]] {
                let standings = contest(levels, variant, 2).run(&AtomicBool::new(false), |played, _| {
                    assert_eq!(played.fault, None, "{variant:?} {:?}", played.moves);
                    ControlFlow::Continue(())
                });
                assert_eq!(standings.games(), 2);
            }
        }
    }
}

#[test]
fn games_vary_and_a_higher_level_wins_most() {
    for level in 2..=5 {
        let mut games = HashSet::new();
        let standings =
            contest([level, level - 1], Variant::default(), 60).run(&AtomicBool::new(false), |played, _| {
                games.insert(played.moves.clone());
                ControlFlow::Continue(())
            });
        assert!(
            standings.score() > 0.6 && games.len() >= 58,
            "level {level}: {standings:?}, {}",
            games.len()
        );
    }
}

#[test]
fn every_level_takes_a_five_and_avoids_a_forbidden_block() {
    let (winning, lost) =
        (position(Rule::Renju, "h8g8i8g9j8g10k8g11"), position(Rule::Renju, FORBIDDEN_BLOCK));
    let mut engine = Engine::new();
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(engine.choose(&winning, level, seed, &NEVER).to_string(), "l8");
        let turn = engine.choose(&lost, level, seed, &NEVER);
        assert!(turn.point().is_some() && lost.check(turn).is_ok());
    }
}
