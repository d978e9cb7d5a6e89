//! A maze of any shape as JSON.

use std::io::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bits::Bits;
use crate::grid::AnyGrid;
use crate::links::{Floors, Links, Stairs, has_room_to_cross};
use crate::{Cell, Maze, ReadError, Shape, Size};

pub(crate) const FORMAT: &str = "qiyuan-maze";
/// A maze with no crossings or stairs is written as version 1, which every release reads.
const VERSION: u64 = 2;

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Document<Rows = Vec<String>> {
    format: String,
    version: u64,
    shape: Shape,
    width: u32,
    height: u32,
    /// Whether walls take up squares.
    level: bool,
    start: (u32, u32),
    exits: Vec<(u32, u32)>,
    /// Column, row and side.
    doors: Vec<(u32, u32, u8)>,
    /// A character a place: `#` a wall square, `-` no cell, or a digit with a bit for each open wall it owns.
    rows: Rows,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    crossings: Option<Vec<(u32, u32)>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    floors: Option<Floors>,
    /// The lower end of each flight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stairs: Vec<(u32, u32)>,
}

/// A maze's rows, which are spelled one at a time while they are written.
struct Spelled<'a>(&'a Maze);

impl Serialize for Spelled<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let maze = self.0;
        let row = |y| maze.grid.row(y).map(|slot| maze.symbol(Cell(slot))).collect::<String>();
        serializer.collect_seq((0..maze.size().height).map(row))
    }
}

impl Maze {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }

    fn symbol(&self, cell: Cell) -> char {
        let is_open = |kind: &usize| self.passages.has(kind * self.grid.slots() + usize::from(cell));
        match (self.is_floor(cell), self.is_block(cell)) {
            (true, _) => char::from(
                b'0' + (0..self.grid.wall_kinds()).filter(is_open).map(|kind| 1 << kind).sum::<u8>(),
            ),
            (false, true) => '#',
            (false, false) => '-',
        }
    }
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Size { width, height } = self.size();
        let door = |&(cell, side): &(Cell, u8)| (self.place(cell).0, self.place(cell).1, side);
        let places = |cells: &Bits| cells.iter().map(|cell| self.place(cell)).collect();
        let stairs = self.links.stairs.as_ref();
        Document {
            format: FORMAT.to_owned(),
            version: if self.links.is_empty() { 1 } else { VERSION },
            shape: self.shape(),
            width,
            height,
            level: self.is_level(),
            start: self.place(self.start),
            exits: self.exits.iter().map(|&exit| self.place(exit)).collect(),
            doors: self.doors.iter().map(door).collect(),
            rows: Spelled(self),
            crossings: self.links.crossings.as_ref().map(places),
            floors: self.links.floors(),
            stairs: stairs.map_or_else(Vec::new, |stairs| places(&stairs.up)),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Maze, D::Error> {
        Document::deserialize(deserializer)?.into_maze().map_err(serde::de::Error::custom)
    }
}

pub(crate) fn read(text: &str) -> Result<Maze, ReadError> {
    let damaged = |error: serde_json::Error| ReadError::Json(error.to_string());
    // The heading is read first, because a newer version may have other fields.
    match serde_json::from_str::<Heading>(text).map_err(damaged)? {
        Heading { format, .. } if format != FORMAT => Err(ReadError::Field("format")),
        Heading { version, .. } if version > VERSION => Err(ReadError::Newer(version)),
        _ => serde_json::from_str::<Document>(text).map_err(damaged)?.into_maze(),
    }
}

