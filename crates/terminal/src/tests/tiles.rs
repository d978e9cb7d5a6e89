use crossterm::event::MouseEventKind;
use qiyuan_game_tiles::{Face, Tiles, TilesCommand};

use super::{ASCII, NARROW, Player, WIDE};

impl Player {
    /// Three moves from solved, in plain numbers.
    fn at_tiles(mut self) -> Player {
        self.apply(TilesCommand::Start("1 2 3/0 5 6/4 7 8".parse().unwrap(), Default::default()));
        self.apply(TilesCommand::Show(Face::Numbers));
        self
    }

    fn tile_moves(&self) -> String {
        self.inner.get::<Tiles>().moves().to_string()
    }
}

#[test]
fn a_puzzle_is_solved_by_hint_key_and_click_in_any_terminal() {
    for widths in [NARROW, WIDE, ASCII] {
        let mut player = Player::at(80, 24, widths).at_tiles();
        player.press("h");
        player.awaits("Hint: slide 4 up");
        player.sees("^ 4 ^");
        player.press("Up");
        player.click(" 8 ");
        player.awaits("3 moves: the fewest possible!");
        assert_eq!(player.screen().contains('▄'), widths == NARROW);
    }
}

#[test]
fn a_pause_hides_the_tiles_and_hovering_leads_the_gap() {
    let mut player = Player::new().at_tiles();
    let (five, six) = (player.find(" 5 "), player.find(" 6 "));
    player.press("Left p");
    player.misses(" 6 ");
    player.press("p v");
    player.mouse(MouseEventKind::Moved, five);
    player.mouse(MouseEventKind::Moved, six);
    assert_eq!(player.tile_moves(), "L2");
}

#[test]
fn the_form_takes_a_size_and_a_seed_and_a_large_board_scrolls() {
    let mut player = Player::at(40, 12, NARROW).at_tiles();
    player.press("n Left Left Down Down Down Down Down Enter Down Down Down 4 2 Enter");
    assert_eq!(
        qiyuan_game_tiles::status(player.inner.get(), player.inner.session.language()),
        "20×20 · seed 42"
    );
    for keys in ["Up Left ", "Down Right "] {
        player.press(&keys.repeat(20));
        let board = player.inner.get::<Tiles>().board();
        let beside_gap = board.tiles()[if board.gap() == 0 { 1 } else { board.gap() - 1 }];
        player.sees(&beside_gap.to_string());
    }
}
