//! Keys and the pointer on the board.

use std::time::Duration;

use eframe::egui::{PointerButton, Response};
use qiyuan_game_maze::{MazeCommand, MazeGame, Phase, Setup};
use qiyuan_maze::Cell;
use qiyuan_play::{Controls, Instant, KeyCode};

use super::camera::Camera;
use crate::keys::code_of;
use crate::scene::Scene;
use crate::view::Press;

/// A held key runs at this pace. The system's own repeat waits too long, and forgets a key that is still down.
const FIRST_PAUSE: Duration = Duration::from_millis(190);
const STRIDE: Duration = Duration::from_millis(75);
const STRIDE_TO_JUNCTION: Duration = Duration::from_millis(260);

const SECOND_FINGER: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct Steering {
    /// The keys that are down, the latest last, and when that one next takes a step.
    held: Vec<KeyCode>,
    next_step: Option<Instant>,
    /// The cell that the pressed pointer was last on.
    traced: Option<Cell>,
    /// Where and when a finger came down. It counts once it is clear that no second one follows to pinch.
    touched: Option<(Cell, Instant)>,
}

impl Steering {
    pub fn key(&mut self, scene: &Scene, game: &MazeGame, press: Press) {
        let walks = game.phase() == Phase::Walking && !press.code.confirms();
        if walks && press.repeat {
            return;
        }
        if walks && game.board_key(press.code, scene.ui()).is_some() {
            self.held.retain(|&key| key != press.code);
            self.held.push(press.code);
            self.next_step = Some(scene.now + FIRST_PAUSE);
        }
        press.send_to(game, scene);
    }

    /// Goes on with what is held down.
    pub fn follow(&mut self, scene: &Scene, game: &MazeGame, board: &Response, camera: &Camera) {
        let can_run = game.phase() == Phase::Walking && !scene.is_covered();
        self.held.retain(|&key| {
            can_run
                && scene.context.input(|input| input.keys_down.iter().any(|&down| code_of(down) == Some(key)))
        });
        if let Some((&key, next_step)) = self.held.last().zip(self.next_step.as_mut()) {
            if *next_step <= scene.now {
                let stride = if scene.session.settings().get::<Setup>().run_to_junction {
                    STRIDE_TO_JUNCTION
                } else {
                    STRIDE
                };
                *next_step = (*next_step + stride).max(scene.now + stride / 2);
                Press { code: key, repeat: true }.send_to(game, scene);
            }
            scene.context.request_repaint_after(*next_step - scene.now);
        }

        self.trace(scene, game, board, camera);
    }

    fn trace(&mut self, scene: &Scene, game: &MazeGame, board: &Response, camera: &Camera) {
        if scene.context.multi_touch().is_some() {
            return (self.touched, self.traced) = (None, None);
        }
        let cell_at = |at| game.maze().cell_at(camera.point(at));
        let (is_down, pointer) = scene
            .context
            .input(|input| (input.pointer.button_down(PointerButton::Primary), input.pointer.interact_pos()));
        let mut pressed: Vec<Cell> = scene.presses(board).into_iter().filter_map(cell_at).collect();
        if scene.is_finger()
            && let Some(cell) = pressed.pop()
        {
            self.touched = Some((cell, scene.now));
            scene.context.request_repaint_after(SECOND_FINGER);
        }
        let is_alone = |&mut (cell, at): &mut (Cell, Instant)| {
            !is_down || scene.now >= at + SECOND_FINGER || pointer.and_then(cell_at) != Some(cell)
        };
        for cell in pressed.into_iter().chain(self.touched.take_if(is_alone).map(|touched| touched.0)) {
            self.traced = Some(cell);
            scene.send(MazeCommand::Press(cell));
        }
        let under = pointer.filter(|&at| board.rect.contains(at)).and_then(cell_at);
        if let Some((cell, _)) = under.zip(self.traced).filter(|(cell, traced)| cell != traced) {
            self.traced = Some(cell);
            scene.send(MazeCommand::Drag(cell));
        }
        self.traced = self.traced.filter(|_| is_down);
    }
}
