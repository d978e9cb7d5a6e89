//! The cards beside the board: the players, and the list of moves.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, pos2, vec2};
use qiyuan_game_gomoku::{Board, GomokuCommand, Match, Seat, heading, match_links, move_in_list};
use qiyuan_gomoku::Color;
use qiyuan_play::{Action, Effect, Explain, Prompt, tr};

use crate::look::materials::Stone;
use crate::look::{FINGER, Palette, bold, regular, target};
use crate::scene::Scene;
use crate::widgets::{self, Text, announce, reacting, strip};

const MOVE_HEIGHT: f32 = 26.0;

pub fn players(ui: &mut Ui, scene: &Scene, game: &Match) {
    player(ui, scene, game, Color::Black);
    widgets::divider(ui);
    player(ui, scene, game, Color::White);
}

pub fn players_in_a_row(ui: &mut Ui, scene: &Scene, game: &Match) {
    let (room, palette) = (ui.max_rect(), Palette::of(ui));
    let is_side_by_side = room.height() < 110.0;
    if is_side_by_side {
        let ui = &mut widgets::part(ui, Rect::from_center_size(room.center(), vec2(room.width(), 42.0)));
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.painter().vline(room.center().x, ui.max_rect().y_range(), (1.0, palette.border));
        widgets::row(ui, 2, |ui, index| player(ui, scene, game, Color::ALL[index]));
    } else {
        let height = if ui.ctx().content_rect().height() < 660.0 { 101.0 } else { 119.0 };
        players(
            &mut widgets::part(ui, Rect::from_center_size(room.center(), vec2(room.width() - 16.0, height))),
            scene,
            game,
        );
    }
}

/// Fills the summary with words that scroll, over a row of buttons that stays in sight.
pub fn text_over_buttons(ui: &mut Ui, scene: &Scene, actions: &[Action], text: impl FnOnce(&mut Ui)) {
    let room = ui.max_rect();
    let (upper, lower) =
        room.split_top_bottom_at_y(room.bottom() - if actions.is_empty() { 0.0 } else { FINGER });
    ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
    widgets::scrolling(&mut widgets::part(ui, upper.shrink2(vec2(4.0, 0.0))), "summary", text);
    scene.button_row(&mut widgets::part(ui, lower), actions, widgets::small_button);
}

fn player(ui: &mut Ui, scene: &Scene, game: &Match, color: Color) {
    let (palette, seat) = (Palette::of(ui), Seat::of(game, color, scene.language));
    let (rect, _) =
        strip(ui, if ui.ctx().content_rect().height() < 660.0 { 42.0 } else { 51.0 }, Sense::hover());
    let is_narrow = rect.width() < 200.0;
    let (radius, name_size) = if is_narrow { (10.0, 14.0) } else { (14.0, 17.0) };
    let centre = pos2(rect.left() + radius + 1.0, rect.center().y);
    if ui.visuals().dark_mode {
        // A black stone would vanish on a dark card.
        ui.painter().circle_filled(centre, radius + 1.0, Color32::from_white_alpha(46));
    }
    Stone::new(ui.painter(), color, radius).paint(ui.painter(), centre);
    let (clock, detail) =
        if seat.to_move { (palette.text, palette.accent) } else { (palette.quiet, palette.quiet) };
    let clock = if seat.is_short_of_time { palette.accent } else { clock };
    let size = if is_narrow {
        13.0
    } else if rect.width() < 240.0 {
        20.0
    } else {
        24.0
    };
    // In a narrow row the clock is level with the name, so that the line below has the whole width.
    let line = if is_narrow { rect.with_max_y(centre.y + 2.0) } else { rect };
    let time = Text::new(&seat.clock, regular(size), clock).show(ui, line, Align2::RIGHT_CENTER);
    let words = rect.with_min_x(centre.x + 1.85 * radius).with_max_x(time.left() - 6.0);
    let name = Text::new(&seat.name, bold(name_size), palette.text);
    if seat.detail.is_empty() {
        name.show(ui, words.with_max_y(line.bottom()), Align2::LEFT_CENTER);
    } else {
        let (upper, lower) = words.split_top_bottom_at_y(centre.y + 2.0);
        name.show(ui, upper, Align2::LEFT_BOTTOM);
        Text::new(&seat.detail, regular(13.0), detail).show(
            ui,
            if is_narrow { lower.with_max_x(rect.right()) } else { lower },
            Align2::LEFT_TOP,
        );
    }
}

