//! The player's files: what is being opened or saved, the recent ones, and the collection that is listed.

use std::io;
use std::rc::Rc;

use qiyuan_host::Host;
use qiyuan_play::*;
use qiyuan_store::{Change, Error};

use crate::backup::{BackupFile, RestoreLibrary};
use crate::collection::Collection;
use crate::file_jobs::Overwrite;
use crate::game_kind::{GameKind, Games};
use crate::loading::{Load, Loaded};
use crate::records::Records;
use crate::saving::{Owner, Save, SaveQueue, Stage, Written};
use crate::stored_settings;

/// Of the warnings about one file, so many become banners.
const MOST_WARNINGS: usize = 3;

pub struct FileState {
    host: Rc<Host>,
    load: Option<Load>,
    saves: SaveQueue,
    /// The file that was opened last, and the encoding that was named for it.
    pub last_opened: Option<(FileId, Option<&'static Encoding>)>,
    pub recent: Vec<FileId>,
    fetching_recent: Pending<Result<Vec<FileId>, Error>>,
    pub collection: Option<Collection>,
    restoring: Pending<Result<usize, Error>>,
    restoring_library: Pending<Result<Result<Message, Message>, Message>>,
}

impl FileState {
    pub fn new(host: Rc<Host>) -> FileState {
        let (fetching_recent, saves) = (host.storage.recent_files(), SaveQueue::default());
        FileState {
            host,
            load: None,
            saves,
            last_opened: None,
            recent: Vec::new(),
            fetching_recent,
            collection: None,
            restoring: Pending::default(),
            restoring_library: Pending::default(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.load.is_some() || self.restoring.is_running() || self.restoring_library.is_running()
    }

    pub fn is_saving(&self) -> bool {
        !self.saves.is_empty()
    }

    /// Drops the load that is under way for the one that `begin` starts.
    pub fn load(&mut self, games: &mut Games, context: &Context, begin: impl FnOnce(&mut Games) -> Load) {
        games.hosts().for_each(|game| game.expect(None, context));
        self.load = Some(begin(games));
    }

    pub fn open(
        &mut self,
        file: FileId,
        encoding: Option<&'static Encoding>,
        games: &mut Games,
        context: &Context,
    ) {
        self.last_opened = Some((file.clone(), encoding));
        self.load(games, context, |_| Load::file(file, encoding, context));
    }

    pub fn open_from_collection(&mut self, row: usize, games: &mut Games, context: &Context) {
        if let Some((game, source, link)) = self.collection.as_ref().and_then(|list| list.pick(row, context))
        {
            self.load(games, context, |games| Load::picked(game, source, link, games, context));
        }
    }

    /// Once a load has ended well: the game that it was for, and the screen to show.
    pub fn poll_load(
        &mut self,
        games: &mut Games,
        context: &mut Context,
    ) -> Option<Result<(GameKind, Screen), Message>> {
        if let Some(Ok(Ok(files))) = self.fetching_recent.take() {
            self.recent = files;
        }
        let loaded = self.load.as_mut()?.poll(games, context)?;
        self.load = None;
        Some(loaded.map(|loaded| match loaded {
            Loaded::Backup(backup) => {
                self.restore(backup, games, context);
                (games.get(&context.settings.game).0, Screen::Game)
            }
            Loaded::Game { game, received, link, source } => {
                warn(received.warnings, context);
                if let Some(link) = &link {
                    self.change_recent(Change::RecentFile(link.file.path().to_owned()));
                }
                let Some((listed, source)) = received.collection.zip(source) else {
                    return (game, Screen::Game);
                };
                self.collection = Some(Collection::new(game, listed, *source, link));
                (game, Screen::Collection)
            }
        }))
    }

    pub fn save(&mut self, games: &Games, context: &mut Context) {
        let link = games.get(&context.settings.game).1.meta_on_screen().and_then(|meta| meta.file.clone());
        match link.filter(|link| link.is_document) {
            Some(link) => self.write_game(link.file, Overwrite::Unchanged(link.stamp), None, games, context),
            None => context.tell(Tone::Info, message!("keep-no-file-yet")),
        }
    }

    pub fn save_as(
        &mut self,
        file: FileId,
        encoding: Option<&'static Encoding>,
        games: &Games,
        context: &mut Context,
    ) {
        let (saves, given) = (games.get(&context.settings.game).0.saves, file.extension());
        if given == OWN_EXTENSION || saves.contains(&&*given) {
            self.write_game(file, Overwrite::Always, encoding, games, context);
        } else if self.host.files.is_folder(&file) || file.name().is_empty() {
            let cause = Message::of(io::Error::from(io::ErrorKind::IsADirectory));
            context.tell(Tone::Error, message!("keep-not-saved", file = file.to_string(), cause = cause));
        } else {
            // Nobody was asked about a file of this longer name.
            let file = file.path().with_added_extension(saves[0]).into();
            self.write_game(file, Overwrite::Never, encoding, games, context);
        }
    }

    fn write_game(
        &mut self,
        file: FileId,
        mut overwrite: Overwrite,
        encoding: Option<&'static Encoding>,
        games: &Games,
        context: &Context,
    ) {
        let (kind, game) = games.get(&context.settings.game);
        let meta = game.meta_on_screen();
        let link = meta
            .and_then(|meta| meta.file.as_ref())
            .filter(|link| self.host.files.is_same(&link.file, &file));
        let index = link.and_then(|link| link.index);
        if let Some(link) = link.filter(|_| index.is_some()) {
            // In a collection that has changed, the index may be another game's by now.
            overwrite = Overwrite::Unchanged(link.stamp);
        }
        let encoding = encoding.or(link.filter(|_| index.is_some()).and_then(|link| link.encoding));
        let owner = meta.map(|meta| Owner { game: kind.name, slot: meta.slot, edits: meta.edits, encoding });
        let target = Target { file: file.clone(), index, encoding, language: context.language };
        if let Some(export) = game.export(target, context) {
            self.saves.push(Save { file, overwrite, owner, stage: Stage::Exporting(export) });
        }
    }

    pub fn export_records(&mut self, file: FileId) {
        let stage = Stage::ListingRecords(self.host.storage.entries(None));
        self.saves.push(Save { file, overwrite: Overwrite::Always, owner: None, stage });
    }

    pub fn back_up(&mut self, file: FileId, games: &Games, context: &Context) {
        let settings = stored_settings::for_backup(&context.settings, &games.kinds().collect::<Vec<_>>());
        let stage = Stage::ReadingBackup(self.host.storage.backup(), settings);
        self.saves.push(Save { file, overwrite: Overwrite::Always, owner: None, stage });
    }

    fn restore(&mut self, backup: BackupFile, games: &Games, context: &mut Context) {
        stored_settings::restore(&mut context.settings, backup.settings, &games.kinds().collect::<Vec<_>>());
        context.note_progress(backup.data.progress.clone());
        self.restoring = self.host.storage.restore(backup.data);
        if !backup.library.is_empty() {
            self.restoring_library = context.start(InLibrary(RestoreLibrary(backup.library)));
        }
    }

    /// Whether a backup's games have just come into the records.
    pub fn poll_restore(&mut self, context: &mut Context) -> bool {
        // The library's news comes second, so that neither hides the other.
        if !self.restoring.is_running() {
            match context.outcome(&mut self.restoring_library) {
                Some(Ok(news)) => context.tell_also(Tone::Info, news),
                Some(Err(cause)) => context.tell_also(Tone::Error, cause),
                None => {}
            }
        }
        match context.answer(&mut self.restoring) {
            Some(Ok(count)) => context.tell(Tone::Info, message!("keep-restored", count = count)),
            Some(Err(error)) => {
                context.tell(Tone::Error, message!("keep-not-restored", cause = storage_error(&error)))
            }
            None => return false,
        }
        true
    }

    /// Tells of the saves that have ended, and returns the last failure among them.
    pub fn poll_saves(&mut self, games: &mut Games, context: &mut Context) -> Option<Message> {
        let (mut failure, host) = (None, Rc::clone(&self.host));
        while let Some(saved) =
            self.saves.poll(|entries| Records::new(games.kinds(), entries, &*host.clock).csv(), context)
        {
            match saved {
                Ok(written) => self.note_written(written, games, context),
                Err(cause) => context.tell(Tone::Error, failure.insert(cause).clone()),
            }
        }
        failure
    }

    fn note_written(&mut self, written: Written, games: &mut Games, context: &mut Context) {
        if let Some((owner, link)) = written.document {
            self.change_recent(Change::RecentFile(link.file.path().to_owned()));
            // The list would else hand out the games as they were before.
            if let Some(list) = self.collection.take_if(|list| list.is_of(&link.file, &*self.host.files)) {
                self.collection =
                    written.listed.map(|listed| list.rewritten(listed, written.bytes, link.stamp));
            }
            if let Some(meta) = games.host(owner.game).meta_mut().filter(|meta| meta.slot == owner.slot) {
                meta.file = Some(link);
                meta.touch();
            }
        }
        context.tell(Tone::Info, message!("keep-saved", file = written.file.to_string()));
        warn(written.warnings, context);
    }

    pub fn change_recent(&mut self, change: Change) {
        self.host.storage.keep(change);
        self.fetching_recent = self.host.storage.recent_files();
    }
}

fn warn(mut warnings: Vec<Message>, context: &mut Context) {
    if warnings.len() > MOST_WARNINGS {
        let count = warnings.drain(MOST_WARNINGS - 1..).count();
        warnings.push(message!("keep-more-warnings", count = count));
    }
    warnings.into_iter().for_each(|warning| context.tell_also(Tone::Warning, warning));
}
