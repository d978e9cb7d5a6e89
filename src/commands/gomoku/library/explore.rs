use anyhow::Result;
use clap::Args;
use qiyuan_game_gomoku::move_in_list;
use qiyuan_language::{Explain, tr};
use qiyuan_library::{NextMove, Winner};
use serde_json::json;

use super::Home;
use crate::commands::gomoku::source::Source;
use crate::table::table;

#[derive(Args)]
#[command(mut_arg("source", Source::optional))]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self, home: &Home) -> Result<()> {
        let (console, language, mut source) = (home.console, home.console.language, self.source);
        // With neither a game nor a rule to go by, a library of one rule is asked about that.
        if !source.is_given()
            && let &[only] = &home.library(|library| library.rules())?[..]
        {
            source = source.with_default_rule(only);
        }
        let game = source.load(console)?.game;
        let (position, rule) = (game.position_at(game.end()), game.variant().rule());
        let found = home.library(|library| library.explore(&position))?;
        if found.games == 0 && source.rule().is_none() {
            home.suggest_rules(rule)?;
        }
        if self.json {
            let moves = found.moves.iter().map(|&NextMove { turn, games, results: [black, white, draw] }| {
                json!({ "move": turn.to_string(), "games": games, "black": black, "white": white, "draw": draw })
            });
            return Ok(
                console.print_json(&json!({ "games": found.games, "moves": moves.collect::<Vec<_>>() }))?
            );
        }
        let heading =
            format!("{} · {}", rule.explain(language), tr!(language, "library-games", count = found.games));
        if found.moves.is_empty() {
            return Ok(console.print(heading)?);
        }
        let results =
            Winner::ALL.map(|winner| language.text(&format!("records-result-{}", winner.name()), None));
        let columns = [tr!(language, "library-column-move"), tr!(language, "library-examples")]
            .into_iter()
            .chain(results);
        let row = |next: &NextMove| {
            let counts = [next.games].into_iter().chain(next.results).map(|count| count.to_string());
            [move_in_list(next.turn, language)].into_iter().chain(counts).collect()
        };
        Ok(console.print(table(heading, columns.collect(), found.moves.iter().map(row).collect()))?)
    }
}
