//! The engine's own analysis of every Renju opening with every fourth move in the central 7×7 square.
//!
//! A line of `openings.txt` is four moves, the most even fifth move, and then the best ones. Each fifth move has
//! Black's chances in percent: `h8 h9 i9 g7 k5:50 j10:71 i8:66`.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::opening::{Opening, OpeningState, Step};
use qiyuan_gomoku::{Point, Rule, Symmetry, Variant};

use super::fifths::Fifths;
use crate::review::percent;
use crate::{Engine, Limits};

/// The nodes that went into each position's best moves, and how many of those it has.
pub const NODES: u64 = 1_500_000;
pub const LINES: usize = 12;

static BUILT_IN: LazyLock<Book> =
    LazyLock::new(|| Book::read(include_str!("../../openings.txt")).expect("a test reads it"));

/// Holds all eight images of each position.
#[derive(Default)]
pub struct Book(HashMap<[Point; 4], Fifths>);

impl Book {
    pub fn built_in() -> &'static Book {
        &BUILT_IN
    }

    pub fn read(text: &str) -> Option<Book> {
        let mut book = Book::default();
        for line in text.lines() {
            let mut words = line.split(' ');
            let stones: Vec<Point> =
                words.by_ref().take(4).map(|word| word.parse().ok()).collect::<Option<_>>()?;
            let mut fifths = words.map(|word| {
                let (point, percent) = word.split_once(':')?;
                Some((point.parse().ok()?, percent.parse::<f32>().ok()? / 100.0))
            });
            book.insert(
                stones.try_into().ok()?,
                Fifths { even: Some(fifths.next()??), best: fifths.collect::<Option<_>>()? },
            );
        }
        Some(book)
    }

    pub fn get(&self, stones: [Point; 4]) -> Option<&Fifths> {
        self.0.get(&in_order(stones))
    }

    /// The positions that it lacks, without their images.
    pub fn missing(&self) -> Vec<OpeningState> {
        let renju = Variant::new(Rule::Renju, Variant::DEFAULT_SIZE.into()).expect("Renju's own size");
        let (mut open, mut listed, mut missing) =
            (vec![OpeningState::new(Opening::Tarannikov, renju)], Book::default(), Vec::new());
        while let Some(state) = open.pop() {
            match four_stones(&state) {
                Some(stones) if self.get(stones).or(listed.get(stones)).is_some() => {}
                Some(stones) => {
                    listed.insert(stones, Fifths::default());
                    missing.push(state);
                }
                None => {
                    // A swap changes no stone, so one answer to it is enough.
                    let mut steps = state.legal_steps();
                    steps.dedup_by(|step, _| matches!(step, Step::Choose(_)));
                    open.extend(steps.into_iter().map(|step| super::after(&state, step)));
                }
            }
        }
        missing
    }

    /// The line for one of those positions.
    pub fn analyse(state: &OpeningState) -> String {
        let Fifths { best, even } = Engine::new().study_fifths(
            &state.position(),
            LINES,
            true,
            &Limits::nodes(NODES),
            &AtomicBool::new(false),
        );
        let fifths =
            even.into_iter().chain(best).map(|(point, chances)| format!("{point}:{}", percent(chances)));
        state.stones().map(|stone| stone.to_string()).chain(fifths).collect::<Vec<_>>().join(" ")
    }

    fn insert(&mut self, mut stones: [Point; 4], mut fifths: Fifths) {
        use Symmetry::{Reflection, Rotation};
        for symmetry in [Rotation, Rotation, Rotation, Reflection].repeat(2) {
            let points = fifths.best.iter_mut().chain(&mut fifths.even).map(|(point, _)| point);
            points
                .chain(&mut stones)
                .for_each(|point| *point = symmetry.point(*point, Variant::DEFAULT_SIZE));
            self.0.insert(in_order(stones), fifths.clone());
        }
    }
}

/// The stones in the order of their moves, if there are just four.
pub fn four_stones(state: &OpeningState) -> Option<[Point; 4]> {
    let mut stones = state.stones();
    let four = [stones.next()?, stones.next()?, stones.next()?, stones.next()?];
    stones.next().is_none().then_some(four)
}

/// The same for any order of the moves.
fn in_order([first, second, third, fourth]: [Point; 4]) -> [Point; 4] {
    [first.min(third), second.min(fourth), first.max(third), second.max(fourth)]
}
