//! Beam search: a breadth-first search that keeps only the most promising positions of each level.

use super::pace::Pace;
use super::stage::{Mark, Stage};
use crate::{Board, Control, Direction};

/// The bytes that a position takes apart from its tiles: two nodes, its candidates, and its history.
const OVERHEAD: usize = 300;
/// The levels that a search goes on for without a better position, besides those to go round the board.
const PATIENCE: usize = 40;
/// See [`Beam::list_candidates`].
const WIDTH_FOR_EACH_VARIETY: usize = 200;

#[derive(Clone, Copy)]
struct Node {
    mark: Mark,
    gap: u16,
    /// The direction that would undo the last move.
    back: u8,
}

#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// The nodes' boards, one after another.
    tiles: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    cost: u32,
    /// Of the candidates that have the same key, only the best is kept.
    key: u32,
    /// Four times the parent's place in its level, plus the direction.
    step: u32,
}

/// The memory of a search, which the next one uses again.
#[derive(Default)]
pub(super) struct Beam {
    pub nodes: u64,
    bytes: usize,
    level: Level,
    next: Level,
    candidates: Vec<Candidate>,
    sorted: Vec<Candidate>,
    /// The cost of each step.
    costs: Vec<u32>,
    /// The keys that were kept lately. A new one overwrites whichever had its slot.
    seen: Vec<u32>,
    /// For each level, and each node in it, a bit for each direction in which it has a child.
    history: Vec<Vec<u8>>,
}

impl Beam {
    /// A beam that grows no wider than fits in about `bytes`.
    pub fn new(bytes: usize) -> Beam {
        Beam { bytes, ..Beam::default() }
    }

    /// Moves that complete the stage or, if the search stalls or is stopped, that lead to its best position.
    pub fn search(
        &mut self,
        board: &Board,
        stage: &Stage,
        pace: &mut Pace,
        control: &Control<'_>,
    ) -> Vec<Direction> {
        let size = board.size();
        let root = Node { mark: stage.mark_of(board.tiles()), gap: board.gap() as u16, back: u8::MAX };
        self.level.nodes.splice(.., [root]);
        self.level.tiles.splice(.., board.tiles().iter().copied());
        self.history.clear();
        self.seen.clear();
        let (sources, widest) = (size.sources(), self.bytes / (4 * size.cells() + OVERHEAD));
        let patience = PATIENCE + 2 * (size.width() + size.height());
        let (mut best_cost, mut best_depth, mut best_index) = (root.mark.cost, 0, 0);
        loop {
            let (depth, nodes) = (self.history.len(), self.level.nodes.iter().enumerate());
            // A finished position comes before any other.
            let rating = |(_, node): &(usize, &Node)| (node.mark.distance != 0, node.mark.cost);
            let Some((index, best)) = nodes.min_by_key(rating) else { break };
            if best.mark.distance == 0 {
                return self.path(depth, index);
            }
            if best.mark.cost < best_cost {
                (best_cost, best_depth, best_index) = (best.mark.cost, depth, index);
            }
            if depth > best_depth + patience || control.should_stop() {
                break;
            }
            let width = pace.width(self.level.nodes.len()).min(widest).max(1);
            self.list_candidates(stage, &sources, (width / WIDTH_FOR_EACH_VARIETY + 1) as u64);
            let chosen = self.choose(width);
            self.advance(stage, &sources, &chosen);
            self.history.push(chosen);
        }
        self.path(best_depth, best_index)
    }

    /// Rates every move. Positions that differ only in the other tiles share `variety` keys, or else the
    /// beam would fill with them and never take the step back that the end of a row needs.
    fn list_candidates(&mut self, stage: &Stage, sources: &[[Option<u16>; 4]], variety: u64) {
        self.candidates.resize(self.candidates.len().max(4 * self.level.nodes.len()), Candidate::default());
        self.costs.resize(self.candidates.len(), 0);
        let mut count = 0;
        let boards = self.level.tiles.chunks_exact(sources.len());
        for (parent, (node, tiles)) in self.level.nodes.iter().zip(boards).enumerate() {
            let gap = usize::from(node.gap);
            for (direction, source) in sources[gap].iter().enumerate() {
                let Some(from) = source.filter(|_| direction != usize::from(node.back)).map(usize::from)
                else {
                    continue;
                };
                let cost = stage.cost_after(node.mark, tiles, from, gap);
                let mark = stage.after(node.mark, cost, tiles[from], from, gap);
                self.costs[4 * parent + direction] = cost;
                let kind = ((u64::from(mark.other_hash) * variety) >> 32) as u32;
                let key = mark.own_hash.wrapping_add(kind.wrapping_mul(0x9e37_79b9));
                self.candidates[count] =
                    Candidate { cost: mark.cost, key, step: (4 * parent + direction) as u32 };
                count += 1;
            }
        }
        self.nodes += count as u64;
        sort_by_cost(&self.candidates[..count], &mut self.sorted);
    }

