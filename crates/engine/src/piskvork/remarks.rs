//! Reads another engine's line and value from what it prints while it thinks.
//!
//! Engines agree on no format, nor on which way up the letters and numbers of a point go. So a line counts only in a
//! way of reading it that starts with the move which the engine then plays, and only as far as all such ways agree.

use std::collections::HashMap;

use qiyuan_gomoku::{Move, Point, Position};

use super::{numbers, split_word};

/// What another engine thinks of a position, for the side to move. It need not say more than its move.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Opinion {
    /// Its move, and what it expects to follow. Empty if it passes.
    pub line: Vec<Point>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// From 0 to 1.
    pub win_rate: Option<f32>,
    /// Plies to the five: positive for a win, negative for a loss.
    pub mate: Option<i32>,
    /// In the engine's own units.
    pub score: Option<i32>,
}

/// A way to read a point in letters, from the one that it would be on our board, counted from the top left.
type Reading = fn(i64, i64, i64) -> (i64, i64);

/// As we write points, with rows from the top, and each of those with row and column exchanged.
const READINGS: [Reading; 4] =
    [|x, y, _| (x, y), |x, y, last| (x, last - y), |x, y, _| (y, x), |x, y, last| (last - y, x)];

pub struct Remarks {
    opinion: Opinion,
    /// By its first move, the last line that was printed in the protocol's numbers.
    in_numbers: HashMap<Vec<i64>, Vec<i64>>,
    /// The last that was printed in letters.
    in_letters: Vec<Point>,
    /// Within an `INFO PV` block for another than the best line.
    is_aside: bool,
    /// Those that have fitted every line of this engine so far.
    readings: Vec<Reading>,
}

impl Default for Remarks {
    fn default() -> Remarks {
        let (opinion, in_numbers, in_letters) = Default::default();
        Remarks { opinion, in_numbers, in_letters, is_aside: false, readings: READINGS.into() }
    }
}

impl Remarks {
    pub fn hear(&mut self, line: &str) {
        let (kind, text) = split_word(line);
        let (key, rest) = split_word(text);
        match (kind.as_str(), key.as_str()) {
            ("INFO", "PV") => self.is_aside = rest.parse().is_ok_and(|index: u32| index > 0),
            _ if self.is_aside => {}
            ("INFO", "BESTLINE") => {
                let line = numbers(rest).unwrap_or_default();
                self.in_numbers.insert(line.iter().copied().take(2).collect(), line);
            }
            // Some print figures of other lines after the best one's, each with its rank in brackets.
            (_, rank) if rank.starts_with('(') && rank != "(1)" => {}
            _ => self.hear_words(text),
        }
    }

    fn hear_words(&mut self, text: &str) {
        let is_gap = |letter: char| letter.is_whitespace() || "|:=;,[]".contains(letter);
        let words: Vec<String> =
            text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        let (opinion, mut line) = (&mut self.opinion, Vec::new());
        for (index, word) in words.iter().enumerate() {
            let key = index.checked_sub(1).map_or("", |before| words[before].as_str());
            match key {
                "depth" => {
                    opinion.depth =
                        word.split(['-', '/']).next().and_then(|depth| depth.parse().ok()).or(opinion.depth)
                }
                "n" | "node" | "nodes" | "totalnodes" => opinion.nodes = count(word).or(opinion.nodes),
                "winrate" | "win_rate" => opinion.win_rate = share(word).or(opinion.win_rate),
                "mate" => opinion.mate = word.parse().ok(),
                "eval" | "ev" | "val" | "value" | "score" | "evaluation" => {
                    (opinion.mate, opinion.score) = (mate(word), word.parse().ok())
                }
                _ => line.extend(word.parse::<Point>()),
            }
        }
        if !line.is_empty() {
            self.in_letters = line;
        }
    }

