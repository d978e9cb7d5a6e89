//! Black-and-white pictures of square mazes.
//!
//! The places where ink begins and ends show the picture's scale. Where they alternate between thin and wide,
//! the walls are lines between cells. Otherwise walls take up squares, of one pixel or more.

use super::{Bitmap, Draft, Ends, ReadError, square_grid};
use crate::bits::Bits;
use crate::grid::{EAST, NORTH, SOUTH, WEST};
use crate::{Cell, Maze, Size, Square};

pub(super) fn read(bytes: &[u8], ends: Ends) -> Result<Draft, ReadError> {
    // A coloured solution or mark is floor.
    let ink = Bitmap::read(bytes, |color, _| {
        color.iter().all(|&part| part < 160) && color.map(u16::from).iter().sum::<u16>() < 3 * 128
    })?;
    let [columns, rows] = edges(&ink);
    let (Some(&left), Some(&top)) = (columns.first(), rows.first()) else { return Err(ReadError::Empty) };
    let frame = Frame { ink: &ink, left, top };
    let columns: Vec<u32> = columns.iter().map(|x| x - left).collect();
    let rows: Vec<u32> = rows.iter().map(|y| y - top).collect();
    let size = Size::new(columns[columns.len() - 1], rows[rows.len() - 1]);
    let (maze, mut openings) = match line_scale(&columns, &rows, size) {
        Some((wall, pitch)) => {
            frame.lines(Size::new(size.width / pitch, size.height / pitch), wall, pitch)?
        }
        None => {
            let square = columns.iter().chain(&rows).fold(0, |square, &edge| gcd(square, edge));
            frame.squares(size, square, ends.from.is_some() && ends.to.is_some())?
        }
    };
    if openings.len() > 2 {
        // A notch in the outline looks like an opening, but leads nowhere.
        let (piece, _) = maze.largest_piece();
        openings.retain(|&(cell, _)| piece.has(cell));
    }
    Ok(match openings[..] {
        [(start, _), (exit, _)] => {
            let doors = if maze.is_level() { Vec::new() } else { openings };
            Draft { maze: Maze { doors, ..maze }, start: Ok(start), exits: Ok(vec![exit]) }
        }
        _ => {
            let error = ReadError::Openings(openings.len());
            Draft { maze, start: Err(error.clone()), exits: Err(error) }
        }
    })
}

/// Each column that differs from the one before it, and each such row.
fn edges(ink: &Bitmap) -> [Vec<u32>; 2] {
    let Size { width, height } = ink.size;
    let mut differs = [vec![false; width as usize + 1], vec![false; height as usize + 1]];
    for y in 0..=height {
        for x in 0..=width {
            let here = ink.get(x, y);
            differs[0][x as usize] |= here != ink.get(x.wrapping_sub(1), y);
            differs[1][y as usize] |= here != ink.get(x, y.wrapping_sub(1));
        }
    }
    differs.map(|differs| (0..).zip(differs).filter_map(|(at, differs)| differs.then_some(at)).collect())
}

/// A wall's width and the distance from one wall to the next, if walls are thinner than corridors.
fn line_scale(columns: &[u32], rows: &[u32], size: Size) -> Option<(u32, u32)> {
    let wall = columns.windows(2).chain(rows.windows(2)).map(|pair| pair[1] - pair[0]).min()?;
    let span = gcd(size.width - wall, size.height - wall);
    let fits = |pitch: u32| columns.iter().chain(rows).all(|edge| edge % pitch == 0 || edge % pitch == wall);
    let pitch = (2 * wall + 1..=span).rev().find(|&pitch| span.is_multiple_of(pitch) && fits(pitch))?;
    (size.width > pitch && size.height > pitch).then_some((wall, pitch))
}

fn gcd(mut one: u32, mut other: u32) -> u32 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

/// A picture, and the top left corner of its ink.
struct Frame<'a> {
    ink: &'a Bitmap,
    left: u32,
    top: u32,
}

/// A maze with no ends, and the gaps in its border from the top down.
type Reading = Result<(Maze, Vec<(Cell, u8)>), ReadError>;