/// Short answers share a row, so that the card leaves room for the moves.
pub fn prompt(ui: &mut Ui, scene: &Scene, prompt: &Prompt) {
    widgets::card(ui, |ui| {
        widgets::paragraph(ui, &prompt.text);
        let fits_half = |label: &str| {
            Text::new(label, regular(15.0), Color32::BLACK).width(ui) < ui.available_width() / 2.0 - 10.0
        };
        let a_row = if prompt.answers.iter().take(2).all(|answer| fits_half(&answer.label)) { 2 } else { 1 };
        prompt.answers.chunks(a_row).for_each(|answers| scene.button_row(ui, answers, widgets::button));
    });
}

/// Black's moves on the left and White's on the right. A click goes to the position after that move.
pub fn moves(ui: &mut Ui, scene: &Scene, game: &Match, followed: &mut usize) {
    let (board, language) = (game.board(), scene.language);
    if widgets::caption_with_link(
        ui,
        &heading(board.variant(), language),
        &tr!(language, "window-options-link"),
    ) {
        scene.send(Effect::ShowOptions);
    }
    board.opening().into_iter().for_each(|opening| widgets::caption(ui, &opening.explain(language)));
    let (comment, room) = (board.comment(), links_below(ui, scene, match_links(game, language)));
    let (list, below) = room.split_top_bottom_at_fraction(if comment.is_some() { 0.55 } else { 1.0 });
    let follow = std::mem::replace(followed, board.shown()) != board.shown();
    widgets::scrolling(&mut widgets::part(ui, list), "moves", |ui| move_list(ui, scene, board, follow));
    if let Some(comment) = comment {
        let ui = &mut widgets::part(ui, below.with_min_y(below.top() + 6.0));
        widgets::divider(ui);
        widgets::scrolling(ui, &format!("comment {}", board.shown()), |ui| widgets::paragraph(ui, &comment));
    }
}

/// Fills the foot of a card from the right, in as many rows as it takes. Returns the room above.
fn links_below(ui: &mut Ui, scene: &Scene, links: Vec<Action>) -> Rect {
    let (mut room, color) = (ui.available_rect_before_wrap(), Palette::of(ui).quiet);
    let mut row = Rect::NOTHING;
    for link in links {
        let width = widgets::link_width(ui, &link.label);
        if row.width() < width {
            (room, row) = room.split_top_bottom_at_y(room.bottom() - target(ui, 24.0));
        }
        let place = row.translate(vec2(0.0, 5.0));
        scene.button(&mut widgets::part(ui, place), link, |ui, label| widgets::link(ui, place, label, color));
        row.max.x -= width + 14.0;
    }
    room
}

fn move_list(ui: &mut Ui, scene: &Scene, board: &Board, follow: bool) {
    let (palette, height) = (Palette::of(ui), target(ui, MOVE_HEIGHT) + 2.0);
    let skipped = usize::from(board.mover(0) == Color::White);
    let rows = (board.moves().len() + skipped).div_ceil(2);
    let (all, _) = strip(ui, rows as f32 * height, Sense::hover());
    for (index, turn) in board.moves().iter().enumerate() {
        let (place, number) = (index + skipped, index + 1);
        let corner = all.min + vec2((place % 2) as f32 * all.width() / 2.0, (place / 2) as f32 * height);
        let rect = Rect::from_min_size(corner, vec2(all.width() / 2.0 - 12.0, height - 2.0));
        if follow && number == board.shown().max(1) {
            ui.scroll_to_rect(rect, None);
        }
        if !ui.is_rect_visible(rect.expand(height)) {
            continue;
        }
        let (response, current) =
            (ui.interact(rect, ui.scope_id().with(index), Sense::click()), number == board.shown());
        let fill = if current { palette.tint } else { reacting(ui, &response, Color32::TRANSPARENT) };
        ui.painter().rect_filled(rect, 7, fill);
        let name = move_in_list(*turn, scene.language);
        let ink = if number <= board.shown() { palette.text } else { palette.quiet.gamma_multiply(0.7) };
        let font = if current { bold(15.0) } else { regular(15.0) };
        let (left, right) = rect.split_left_right_at_x(rect.left() + 32.0);
        Text::new(&number.to_string(), regular(12.5), palette.quiet).paint(ui, left, Align2::RIGHT_CENTER);
        Text::new(&name, font, ink).paint(ui, right.translate(vec2(11.0, -0.5)), Align2::LEFT_CENTER);
        announce(ui, &response, Role::Button, &format!("{number}. {name}"), Some(current));
        if response.clicked() {
            scene.pick(GomokuCommand::GoTo(number));
        }
    }
}