    /// All that was heard since the last move, now that the engine has `played` in `position`.
    pub fn conclude(&mut self, position: &Position, played: Move) -> Opinion {
        let size = position.variant().size();
        let legal = |points: &mut dyn Iterator<Item = (i64, i64)>| {
            let mut position = position.clone();
            let points = points.map_while(|(x, y)| Point::from_top_left(x, y, size));
            let line: Vec<Point> = points.take_while(|&point| position.play(point.into()).is_ok()).collect();
            Some(line).filter(|line| line.first().copied() == played.point())
        };
        let letters = std::mem::take(&mut self.in_letters);
        let read = |reading: &Reading| {
            let last = i64::from(size) - 1;
            legal(
                &mut letters
                    .iter()
                    .map(|point| reading(point.column().into(), last - i64::from(point.row()), last)),
            )
        };
        // A reading under which a stone is not legal is worse than one under which it is.
        let longest = self.readings.iter().filter_map(read).map(|line| line.len()).max();
        if longest.is_some() {
            self.readings.retain(|reading| read(reading).map(|line| line.len()) == longest);
        }
        let agreed = self.readings.iter().filter_map(read).reduce(|mut line, other| {
            line.truncate(line.iter().zip(&other).take_while(|(own, other)| own == other).count());
            line
        });
        let line = (self.in_numbers.drain())
            .find_map(|(_, line)| legal(&mut line.chunks_exact(2).map(|pair| (pair[0], pair[1]))))
            .or(agreed)
            .unwrap_or_else(|| played.point().into_iter().collect());
        let opinion = std::mem::take(&mut self.opinion);
        let win_rate = opinion.mate.map(|plies| f32::from(plies > 0)).or(opinion.win_rate);
        Opinion { line, win_rate, ..opinion }
    }
}

/// `+M7` or `-M6`.
fn mate(word: &str) -> Option<i32> {
    let (sign, plies) = word.split_once('m')?;
    format!("{sign}{plies}").parse().ok()
}

/// `0.83` or `83%`.
fn share(word: &str) -> Option<f32> {
    let (number, whole) = word.strip_suffix('%').map_or((word, 1.0), |number| (number, 100.0));
    Some(number.parse::<f32>().ok()? / whole).filter(|share| (0.0..=1.0).contains(share))
}

/// `1200` or `1.2k`.
fn count(word: &str) -> Option<u64> {
    let units = [("k", 1e3), ("m", 1e6), ("g", 1e9), ("", 1.0)];
    units
        .into_iter()
        .find_map(|(suffix, unit)| Some((word.strip_suffix(suffix)?.parse::<f64>().ok()? * unit) as u64))
}

#[cfg(test)]
mod tests {
    use qiyuan_gomoku::Rule;

    use super::*;

    fn heard(remarks: &mut Remarks, lines: &str, played: &str) -> (String, Opinion) {
        lines.lines().for_each(|line| remarks.hear(line));
        let opinion = remarks.conclude(&crate::position_after(Rule::Renju, "h8i9"), played.parse().unwrap());
        (opinion.line.iter().map(Point::to_string).collect::<Vec<_>>().join(" "), opinion)
    }

    #[test]
    fn the_common_formats_are_read() {
        let (line, opinion) = heard(
            &mut Remarks::default(),
            "MESSAGE Depth 2-3 | Eval 14 | Time 1ms | G7 H7\nMESSAGE Depth 12-19 | Eval -310 | Node 1.5M | J6 I7 G9",
            "j6",
        );
        assert_eq!(
            (&*line, opinion.depth, opinion.score, opinion.nodes),
            ("j6 i7 g9", Some(12), Some(-310), Some(1_500_000))
        );
        assert_eq!((opinion.win_rate, opinion.mate), (None, None));

        let (line, opinion) =
            heard(&mut Remarks::default(), "MESSAGE depth 9-11 ev -M6 n 12k n/ms 300 tm 40 pv j6 i7", "j6");
        assert_eq!((&*line, opinion.mate, opinion.win_rate), ("j6 i7", Some(-6), Some(0.0)));

        let blocks = "INFO PV 0\nINFO EVAL 310\nINFO WINRATE 0.83\nINFO BESTLINE 8,8 6,6\nINFO PV DONE\n\
                      INFO PV 1\nINFO EVAL 20\nINFO WINRATE 0.5\nINFO BESTLINE 0,0\nINFO PV DONE";
        let (line, opinion) = heard(&mut Remarks::default(), blocks, "i7");
        assert_eq!((&*line, opinion.score, opinion.win_rate), ("i7 g9", Some(310), Some(0.83)));
    }

    #[test]
    fn the_move_played_shows_which_way_up_a_line_is() {
        let mut remarks = Remarks::default();
        // On the middle row both ways fit, so only the move is sure.
        assert_eq!(heard(&mut remarks, "MESSAGE pv k8 j5", "k8").0, "k8");
        assert_eq!(heard(&mut remarks, "MESSAGE pv k10 j5", "k6").0, "k6 j11");
        assert_eq!(heard(&mut remarks, "MESSAGE pv k8 j5", "k8").0, "k8 j11");
        assert_eq!(heard(&mut remarks, "MESSAGE pv a1 a2", "k8").0, "k8");
        assert_eq!(
            heard(&mut remarks, "", "k8").1,
            Opinion { line: vec!["k8".parse().unwrap()], ..Opinion::default() }
        );
    }
}
