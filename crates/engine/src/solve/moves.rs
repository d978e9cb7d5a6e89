//! The moves that each side has to try in a position.

use super::numbers::{Numbers, Plies, UNLIMITED, after};
use super::prover::{Child, Prover};
use super::table::Question;
use crate::cell::{Cell, CellSet};
use crate::pattern::Pattern;

/// Which moves the attacker tries. Each scope holds the ones before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Fours,
    /// The threats that are cheap to find. Nearly every win needs no others, but only the next scope
    /// can show that there is none.
    LikelyThreats,
    AllThreats,
}

/// How a search has come to a position, which decides how hard it looks for wins by fours there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    /// The mover's fours have already been tried in vain.
    Again,
    First,
    FirstAfterLikelyMove,
}

pub enum Expansion {
    /// With the move that succeeds, where one is known.
    Settled(Numbers, Cell),
    Open(OpenMoves),
}

pub struct OpenMoves {
    /// All are legal.
    pub moves: CellSet,
    /// Whether they answer a threat.
    pub threatened: bool,
    /// Every other defence loses in this many plies.
    pub ignored: Plies,
}

/// The quickest win by a threat that is no four: an open three, an open four and a five.
const PLIES_BY_A_THREE: Plies = 5;
/// The part of the work that is thought to be left where a similar position is settled.
const LIKE_BEFORE: f32 = 0.001;

impl Prover<'_> {
    pub fn expand(&mut self, left: Plies, visit: Visit) -> Expansion {
        if self.is_attacking() { self.expand_attack(left, visit) } else { self.expand_defence(left, visit) }
    }

    fn expand_attack(&mut self, left: Plies, visit: Visit) -> Expansion {
        if visit != Visit::Again
            && let Some(win) = self.quick_fours(left)
        {
            return Expansion::Settled(Numbers::settled(true, win.plies as Plies), win.first);
        }
        let fours_only = self.scope == Scope::Fours || left < PLIES_BY_A_THREE;
        let threatened = self.board.must_block() || self.board.faces_three();
        let moves = if left < 3 {
            CellSet::default()
        } else if fours_only {
            self.board.playable_fours()
        } else if self.board.must_block() {
            self.board.blocks()
        } else if self.board.faces_three() {
            self.board.defences_to_three()
        } else if self.scope == Scope::LikelyThreats {
            self.likely_threats()
        } else {
            self.possible_threats(after(left, 2))
        };
        self.open(&moves, threatened, 0)
    }

    fn likely_threats(&self) -> CellSet {
        // With a four in hand, even an open two can prepare a four-three.
        let has_fours = self.board.tally(self.shared.attacker).fours() > 0;
        self.points_building(if has_fours { Pattern::OpenTwo } else { Pattern::Three })
    }

    /// The points where the attacker would make at least this pattern in some line.
    pub fn points_building(&self, least: Pattern) -> CellSet {
        self.board.candidates().iter().filter(|&cell| self.builds(cell, least)).collect()
    }

    pub fn builds(&self, cell: Cell, least: Pattern) -> bool {
        (0..4).fold(false, |any, direction| {
            any | (self.board.pattern(cell, self.shared.attacker, direction) >= least)
        })
    }

    fn expand_defence(&mut self, left: Plies, visit: Visit) -> Expansion {
        let escapes = |cell| Expansion::Settled(Numbers::settled(true, 0), cell);
        let defender = self.board.to_move();
        if self.board.tally(defender).fives() > 0 || left < 2 {
            return escapes(Cell::NONE);
        }
        let Some((moves, ignored)) = self.defences(left, visit) else { return escapes(Cell::NONE) };
        if visit != Visit::Again
            && !self.board.must_block()
            && let Some(win) = self.quick_fours(UNLIMITED)
        {
            return escapes(win.first);
        }
        self.open(&moves, true, ignored)
    }

    /// The moves that might defend, and the plies in which all others lose. `None` if the attacker has no
    /// threat that wins within `left`.
    pub fn defences(&mut self, left: Plies, visit: Visit) -> Option<(CellSet, Plies)> {
        if self.board.must_block() {
            Some((self.board.blocks(), 2))
        } else if self.scope == Scope::Fours || left < 4 {
            None
        } else if self.board.faces_three() {
            Some((self.board.defences_to_three(), 4))
        } else {
            self.defences_to_fours(after(left, 1), visit).map(|(defences, plies)| (defences, plies + 1))
        }
    }

    fn open(&mut self, moves: &CellSet, threatened: bool, ignored: Plies) -> Expansion {
        let moves = moves.iter().filter(|&cell| self.board.allows(cell)).collect();
        Expansion::Open(OpenMoves { moves, threatened, ignored })
    }

    /// Adds the `open` moves as children, with what the table knows of each, or else a guess.
    pub fn list(&mut self, open: &OpenMoves, left: Plies) {
        let moves = &open.moves;
        moves.iter().for_each(|cell| self.shared.table.prefetch(self.board.hash_after(cell)));
        let (first, is_attacking) = (self.children.len(), self.is_attacking());
        if self.scope == Scope::Fours {
            // Plain counting finds long wins by fours sooner than the guesses do.
            self.children.extend(moves.iter().map(|cell| Child { cell, numbers: Numbers::open(1.0, 1.0) }));
        } else {
            self.guesser.list(&self.board, open, is_attacking, &mut self.children);
        }
        let question = Question { attacker_to_move: !is_attacking, ..self.question(after(left, 1)) };
        for child in &mut self.children[first..] {
            let hash = self.board.hash_after(child.cell);
            let find = |hash| self.shared.table.find(Question { hash, ..question });
            if let Some(known) = find(hash) {
                child.numbers = known;
            } else if let Some(similar) = self.similar.and_then(|difference| find(hash ^ difference)) {
                child.numbers.succeed *= if similar.succeeds() { LIKE_BEFORE } else { 1.0 };
                child.numbers.fail *= if similar.fails() { LIKE_BEFORE } else { 1.0 };
            }
        }
    }
}
