//! The manager's end of the protocol.

use std::ffi::OsString;
use std::fmt::Write as _;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{Move, Position, Variant};

use super::process::{Process, Program, excerpt};
use super::remarks::Opinion;
use super::{numbers, read_move, split_word, write_move, write_rule};
use crate::matches::{Control, Fault, Player, Reply, Request};

/// Time to load weights and answer `START`.
const START_PATIENCE: Duration = Duration::from_secs(15);
/// For the commands that an engine need not know, and may leave unanswered.
const ABOUT_PATIENCE: Duration = Duration::from_secs(2);
const RESTART_PATIENCE: Duration = Duration::from_secs(2);
const PLAY_PATIENCE: Duration = Duration::from_millis(100);
/// An analysis counts as hung when it has taken twice as long as it may, and this much more.
const ANALYSIS_GRACE: Duration = Duration::from_secs(5);
/// For the move that `YXSTOP` asks for.
const STOP_PATIENCE: Duration = Duration::from_millis(200);
/// Stands for no limit, since a move's time has no value that means that.
const LONG_TURN: Duration = Duration::from_secs(3600);

/// A running engine. It is ended when dropped, and when this program ends in any way.
pub struct Client {
    program: Program,
    process: Process,
    /// What the engine has been told to play, once it has accepted `START`.
    game: Option<(Variant, Control)>,
    /// Many engines clear their stones on `RESTART` alone, and add those of `BOARD` to what they have.
    has_stones: bool,
    /// Until it has failed to answer `RESTART` with `OK`.
    knows_restart: bool,
    /// The moves that the engine has seen in this game.
    known: Vec<Move>,
    /// A suggested move that the engine has not yet repeated, as it should after `PLAY`.
    unconfirmed: Option<Move>,
}

impl Client {
    /// Starts `program` in its own folder, where engines look for their data.
    pub fn spawn(program: &Path, arguments: &[OsString]) -> io::Result<Client> {
        let program = Program::new(program, arguments)?;
        Ok(Client {
            process: program.start()?,
            program,
            game: None,
            has_stones: false,
            knows_restart: true,
            known: Vec::new(),
            unconfirmed: None,
        })
    }

    /// What the engine calls itself, if it says.
    pub fn name(&mut self, stop: &AtomicBool) -> Option<String> {
        self.process.send("ABOUT\n").ok()?;
        let asked = Instant::now();
        while asked.elapsed() < ABOUT_PATIENCE {
            let line = self.process.receive(asked, ABOUT_PATIENCE, stop).ok()?;
            if let Some((_, rest)) = line.split_once("name=\"") {
                return Some(excerpt(rest.split('"').next()?.trim())).filter(|name| !name.is_empty());
            }
        }
        None
    }

    /// The stones that the engine adds to a Swap2 opening of 0, 3 or 5 moves; none if it swaps. With `None`
    /// it does not know the command, and cannot be used again.
    pub fn swap2(&mut self, request: &Request) -> Result<Option<Vec<Move>>, Fault> {
        let size = request.position.variant().size();
        let stones: String = request.moves.iter().map(|&turn| write_move(turn, size) + "\n").collect();
        self.clear_board(request.stop)?;
        self.process.send(&format!("{}SWAP2BOARD\n{stones}DONE\n", time_left(request)))?;
        let line = match self.answer(Instant::now(), request) {
            Err(Fault::Refused(_)) => return Ok(None),
            line => line?,
        };
        match (split_word(&line).0.as_str(), numbers(&line)) {
            ("UNKNOWN", _) => Ok(None),
            ("SWAP", _) => Ok(Some(Vec::new())),
            (_, Some(numbers)) if !numbers.is_empty() && numbers.len().is_multiple_of(2) => {
                let moves = numbers.chunks(2).map(|pair| read_move(pair[0], pair[1], size));
                moves.collect::<Option<Vec<_>>>().map(Some).ok_or_else(|| Fault::OffBoard(excerpt(&line)))
            }
            _ => Err(Fault::Nonsense(excerpt(&line))),
        }
    }

