//! What the engine tells a manager of its search.

use qiyuan_gomoku::Point;

use super::write_move;
use crate::{Analysis, Line};

/// The bits of `INFO show_detail`. A manager that has not asked for `INFO` lines may take one for a move.
const REALTIME_LINES: u64 = 1;
const INFO_LINES: u64 = 2;

/// More lines would flood the log.
const MOST_LOGGED: usize = 20;

pub struct LiveLines {
    size: u8,
    detail: u64,
    /// The manager gives a point's row first, so it sees our board mirrored about a diagonal.
    is_transposed: bool,
    /// The moves that it has been told lose.
    losing: Vec<Point>,
}

impl LiveLines {
    pub fn new(size: u8, detail: u64, is_transposed: bool) -> LiveLines {
        LiveLines { size, detail, is_transposed, losing: Vec::new() }
    }

    /// The lines that the manager has asked for, which may be none.
    pub fn update(&mut self, analysis: &Analysis) -> String {
        let mut text = Vec::new();
        if self.detail & INFO_LINES != 0 {
            text.extend((0..analysis.lines.len()).map(|index| self.info_block(analysis, index)));
        }
        if self.detail & REALTIME_LINES != 0 {
            text.extend(self.realtime(analysis).iter().map(|line| format!("MESSAGE REALTIME {line}")));
        }
        text.join("\n")
    }

    /// For the manager's log. With `lists_lines`, each line comes first.
    pub fn summary(&self, analysis: &Analysis, lists_lines: bool) -> String {
        let Analysis { depth, nodes, elapsed, lines, .. } = analysis;
        let about = |line: &Line| match line.mate() {
            Some(plies) => format!(" mate {plies} pv {}", self.in_letters(line)),
            None => format!(" win_rate {:.3} pv {}", line.win_rate(), self.in_letters(line)),
        };
        let listed = (1..=MOST_LOGGED)
            .zip(lines)
            .filter(|_| lists_lines)
            .map(|(rank, line)| format!("MESSAGE ({rank}){}\n", about(line)));
        let best = lines.first().map(about).unwrap_or_default();
        format!(
            "{}MESSAGE depth {depth} nodes {nodes} ms {}{best}",
            listed.collect::<String>(),
            elapsed.as_millis()
        )
    }

    fn info_block(&self, analysis: &Analysis, index: usize) -> String {
        let line = &analysis.lines[index];
        let value = match line.mate() {
            Some(plies) => format!("{}M{}", if plies > 0 { '+' } else { '-' }, plies.abs()),
            None => line.score().to_string(),
        };
        let points: Vec<String> = line.points().iter().map(|&point| self.in_numbers(point)).collect();
        let block = [
            format!("PV {index}"),
            format!("NUMPV {}", analysis.lines.len()),
            format!("DEPTH {}", analysis.depth),
            format!("EVAL {value}"),
            format!("WINRATE {:.3}", line.win_rate()),
            format!("BESTLINE {}", points.join(" ")),
            "PV DONE".to_owned(),
        ];
        block.map(|entry| format!("INFO {entry}")).join("\n")
    }

    fn realtime(&mut self, analysis: &Analysis) -> Vec<String> {
        let Some(best) = analysis.lines.first() else { return Vec::new() };
        let newly_lost: Vec<Point> =
            analysis.losing.iter().copied().filter(|point| !self.losing.contains(point)).collect();
        self.losing.extend(&newly_lost);
        let mark = |word: &str, point: Point| format!("{word} {}", self.in_numbers(point));
        let searched = analysis.lines.iter().map(Line::point).filter(|point| !self.losing.contains(point));
        let mut lines = vec!["REFRESH".to_owned()];
        lines.extend(newly_lost.into_iter().map(|point| mark("LOSE", point)));
        // The next depth begins with the best move.
        lines.extend(searched.map(|point| mark(if point == best.point() { "POS" } else { "DONE" }, point)));
        lines.extend([
            format!("VAL {}", best.score()),
            format!("PV {}", self.in_letters(best)),
            mark("BEST", best.point()),
        ]);
        lines
    }

    fn in_numbers(&self, point: Point) -> String {
        write_move(point.into(), self.size)
    }

    /// As the manager's board names the points.
    fn in_letters(&self, line: &Line) -> String {
        let seen = |&point: &Point| {
            let (x, y) = point.to_top_left(self.size);
            Point::from_top_left(y.into(), x.into(), self.size)
                .filter(|_| self.is_transposed)
                .unwrap_or(point)
                .to_string()
        };
        line.points().iter().map(seen).collect::<Vec<_>>().join(" ")
    }
}
