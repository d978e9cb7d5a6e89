//! What a game provides in order to be autosaved and to have records.

use qiyuan_language::{Explain, Language, Message};
use qiyuan_store::Blob;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::meta::GameMeta;

pub trait Persist: Sized + Send + 'static {
    /// As JSON and stored data spell the game.
    const NAME: &str;
    /// Raised whenever an older release could misread [`Persist::State`], which must still read every older one.
    const VERSION: u32;
    /// The columns of the personal bests.
    const FIGURES: &[Figure] = &[Figure::Count(Verdict::Solved), Figure::BestTime, Figure::FewestMoves];

    /// Whether the records have a column for [`Persist::side`].
    const HAS_SIDES: bool = false;

    /// All that it takes to go on, with the undo history but without the [`GameMeta`].
    type State: Serialize + DeserializeOwned + Send + 'static;

    fn meta(&self) -> &GameMeta;

    fn meta_mut(&mut self) -> &mut GameMeta;

    fn state(&self) -> Self::State;

    /// The large part that seldom changes: a picture, a maze. Return clones of one blob for as long as it does not.
    fn attachment(&self) -> Option<Blob> {
        None
    }

    /// It runs in a job. The state may come from a file, so it is checked. The game then gets its meta back.
    fn restore(state: Self::State, attachment: Option<Blob>) -> Result<Self, Message>;

    /// False while something else lies over the game that is autosaved, as a puzzle does. Help with that is not
    /// noted on the game, and Save does not write it to the game's file.
    fn is_on_screen(&self) -> bool {
        true
    }

    fn summary(&self) -> Summary;

    /// `black` or `white`: what the player had, in a game against the computer.
    fn side(_state: &Self::State) -> Option<&'static str> {
        None
    }

    /// A [`Summary::category`], or its first word alone, for a person.
    fn category_text(category: &str, _language: Language) -> String {
        category.to_owned()
    }

    /// Whether the games whose category starts with this word get a row of personal bests.
    fn is_ranked(_group: &str) -> bool {
        true
    }
}

/// A game's line in the records.
pub struct Summary {
    /// In no language, such as `4x4` or `level-3 renju-15`. Games are compared if the first word is the same.
    pub category: String,
    /// The players' names, or a level's. It may be empty.
    pub title: String,
    pub moves: usize,
    /// With a result the game becomes a record. If play goes on from there, the record stays as it is.
    pub result: Option<Verdict>,
}

/// A column of the personal bests. Bests and averages count only games won or solved without hints or undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// How many games ended so.
    Count(Verdict),
    WonUnaided,
    BestTime,
    FewestMoves,
    /// Of the times of the last so many, without the best and the worst, as speed solvers count.
    Average(usize),
    /// The best that it has ever been.
    BestAverage(usize),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The person, against the computer.
    Won,
    Lost,
    Drawn,
    BlackWon,
    WhiteWon,
    /// A puzzle or a maze.
    Solved,
    /// A timed solve that was given up: a DNF.
    Abandoned,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = [
        Verdict::Won,
        Verdict::Lost,
        Verdict::Drawn,
        Verdict::BlackWon,
        Verdict::WhiteWon,
        Verdict::Solved,
        Verdict::Abandoned,
    ];

    /// As JSON and stored data spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Won => "won",
            Verdict::Lost => "lost",
            Verdict::Drawn => "draw",
            Verdict::BlackWon => "black",
            Verdict::WhiteWon => "white",
            Verdict::Solved => "solved",
            Verdict::Abandoned => "dnf",
        }
    }
}

impl Explain for Verdict {
    fn explain(&self, language: Language) -> String {
        language.text(&format!("records-result-{}", self.name()), None)
    }
}
