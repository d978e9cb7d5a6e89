//! The tables for one size of board: which tiles go together, and a pattern for each group.

use std::collections::HashMap;
use std::sync::Arc;

use super::layout::Layout;
use super::pattern::Pattern;
use super::{Search, search};
use crate::{Board, Control, Progress, Size};

pub(super) const MOST_GROUPS: usize = 4;

/// Which tables to build for 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableSet {
    /// Groups of seven, seven and one tile.
    Standard,
    /// Groups of eight and seven tiles, which take longer to build and less time to search.
    Large,
}

pub(crate) struct Tables {
    /// Never wider than it is high.
    pub(super) size: Size,
    pub(super) patterns: Vec<Pattern>,
}

impl Tables {
    pub const MOST_CELLS: usize = 25;

    /// Tables to be loaded or built.
    pub fn empty(size: Size, set: TableSet) -> Tables {
        // A letter for each tile's group. Tiles that live close together get in each other's way most.
        let groups = match (size.width(), size.height(), set) {
            (4, 4, TableSet::Standard) => "aaac aaaa bbbb bbb",
            (4, 4, TableSet::Large) => "aaaa aaaa bbbb bbb",
            (5, 5, _) => "aaabb aaabb ccdbb ccddd ccdd",
            _ if size.cells() <= 9 => "aaaaaaaa",
            _ if size.cells() <= 12 => "aaaaaaa bbbb",
            _ => "aaaaaa bbbbbb cccccc dddddd",
        };
        Tables::grouped(size, groups)
    }

    pub(super) fn grouped(size: Size, groups: &str) -> Tables {
        let letters = || groups.bytes().filter(u8::is_ascii_lowercase).zip(1..size.cells() as u16);
        let mut layouts = HashMap::new();
        let patterns = (b'a'..)
            .take(MOST_GROUPS)
            .map(|group| letters().filter(|&(letter, _)| letter == group).map(|(_, tile)| tile).collect())
            .filter(|tiles: &Vec<u16>| !tiles.is_empty())
            .map(|tiles| {
                let layout =
                    layouts.entry(tiles.len()).or_insert_with(|| Arc::new(Layout::new(size, tiles.len())));
                Pattern::empty(tiles, Arc::clone(layout))
            })
            .collect();
        Tables { size, patterns }
    }

    /// Returns `None` if cancelled.
    pub fn build(&mut self, control: &Control<'_>) -> Option<()> {
        let total = self.patterns.iter().map(Pattern::entries).sum::<u64>() + 1;
        let report = |done| (control.report)(Progress::Building { done, total });
        let mut before = 0;
        for pattern in &mut self.patterns {
            pattern.build(self.size.cells() - 1, control, |filled| report(before + filled))?;
            before += pattern.entries();
        }
        report(total);
        Some(())
    }

    pub fn bytes(&self) -> u64 {
        self.patterns.iter().map(|pattern| pattern.bits.len() as u64).sum()
    }

    /// Solves a solvable board of this size, or of its transpose.
    pub fn search(&self, board: &Board, control: &Control<'_>) -> Search {
        if board.size() == self.size {
            return search::solve(self, board, control);
        }
        let search = search::solve(self, &board.transposed(), control);
        Search { moves: search.moves.map(|moves| moves.transposed()), ..search }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::optimal::without_tables;

    /// One group of all the tiles is exact, so it can judge sums of smaller groups, and the plain search.
    #[test]
    fn every_grouping_gives_the_same_lengths() {
        let control = Control::default();
        for size in ["3x3", "2x4"] {
            let size = size.parse().unwrap();
            let mut all =
                ["aaaaaaaa", "aaabbbcc", "abcdabcd", "abbbbbbb"].map(|groups| Tables::grouped(size, groups));
            all.iter_mut().for_each(|tables| tables.build(&control).unwrap());
            for seed in 0..300 {
                let board = Board::shuffled(size, seed);
                let exact = usize::from(all[0].patterns[0].placement(&board).distance);
                for tables in &all {
                    assert_eq!(tables.search(&board, &control).moves.unwrap().len(), exact, "{board}");
                }
                assert_eq!(without_tables(&board, &control).moves.unwrap().len(), exact, "{board}");
            }
        }
    }
}
