//! A game as an entry in the list of games.

use std::fmt;

use qiyuan_play::*;

use crate::backup::{BackupFile, RestoreLibrary};
use crate::file_jobs::{ReadSource, WriteFile};
use crate::game_host::{AnyGameHost, GameHost, Read};

/// All that can be known of a game while none is in play.
#[derive(Clone, Copy)]
pub struct GameKind {
    /// As JSON and stored data spell it.
    pub name: &'static str,
    pub texts: fn(Language) -> GameTexts,
    pub(crate) opens: &'static [&'static str],
    pub(crate) saves: &'static [&'static str],
    pub(crate) saves_encoded: &'static [&'static str],
    pub(crate) figures: &'static [Figure],
    pub(crate) category_text: fn(&str, Language) -> String,
    pub(crate) is_ranked: fn(&str) -> bool,
    pub(crate) side: Option<ReadSide>,
    pub(crate) settings: &'static [SectionKind],
    pub(crate) new_host: fn() -> Box<dyn AnyGameHost>,
    jobs: fn() -> Vec<JobKind>,
}

pub type ReadSide = fn(&str) -> Option<&'static str>;

impl GameKind {
    pub const fn of<G: Game>() -> GameKind {
        GameKind {
            name: G::NAME,
            texts: G::texts,
            opens: G::OPENS,
            saves: G::SAVES,
            saves_encoded: G::SAVES_ENCODED,
            figures: G::FIGURES,
            category_text: G::category_text,
            is_ranked: G::is_ranked,
            side: if G::HAS_SIDES { Some(side_of::<G>) } else { None },
            settings: G::SETTINGS,
            new_host: || Box::new(GameHost::<G>::new()),
            jobs: || [G::JOBS, &[JobKind::of::<Read<G>>(), JobKind::of::<Restore<G>>()]].concat(),
        }
    }
}

/// Every type of job that a session with these games can start.
pub fn all_jobs(games: &[GameKind]) -> Vec<JobKind> {
    let own = [
        JobKind::of::<ReadSource>(),
        JobKind::of::<WriteFile>(),
        JobKind::of::<OwnFile>(),
        JobKind::of::<BackupFile>(),
        JobKind::of::<InLibrary<RestoreLibrary>>(),
    ];
    games.iter().flat_map(|game| (game.jobs)()).chain(own).collect()
}

impl Explain for GameKind {
    fn explain(&self, language: Language) -> String {
        (self.texts)(language).title
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &GameKind) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The games of a session, each with its host.
pub struct Games(pub Vec<(GameKind, Box<dyn AnyGameHost>)>);

impl Games {
    pub fn kinds(&self) -> impl Iterator<Item = GameKind> {
        self.0.iter().map(|(kind, _)| *kind)
    }

    pub fn hosts(&mut self) -> impl Iterator<Item = &mut dyn AnyGameHost> {
        self.0.iter_mut().map(|(_, host)| &mut **host as _)
    }

    /// The first game stands in for a name that none has.
    pub fn get(&self, name: &str) -> (GameKind, &dyn AnyGameHost) {
        let (kind, host) = &self.0[self.index(name)];
        (*kind, &**host)
    }

    pub fn host(&mut self, name: &str) -> &mut dyn AnyGameHost {
        let index = self.index(name);
        &mut *self.0[index].1
    }

    fn index(&self, name: &str) -> usize {
        self.kinds().position(|kind| kind.name == name).unwrap_or(0)
    }
}
