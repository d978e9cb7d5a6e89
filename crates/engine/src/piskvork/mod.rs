//! The Piskvork protocol, which Gomocup engines and their front ends speak: [`serve`] is the engine's end,
//! and [`Client`] runs another program as an engine.

mod brain;
mod child_guard;
mod client;
mod inbox;
mod live_lines;
mod options;
mod process;
pub(crate) mod remarks;
mod stones;
mod swap2;
mod yixin_openings;

use std::io::{BufReader, Read};

use qiyuan_gomoku::{Move, Point, Rule};
use qiyuan_text::decode;
use qiyuan_text::encoding_rs::UTF_8;

pub use self::brain::serve;
pub use self::client::Client;
pub use self::remarks::Opinion;

/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 1 << 16;
const PASS: &str = "-1,-1";

/// The lines that are not blank, whatever ends them and whatever bytes they hold.
fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok);
    let next_line = move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                b'\r' | b'\n' => return Some(line),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then_some(line)
    };
    let text = |line: Vec<u8>| decode(&line, Some(UTF_8), Default::default()).text.trim().to_owned();
    std::iter::from_fn(next_line).map(text).filter(|line| !line.is_empty())
}

/// The first word in capitals, and the rest.
fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Whole numbers with commas or spaces between them.
fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// `None` off the board.
fn read_move(x: i64, y: i64, size: u8) -> Option<Move> {
    if (x, y) == (-1, -1) { Some(Move::Pass) } else { Point::from_top_left(x, y, size).map(Move::Place) }
}

fn write_move(turn: Move, size: u8) -> String {
    turn.point().map_or(PASS.to_owned(), |point| {
        let (x, y) = point.to_top_left(size);
        format!("{x},{y}")
    })
}

/// A match that meets the same opening in every game learns nothing.
fn random_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

const EXACTLY_FIVE: i64 = 1;
const RENJU: i64 = 4;
const CARO: i64 = 8;
/// In the protocol this asks for a continuous game, which nobody plays. Yixin-Board means Renju by it.
const YIXIN_RENJU: i64 = 2;

fn read_rule(bits: i64) -> Rule {
    match (bits & RENJU != 0 || bits == YIXIN_RENJU, bits & CARO != 0, bits & EXACTLY_FIVE != 0) {
        (true, _, _) => Rule::Renju,
        (_, true, true) => Rule::Caro,
        (_, true, false) => Rule::CaroOverline,
        (_, _, true) => Rule::Standard,
        _ => Rule::Freestyle,
    }
}

fn write_rule(rule: Rule) -> i64 {
    match rule {
        Rule::Standard => EXACTLY_FIVE,
        Rule::Renju => RENJU,
        Rule::Caro => CARO | EXACTLY_FIVE,
        Rule::CaroOverline => CARO,
        _ => 0,
    }
}