    /// Picks the best `width` candidates with new keys, and returns them as a level of the history.
    fn choose(&mut self, width: usize) -> Vec<u8> {
        let slots = (4 * width).next_power_of_two().max(1 << 14);
        if self.seen.len() < slots {
            self.seen.clear();
            self.seen.resize(slots, 0);
        }
        let (mask, mut kept) = (self.seen.len() - 1, 0);
        let mut chosen = vec![0; self.level.nodes.len()];
        for candidate in &self.sorted {
            let is_new = std::mem::replace(&mut self.seen[candidate.key as usize & mask], candidate.key)
                != candidate.key;
            chosen[candidate.step as usize / 4] |= u8::from(is_new) << (candidate.step % 4);
            kept += usize::from(is_new);
            if kept == width {
                break;
            }
        }
        chosen
    }

    /// Makes the chosen moves, in the order of their parents, which is what lets the history be so small.
    fn advance(&mut self, stage: &Stage, sources: &[[Option<u16>; 4]], chosen: &[u8]) {
        let (level, next, cells) = (&self.level, &mut self.next, sources.len());
        let mut count = 0;
        for (parent, &children) in chosen.iter().enumerate() {
            for direction in 0..4 {
                self.candidates[count].step = (4 * parent + direction) as u32;
                count += usize::from(children >> direction & 1);
            }
        }
        next.nodes.clear();
        next.tiles.resize(count * cells, 0);
        for (candidate, tiles) in self.candidates.iter().zip(next.tiles.chunks_exact_mut(cells)) {
            let (parent, direction) = (candidate.step as usize / 4, candidate.step as usize % 4);
            let (node, before) = (level.nodes[parent], &level.tiles[parent * cells..][..cells]);
            let gap = usize::from(node.gap);
            let from = usize::from(sources[gap][direction].unwrap_or(node.gap));
            tiles.copy_from_slice(before);
            (tiles[gap], tiles[from]) = (before[from], 0);
            let back = Direction::ALL[direction].opposite() as u8;
            let mark = stage.after(node.mark, self.costs[candidate.step as usize], before[from], from, gap);
            next.nodes.push(Node { mark, gap: from as u16, back });
        }
        std::mem::swap(&mut self.level, &mut self.next);
    }

    /// The moves to the node at `index` in level `depth`.
    fn path(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        for chosen in self.history[..depth].iter().rev() {
            // Whole runs of parents are skipped by counting their children.
            let (runs, mut skipped) = (chosen.as_chunks::<8>().0, 0);
            for children in runs.iter().map(|&run| u64::from_le_bytes(run).count_ones() as usize) {
                let Some(rest) = index.checked_sub(children) else { break };
                (index, skipped) = (rest, skipped + 8);
            }
            let mut steps =
                (4 * skipped..4 * chosen.len()).filter(|step| chosen[step / 4] >> (step % 4) & 1 == 1);
            let step = steps.nth(index).expect("every node has a parent");
            moves.push(Direction::ALL[step % 4]);
            index = step / 4;
        }
        moves.reverse();
        moves
    }
}

/// A counting sort: the costs in a level are close together.
fn sort_by_cost(candidates: &[Candidate], sorted: &mut Vec<Candidate>) {
    let range =
        |(low, high): (u32, u32), candidate: &Candidate| (low.min(candidate.cost), high.max(candidate.cost));
    let (lowest, highest) = candidates.iter().fold((u32::MAX, 0), range);
    let mut starts = vec![0u32; highest.saturating_sub(lowest) as usize + 1];
    for candidate in candidates {
        starts[(candidate.cost - lowest) as usize] += 1;
    }
    starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    sorted.resize(candidates.len(), Candidate::default());
    for candidate in candidates {
        let start = &mut starts[(candidate.cost - lowest) as usize];
        sorted[*start as usize] = *candidate;
        *start += 1;
    }
}
