use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qiyuan_engine::matches::{BuiltIn, Contestant, Control, Match, Player, Request};
use qiyuan_engine::{Engine, Level, Limits};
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
fn a_low_level_in_a_match_remembers_nothing_of_its_earlier_moves() {
    let (level, mut position) = (Level::ALL[4], position(Rule::Freestyle, "a7f9c9c4"));
    let mut player = BuiltIn::new(Engine::new(), Some(level));
    for seed in 0..60 {
        if position.outcome().is_none() {
            let mut request = Request::new(&position, &[], Duration::MAX, &NEVER);
            request.seed = seed;
            let turn = player.play(&request).unwrap().turn;
            assert_eq!(turn, Engine::new().choose(&position, level, seed, &NEVER));
            position.play(turn).unwrap();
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

#[test]
fn a_lost_player_still_blocks_one_threat() {
    let mut engine = Engine::new();
    for (moves, least_level, blocks) in [
        ("a1h8a3i8a5j8o1k8", 1, &["g8", "l8"][..]),
        ("a1h8a7i8h1j8o1c12o7d12o15e12", 3, &["g8", "k8", "b12", "f12"]),
    ] {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
            let lost = position(rule, moves);
            let levels = Level::ALL.into_iter().skip(least_level - 1);
            let mut replies: Vec<_> = levels
                .flat_map(|level| (0..20).map(move |seed| (level, seed)))
                .map(|(level, seed)| engine.choose(&lost, level, seed, &NEVER))
                .collect();
            replies.push(engine.analyze(&lost, &Limits::nodes(20_000), &NEVER).best_move());
            assert!(replies.iter().all(|reply| blocks.contains(&reply.to_string().as_str())), "{replies:?}");
        }
    }
}
