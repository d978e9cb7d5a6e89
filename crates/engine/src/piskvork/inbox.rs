//! Reads the manager's commands on a thread of its own, so that a request to stop, or `END`, is seen during a search.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::{lines, split_word};

/// How long thinking may go on after `END`, so that commands piped in ahead of it get real answers.
const GRACE_AFTER_END: Duration = Duration::from_millis(400);
/// The same for an input that only closes, which bounds the life of an engine whose manager has died.
const GRACE_AFTER_CLOSE: Duration = Duration::from_secs(6);

/// What follows a command's own line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tail {
    Nothing,
    /// Lines up to `DONE`.
    List,
    FileName,
}

/// The commands that have a tail, and are obeyed. A `*` stands for any letters.
const WITH_LIST: [&str; 6] = ["BOARD", "YXBOARD", "SWAP2BOARD", "YXBLOCK", "YXBLOCKUNDO", "YXSOOSORVSTEP*"];

/// Yixin-Board's commands that it waits for no answer to, and that this engine has no use for.
const IGNORED: [(Tail, &[&str]); 3] = [
    (
        Tail::List,
        &[
            "YXQUERYDATABASE*",
            "YXEDIT*DATABASE",
            "YXDELETEDATABASE*",
            "YXSETBESTMOVEDATABASE",
            "YXCLEARBESTMOVEDATABASE",
            "YXBLOCKPATH",
            "YXBLOCKPATHUNDO",
        ],
    ),
    (
        Tail::FileName,
        &[
            "YXSETDATABASE",
            "YXDBTO*",
            "YXTXTTODB",
            "YXLIBTODB",
            "YXDBMERGE",
            "YXDBSPLIT",
            "YXHASHDUMP",
            "YXHASHLOAD",
        ],
    ),
    (
        Tail::Nothing,
        &[
            "YXSAVEDATABASE",
            "YXDBCHECK",
            "YXDBFIX",
            "YXBLOCKPATHRESET",
            "YXFORBID",
            "YXSHOWHASHUSAGE",
            "YXPRINTFEATURE",
            "YXDRAW",
            "YXRESIGN",
        ],
    ),
];

pub struct Command {
    /// In capitals.
    pub word: String,
    pub rest: String,
    pub list: Vec<String>,
}

impl Command {
    fn new(line: &str) -> Command {
        let (word, rest) = split_word(line);
        Command { word, rest: rest.to_owned(), list: Vec::new() }
    }

    /// Yixin-Board has a command for "move now". Piskvork takes the move's time away.
    fn asks_to_stop(&self) -> bool {
        let (key, value) = split_word(&self.rest);
        self.word == "YXSTOP" || self.word == "INFO" && key == "TIMEOUT_TURN" && value.parse() == Ok(0)
    }

    fn is_any(&self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => self.word.starts_with(start) && self.word.ends_with(end),
            None => self.word == *pattern,
        })
    }
}

/// What has been read but not yet reached.
#[derive(Default)]
pub struct Inbox {
    /// Any command ends the thinking on the opponent's time.
    pub commands: Count,
    /// Each request to stop ends only the searches asked for before it.
    pub stops: Count,
}

#[derive(Default)]
pub struct Count {
    number: Mutex<i32>,
    pub any: AtomicBool,
}

impl Count {
    fn change(&self, by: i32) {
        let mut number = self.number.lock().expect("nothing panics under the lock");
        *number += by;
        self.any.store(*number > 0, Relaxed);
    }
}

impl Inbox {
    /// The commands up to `END`, or to the end of the input.
    pub fn listen<R: Read + Send + 'static>(
        self: Arc<Inbox>,
        input: R,
    ) -> io::Result<impl Iterator<Item = Command> + use<R>> {
        let ((sender, receiver), reached) = (mpsc::channel(), Arc::clone(&self));
        thread::Builder::new().spawn(move || {
            let ended = read_commands(lines(input), |command| {
                self.count(&command, 1);
                let _ = sender.send(command);
            });
            drop(sender);
            self.commands.change(1);
            thread::sleep(if ended.is_some() { GRACE_AFTER_END } else { GRACE_AFTER_CLOSE });
            self.stops.change(1);
        })?;
        Ok(receiver.into_iter().inspect(move |command| reached.count(command, -1)))
    }

    fn count(&self, command: &Command, by: i32) {
        self.commands.change(by);
        if command.asks_to_stop() {
            self.stops.change(by);
        }
    }
}

/// Returns at `END`, or with `None` at the end of the input.
fn read_commands(mut lines: impl Iterator<Item = String>, mut send: impl FnMut(Command)) -> Option<()> {
    loop {
        let mut command = Command::new(&lines.next()?);
        let ignored = IGNORED.iter().find(|(_, patterns)| command.is_any(patterns)).map(|&(tail, _)| tail);
        let has_list =
            command.is_any(&WITH_LIST) && command.word != "YXSOOSORVSTEP1" || ignored == Some(Tail::List);
        if command.word == "END" {
            return Some(());
        }
        if ignored == Some(Tail::FileName) {
            lines.next()?;
        }
        // A comment for the database is in quotes, and its lines may say anything.
        while ignored == Some(Tail::List) && has_open_quote(&command.rest) {
            command.rest = format!("\"{}", lines.next()?);
        }
        while let Some(line) = if has_list { Some(lines.next()?) } else { None } {
            match Command::new(&line) {
                inner if inner.word == "DONE" => break,
                inner if inner.word == "END" => return Some(()),
                inner if inner.asks_to_stop() => send(inner),
                _ => command.list.push(line),
            }
        }
        if ignored.is_none() {
            send(command);
        }
    }
}

fn has_open_quote(text: &str) -> bool {
    !text.replace("\\\\", "").replace("\\\"", "").matches('"').count().is_multiple_of(2)
}
