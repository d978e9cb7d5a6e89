use eframe::egui::{Key, Modifiers, Role};
use qiyuan_game_gomoku::library::LibraryCommand;
use qiyuan_gomoku::Rule;

use super::driver::Driver;

#[test]
fn a_game_is_found_in_the_list_and_its_opening_explored() {
    let mut driver = Driver::two_players(Rule::Freestyle);
    let file =
        driver.host().write("/club.sgf", "(;GM[4]PB[Lin]RE[B+];B[hh];W[ig])(;GM[4]PB[Abe]RE[0];B[hh];W[gg])");
    driver.press_with(Modifiers::SHIFT, Key::B);
    driver.wait_until(|driver| driver.sees("The library is empty"));
    driver.apply(LibraryCommand::Add(file));
    driver.wait_until(|driver| driver.sees("2 of 2 games"));
    driver.click(Role::Button, "Select all");
    driver.click(Role::Button, "Delete");
    driver.wait_until(|driver| driver.sees("0 of 0 games"));
    driver.click(Role::Button, "Undo delete");
    driver.wait_until(|driver| driver.sees("2 of 2 games"));
    driver.click(Role::Button, "Lin, , 1–0, , , Freestyle, , 2, ");
    driver.wait_until(|driver| driver.gomoku().analysis().is_some());

    driver.click(Role::Tab, "Games");
    driver.press(Key::PageUp);
    driver.wait_until(|driver| driver.sees("Freestyle · 2 games"));
    driver.click(Role::Button, "i9: played 2, Black won 1, White won 0, drawn 1");
    assert_eq!(driver.gomoku().board().shown(), 2);
}

#[test]
fn a_click_on_a_turned_board_plays_the_point_that_is_under_it() {
    let mut driver = Driver::two_players(Rule::Freestyle);
    driver.press(Key::A);
    driver.press_with(Modifiers::SHIFT, Key::R);
    // Where a1 is on an upright board.
    driver.place("a1");
    assert_eq!(driver.gomoku().board().last_move().unwrap().to_string(), "o1");
}
