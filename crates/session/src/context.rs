use std::sync::Arc;
use std::time::Instant;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::gomoku::Opponent;
use crate::job::{Job, Waker, Worker};
use crate::notice::Notices;
use crate::{Message, Options, Settings, Tone};

/// A front end with no sound never takes its cues.
const MOST_CUES: usize = 8;

/// A sound for the front end to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Stone,
    Slide,
    Bump,
    Win,
}

/// What a game can use of the session around it.
pub(crate) struct Context {
    pub now: Instant,
    /// A game keeps its last choices here.
    pub settings: Settings,
    pub opponent: Arc<dyn Opponent>,
    pub notices: Notices,
    pub cues: Vec<Cue>,
    pub waker: Waker,
    random: Xoshiro256PlusPlus,
}

impl Context {
    pub fn new(options: Options, now: Instant) -> Context {
        Context {
            now,
            settings: Settings::default(),
            opponent: options.opponent,
            notices: Notices::default(),
            cues: Vec::new(),
            waker: Waker::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(options.seed),
        }
    }

    pub fn seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Worker) -> T + Send + 'static) -> Job<T> {
        Job::spawn(&self.waker, work)
    }

    /// The answer of the job in `slot`, if it has ended well. A failure becomes a banner.
    pub fn answer<T: Send + 'static>(&mut self, slot: &mut Option<Job<T>>) -> Option<T> {
        Job::finished(slot)?.map_err(|failure| self.tell(Tone::Error, failure)).ok()
    }

    pub fn tell(&mut self, tone: Tone, message: Message) {
        self.notices.tell(tone, message, self.now);
    }

    pub fn cue(&mut self, cue: Cue) {
        if self.settings.sound && self.cues.len() < MOST_CUES {
            self.cues.push(cue);
        }
    }
}
