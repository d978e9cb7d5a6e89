//! The board: as large as there is room for, and scrolling where even the smallest does not fit.

use std::collections::HashMap;
use std::ops::Range;

use qiyuan_game_gomoku::{Gomoku, GomokuCommand, PointMark};
use qiyuan_gomoku::opening::Area;
use qiyuan_gomoku::{Color, Point};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color as Ink, Style};

use crate::canvas::{Canvas, scrolled};
use crate::palette::{BLACK, WHITE};

const WOOD: Style = Style::new().fg(Ink::Indexed(58)).bg(Ink::Indexed(137));
const INK: Ink = Ink::Indexed(52);
const CURSOR: Ink = Ink::Indexed(226);
const WINNING: Ink = Ink::Indexed(167);
const FORBIDDEN: Ink = Ink::Indexed(124);
const ALLOWED: Ink = Ink::Indexed(108);
const HINT: Ink = Ink::Indexed(29);

/// Columns on the left for the row numbers, and on the right for a bracket.
const LEFT: u16 = 5;
const RIGHT: u16 = 2;

pub fn stone(color: Color) -> (&'static str, Style) {
    match color {
        Color::Black => ("●", WOOD.fg(BLACK)),
        Color::White => ("○", WOOD.fg(WHITE).bold()),
    }
}

/// What to show on empty points. Of two for one point, the later stays.
fn marks(canvas: &Canvas, game: &Gomoku, candidates: &[Point]) -> HashMap<Point, (String, Style)> {
    let written = WOOD.fg(INK).bold();
    let variations = game
        .board()
        .variations()
        .into_iter()
        .zip('A'..='Z')
        .map(|(point, letter)| (point, (letter.into(), written)));
    let all_labels = game.labels();
    let labels = all_labels.iter().filter_map(|(point, label)| {
        Some((*point, (canvas.widths.glyphs(label).first()?.0.to_string(), written)))
    });
    let forbidden = game.forbidden().iter().map(|mark| (mark.0, ("×".into(), WOOD.fg(FORBIDDEN).bold())));
    let hint = game.board().hint.map(|point| (point, ("?".into(), WOOD.fg(WHITE).bg(HINT).bold())));
    let best = candidates
        .iter()
        .zip('1'..='9')
        .map(|(&point, rank)| (point, (rank.into(), WOOD.fg(WHITE).bg(HINT))));
    let about_points = game.marks().into_iter().map(|(point, mark)| {
        let letter = |number: usize| ('A'..='Z').chain('a'..='z').nth(number - 1).unwrap_or('*').to_string();
        let shown = match mark {
            PointMark::Offer(number) => (letter(number), WOOD.fg(WHITE).bg(BLACK).bold()),
            PointMark::RejectedOffer(number) => (letter(number), written),
            PointMark::Holds | PointMark::SingledOut => ("o".into(), WOOD.fg(WHITE).bg(HINT)),
            PointMark::Loses | PointMark::Barred => ("-".into(), WOOD.fg(FORBIDDEN).bold()),
            PointMark::Unknown => ("?".into(), written),
        };
        (point, shown)
    });
    variations.chain(about_points).chain(labels).chain(best).chain(forbidden).chain(hint).collect()
}

/// The columns and rows from one crossing to the next.
#[derive(Clone, Copy, Default)]
struct Pitch {
    across: u16,
    down: u16,
    /// The columns of a crossing itself.
    glyph: u16,
}

impl Pitch {
    /// The largest that fits, else the smallest, which has one column between stones for a bracket.
    fn choose(canvas: &Canvas, room: Rect, lines: u16) -> Pitch {
        let glyph = canvas.width("●").max(canvas.width("┼"));
        let larger = [3, 2].map(|down| Pitch { across: 2 * down, down, glyph });
        let fits =
            |pitch: &Pitch| pitch.size(lines).width <= room.width && pitch.size(lines).height <= room.height;
        larger.into_iter().find(fits).unwrap_or(Pitch { across: glyph + 1, down: 1, glyph })
    }

