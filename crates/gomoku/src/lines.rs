//! What takes more than one line of a tree: merging, correcting a move, and transpositions.

use crate::{Game, IllegalMove, Move, NodeId, Orientation, Position, RuleChangeError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    #[error("it starts from another board or other stones")]
    OtherStart,
    #[error(transparent)]
    Rule(RuleChangeError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CorrectionError {
    #[error("{0} is already a variation here")]
    IsVariation(Move),
    /// The move with this number, which may be the corrected one.
    #[error("move {number} could not be played: {cause}")]
    Breaks { number: usize, cause: IllegalMove },
}

impl Game {
    /// Adds the lines, comments and labels of `other`, under this game's rule. The main line and every [`NodeId`]
    /// stay. Two comments on one node are joined, and of two labels on one point this game's stays.
    pub fn merge(&mut self, other: &Game) -> Result<(), MergeError> {
        if other.variant().size() != self.variant().size() {
            return Err(MergeError::OtherStart);
        }
        let other = other.with_rule(self.variant().rule()).map_err(MergeError::Rule)?;
        if other.start() != self.start() {
            return Err(MergeError::OtherStart);
        }
        let mut path = Vec::new();
        for (node, depth) in other.walk() {
            path.truncate(depth);
            let step = path.last().zip(other.move_at(node));
            let own = step.map_or(NodeId::ROOT, |(&parent, turn)| self.add_checked_move(parent, turn));
            path.push(own);
            if let Some(added) = other.comment(node) {
                match self.comment(own) {
                    Some(known) if known.contains(added) => {}
                    Some(known) => self.set_comment(own, format!("{known}\n{added}")),
                    None => self.set_comment(own, added.to_owned()),
                }
            }
            for (point, text) in other.labels(node) {
                if self.labels(own).iter().all(|label| label.0 != *point) {
                    self.set_label(own, *point, text.clone());
                }
            }
        }
        Ok(())
    }

    /// Puts `turn` in place of the move at `node`, and keeps all that follows. If that cannot be played then, nothing
    /// changes.
    pub fn correct_move(&mut self, node: NodeId, turn: Move) -> Result<(), CorrectionError> {
        let Some(parent) = self.parent(node) else { return Ok(()) };
        if self.children(parent).any(|other| other != node && self.move_at(other) == Some(turn)) {
            return Err(CorrectionError::IsVariation(turn));
        }
        let (mut position, mut line) = (self.position_at(parent), self.moves_to(parent));
        let mut waiting = vec![(node, turn, line.len())];
        while let Some((next, turn, before)) = waiting.pop() {
            line.drain(before..).rev().for_each(|turn| position.take_back(turn));
            position.replay(turn).map_err(|cause| CorrectionError::Breaks { number: before + 1, cause })?;
            line.push(turn);
            waiting.extend(
                self.children(next).filter_map(|child| Some((child, self.move_at(child)?, before + 1))),
            );
        }
        self.set_move(node, turn);
        Ok(())
    }

    /// The nodes at which `position` stands, each with the orientation that turns it into what stands there.
    pub fn find_position(&self, position: &Position) -> Vec<(NodeId, Orientation)> {
        let (mut found, size) = (Vec::new(), position.variant().size());
        for orientation in Orientation::ALL {
            let back = orientation.inverse();
            let has = |point, color| position.stone(back.point(point, size)) == Some(color);
            if self.variant() != position.variant()
                || !self.start().stones().all(|(at, color)| has(at, color))
            {
                continue;
            }
            // Only a line that places none but the position's stones can lead to it.
            let mut waiting = vec![(NodeId::ROOT, self.start().stone_count(), self.start().to_move())];
            while let Some((node, stones, to_move)) = waiting.pop() {
                if (stones, to_move) == (position.stone_count(), position.to_move()) {
                    let is_new = found.iter().all(|&(known, _)| known != node);
                    found.extend(is_new.then_some((node, orientation)));
                    continue;
                }
                waiting.extend(self.children(node).filter_map(|child| match self.move_at(child)? {
                    Move::Pass => Some((child, stones, !to_move)),
                    Move::Place(point) => has(point, to_move).then_some((child, stones + 1, !to_move)),
                }));
            }
        }
        found
    }
}
