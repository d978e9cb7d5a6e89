//! Placing with a finger, which hides the point that it is on. Where the crossings are close together, a first
//! tap aims and a second places.

use eframe::egui::{Event, PointerButton, Pos2, Response};
use qiyuan_game_gomoku::{Gomoku, GomokuCommand};
use qiyuan_gomoku::{Point, Position};

use super::board::Geometry;
use crate::look::FINGER;
use crate::scene::Scene;

/// In cells: a second tap this near to the aim means the aim, and not its neighbour.
const SLACK: f32 = 0.75;

#[derive(Default)]
pub struct Taps {
    is_down: bool,
    /// With the position that it was aimed in.
    aim: Option<(Point, Position)>,
}

impl Taps {
    pub fn aim(&self) -> Option<Point> {
        self.aim.as_ref().map(|aim| aim.0)
    }

    /// A finger counts where it is lifted, so it can slide to the point. Returns whether it has placed.
    pub fn read(&mut self, scene: &Scene, game: &Gomoku, board: &Response, geometry: Geometry) -> bool {
        self.aim
            .take_if(|(point, position)| position != game.board().position() || game.ghost(*point).is_none());
        self.is_down |= scene.is_finger() && !scene.presses(board).is_empty();
        // In an analysis, a long press stands for a right click.
        self.is_down &=
            scene.context.multi_touch().is_none() && !(board.long_touched() && game.analysis().is_some());
        let Some(at) = lifted_at(scene).filter(|_| std::mem::take(&mut self.is_down)) else { return false };
        let is_near =
            |&aim: &Point| (geometry.centre_of(aim) - at).abs().max_elem() < SLACK * geometry.cell();
        let aimed = self.aim.take().map(|aim| aim.0).filter(is_near);
        let Some(point) = aimed.or(geometry.point_at(at)) else { return false };
        let places = aimed.is_some() || geometry.cell() >= FINGER || game.ghost(point).is_none();
        if places {
            scene.send(GomokuCommand::Place(point));
        } else {
            self.aim = Some((point, game.board().position().clone()));
            scene.send(GomokuCommand::SetCursor(point));
        }
        places
    }
}

fn lifted_at(scene: &Scene) -> Option<Pos2> {
    let place = |event: &Event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => Some(pos),
        _ => None,
    };
    scene.context.input(|input| input.events.iter().find_map(place))
}
