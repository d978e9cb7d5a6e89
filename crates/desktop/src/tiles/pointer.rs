//! Clicking, dragging, swiping and hovering. Every event of a frame counts, in its order, so none is lost.

use eframe::egui::{Event, PointerButton, Pos2, Response, Vec2};
use qiyuan_game_tiles::{Preferences, Tiles, TilesCommand};
use qiyuan_tiles::Direction;

use super::geometry::{Geometry, place_of};
use crate::scene::Scene;

/// In cells. A press that strays less than this is a click.
const CLICK_SLACK: f32 = 0.15;
/// In points. A finger that goes further than this swipes.
const LEAST_SWIPE: f32 = 22.0;

/// The tile in `cell`, and those between it and the gap, are held this far from their cells.
#[derive(Clone, Copy)]
pub struct Drag {
    pub cell: usize,
    pub offset: Vec2,
}

#[derive(Clone, Copy)]
struct Grip {
    drag: Drag,
    pressed_at: Pos2,
    /// How far the tiles have been towards the gap at the most, from 0 to 1.
    furthest: f32,
}

impl Grip {
    /// A swipe that the tile under the finger could not follow moves the one tile that can go that way.
    fn pushed(self, lifted_at: Pos2, scene: &Scene, game: &Tiles) -> Option<usize> {
        let swipe = lifted_at - self.pressed_at;
        if !scene.is_finger() || swipe.length() < LEAST_SWIPE {
            return Some(self.drag.cell);
        }
        let way = match (swipe.x.abs() > swipe.y.abs(), swipe.x > 0.0, swipe.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let board = game.board();
        let has_followed = board.push_from(self.drag.cell).is_some_and(|push| push.0 == way);
        if has_followed { Some(self.drag.cell) } else { board.size().source(board.gap(), way) }
    }
}

#[derive(Default)]
pub struct Pointer {
    grip: Option<Grip>,
    /// The cell that the pointer was over last.
    over: Option<usize>,
}

impl Pointer {
    pub fn drag(&self) -> Option<Drag> {
        self.grip.map(|grip| grip.drag).filter(|drag| drag.offset != Vec2::ZERO)
    }

    pub fn read(&mut self, scene: &Scene, board: &Response, geometry: Geometry, game: &Tiles) {
        let presses = scene.presses(board);
        for event in scene.context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    let cell = geometry.cell_at(pos).filter(|_| presses.contains(&pos));
                    let grip = |cell| Grip {
                        drag: Drag { cell, offset: Vec2::ZERO },
                        pressed_at: pos,
                        furthest: 0.0,
                    };
                    self.grip = cell.map(grip);
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    self.over = geometry.cell_at(pos);
                    // Only a tile that was taken part of the way and brought back again stays.
                    let goes = |grip: &Grip| grip.furthest - grip.drag.offset.length() < CLICK_SLACK;
                    if let Some(cell) =
                        self.grip.take().filter(goes).and_then(|grip| grip.pushed(pos, scene, game))
                    {
                        scene.send(TilesCommand::Push(cell));
                    }
                }
                Event::PointerMoved(at) if self.grip.is_some() => self.pull(at, scene, geometry, game),
                Event::PointerMoved(at) => {
                    self.pass(geometry.cell_at(at).filter(|_| !scene.is_covered()), scene, game)
                }
                Event::PointerGone => self.pass(None, scene, game),
                Event::WindowFocused(false) => self.grip = None,
                _ => {}
            }
        }
    }

    fn pull(&mut self, to: Pos2, scene: &Scene, geometry: Geometry, game: &Tiles) {
        let (Some(grip), board) = (&mut self.grip, game.board()) else { return };
        let cell = grip.drag.cell;
        if board.push_from(cell).is_none() || !game.takes_moves() {
            return;
        }
        let towards_gap = (place_of(board.size(), board.gap()) - place_of(board.size(), cell)).normalized();
        let along = ((to - grip.pressed_at).dot(towards_gap) / geometry.pitch).clamp(0.0, 1.0);
        (grip.drag.offset, grip.furthest) = (towards_gap * along, grip.furthest.max(along));
        if along == 1.0 {
            self.grip = None;
            scene.send(TilesCommand::Push(cell));
        }
    }

    fn pass(&mut self, cell: Option<usize>, scene: &Scene, game: &Tiles) {
        let before = std::mem::replace(&mut self.over, cell);
        if before != cell && scene.session.settings().get::<Preferences>().hover {
            // A click may have brought the gap to the pointer, which then leads it.
            if before == Some(game.board().gap()) {
                scene.send(TilesCommand::Hover(before));
            }
            scene.send(TilesCommand::Hover(cell));
        }
    }
}
