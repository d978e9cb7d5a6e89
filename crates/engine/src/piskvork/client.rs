//! The manager's end of the protocol.

use std::ffi::OsString;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{Move, Variant};

use super::leash::Leash;
use super::{lines, numbers, read_move, split_word, write_move, write_rule};
use crate::matches::{Control, Fault, Player, Reply, Request};

/// Some engines lose a command that follows their move at once.
const SETTLING: Duration = Duration::from_millis(6);
/// Time to load weights and answer `START`.
const START_PATIENCE: Duration = Duration::from_secs(15);
const ABOUT_PATIENCE: Duration = Duration::from_secs(2);
/// Time to obey `END` before being killed.
const END_PATIENCE: Duration = Duration::from_millis(250);
const POLL: Duration = Duration::from_millis(10);
/// Stands for no limit, since a move's time has no value that means that.
const LONG_TURN: Duration = Duration::from_secs(3600);

/// A running engine. It is ended when dropped, and when this program ends in any way.
pub struct Client {
    child: Child,
    _leash: Leash,
    input: ChildStdin,
    output: Receiver<String>,
    answered: Instant,
    /// The moves that the engine has seen in this game.
    known: Vec<Move>,
}

impl Client {
    /// Starts `program` in its own folder, where engines look for their data.
    pub fn spawn(program: &Path, arguments: &[OsString]) -> io::Result<Client> {
        let local = program.is_file().then(|| std::path::absolute(program)).transpose()?;
        let mut command = Command::new(local.as_deref().unwrap_or(program));
        if let Some(folder) = local.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, _leash) = Leash::spawn(&mut command)?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, output) = mpsc::sync_channel(64);
        let client = Client { child, _leash, input, output, answered: Instant::now(), known: Vec::new() };
        thread::Builder::new().spawn(move || {
            let is_remark =
                |line: &String| matches!(split_word(line).0.as_str(), "MESSAGE" | "DEBUG" | "INFO");
            lines(stdout).filter(|line| !is_remark(line)).try_for_each(|line| sender.send(line))
        })?;
        Ok(client)
    }

    /// What the engine calls itself, if it says.
    pub fn name(&mut self, stop: &AtomicBool) -> Option<String> {
        self.send("ABOUT\n").ok()?;
        let asked = Instant::now();
        while asked.elapsed() < ABOUT_PATIENCE {
            let line = self.receive(asked, ABOUT_PATIENCE, stop).ok()?;
            if let Some((_, rest)) = line.split_once("name=\"") {
                return Some(printable(rest.split('"').next()?.trim())).filter(|name| !name.is_empty());
            }
        }
        None
    }

    /// The stones that the engine adds to a Swap2 opening of 0, 3 or 5 moves; none if it swaps. With `None`
    /// it does not know the command, and cannot be used again.
    pub fn swap2(&mut self, request: &Request) -> Result<Option<Vec<Move>>, Fault> {
        let size = request.position.variant().size();
        let stones: String = request.moves.iter().map(|&turn| write_move(turn, size) + "\n").collect();
        self.known.clear();
        self.send(&format!("{}SWAP2BOARD\n{stones}DONE\n", time_left(request)))?;
        let line = match self.answer(Instant::now(), request) {
            Err(Fault::Refused(_)) => return Ok(None),
            line => line?,
        };
        match (split_word(&line).0.as_str(), numbers(&line)) {
            ("UNKNOWN", _) => Ok(None),
            ("SWAP", _) => Ok(Some(Vec::new())),
            (_, Some(numbers)) if !numbers.is_empty() && numbers.len().is_multiple_of(2) => {
                let moves = numbers.chunks(2).map(|pair| read_move(pair[0], pair[1], size));
                moves.collect::<Option<Vec<_>>>().map(Some).ok_or_else(|| Fault::OffBoard(printable(&line)))
            }
            _ => Err(Fault::Nonsense(printable(&line))),
        }
    }

    fn send(&mut self, text: &str) -> Result<(), Fault> {
        thread::sleep(SETTLING.saturating_sub(self.answered.elapsed()));
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Crashed)
    }

    /// On a busy machine an engine may lose the first word of `INFO time_left N` even after settling, and then
    /// complain of the other two. Its move still follows.
    fn answer(&mut self, asked: Instant, request: &Request) -> Result<String, Fault> {
        let clock = time_left(request);
        let mut stray_words = clock.split_whitespace().skip(1);
        loop {
            match self.receive(asked, request.patience, request.stop) {
                Err(Fault::Refused(why)) if stray_words.any(|word| why.to_lowercase().ends_with(word)) => {}
                answer => return answer,
            }
        }
    }

    fn receive(&mut self, asked: Instant, patience: Duration, stop: &AtomicBool) -> Result<String, Fault> {
        while !stop.load(Relaxed) {
            let left = patience.saturating_sub(asked.elapsed());
            match self.output.recv_timeout(left.min(POLL)) {
                Ok(line) => {
                    self.answered = Instant::now();
                    let (word, why) = split_word(&line);
                    return if word == "ERROR" { Err(Fault::Refused(printable(why))) } else { Ok(line) };
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
                Err(RecvTimeoutError::Timeout) if left.is_zero() => return Err(Fault::Late(patience)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Stopped)
    }
}

impl Player for Client {
    fn new_game(&mut self, variant: Variant, control: &Control, stop: &AtomicBool) -> Result<(), Fault> {
        self.known.clear();
        let asked = Instant::now();
        self.send(&format!("START {}\n", variant.size()))?;
        // Some engines greet before they answer.
        while !self.receive(asked, START_PATIENCE, stop)?.eq_ignore_ascii_case("OK") {
            if asked.elapsed() > START_PATIENCE {
                return Err(Fault::Late(START_PATIENCE));
            }
        }
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let settings = [
            ("rule", Some(write_rule(variant.rule()) as u64)),
            ("timeout_turn", Some(milliseconds(control.per_move.or(control.per_game).unwrap_or(LONG_TURN)))),
            ("timeout_match", Some(control.per_game.map_or(0, milliseconds))),
            ("max_memory", control.memory_bytes),
            ("max_node", control.nodes),
            ("thread_num", Some(control.threads as u64)),
        ];
        let lines = settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?)));
        self.send(&lines.collect::<String>())
    }

    fn play(&mut self, request: &Request) -> Result<Reply, Fault> {
        let size = request.position.variant().size();
        let mut text = time_left(request);
        match request.moves.split_last() {
            None if request.position.stone_count() == 0 => text += "BEGIN\n",
            Some((&last, earlier)) if !earlier.is_empty() && earlier == self.known => {
                let _ = writeln!(text, "TURN {}", write_move(last, size));
            }
            _ => text += &whole_board(request),
        }
        self.send(&text)?;
        let asked = Instant::now();
        let line = self.answer(asked, request)?;
        let turn = match numbers(&line).as_deref() {
            Some(&[x, y]) => read_move(x, y, size).ok_or_else(|| Fault::OffBoard(printable(&line)))?,
            _ => return Err(Fault::Nonsense(printable(&line))),
        };
        self.known = [request.moves, &[turn]].concat();
        Ok(Reply { turn, elapsed: asked.elapsed() })
    }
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

/// Another program's words, made short and safe to show.
fn printable(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(120).collect()
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.send("END\n");
        let asked = Instant::now();
        while asked.elapsed() < END_PATIENCE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(POLL / 5);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
