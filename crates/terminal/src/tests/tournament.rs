use super::Player;

#[test]
fn the_form_opens_out_and_swap2_is_played_on_the_clock() {
    let mut player = Player::new();
    player.press("n Right");
    player.misses("Clock");
    player.press("Up Right Right Right Down Right Right Right Enter");
    player.sees("5:00");
    player.sees("Black stone, 1 of 3");
    player.press("Space Up Space Right Space");
    player.click("3 Add two stones");
    player.press("Right Space Right Space 2");
    player.sees("First player takes White");
    player.press("p");
    player.sees("The clocks are stopped.");
}

#[test]
fn a_path_that_is_no_engine_gives_a_banner() {
    let mut player = Player::new();
    player.press("n Up Enter a");
    player.paste("/no/such/pbrain");
    player.press("Enter");
    player.awaits("pbrain was not added");
}

#[test]
fn rif_shows_its_square_its_name_and_its_offers() {
    let mut player = Player::new();
    player.press("n Right Up Right Left Left Enter Space");
    player.sees("3×3");
    player.press("Up Space Right Space");
    player.sees("D4 Kagetsu");
    player.press("2 Right Space Right Space Right Space");
    player.sees("Keep one offer");
    player.sees("B");
}