    /// What the engine thinks of the position after `moves`, within `control`. After a fault it is started afresh.
    pub fn analyze(
        &mut self,
        position: &Position,
        moves: &[Move],
        control: &Control,
        stop: &AtomicBool,
    ) -> Result<Opinion, Fault> {
        self.set_up(position.variant(), control.clone(), stop)?;
        self.process.with_remarks(|remarks| drop(remarks.conclude(position, Move::Pass)));
        self.process.send("INFO show_detail 2\n")?;
        let patience = control.per_move.unwrap_or(LONG_TURN).saturating_mul(2).saturating_add(ANALYSIS_GRACE);
        let reply = self.play(&Request::new(position, moves, patience, stop));
        if let Err(fault) = &reply
            && !(*fault == Fault::Stopped && self.stops_at_once(position.variant().size()))
        {
            // Its move may yet come, and would pass for the next one.
            self.knows_restart = false;
        }
        let turn = reply?.turn;
        position.check(turn).map_err(Fault::Illegal)?;
        Ok(self.process.with_remarks(|remarks| remarks.conclude(position, turn)))
    }

    /// Asks for the move now, and returns whether it came.
    fn stops_at_once(&mut self, size: u8) -> bool {
        let answer = self
            .process
            .send("YXSTOP\n")
            .and_then(|()| self.process.receive(Instant::now(), STOP_PATIENCE, &AtomicBool::new(false)));
        answer.is_ok_and(|line| answered_move(&line, size).is_ok())
    }

    /// Gives the engine an empty board, by `RESTART` where that will do, or else by starting it afresh.
    fn set_up(&mut self, variant: Variant, control: Control, stop: &AtomicBool) -> Result<(), Fault> {
        let is_ready = match self.game.take() {
            Some((known, _)) if known == variant && (!self.has_stones || self.restart(stop)?) => true,
            Some(_) => {
                self.process.end();
                self.process = self.program.start().map_err(|error| Fault::NotStarted(error.to_string()))?;
                false
            }
            None => false,
        };
        if !is_ready {
            self.process.ask(&format!("START {}", variant.size()), &["OK"], START_PATIENCE, stop)?;
        }
        self.process.send(&settings(variant, &control))?;
        self.known.clear();
        (self.game, self.has_stones, self.unconfirmed) = (Some((variant, control)), false, None);
        Ok(())
    }

    /// Whether the engine has cleared its board.
    fn restart(&mut self, stop: &AtomicBool) -> Result<bool, Fault> {
        if self.knows_restart {
            match self.process.ask("RESTART", &["OK", "UNKNOWN"], RESTART_PATIENCE, stop) {
                Err(Fault::Stopped) => return Err(Fault::Stopped),
                answer => self.knows_restart = answer.is_ok_and(|word| word == "OK"),
            }
        }
        Ok(self.knows_restart)
    }

    /// Before a command that tells the whole position.
    fn clear_board(&mut self, stop: &AtomicBool) -> Result<(), Fault> {
        if let Some((variant, control)) = self.game.clone().filter(|_| self.has_stones) {
            self.set_up(variant, control, stop)?;
        }
        self.has_stones = true;
        Ok(())
    }

    /// An engine that has suggested a move makes it only when told to. It then repeats it, or names another.
    fn accept(&mut self, suggested: Reply, asked: Instant, request: &Request) -> Result<Reply, Fault> {
        let size = request.position.variant().size();
        self.process.send(&format!("PLAY {}\n", write_move(suggested.turn, size)))?;
        match self.process.receive(Instant::now(), PLAY_PATIENCE, request.stop) {
            Err(Fault::Late(_)) => {
                self.unconfirmed = Some(suggested.turn);
                Ok(suggested)
            }
            line => {
                let turn = answered_move(&line?, size)?;
                Ok(if turn == suggested.turn { suggested } else { Reply { turn, elapsed: asked.elapsed() } })
            }
        }
    }

