//! Hint and Solve: the way out, or to the next key, lit from where the player stands.

use std::sync::Arc;

use qiyuan_maze::{Cell, Maze};
use qiyuan_play::*;

use crate::map::FindWay;
use crate::walk::move_end;

#[derive(Clone, Copy, Default, PartialEq)]
enum Light {
    #[default]
    Off,
    /// So many steps, which go out as they are walked.
    Hint(usize),
    Solution,
}

#[derive(Default)]
pub struct Guide {
    light: Light,
    /// From the exit back to the player.
    way: Vec<Cell>,
    /// Whether `way` is known to be the shortest.
    is_best: bool,
    /// The key that it leads to, in place of the exit.
    key: Option<Cell>,
    job: Pending<Option<Vec<Cell>>>,
}

impl Guide {
    pub fn hint(&mut self, steps: usize) {
        self.light = Light::Hint(steps);
    }

    pub fn toggle_solution(&mut self) {
        self.light = if self.is_solving() { Light::Off } else { Light::Solution };
    }

    pub fn is_solving(&self) -> bool {
        self.light == Light::Solution
    }

    /// The lit cells, from the furthest to the player's own.
    pub fn lit(&self) -> &[Cell] {
        match self.light {
            Light::Hint(steps) if self.is_best => &self.way[self.way.len().saturating_sub(steps + 1)..],
            Light::Solution => &self.way,
            _ => &[],
        }
    }

    /// The player has passed these cells. A step off the way keeps it lit while a better one is looked for.
    pub fn follow(&mut self, passed: &[Cell]) {
        self.job.cancel();
        for &cell in passed.iter().skip(1) {
            let is_on_way = !self.way.is_empty() && move_end(&mut self.way, cell);
            self.is_best &= is_on_way;
            if let Light::Hint(steps) = self.light {
                self.light = if is_on_way && steps > 1 { Light::Hint(steps - 1) } else { Light::Off };
            }
        }
    }

    pub fn poll(&mut self, maze: &Arc<Maze>, player: Cell, key: Option<Cell>, context: &mut Context) {
        if key != self.key {
            *self = Guide { light: self.light, key, ..Guide::default() };
        }
        match context.answer(&mut self.job) {
            Some(Some(path)) => (self.way, self.is_best) = (path.into_iter().rev().collect(), true),
            Some(None) => {
                self.light = Light::Off;
                context.tell(Tone::Warning, message!("maze-no-way"));
            }
            None => {}
        }
        if self.light != Light::Off && !self.is_best && !self.job.is_running() {
            self.job = context.start(FindWay { maze: Arc::clone(maze), from: player, to: key });
        }
    }
}
