//! What a match prints and saves.

use std::time::Duration;

use qiyuan_engine::matches::{Fault, Played, Sprt, Standings};
use qiyuan_gomoku::{Color, Game, GameResult, Reason, Variant, format};
use qiyuan_language::{Explain, Language, tr};
use serde_json::{Value, json};

#[derive(Default)]
struct Conduct {
    moves: u32,
    total: Duration,
    longest: Duration,
    forfeits: u32,
}

impl Conduct {
    /// The mean and the longest, in milliseconds.
    fn times(&self) -> [f64; 2] {
        [self.total / self.moves.max(1), self.longest].map(|time| rounded(time.as_secs_f64() * 1000.0, 1))
    }
}

pub struct Report {
    names: [String; 2],
    conduct: [Conduct; 2],
    sprt: Option<Sprt>,
    language: Language,
}

fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}

impl Report {
    pub fn new(mut names: [String; 2], sprt: Option<Sprt>, language: Language) -> Report {
        if names[0] == names[1] {
            names = [1, 2].map(|number| format!("{} ({number})", names[0]));
        }
        Report { names, conduct: Default::default(), sprt, language }
    }

    pub fn add(&mut self, played: &Played) {
        for (conduct, times) in self.conduct.iter_mut().zip(&played.times) {
            conduct.moves += times.len() as u32;
            conduct.total += times.iter().sum();
            conduct.longest = times.iter().copied().fold(conduct.longest, Duration::max);
        }
        if let Some((loser, _)) = forfeit(played) {
            self.conduct[played.contestant(loser)].forfeits += 1;
        }
    }

    fn name(&self, played: &Played, color: Color) -> &str {
        &self.names[played.contestant(color)]
    }

    pub fn forfeit_text(&self, played: &Played) -> Option<String> {
        let (loser, fault) = forfeit(played)?;
        let (engine, cause) = (self.name(played, loser), fault.explain(self.language));
        Some(tr!(self.language, "match-forfeit", engine = engine, game = played.number + 1, cause = cause))
    }

    pub fn sgf(&self, played: &Played, variant: Variant) -> String {
        let mut game = Game::new(variant);
        let end = played
            .moves
            .iter()
            .fold(game.end(), |node, &turn| game.add_move(node, turn).expect("a refereed move"));
        if let Some(text) = self.forfeit_text(played) {
            game.set_comment(end, text);
        }
        let reason = match played.fault {
            None => Reason::Unstated,
            Some(Fault::Late(_)) => Reason::Time,
            Some(_) => Reason::Forfeit,
        };
        let info = game.info_mut();
        [info.black, info.white] = Color::ALL.map(|color| self.name(played, color).to_owned());
        info.result = Some(played.winner.map_or(GameResult::DRAW, |winner| GameResult::win(winner, reason)));
        format::to_sgf(&game)
    }

    pub fn game_json(&self, played: &Played) -> Value {
        json!({
            "game": played.number + 1,
            "black": self.name(played, Color::Black),
            "white": self.name(played, Color::White),
            "result": played.winner.map_or("draw", Color::name),
            "forfeit": played.fault.as_ref().map(Fault::to_string),
            "moves": played.moves.iter().map(ToString::to_string).collect::<Vec<_>>(),
        })
    }

    /// An infinite Elo is `null`.
    pub fn summary_json(&self, standings: &Standings) -> Value {
        let elo = standings.elo();
        let engines = self.names.iter().zip(&self.conduct).map(|(name, conduct)| {
            let [mean, longest] = conduct.times();
            json!({ "name": name, "mean_ms": mean, "longest_ms": longest, "forfeits": conduct.forfeits })
        });
        let sprt = self.sprt.map(|test| {
            json!({ "llr": rounded(test.log_likelihood_ratio(standings), 2), "accepted": test.verdict(standings) })
        });
        json!({
            "games": standings.games(), "wins": standings.wins, "losses": standings.losses, "draws": standings.draws,
            "score": rounded(standings.score(), 4),
            "elo": rounded(elo.estimate, 1), "elo_low": rounded(elo.low, 1), "elo_high": rounded(elo.high, 1),
            "sprt": sprt, "engines": engines.collect::<Vec<_>>(),
        })
    }

    pub fn summary(&self, standings: &Standings) -> String {
        let (language, elo) = (self.language, standings.elo());
        let [first, second] = self.names.each_ref().map(String::as_str);
        let [estimate, low, high] =
            [elo.estimate, elo.low, elo.high].map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        let mut lines = vec![
            tr!(language, "match-score", first = first, second = second, score = score(standings)),
            tr!(language, "match-elo", elo = estimate, low = low, high = high),
        ];
        if let Some(test) = self.sprt {
            let verdict = match test.verdict(standings) {
                Some(accepted) => {
                    tr!(language, "match-sprt-accepted", elo = if accepted { test.elo1 } else { test.elo0 })
                }
                None => tr!(language, "match-sprt-open"),
            };
            let (ratio, bound) =
                (format!("{:.2}", test.log_likelihood_ratio(standings)), format!("{:.2}", Sprt::BOUND));
            lines.push(tr!(language, "match-sprt", ratio = ratio, bound = bound, verdict = verdict));
        }
        for (name, conduct) in self.names.iter().zip(&self.conduct) {
            let ([mean, longest], forfeits) = (conduct.times(), conduct.forfeits);
            lines.push(tr!(
                language,
                "match-conduct",
                engine = name.as_str(),
                mean = mean,
                longest = longest,
                forfeits = forfeits
            ));
        }
        lines.join("\n")
    }
}

pub fn score(standings: &Standings) -> String {
    format!(
        "+{} -{} ={}  {:.1}%",
        standings.wins,
        standings.losses,
        standings.draws,
        100.0 * standings.score()
    )
}

fn forfeit(played: &Played) -> Option<(Color, &Fault)> {
    Some((!played.winner?, played.fault.as_ref()?))
}
