//! The maze as text. Only the part that fits is drawn, and it scrolls to keep the player in sight.
//!
//! Both ways of drawing work on the maze as a level, of 2W+1 by 2H+1 squares. The roomy one gives a square
//! two columns and a row. The compact one draws walls as `_` and `|`, so that a cell takes one row and the
//! usual maze fits the usual terminal.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use qiyuan_game_maze::{MazeCommand, MazeGame, Subject};
use qiyuan_maze::{Cell, Maze, Square};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::canvas::{Canvas, centred};
use crate::palette::{BLACK, WHITE};

const WALL: Color = Color::Indexed(244);
const BLUE: Color = Color::Indexed(33);
const AMBER: Color = Color::Indexed(214);

/// What lies on the floor, the later over the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Trail,
    Frontier,
    Lit,
    /// Each with the number of its lock.
    Key(u8),
    Door(u8),
    Exit,
    Start,
    Player,
}

impl Mark {
    fn look(self, text: Style) -> (char, Style) {
        match self {
            Mark::Trail => ('.', text.fg(BLUE).bold()),
            Mark::Frontier => ('o', text.fg(AMBER).bold()),
            Mark::Lit => ('*', text.fg(AMBER).bold()),
            Mark::Key(number) => (char::from(b'a' + number), text.fg(AMBER).bold()),
            Mark::Door(number) => (char::from(b'A' + number), Style::new().fg(BLACK).bg(AMBER).bold()),
            Mark::Exit => ('E', Style::new().fg(WHITE).bg(Color::Indexed(160)).bold()),
            Mark::Start => ('P', Style::new().fg(WHITE).bg(BLUE).bold()),
            Mark::Player => ('@', Style::new().fg(WHITE).bg(BLUE).bold()),
        }
    }
}

#[derive(Default)]
pub struct Board {
    /// The first column and row of text that show.
    corner: (u32, u32),
    maze: u64,
}

/// Whether a maze is drawn with a row for each cell.
pub fn is_compact(maze: &Maze, area: Rect) -> bool {
    let size = maze.level_size();
    !maze.is_level() && (2 * size.width > area.width.into() || size.height >= area.height.into())
}

/// Columns and rows of text for the whole maze.
fn text_size(maze: &Maze, compact: bool) -> (u32, u32) {
    let size = maze.size();
    if compact {
        (3 * size.width + 1, size.height + 1)
    } else {
        (2 * maze.level_size().width, maze.level_size().height)
    }
}

/// The corner that keeps `wanted` in the middle half of `room`.
fn scrolled(first: u32, wanted: u32, room: u16, length: u32) -> u32 {
    let (room, margin) = (u32::from(room), u32::from(room) / 4);
    first
        .min(wanted.saturating_sub(margin))
        .max((wanted + margin + 1).saturating_sub(room))
        .min(length.saturating_sub(room))
}

impl Board {
    /// As much of `area` as the maze can use.
    pub fn size(game: &MazeGame, area: Rect, compact: bool) -> (u16, u16) {
        let (width, height) = text_size(game.maze(), compact);
        (width.min(area.width.into()) as u16, height.min(area.height.into()) as u16)
    }

    /// Returns whether the player is in the lower half.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        compact: bool,
        game: &MazeGame,
        has_trail: bool,
    ) -> bool {
        let maze = game.maze();
        let (width, height) = text_size(maze, compact);
        let (columns, rows) = Board::size(game, area, compact);
        let area = centred(area, columns, rows);
        let identity = BuildHasherDefault::<DefaultHasher>::default().hash_one(game.identity());
        if identity != self.maze {
            *self = Board { maze: identity, corner: (0, 0) };
        }
        let (x, y) = maze.level_place(game.focus());
        let (column, row) = if compact { (x / 2 * 3 + 1, y / 2 + 1) } else { (2 * x, y) };
        self.corner = (
            scrolled(self.corner.0, column, area.width, width),
            scrolled(self.corner.1, row, area.height, height),
        );

        // From columns and rows of text to squares of the level.
        let square = |column: u32, row: u32| match compact {
            true => (column / 3 * 2 + u32::from(!column.is_multiple_of(3)), (2 * row).saturating_sub(1)),
            false => (column / 2, row),
        };
        let (last_column, last_row) =
            (self.corner.0 + u32::from(area.width), self.corner.1 + u32::from(area.height));
        let picture = Picture::new(
            game,
            square(self.corner.0, self.corner.1),
            square(last_column, last_row),
            has_trail,
        );
        for at in area.positions() {
            let (column, row) =
                (self.corner.0 + u32::from(at.x - area.x), self.corner.1 + u32::from(at.y - area.y));
            let (x, y) = square(column, row);
            let (symbol, style) = match compact {
                true => picture.compact(canvas, x, y, column % 3 == 1),
                false => picture.roomy(canvas, x, y, column % 2 == 0),
            };
            canvas.text(at.x, at.y, symbol.encode_utf8(&mut [0; 4]), style);
            if let Some(cell) = picture.cell(x, y) {
                canvas.on_click(Rect::new(at.x, at.y, 1, 1), MazeCommand::Press(cell));
            }
        }
        row.saturating_sub(self.corner.1) > u32::from(area.height / 2)
    }
}

/// The game, square by square.
struct Picture<'a> {
    game: &'a MazeGame,
    maze: &'a Maze,
    /// The paths, within the view.
    marks: HashMap<(u32, u32), Mark>,
}

