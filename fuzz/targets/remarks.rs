//! What another engine prints while it thinks: whatever is made of it is a legal line that starts with its move.

#![no_main]

use qiyuan_engine::tuning::Remarks;
use qiyuan_gomoku::{Point, Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut remarks, mut position) = (Remarks::default(), Position::new(Variant::default()));
    let played: Point = "h8".parse().expect("a point");
    text.lines().for_each(|line| remarks.hear(line));
    let opinion = remarks.conclude(&position, played.into());
    assert_eq!(opinion.line.first(), Some(&played));
    opinion.line.iter().for_each(|&point| position.play(point.into()).expect("a legal move"));
    assert!(opinion.win_rate.is_none_or(|rate| (0.0..=1.0).contains(&rate)));
});
