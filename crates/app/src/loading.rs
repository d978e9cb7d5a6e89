//! Open, Paste and Reopen: from a file, a text or a record to a game in play, one job after another.

use std::io;

use qiyuan_host::Host;
use qiyuan_play::*;
use qiyuan_store::{Error, Saved};

use crate::backup::BackupFile;
use crate::file_jobs::{Contents, ReadSource};
use crate::game_host::{Incoming, Received};
use crate::game_kind::{GameKind, Games};

pub struct Load {
    origin: Origin,
    encoding: Option<&'static Encoding>,
    link: Option<FileLink>,
    source: Option<Source>,
    stage: Stage,
}

enum Origin {
    File(FileId),
    Text,
    Record,
}

enum Stage {
    Reading(Pending<Result<Contents, Message>>),
    Fetching(Pending<Result<Option<Saved>, Error>>, Slot),
    /// The last of `candidates` is reading it. `refusal` is the surest reason that those before it gave.
    Offered {
        candidates: Vec<GameKind>,
        refusal: Refusal,
    },
}

pub enum Loaded {
    Game { game: GameKind, received: Received, link: Option<FileLink>, source: Option<Box<Source>> },
    Backup(BackupFile),
}

impl Load {
    fn new(origin: Origin, encoding: Option<&'static Encoding>, stage: Stage) -> Load {
        Load { origin, encoding, link: None, source: None, stage }
    }

    pub fn file(file: FileId, encoding: Option<&'static Encoding>, context: &Context) -> Load {
        Load::new(Origin::File(file.clone()), encoding, Stage::Reading(context.start(ReadSource::File(file))))
    }

    pub fn bytes(bytes: Vec<u8>, encoding: Option<&'static Encoding>, context: &Context) -> Load {
        Load::new(Origin::Text, encoding, Stage::Reading(context.start(ReadSource::Bytes(Blob::new(bytes)))))
    }

    /// A file that is dropped on a terminal arrives as its path, quoted as for a shell.
    pub fn pasted(text: String, host: &Host, context: &Context) -> Load {
        let path = text.trim().trim_matches(['"', '\'']);
        let spellings = [path.to_owned(), path.replace("'\\''", "'"), path.replace('\\', "")];
        let is_file = |file: &FileId| file.path().is_absolute() && host.files.info(file).is_ok();
        match spellings.into_iter().map(FileId::from).find(is_file) {
            Some(file) => Load::file(file, None, context),
            None => Load::bytes(text.into_bytes(), None, context),
        }
    }

    pub fn record(id: i64, host: &Host) -> Load {
        let slot = Slot::default();
        Load::new(Origin::Record, None, Stage::Fetching(host.storage.load(Which::Id(id), slot), slot))
    }

    /// One game of a collection that `game` has listed.
    pub fn picked(
        game: GameKind,
        source: Source,
        link: Option<FileLink>,
        games: &mut Games,
        context: &Context,
    ) -> Load {
        let origin = source.file.clone().map_or(Origin::Text, Origin::File);
        let stage = offer(vec![game], Incoming::Source(source), games, context);
        Load { link, ..Load::new(origin, None, stage) }
    }

    /// `None` until it has ended.
    pub fn poll(&mut self, games: &mut Games, context: &mut Context) -> Option<Result<Loaded, Message>> {
        Some(self.advance(games, context).transpose()?.map_err(|cause| match &self.origin {
            Origin::File(file) => message!("keep-not-opened", file = file.to_string(), cause = cause),
            Origin::Text if self.source.as_ref().is_some_and(|source| source.link.is_some()) => {
                message!("keep-link-not-opened", cause = cause)
            }
            Origin::Text => message!("keep-not-pasted", cause = cause),
            Origin::Record => message!("keep-not-reopened", cause = cause),
        }))
    }