    /// On a busy machine an engine may lose the first word of `INFO time_left N` even after settling, and then
    /// complain of the other two. Its move still follows, as it does after a late answer to `PLAY`.
    fn answer(&mut self, asked: Instant, request: &Request) -> Result<String, Fault> {
        let clock = time_left(request);
        let (mut late, size) = (self.unconfirmed.take(), request.position.variant().size());
        let mut stray_words = clock.split_whitespace().skip(1);
        loop {
            match self.process.receive(asked, request.patience, request.stop) {
                Ok(line) if late.take().is_some_and(|turn| answered_move(&line, size) == Ok(turn)) => {}
                Err(Fault::Refused(why)) if stray_words.any(|word| why.to_lowercase().ends_with(word)) => {}
                answer => return answer,
            }
        }
    }
}

impl Player for Client {
    fn new_game(&mut self, variant: Variant, control: &Control, stop: &AtomicBool) -> Result<(), Fault> {
        self.set_up(variant, control.clone(), stop)
    }

    fn play(&mut self, request: &Request) -> Result<Reply, Fault> {
        let size = request.position.variant().size();
        let mut text = time_left(request);
        match request.moves.split_last() {
            Some((&last, earlier)) if !earlier.is_empty() && earlier == self.known => {
                let _ = writeln!(text, "TURN {}", write_move(last, size));
            }
            last => {
                self.clear_board(request.stop)?;
                let is_empty = last.is_none() && request.position.stone_count() == 0;
                text += &if is_empty { "BEGIN\n".to_owned() } else { whole_board(request) };
            }
        }
        self.process.send(&text)?;
        let asked = Instant::now();
        let line = self.answer(asked, request)?;
        let reply = |text| answered_move(text, size).map(|turn| Reply { turn, elapsed: asked.elapsed() });
        let reply = match split_word(&line) {
            (word, rest) if word == "SUGGEST" => self.accept(reply(rest)?, asked, request)?,
            _ => reply(&line)?,
        };
        self.known = [request.moves, &[reply.turn]].concat();
        Ok(reply)
    }
}

fn answered_move(text: &str, size: u8) -> Result<Move, Fault> {
    match numbers(text).as_deref() {
        Some(&[x, y]) => read_move(x, y, size).ok_or_else(|| Fault::OffBoard(excerpt(text))),
        _ => Err(Fault::Nonsense(excerpt(text))),
    }
}

fn settings(variant: Variant, control: &Control) -> String {
    let milliseconds = |time: Duration| time.as_millis() as u64;
    let settings = [
        ("rule", Some(write_rule(variant.rule()) as u64)),
        ("timeout_turn", Some(milliseconds(control.per_move.or(control.per_game).unwrap_or(LONG_TURN)))),
        ("timeout_match", Some(control.per_game.map_or(0, milliseconds))),
        ("max_memory", control.memory_bytes),
        ("max_node", control.nodes),
        ("thread_num", Some(control.threads as u64)),
    ];
    settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?))).collect()
}

fn time_left(request: &Request) -> String {
    format!("INFO time_left {}\n", request.time_left.map_or(i32::MAX as u128, |left| left.as_millis()))
}

/// Placed stones, then the moves in order.
fn whole_board(request: &Request) -> String {
    let Request { position, moves, .. } = request;
    let placed = position.stones().map(|(point, color)| (point.into(), color == position.to_move()));
    let placed = placed.filter(|(turn, _)| !moves.contains(turn));
    let played = moves.iter().enumerate().map(|(index, &turn)| (turn, (moves.len() - index) % 2 == 0));
    let size = position.variant().size();
    let lines = placed
        .chain(played)
        .map(|(turn, own)| format!("{},{}\n", write_move(turn, size), if own { 1 } else { 2 }));
    format!("BOARD\n{}DONE\n", lines.collect::<String>())
}
