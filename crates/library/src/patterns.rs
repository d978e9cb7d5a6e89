//! Finding a position or a shape in a game, in all eight orientations at once.

use qiyuan_gomoku::{Color, Orientation, Point, Position, Variant};

use crate::line::{Line, Step};

/// A whole position.
pub struct PositionPattern {
    /// For each stone, a bit for each orientation that makes it one of the position's.
    fits: Vec<u8>,
    stones: usize,
    to_move: Color,
}

impl PositionPattern {
    pub fn new(position: &Position) -> PositionPattern {
        let mut fits = vec![0; Step::COUNT];
        for orientation in Orientation::ALL {
            let back = orientation.inverse();
            for (point, color) in position.stones() {
                let in_game = back.point(point, position.variant().size());
                fits[Step::new(in_game.into(), color).index()] |= 1 << orientation.index();
            }
        }
        PositionPattern { fits, stones: position.stone_count(), to_move: position.to_move() }
    }

    /// The number of moves after which the game reached it, and what turns the game's board into the position's.
    pub fn find(&self, line: Line) -> Option<(usize, Orientation)> {
        let (mut fitting, mut stones) = (u8::MAX, 0);
        for (index, step) in line.steps().enumerate() {
            if stones == self.stones && index >= line.placed && step.color() == self.to_move {
                return Some((index - line.placed, Orientation::ALL[fitting.trailing_zeros() as usize]));
            }
            if step.point().is_some() {
                (fitting, stones) = (fitting & self.fits[step.index()], stones + 1);
                if fitting == 0 {
                    break;
                }
            }
        }
        None
    }
}

/// A row of the grid. It has room for a shape to hang over any edge of the largest board.
const WIDTH: isize = 3 * Variant::MAX_SIZE as isize;

/// A group of stones, anywhere on the board and among any others.
pub struct ShapePattern {
    /// The distinct images. Each stone is an offset in the grid, from the image's first stone.
    images: Vec<Vec<(isize, Color)>>,
    /// The stones of the game that is being looked at, each with the number of moves after which it stood.
    grid: Vec<Option<(Color, u32)>>,
    stones: Vec<isize>,
}

fn cell(point: Point) -> isize {
    let margin = Variant::MAX_SIZE as isize;
    (point.row() as isize + margin) * WIDTH + point.column() as isize + margin
}

impl ShapePattern {
    pub fn new(shape: &Position) -> ShapePattern {
        let mut images = Vec::new();
        for orientation in Orientation::ALL {
            let turned = |(point, color)| (cell(orientation.point(point, shape.variant().size())), color);
            let mut cells: Vec<_> = shape.stones().map(turned).collect();
            cells.sort_by_key(|stone| stone.0);
            let image: Vec<_> = cells.iter().map(|&(at, color)| (at - cells[0].0, color)).collect();
            if !images.contains(&image) {
                images.push(image);
            }
        }
        ShapePattern { images, grid: vec![None; (WIDTH * WIDTH) as usize], stones: Vec::new() }
    }

    /// The number of moves after which the shape first stood on the board.
    pub fn find(&mut self, line: Line) -> Option<usize> {
        if self.images[0].is_empty() {
            return Some(0);
        }
        for at in self.stones.drain(..) {
            self.grid[at as usize] = None;
        }
        for (index, step) in line.steps().enumerate() {
            if let Some(at) = step.point().map(cell) {
                self.grid[at as usize] = Some((step.color(), (index + 1).saturating_sub(line.placed) as u32));
                self.stones.push(at);
            }
        }
        let complete_after = |first: isize, image: &[(isize, Color)]| {
            image.iter().try_fold(0, |latest, &(offset, color)| {
                let (_, moves) = self.grid[(first + offset) as usize].filter(|stone| stone.0 == color)?;
                Some(latest.max(moves as usize))
            })
        };
        let places =
            self.images.iter().flat_map(|image| self.stones.iter().map(move |&first| (first, image)));
        places.filter_map(|(first, image)| complete_after(first, image)).min()
    }
}
