//! The board while it is studied: numbered stones, the best points with their chances, and a line's preview.

use eframe::egui::{Align2, Color32, Event, MouseWheelUnit, Response, Ui, Vec2, vec2};
use qiyuan_gomoku::{Color, Point};
use qiyuan_session::gomoku::study::{Analysis, BestLine, Command, Verdict, percent};
use qiyuan_session::gomoku::{Command as PlayCommand, Gomoku};

use super::StudyView;
use crate::gomoku::board::{Board, GREEN, Geometry, RED};
use crate::gomoku::{LANDING, describe};
use crate::look::bold;
use crate::scene::Scene;

/// The points that a touchpad scrolls for one step.
const WHEEL_STEP: f32 = 40.0;
/// The far end of a line is a guess, and would only crowd the board.
const MOST_PREVIEWED: usize = 12;

/// Below these chances even the best move is not painted as a good one.
const HOPEFUL: f32 = 0.25;

pub fn show(view: &mut StudyView, ui: &Ui, scene: &Scene, game: &Gomoku, response: &Response) {
    let shown = game.board();
    let geometry = Geometry::new(response.rect, shown.variant(), ui.pixels_per_point());
    let shows_cursor = &mut view.play.shows_cursor;
    for point in scene.presses(response).into_iter().filter_map(|at| geometry.point_at(at)) {
        *shows_cursor = false;
        scene.send(PlayCommand::Place(point));
    }
    *shows_cursor &= !(response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO));
    *shows_cursor |= response.gained_focus();
    let pointed = response.hover_pos().and_then(|at| geometry.point_at(at));
    view.aimed_at = if *shows_cursor { Some(shown.cursor()) } else { pointed };
    if response.hovered() {
        turn_wheel(view, ui, scene, game);
    }
    if let Some((point, analysis)) = pointed.filter(|_| response.secondary_clicked()).zip(game.analysis()) {
        match analysis.brush() {
            Some(brush) => {
                scene.send(Command::Brush(!brush));
                scene.send(PlayCommand::Place(point));
                scene.send(Command::Brush(brush));
            }
            None => scene.send(Command::Label(point, view.label.clone())),
        }
    }

    let board = Board { painter: &ui.ctx().layer_painter(ui.layer_id()), geometry };
    let previewed = game.analysis().and_then(|analysis| previewed_line(view, analysis));
    paint_stones(&board, scene, game, previewed.is_none());
    let ghost = match (game.analysis(), game.puzzles()) {
        (Some(analysis), _) => paint_analysis(&board, view, game, analysis),
        (None, puzzles) => view.aimed_at.and_then(|point| puzzles?.ghost(point)),
    };
    if let Some((point, color)) = view.aimed_at.zip(ghost) {
        board.ghost(point, color);
    }
    if view.play.shows_cursor {
        board.cursor(shown.cursor());
    }
    describe(response, scene.language, shown);
}

fn turn_wheel(view: &mut StudyView, ui: &Ui, scene: &Scene, game: &Gomoku) {
    let turn = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / WHEEL_STEP,
        Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    view.wheel += ui.input(|input| input.events.iter().map(turn).sum::<f32>());
    let steps = view.wheel.trunc();
    view.wheel -= steps;
    if steps != 0.0 && game.steps(scene.language).iter().any(|(_, count)| count.is_some()) {
        scene.send(PlayCommand::GoTo(game.board().shown().saturating_add_signed(-steps as isize)));
    }
}

fn previewed_line<'a>(view: &StudyView, analysis: Analysis<'a>) -> Option<&'a BestLine> {
    let aimed_line = || analysis.lines().iter().find(|line| Some(line.point()) == view.aimed_at);
    view.previewed.and_then(|index| analysis.lines().get(index)).or_else(aimed_line)
}

