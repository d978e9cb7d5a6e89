//! A game's main line, packed in words of two bytes: the winner, the number of placed stones, and then a [`Step`] for
//! each of those stones, for each move, and for the end.

use qiyuan_gomoku::{Color, Game, Move, Point};

use crate::Winner;

const PASS: u16 = 0x3FE;
const END: u16 = 0x3FF;
const WHITE: u16 = 0x400;

/// A colour, and five bits each for a column and a row. At the end, the colour is the side to move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(u16);

impl Step {
    /// More than any [`Step::index`].
    pub const COUNT: usize = 2 * WHITE as usize;

    pub fn new(turn: Move, color: Color) -> Step {
        let place =
            turn.point().map_or(PASS, |point| u16::from(point.column()) << 5 | u16::from(point.row()));
        Step(place | (color as u16 * WHITE))
    }

    pub fn end(to_move: Color) -> Step {
        Step(END | (to_move as u16 * WHITE))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Step::COUNT
    }

    pub fn color(self) -> Color {
        if self.0 & WHITE == 0 { Color::Black } else { Color::White }
    }

    pub fn point(self) -> Option<Point> {
        Point::new((self.0 >> 5 & 31) as u8, (self.0 & 31) as u8)
    }

    /// `None` at the end.
    pub fn turn(self) -> Option<Move> {
        (self.0 & END != END).then(|| self.point().map_or(Move::Pass, Move::Place))
    }

    pub fn bytes(self) -> [u8; 2] {
        self.0.to_le_bytes()
    }
}

pub fn pack(game: &Game, moves: &[Move], winner: Option<Winner>) -> Vec<u8> {
    let start = game.start();
    let header = [winner.map_or(u16::MAX, |winner| winner as u16), start.stone_count() as u16];
    let mover = |index: usize| if index.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
    let placed = start.stones().map(|(point, color)| Step::new(point.into(), color));
    let played = moves.iter().enumerate().map(|(index, &turn)| Step::new(turn, mover(index)));
    let steps = placed.chain(played).chain([Step::end(mover(moves.len()))]);
    header.into_iter().flat_map(u16::to_le_bytes).chain(steps.flat_map(Step::bytes)).collect()
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub winner: Option<Winner>,
    /// How many of the steps are placed stones.
    pub placed: usize,
    steps: &'a [[u8; 2]],
}

impl<'a> Line<'a> {
    pub fn unpack(bytes: &'a [u8]) -> Option<Line<'a>> {
        let [winner, placed, steps @ ..] = bytes.as_chunks().0 else { return None };
        let [winner, placed] = [*winner, *placed].map(|word| usize::from(u16::from_le_bytes(word)));
        Some(Line { winner: Winner::ALL.get(winner).copied(), placed, steps })
    }

    pub fn steps(self) -> impl Iterator<Item = Step> + 'a {
        self.steps.iter().map(|&word| Step(u16::from_le_bytes(word)))
    }

    /// Those that follow the first `count`.
    pub fn moves_after(self, count: usize) -> impl Iterator<Item = Move> + 'a {
        let steps = self.steps.get(self.placed + count..).unwrap_or_default();
        Line { steps, ..self }.steps().map_while(Step::turn)
    }
}
