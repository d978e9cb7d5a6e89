//! The game as the protocol tells it: stones are ours or the opponent's, and nobody says who is Black.

use std::cmp::Ordering;

use qiyuan_gomoku::{Color, Move, Point, Position, Rule, Variant};

use super::{numbers, read_move, write_move};

#[derive(Clone)]
pub struct Stones {
    pub size: u8,
    /// Each move, and whether it is ours.
    moves: Vec<(Move, bool)>,
}

impl Stones {
    pub fn new(size: u8) -> Stones {
        Stones { size, moves: Vec::new() }
    }

    /// Reads `x,y`.
    pub fn read(&self, text: &str) -> Result<Move, String> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => self.on_board(x, y),
            _ => Err(format!("expected x,y and got {text:?}")),
        }
    }

    /// Reads an `x,y` from each line.
    pub fn read_points(&self, list: &[String]) -> Result<Vec<Point>, String> {
        list.iter().filter_map(|line| self.read(line).map(Move::point).transpose()).collect()
    }

    /// In the order of their moves.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|(turn, _)| turn.point())
    }

    fn on_board(&self, x: i64, y: i64) -> Result<Move, String> {
        read_move(x, y, self.size).ok_or_else(|| format!("{x},{y} is off the {0}x{0} board", self.size))
    }

    /// Reads `x,y,f`.
    pub fn add_listed(&mut self, text: &str) -> Result<(), String> {
        match numbers(text).as_deref() {
            Some(&[x, y, field @ (1 | 2)]) => self.add(self.on_board(x, y)?, field == 1),
            _ => Err(format!("expected x,y,1 or x,y,2 and got {text:?}")),
        }
    }

    pub fn add(&mut self, turn: Move, own: bool) -> Result<(), String> {
        if turn != Move::Pass && self.moves.iter().any(|&(known, _)| known == turn) {
            return Err(format!("{} is already taken", write_move(turn, self.size)));
        }
        self.moves.push((turn, own));
        Ok(())
    }

    pub fn remove(&mut self, turn: Move) -> Result<(), String> {
        let index = self.moves.iter().rposition(|&(known, _)| known == turn);
        self.moves
            .remove(index.ok_or_else(|| format!("there is no stone on {}", write_move(turn, self.size)))?);
        Ok(())
    }

    /// With us to move. Unless it is `our_turn`, equal counts leave the first stone to say who is Black.
    pub fn position(&self, rule: Rule, our_turn: bool) -> Result<Position, String> {
        let own = self.moves.iter().filter(|&&(_, own)| own).count();
        let we_are_black = match (2 * own).cmp(&self.moves.len()) {
            Ordering::Equal => our_turn || self.moves.first().is_none_or(|&(_, own)| own),
            more_or_fewer => more_or_fewer == Ordering::Greater,
        };
        let ours = if we_are_black { Color::Black } else { Color::White };
        let variant = Variant::new(rule, self.size.into()).map_err(|error| error.to_string())?;
        let stones = self
            .moves
            .iter()
            .filter_map(|&(turn, own)| Some((turn.point()?, if own { ours } else { !ours })));
        Position::from_stones(variant, stones, ours).map_err(|error| error.to_string())
    }
}
