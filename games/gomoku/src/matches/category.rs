//! What the records say of a match. A category is words in no language, such as `level-3 renju-15 clock-5+3`.

use qiyuan_gomoku::opening::Opening;
use qiyuan_gomoku::{Color, Rule};
use qiyuan_play::*;

use super::game::Match;
use super::timeline::Ending;
use crate::setup::{Mode, Setup, level_text};

/// These come before another engine's name: for a whole game, and for one played on.
const ENGINE_WORD: &str = "engine:";
const PRACTICE_WORD: &str = "practice:";
/// The category of a file or an analysis starts with this.
pub const FILE_WORD: &str = "file";
pub const ADAPTIVE_WORD: &str = "adaptive";
const STRICT_WORD: &str = "strict";
const CLOCK_WORD: &str = "clock-";
const ON_TIME_WORD: &str = "on-time";

pub fn summary(game: &Match) -> Summary {
    let Setup { mode, level, rule, size, opening, minutes, increment, .. } = game.setup();
    let ending = game.timeline.last_ending();
    let players = match mode {
        _ if game.is_study() => FILE_WORD.to_owned(),
        _ if let Some(engine) = &game.engine => {
            let word = if game.ranked { ENGINE_WORD } else { PRACTICE_WORD };
            format!("{word}{}", engine.name.replace(' ', "_"))
        }
        Mode::Computer if game.setup().adapts && game.ranked => ADAPTIVE_WORD.to_owned(),
        Mode::Computer if game.setup().adapts => format!("{PRACTICE_WORD}Qiyuan"),
        Mode::Computer if game.ranked => format!("level-{level}"),
        Mode::Computer => format!("practice-{level}"),
        Mode::TwoPlayers => "two-players".to_owned(),
        Mode::Watch => format!("watch-{level}"),
    };
    let terms = [
        (opening != Opening::Free).then(|| opening.to_string()),
        game.setup().is_strict().then(|| STRICT_WORD.to_owned()),
        (minutes > 0).then(|| format!("{CLOCK_WORD}{minutes}+{increment}")),
        matches!(ending, Some(Ending::OutOfTime(_))).then(|| ON_TIME_WORD.to_owned()),
    ];
    let words: Vec<String> =
        [players, format!("{rule}-{size}")].into_iter().chain(terms.into_iter().flatten()).collect();
    let verdict = |ending: Ending| match ending.winner() {
        None => Verdict::Drawn,
        Some(winner) if mode == Mode::Computer && !game.computer_plays(game.timeline.final_color(winner)) => {
            Verdict::Won
        }
        Some(_) if mode == Mode::Computer => Verdict::Lost,
        Some(Color::Black) => Verdict::BlackWon,
        Some(Color::White) => Verdict::WhiteWon,
    };
    let names: Vec<&str> = Color::ALL
        .map(|color| game.player(game.timeline.final_color(color)))
        .into_iter()
        .filter(|name| !name.is_empty())
        .collect();
    Summary {
        category: words.join(" "),
        title: names.join(" – "),
        moves: game.board().moves().len(),
        result: ending.filter(|_| !game.is_study()).map(verdict),
    }
}

pub fn is_ranked(group: &str) -> bool {
    group.starts_with("level-") || group == ADAPTIVE_WORD || group.starts_with(ENGINE_WORD)
}

pub fn text(category: &str, language: Language) -> String {
    category.split(' ').filter_map(|word| word_text(word, language)).collect::<Vec<_>>().join(" · ")
}

fn word_text(word: &str, language: Language) -> Option<String> {
    let numbered = word.rsplit_once('-').and_then(|(name, number)| Some((name, number.parse().ok()?)));
    Some(match numbered.unwrap_or((word, 0)) {
        _ if let Some(name) = word.strip_prefix(ENGINE_WORD) => name.replace('_', " "),
        _ if let Some(name) = word.strip_prefix(PRACTICE_WORD) => {
            tr!(language, "tournament-practice", name = name.replace('_', " "))
        }
        _ if let Some(clock) = word.strip_prefix(CLOCK_WORD) => clock.to_owned(),
        _ if let Ok(opening) = word.parse::<Opening>() => opening.explain(language),
        (ADAPTIVE_WORD, _) => tr!(language, "learn-adaptive"),
        (STRICT_WORD, _) => tr!(language, "tournament-strict"),
        (ON_TIME_WORD, _) => tr!(language, "tournament-on-time"),
        ("level", level) => level_text(level, language),
        ("practice", level) => tr!(language, "records-practice", level = level),
        ("watch", level) => tr!(language, "records-watched", level = level),
        ("two-players", _) => Mode::TwoPlayers.explain(language),
        (FILE_WORD, _) => tr!(language, "records-edited"),
        // The usual game goes without saying.
        ("freestyle", 15) => return None,
        (name, size) => {
            let rule = Rule::ALL.iter().chain(&[Rule::CaroOverline]).find(|rule| rule.name() == name)?;
            tr!(language, "play-heading", rule = rule.explain(language), size = size)
        }
    })
}