    /// With the coordinates.
    fn size(self, lines: u16) -> Size {
        Size::new(
            LEFT + (lines - 1) * self.across + self.glyph + RIGHT,
            (lines - 1) * self.down + 1 + self.margins(),
        )
    }

    /// A larger board has a bare row above.
    fn top(self) -> u16 {
        u16::from(self.down > 1)
    }

    /// The rows that are not the grid's.
    fn margins(self) -> u16 {
        1 + self.top()
    }
}

#[derive(Default)]
pub struct BoardView {
    area: Rect,
    pitch: Pitch,
    lines: u8,
    /// The columns in sight, from the left.
    columns: Range<u16>,
    /// The rows in sight, from the top.
    rows: Range<u16>,
    /// The cursor, the last move and the hint when last drawn. The one that changes is kept in sight.
    watched: [Option<Point>; 3],
}

impl BoardView {
    /// The size that the board would like in `room`. It is larger than `room` where it has to scroll.
    pub fn size(canvas: &Canvas, room: Rect, game: &Gomoku) -> Size {
        let lines = game.board().variant().size().into();
        Pitch::choose(canvas, room, lines).size(lines)
    }

    /// The screen's row for a point in sight.
    pub fn row_of(&self, point: Point) -> Option<u16> {
        self.locate(point).map(|(_, y)| y)
    }

