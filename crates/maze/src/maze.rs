use std::borrow::Cow;

use crate::bits::Bits;
use crate::grid::{AnyGrid, Grid, Sides, with_grid};
use crate::links::Links;
use crate::{Cell, Shape, Size};

/// A maze with a start and at least one exit. Its walls are lines between cells or, in a level, whole squares.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub(crate) grid: AnyGrid,
    /// Where one can stand.
    pub(crate) cells: Bits,
    /// The walls that are open, each between two of the cells.
    pub(crate) passages: Bits,
    /// A level's wall squares. A square that is neither cell nor block is off the map.
    pub(crate) blocks: Option<Bits>,
    pub(crate) links: Links,
    pub(crate) start: Cell,
    /// In order.
    pub(crate) exits: Vec<Cell>,
    /// Outer walls that are drawn open. Nobody can pass them.
    pub(crate) doors: Vec<(Cell, u8)>,
}

impl Maze {
    /// A maze that is yet to be given its ends.
    pub(crate) fn new(grid: AnyGrid, cells: Bits, passages: Bits) -> Maze {
        Maze {
            grid,
            cells,
            passages,
            blocks: None,
            links: Links::default(),
            start: Cell::VOID,
            exits: Vec::new(),
            doors: Vec::new(),
        }
    }

    /// The same with no wall between any two cells.
    pub(crate) fn open(grid: AnyGrid, cells: Bits) -> Maze {
        let passages = grid.no_passages();
        let mut maze = Maze::new(grid, cells, passages);
        maze.open_all();
        maze
    }

    pub(crate) fn open_all(&mut self) {
        with_grid!(&self.grid, grid => {
            for cell in self.cells.iter() {
                for side in grid.sides_towards(cell, &self.cells) {
                    self.passages.insert(grid.wall(cell, side));
                }
            }
        });
    }

    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// For a circle, the cells in the outermost ring and the number of rings.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Whether walls take up squares.
    pub fn is_level(&self) -> bool {
        self.blocks.is_some()
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }

    /// The place in that column and row, counted from 0, whether or not one can stand there.
    pub fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        self.grid.cell(x, y)
    }

    /// Column and row; in a circle, the position clockwise from the top, and the ring.
    pub fn place(&self, cell: Cell) -> (u32, u32) {
        self.grid.place(cell)
    }

    /// Whether the cell, which may be another maze's, is a place in this one. Other methods may panic if not.
    pub fn has(&self, cell: Cell) -> bool {
        let (first, last) = (self.grid.row(0), self.grid.row(self.size().height - 1));
        (first.start..last.end).contains(&cell.0) && self.grid.row(self.place(cell).1).contains(&cell.0)
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.cells.has(cell)
    }

    pub fn is_block(&self, cell: Cell) -> bool {
        self.blocks.as_ref().is_some_and(|blocks| blocks.has(cell))
    }

    /// The cells that are one move from `cell`.
    pub fn ways(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.open_sides(cell).map(move |side| self.grid.neighbour(cell, side));
        neighbours.chain(self.links.from(&*self.grid, &self.passages, cell))
    }

    pub fn cells(&self) -> u64 {
        self.cells.count()
    }

    /// A tunnel and a flight of stairs are each one passage.
    pub fn passages(&self) -> u64 {
        self.passages.count() + self.crossings() + self.stairs()
    }

    /// The cells whose corridor runs over a tunnel.
    pub fn crossings(&self) -> u64 {
        self.links.crossings.as_ref().map_or(0, Bits::count)
    }

    /// The flights of stairs.
    pub fn stairs(&self) -> u64 {
        self.links.stairs.as_ref().map_or(0, |stairs| stairs.up.count())
    }

    /// They lie side by side, so columns and rows are counted across all of them.
    pub fn floors(&self) -> u32 {
        self.links.floors().map_or(1, |floors| floors.count)
    }

    pub fn floor_size(&self) -> Size {
        self.links.floors().map_or(self.size(), |floors| floors.size)
    }

    /// The cell's floor, from 0, and its column and row on that floor.
    pub fn floor_and_place(&self, cell: Cell) -> (u32, (u32, u32)) {
        let Some(floors) = self.links.floors() else {
            return (0, self.place(cell));
        };
        let ((x, y), floor) = (self.place(cell), floors.floor_at(self.place(cell)));
        let (left, top) = floors.origin(floor);
        (floor, (x.wrapping_sub(left), y.wrapping_sub(top)))
    }

    /// The other end of the stairs in `cell`. If they lead up, it is the greater cell.
    pub fn stairs_from(&self, cell: Cell) -> Option<Cell> {
        self.links.stairs_from(&*self.grid, cell)
    }

    /// Whether it can be written as a level: its cells are square, and it has no tunnels or stairs.
    pub fn fits_a_level(&self) -> bool {
        self.shape() == Shape::Square && self.links.is_empty()
    }

    /// The cells with just one passage.
    pub fn dead_ends(&self) -> u64 {
        // With all the walls of the crossings open, a tunnel counts for the cells at its ends.
        let mut passages = Cow::Borrowed(&self.passages);
        with_grid!(&self.grid, grid => {
            for cell in self.links.crossings.iter().flat_map(Bits::iter) {
                let passages = passages.to_mut();
                (0..4).for_each(|side| passages.insert(grid.wall(cell, side)));
            }
            let mut count = grid.count_dead_ends(&self.cells, &passages);
            for cell in self.links.stair_ends() {
                let open = grid.open_sides(cell, &passages).0;
                count = count + u64::from(open == 0) - u64::from(open.is_power_of_two());
            }
            count
        })
    }

    pub(crate) fn open_sides(&self, cell: Cell) -> Sides {
        self.grid.open_sides(cell, &self.passages)
    }

    pub(crate) fn is_open(&self, cell: Cell, side: u8) -> bool {
        self.passages.has(self.grid.wall(cell, side))
    }

    /// The largest set of cells that are joined to each other, and how many such sets there are.
    pub(crate) fn largest_piece(&self) -> (Bits, usize) {
        let mut unseen = self.cells.clone();
        let (mut first, mut largest, mut pieces) = (Cell::VOID, (0, Cell::VOID), 0);
        while let Some(cell) = unseen.next(first) {
            let size = self.flood(cell, &mut unseen, |_| {});
            if size > largest.0 {
                largest = (size, cell);
            }
            (first, pieces) = (cell, pieces + 1);
        }
        let mut piece = Bits::new(self.grid.slots());
        if pieces > 0 {
            self.flood(largest.1, &mut self.cells.clone(), |cell| piece.insert(cell));
        }
        (piece, pieces)
    }

    /// Takes all that can be reached from `first` out of `unseen`, and counts it.
    pub(crate) fn flood(&self, first: Cell, unseen: &mut Bits, mut visit: impl FnMut(Cell)) -> u64 {
        let mut count = 0;
        self.walk_outwards(first, unseen, |cell, _| {
            visit(cell);
            count += 1;
        });
        count
    }
}