    fn advance(&mut self, games: &mut Games, context: &mut Context) -> Result<Option<Loaded>, Message> {
        match &mut self.stage {
            Stage::Reading(pending) => match pending.take().transpose()?.transpose()? {
                Some(Contents { backup: Some(backup), .. }) => return Ok(Some(Loaded::Backup(backup))),
                Some(contents) => self.stage = self.recognise(contents, games, context)?,
                None => {}
            },
            Stage::Fetching(pending, slot) => {
                if let Some(saved) = pending.take() {
                    let saved =
                        saved?.map_err(|error| storage_error(&error))?.ok_or(message!("keep-record-gone"))?;
                    self.stage =
                        offer(vec![owner(&saved, games)?], Incoming::Record(saved, *slot), games, context);
                }
            }
            Stage::Offered { candidates, refusal } => {
                let game = candidates[candidates.len() - 1];
                match games.host(game.name).receive(self.link.as_ref(), context) {
                    None => return Ok(None),
                    Some(Ok(received)) => {
                        return Ok(Some(Loaded::Game {
                            game,
                            received,
                            link: self.link.take(),
                            source: self.source.take().map(Box::new),
                        }));
                    }
                    Some(Err(new)) if certainty(&new) > certainty(refusal) => *refusal = new,
                    Some(Err(_)) => {}
                }
                candidates.pop();
                match (candidates.last().zip(self.source.clone()), refusal) {
                    (Some((next, source)), _) => {
                        games.host(next.name).expect(Some(Incoming::Source(source)), context)
                    }
                    (None, Refusal::Broken(cause) | Refusal::Doubtful(cause)) => return Err(cause.clone()),
                    _ if self.source.as_ref().is_some_and(|source| source.is_folder) => {
                        return Err(Message::of(io::Error::from(io::ErrorKind::IsADirectory)));
                    }
                    _ => return Err(message!("keep-unrecognised")),
                }
            }
        }
        Ok(None)
    }

    /// Offers the contents to each game: first those that know the extension, and among equals the one on screen.
    fn recognise(
        &mut self,
        contents: Contents,
        games: &mut Games,
        context: &Context,
    ) -> Result<Stage, Message> {
        let Contents { link, is_folder, bytes, saved, .. } = contents;
        let file = if let Origin::File(file) = &self.origin { Some(file.clone()) } else { None };
        let (language, settings) = (context.language, context.settings.clone());
        // A file may only mention a link, so there it must be all that the file holds.
        let names: Vec<_> = games.kinds().map(|game| game.name).collect();
        let is_alone = || !bytes.trim_ascii().iter().any(u8::is_ascii_whitespace);
        let shared = Link::find(&bytes, &names).filter(|_| file.is_none() || is_alone());
        let source = Source {
            file,
            is_folder,
            link: shared,
            bytes,
            index: None,
            encoding: self.encoding,
            language,
            settings,
        };
        let extension = source.extension();
        self.link = link.map(|link| FileLink { encoding: self.encoding, ..link });
        if let Some(saved) = saved {
            // Save picks the format by the extension, so a file with the wrong one is left alone.
            let (game, is_document) = (owner(&saved, games)?, extension == OWN_EXTENSION);
            return Ok(offer(vec![game], Incoming::OwnFile { saved, is_document }, games, context));
        }
        let mut candidates: Vec<GameKind> = games
            .kinds()
            .filter(|game| source.link.as_ref().is_none_or(|link| link.game == game.name))
            .collect();
        candidates
            .sort_by_key(|game| (!game.opens.contains(&&*extension), game.name != context.settings.game));
        candidates.reverse();
        self.source = Some(source.clone());
        Ok(offer(candidates, Incoming::Source(source), games, context))
    }
}

fn offer(candidates: Vec<GameKind>, incoming: Incoming, games: &mut Games, context: &Context) -> Stage {
    games.host(candidates[candidates.len() - 1].name).expect(Some(incoming), context);
    Stage::Offered { candidates, refusal: Refusal::NotMine }
}

fn owner(saved: &Saved, games: &Games) -> Result<GameKind, Message> {
    games
        .kinds()
        .find(|kind| kind.name == saved.game)
        .ok_or_else(|| message!("keep-unknown-game", game = saved.game))
}

fn certainty(refusal: &Refusal) -> u8 {
    match refusal {
        Refusal::NotMine => 0,
        Refusal::Doubtful(_) => 1,
        Refusal::Broken(_) => 2,
    }
}
