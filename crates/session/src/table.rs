//! The place where one game is played, which does for it what all games share.

use std::any::Any;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, tr};
use qiyuan_store::{Change, Fault, Slot};

use crate::context::Context;
use crate::job::Job;
use crate::keeping::{self, Export, FileLink, Found, Keep, OWN_EXTENSION};
use crate::sheet::Sheet;
use crate::{Action, Collection, GameKind, Message};

/// A running clock is saved this often, and with every move.
pub(crate) const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) enum Table<G: Keep> {
    /// The game has not been on screen yet.
    #[default]
    Unused,
    /// The last game is being read, and commands wait for it.
    Resuming {
        job: Option<Job<Result<Option<G>, Message>>>,
        waiting: Vec<Order<G>>,
    },
    Playing(G),
}

pub(crate) enum Order<G: Keep> {
    Act(Action),
    Apply(G::Command),
}

impl<G: Keep> Table<G> {
    pub fn game(&self) -> Option<&G> {
        if let Table::Playing(game) = self { Some(game) } else { None }
    }

    fn sheet_mut(&mut self) -> Option<&mut Sheet> {
        if let Table::Playing(game) = self { Some(game.sheet_mut()) } else { None }
    }

    pub fn apply(&mut self, command: G::Command, context: &mut Context) -> GameKind {
        self.order(Order::Apply(command), context);
        G::KIND
    }

    fn order(&mut self, order: Order<G>, context: &mut Context) {
        self.resume(context);
        match (&mut *self, order) {
            (Table::Resuming { waiting, .. }, order) => waiting.push(order),
            (Table::Playing(game), Order::Apply(command)) => game.apply(command, context),
            (Table::Playing(game), Order::Act(action)) if game.can(action) => {
                let sheet = game.sheet_mut();
                sheet.hinted |= action == Action::Hint;
                sheet.undone |= action == Action::Undo;
                sheet.touch();
                // Before a new game takes this one's place, with its clock as it stands.
                if action == Action::NewGame {
                    autosave(game, context);
                }
                game.act(action, context);
            }
            _ => {}
        }
        self.keep(CLOCK_SAVED_EVERY, context);
    }

    /// Takes the table as far towards `Playing` as it can go now.
    fn resume(&mut self, context: &mut Context) {
        match self {
            Table::Unused if context.has_disk => {
                *self = Table::Resuming { job: Some(read_last(context, None)), waiting: Vec::new() };
            }
            Table::Unused => *self = Table::Playing(G::fresh(context)),
            Table::Resuming { job, waiting } => {
                let last = match Job::finished(job).map(Result::flatten) {
                    None => return,
                    Some(Ok(last)) => last,
                    Some(Err(cause)) => {
                        let text = move |language| {
                            tr!(language, "keep-not-resumed", cause = cause.explain(language))
                        };
                        context.notices.post(Message::new(text));
                        None
                    }
                };
                let waiting = std::mem::take(waiting);
                *self = Table::Playing(last.unwrap_or_else(|| G::fresh(context)));
                waiting.into_iter().for_each(|order| self.order(order, context));
            }
            Table::Playing(_) => {}
        }
    }
}

/// The game that was played last. With `except`, the last whose category does not start with that word.
pub(crate) fn read_last<G: Keep>(
    context: &Context,
    except: Option<&'static str>,
) -> Job<Result<Option<G>, Message>> {
    let (slot, settings) = (Slot::default(), context.settings.clone());
    context.query(
        move |database| match except {
            Some(word) => database.resume_other(G::KIND.name(), word, slot),
            None => database.resume(G::KIND.name(), slot),
        },
        move |saved| match saved {
            Ok(Some(saved)) => {
                let mut game: G = keeping::restore(saved, &settings)?;
                let sheet = game.sheet_mut();
                (sheet.slot, sheet.kept) = (slot, Some(sheet.elapsed));
                Ok(Some(game))
            }
            // For the other faults the first save fails too, and says why.
            Err(error) if matches!(error.fault, Fault::Other(_) | Fault::Locked) => {
                Err(keeping::failure(error))
            }
            Ok(None) | Err(_) => Ok(None),
        },
    )
}

