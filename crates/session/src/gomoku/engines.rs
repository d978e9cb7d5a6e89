//! Other engines as opponents: the list in the settings, and the one that a game is played against.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use qiyuan_engine::matches::{Control, Fault, Player, Request};
use qiyuan_engine::piskvork::Client;
use qiyuan_gomoku::{Color, Move, Position, Variant};
use qiyuan_language::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

use super::computer::{Answer, Question, Step, adding};
use super::opening::Task;
use super::{Choice, Gomoku, Mode, Opening, Setup};
use crate::context::Context;
use crate::job::Job;
use crate::notice::printable;
use crate::{Message, Settings, Tone};

/// An engine counts as hung when it has taken half as long again as it may, and this much more.
const GRACE: Duration = Duration::from_secs(3);
const LONGEST_NAME: usize = 40;
/// The strongest quick level stands in for an engine that does not know the opening.
const STAND_IN_LEVEL: u8 = 7;

/// A program that speaks the Piskvork protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OtherEngine {
    pub name: String,
    pub path: PathBuf,
}

/// The names for each value of [`Setup::engine`]: the built-in opponent's, then the other engines'.
pub fn opponent_names(settings: &Settings, language: Language) -> Vec<(usize, String)> {
    let others = settings.engines.iter().map(|engine| printable(&engine.name));
    [tr!(language, "tournament-built-in")].into_iter().chain(others).enumerate().collect()
}

/// An engine's process. Ending it takes a moment, which the thread that draws does not have.
pub(super) struct Running(Option<Client>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(client) = self.0.take() {
            let _ = thread::Builder::new().spawn(move || drop(client));
        }
    }
}

/// The other engine that plays the computer's side of a game.
pub(super) struct Rival {
    pub engine: OtherEngine,
    /// Between its moves. While it thinks the job has it, so a cancelled job ends it.
    pub running: Option<Running>,
}

impl Rival {
    pub fn new(engine: OtherEngine) -> Rival {
        Rival { engine, running: None }
    }

    pub fn ask(
        &mut self,
        question: Question,
        setup: Setup,
        context: &Context,
    ) -> Job<Result<Answer, Message>> {
        let (OtherEngine { name, path }, running) = (self.engine.clone(), self.running.take());
        // A game may come from somebody else's file, and must never get to name a program to run.
        let is_trusted = context.settings.engines.iter().any(|engine| engine.path == path);
        context.spawn(move |worker| {
            let answer = if is_trusted {
                consult(&path, running, question, setup, &worker.stop)
            } else {
                Err(Message::new(|language| tr!(language, "tournament-engine-unknown")))
            };
            answer.map_err(|cause| {
                Message::new(move |language| {
                    let cause = cause.explain(language);
                    tr!(language, "tournament-engine-failed", name = name.as_str(), cause = cause)
                })
            })
        })
    }
}

fn consult(
    path: &Path,
    running: Option<Running>,
    mut question: Question,
    setup: Setup,
    stop: &AtomicBool,
) -> Result<Answer, Message> {
    question.level = STAND_IN_LEVEL;
    // The protocol has no words for another opening, or for one that is half placed.
    let is_swap2_question = matches!(question.task, Task::Choose { .. } | Task::Place(3));
    if question.task != Task::Move && !(setup.opening == Opening::Swap2 && is_swap2_question) {
        return Ok(question.answer(stop));
    }
    let kept = running.filter(|_| !question.moves.is_empty()).and_then(|mut running| running.0.take());
    let mut client = match kept {
        Some(client) => client,
        None => start(path, setup, stop)?,
    };
    let patience = setup.engine_time() * 3 / 2 + GRACE;
    let mut request = Request::new(&question.position, &question.moves, patience, stop);
    request.time_left = question.time_left;
    let began = Instant::now();
    let steps = match question.task {
        Task::Move => {
            let turn = client.play(&request).map_err(Message::of)?.turn;
            check(&question.position, &[turn]).map_err(Message::of)?;
            [Step::Move(turn)].into()
        }
        task => match client.swap2(&request).map_err(Message::of)? {
            Some(stones) => {
                check(&question.position, &stones).map_err(Message::of)?;
                swap2_steps(task, &stones).map_err(Message::of)?
            }
            None => return Ok(question.answer(stop)),
        },
    };
    Ok(Answer { steps, took: began.elapsed(), running: Some(Running(Some(client))) })
}

fn start(path: &Path, setup: Setup, stop: &AtomicBool) -> Result<Client, Message> {
    let mut client = Client::spawn(path, &[]).map_err(Message::of)?;
    let mut control = Control::default();
    (control.per_move, control.per_game) = (Some(setup.engine_time()), setup.game_time());
    client.new_game(setup.variant(), &control, stop).map_err(Message::of)?;
    Ok(client)
}

fn check(position: &Position, moves: &[Move]) -> Result<(), Fault> {
    let mut position = position.clone();
    moves.iter().try_for_each(|&turn| match turn {
        Move::Pass if position.legal_points().next().is_some() => Err(Fault::Passed),
        _ => position.play(turn).map_err(Fault::Illegal),
    })
}

