use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use qiyuan_game_tiles::{Face, Phase, Tiles, TilesCommand};

use super::driver::Driver;
use crate::tiles::Geometry;

impl Driver {
    fn at_tiles() -> Driver {
        let mut driver = Driver::new();
        driver.apply(TilesCommand::Start("1 2 3/0 5 6/4 7 8".parse().unwrap(), Default::default()));
        driver
    }

    fn tiles(&self) -> &Tiles {
        self.session().game().unwrap()
    }

    /// A place on the board, in cells from the middle of the first.
    fn at(&self, column: f32, row: f32) -> Pos2 {
        Geometry::new(self.board(), self.tiles().board().size()).square(vec2(column, row)).center()
    }

    /// Takes the pointer along a row, with the button down, a frame for each place.
    fn drag(&mut self, row: f32, columns: &[f32]) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        for (index, &column) in columns.iter().enumerate() {
            let pos = self.at(column, row);
            self.harness.event(Event::PointerMoved(pos));
            if index == 0 || index == columns.len() - 1 {
                self.harness.event(Event::PointerButton { pos, button, pressed: index == 0, modifiers });
            }
            self.settle();
        }
    }
}

#[test]
fn no_click_is_lost_however_many_come_in_a_frame() {
    let mut driver = Driver::at_tiles();
    let round = [(2.0, 1.0), (0.0, 1.0)].map(|(column, row)| driver.at(column, row));
    driver.click_at(&[&round.repeat(10)[..], &[driver.at(0.0, 2.0), driver.at(2.0, 2.0)]].concat());
    assert_eq!(driver.tiles().phase(), Phase::Solved);
    driver.wait_until(|driver| driver.sees("43 moves; the fewest possible is 3"));
}

#[test]
fn a_drag_slides_the_row_unless_it_is_taken_back() {
    let mut driver = Driver::at_tiles();
    driver.drag(1.0, &[2.0, 1.5, 1.95]);
    assert_eq!(driver.tiles().moves().len(), 0);
    driver.drag(1.0, &[2.0, 1.7, 1.4]);
    driver.drag(1.0, &[1.0, 2.2, 2.3]);
    assert_eq!(driver.tiles().moves().to_string(), "L2R");
}

#[test]
fn keys_and_hovering_slide_tiles() {
    let mut driver = Driver::at_tiles();
    driver.press(Key::ArrowDown);
    driver.press(Key::V);
    for (column, row) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)] {
        driver.harness.event(Event::PointerMoved(driver.at(column, row)));
    }
    driver.settle();
    assert_eq!(driver.tiles().moves().to_string(), "DLU");
}

#[test]
fn the_cards_choose_the_size_the_seed_and_the_picture() {
    let mut driver = Driver::at_tiles();
    driver.click(Role::RadioButton, "5×5");
    assert_eq!(driver.tiles().board().size().cells(), 25);
    driver.click(Role::RadioButton, "Other");
    assert!(!driver.sees("Seed"));
    driver.click(Role::Button, "More");
    driver.settle();
    driver.click(Role::TextInput, "Seed");
    driver.write("42");
    driver.press(Key::Enter);
    assert!(driver.sees("5×5 · seed 42"));
    driver.press(Key::Escape);
    assert!(!driver.sees("Columns"));
    driver.press(Key::O);
    driver.click(Role::Button, "Done");
    driver.click(Role::Button, "Picture…");
    driver.click(Role::RadioButton, "Numbers");
    assert_eq!((driver.tiles().faces().chosen(), driver.tiles().seed()), (Face::Numbers, Some(42)));
}
