use qiyuan_game_gomoku::{GomokuCommand, Mode, Setup};

use super::Player;

fn after(moves: &str) -> Player {
    let mut player = Player::new();
    player.apply(GomokuCommand::New(Setup { mode: Mode::TwoPlayers, ..Setup::default() }));
    moves.split(' ').for_each(|point| player.apply(GomokuCommand::Place(point.parse().unwrap())));
    player
}

#[test]
fn a_review_goes_to_the_worst_error_and_its_missed_win_is_a_puzzle() {
    let mut player = after("h1 h8 i1 k12 j1 a15 a8 o15 k1 l1 g1");
    player.click("Review");
    player.awaits("joined your puzzles");
    player.sees("is a blunder");
    player.sees("Accuracy");
    player.click("Try again");
    player.sees("Find something better");
    player.press("z");
    player.sees("Black wins in 2");
    player.press("q q q");
    player.sees("Five in a row");
}

#[test]
fn the_best_lines_are_listed_and_a_win_is_proven() {
    let mut player = after("h8 g8 i8 a1 j8 a3 k9 a5 k10 a7");
    player.press("a");
    player.awaits("1   W3 k8");
    player.press("f");
    player.awaits("A proven win");
    player.press("] ]");
    player.sees("2/3");
}
