//! Where one game is played. This does for it what all games share: resuming, the clock, autosave and opening.

use std::any::Any;
use std::marker::PhantomData;
use std::time::Duration;

use qiyuan_play::*;
use qiyuan_store::Saved;
use serde::{Deserialize, Serialize};

/// A running clock is autosaved this often, and with every move.
pub const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(10);

/// The job that offers a file to one game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Read<G>(Source, PhantomData<G>);

impl<G: Game> Job for Read<G> {
    type Answer = Result<Reading<G>, Refusal>;

    fn run(self, worker: &mut Worker<Self::Answer>) -> Self::Answer {
        G::read(&self.0, worker.files)
    }
}

/// What is to take the place of the game in play.
pub enum Incoming {
    Source(Source),
    OwnFile { saved: Saved, is_document: bool },
    Record(Saved, Slot),
}

/// What came of an [`Incoming`].
#[derive(Default)]
pub struct Received {
    pub collection: Option<Listed>,
    pub warnings: Vec<Message>,
}

pub struct GameHost<G: Game> {
    /// `None` until the game has been on screen, and while the last one is read from the storage.
    game: Option<G>,
    resuming: Option<Loading<G>>,
    /// What came for the game before it was there.
    waiting: Vec<Input<G>>,
    reading: Pending<Result<Reading<G>, Refusal>>,
    /// For a file, with whether Save may write to it.
    restoring: Option<(Loading<G>, Option<bool>)>,
}

enum Input<G: Game> {
    Common(CommonAction),
    Command(G::Command),
    Import(G::Import),
}

impl<G: Game> GameHost<G> {
    pub fn new() -> GameHost<G> {
        GameHost {
            game: None,
            resuming: None,
            waiting: Vec::new(),
            reading: Pending::default(),
            restoring: None,
        }
    }

    fn input(&mut self, input: Input<G>, context: &mut Context) {
        self.resume(context);
        match (&mut self.game, input) {
            (None, input) => self.waiting.push(input),
            (Some(game), Input::Command(command)) => game.apply(command, context),
            (Some(game), Input::Import(import)) => game.import(import, context),
            (Some(game), Input::Common(action)) if game.can(action) => {
                if game.is_on_screen() {
                    let meta = game.meta_mut();
                    meta.hinted |= action == CommonAction::Hint;
                    meta.undone |= action == CommonAction::Undo;
                    meta.touch();
                }
                // Before a new game takes this one's place, with its clock as it stands.
                if action == CommonAction::NewGame {
                    autosave(game, context);
                }
                game.act(action, context);
            }
            (Some(_), Input::Common(_)) => {}
        }
        self.autosave(CLOCK_SAVED_EVERY, context);
    }

    /// Goes as far as it can now towards having a game: the last one, or else a new one.
    fn resume(&mut self, context: &mut Context) {
        if self.game.is_some() {
            return;
        }
        let loading =
            self.resuming.get_or_insert_with(|| Loading::from_storage(Which::Last(G::NAME), context));
        let Some(loaded) = loading.poll(context) else { return };
        let last = loaded.unwrap_or_else(|cause| {
            context.notices.post(message!("keep-not-resumed", cause = cause));
            None
        });
        (self.game, self.resuming) = (Some(last.unwrap_or_else(|| G::new(context))), None);
        for input in std::mem::take(&mut self.waiting) {
            self.input(input, context);
        }
    }

    fn replace(&mut self, game: G, context: &mut Context) {
        self.autosave(Duration::ZERO, context);
        match &mut self.game {
            Some(old) => old.replace(game, context),
            None => (self.game, self.resuming) = (Some(game), None),
        }
        self.waiting.clear();
        self.autosave(Duration::ZERO, context);
    }

    /// A record or a `.qiyuan` file, as if it had been read like any other file.
    fn take_restored(&mut self, context: &Context) -> Option<Result<Reading<G>, Refusal>> {
        let (loading, as_file) = self.restoring.as_mut()?;
        let (loaded, as_file) = (loading.poll(context)?, *as_file);
        self.restoring = None;
        Some(loaded.map_err(Refusal::Broken).and_then(|game| game.ok_or(Refusal::NotMine)).map(|mut game| {
            let meta = game.meta_mut();
            meta.touch();
            if as_file.is_some() {
                (meta.file, meta.edits, meta.autosaved_edits) = (None, 0, 0);
            }
            if as_file == Some(true) { Found::Document(Whole(game)) } else { Found::Game(Whole(game)) }.into()
        }))
    }
}

/// A [`GameHost`] of any game. While there is no game yet, each of these does nothing or answers with nothing.
pub trait AnyGameHost {
    fn game(&self) -> Option<&dyn Any>;
    fn controls(&self) -> Option<&dyn Controls>;
    fn meta_mut(&mut self) -> Option<&mut GameMeta>;
    /// `None` also while something else lies over the game.
    fn meta_on_screen(&self) -> Option<&GameMeta>;
    fn copy(&self) -> Option<String>;
    fn link(&self) -> Option<String>;
    fn export(&self, target: Target, context: &Context) -> Option<Export>;

