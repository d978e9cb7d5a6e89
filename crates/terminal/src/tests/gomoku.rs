use crossterm::event::MouseEventKind;
use qiyuan_game_gomoku::{Gomoku, GomokuCommand, Mode, Setup};
use qiyuan_gomoku::{Point, Rule};

use super::{ASCII, NARROW, Player, WIDE, WIDE_STONES};

/// Black makes five on row 8, from h8, while White plays above.
pub const BLACK_WINS: &str = "Space Up Enter Down Right Space Up Enter Down Right Space Up Enter \
    Down Right Space Up Enter Down Right Space";

impl Player {
    pub fn start_two_players(&mut self, rule: Rule, size: u8) {
        self.apply(GomokuCommand::New(Setup { mode: Mode::TwoPlayers, rule, size, ..Setup::default() }));
    }

    fn place(&mut self, points: &str) {
        points.split(' ').for_each(|point| self.apply(GomokuCommand::Place(point.parse().unwrap())));
    }

    fn cursor(&self) -> String {
        self.inner.get::<Gomoku>().board().cursor.to_string()
    }

    /// The column of a point's letter under the board, and the row of its number.
    fn crossing(&self, point: Point) -> (u16, u16) {
        let screen = self.screen();
        let lines: Vec<&str> = screen.lines().collect();
        let letters = lines.iter().find(|line| line.split_whitespace().take(3).eq(["a", "b", "c"])).unwrap();
        let number = (point.row() + 1).to_string();
        let row = lines.iter().position(|line| line.split_whitespace().next() == Some(&number)).unwrap();
        (letters.find(char::from(b'a' + point.column())).unwrap() as u16, row as u16)
    }
}

#[test]
fn the_cursor_starts_in_the_centre_and_wraps() {
    let mut player = Player::new();
    player.sees(" 8  ├─┼─┼─┼─┼─┼─┼[╋]┼─┼─┼─┼─┼─┼─┤");
    player.press(&"Left ".repeat(8));
    player.sees(" 8  ├─┼─┼─┼─┼─┼─┼─╋─┼─┼─┼─┼─┼─┼[┤]");
    player.press(&"Up ".repeat(8));
    assert_eq!(player.cursor(), "o1");
}

#[test]
fn a_result_shows_beside_the_winning_row_and_space_starts_the_next_game() {
    for (language, headline) in [("", "Black wins"), ("l", "黑方胜")] {
        let mut player = Player::new();
        player.start_two_players(Rule::Freestyle, 15);
        player.press(&format!("{language} {BLACK_WINS}"));
        player.sees(headline);
        player.sees("*●*●*●*●*●*");
        player.press("Space");
        player.misses(headline);
        player.sees("[╋]");
    }
}

#[test]
fn esc_quits_at_once_on_the_result_too() {
    for keys in ["", BLACK_WINS] {
        let mut player = Player::new();
        player.start_two_players(Rule::Freestyle, 15);
        player.press(keys);
        assert!(!player.app.has_quit());
        player.press("Esc");
        assert!(player.app.has_quit());
    }
}

#[test]
fn the_computer_replies_and_undo_and_hint_work() {
    let mut player = Player::new();
    player.press("Enter");
    player.awaits("(○)");
    player.press("h");
    player.awaits("Hint: a2");
    player.sees(" 2 [?]┼");
    player.press("U");
    player.sees(" 8  ├─┼─┼─┼─┼─┼─┼─╋");
    player.press("^y");
    player.sees("2 a1<");
}

#[test]
fn stones_line_up_and_clicks_land_at_any_width_and_size() {
    for widths in [NARROW, WIDE, WIDE_STONES, ASCII] {
        for (width, height) in [(80, 24), (100, 36), (160, 50), (60, 20)] {
            for name in ["a1", "o15", "h9", "o1"] {
                let mut player = Player::at(width, height, widths);
                player.start_two_players(Rule::Freestyle, 15);
                let (x, y) = player.crossing(name.parse().unwrap());
                player.click_at((x, y));
                assert_eq!(player.inner.get::<Gomoku>().board().moves(), [name.parse().unwrap()]);
                player.mouse(MouseEventKind::Moved, (x, y));
                assert_eq!(player.find(if widths.ascii { "[X]" } else { "[●]" }), (x - 1, y), "{widths:?}");
                assert!(player.screen().lines().all(|line| widths.of(line) == width), "{}", player.screen());
                assert!(
                    !widths.ascii || player.screen().replace("简体中文", "").is_ascii(),
                    "{}",
                    player.screen()
                );
            }
        }
    }
}

#[test]
fn the_board_grows_with_the_terminal() {
    let span = |width, height| {
        let player = Player::at(width, height, NARROW);
        let (near, far) = (player.crossing("a15".parse().unwrap()), player.crossing("o1".parse().unwrap()));
        (far.0 - near.0, far.1 - near.1)
    };
    assert_eq!([span(80, 24), span(100, 36), span(160, 50)], [(28, 14), (56, 28), (84, 42)]);
}

#[test]
fn the_largest_board_scrolls_to_the_cursor() {
    for widths in [NARROW, WIDE] {
        let mut player = Player::at(80, 24, widths);
        player.start_two_players(Rule::Freestyle, 26);
        player.press(&"Up Right ".repeat(12));
        player.sees("[┐]");
        player.press("Up Right");
        player.sees("[└]");
    }
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_the_reason() {
    let mut player = Player::new();
    player.start_two_players(Rule::Renju, 15);
    player.place("f8 a1 g8 a2 h9 a3 h10 b1");
    player.apply(GomokuCommand::SetCursor("h8".parse().unwrap()));
    player.sees("●─●[×]┼");
    player.press("Space");
    player.sees("h8 is forbidden for Black: it makes a double three");
    assert_eq!(player.inner.get::<Gomoku>().board().shown(), 8);
}

#[test]
fn the_form_starts_the_game_that_it_shows() {
    let mut player = Player::new();
    player.press("n Down Right Down Right Down Left Down Left Left");
    player.sees("Level 2");
    player.click("[ Start ]");
    player.awaits("Caro · 13×13");
    player.awaits("(●)");
    player.press("n Left Esc");
    assert_eq!(player.inner.get::<Gomoku>().as_match().unwrap().setup().mode, Mode::Computer);
    assert!(!player.app.has_quit());
}

#[test]
fn the_move_list_goes_back_and_forth() {
    let mut player = Player::new();
    player.start_two_players(Rule::Freestyle, 15);
    player.place("h8 i9 j10");
    player.click("1 h8");
    player.sees("1 h8<");
    player.press("]");
    player.sees("2 i9<");
    player.press("End g 1");
    player.sees("White resigned");
}
