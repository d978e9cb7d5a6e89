//! Recognises sequences of moves that another sequence replaces, such as `UD`, or one of the two ways
//! halfway round a square of four cells. A search that skips them still finds a shortest solution.
//!
//! A sequence is a duplicate if one that is shorter, or as long and earlier in the alphabet, has the same
//! effect and needs no more room. They are found by trying all short sequences, and matched by an
//! Aho-Corasick automaton (the idea is Taylor and Korf's, 1993).

use std::collections::{HashMap, VecDeque};
use std::sync::OnceLock;

use crate::Direction;

/// Longer sequences take more time to find, at every start, than they save on a typical board.
const LONGEST: usize = 10;
/// Sequences are tried as far as they keep the gap within a square of this side.
const ROOM: usize = 4;
/// The side of a board on which the gap, starting in the middle, has that room in every direction.
const SIDE: usize = 2 * ROOM - 1;

/// What the automaton remembers of the moves so far.
pub(super) type State = u16;
pub(super) const START: State = 0;
/// The last moves were a duplicate.
pub(super) const DUPLICATE: State = State::MAX;

/// For each state, the next one in each direction.
pub(super) fn automaton() -> &'static [[State; 4]] {
    static AUTOMATON: OnceLock<Vec<[State; 4]>> = OnceLock::new();
    AUTOMATON.get_or_init(|| {
        let mut duplicates = Vec::new();
        let mut seen = HashMap::from([(Trial::START.cells, vec![Trial::START.room()])]);
        let mut trials = vec![Trial::START];
        for _ in 0..LONGEST {
            // What ends in a known duplicate teaches nothing new.
            let known = compile(&duplicates);
            let longer =
                trials.iter().flat_map(|trial| Direction::ALL.map(|direction| trial.then(direction)));
            trials = longer.flatten().filter(|trial| accepts(&known, trial.moves())).collect();
            trials.retain(|trial| {
                let rooms = seen.entry(trial.cells).or_default();
                let is_duplicate = rooms.iter().any(|room| room & !trial.room() == 0);
                if is_duplicate {
                    duplicates.push(trial.moves().to_vec())
                } else {
                    rooms.push(trial.room())
                }
                !is_duplicate
            });
        }
        compile(&duplicates)
    })
}

/// A sequence, and what it has done to a board of distinct tiles.
#[derive(Clone, Copy)]
struct Trial {
    moves: [Direction; 16],
    length: usize,
    /// What has come to each cell, less the cell's own number, so that an untouched board is all zeros.
    cells: [u8; SIDE * SIDE],
    gap: usize,
    /// The columns and the rows that the gap has been in, as bits.
    columns: u8,
    rows: u8,
}

impl Trial {
    const START: Trial = Trial {
        moves: [Direction::Up; 16],
        length: 0,
        cells: [0; SIDE * SIDE],
        gap: SIDE * SIDE / 2,
        columns: 1 << (SIDE / 2),
        rows: 1 << (SIDE / 2),
    };

    fn moves(&self) -> &[Direction] {
        &self.moves[..self.length]
    }

    fn room(&self) -> u16 {
        u16::from_le_bytes([self.columns, self.rows])
    }

    fn then(mut self, direction: Direction) -> Option<Trial> {
        let (across, down) = [(0, 1), (1, 0), (0, -1), (-1, 0)][direction as usize];
        let column = (self.gap % SIDE).checked_add_signed(across)?;
        let row = (self.gap / SIDE).checked_add_signed(down)?;
        self.columns |= 1 << column;
        self.rows |= 1 << row;
        if self.columns.count_ones().max(self.rows.count_ones()) as usize > ROOM {
            return None;
        }
        let (gap, source) = (self.gap, row * SIDE + column);
        let difference = (gap ^ source) as u8;
        (self.cells[gap], self.cells[source]) =
            (self.cells[source] ^ difference, self.cells[gap] ^ difference);
        self.gap = source;
        self.moves[self.length] = direction;
        self.length += 1;
        Some(self)
    }
}

fn accepts(automaton: &[[State; 4]], moves: &[Direction]) -> bool {
    let next = |state: State, &direction| {
        Some(automaton[usize::from(state)][direction as usize]).filter(|&next| next != DUPLICATE)
    };
    moves.iter().try_fold(START, next).is_some()
}

/// The automaton for `duplicates`, none of which holds another.
fn compile(duplicates: &[Vec<Direction>]) -> Vec<[State; 4]> {
    // First a tree of their beginnings, in which `START` stands for a missing branch.
    let mut next = vec![[START; 4]];
    for duplicate in duplicates {
        let (&last, beginning) = duplicate.split_last().expect("a duplicate has moves");
        let mut state = usize::from(START);
        for &direction in beginning {
            if next[state][direction as usize] == START {
                next[state][direction as usize] = next.len() as State;
                next.push([START; 4]);
            }
            state = usize::from(next[state][direction as usize]);
        }
        next[state][last as usize] = DUPLICATE;
    }
    // Then each missing branch leads where it would from the longest ending that is also in the tree.
    let mut queue: VecDeque<_> =
        next[0].iter().filter(|&&state| state != START).map(|&s| (s, START)).collect();
    while let Some((state, ending)) = queue.pop_front() {
        let fallbacks = next[usize::from(ending)];
        for (branch, fallback) in next[usize::from(state)].iter_mut().zip(fallbacks) {
            match *branch {
                START => *branch = fallback,
                DUPLICATE => {}
                child => queue.push_back((child, fallback)),
            }
        }
    }
    next
}
