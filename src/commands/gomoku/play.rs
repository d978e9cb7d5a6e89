//! `qiyuan gomoku` with no subcommand: the last game, or with any of these flags a new one.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use qiyuan_game_gomoku::{Gomoku, GomokuCommand, LEVELS, Mode, Opening, Setup};
use qiyuan_gomoku::{Color, Rule, Variant, VariantError};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_play::Persist;

use crate::commands::play::Front;
use crate::console::Console;

#[derive(Args)]
#[group(id = "playing")]
pub struct Arguments {
    #[command(flatten)]
    front: Front,
    #[arg(long, conflicts_with_all = ["level", "play"])]
    two_player: bool,
    #[arg(long, value_name = "1..8", value_parser = value_parser!(u8).range(1..=i64::from(*LEVELS.end())))]
    level: Option<u8>,
    #[arg(long, value_name = "black|white|none", ignore_case = true, hide_possible_values = true)]
    play: Option<Side>,
    #[arg(id = "new_rule", long = "rule", value_name = "freestyle|standard|renju|caro")]
    #[arg(value_parser = crate::usage::rule(), hide_possible_values = true)]
    rule: Option<Rule>,
    #[arg(id = "new_size", long = "size", value_name = "N")]
    size: Option<u64>,
    #[arg(id = "new_opening", long = "opening", value_name = "RULE", value_parser = parse_opening)]
    opening: Option<Opening>,
    #[arg(id = "new_clock", long = "clock", value_name = "MINUTES+SECONDS", value_parser = parse_clock)]
    clock: Option<(u16, u16)>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
    None,
}

fn parse_opening(text: &str) -> Result<Opening, String> {
    text.parse().map_err(|_| tr!(crate::help::language(), "opening-unknown", most = Opening::MOST_OFFERS))
}

fn parse_clock(text: &str) -> Result<(u16, u16), String> {
    Setup::parse_clock(text).ok_or_else(|| tr!(crate::help::language(), "tournament-bad-clock"))
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        self.check_opening(console.language)?;
        self.front.play(console, Some(Gomoku::NAME), |session| {
            if let Some(setup) =
                self.setup(session.settings().get()).map_err(|error| console.error(&error))?
            {
                session.apply(GomokuCommand::New(setup));
            }
            Ok(())
        })
    }

    /// Flags that contradict each other are refused. A choice from before gives way.
    fn check_opening(&self, language: Language) -> Result<()> {
        let Some(opening) = self.opening else { return Ok(()) };
        let (name, least) = (opening.explain(language), opening.least_size());
        let is_renju = self.rule.is_none_or(|rule| rule == Rule::Renju)
            && self.size.is_none_or(|size| size == u64::from(least));
        ensure!(is_renju || !opening.is_for_renju(), tr!(language, "opening-needs-renju", opening = name));
        ensure!(
            self.size.is_none_or(|size| size >= least.into()),
            tr!(language, "opening-needs-room", opening = name, size = least)
        );
        Ok(())
    }

    /// What the flags leave open stays as it was chosen last.
    fn setup(&self, last: Setup) -> Result<Option<Setup>, VariantError> {
        let (mode, color) = match self.play {
            Some(Side::Black) => (Mode::Computer, Color::Black),
            Some(Side::White) => (Mode::Computer, Color::White),
            Some(Side::None) => (Mode::Watch, last.color),
            None if self.two_player => (Mode::TwoPlayers, last.color),
            None if self.level.is_some() => (Mode::Computer, last.color),
            None if self.rule.is_some() || self.size.is_some() => (last.mode, last.color),
            None if self.opening.is_some() || self.clock.is_some() => (last.mode, last.color),
            None => return Ok(None),
        };
        let level = self.level.unwrap_or(last.level);
        let (rule, size) = match (self.rule, self.size) {
            (rule, None) => (rule.unwrap_or(last.rule), last.size),
            (Some(rule), Some(size)) => (rule, Variant::new(rule, size)?.size()),
            (None, Some(size)) => {
                let variant =
                    Variant::new(last.rule, size).or_else(|_| Variant::new(Rule::default(), size))?;
                (variant.rule(), variant.size())
            }
        };
        let (minutes, increment) = self.clock.unwrap_or((last.minutes, last.increment));
        // Only the built-in opponent has levels.
        let (engine, adapts) = if self.level.is_some() { (0, false) } else { (last.engine, last.adapts) };
        let setup =
            Setup { mode, size, level, adapts, color, minutes, increment, engine, ..last }.with_rule(rule);
        let kept = if self.size.is_some() && size < setup.opening.least_size() {
            Opening::Free
        } else {
            setup.opening
        };
        Ok(Some(setup.with_opening(self.opening.unwrap_or(kept))))
    }
}

#[cfg(test)]
mod tests {
    use clap::FromArgMatches;

    use super::*;

    #[test]
    fn flags_change_only_the_choices_that_they_name() {
        let last =
            Setup { mode: Mode::Watch, rule: Rule::Renju, level: 6, color: Color::White, ..Setup::default() };
        let setup = |flags: &str| {
            let command = Arguments::augment_args(clap::Command::new("gomoku").no_binary_name(true));
            Arguments::from_arg_matches(&command.get_matches_from(flags.split(' '))).unwrap().setup(last)
        };
        let new = |setup| Ok(Some(setup));
        assert_eq!(setup("--tui"), Ok(None));
        assert_eq!(setup("--two-player"), new(Setup { mode: Mode::TwoPlayers, ..last }));
        assert_eq!(setup("--level 2"), new(Setup { mode: Mode::Computer, level: 2, ..last }));
        assert_eq!(setup("--level 2 --play none"), new(Setup { level: 2, ..last }));
        assert_eq!(setup("--play black"), new(Setup { mode: Mode::Computer, color: Color::Black, ..last }));
        assert_eq!(setup("--opening swap2"), new(Setup { opening: Opening::Swap2, ..last }));
        assert_eq!(setup("--clock 5+3"), new(Setup { minutes: 5, increment: 3, ..last }));
        assert_eq!(setup("--size 19"), new(Setup { rule: Rule::Freestyle, size: 19, ..last }));
        assert_eq!(setup("--rule renju --size 19"), Err(VariantError::RenjuSize(19)));
        assert_eq!(setup("--size 300"), Err(VariantError::Size(300)));
    }
}
