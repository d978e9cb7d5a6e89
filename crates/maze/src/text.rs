//! Mazes written as text.

use std::io::{self, BufWriter, Write};

use qiyuan_drawing::Point;

use crate::{Cell, Maze, Square};

/// A sketch has this many Braille dots across a corridor.
const DOTS: f32 = 6.0;

impl Maze {
    /// Writes a square maze as a level: `#` wall, `.` floor, `P` start, `E` exit, and `*` along `solution`.
    /// Any other maze is sketched in Braille dots, which is for looking at and cannot be read back.
    pub fn write_text(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        if self.fits_a_level() { self.write_level(solution, out) } else { self.sketch(solution, out) }
    }

    fn write_level(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        // The largest level has fewer than 2³² squares.
        let size = self.level_size();
        let index = |(x, y): (u32, u32)| y * size.width + x;
        let mut stars = Vec::with_capacity(2 * solution.len());
        for pair in solution.windows(2) {
            let ((x, y), (to_x, to_y)) = (self.level_place(pair[0]), self.level_place(pair[1]));
            stars.push(index((to_x, to_y)));
            stars.extend((!self.is_level()).then(|| index((x.midpoint(to_x), y.midpoint(to_y)))));
        }
        stars.sort_unstable();
        stars.dedup();
        let mut stars = stars.into_iter().peekable();
        let mut exits = self.exits.iter().map(|&exit| index(self.level_place(exit))).peekable();
        let (start, mut text) = (index(self.level_place(self.start)), BufWriter::new(out));
        for y in 0..size.height {
            let end =
                (0..size.width).rfind(|&x| self.level_square(x, y) != Square::OffMap).map_or(0, |x| x + 1);
            for x in 0..end {
                let here = index((x, y));
                let (is_star, is_exit) =
                    (stars.next_if_eq(&here).is_some(), exits.next_if_eq(&here).is_some());
                while exits.next_if_eq(&here).is_some() {}
                text.write_all(match self.level_square(x, y) {
                    _ if here == start => b"P",
                    _ if is_exit => b"E",
                    _ if is_star => b"*",
                    Square::Floor => b".",
                    _ => b"#",
                })?;
            }
            text.write_all(b"\n")?;
        }
        text.flush()
    }

    fn sketch(&self, solution: &[Cell], out: &mut dyn Write) -> io::Result<()> {
        let dot = |point: Point| ((point.x * DOTS).round() as usize, (point.y * DOTS).round() as usize);
        let (right, bottom) = dot(self.bounds().max);
        let width = right / 2 + 1;
        let mut dots = vec![0u8; width * (bottom / 4 + 1)];
        let mut draw = |points: &[Point], spacing: f32| {
            for pair in points.windows(2) {
                let count = (pair[0].distance(pair[1]) * DOTS / spacing).ceil().max(1.0);
                for part in (0..=count as usize).map(|step| step as f32 / count) {
                    let between = |from: f32, to: f32| from + (to - from) * part;
                    let (x, y) =
                        dot(Point::new(between(pair[0].x, pair[1].x), between(pair[0].y, pair[1].y)));
                    let (x, y) = (x.min(right), y.min(bottom));
                    dots[y / 4 * width + x / 2] |= [[1, 2, 4, 64], [8, 16, 32, 128]][x % 2][y % 4];
                }
            }
        };
        let walls = self.batches(f32::MIN..f32::MAX).flat_map(|cells| self.walls_of(cells));
        walls.for_each(|wall| draw(&wall.points(0.05), 1.0));
        for sign in self.batches(f32::MIN..f32::MAX).flat_map(|cells| self.stair_signs_of(&cells)) {
            draw(&[&sign[..], &sign[..1]].concat(), 1.0);
        }
        self.lines(solution).iter().for_each(|line| draw(line, 3.5));
        let braille =
            |&dots: &u8| char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ');
        dots.chunks(width)
            .try_for_each(|row| writeln!(out, "{}", row.iter().map(braille).collect::<String>().trim_end()))
    }
}
