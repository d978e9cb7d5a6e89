//! Child programs. The only ones that Qiyuan runs are Gomoku engines that the player has added.

use std::io;
use std::sync::atomic::AtomicBool;

use qiyuan_engine::matches::{Control, Fault, Player, Request};
use qiyuan_engine::piskvork::Opinion;
use qiyuan_gomoku::{Move, Position};

use crate::files::FileId;

pub trait Programs: Send + Sync {
    fn start_engine(&self, program: &FileId) -> io::Result<Box<dyn ExternalEngine>>;
}

/// A running program that speaks the Piskvork protocol. Dropping it ends the program, and does not wait.
pub trait ExternalEngine: Send {
    fn player(&mut self) -> &mut dyn Player;

    /// What it calls itself.
    fn name(&mut self, stop: &AtomicBool) -> Option<String>;

    /// The stones that it places at a step of Swap2; `None` if it does not know that opening.
    fn swap2(&mut self, request: &Request) -> Result<Option<Vec<Move>>, Fault>;

    /// Its move, with the line and the value that its messages give.
    fn analyze(
        &mut self,
        position: &Position,
        moves: &[Move],
        control: &Control,
        stop: &AtomicBool,
    ) -> Result<Opinion, Fault>;
}

/// For a host that runs none.
pub struct NoPrograms;

impl Programs for NoPrograms {
    fn start_engine(&self, _: &FileId) -> io::Result<Box<dyn ExternalEngine>> {
        Err(io::ErrorKind::NotFound.into())
    }
}
