//! What the player has chosen for the analysis board, and the form for it.

use std::collections::BTreeSet;

use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::engines::Engines;

/// More than any board has points.
const ALL_LINES: u16 = 999;
const LINES: [u16; 8] = [1, 2, 3, 5, 8, 12, 20, ALL_LINES];
const SECONDS: [u16; 5] = [0, 5, 30, 120, 600];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub best_lines: bool,
    /// Stands in for [`Settings::move_numbers`] here, where numbers are wanted more often.
    pub move_numbers: bool,
    /// How many best lines.
    pub lines: u16,
    /// For the search of one position. With 0 there is no limit.
    pub seconds: u16,
    /// One of the settings' engines, counted from 1, or 0 for the built-in one.
    pub engine: usize,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences { best_lines: true, move_numbers: true, lines: 3, seconds: 0, engine: 0 }
    }
}

impl Section for Preferences {
    const KEY: &str = "analysis";
}

/// The form for the search. Until it is `edited` it shows the settings.
pub fn search_draft(edited: Option<Preferences>) -> Draft {
    Draft::for_any_game(move |UiContext { language, settings, in_browser, .. }| {
        let (chosen, engines) = (edited.unwrap_or_else(|| settings.get()), settings.get::<Engines>());
        let edit = |chosen| Effect::Edit(search_draft(Some(chosen)));
        // A value that was set by hand is offered too.
        let offered =
            |usual: &[u16], current| usual.iter().copied().chain([current]).collect::<BTreeSet<_>>();
        let fields = vec![
            Field::choice(
                tr!(language, "coach-tab-lines"),
                offered(&LINES, chosen.lines),
                chosen.lines,
                |lines| if lines == ALL_LINES { tr!(language, "coach-all-lines") } else { lines.to_string() },
                |lines| edit(Preferences { lines, ..chosen }),
            )
            .enabled(engines.get(chosen.engine).is_none()),
            Field::choice(
                tr!(language, "coach-search-time"),
                offered(&SECONDS, chosen.seconds),
                chosen.seconds,
                |seconds| tr!(language, "coach-seconds", seconds = seconds),
                |seconds| edit(Preferences { seconds, ..chosen }),
            ),
            Field::choice(
                tr!(language, "tournament-engine"),
                0..=engines.0.len(),
                chosen.engine,
                |number| engines.name(number, language),
                |engine| edit(Preferences { engine, ..chosen }),
            )
            .note(if engines.0.is_empty() {
                tr!(language, "coach-no-engines")
            } else {
                tr!(language, "coach-about-engines")
            })
            .applies(!in_browser),
        ];
        let submit =
            Action::new(tr!(language, "ui-options-done"), Command::section(move |last| *last = chosen));
        Form {
            submit: Some(submit.key(KeyCode::Enter)),
            ..Form::new(tr!(language, "coach-search-title"), fields)
        }
    })
}