impl Document {
    fn into_maze(self) -> Result<Maze, ReadError> {
        let grid = AnyGrid::new(self.shape, Size::new(self.width, self.height)).ok_or(ReadError::TooLarge)?;
        let is_whole = |(y, row): (u32, &String)| row.len() == grid.row(y).len();
        if self.rows.len() != self.height as usize || !(0..).zip(&self.rows).all(is_whole) {
            return Err(ReadError::Field("rows"));
        } else if self.level && self.shape != Shape::Square {
            return Err(ReadError::Field("level"));
        }
        let (slots, kinds) = (grid.slots(), grid.wall_kinds());
        let (mut cells, mut blocks, mut passages) = (Bits::new(slots), Bits::new(slots), grid.no_passages());
        for (y, row) in (0..).zip(&self.rows) {
            for (cell, symbol) in grid.row(y).map(Cell).zip(row.bytes()) {
                match (symbol, symbol.wrapping_sub(b'0')) {
                    (b'-', _) => {}
                    (b'#', _) if self.level => blocks.insert(cell),
                    (_, open) if open >> kinds == 0 => {
                        cells.insert(cell);
                        let open_kinds = (0..kinds).filter(|kind| open >> kind & 1 == 1);
                        open_kinds.for_each(|kind| passages.insert(kind * slots + usize::from(cell)));
                    }
                    _ => return Err(ReadError::Field("rows")),
                }
            }
        }
        let mut maze = Maze { blocks: self.level.then_some(blocks), ..Maze::new(grid, cells, passages) };
        // Every passage has a cell at each end exactly when the ends add up.
        let ends =
            maze.cells.iter().map(|cell| maze.ways(cell).filter(|&to| maze.is_floor(to)).count() as u64);
        if ends.sum::<u64>() != 2 * maze.passages() {
            return Err(ReadError::Field("rows"));
        }
        let floor = |(x, y), field| {
            maze.cell(x, y).filter(|&cell| maze.is_floor(cell)).ok_or(ReadError::Field(field))
        };
        let door = |&(x, y, side): &(u32, u32, u8)| match floor((x, y), "doors")? {
            cell if side < maze.grid.sides(cell) && !maze.is_floor(maze.grid.neighbour(cell, side)) => {
                Ok((cell, side))
            }
            _ => Err(ReadError::Field("doors")),
        };
        (maze.start, maze.exits, maze.doors) = (
            floor(self.start, "start")?,
            self.exits.iter().map(|&exit| floor(exit, "exits")).collect::<Result<_, _>>()?,
            self.doors.iter().map(door).collect::<Result<_, _>>()?,
        );
        maze.exits.sort_unstable();
        maze.links = self.links(&maze)?;
        if maze.exits.is_empty() { Err(ReadError::Field("exits")) } else { Ok(maze) }
    }

    fn links(&self, maze: &Maze) -> Result<Links, ReadError> {
        let (grid, mut links) = (&*maze.grid, Links::default());
        let fits = |floors: &Floors| !self.level && floors.grid(self.shape).as_ref() == Some(&maze.grid);
        if self.floors.is_some() || !self.stairs.is_empty() {
            let floors = self.floors.filter(fits).ok_or(ReadError::Field("floors"))?;
            let is_on_a_floor = |cell| {
                let ((x, y), floor) = (maze.place(cell), floors.floor_at(maze.place(cell)));
                let (left, top) = floors.origin(floor);
                floor < floors.count
                    && x.wrapping_sub(left) < floors.size.width
                    && y.wrapping_sub(top) < floors.size.height
            };
            let stairs = links.stairs.insert(Stairs::new(floors, grid.slots()));
            let add = |&(x, y): &(u32, u32)| {
                maze.cell(x, y).is_some_and(|cell| stairs.add(grid, &maze.cells, cell))
            };
            if !maze.cells.iter().all(is_on_a_floor) {
                return Err(ReadError::Field("floors"));
            } else if !self.stairs.iter().all(add) {
                return Err(ReadError::Field("stairs"));
            }
        }
        if let Some(places) = &self.crossings {
            let mut crossings = Bits::new(grid.slots());
            for &(x, y) in places {
                let can_cross = |&cell: &Cell| {
                    matches!(maze.open_sides(cell).0, 0b0101 | 0b1010)
                        && !links.has_stairs(cell)
                        && has_room_to_cross(grid, &maze.cells, &crossings, cell)
                };
                let cell = maze.cell(x, y).filter(|_| self.shape == Shape::Square).filter(can_cross);
                crossings.insert(cell.ok_or(ReadError::Field("crossings"))?);
            }
            if self.shape != Shape::Square || self.level {
                return Err(ReadError::Field("crossings"));
            }
            links.crossings = Some(crossings);
        }
        Ok(links)
    }
}