    /// `candidates` are the best points, which are numbered.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Gomoku, candidates: &[Point]) {
        self.lay_out(canvas, area, game);
        canvas.fill(area, WOOD);
        self.draw_coordinates(canvas, game.board().cursor);
        let (stars, winning) = (game.board().variant().star_points(), game.board().winning_points());
        let (marks, allowed) = (marks(canvas, game, candidates), game.area());
        for point in game.board().variant().points() {
            let Some((x, y)) = self.locate(point) else { continue };
            let (symbol, style) = match (game.board().position().stone(point).map(stone), marks.get(&point)) {
                (Some((symbol, style)), _) if winning.contains(&point) => (symbol, style.bg(WINNING)),
                (Some(stone), _) => stone,
                (None, Some((symbol, style))) => (symbol.as_str(), *style),
                // A colour alone would not show on every terminal.
                (None, None)
                    if allowed != Area::Anywhere && allowed.contains(point, game.board().variant()) =>
                {
                    (":", WOOD.fg(INK).bg(ALLOWED))
                }
                (None, None) => self.crossing(canvas, point, stars.contains(&point)),
            };
            let end = canvas.text(x, y, symbol, style);
            self.draw_lines(canvas, point, (x, y), end);
            let (left, up) = ((self.pitch.across - self.pitch.glyph) / 2, self.pitch.down / 2);
            let around = Rect::new(x - left, y - up, self.pitch.across, self.pitch.down);
            canvas.on_click(around, GomokuCommand::Place(point));
            canvas.on_hover(around, GomokuCommand::SetCursor(point));
        }
        for &point in &winning {
            self.enclose(canvas, point, ["*", "*"], WOOD.fg(Ink::Indexed(131)).bg(WINNING));
        }
        if let Some(point) = game.board().last_move().filter(|_| winning.is_empty()) {
            self.enclose(canvas, point, ["(", ")"], WOOD.fg(INK).bold());
        }
        if !game.is_over() {
            self.enclose(canvas, game.board().cursor, ["[", "]"], WOOD.fg(CURSOR).bold());
        }
    }

    fn lay_out(&mut self, canvas: &Canvas, area: Rect, game: &Gomoku) {
        let (size, lines) = (game.board().variant().size(), u16::from(game.board().variant().size()));
        let pitch = Pitch::choose(canvas, area, lines);
        let across = (area.width + pitch.across).saturating_sub(LEFT + pitch.glyph + RIGHT) / pitch.across;
        let down = (area.height + pitch.down).saturating_sub(1 + pitch.margins()) / pitch.down;
        let watched = [Some(game.board().cursor), game.board().last_move(), game.board().hint];
        let resized = self.area != area || self.lines != size;
        let changed =
            watched.iter().zip(self.watched).rev().find_map(|(&now, before)| now.filter(|_| now != before));
        let wanted = changed.or(resized.then_some(game.board().cursor)).map(|point| point.to_top_left(size));
        let follow = |shown: &Range<u16>, wanted: Option<u8>, room: u16| {
            // A new board starts with its middle in sight.
            let first = if self.lines == size { shown.start } else { lines.saturating_sub(room) / 2 };
            let wanted = wanted.map_or(first, u16::from);
            let first = scrolled(first.into(), wanted.into(), room.into(), lines.into()) as u16;
            first..(first + room).min(lines)
        };
        let columns = follow(&self.columns, wanted.map(|(x, _)| x), across);
        let rows = follow(&self.rows, wanted.map(|(_, y)| y), down);
        *self = BoardView { area, pitch, lines: size, columns, rows, watched };
    }

    /// Where a point is on the screen, if it is in sight.
    fn locate(&self, point: Point) -> Option<(u16, u16)> {
        let (column, row) = point.to_top_left(self.lines);
        let (column, row) = (u16::from(column), u16::from(row));
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| (self.x(column), self.y(row)))
    }

    fn x(&self, column: u16) -> u16 {
        self.area.x + LEFT + (column - self.columns.start) * self.pitch.across
    }

    fn y(&self, row: u16) -> u16 {
        self.area.y + self.pitch.top() + (row - self.rows.start) * self.pitch.down
    }

    fn draw_coordinates(&self, canvas: &mut Canvas, cursor: Point) {
        let (cursor_column, cursor_row) = cursor.to_top_left(self.lines);
        let style = |at_cursor: bool| if at_cursor { WOOD.fg(CURSOR).bold() } else { WOOD.fg(INK) };
        for row in self.rows.clone() {
            let number = format!("{:3}", u16::from(self.lines) - row);
            canvas.text(self.area.x, self.y(row), &number, style(row == u16::from(cursor_row)));
        }
        for column in self.columns.clone() {
            let letter = char::from(b'a' + column as u8).to_string();
            let y = self.area.bottom().saturating_sub(1);
            canvas.text(self.x(column), y, &letter, style(column == u16::from(cursor_column)));
        }
    }

    fn crossing(&self, canvas: &Canvas, point: Point, is_star: bool) -> (&'static str, Style) {
        const CROSSINGS: [[&str; 3]; 3] = [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]];
        let third = |index: u8| usize::from(index > 0) + usize::from(index == self.lines - 1);
        let symbol = match (self.is_dotted(canvas), is_star) {
            (true, true) => "+",
            (true, false) => ".",
            (false, true) if canvas.widths.ascii => "#",
            (false, true) => "╋",
            (false, false) => CROSSINGS[third(point.row())][third(point.column())],
        };
        (symbol, if self.is_dotted(canvas) { WOOD.fg(INK) } else { WOOD })
    }

    /// Close together, ASCII lines would drown the stones.
    fn is_dotted(&self, canvas: &Canvas) -> bool {
        canvas.widths.ascii && self.pitch.down == 1
    }

    /// The lines from a point at `(x, y)`, whose symbol stops at `end`, to the next on the right and below.
    fn draw_lines(&self, canvas: &mut Canvas, point: Point, (x, y): (u16, u16), mut end: u16) {
        if self.is_dotted(canvas) {
            return;
        }
        let next = x + self.pitch.across;
        while point.column() + 1 < self.lines && end < next.min(self.area.right()) {
            // Where a line is two columns wide, this dashed one is still one.
            let line = if canvas.width("─") <= next - end { "─" } else { "╌" };
            end = canvas.text(end, y, line, WOOD);
        }
        for below in (1..self.pitch.down).filter(|_| point.row() > 0) {
            canvas.text(x, y + below, "│", WOOD);
        }
    }

    fn enclose(&self, canvas: &mut Canvas, point: Point, [open, close]: [&str; 2], style: Style) {
        if let Some((x, y)) = self.locate(point) {
            canvas.text(x - 1, y, open, style);
            canvas.text(x + self.pitch.glyph, y, close, style);
        }
    }
}