impl Frame<'_> {
    /// The margin round the ink is off the map, unless it is to be `walked`.
    fn squares(&self, inked: Size, square: u32, walked: bool) -> Reading {
        let (shift_x, shift_y) = (self.left % square, self.top % square);
        let (left, top) = (self.left / square, self.top / square);
        let (right, bottom) = (left + inked.width / square - 1, top + inked.height / square - 1);
        let (width, height) =
            ((self.ink.size.width - shift_x) / square, (self.ink.size.height - shift_y) / square);
        let maze = Maze::level(square_grid(width as usize, height as usize)?, |x, y| {
            if self.ink.get(shift_x + x * square, shift_y + y * square) {
                Square::Block
            } else if walked || ((left..=right).contains(&x) && (top..=bottom).contains(&y)) {
                Square::Floor
            } else {
                Square::OffMap
            }
        });
        let borders: [(u8, Vec<(u32, u32)>); 4] = [
            (NORTH, (left..=right).map(|x| (x, top)).collect()),
            (WEST, (top + 1..bottom).map(|y| (left, y)).collect()),
            (EAST, (top + 1..bottom).map(|y| (right, y)).collect()),
            (SOUTH, (left..=right).map(|x| (x, bottom)).collect()),
        ];
        let mut openings = Vec::new();
        for (side, border) in borders {
            let cells: Vec<Cell> = border.into_iter().filter_map(|(x, y)| maze.cell(x, y)).collect();
            let gaps = cells.split(|&cell| maze.is_block(cell)).filter(|gap| !gap.is_empty());
            openings.extend(gaps.map(|gap| (gap[gap.len() / 2], side)));
        }
        Ok((maze, openings))
    }

    fn lines(&self, size: Size, wall: u32, pitch: u32) -> Reading {
        // In half cells: even numbers are on walls, and odd ones between them.
        let pixel = |half: u32| half / 2 * pitch + if half.is_multiple_of(2) { wall / 2 } else { wall };
        let is_ink = |x: u32, y: u32| self.ink.get(self.left + pixel(x), self.top + pixel(y));
        let outside = outside_corners(size, |x, y| is_ink(2 * x, 2 * y))?;
        let grid = square_grid(size.width as usize, size.height as usize)?;
        let mut cells = Bits::new(grid.slots());
        for cell in grid.all_cells().iter() {
            let (x, y) = grid.place(cell);
            let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            cells
                .set(cell, !is_ink(2 * x + 1, 2 * y + 1) && !corners.iter().any(|&(x, y)| outside.get(x, y)));
        }
        let (mut passages, mut openings) = (grid.no_passages(), Vec::new());
        for cell in cells.iter() {
            let (x, y) = (2 * grid.place(cell).0 + 1, 2 * grid.place(cell).1 + 1);
            for (side, x, y) in [(NORTH, x, y - 1), (WEST, x - 1, y), (EAST, x + 1, y), (SOUTH, x, y + 1)] {
                match (is_ink(x, y), cells.has(grid.neighbour(cell, side))) {
                    (false, true) => passages.insert(grid.wall(cell, side)),
                    (false, false) => openings.push((cell, side)),
                    (true, _) => {}
                }
            }
        }
        Ok((Maze::new(grid, cells, passages), openings))
    }
}

/// The corners of cells that no wall touches and that are joined to the picture's edge by others like them.
/// The cells round those are outside the outline of a masked maze.
fn outside_corners(size: Size, has_wall: impl Fn(u32, u32) -> bool) -> Result<Bitmap, ReadError> {
    // With a free ring all round, so that one flood from the corner finds them all.
    let grid = square_grid(size.width as usize + 3, size.height as usize + 3)?;
    let is_corner = |x, y| (1..=size.width + 1).contains(&x) && (1..=size.height + 1).contains(&y);
    let free = Maze::level(grid, |x, y| {
        if is_corner(x, y) && has_wall(x - 1, y - 1) { Square::Block } else { Square::Floor }
    });
    let mut outside = Bits::new(free.grid.slots());
    free.flood(Cell(free.grid.row(0).start), &mut free.cells.clone(), |cell| outside.insert(cell));
    let corners = Size::new(size.width + 1, size.height + 1);
    Ok(Bitmap::from_fn(corners, |x, y| free.cell(x + 1, y + 1).is_some_and(|cell| outside.has(cell))))
}
