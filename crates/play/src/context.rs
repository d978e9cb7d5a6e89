use std::collections::BTreeMap;
use std::rc::Rc;

use qiyuan_host::{Host, Instant, Job, JobQueue, Pending, Storage};
use qiyuan_language::{Language, Message};
use qiyuan_store::{Change, Entry, Error, Saved};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::notices::{Notices, Tone};
use crate::settings::Settings;

/// A front end with no sound never takes its cues.
const MOST_CUES: usize = 8;

/// A sound for the front end to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// A stone set down on wood.
    Stone,
    /// A tile sliding into the gap.
    Slide,
    /// A move that cannot be made.
    Bump,
    /// A game won or a puzzle solved.
    Win,
}

impl Cue {
    pub const ALL: [Cue; 4] = [Cue::Stone, Cue::Slide, Cue::Bump, Cue::Win];
}

/// All that a game can use of the world around it.
pub struct Context {
    pub now: Instant,
    /// For words that are written into a game. All others are put into words only when they are shown.
    pub language: Language,
    /// A game keeps its last choices here.
    pub settings: Settings,
    pub notices: Notices,
    pub cues: Vec<Cue>,
    /// Numbers that only grow and outlast any one game, such as the levels of a course that are done.
    /// [`Context::advance`] raises them.
    pub progress: BTreeMap<String, u32>,
    host: Rc<Host>,
    random: Xoshiro256PlusPlus,
}

impl Context {
    pub fn new(host: Rc<Host>, settings: Settings, seed: u64) -> Context {
        Context {
            now: host.clock.now(),
            language: Language::default(),
            settings,
            notices: Notices::default(),
            cues: Vec::new(),
            progress: BTreeMap::new(),
            host,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// `2025-06-01`.
    pub fn today(&self) -> String {
        self.host.clock.local(self.host.clock.date()).date_naive().to_string()
    }

    /// The job's type must be among the game's [`JOBS`](crate::Game::JOBS).
    pub fn start<J: Job>(&self, job: J) -> Pending<J::Answer> {
        self.host.start(job, JobQueue::default())
    }

    pub fn start_in<J: Job>(&self, queue: &JobQueue, job: J) -> Pending<J::Answer> {
        self.host.start(job, queue.clone())
    }

    /// The job's newest answer, if there is one. A failure becomes a banner.
    pub fn answer<T>(&mut self, pending: &mut Pending<T>) -> Option<T> {
        pending.take()?.map_err(|failure| self.tell(Tone::Error, failure)).ok()
    }

    /// The same for a job that can refuse.
    pub fn outcome<T>(&mut self, pending: &mut Pending<Result<T, Message>>) -> Option<T> {
        self.answer(pending)?.map_err(|cause| self.tell(Tone::Error, cause)).ok()
    }

    /// The player's records of the game with this name that ended after this millisecond, each with its own.
    pub fn finished(&self, game: &'static str, after: i64) -> Pending<Result<Vec<(i64, Saved)>, Error>> {
        self.storage().finished(game, after)
    }

    /// What the records list, of every game, the newest first.
    pub fn records(&self) -> Pending<Result<Vec<Entry>, Error>> {
        self.storage().entries(None)
    }

    /// The highest value that [`Context::advance`] has ever been given for `name`, or 0.
    pub fn progress(&self, name: &str) -> u32 {
        self.progress.get(name).copied().unwrap_or(0)
    }

    /// Takes in numbers that are stored already.
    pub fn note_progress(&mut self, stored: BTreeMap<String, u32>) {
        for (name, value) in stored {
            self.progress.entry(name).and_modify(|known| *known = value.max(*known)).or_insert(value);
        }
    }

    pub fn advance(&mut self, name: &str, value: u32) {
        if value > self.progress(name) {
            self.progress.insert(name.to_owned(), value);
            self.storage().keep(Change::Progress(name.to_owned(), value));
        }
    }

    pub fn tell(&mut self, tone: Tone, message: Message) {
        self.notices.tell(tone, message, self.now);
    }

    /// As [`Context::tell`], under what was told last.
    pub fn tell_also(&mut self, tone: Tone, message: Message) {
        self.notices.tell_also(tone, message, self.now);
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.settings.sound && self.cues.len() < MOST_CUES {
            self.cues.push(cue);
        }
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.host.storage
    }
}