/// Only the moves of the line that is being looked at have numbers.
fn paint_stones(board: &Board, scene: &Scene, game: &Gomoku, numbered: bool) {
    let shown = game.board();
    let (position, winning) = (shown.position(), shown.winning_points());
    let landing = shown.placed().map(|placed| (placed.point, scene.progress(placed.at, LANDING)));
    board.empty();
    board.glow(&winning);
    shown.forbidden().iter().for_each(|&(point, _)| board.forbidden(point));
    if let Some(point) = shown.hint() {
        board.hint(point);
    }
    board.stones(position, landing.filter(|&(_, progress)| progress < 1.0));
    board.winning_row(&winning);
    // A review's marks are painted as badges, beside the number.
    let labels = || shown.labels().iter().filter(|(_, text)| verdict_marked(text).is_none());
    for (point, color) in position.stones().filter(|&(point, _)| labels().all(|label| label.0 != point)) {
        let is_last = shown.last_move() == Some(point);
        match shown.move_number(point).filter(|&number| numbered && number > game.first_step()) {
            Some(number) => board.number(point, color, number - game.first_step(), is_last),
            None if is_last => board.last_move(point, color),
            None => {}
        }
    }
    labels().for_each(|(point, text)| board.label(*point, position.stone(*point), text));
}

fn verdict_marked(text: &str) -> Option<Verdict> {
    Verdict::ERRORS.into_iter().find(|verdict| verdict.mark() == text)
}

/// Returns the colour of the stone to show under the pointer, if one is wanted.
fn paint_analysis(board: &Board, view: &StudyView, game: &Gomoku, analysis: Analysis) -> Option<Color> {
    let lines = analysis.lines();
    if let Some(line) = previewed_line(view, analysis) {
        preview(board, line, game.position().to_move());
        return None;
    }
    let shown = game.board();
    let is_bare = |point: Point| shown.labels().iter().all(|label| label.0 != point);
    for point in analysis.highlights() {
        ring(board, point, RED);
    }
    for point in shown.variations().into_iter().filter(|_| !analysis.is_aside()) {
        board.painter.circle_stroke(
            board.geometry.centre_of(point),
            board.geometry.cell() * 0.2,
            (1.5, GREEN),
        );
    }
    for line in lines.iter().filter(|line| is_bare(line.point())) {
        chances(board, line, lines[0].win_rate().max(HOPEFUL) - line.win_rate());
    }
    let marked = shown.labels().iter().filter_map(|(point, text)| Some((*point, verdict_marked(text)?)));
    for (point, verdict) in marked.chain(shown.last_move().zip(analysis.error())) {
        badge(board, point, verdict);
    }
    analysis.ghost(view.aimed_at.filter(|&point| is_bare(point))?)
}

/// The further a move is `behind` the best, the more it fades into the wood.
fn chances(board: &Board, line: &BestLine, behind: f32) {
    let (centre, cell) = (board.geometry.centre_of(line.point()), board.geometry.cell());
    let fill = GREEN.lerp_to_gamma(Color32::from_rgb(0x96, 0x8A, 0x52), (behind * 4.0).clamp(0.0, 1.0));
    board.painter.circle_filled(centre, cell * 0.42, fill);
    let number = percent(line.win_rate());
    let font = bold(cell * if number < 100 { 0.4 } else { 0.34 });
    board.painter.text(centre, Align2::CENTER_CENTER, number, font, Color32::WHITE);
}

fn preview(board: &Board, line: &BestLine, mut color: Color) {
    for (number, &point) in (1..=MOST_PREVIEWED).zip(line.points()) {
        // Twice over, so that the number can be read and the stone still looks unplayed.
        board.ghost(point, color);
        board.ghost(point, color);
        board.number(point, color, number, false);
        color = !color;
    }
    ring(board, line.point(), GREEN);
}

fn ring(board: &Board, point: Point, color: Color32) {
    let cell = board.geometry.cell();
    board.painter.circle_stroke(board.geometry.centre_of(point), cell * 0.45, (cell * 0.06, color));
}

fn badge(board: &Board, point: Point, verdict: Verdict) {
    let cell = board.geometry.cell();
    let (centre, radius) =
        (board.geometry.centre_of(point) + vec2(0.38, -0.38) * cell, (cell * 0.24).max(7.0));
    let fill = match verdict {
        Verdict::Inaccuracy => Color32::from_rgb(0x9C, 0x72, 0x08),
        Verdict::Mistake => Color32::from_rgb(0xD0, 0x6A, 0x14),
        _ => RED,
    };
    board.painter.circle(centre, radius, fill, (1.0, Color32::WHITE));
    board.painter.text(centre, Align2::CENTER_CENTER, verdict.mark(), bold(radius * 1.25), Color32::WHITE);
}
