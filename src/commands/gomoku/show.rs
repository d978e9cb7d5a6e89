//! `qiyuan gomoku show`: a game's last position, or the list of a collection's games.

use anyhow::Result;
use clap::Args;
use qiyuan_gomoku::format::Collection;
use qiyuan_gomoku::opening::NamedOpening;
use qiyuan_gomoku::{Color, Game, Info, Outcome, Point, Position};
use qiyuan_language::{Explain, Language, tr};
use serde_json::{Value, json};

use super::names;
use super::source::{Loaded, Source};
use crate::console::Console;

const MOVES_A_LINE: usize = 10;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[arg(long, conflicts_with = "game")]
    list: bool,
    #[arg(long, value_name = "NAME", conflicts_with = "game")]
    player: Option<String>,
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        if self.list || self.player.is_some() {
            return self.print_list(&self.source.collection(console)?, console);
        }
        let Loaded { game, games } = self.source.load(console)?;
        if self.json {
            return Ok(console.print_json(&as_json(&game, games))?);
        }
        console.print(as_text(&game, console.language))?;
        if games > 1 && !self.source.is_chosen() {
            console.note(&tr!(console.language, "show-first-of", games = games));
        }
        Ok(())
    }

    fn print_list(&self, collection: &Collection, console: &Console) -> Result<()> {
        self.source.warn(console, collection.warnings());
        let width = collection.game_count().to_string().len();
        for index in collection.played_by(self.player.as_deref().unwrap_or_default()) {
            let summary = &collection.summaries()[index];
            let Info { black, white, date, event, result, .. } = &summary.info;
            if self.json {
                let result = result.as_ref().map(|result| winner_name(result.winner));
                console.print_json(&json!({
                    "game": index + 1, "black": black, "white": white, "date": date, "event": event,
                    "result": result, "length": summary.moves,
                }))?;
            } else {
                console.print(format_args!("{:width$}  {}", index + 1, summary.explain(console.language)))?;
            }
        }
        Ok(())
    }
}

fn winner_name(winner: Option<Color>) -> &'static str {
    winner.map_or("draw", Color::name)
}

fn opening(game: &Game) -> Option<NamedOpening> {
    NamedOpening::of(game.start(), &game.moves_to(game.end()))
}

fn forbidden(position: &Position) -> Vec<String> {
    names(position.forbidden_points().map(|(point, _)| point))
}

fn as_json(game: &Game, games: usize) -> Value {
    let (start, end) = (game.start(), game.position_at(game.end()));
    let mut object = json!({
        "size": game.variant().size(),
        "rule": game.variant().rule().name(),
        "moves": names(game.moves_to(game.end())),
        "result": end.outcome().map(|outcome| winner_name(outcome.winner())),
        "forbidden": forbidden(&end),
        "nodes": game.move_count(),
        "games": games,
        "opening": opening(game).map(|opening| json!({ "code": opening.code(), "name": opening.name() })),
    });
    if *start != Position::new(game.variant()) {
        let stones = |color| names(start.stones().filter(|stone| stone.1 == color).map(|stone| stone.0));
        object["setup"] = json!({
            "black": stones(Color::Black), "white": stones(Color::White), "to_move": start.to_move().name(),
        });
    }
    object
}

fn as_text(game: &Game, language: Language) -> String {
    let (moves, end) = (game.moves_to(game.end()), game.position_at(game.end()));
    let mut lines = vec![game.variant().explain(language)];
    lines.extend(opening(game).map(|opening| opening.explain(language)));
    lines.extend(Some(game.info().explain(language)).filter(|info| !info.is_empty()));
    lines.push(String::new());
    lines.extend(board(&end, moves.last().and_then(|turn| turn.point())));
    lines.push(String::new());
    for (row, moves) in moves.chunks(MOVES_A_LINE).enumerate() {
        let moves: String = moves.iter().map(|turn| format!(" {turn:4}")).collect();
        lines.push(format!("{:3}.{}", row * MOVES_A_LINE + 1, moves.trim_end()));
    }
    if game.move_count() > moves.len() {
        lines.push(tr!(language, "show-variations", moves = game.move_count() - moves.len()));
    }
    let forbidden = forbidden(&end);
    if !forbidden.is_empty() {
        lines.push(tr!(language, "show-forbidden", points = forbidden.join(" ")));
    }
    lines.push(standing(&end, language));
    lines.join("\n")
}

pub fn standing(position: &Position, language: Language) -> String {
    match position.outcome() {
        None => tr!(language, "show-to-move", color = position.to_move().explain(language)),
        Some(Outcome::Five { winner, from, to }) => {
            let winner = winner.explain(language);
            tr!(language, "show-five", color = winner, from = from.to_string(), to = to.to_string())
        }
        Some(Outcome::Forbidden { point, reason }) => {
            tr!(
                language,
                "show-lost-by-forbidden",
                point = point.to_string(),
                reason = reason.explain(language)
            )
        }
        Some(_) => tr!(language, "show-full-board"),
    }
}

/// In ASCII, which lines up in any terminal and any font: `X` is black, and the last move is in brackets.
fn board(position: &Position, last: Option<Point>) -> Vec<String> {
    let size = position.variant().size();
    let stars = position.variant().star_points();
    let mut lines = Vec::new();
    for row in (0..size).rev() {
        let mut line = format!("{:2} ", row + 1);
        for point in (0..size).filter_map(|column| Point::new(column, row)) {
            let symbol = match position.stone(point) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None if position.forbidden(point).is_some() => '!',
                None if stars.contains(&point) => '+',
                None => '.',
            };
            if last == Some(point) {
                line.pop();
                line.extend(['(', symbol, ')']);
            } else {
                line.extend([symbol, ' ']);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.push(
        (b'a'..b'a' + size).fold("  ".to_owned(), |line, letter| format!("{line} {}", char::from(letter))),
    );
    lines
}
