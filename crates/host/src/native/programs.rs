use std::sync::atomic::AtomicBool;
use std::{io, thread};

use qiyuan_engine::matches::{Control, Fault, Player, Request};
use qiyuan_engine::piskvork::{Client, Opinion};
use qiyuan_gomoku::{Move, Position};

use crate::files::FileId;
use crate::programs::{ExternalEngine, Programs};

pub struct ChildPrograms;

impl Programs for ChildPrograms {
    fn start_engine(&self, program: &FileId) -> io::Result<Box<dyn ExternalEngine>> {
        Ok(Box::new(ChildEngine(Some(Client::spawn(program.path(), &[])?))))
    }
}

/// `None` only while it is dropped.
struct ChildEngine(Option<Client>);

impl ChildEngine {
    fn client(&mut self) -> &mut Client {
        self.0.as_mut().expect("it is not dropped yet")
    }
}

impl ExternalEngine for ChildEngine {
    fn player(&mut self) -> &mut dyn Player {
        self.client()
    }

    fn name(&mut self, stop: &AtomicBool) -> Option<String> {
        self.client().name(stop)
    }

    fn swap2(&mut self, request: &Request) -> Result<Option<Vec<Move>>, Fault> {
        self.client().swap2(request)
    }

    fn analyze(
        &mut self,
        position: &Position,
        moves: &[Move],
        control: &Control,
        stop: &AtomicBool,
    ) -> Result<Opinion, Fault> {
        self.client().analyze(position, moves, control, stop)
    }
}

impl Drop for ChildEngine {
    /// Ending a program takes a moment, which the thread that draws does not have.
    fn drop(&mut self) {
        let client = self.0.take();
        let _ = thread::Builder::new().spawn(move || drop(client));
    }
}
