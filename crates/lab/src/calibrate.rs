//! Fits the curve from score to winning chances, and shows how well it tells the results of other games.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use qiyuan_engine::tuning::{self, Curve};
use qiyuan_gomoku::Rule;

use crate::record::{self, Record};

/// The upper ends of the table's rows.
const BANDS: [f32; 10] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
/// The least and the most that are tried, in hundredths.
const SLOPES: [u8; 2] = [30, 250];
const POWERS: [u8; 2] = [50, 150];

/// Fit the winning chances that people see to half of the games, and print a calibration table from the rest
#[derive(Args)]
pub struct Arguments {
    /// Best played with --careful: a game with a careless move in it says little, and is left out
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

/// For each score: how many positions had it, and the points that their movers went on to get.
type Results = BTreeMap<i32, (f64, f64)>;

impl Arguments {
    pub fn run(self) -> Result<()> {
        let mut games = record::read_all(&self.games)?;
        games.retain(|game| game.turns[usize::from(game.opening)..].iter().all(|turn| turn.chosen));
        let (fitting, held_out) = games.split_at(games.len() / 2);
        let (to_fit, to_check) = (results(fitting), results(held_out));
        ensure!(!to_fit.is_empty() && !to_check.is_empty(), "too few games without a careless move");
        println!("{} games to fit, {} to check", fitting.len(), held_out.len());
        for (name, curve) in [("fitted", fit(&to_fit)), ("built in", Curve::FITTED)] {
            println!("{name}: {}, log loss {:.4}", describe(curve), log_loss(curve, &to_check));
        }
        for &rule in Rule::ALL {
            let own = results(games.iter().filter(|game| game.variant.rule() == rule));
            if !own.is_empty() {
                println!("{rule} alone: {}", describe(fit(&own)));
            }
        }
        print_table(&to_check);
        Ok(())
    }
}

fn results<'a>(games: impl IntoIterator<Item = &'a Record>) -> Results {
    let mut results = Results::new();
    for game in games {
        let black = f64::from(game.black_half_points) / 2.0;
        for (index, turn) in game.turns.iter().enumerate().skip(game.opening.into()) {
            if tuning::mate(turn.score.into()).is_none() {
                let (count, points) = results.entry(turn.score.into()).or_default();
                *count += 1.0;
                *points += if index % 2 == 0 { black } else { 1.0 - black };
            }
        }
    }
    results
}

fn log_loss(curve: Curve, results: &Results) -> f64 {
    let loss = |(&score, &(count, points)): (&i32, &(f64, f64))| {
        let chances = f64::from(curve.win_rate(score)).clamp(1e-6, 1.0 - 1e-6);
        -points * chances.ln() - (count - points) * (1.0 - chances).ln()
    };
    results.iter().map(loss).sum::<f64>() / results.values().map(|result| result.0).sum::<f64>()
}

/// Two numbers to two places are few enough to try them all.
fn fit(results: &Results) -> Curve {
    let hundredths = |[from, to]: [u8; 2]| (from..=to).map(|steps| f32::from(steps) / 100.0);
    let curves =
        hundredths(SLOPES).flat_map(|slope| hundredths(POWERS).map(move |power| Curve { slope, power }));
    let best = curves.map(|curve| (log_loss(curve, results), curve)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.expect("there are curves").1
}

fn describe(Curve { slope, power }: Curve) -> String {
    let at_an_end = |ends: [u8; 2], number: f32| ends.contains(&((100.0 * number).round() as u8));
    let is_doubtful = at_an_end(SLOPES, slope) || at_an_end(POWERS, power);
    let warning = if is_doubtful { " (an end of the range tried: play more games)" } else { "" };
    format!("slope {slope:.2}, power {power:.2}{warning}")
}

fn print_table(results: &Results) {
    let mut rows = [[0.0; 3]; BANDS.len()];
    for (&score, &(count, points)) in results {
        let chances = Curve::FITTED.win_rate(score);
        let row = &mut rows[BANDS.partition_point(|&end| end < chances)];
        *row = [row[0] + count, row[1] + count * f64::from(chances), row[2] + points];
    }
    println!("\n| built-in chances | positions | mean shown | mean result |\n|---|---|---|---|");
    for (end, [count, shown, points]) in BANDS.into_iter().zip(rows).filter(|row| row.1[0] > 0.0) {
        let (from, to) = (100.0 * (end - BANDS[0]), 100.0 * end);
        println!(
            "| {from:.0}–{to:.0}% | {count} | {:.1}% | {:.1}% |",
            100.0 * shown / count,
            100.0 * points / count
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_behind_the_results_is_found() {
        let curve = Curve { slope: 0.75, power: 1.25 };
        let results = (-8..=8).map(|step| (100 * step, (50.0, 50.0 * f64::from(curve.win_rate(100 * step)))));
        assert_eq!(fit(&results.collect()), curve);
    }
}