impl<'a> Picture<'a> {
    fn new(game: &'a MazeGame, first: (u32, u32), last: (u32, u32), has_trail: bool) -> Picture<'a> {
        let (maze, mut marks) = (game.maze(), HashMap::new());
        let paths = match game.film_player().and_then(|watch| watch.film()) {
            Some(film) => [(&[][..], Mark::Trail), (film.path(), Mark::Lit)],
            None => [
                (if has_trail { game.walk.trail() } else { &[] }, Mark::Trail),
                (game.guide.lit(), Mark::Lit),
            ],
        };
        for (path, mark) in paths {
            for pair in path.windows(2) {
                let (from, to) = (maze.level_place(pair[0]), maze.level_place(pair[1]));
                let places = [from, (from.0.midpoint(to.0), from.1.midpoint(to.1)), to].into_iter();
                let shown =
                    places.filter(|(x, y)| (first.0..=last.0).contains(x) && (first.1..=last.1).contains(y));
                marks.extend(shown.map(|place| (place, mark)));
            }
        }
        for (number, lock) in game.closed_locks().filter(|_| game.film_player().is_none()) {
            marks.extend(
                [(lock.key, Mark::Key(number as u8)), (lock.door, Mark::Door(number as u8))]
                    .map(|(cell, mark)| (maze.level_place(cell), mark)),
            );
        }
        Picture { game, maze, marks }
    }

    /// The cell that the square is, or for a wall between cells the one above or to the left of it.
    fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        if self.maze.is_level() {
            self.maze.cell(x, y)
        } else {
            self.maze.cell(x.saturating_sub(1) / 2, y.saturating_sub(1) / 2)
        }
    }

    /// Fog, and what is outside a maze's outline, are as blank as what is off the map.
    fn square(&self, x: u32, y: u32) -> Square {
        let is_shown = if self.maze.is_level() {
            self.maze.cell(x, y).is_some_and(|cell| self.game.is_visible(cell))
        } else {
            let around = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let mut touched = around.into_iter().filter_map(|(x, y)| self.cell(x, y));
            touched.any(|cell| self.maze.is_floor(cell) && self.game.is_visible(cell))
        };
        if is_shown { self.maze.level_square(x, y) } else { Square::OffMap }
    }

    fn mark(&self, x: u32, y: u32) -> Option<Mark> {
        let on_path = self.marks.get(&(x, y)).copied();
        let Some(cell) = self.cell(x, y).filter(|&cell| self.maze.level_place(cell) == (x, y)) else {
            return on_path;
        };
        let own = match self.game.film_player().and_then(|watch| Some((watch.subject(), watch.film()?))) {
            Some((Subject::Search(_), _))
                if self.game.film_player().is_some_and(|watch| watch.start_cell() == cell) =>
            {
                Some(Mark::Start)
            }
            Some((_, film)) if film.head() == Some(cell) => Some(Mark::Player),
            Some((Subject::Search(_), _)) if self.maze.is_exit(cell) => Some(Mark::Exit),
            Some((_, film)) if film.is_marked(cell) && !film.is_over() => Some(Mark::Frontier),
            Some((subject, film)) => {
                (matches!(subject, Subject::Search(_)) && film.is_reached(cell)).then_some(Mark::Trail)
            }
            None if cell == self.game.player() => {
                Some(if self.game.editor().is_some() { Mark::Start } else { Mark::Player })
            }
            None => self.maze.is_exit(cell).then_some(Mark::Exit),
        };
        own.max(on_path)
    }

    fn floor(&self, canvas: &Canvas, x: u32, y: u32, is_first_column: bool) -> (char, Style) {
        let (symbol, style) =
            self.mark(x, y).map_or((' ', canvas.palette.text), |mark| mark.look(canvas.palette.text));
        (if is_first_column { symbol } else { ' ' }, style)
    }

    fn roomy(&self, canvas: &Canvas, x: u32, y: u32, is_first_column: bool) -> (char, Style) {
        // The signs show where colours do not.
        let (symbol, style) = match self.square(x, y) {
            Square::Block => ('#', Style::new().fg(WALL).bg(WALL)),
            Square::Floor | Square::OffMap => self.floor(canvas, x, y, is_first_column),
        };
        if self.game.editor().is_some() && self.maze.place(self.game.focus()) == (x, y) {
            return (if is_first_column { symbol } else { '<' }, Style::new().fg(BLACK).bg(AMBER).bold());
        }
        (symbol, style)
    }

    /// A row of cells together with the walls below them. The first row is the top wall alone.
    fn compact(&self, canvas: &Canvas, x: u32, y: u32, is_first_column: bool) -> (char, Style) {
        let is_wall = |x, y| self.square(x, y) == Square::Block;
        let (text, below) = (canvas.palette.text, if y == 0 { 0 } else { y + 1 });
        if x.is_multiple_of(2) {
            let joins = x > 0
                && x + 1 < self.maze.level_size().width
                && is_wall(x - 1, below)
                && is_wall(x + 1, below);
            return (
                if y > 0 && is_wall(x, y) {
                    '|'
                } else if joins {
                    '_'
                } else {
                    ' '
                },
                text,
            );
        }
        match (self.floor(canvas, x, y, is_first_column), is_wall(x, below)) {
            ((' ', style), true) => ('_', style.fg(text.fg.unwrap_or_default()).not_bold()),
            ((symbol, style), true) => (symbol, style.underlined()),
            (floor, false) => floor,
        }
    }
}
