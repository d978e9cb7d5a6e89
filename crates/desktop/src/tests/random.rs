use eframe::egui::{Key, Modifiers, Role, pos2, vec2};
use egui_kittest::kittest::Queryable;
use qiyuan_gomoku::Rule;
use qiyuan_session::gomoku::{Command, Mode, Setup};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::driver::Driver;

const STUDY_KEYS: [Key; 10] =
    [Key::A, Key::A, Key::R, Key::R, Key::Z, Key::S, Key::T, Key::W, Key::C, Key::Backspace];

/// The harness also fails on any control without a name.
#[test]
fn the_window_still_plays_after_random_keys_clicks_and_sizes() {
    let (mut driver, mut random) = (Driver::new(), Xoshiro256PlusPlus::seed_from_u64(7));
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let sizes = [vec2(800.0, 600.0), vec2(1920.0, 1080.0), vec2(800.0, 1400.0), vec2(240.0, 160.0)];
    for _ in 0..400 {
        let size = driver.harness.ctx.content_rect().size();
        match below(26) {
            0 => {
                driver.harness.set_size(sizes[below(sizes.len())]).step();
            }
            1..=9 => driver.click_at(&[pos2(below(size.x as usize) as f32, below(size.y as usize) as f32)]),
            10..=12 => driver.press([Key::Tab, Key::Space, Key::Escape, Key::ArrowDown][below(4)]),
            20.. => driver.press(STUDY_KEYS[below(STUDY_KEYS.len())]),
            13 | 14 => {
                driver.ctrl([Key::Num1, Key::Num2, Key::Num3, Key::Z, Key::N, Key::R, Key::Comma][below(7)])
            }
            _ => driver
                .press_with([Modifiers::NONE, Modifiers::SHIFT][below(2)], Key::ALL[below(Key::ALL.len())]),
        }
        // No file is to be written.
        if driver.harness.query_all_by_role(Role::TextInput).next().is_some() {
            driver.press(Key::Escape);
        }
    }
    driver.harness.set_size(sizes[0]).step();
    driver.press(Key::Escape);
    driver.press(Key::Escape);
    driver.apply(Command::New(Setup { mode: Mode::TwoPlayers, rule: Rule::Freestyle, ..Setup::default() }));
    driver.place("h8");
    driver.press(Key::ArrowUp);
    driver.press(Key::Space);
    assert_eq!(driver.line(), "h8 h9");
}
