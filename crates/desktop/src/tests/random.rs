use std::time::Duration;

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2,
};
use qiyuan_game_gomoku::{GomokuCommand, Mode, Setup};
use qiyuan_gomoku::Rule;
use qiyuan_testing::Monkey;

use super::driver::Driver;
use crate::look::fonts::Fonts;

const COMMON_KEYS: [Key; 8] = [
    Key::Tab,
    Key::Space,
    Key::Escape,
    Key::Enter,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowLeft,
];
const CTRL_KEYS: [Key; 12] = [
    Key::Num1,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Z,
    Key::Y,
    Key::N,
    Key::R,
    Key::Comma,
    Key::L,
    Key::D,
    Key::P,
];
const PASTES: [&str; 5] =
    ["h8i9i7", "1 2 3/4 0 6/7 5 8", "URDL2U", "####\n#PE#\n####", "(;B[hh]C[好])(;B[aa])"];

/// The harness also fails on any control without a name.
#[test]
fn the_window_still_plays_after_random_keys_clicks_and_sizes() {
    // On disk, so that the records do not count as memory.
    let home = tempfile::tempdir().unwrap();
    let inner = qiyuan_testing::Driver::with_threads(Some(home.path()));
    let mut driver = Driver::with(inner, Fonts::claiming_chinese(), vec2(1100.0, 700.0));
    let sizes = [
        vec2(800.0, 600.0),
        vec2(1920.0, 1080.0),
        vec2(800.0, 1400.0),
        vec2(240.0, 160.0),
        vec2(360.0, 640.0),
        vec2(568.0, 320.0),
    ];
    let letters: Vec<Key> = ('A'..='Z').filter_map(|letter| Key::from_name(&letter.to_string())).collect();
    Monkey::run(400, |monkey| {
        let size = driver.harness.ctx.content_rect().size();
        let [here, there] = [(); 2]
            .map(|()| pos2(monkey.below(size.x as usize) as f32, monkey.below(size.y as usize) as f32));
        match monkey.below(70) {
            0 => driver.harness.set_size(monkey.pick(&sizes)).step(),
            1 => driver.give(Event::Paste(monkey.pick(&PASTES).to_owned())),
            2..22 => driver.click_at(&[here]),
            60..63 => driver.drag_with(
                monkey.pick(&[PointerButton::Primary, PointerButton::Secondary]),
                here,
                there,
            ),
            63 => driver.drag_with(PointerButton::Secondary, here, here),
            64..67 => driver.give(Event::Text(monkey.pick(&["7", "x", "好", "-", "\u{202E}"]).to_owned())),
            67.. => driver.give(Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta: vec2(0.0, monkey.pick(&[-3.0, 3.0])),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            }),
            22..34 => driver.press(monkey.pick(&COMMON_KEYS)),
            34..38 => driver.ctrl(monkey.pick(&CTRL_KEYS)),
            38..52 => driver.press(monkey.pick(&letters)),
            _ => driver.press_with(monkey.pick(&[Modifiers::NONE, Modifiers::SHIFT]), monkey.pick(Key::ALL)),
        }
        driver.pass(Duration::from_millis(100));
        // No file is to be written, and no program run.
        if driver.asks_for_a_path() {
            driver.press(Key::Escape);
        }
        monkey.inspect(driver.session());
    });
    driver.harness.set_size(sizes[0]).step();
    driver.harness.ctx.set_zoom_factor(1.0);
    (0..4).for_each(|_| driver.press(Key::Escape));
    driver.apply(GomokuCommand::New(Setup {
        mode: Mode::TwoPlayers,
        rule: Rule::Freestyle,
        ..Setup::default()
    }));
    driver.place("h8");
    driver.press(Key::ArrowUp);
    driver.press(Key::Space);
    assert_eq!(driver.line(), "h8 h9");
}
