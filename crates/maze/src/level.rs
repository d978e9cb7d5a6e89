//! Levels, whose walls take up squares, and editing them.

use crate::bits::Bits;
use crate::grid::{AnyGrid, EAST, SOUTH};
use crate::{Cell, Maze, Shape, Size};

impl Maze {
    /// A level that is yet to be given its ends. `square` is asked about each place, row by row.
    pub(crate) fn level(grid: AnyGrid, mut square: impl FnMut(u32, u32) -> Square) -> Maze {
        let (mut cells, mut blocks) = (Bits::new(grid.slots()), Bits::new(grid.slots()));
        for y in 0..grid.size().height {
            for (x, slot) in (0..).zip(grid.row(y)) {
                match square(x, y) {
                    Square::Floor => cells.insert(Cell(slot)),
                    Square::Block => blocks.insert(Cell(slot)),
                    Square::OffMap => {}
                }
            }
        }
        Maze { blocks: Some(blocks), ..Maze::open(grid, cells) }
    }

    /// A level with a wall round it, from the top left to the bottom right. Each side is at least 4.
    pub fn empty_level(size: Size) -> Option<Maze> {
        let Size { width, height } = Size::new(size.width.max(4), size.height.max(4));
        let inside = |x, y| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
        let grid = AnyGrid::new(Shape::Square, Size::new(width, height))?;
        let level = Maze::level(grid, |x, y| if inside(x, y) { Square::Floor } else { Square::Block });
        Some(Maze { start: level.cell(1, 1)?, exits: vec![level.cell(width - 2, height - 2)?], ..level })
    }

    /// The same maze with walls that take up squares, 2W+1 by 2H+1, if it fits one and that is not too large.
    pub fn to_level(&self) -> Option<Maze> {
        if self.is_level() || !self.fits_a_level() {
            return self.is_level().then(|| self.clone());
        }
        let grid = AnyGrid::new(Shape::Square, self.level_size())?;
        let level = Maze::level(grid, |x, y| self.level_square(x, y));
        let moved = |cell| {
            let (x, y) = self.level_place(cell);
            level.cell(x, y)
        };
        let (start, exits) =
            (moved(self.start)?, self.exits.iter().filter_map(|&exit| moved(exit)).collect());
        Some(Maze { start, exits, ..level })
    }

    /// Makes a square of a level wall or floor, unless it is the start or an exit.
    pub fn set_block(&mut self, cell: Cell, block: bool) {
        if cell != self.start
            && !self.is_exit(cell)
            && let Some(blocks) = &mut self.blocks
        {
            blocks.set(cell, block);
            self.cells.set(cell, !block);
            for side in 0..self.grid.sides(cell) {
                let open = !block && self.cells.has(self.grid.neighbour(cell, side));
                self.passages.set(self.grid.wall(cell, side), open);
            }
        }
    }

    /// Moves a level's start to any square but an exit.
    pub fn set_start(&mut self, cell: Cell) {
        if self.is_level() && !self.is_exit(cell) {
            self.set_block(cell, false);
            self.start = cell;
        }
    }

    /// Makes any square but the start a level's only exit.
    pub fn set_exit(&mut self, cell: Cell) {
        if self.is_level() && cell != self.start {
            self.set_block(cell, false);
            self.exits = vec![cell];
        }
    }

    /// The size of a square maze as a level.
    pub fn level_size(&self) -> Size {
        let size = self.size();
        if self.is_level() { size } else { Size::new(2 * size.width + 1, 2 * size.height + 1) }
    }

    /// Where a cell of a square maze is when the maze is a level.
    pub fn level_place(&self, cell: Cell) -> (u32, u32) {
        let (x, y) = self.place(cell);
        if self.is_level() { (x, y) } else { (2 * x + 1, 2 * y + 1) }
    }

    /// What is at a place of a square maze when the maze is a level.
    pub fn level_square(&self, x: u32, y: u32) -> Square {
        if self.is_level() {
            return match self.cell(x, y) {
                Some(cell) if self.is_floor(cell) => Square::Floor,
                Some(cell) if self.is_block(cell) => Square::Block,
                _ => Square::OffMap,
            };
        }
        let is_floor = |cell| match (x % 2, y % 2) {
            (1, 1) => self.is_floor(cell),
            (0, 1) => self.is_open(cell, EAST),
            (1, 0) => self.is_open(cell, SOUTH),
            _ => false,
        };
        let cell = (x > 0 && y > 0).then(|| self.cell((x - 1) / 2, (y - 1) / 2)).flatten();
        if cell.is_some_and(is_floor) { Square::Floor } else { Square::Block }
    }
}

/// What a square of a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Floor,
    Block,
    OffMap,
}
