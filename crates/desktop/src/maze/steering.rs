//! Keys and the pointer on the board.

use std::time::{Duration, Instant};

use eframe::egui::{Key, PointerButton, Response};
use qiyuan_maze::Cell;
use qiyuan_session::Direction::{Down, Left, Right, Up};
use qiyuan_session::maze::{Command, MazeGame, Phase};

use super::camera::Camera;
use crate::scene::Scene;
use crate::view::Press;

/// A held key runs at this pace. The system's own repeat waits too long, and forgets a key that is still down.
const FIRST_PAUSE: Duration = Duration::from_millis(190);
const STRIDE: Duration = Duration::from_millis(75);
const STRIDE_TO_JUNCTION: Duration = Duration::from_millis(260);

#[derive(Default)]
pub struct Steering {
    /// The keys that are down, the latest last, and when that one next takes a step.
    held: Vec<Key>,
    next_step: Option<Instant>,
    /// The cell that the pressed pointer was last on.
    traced: Option<Cell>,
}

fn command(key: Key) -> Option<Command> {
    Some(match key {
        Key::ArrowUp | Key::W => Command::Move(Up),
        Key::ArrowLeft | Key::A => Command::Move(Left),
        Key::ArrowDown | Key::S => Command::Move(Down),
        Key::ArrowRight | Key::D => Command::Move(Right),
        Key::Q => Command::Slant(Up, Left),
        Key::E => Command::Slant(Up, Right),
        Key::Z => Command::Slant(Down, Left),
        Key::C => Command::Slant(Down, Right),
        _ => return None,
    })
}

impl Steering {
    pub fn key(&mut self, scene: &Scene, press: Press) {
        let is_walking = scene.session.maze().is_some_and(|game| game.phase() == Phase::Walking);
        match command(press.key) {
            Some(_) if press.repeat && is_walking => {}
            Some(command) => {
                self.held.retain(|&key| key != press.key);
                self.held.push(press.key);
                self.next_step = Some(scene.now + FIRST_PAUSE);
                scene.send(command);
            }
            None if press.confirms() => scene.send(Command::Confirm),
            None => {}
        }
    }

    /// Goes on with what is held down.
    pub fn follow(&mut self, scene: &Scene, game: &MazeGame, board: &Response, camera: &Camera) {
        let can_run = game.phase() == Phase::Walking && !scene.is_covered();
        self.held.retain(|&key| can_run && scene.context.input(|input| input.key_down(key)));
        if let Some((&key, next_step)) = self.held.last().zip(self.next_step.as_mut()) {
            if *next_step <= scene.now {
                let stride =
                    if scene.session.settings().maze.run_to_junction { STRIDE_TO_JUNCTION } else { STRIDE };
                *next_step = (*next_step + stride).max(scene.now + stride / 2);
                command(key).into_iter().for_each(|command| scene.send(command));
            }
            scene.context.request_repaint_after(*next_step - scene.now);
        }

        let cell_at = |at| game.maze().cell_at(camera.point(at));
        for cell in scene.presses(board).into_iter().filter_map(cell_at) {
            self.traced = Some(cell);
            scene.send(Command::Press(cell));
        }
        let (is_down, pointer) = scene
            .context
            .input(|input| (input.pointer.button_down(PointerButton::Primary), input.pointer.latest_pos()));
        let under = pointer.filter(|&at| board.rect.contains(at)).and_then(cell_at);
        if let Some((cell, _)) = under.zip(self.traced).filter(|(cell, traced)| cell != traced) {
            self.traced = Some(cell);
            scene.send(Command::Drag(cell));
        }
        self.traced = self.traced.filter(|_| is_down);
    }
}
