//! The board while it is studied: numbered stones, the best points with their chances, and a line's preview.

use eframe::egui::{Align2, Color32, Event, MouseWheelUnit, Response, vec2};
use qiyuan_game_gomoku::{Analysis, BestLine, Gomoku, GomokuCommand, StudyCommand, Verdict, step_actions};
use qiyuan_gomoku::{Color, Point};
use qiyuan_play::Language;

use super::state::Study;
use crate::gomoku::board::{BoardPainter, GREEN, RED};
use crate::gomoku::position::{paint_marks, paint_stones};
use crate::look::bold;
use crate::scene::Scene;

/// The points that a touchpad scrolls for one step.
const WHEEL_STEP: f32 = 40.0;
/// The far end of a line is a guess, and would only crowd the board.
const MOST_PREVIEWED: usize = 12;

/// Below these chances even the best move is not painted as a good one.
const HOPEFUL: f32 = 0.25;

/// The wheel steps through the moves, and a right click sets a label, or in a set-up a stone of the other colour.
pub fn read_pointer(
    view: &mut Study,
    scene: &Scene,
    game: &Gomoku,
    response: &Response,
    pointed: Option<Point>,
) {
    if response.hovered() {
        turn_wheel(view, scene, game);
    }
    if let Some((point, analysis)) = pointed.filter(|_| response.secondary_clicked()).zip(game.analysis()) {
        match analysis.brush() {
            Some(brush) => {
                scene.send(StudyCommand::Brush(!brush));
                scene.send(GomokuCommand::Place(point));
                scene.send(StudyCommand::Brush(brush));
            }
            None => scene.send(StudyCommand::Label(point, view.label.clone())),
        }
    }
}

pub fn paint(view: &Study, board: &BoardPainter, scene: &Scene, game: &Gomoku) {
    let previewed = game.analysis().and_then(|analysis| previewed_line(view, analysis));
    // A review's marks are painted as badges, beside the number.
    let labels: Vec<_> =
        game.labels().into_iter().filter(|(_, text)| verdict_marked(text).is_none()).collect();
    // A line that is being tried out counts from 1.
    let numbered_after =
        game.shows_numbers(scene.session.settings()).then(|| game.analysis().map_or(0, Analysis::first_step));
    paint_stones(board, scene, game);
    paint_marks(board, game, &labels, numbered_after.filter(|_| previewed.is_none()));
    let ghost = match game.analysis() {
        Some(analysis) => paint_analysis(board, view, game, analysis, scene.language),
        None => view.aimed_at.and_then(|point| game.ghost(point)),
    };
    if let Some((point, color)) = view.aimed_at.zip(ghost) {
        board.ghost(point, color);
    }
}

fn turn_wheel(view: &mut Study, scene: &Scene, game: &Gomoku) {
    let turn = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / WHEEL_STEP,
        Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    view.wheel += scene.context.input(|input| input.events.iter().map(turn).sum::<f32>());
    let steps = view.wheel.trunc();
    view.wheel -= steps;
    if steps != 0.0 && step_actions(game, scene.language).iter().any(|step| step.enabled) {
        scene.send(GomokuCommand::GoTo(game.board().shown().saturating_add_signed(-steps as isize)));
    }
}

fn previewed_line<'a>(view: &Study, analysis: &'a Analysis) -> Option<&'a BestLine> {
    let aimed_line = || {
        analysis
            .lines()
            .iter()
            .find(|line| Some(line.point()) == view.aimed_at)
            .filter(|_| analysis.picking().is_none())
    };
    view.previewed.and_then(|index| analysis.lines().get(index)).or_else(aimed_line)
}

fn verdict_marked(text: &str) -> Option<Verdict> {
    Verdict::ERRORS.into_iter().find(|verdict| verdict.mark() == text)
}

/// Returns the colour of the stone to show under the pointer, if one is wanted.
fn paint_analysis(
    board: &BoardPainter,
    view: &Study,
    game: &Gomoku,
    analysis: &Analysis,
    language: Language,
) -> Option<Color> {
    let lines = analysis.lines();
    if let Some(line) = previewed_line(view, analysis) {
        preview(board, line, game.board().position().to_move());
        return None;
    }
    let (shown, labels) = (game.board(), game.labels());
    let is_bare = |point: Point| labels.iter().all(|label| label.0 != point);
    for point in analysis.highlights() {
        ring(board, point, RED);
    }
    for point in shown.variations().into_iter().filter(|_| game.marks().is_empty()) {
        board.painter.circle_stroke(
            board.geometry.centre_of(point),
            board.geometry.cell() * 0.2,
            (1.5, GREEN),
        );
    }
    for line in lines.iter().filter(|line| is_bare(line.point())) {
        let behind = lines[0].chances.zip(line.chances).map_or(0.0, |(best, own)| {
            if analysis.seeks_even() { (own - 0.5).abs() } else { best.max(HOPEFUL) - own }
        });
        chances(board, line.point(), &line.label(language), behind);
    }
    let marked = labels.iter().filter_map(|(point, text)| Some((*point, verdict_marked(text)?)));
    for (point, verdict) in marked.chain(shown.last_move().zip(analysis.error())) {
        badge(board, point, verdict);
    }
    analysis.ghost(view.aimed_at.filter(|&point| is_bare(point))?)
}

/// The further a move is `behind` the best, the more it fades into the wood.
fn chances(board: &BoardPainter, point: Point, label: &str, behind: f32) {
    let (centre, cell) = (board.geometry.centre_of(point), board.geometry.cell());
    let fill = GREEN.lerp_to_gamma(Color32::from_rgb(0x96, 0x8A, 0x52), (behind * 4.0).clamp(0.0, 1.0));
    board.painter.circle_filled(centre, cell * 0.42, fill);
    // A Chinese character has the bytes of three digits, and nearly the width of two.
    let font = bold(
        cell * match label.len() {
            ..=2 => 0.4,
            3 | 4 => 0.32,
            _ => 0.28,
        },
    );
    board.painter.text(centre, Align2::CENTER_CENTER, label, font, Color32::WHITE);
}

fn preview(board: &BoardPainter, line: &BestLine, mut color: Color) {
    for (number, &point) in (1..=MOST_PREVIEWED).zip(line.points()) {
        // Twice over, so that the number can be read and the stone still looks unplayed.
        board.ghost(point, color);
        board.ghost(point, color);
        board.number(point, color, number, false);
        color = !color;
    }
    ring(board, line.point(), GREEN);
}

fn ring(board: &BoardPainter, point: Point, color: Color32) {
    let cell = board.geometry.cell();
    board.painter.circle_stroke(board.geometry.centre_of(point), cell * 0.45, (cell * 0.06, color));
}

fn badge(board: &BoardPainter, point: Point, verdict: Verdict) {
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
