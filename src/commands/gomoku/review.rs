//! `qiyuan gomoku review`: a verdict on every move of a game's main line.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use qiyuan_engine::review::{DEEP_NODES, QUICK_NODES, Review, Verdict, percent};
use qiyuan_engine::{Engine, Limits};
use qiyuan_game_gomoku::{opening_moves, write_review};
use qiyuan_gomoku::Color;
use qiyuan_gomoku::format::{self, Format};
use qiyuan_language::{Explain, Language, tr};
use serde_json::{Value, json};

use super::source::{Loaded, Source};
use crate::console::Console;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<NonZero<u64>>,
    #[arg(long, conflicts_with_all = ["time", "nodes"])]
    deep: bool,
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let Loaded { mut game, games } = self.source.load(console)?;
        if let Some(path) = self.output.as_ref().filter(|path| Format::from_path(path) != Some(Format::Sgf)) {
            bail!(console.in_file(path, &tr!(console.language, "review-needs-sgf")));
        }
        let in_place = games > 1 && self.output.as_deref().is_some_and(|path| self.source.is_file(path));
        if in_place {
            // A collection that cannot take the game back is refused before the wait.
            self.source.with_game_replaced(&game, console)?;
        }
        let moves = game.moves_to(game.end());
        let limits = match self.time {
            Some(time) => Limits::time(Duration::from_millis(time)),
            None => Limits::nodes(
                self.nodes.map_or(if self.deep { DEEP_NODES } else { QUICK_NODES }, NonZero::get),
            ),
        };
        let mut engine = Engine::new();
        engine.set_threads(crate::commands::threads(self.threads));

        let bar = console.progress(moves.len() as u64, String::new());
        let review = engine.review_after_opening(
            game.start(),
            &moves,
            opening_moves(&game, &moves),
            &limits,
            &AtomicBool::new(false),
            |_| bar.inc(1),
        );
        bar.finish_and_clear();
        // A file that cannot be written should not cost the reader the review, nor a closed pipe the file.
        let saved = self.output.as_deref().map_or(Ok(()), |path| {
            write_review(&mut game, review.clone(), console.language);
            if in_place {
                return self.source.save_in_place(&game, games, console);
            }
            console.write_file(path, |file| file.write_all(format::to_sgf(&game).as_bytes()))
        });
        let printed = if self.json {
            console.print_json(&as_json(&review))
        } else {
            console.print(as_text(&review, console.language))
        };
        saved.and(printed.map_err(Into::into))
    }
}

fn as_json(review: &Review) -> Value {
    let moves = review.judged().map(|(_, judged)| {
        json!({
            "move": judged.played.to_string(),
            "best": judged.best().to_string(),
            "win_rate": super::rounded(judged.after),
            "verdict": judged.verdict.name(),
            "line": super::names(&judged.best_line),
        })
    });
    let [black, white] = Color::ALL.map(|color| review.accuracy(color));
    json!({ "moves": moves.collect::<Vec<_>>(), "accuracy": { "black": black, "white": white } })
}

fn as_text(review: &Review, language: Language) -> String {
    if review.moves.is_empty() {
        return tr!(language, "review-no-moves");
    }
    let mut text = String::new();
    for (index, judged) in review.judged() {
        let (color, played) =
            (judged.color.explain(language), format!("{}{}", judged.played, judged.verdict.mark()));
        text += &format!("{:3}  {color}  {played:6} {:3}%", index + 1, percent(judged.after));
        if judged.verdict != Verdict::Ok {
            text += &format!("  {}", judged.explain(language));
        }
        text.push('\n');
    }
    text + "\n" + &review.explain(language)
}
