//! Mazes written as text.

use std::io::{self, Write};

use qiyuan_drawing::{Point, Shape as Figure};

use crate::{Cell, Maze, Shape, Square};

/// A sketch has this many Braille dots across a corridor.
const DOTS: f32 = 6.0;

impl Maze {
    /// Writes a square maze as a level: `#` wall, `.` floor, `P` start, `E` exit, and `*` along `solution`.
    /// Another shape is sketched in Braille dots, which is for looking at and cannot be read back.
    pub fn write_text(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        if self.shape() == Shape::Square {
            self.write_level(solution, out)
        } else {
            self.sketch(solution, out)
        }
    }

    fn write_level(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        let mut marks = Vec::new();
        for pair in solution.windows(2) {
            let ((x, y), (to_x, to_y)) = (self.level_place(pair[0]), self.level_place(pair[1]));
            marks.push((to_y, to_x, b'*'));
            if !self.is_level() {
                marks.push((y.midpoint(to_y), x.midpoint(to_x), b'*'));
            }
        }
        for (cell, letter) in self.exits.iter().map(|&exit| (exit, b'E')).chain([(self.start, b'P')]) {
            let (x, y) = self.level_place(cell);
            marks.push((y, x, letter));
        }
        // Letters sort after the star, and so are written over it.
        marks.sort_unstable();
        let (size, mut marks) = (self.level_size(), marks.into_iter().peekable());
        for y in 0..size.height {
            let mut squares: Vec<Square> = (0..size.width).map(|x| self.level_square(x, y)).collect();
            while squares.pop_if(|square| *square == Square::OffMap).is_some() {}
            let mut row: Vec<u8> =
                squares.iter().map(|&s| if s == Square::Floor { b'.' } else { b'#' }).collect();
            while let Some((_, x, mark)) = marks.next_if(|mark| mark.0 == y) {
                row[x as usize] = mark;
            }
            row.push(b'\n');
            out.write_all(&row)?;
        }
        Ok(())
    }

    fn sketch(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        let dot = |point: Point| ((point.x * DOTS).round() as usize, (point.y * DOTS).round() as usize);
        let (right, bottom) = dot(self.bounds().max);
        let mut rows = vec![vec![0u8; right / 2 + 1]; bottom / 4 + 1];
        let mut draw = |points: &[Point], spacing: f32| {
            for pair in points.windows(2) {
                let count = (pair[0].distance(pair[1]) * DOTS / spacing).ceil().max(1.0);
                for part in (0..=count as usize).map(|step| step as f32 / count) {
                    let between = |from: f32, to: f32| from + (to - from) * part;
                    let (x, y) =
                        dot(Point::new(between(pair[0].x, pair[1].x), between(pair[0].y, pair[1].y)));
                    let (x, y) = (x.min(right), y.min(bottom));
                    rows[y / 4][x / 2] |= [[1, 2, 4, 64], [8, 16, 32, 128]][x % 2][y % 4];
                }
            }
        };
        self.walls(self.bounds()).iter().for_each(|wall: &Figure| draw(&wall.points(0.05), 1.0));
        draw(&self.line(solution), 3.5);
        let braille =
            |&dots: &u8| char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ');
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", row.iter().map(braille).collect::<String>().trim_end()))
    }
}
