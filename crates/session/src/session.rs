use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use qiyuan_language::{Explain, Language, tr};
use qiyuan_store::{Change, Database, Error, Folders, SettingChanges};

use crate::context::Context;
use crate::games::Tables;
use crate::gomoku::{BuiltIn, Opponent};
use crate::job::Job;
use crate::keeping::{Filing, failure};
use crate::table::CLOCK_SAVED_EVERY;
use crate::{Action, Banner, Command, Cue, GameKind, Message, Records, Screen, Settings, Tone};

/// Of a name that is typed in. A longer one in the settings file is left alone.
const LONGEST_NAME: usize = 40;

/// How a session starts. The default keeps nothing on disk, which suits tests.
pub struct Options {
    /// Where settings and games are kept. With `None`, records last as long as the session.
    pub folders: Option<Folders>,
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
        Options { folders: None, language: None, game: None, seed, opponent: Arc::new(BuiltIn) }
    }
}

/// The whole program, apart from how it looks.
pub struct Session {
    pub(crate) tables: Tables,
    pub(crate) context: Context,
    pub(crate) filing: Filing,
    records: Option<Records>,
    records_job: Option<Job<Result<Records, Message>>>,
    /// The settings as the store has them.
    kept_settings: Settings,
    screen: Screen,
    language_override: Option<Language>,
    system_language: Language,
}

impl Session {
    pub fn new(options: Options, now: Instant) -> Session {
        crate::system::give_back_freed_tables();
        let (language_override, game) = (options.language, options.game);
        let lacks_settings =
            options.folders.as_ref().is_some_and(|folders| !folders.settings_file().exists());
        let context = Context::new(options, now);
        let mut session = Session {
            tables: Tables::default(),
            filing: Filing::default(),
            records: None,
            records_job: None,
            kept_settings: context.settings.clone(),
            context,
            screen: Screen::Game,
            language_override,
            system_language: Language::system(),
        };
        session.apply(Command::Switch(game.unwrap_or(session.active())), now);
        if session.context.has_disk {
            session.fetch_recent_files();
        }
        if lacks_settings {
            session.keep_settings();
        }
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
                self.show(Screen::Game);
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
            Command::Show(screen) => self.show(screen),
            Command::Dismiss => self.context.notices.dismiss(),
            Command::Open(path) => self.open(path),
            Command::Paste(text) => self.paste(text),
            Command::Save => self.save(),
            Command::SaveAs(path) => self.save_as(path),
            Command::ClearRecentFiles => self.clear_recent_files(),
            Command::Reopen(id) => self.reopen(id),
            Command::Forget(id) => self.read_records(move |database| database.forget(id.0)),
            Command::ExportRecords(path) => self.export_records(path),
            Command::FilterCollection(filter) => {
                if let Some(collection) = &mut self.filing.collection {
                    collection.set_filter(filter);
                }
            }
            Command::OpenFromCollection(row) => self.open_from_collection(row),
        }
        self.poll(now);
    }

    /// Advances the clocks and collects the answers of background jobs. It is cheap, and never waits.
    pub fn poll(&mut self, now: Instant) {
        self.advance(now);
        self.poll_files();
        match self.context.answer(&mut self.records_job) {
            Some(Ok(records)) => self.records = Some(records),
            Some(Err(cause)) => {
                self.records.get_or_insert_with(|| Records::new(Vec::new()));
                self.tell(Tone::Error, cause);
            }
            None => {}
        }
        if self.screen == Screen::Game {
            self.tables.get_mut(self.active()).poll(&mut self.context);
        }
        self.keep(CLOCK_SAVED_EVERY);
    }

    /// A session that keeps its games in the user's own folders, or says that there are none.
    pub fn for_this_user(game: Option<GameKind>, language: Option<Language>, now: Instant) -> Session {
        let folders = Folders::find();
        let is_homeless = folders.is_none();
        let mut session = Session::new(Options { folders, game, language, ..Options::default() }, now);
        if is_homeless {
            session.tell(Tone::Warning, Message::new(|language| tr!(language, "keep-no-home")));
        }
        session
    }

    /// Waits until everything is on the disk. If something could not be written, it says what and why.
    pub fn close(mut self, now: Instant) -> Result<(), Message> {
        self.advance(now);
        self.finish()
    }

    /// What [`Screen::Records`] shows; `None` for the moment that they take to load.
    pub fn records(&self) -> Option<&Records> {
        self.records.as_ref()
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

    /// Speaks this language until the player picks one, and saves nothing.
    pub fn override_language(&mut self, language: Language) {
        self.language_override = Some(language);
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let settings = &mut self.context.settings;
        let (language, name) = (settings.language, settings.name.clone());
        change(settings);
        if settings.name != name {
            settings.name = settings.name.chars().take(LONGEST_NAME).collect();
        }
        settings.volume = settings.volume.min(100);
        if settings.language != language {
            self.language_override = None;
        }
        self.keep(CLOCK_SAVED_EVERY);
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

    pub(crate) fn switch(&mut self, kind: GameKind) {
        if kind != self.active() {
            self.keep(Duration::ZERO);
        }
        self.context.settings.game = kind;
        self.show(Screen::Game);
    }

    pub(crate) fn show(&mut self, screen: Screen) {
        if screen == self.screen || (screen == Screen::Collection && self.collection().is_none()) {
            return;
        }
        self.keep(Duration::ZERO);
        self.screen = screen;
        self.records = None;
        self.records_job = None;
        if screen == Screen::Records {
            self.read_records(|_| Ok(()));
        }
    }

    fn read_records(&mut self, first: impl FnOnce(&mut Database) -> Result<(), Error> + Send + 'static) {
        let ask = |database: &mut Database| first(database).and_then(|()| database.entries());
        self.records_job =
            Some(self.context.query(ask, |entries| entries.map(Records::new).map_err(failure)));
    }

    /// Hands the store all that has changed. A clock may be ahead of the saved one by `slack`.
    fn keep(&mut self, slack: Duration) {
        for &kind in GameKind::ALL {
            self.tables.get_mut(kind).keep(slack, &self.context);
        }
        if self.context.settings != self.kept_settings {
            self.keep_settings();
        }
    }

    fn keep_settings(&mut self) {
        let changes = SettingChanges::between(&self.kept_settings, &self.context.settings);
        self.context.store.keep(Change::Settings(changes));
        self.kept_settings = self.context.settings.clone();
    }

    fn finish(&mut self) -> Result<(), Message> {
        // A file that is still being written changes its game's sheet, and may fail with nobody looking.
        let unwritten = self.await_writes();
        GameKind::ALL.iter().for_each(|&kind| self.tables.get_mut(kind).settle(&mut self.context));
        self.keep(Duration::ZERO);
        let unkept = self.context.store.close().map(failure).map(|cause| {
            Message::new(move |language| tr!(language, "keep-lost", cause = cause.explain(language)))
        });
        unwritten.or(unkept).map_or(Ok(()), Err)
    }

    fn advance(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.context.now);
        self.context.now += passed;
        self.context.language = self.language();
        self.context.notices.expire(now);
        if self.screen == Screen::Game {
            self.tables.get_mut(self.active()).pass_time(passed);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Whoever wants to know how it went calls `close`.
        let _ = self.finish();
    }
}
