//! The column beside the board: the players, whose turn it is, and the moves.

use std::cmp::Ordering;

use qiyuan_game_gomoku::{Board, GomokuCommand, Match, Seat, heading, move_in_list};
use qiyuan_gomoku::Color;
use qiyuan_play::{Explain, Prompt, tr};
use ratatui::layout::Rect;

use super::board::stone;
use crate::canvas::{Canvas, row, scrolled, split_left, split_top};

/// A move's number, its point, and the marks round them.
const MOVE_WIDTH: u16 = 9;

pub fn draw(canvas: &mut Canvas, area: Rect, game: &Match, prompt: Option<Prompt>) {
    let board = game.board();
    let (players, rest) = split_top(area, 6);
    let inside = canvas.frame(players, "");
    for (index, color) in (0..).zip(Color::ALL) {
        draw_seat(canvas, split_top(split_top(inside, 2 * index).1, 2).0, game, color);
    }
    let mut inside = canvas.frame(rest, &heading(board.variant(), canvas.language));
    if let Some(opening) = board.opening() {
        let (line, below) = split_top(inside, 1);
        canvas.left(line, &opening.explain(canvas.language), canvas.palette.quiet);
        inside = below;
    }
    if let Some(comment) = board.comment() {
        let (top, _) = split_top(inside, inside.height / 2);
        let left = canvas.paragraph(top, &comment, canvas.palette.text);
        inside = split_top(inside, top.height - left.height + 1).1;
    }
    if let Some(prompt) = prompt {
        inside = canvas.paragraph(inside, &prompt.text, canvas.palette.strong);
        for answer in prompt.answers {
            let (line, below) = split_top(inside, 1);
            let label = format!("{} {}", answer.keys[0].explain(canvas.language), answer.label);
            canvas.left(line, &label, canvas.palette.accent);
            canvas.on_click(line, answer.effect);
            inside = below;
        }
        inside = split_top(inside, 1).1;
    } else if board.moves().is_empty() {
        canvas.paragraph(
            split_top(inside, 1).1,
            &tr!(canvas.language, "terminal-how-to-place"),
            canvas.palette.quiet,
        );
    }
    draw_moves(canvas, inside, board);
}

fn draw_seat(canvas: &mut Canvas, area: Rect, game: &Match, color: Color) {
    let (seat, palette) = (Seat::of(game, color, canvas.language), canvas.palette);
    let (symbol, style) = stone(color);
    let (mark, words) = split_left(area, canvas.width(symbol) + 3);
    canvas.left(mark, &format!(" {symbol} "), style);
    let (clock_style, detail_style) =
        if seat.to_move { (palette.strong, palette.accent) } else { (palette.quiet, palette.quiet) };
    let clock_style = if seat.is_short_of_time { palette.accent } else { clock_style };
    let clock = canvas.right(words, &seat.clock, clock_style);
    canvas.left(split_left(words, words.width.saturating_sub(clock.width + 1)).0, &seat.name, palette.strong);
    let under_name = canvas.width(&seat.detail) <= words.width;
    canvas.left(row(if under_name { words } else { area }, 1), &seat.detail, detail_style);
}

/// In pairs where there is room, with the last move on the board in sight.
fn draw_moves(canvas: &mut Canvas, area: Rect, board: &Board) {
    let (moves, palette) = (board.moves(), canvas.palette);
    let a_row = if area.width >= 2 * MOVE_WIDTH { 2 } else { 1 };
    let current_row = board.shown().saturating_sub(1) / a_row;
    let rows = moves.len().div_ceil(a_row);
    let height = usize::from(area.height);
    let first = scrolled(current_row.saturating_sub(height / 2), current_row, height, rows);
    for (index, turn) in moves.iter().enumerate().skip(first * a_row).take(height * a_row) {
        let line = row(area, (index / a_row - first) as u16);
        let cell = split_left(split_left(line, (index % a_row) as u16 * (area.width / 2)).1, MOVE_WIDTH).0;
        let name = move_in_list(*turn, canvas.language);
        let number = index + 1;
        let (number_style, style) = match number.cmp(&board.shown()) {
            Ordering::Less => (palette.quiet, palette.text),
            Ordering::Equal => (palette.accent, palette.accent),
            Ordering::Greater => (palette.quiet, palette.quiet),
        };
        let (left, right) = split_left(cell, 4);
        canvas.left(left, &format!("{number:3}"), number_style);
        canvas.left(right, &if number == board.shown() { name + "<" } else { name }, style);
        canvas.on_click(cell, GomokuCommand::GoTo(number));
    }
}
