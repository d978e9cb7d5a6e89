use eframe::egui::{Event, Key, Role};
use qiyuan_gomoku::Rule;

use super::driver::Driver;

#[test]
fn a_finished_game_is_reviewed_with_one_click_and_its_error_tried_again() {
    let mut driver = Driver::two_players(Rule::Freestyle);
    driver.place("h1 h8 i1 k12 j1 a15 a8 o15 k1 l1");
    assert!(!driver.sees("Review"));
    driver.place("g1");
    driver.click(Role::Button, "Review");
    driver.wait_until(|driver| driver.sees("Save"));
    // A click in the middle of the graph of 11 moves.
    driver.click(Role::Button, "Graph of Black's chances");
    assert!([5, 6].contains(&driver.gomoku().board().shown()));
    driver.click(Role::Tab, "Moves");
    (driver.gomoku().board().shown()..7).for_each(|_| driver.press(Key::E));
    assert!(driver.sees("7. a8 is a blunder") && driver.sees("7. a8??"));
    driver.click(Role::Button, "Try again");
    driver.place("k1");
    driver.wait_until(|driver| driver.sees("k1 is a good move"));
    driver.click(Role::Button, "Back to the game");
    assert!(driver.sees("Black wins") && driver.gomoku().board().shown() == 11);
}

#[test]
fn a_position_is_set_up_commented_and_played_on_from_the_keyboard() {
    let mut driver = Driver::new();
    for key in [Key::A, Key::S, Key::Space, Key::ArrowUp, Key::W, Key::Space, Key::X, Key::O, Key::S, Key::C]
    {
        driver.press(key);
    }
    driver.harness.event(Event::Text("as set up".to_owned()));
    driver.settle();
    assert_eq!(driver.gomoku().board().comment().as_deref(), Some("as set up"));
    driver.press(Key::Escape);
    driver.press(Key::G);
    let stones: Vec<String> = driver
        .gomoku()
        .board()
        .position()
        .stones()
        .map(|(point, color)| format!("{} {point}", color.name()))
        .collect();
    assert_eq!(stones, ["black h8", "white i8"]);
    assert!(driver.sees("Your move") && driver.as_match().setup().color.name() == "white");
}

#[test]
fn a_puzzle_is_solved_by_its_hints() {
    let mut driver = Driver::new();
    driver.click(Role::Button, "Puzzles");
    driver.pick(Role::ComboBox, "Difficulty", "Win in 2 · 0/64");
    for next in ["Now make five.", "Solved"] {
        driver.click(Role::Button, "Hint");
        driver.wait_until(|driver| driver.gomoku().board().hint.is_some());
        driver.press(Key::Space);
        driver.wait_until(|driver| driver.sees(next));
    }
    assert!(driver.sees("Puzzle 1, solved"));
}

#[test]
fn the_analysis_board_names_its_rule_and_n_hides_its_numbers() {
    let mut driver = Driver::two_players(Rule::Freestyle);
    driver.place("g8 a1 i8 a3 h7 a5 h9 a7");
    driver.press(Key::A);
    driver.click(Role::Button, "Freestyle · 15×15");
    driver.pick(Role::ComboBox, "Rule", "Renju");
    driver.click(Role::Button, "Done");
    assert!(driver.sees("Renju · 15×15") && driver.gomoku().forbidden().len() == 1);
    let numbered = |driver: &Driver| driver.gomoku().shows_numbers(driver.session().settings());
    assert!(numbered(&driver));
    driver.press(Key::N);
    assert!(!numbered(&driver));
}
