//! How a puzzle is saved, and what the records say of it.

use std::time::Duration;

use qiyuan_pictures::Crop;
use qiyuan_play::*;
use qiyuan_tiles::{Board, Moves};
use serde::{Deserialize, Serialize};

use crate::deal::{Event, Origin, Push, Round, moves_of};
use crate::faces::Face;
use crate::game::{Phase, Tiles};
use crate::photo::{Photo, picture_message};
use crate::playback;
use crate::solves::Solve;

/// These start the categories of the boards that set no records.
const GIVEN: &str = "given";
const SEEDED: &str = "seeded";
const EASY: &str = "easy";

/// A photo is the attachment.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// With the pushes that can be redone.
    #[serde(flatten)]
    present: StoredRound,
    done: usize,
    seed: Option<u64>,
    face: Face,
    paused: bool,
    #[serde(default)]
    typed: bool,
    depth: Option<u8>,
    #[serde(default)]
    event: Event,
    #[serde(default)]
    earlier: Vec<StoredRound>,
    session: Option<u32>,
    #[serde(default)]
    abandoned: bool,
    #[serde(default)]
    crop: Crop,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    start: String,
    /// With a space after each.
    pushes: String,
    /// The milliseconds on the clock at each.
    #[serde(default)]
    times: Vec<u32>,
}

impl StoredRound {
    fn of<'a>(start: &Board, pushes: impl IntoIterator<Item = &'a Push>) -> StoredRound {
        let (pushes, times) = pushes
            .into_iter()
            .map(|push| (format!("{} ", moves_of([push])), push.at.as_millis() as u32))
            .unzip();
        StoredRound { start: start.to_string(), pushes, times }
    }

    fn read(&self) -> Result<Round, Message> {
        let times = self
            .times
            .iter()
            .copied()
            .chain(std::iter::repeat(0))
            .map(|time| Duration::from_millis(time.into()));
        let push = |(word, at): (&str, Duration)| match *word.parse::<Moves>().map_err(Message::of)? {
            ref moves @ [way, ..] if moves.iter().all(|&other| other == way) => {
                Ok(Push { way, tiles: moves.len(), at })
            }
            _ => Err(damaged(word)),
        };
        let start: Board = self.start.parse().map_err(Message::of)?;
        let pushes = self.pushes.split_whitespace().zip(times).map(push).collect::<Result<Vec<_>, _>>()?;
        playback::fault(&start, &moves_of(&pushes)).map_or(Ok(Round { start, pushes }), Err)
    }
}

/// A record as one of the solves. Only those of this `session` get their moves.
pub fn read_solve(Entry { listing, state, .. }: &Entry, session: u32) -> Option<Solve> {
    let score = Solve::score(listing.result.as_deref(), listing.time, listing.hinted || listing.undone)?;
    let state = (listing.game == Tiles::NAME && Tiles::is_ranked(&listing.category))
        .then(|| state_of::<Tiles>(state))??;
    let rounds = state
        .earlier
        .iter()
        .chain([&state.present])
        .filter(|_| state.session == Some(session) && !state.abandoned);
    let rounds = rounds.map(StoredRound::read).collect::<Result<_, _>>().unwrap_or_default();
    Some(Solve {
        category: listing.category.clone(),
        session: state.session,
        score,
        moves: listing.moves as usize,
        rounds,
    })
}

impl Persist for Tiles {
    const NAME: &str = "tiles";
    const VERSION: u32 = 1;
    const FIGURES: &[Figure] = &[
        Figure::Count(Verdict::Solved),
        Figure::BestTime,
        Figure::FewestMoves,
        Figure::Average(5),
        Figure::Average(12),
        Figure::BestAverage(5),
    ];

    type State = State;

    fn meta(&self) -> &GameMeta {
        &self.meta
    }

    fn meta_mut(&mut self) -> &mut GameMeta {
        &mut self.meta
    }

    fn state(&self) -> State {
        State {
            present: StoredRound::of(&self.start, self.pushes.all()),
            done: self.pushes.done().len(),
            seed: self.seed(),
            face: self.faces.chosen(),
            paused: self.phase == Phase::Paused,
            typed: matches!(self.origin, Origin::Seeded(_)),
            depth: if let Origin::Easy(depth) = self.origin { Some(depth) } else { None },
            event: self.event,
            earlier: self.earlier.iter().map(|round| StoredRound::of(&round.start, &round.pushes)).collect(),
            session: self.session,
            abandoned: self.is_abandoned,
            crop: self.faces.crop(),
        }
    }

    fn attachment(&self) -> Option<Blob> {
        self.faces.attachment()
    }

    fn restore(state: State, attachment: Option<Blob>) -> Result<Tiles, Message> {
        let Round { start, pushes } = state.present.read()?;
        let earlier = state.earlier.iter().map(StoredRound::read).collect::<Result<Vec<_>, _>>()?;
        let first = earlier.first().map_or(&start, |round| &round.start);
        let origin =
            match (state.seed.filter(|&seed| Board::shuffled(first.size(), seed) == *first), state.depth) {
                (Some(seed), _) if state.typed => Origin::Seeded(seed),
                (Some(seed), _) => Origin::Shuffled(seed),
                (None, depth) => depth.map_or(Origin::Given, Origin::Easy),
            };
        let mut game = Tiles::at_start(start, origin);
        (game.event, game.earlier, game.session, game.is_abandoned) =
            (state.event, earlier, state.session, state.abandoned);
        if let Some(saved) = attachment {
            game.faces.use_photo(Photo::restore(saved).map_err(picture_message)?);
        }
        game.faces.choose(state.face);
        game.faces.crop = state.crop;
        pushes.into_iter().for_each(|push| game.pushes.record(push));
        while game.pushes.done().len() > state.done {
            game.pushes.undo();
        }
        for &way in game.moves().iter() {
            game.board.slide(way);
        }
        game.phase = match state.paused {
            _ if game.board.is_solved() => Phase::Solved,
            _ if game.is_abandoned => Phase::Ready,
            true => Phase::Paused,
            false if game.move_count() > 0 => Phase::Playing,
            false => Phase::Ready,
        };
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let size = self.size();
        Summary {
            category: match (self.origin, self.event) {
                (Origin::Shuffled(_), Event::Single) => size.to_string(),
                (Origin::Shuffled(_), event) => format!("{size}/{}", event.name()),
                (Origin::Seeded(seed), _) => format!("{SEEDED} {size} {seed}"),
                (Origin::Easy(depth), _) => format!("{EASY} {size} {depth}"),
                (Origin::Given, _) => format!("{GIVEN} {size}"),
            },
            title: String::new(),
            moves: self.move_count(),
            result: (self.phase == Phase::Solved)
                .then_some(Verdict::Solved)
                .or(self.is_abandoned.then_some(Verdict::Abandoned)),
        }
    }

    fn category_text(category: &str, language: Language) -> String {
        match category.replace('x', "×").split([' ', '/']).collect::<Vec<_>>()[..] {
            [GIVEN, size] => tr!(language, "sliding-given", size = size),
            [SEEDED, size, seed] => tr!(language, "sliding-seeded", size = size, seed = seed),
            [EASY, size, depth] => tr!(language, "guide-easy", size = size, moves = depth),
            [size, event] if let Some(event) = Event::named(event) => {
                format!("{size} · {}", event.explain(language))
            }
            ref words => words.join(" "),
        }
    }

    fn is_ranked(group: &str) -> bool {
        group.starts_with(|first: char| first.is_ascii_digit())
    }
}
