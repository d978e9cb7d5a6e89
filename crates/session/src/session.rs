use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use qiyuan_language::Language;

use crate::context::Context;
use crate::games::Tables;
use crate::gomoku::{BuiltIn, Opponent};
use crate::{Action, Banner, Command, Cue, GameKind, Message, Screen, Settings, Tone};

/// How a session starts. The default keeps nothing on disk, which suits tests.
pub struct Options {
    /// Overrides the settings, until the player picks a language.
    pub language: Option<Language>,
    /// The game to show, in place of the last one.
    pub game: Option<GameKind>,
    /// Fixes every shuffle, maze and choice of the computer's.
    pub seed: u64,
    pub opponent: Arc<dyn Opponent>,
}

impl Default for Options {
    fn default() -> Options {
        let seed = RandomState::new().hash_one(0);
        Options { language: None, game: None, seed, opponent: Arc::new(BuiltIn::default()) }
    }
}

/// The whole program, apart from how it looks.
pub struct Session {
    pub(crate) tables: Tables,
    context: Context,
    screen: Screen,
    language_override: Option<Language>,
    system_language: Language,
}

impl Session {
    pub fn new(options: Options, now: Instant) -> Session {
        let (language_override, game) = (options.language, options.game);
        let mut session = Session {
            tables: Tables::default(),
            context: Context::new(options, now),
            screen: Screen::Game,
            language_override,
            system_language: Language::system(),
        };
        session.apply(Command::Switch(game.unwrap_or(session.active())), now);
        session
    }

    /// `wake` is called from other threads when [`Session::poll`] has something new. Poll once after this.
    pub fn set_waker(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.context.waker.set(Arc::new(wake));
    }

    pub fn apply(&mut self, command: impl Into<Command>, now: Instant) {
        self.advance(now);
        match command.into() {
            Command::Act(action) => {
                self.screen = Screen::Game;
                self.tables.get_mut(self.active()).act(action, &mut self.context);
            }
            Command::Game(command) => {
                let kind = self.tables.apply(command, &mut self.context);
                self.switch(kind);
            }
            Command::Switch(kind) => {
                self.context.notices.clear_latest();
                self.switch(kind);
            }
            Command::Show(screen) => self.screen = screen,
            Command::Dismiss => self.context.notices.dismiss(),
        }
        self.poll(now);
    }

    /// Advances the clocks and collects the answers of background jobs. It is cheap, and never waits.
    pub fn poll(&mut self, now: Instant) {
        self.advance(now);
        if self.screen == Screen::Game {
            self.tables.get_mut(self.active()).poll(&mut self.context);
        }
    }

    /// When to poll and draw again if nothing else happens. With `None` the front end can sleep.
    pub fn next_wake(&self) -> Option<Instant> {
        let game = self.tables.get(self.active()).next_wake(self.context.now);
        let game = game.filter(|_| self.screen == Screen::Game);
        game.into_iter().chain(self.context.notices.next_expiry()).min()
    }

    /// Whether the action would do anything now.
    pub fn can(&self, action: Action) -> bool {
        self.tables.get(self.active()).can(action)
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The game that [`Screen::Game`] shows.
    pub fn active(&self) -> GameKind {
        self.context.settings.game
    }

    pub fn language(&self) -> Language {
        self.language_override.or(self.context.settings.language).unwrap_or(self.system_language)
    }

    /// `None` follows the system.
    pub fn set_language(&mut self, language: Option<Language>) {
        self.language_override = None;
        self.change_settings(|settings| settings.language = language);
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let settings = &mut self.context.settings;
        let language = settings.language;
        change(settings);
        settings.volume = settings.volume.min(100);
        if settings.language != language {
            self.language_override = None;
        }
    }

    /// What to tell the player now, the newest last. A game's result is not among them: the game has it.
    pub fn banners(&self) -> Vec<Banner> {
        self.context.notices.banners(self.language())
    }

    /// Shows a front end's own message as a banner.
    pub fn tell(&mut self, tone: Tone, message: Message) {
        self.context.tell(tone, message);
    }

    /// The sounds that are due since the last call; none while sound is off.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    fn switch(&mut self, kind: GameKind) {
        self.context.settings.game = kind;
        self.screen = Screen::Game;
    }

    fn advance(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.context.now);
        self.context.now += passed;
        self.context.notices.expire(now);
        if self.screen == Screen::Game {
            self.tables.get_mut(self.active()).pass_time(passed);
        }
    }
}
