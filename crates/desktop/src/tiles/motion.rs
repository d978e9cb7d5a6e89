//! Where each tile is drawn. The game never waits for this: a tile that is still on its way when it is
//! moved again sets off from wherever it has got to.

use std::time::Duration;

use eframe::egui::Vec2;
use qiyuan_game_tiles::Tiles;
use qiyuan_play::Instant;
use qiyuan_tiles::Board;

use super::geometry::place_of;
use super::pointer::Drag;
use crate::scene::Scene;

pub const GLIDE: Duration = Duration::from_millis(100);

/// Places are in cells: a column and a row.
#[derive(Clone, Copy)]
struct Glide {
    from: Vec2,
    to: Vec2,
    began: Instant,
}

impl Glide {
    fn place(self, scene: &Scene) -> Vec2 {
        if self.from == self.to {
            return self.to;
        }
        self.to + (self.from - self.to) * (1.0 - scene.progress(self.began, GLIDE)).powi(2)
    }
}

#[derive(Default)]
pub struct Motion {
    /// The shuffle that the glides belong to. A new one is there at once.
    start: Option<Board>,
    /// For each tile, by its number.
    glides: Vec<Glide>,
    /// The tiles that the pointer holds in this frame, and where.
    held: Vec<(usize, Vec2)>,
}

impl Motion {
    /// Sends every tile towards its cell.
    pub fn follow(&mut self, scene: &Scene, game: &Tiles) {
        let (board, began) = (game.board(), scene.now);
        let is_new = self.start.as_ref() != Some(game.start());
        if is_new {
            self.start = Some(game.start().clone());
            self.glides = vec![Glide { from: Vec2::ZERO, to: Vec2::ZERO, began }; board.size().cells()];
            self.held.clear();
        }
        for (tile, from) in self.held.drain(..) {
            self.glides[tile] = Glide { from, began, ..self.glides[tile] };
        }
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let (glide, to) = (&mut self.glides[usize::from(tile)], place_of(board.size(), cell));
            if is_new || glide.to != to {
                *glide = Glide { from: if is_new { to } else { glide.place(scene) }, to, began };
            }
        }
    }

    /// Puts the dragged tiles under the pointer, for this frame.
    pub fn hold(&mut self, game: &Tiles, drag: Drag) {
        let (board, size) = (game.board(), game.board().size());
        let Some((way, count)) = board.push_from(drag.cell) else { return };
        let cells = std::iter::successors(size.source(board.gap(), way), |&cell| size.source(cell, way));
        let held = |cell: usize| (usize::from(board.tiles()[cell]), place_of(size, cell) + drag.offset);
        self.held = cells.take(count).map(held).collect();
    }

    /// For each tile, by its number.
    pub fn places(&self, scene: &Scene) -> Vec<Vec2> {
        let mut places: Vec<Vec2> = self.glides.iter().map(|glide| glide.place(scene)).collect();
        for &(tile, place) in &self.held {
            places[tile] = place;
        }
        places
    }
}