/// White is to move at each choice, so an engine takes White by moving, and Black by placing nothing.
fn swap2_steps(task: Task, stones: &[Move]) -> Result<VecDeque<Step>, Fault> {
    let take = |color| Step::Choose(Choice::Take(color));
    match (task, stones) {
        (Task::Place(count), _) if stones.len() == count => {
            Ok(stones.iter().copied().map(Step::Move).collect())
        }
        (Task::Choose { .. }, []) => Ok([take(Color::Black)].into()),
        (Task::Choose { .. }, &[turn]) => Ok([take(Color::White), Step::Move(turn)].into()),
        (Task::Choose { may_add: true }, &[white, black]) => Ok(adding([white, black])),
        (_, []) => Err(Fault::Nonsense("SWAP".to_owned())),
        _ => Err(Fault::Nonsense(stones.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))),
    }
}

/// Starts the program once, to see that it speaks the protocol and to learn its name.
fn try_out(path: &Path, stop: &AtomicBool) -> Result<OtherEngine, Message> {
    let path = std::path::absolute(path).map_err(Message::of)?;
    if path.to_str().is_none() {
        return Err(Message::new(|language| tr!(language, "tournament-engine-bad-path")));
    }
    if path.is_dir() {
        return Err(Message::of(std::io::Error::from(std::io::ErrorKind::IsADirectory)));
    }
    let mut client = Client::spawn(&path, &[]).map_err(Message::of)?;
    match client.new_game(Variant::default(), &Control::default(), stop) {
        // One that refuses this board may well play on another.
        Ok(()) | Err(Fault::Refused(_)) => {}
        Err(_) => return Err(Message::new(|language| tr!(language, "tournament-engine-silent"))),
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = client.name(stop).unwrap_or_else(|| stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned());
    Ok(OtherEngine { name: name.chars().take(LONGEST_NAME).collect(), path })
}

/// Lists the engine, unless it is listed, under a name that no other has. Returns its number.
fn enlist(engines: &mut Vec<OtherEngine>, mut engine: OtherEngine) -> usize {
    if let Some(index) = engines.iter().position(|known| known.path == engine.path) {
        return index + 1;
    }
    let (name, mut copies) = (engine.name.clone(), 1);
    while engines.iter().any(|known| known.name == engine.name) {
        copies += 1;
        engine.name = format!("{name} ({copies})");
    }
    engines.push(engine);
    engines.len()
}

impl Gomoku {
    /// Gives the computer's side to the engine with this number, or with none to the built-in opponent.
    pub(super) fn engage(&mut self, number: usize, settings: &Settings) {
        let engine = number.checked_sub(1).and_then(|index| settings.engines.get(index));
        self.setup.engine = if engine.is_some() { number } else { 0 };
        self.rival = engine.filter(|_| self.setup.mode == Mode::Computer).cloned().map(Rival::new);
    }

    pub(super) fn other_engine(&self) -> Option<&OtherEngine> {
        self.rival.as_ref().map(|rival| &rival.engine)
    }

    pub(super) fn add_engine(&mut self, path: PathBuf, context: &mut Context) {
        context.tell(Tone::Info, Message::new(|language| tr!(language, "tournament-engine-trying")));
        self.adding = Some(context.spawn(move |worker| {
            try_out(&path, &worker.stop).map_err(|cause| {
                Message::new(move |language| {
                    let (path, cause) = (path.display().to_string(), cause.explain(language));
                    tr!(language, "tournament-engine-not-added", path = path, cause = cause)
                })
            })
        }));
    }

    pub(super) fn collect_engine(&mut self, context: &mut Context) {
        let engine = match context.answer(&mut self.adding) {
            Some(Ok(engine)) => engine,
            Some(Err(cause)) => return context.tell(Tone::Error, cause),
            None => return,
        };
        let settings = &mut context.settings;
        let number = enlist(&mut settings.engines, engine);
        settings.gomoku = Setup { mode: Mode::Computer, engine: number, ..settings.gomoku };
        let (name, plays_now) = (settings.engines[number - 1].name.clone(), self.is_untouched());
        if plays_now {
            self.start_next(context);
        }
        let text = move |language: Language| match plays_now {
            true => tr!(language, "tournament-engine-added", name = name.as_str()),
            false => tr!(language, "tournament-engine-added-next", name = name.as_str()),
        };
        context.tell(Tone::Info, Message::new(text));
    }

    pub(super) fn remove_engine(&mut self, number: usize, context: &mut Context) {
        if !(1..=context.settings.engines.len()).contains(&number) {
            return;
        }
        let removed = context.settings.engines.remove(number - 1);
        for chosen in [&mut context.settings.gomoku.engine, &mut self.setup.engine] {
            *chosen = if *chosen == number { 0 } else { *chosen - usize::from(*chosen > number) };
        }
        self.sheet.touch();
        if self.other_engine().is_some_and(|engine| engine.path == removed.path) {
            // A game that is over keeps the name of whoever played it.
            match self.last_ending() {
                Some(_) => self.rival = Some(Rival::new(removed.clone())),
                None => self.play_on(self.setup, context),
            }
        }
        let text = move |language: Language| {
            tr!(language, "tournament-engine-removed", name = removed.name.as_str())
        };
        context.tell(Tone::Info, Message::new(text));
    }
}