pub(crate) fn autosave<G: Keep>(game: &mut G, context: &Context) {
    context.store.keep(Change::Game(keeping::save(game)));
    let sheet = game.sheet_mut();
    (sheet.kept, sheet.edits_kept) = (Some(sheet.elapsed), sheet.edits);
}

/// A [`Table`] of any game.
pub(crate) trait AnyTable {
    fn can(&self, action: Action) -> bool;
    fn act(&mut self, action: Action, context: &mut Context);
    fn pass_time(&mut self, time: Duration);
    fn poll(&mut self, context: &mut Context);
    fn next_wake(&self, now: Instant) -> Option<Instant>;

    fn sheet(&self) -> Option<&Sheet>;
    fn copy(&self) -> Option<String>;
    fn export(&self, extension: &str) -> Option<Export>;
    /// Saves the game if it has changed, or if its clock has run for more than `slack`.
    fn keep(&mut self, slack: Duration, context: &Context);
    /// Waits for the game that is being resumed, if commands are waiting for it.
    fn settle(&mut self, context: &mut Context);
    /// The store may have lost the game.
    fn keep_anew(&mut self);
    /// The game in that slot has been written to a file.
    fn link(&mut self, slot: Slot, file: FileLink);
    /// Takes this game's [`Found`]. A collection is handed back, for the session to show.
    fn receive(
        &mut self,
        found: Box<dyn Any>,
        file: Option<FileLink>,
        context: &mut Context,
    ) -> Option<Collection>;
}

impl<G: Keep> AnyTable for Table<G> {
    fn can(&self, action: Action) -> bool {
        self.game().is_some_and(|game| game.can(action))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.order(Order::Act(action), context);
    }

    fn pass_time(&mut self, time: Duration) {
        if let Table::Playing(game) = self
            && game.running_clock().is_some()
        {
            game.sheet_mut().elapsed += time;
            game.spend(time);
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.resume(context);
        if let Table::Playing(game) = self {
            game.poll(context);
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        let game = self.game()?;
        let tick = game.running_clock().map(|time| now + (Duration::from_secs(time.as_secs() + 1) - time));
        tick.into_iter().chain(game.next_wake()).min()
    }

    fn sheet(&self) -> Option<&Sheet> {
        self.game().map(G::sheet)
    }

    fn copy(&self) -> Option<String> {
        self.game()?.copy()
    }

    fn export(&self, extension: &str) -> Option<Export> {
        let game = self.game()?;
        let other = if extension == OWN_EXTENSION { None } else { game.export(extension) };
        Some(other.unwrap_or_else(|| keeping::own_file(game)))
    }

    fn keep(&mut self, slack: Duration, context: &Context) {
        if let Table::Playing(game) = self
            && game.sheet().kept.is_none_or(|kept| kept.abs_diff(game.sheet().elapsed) > slack)
        {
            autosave(game, context);
        }
    }

    fn settle(&mut self, context: &mut Context) {
        while matches!(self, Table::Resuming { waiting, .. } if !waiting.is_empty()) {
            std::thread::sleep(Duration::from_millis(1));
            self.resume(context);
        }
    }

    fn keep_anew(&mut self) {
        if let Some(sheet) = self.sheet_mut() {
            sheet.edits_kept = 0;
            sheet.touch();
        }
    }

    fn link(&mut self, slot: Slot, file: FileLink) {
        if let Some(sheet) = self.sheet_mut().filter(|sheet| sheet.slot == slot) {
            sheet.file = Some(file);
            sheet.touch();
        }
    }

    fn receive(
        &mut self,
        found: Box<dyn Any>,
        file: Option<FileLink>,
        context: &mut Context,
    ) -> Option<Collection> {
        let (mut game, is_document) = match *found.downcast::<Found<G>>().expect("sent to its own table") {
            Found::Game(game) => (game, false),
            Found::Document(game) => (game, true),
            Found::Command(command) => {
                self.apply(command, context);
                return None;
            }
            Found::Collection(collection) => return Some(collection),
        };
        if let Some(mut file) = file {
            file.is_document = is_document;
            game.sheet_mut().file = Some(file);
        }
        self.keep(Duration::ZERO, context);
        *self = Table::Playing(game);
        self.keep(Duration::ZERO, context);
        None
    }
}
