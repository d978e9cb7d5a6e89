//! With the keyboard alone.

use eframe::egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use qiyuan_play::Screen;

use super::driver::Driver;

impl Driver {
    fn focused(&self) -> String {
        self.harness
            .query_all_by(|node| node.is_focused())
            .last()
            .and_then(|node| node.accesskit_node().label())
            .unwrap_or_default()
    }

    fn press_all(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(key));
    }

    fn focus(&mut self, role: Role, name: &str) {
        self.harness.get_by_role_and_label(role, name).focus();
        self.settle();
    }
}

#[test]
fn a_list_opens_on_its_value_and_keeps_the_keyboard_after_a_pick() {
    let mut driver = Driver::new();
    driver.focus(Role::ComboBox, "Level");
    driver.press_all(&[Key::Enter, Key::ArrowDown, Key::Enter]);
    assert_eq!((driver.as_match().setup().level, driver.focused().as_str()), (2, "Level"));
    driver.focus(Role::Button, "Tournament options");
    driver.press_all(&[Key::Enter, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert!(driver.sees("Black stone, 1 of 3"));
    assert_eq!(driver.focused(), "Opening");
}

#[test]
fn the_arrows_open_the_menus_and_go_between_them() {
    let mut driver = Driver::new();
    driver.press_all(&[Key::F10, Key::ArrowDown]);
    assert_eq!(driver.focused(), "New game");
    driver.press(Key::ArrowLeft);
    assert_eq!(driver.focused(), "Learn");
}

#[test]
fn a_long_list_is_paged_through() {
    let mut driver = Driver::new();
    driver.give(Event::Paste((1..=300).map(|number| format!("(;PB[player{number}.];B[hh])")).collect()));
    driver.wait_until(|driver| driver.session().screen() == Screen::Collection);
    for (key, row) in [
        (Key::ArrowDown, "player1."),
        (Key::End, "player300."),
        (Key::ArrowUp, "player299."),
        (Key::Home, "player1."),
    ] {
        driver.press(key);
        assert!(driver.focused().contains(row), "{key:?}: {}", driver.focused());
    }
}

#[test]
fn the_print_card_gives_way_to_the_editor_and_to_escape() {
    let mut driver = Driver::new();
    driver.ctrl(Key::Num3);
    driver.wait_until(|driver| driver.session().can(qiyuan_play::CommonAction::Hint));
    for key in [Key::Escape, Key::I] {
        driver.ctrl(Key::P);
        assert!(driver.sees("Save for printing"));
        driver.press(key);
        driver.wait_until(|driver| !driver.sees("Save for printing"));
    }
    assert!(driver.sees("Save level"));
}
