//! Every short cut that declares a result, held to an exhaustive search.

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::{Position, Rule, Variant};

use super::Searcher;
use crate::board::{Board, Effort};
use crate::exhaustive::{Exhaustive, crowded_position};
use crate::pattern::Threat;
use crate::random::SeededRng;
use crate::solve::Kind;
use crate::{Engine, Level, Limits, position_after};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// A longer claim takes the exhaustive search too long.
const MOST_PLIES: u32 = 9;

fn with_searcher<T>(board: Board, run: impl FnOnce(&mut Searcher) -> T) -> T {
    Searcher::alone(board, &Default::default(), run)
}

/// Returns the number of claims that it has checked, as the next two do.
fn check_short_cuts(searcher: &mut Searcher, truth: &mut Exhaustive, case: &str) -> usize {
    let wins = [searcher.board.quick_win(), searcher.win_by_fours().map(|win| win.plies)];
    let mut claims = 0;
    for plies in wins.into_iter().flatten().filter(|&plies| plies <= MOST_PLIES) {
        assert!(truth.wins(&mut searcher.board, plies), "{wins:?} in {case}");
        claims += 1;
    }
    assert_eq!(searcher.board.wins_in_three(), truth.wins(&mut searcher.board, 3), "{case}");

    let (choices, board) = (searcher.choices(), &mut searcher.board);
    if let Some(plies) = choices.others_lose_in.filter(|&plies| plies <= MOST_PLIES as usize) {
        for cell in board.empties().clone().iter().filter(|&cell| !choices.moves.contains(cell)) {
            let loses = !board.allows(cell) || truth.confirms(board, cell, -(plies as i32));
            assert!(loses, "{} is left out in {case}", cell.point());
        }
        claims += 1;
    }
    claims
}

/// Searches of several lengths, so that some are cut short, and later ones read the hash table.
fn check_search(engine: &mut Engine, position: &Position, truth: &mut Exhaustive, case: &str) -> usize {
    let (mut board, mut claims) = (engine.board(position), 0);
    let shortest = [3, 5].into_iter().find(|&plies| truth.wins(&mut board, plies));
    for (nodes, lines) in [(150, 1), (700, 3), (4000, 1)] {
        let lines = engine.analyze(position, &Limits { lines, ..Limits::nodes(nodes) }, &GO_ON).lines;
        let best = lines.first().and_then(|line| line.mate());
        assert!(
            shortest.is_none_or(|plies| best == Some(plies as i32)),
            "{best:?} for {shortest:?} in {case}"
        );
        if let Some(plies) =
            best.and_then(|mate| u32::try_from(-mate).ok()).filter(|&plies| plies <= MOST_PLIES)
        {
            assert!(truth.loses(&mut board, plies), "some move lasts over {plies} plies in {case}");
        }
        for line in lines {
            if let Some(mate) = line.mate().filter(|mate| mate.unsigned_abs() <= MOST_PLIES) {
                assert!(truth.confirms(&mut board, line.point().into(), mate), "{line:?} in {case}");
                claims += 1;
            }
        }
    }
    claims
}

fn check_solver(engine: &mut Engine, position: &Position, truth: &mut Exhaustive, case: &str) -> usize {
    let (mut board, limits) = (engine.board(position), Limits::nodes(3000));
    let wins = [Kind::Fours, Kind::Threats].map(|kind| engine.solve(position, kind, &limits, &GO_ON).win());
    let mut claims = 0;
    for win in wins.into_iter().flatten().filter(|win| win.plies <= MOST_PLIES) {
        assert!(truth.confirms(&mut board, win.line[0].into(), win.plies as i32), "{win:?} in {case}");
        claims += 1;
    }
    if let Some(plies) = engine.defend(position, &limits, &GO_ON).lost_in.filter(|&plies| plies <= MOST_PLIES)
    {
        assert!(truth.loses(&mut board, plies), "some defence lasts over {plies} plies in {case}");
        claims += 1;
    }
    claims
}

fn check_claims(rule: Rule, cases: std::ops::Range<u64>) {
    let (mut engine, mut claims) = (Engine::new(), 0);
    engine.set_hash_bytes(1 << 18);
    for seed in cases.clone() {
        let position = crowded_position(rule, &mut SeededRng::new(seed, rule as u64));
        let (mut truth, case) = (Exhaustive::default(), format!("{rule} case {seed}"));
        claims +=
            with_searcher(engine.board(&position), |searcher| check_short_cuts(searcher, &mut truth, &case));
        claims += check_search(&mut engine, &position, &mut truth, &case);
        claims += check_solver(&mut engine, &position, &mut truth, &case);
    }
    println!("{rule}: {claims} claims hold");
    assert!(claims > cases.count());
}

#[test]
fn claims_hold_among_fouls() {
    check_claims(Rule::Renju, 0..600);
}

#[test]
fn claims_hold_under_the_other_rules() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroOverline] {
        check_claims(rule, 0..100);
    }
}

