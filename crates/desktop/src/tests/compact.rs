use eframe::egui::{Role, Vec2, vec2};
use qiyuan_testing::quick_host;

use super::driver::Driver;
use crate::look::fonts::Fonts;

fn window(size: Vec2) -> Driver {
    Driver::with(qiyuan_testing::Driver::on(&quick_host()), Fonts::claiming_chinese(), size)
}

#[test]
fn the_board_takes_the_full_width_upright_and_the_full_height_sideways() {
    for (size, side) in
        [(vec2(320.0, 568.0), 320.0), (vec2(390.0, 844.0), 390.0), (vec2(640.0, 360.0), 360.0)]
    {
        assert_eq!(window(size).board().size(), Vec2::splat(side));
    }
}

#[test]
fn a_narrow_window_has_its_options_and_its_menus_in_sheets() {
    let mut driver = window(vec2(360.0, 640.0));
    driver.click(Role::Button, "Options");
    driver.pick(Role::ComboBox, "Players", "Two players");
    driver.click(Role::Button, "Close");
    // A mouse needs no second click.
    driver.place("h8");
    driver.place("i9");
    driver.click(Role::Button, "Menu");
    driver.pick(Role::RadioButton, "Edit", "Undo");
    assert!(!driver.sees("Paste position"));
    assert_eq!(driver.session().copy().as_deref(), Some("h8"));
}