    /// Whether the command is this game's.
    fn apply(&mut self, command: &dyn Any, context: &mut Context) -> bool;
    fn act(&mut self, action: CommonAction, context: &mut Context);
    /// Whether commands are waiting for the game to be resumed.
    fn is_behind(&self) -> bool;
    fn pass_time(&mut self, time: Duration);
    fn poll(&mut self, context: &mut Context);
    fn poll_storing(&mut self, context: &mut Context) -> bool;
    fn leave_screen(&mut self);
    fn next_wake(&self, now: Instant) -> Option<Instant>;
    /// If the game has changed, or its clock has run for more than `slack`.
    fn autosave(&mut self, slack: Duration, context: &Context);

    /// `None` drops what was coming.
    fn expect(&mut self, incoming: Option<Incoming>, context: &Context);
    /// Once what was expected has been read, it is put in play and linked to `file`.
    fn receive(
        &mut self,
        file: Option<&FileLink>,
        context: &mut Context,
    ) -> Option<Result<Received, Refusal>>;
}

impl<G: Game> AnyGameHost for GameHost<G> {
    fn game(&self) -> Option<&dyn Any> {
        Some(self.game.as_ref()?)
    }

    fn controls(&self) -> Option<&dyn Controls> {
        Some(self.game.as_ref()?)
    }

    fn meta_mut(&mut self) -> Option<&mut GameMeta> {
        self.game.as_mut().map(G::meta_mut)
    }

    fn meta_on_screen(&self) -> Option<&GameMeta> {
        self.game.as_ref().filter(|game| game.is_on_screen()).map(G::meta)
    }

    fn copy(&self) -> Option<String> {
        self.game.as_ref()?.copy()
    }

    fn link(&self) -> Option<String> {
        self.game.as_ref()?.link()
    }

    fn export(&self, target: Target, context: &Context) -> Option<Export> {
        Some(self.game.as_ref()?.export(target, context))
    }

    fn apply(&mut self, command: &dyn Any, context: &mut Context) -> bool {
        let command = command.downcast_ref::<G::Command>().cloned();
        command.map(|command| self.input(Input::Command(command), context)).is_some()
    }

    fn act(&mut self, action: CommonAction, context: &mut Context) {
        self.input(Input::Common(action), context);
    }

    fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn pass_time(&mut self, time: Duration) {
        if let Some(game) = self.game.as_mut().filter(|game| game.running_clock().is_some()) {
            game.meta_mut().elapsed += time;
            game.spend(time);
        }
    }

    fn poll(&mut self, context: &mut Context) {
        self.resume(context);
        if let Some(game) = &mut self.game {
            game.poll(context);
        }
    }

    fn poll_storing(&mut self, context: &mut Context) -> bool {
        self.game.as_mut().is_some_and(|game| game.poll_storing(context))
    }

    fn leave_screen(&mut self) {
        self.game.iter_mut().for_each(G::leave_screen);
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        let game = self.game.as_ref()?;
        let tick = game.running_clock().map(|time| now + (Duration::from_secs(time.as_secs() + 1) - time));
        tick.into_iter().chain(game.next_wake()).min()
    }

    fn autosave(&mut self, slack: Duration, context: &Context) {
        let is_due =
            |meta: &GameMeta| meta.autosaved_elapsed.is_none_or(|saved| saved.abs_diff(meta.elapsed) > slack);
        if let Some(game) = self.game.as_mut().filter(|game| is_due(game.meta())) {
            autosave(game, context);
        }
    }

    fn expect(&mut self, incoming: Option<Incoming>, context: &Context) {
        (self.reading, self.restoring) = Default::default();
        let restore = |saved, slot, as_file| Some((Loading::from_saved(saved, slot, context), as_file));
        match incoming {
            Some(Incoming::Source(source)) => self.reading = context.start(Read(source, PhantomData)),
            Some(Incoming::OwnFile { saved, is_document }) => {
                self.restoring = restore(saved, Slot::default(), Some(is_document));
            }
            Some(Incoming::Record(saved, slot)) => self.restoring = restore(saved, slot, None),
            None => {}
        }
    }

    fn receive(
        &mut self,
        file: Option<&FileLink>,
        context: &mut Context,
    ) -> Option<Result<Received, Refusal>> {
        let read =
            self.reading.take().map(|read| read.unwrap_or_else(|failure| Err(Refusal::Broken(failure))));
        Some(read.or_else(|| self.take_restored(context))?.map(|Reading { found, warnings }| {
            context.notices.clear_latest();
            let (mut received, is_document) = (Received::default(), matches!(found, Found::Document(_)));
            match found {
                Found::Game(Whole(mut game)) | Found::Document(Whole(mut game)) => {
                    if let Some(link) = file {
                        game.meta_mut().file = Some(FileLink { is_document, ..link.clone() });
                    }
                    self.replace(game, context);
                }
                Found::Import(import) => self.input(Input::Import(import), context),
                Found::Collection(listed) => received.collection = Some(listed),
            }
            Received { warnings, ..received }
        }))
    }
}
