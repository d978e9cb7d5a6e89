//! The terms of a tournament game, its opening and its clocks, in autosaves, SGF files and the records.

use std::time::Duration;

use qiyuan_language::{Explain, Language, tr};

use super::clock::{Clocks, Reading};
use super::{Choice, Ending, Gomoku, Opening, Reply, Setup};
use crate::stored::Named;

/// The SGF property with the opening and its choices: `swap2 add white`.
pub(super) const OPENING: &str = "QO";
/// The SGF property with the time control, and the milliseconds left to each player: `5+3 281000 294500`.
pub(super) const CLOCKS: &str = "QC";

const CLOCK_WORD: &str = "clock-";
const ON_TIME_WORD: &str = "on-time";

impl Gomoku {
    /// Takes the opening and the time control of `terms`, and shows the game after `decided` of the choices.
    /// With `None`, these do not fit the moves, and nothing has changed.
    pub(super) fn agree(
        &mut self,
        terms: Setup,
        choices: Vec<Choice>,
        decided: usize,
        clocks: Option<Clocks>,
    ) -> Option<()> {
        let (opening, moves) = (terms.opening, self.moves().len());
        let from_empty_board = self.line.tree().start().stone_count() == 0;
        let fits = opening.allows(&choices, moves)
            && opening.allows(choices.get(..decided)?, self.shown())
            && (opening == Opening::Free || from_empty_board)
            && clocks.is_some() == terms.game_time().is_some()
            && clocks.as_ref().is_none_or(|clocks| clocks.fits(moves + choices.len()));
        if !fits {
            return None;
        }
        self.setup = self.setup.with_terms_of(terms);
        (self.choices, self.decided, self.clocks) = (choices, decided, clocks);
        // Nobody's time should run before they have sat down again.
        if self.clocks_are_live() {
            self.reply = Reply::Paused;
        }
        Some(())
    }

    /// The values of [`OPENING`] and [`CLOCKS`], where the game has them.
    pub(super) fn term_properties(&self) -> Vec<(&'static str, String)> {
        let Setup { opening, minutes, increment, .. } = self.setup;
        let words: Vec<&str> =
            [opening.name()].into_iter().chain(self.choices.iter().map(Named::stored_name)).collect();
        let clocks = self.clocks.as_ref().map(|clocks| {
            let Reading { first, second } = clocks.now;
            (CLOCKS, format!("{minutes}+{increment} {} {}", first.as_millis(), second.as_millis()))
        });
        (opening != Opening::Free).then(|| (OPENING, words.join(" "))).into_iter().chain(clocks).collect()
    }

    /// Reads what [`Gomoku::term_properties`] wrote. With `None` it makes no sense, and nothing has changed.
    pub(super) fn read_terms(&mut self, opening: Option<&str>, clocks: Option<&str>) -> Option<()> {
        let mut words = opening.unwrap_or(Opening::Free.name()).split(' ');
        let mut terms = Setup { opening: Opening::named(words.next()?)?, ..self.setup };
        let choices: Vec<Choice> = words.map(Choice::named).collect::<Option<_>>()?;
        let mut read = None;
        if let Some(clocks) = clocks {
            let [control, first, second] = clocks.split(' ').collect::<Vec<_>>()[..] else { return None };
            let time = |text: &str| text.parse().ok().map(Duration::from_millis);
            let left = Reading { first: time(first)?, second: time(second)? };
            (terms.minutes, terms.increment) = Setup::parse_clock(control)?;
            read = Some(Clocks::new(left, self.moves().len() + choices.len()));
        }
        let decided = choices.len();
        self.agree(terms, choices, decided, read)
    }

    /// The words that the terms add to a record's category.
    pub(super) fn term_words(&self) -> impl Iterator<Item = String> {
        let Setup { opening, minutes, increment, .. } = self.setup;
        let words = [
            (opening != Opening::Free).then(|| opening.name().to_owned()),
            (minutes > 0).then(|| format!("{CLOCK_WORD}{minutes}+{increment}")),
            matches!(self.last_ending(), Some(Ending::OutOfTime(_))).then(|| ON_TIME_WORD.to_owned()),
        ];
        words.into_iter().flatten()
    }
}

/// One of [`Gomoku::term_words`], for a person.
pub(super) fn word_text(word: &str, language: Language) -> Option<String> {
    if word == ON_TIME_WORD {
        return Some(tr!(language, "tournament-on-time"));
    }
    let clock = word.strip_prefix(CLOCK_WORD).map(str::to_owned);
    clock.or_else(|| Opening::named(word).map(|opening| opening.explain(language)))
}
