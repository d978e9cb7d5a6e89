use eframe::egui::{Key, Role, vec2};
use qiyuan_game_gomoku::{Choice, GomokuCommand, Mode, Opening, Phase, Setup};
use qiyuan_gomoku::Color;

use super::driver::Driver;

#[test]
fn the_options_wait_behind_a_link() {
    let mut driver = Driver::new();
    driver.harness.set_size(vec2(800.0, 650.0));
    driver.settle();
    assert!(!driver.sees("Opening") && !driver.sees("Clock"));
    driver.click(Role::Button, "Tournament options");
    // They scroll into view, or the next click would miss.
    driver.settle();
    driver.pick(Role::ComboBox, "Opening", "Swap2");
    assert_eq!(driver.as_match().setup().opening, Opening::Swap2);
    assert!(driver.sees("Black stone, 1 of 3"));
}

#[test]
fn swap2_is_played_on_the_clock_by_buttons_and_keys() {
    let mut driver = Driver::new();
    let setup = Setup { mode: Mode::TwoPlayers, opening: Opening::Swap2, minutes: 30, ..Setup::default() };
    driver.apply(GomokuCommand::New(setup));
    driver.place("h8 h9 i9");
    driver.click(Role::Button, "Add two stones");
    driver.place("g7 j7");
    driver.press(Key::Num2);
    assert_eq!(driver.as_match().choices(), [Choice::AddTwo, Choice::Take(Color::White)]);
    driver.click(Role::Button, "Pause");
    assert_eq!(driver.as_match().phase(), Phase::Paused(Color::White));
    driver.click(Role::Button, "Resume");
    assert_eq!(driver.as_match().phase(), Phase::Turn(Color::White));
}

#[test]
fn soosyrv_is_declared_offered_and_picked() {
    let mut driver = Driver::new();
    driver.apply(GomokuCommand::New(Setup {
        mode: Mode::TwoPlayers,
        opening: Opening::Soosyrv(8),
        ..Setup::default()
    }));
    driver.place("h8 h9 i9");
    assert!(driver.sees("D4 Kagetsu (Flower)"));
    driver.click(Role::Button, "Take White");
    driver.place("g7");
    driver.click(Role::Button, "More");
    driver.click(Role::Button, "Declare 3");
    driver.click(Role::Button, "Take Black");
    driver.place("j10 i8 a1 a1");
    driver.click(Role::Button, "Pass");
    assert_eq!(driver.as_match().board().moves()[4..], ["a1", "pass"].map(|turn| turn.parse().unwrap()));
}