#[test]
#[ignore = "takes minutes"]
fn claims_hold_in_many_more_positions() {
    check_zones(Rule::Renju, 150..6_000);
    check_claims(Rule::Renju, 600..30_000);
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroOverline] {
        check_claims(rule, 100..2000);
    }
}

/// Tries every four, with none of the search's short cuts.
fn wins_by_fours(board: &mut Board, fours_left: u32) -> bool {
    if board.tally(board.to_move()).fives() > 0 || fours_left == 0 {
        return board.quick_win() == Some(1);
    }
    let no_defence = |board: &mut Board| {
        let still_wins = |board: &mut Board| wins_by_fours(board, fours_left - 1);
        board.quick_win() != Some(1)
            && board.blocks().iter().all(|block| !board.allows(block) || board.after(block, still_wins))
    };
    let fours = board.points_making(board.to_move(), Threat::BareFour);
    fours.iter().any(|four| board.allows(four) && board.after(four, no_defence))
}

/// Adds random stones to crowded positions, and tries every move against each threat that is found.
fn check_zones(rule: Rule, cases: std::ops::Range<u64>) {
    let (mut engine, mut zones) = (Engine::new(), 0);
    for seed in cases.clone() {
        let mut rng = SeededRng::new(seed, 9);
        let start = engine.board(&crowded_position(rule, &mut rng));
        for _ in 0..30 {
            let (mut board, mut cells) = (start.clone(), start.empties().iter().collect::<Vec<_>>());
            rng.shuffle(&mut cells);
            for cell in cells.into_iter().take(6) {
                if board.threat(cell, board.to_move()) >= Threat::BareFour || !board.allows(cell) {
                    continue;
                }
                board.place(cell);
                if !board.must_block()
                    && board.quick_win() != Some(1)
                    && let Some((zone, plies)) =
                        board.defences_to_fours(9, Effort { tries: 50, jumps: 1 }, &mut 0)
                {
                    zones += 1;
                    for other in board.empties().clone().iter().filter(|&other| !zone.contains(other)) {
                        let loses = |board: &mut Board| wins_by_fours(board, plies / 2);
                        let holds = board.allows(other) && !board.after(other, loses);
                        assert!(!holds, "{} after {:?} in {rule} case {seed}", other.point(), board.played());
                    }
                }
            }
        }
    }
    println!("{rule}: {zones} zones hold");
    assert!(zones > cases.count());
}

#[test]
fn every_move_outside_a_zone_loses_among_fouls_and_overlines() {
    check_zones(Rule::Renju, 0..150);
    check_zones(Rule::Standard, 0..50);
}

#[test]
fn a_four_may_follow_another_in_the_same_row() {
    // j6 is blocked on l6, and then g6 makes a four in the row and a three with f7 and d9.
    let board = Engine::new().board(&position_after(Rule::Renju, "i6n6k6b10m6o15f7a1d9a3"));
    assert_eq!(with_searcher(board, |searcher| searcher.win_by_fours().map(|win| win.plies)), Some(7));
}

#[test]
fn a_caro_block_may_take_the_point_of_a_double_three() {
    // The four on i8 can be blocked on g8, or at its end on j8, where Black would make two threes.
    let board = Engine::new().board(&position_after(Rule::Caro, "e8d8f8a1h8a15j10o1j11o15k7h1l6h15"));
    assert_eq!(with_searcher(board, |searcher| searcher.win_by_fours().map(|win| win.plies)), None);
}

#[test]
fn a_threat_that_rests_on_a_foul_has_few_defences() {
    // White threatens g3, for Black's block on g7 would make two threes.
    let position = position_after(Rule::Renju, "h8g6f6g5f7g4h7a1g2a3g8o15");
    let mut board = Engine::new().board(&position);
    let (zone, plies) = with_searcher(board.clone(), |searcher| searcher.defences_to_fours()).unwrap();
    assert!(plies == 3 && zone.iter().count() < 40, "{plies} plies, {} defences", zone.iter().count());
    for point in position.legal_points().filter(|&point| !zone.contains(point.into())) {
        assert!(board.after(point.into(), Board::wins_in_three), "{point}");
    }
}

#[test]
fn in_real_games_every_move_outside_the_zone_loses_in_time() {
    let (mut engine, mut zones) = (Engine::new(), 0);
    for game in 0..45 {
        let mut position = Position::new(Variant::new(Rule::ALL[game / 15], 15).unwrap());
        while position.outcome().is_none() {
            let mut board = engine.board(&position);
            let calm = !board.must_block() && board.quick_win().is_none();
            if calm
                && let Some((zone, plies)) =
                    with_searcher(board.clone(), |searcher| searcher.defences_to_fours())
            {
                zones += 1;
                for point in position.legal_points().filter(|&point| !zone.contains(point.into())) {
                    let loses = |board: &mut Board| (0..=plies / 2).any(|fours| wins_by_fours(board, fours));
                    assert!(board.after(point.into(), loses), "{point} in {position:?}");
                }
            }
            let seed = (1000 * game + position.stone_count()) as u64;
            position.play(engine.choose(&position, Level::ALL[1], seed, &GO_ON)).unwrap();
        }
    }
    assert!(zones > 200, "{zones}");
}
