//! How a puzzle is saved, and what the records say of it.

use qiyuan_language::{Language, tr};
use qiyuan_tiles::{Board, Moves};
use serde::{Deserialize, Serialize};

use super::{Advisor, Face, Faces, Phase, Photo, Push, Tiles, playback, reading};
use crate::keeping::{Blob, Keep, Reading, Refusal, Source, Summary, damaged};
use crate::records::Figure;
use crate::sheet::Sheet;
use crate::{Message, Settings, Verdict};

/// Starts the category of a board that was not shuffled here. It may be as easy as anyone likes.
const GIVEN: &str = "given";

/// A photo is the attachment.
#[derive(Serialize, Deserialize)]
pub struct State {
    start: String,
    seed: Option<u64>,
    /// With a space after each push, and with those that can be redone.
    pushes: String,
    done: usize,
    #[serde(with = "crate::stored::name")]
    face: Face,
    paused: bool,
}

fn read_push(word: &str) -> Result<Push, Message> {
    match *word.parse::<Moves>().map_err(Message::of)? {
        ref moves @ [way, ..] if moves.iter().all(|&other| other == way) => {
            Ok(Push { way, tiles: moves.len() })
        }
        _ => Err(damaged(word)),
    }
}

impl Keep for Tiles {
    const VERSION: u32 = 1;
    const OPENS: &[&str] = &super::PICTURE_EXTENSIONS;
    const FIGURES: &[Figure] = &[
        Figure::Count(Verdict::Solved),
        Figure::BestTime,
        Figure::FewestMoves,
        Figure::Average(5),
        Figure::Average(12),
        Figure::BestAverage(5),
    ];

    type State = State;

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn state(&self) -> State {
        let word = |push: &Push| format!("{} ", std::iter::repeat_n(push.way, push.tiles).collect::<Moves>());
        State {
            start: self.start.to_string(),
            seed: self.seed,
            pushes: self.pushes.iter().map(word).collect(),
            done: self.done,
            face: self.face(),
            paused: self.phase == Phase::Paused,
        }
    }

    fn attachment(&self) -> Option<Blob> {
        self.faces.attachment()
    }

    fn restore(state: State, attachment: Option<Blob>, _: &Settings) -> Result<Tiles, Message> {
        let start: Board = state.start.parse().map_err(Message::of)?;
        let mut faces = Faces::default();
        if let Some(saved) = attachment {
            faces.use_photo(Photo::restore(saved).map_err(reading::picture_message)?);
        }
        faces.choose(state.face);
        let seed = state.seed.filter(|&seed| Board::shuffled(start.size(), seed) == start);
        let mut game = Tiles::new(start, seed, faces, Advisor::default());
        game.pushes = state.pushes.split_whitespace().map(read_push).collect::<Result<_, _>>()?;
        game.done = game.pushes.len();
        if let Some(fault) = playback::fault(&game.start, &game.moves()) {
            return Err(fault);
        }
        game.done = state.done.min(game.done);
        for &way in game.moves().iter() {
            game.board.slide(way);
        }
        game.phase = match state.paused {
            _ if game.board.is_solved() => Phase::Solved,
            true => Phase::Paused,
            false if game.done > 0 => Phase::Playing,
            false => Phase::Ready,
        };
        Ok(game)
    }

    fn summary(&self) -> Summary {
        let size = self.board.size();
        Summary {
            category: if self.seed.is_some() { size.to_string() } else { format!("{GIVEN} {size}") },
            title: String::new(),
            moves: self.moves().len(),
            result: (self.phase == Phase::Solved).then_some(Verdict::Solved),
        }
    }

    fn category_text(category: &str, language: Language) -> String {
        match category.strip_prefix(GIVEN) {
            Some(size) => tr!(language, "sliding-given", size = size.trim().replace('x', "×")),
            None => category.replace('x', "×"),
        }
    }

    fn is_ranked(group: &str) -> bool {
        group != GIVEN
    }

    fn read(source: &Source, settings: &Settings) -> Result<Reading<Tiles>, Refusal> {
        reading::read(source, settings)
    }

    /// The scramble, and on a second line the moves so far.
    fn copy(&self) -> Option<String> {
        Some(format!("{}\n{}", self.start, self.moves()).trim_end().to_owned())
    }
}
