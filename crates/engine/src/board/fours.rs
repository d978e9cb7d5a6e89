//! A quick search for a win by continuous fours (VCF). What it finds is true, but it may miss one.
//!
//! It tries the fours that build on the one before, and few others. It flips its stones in the lines alone and reads the few
//! points that it needs, which is several times cheaper than [`Board::place`].

use qiyuan_gomoku::Color;

use super::{Board, Spot};
use crate::cell::{Cell, CellSet, STEPS};
use crate::pattern::{Pattern, Threat};

#[derive(Clone, Copy)]
pub struct WinByFours {
    pub first: Cell,
    /// To the five.
    pub plies: u32,
}

/// How hard a search looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The fours that it may try. Those that build nothing cost so little that they do not count.
    pub tries: u32,
    /// How often in one line of play a four may have nothing to do with the one before.
    pub jumps: u32,
}

impl Board {
    /// A win within `plies` for the side to move. It may end in a double three, if the opponent has no four to
    /// answer with. The stones tried are added to `nodes`.
    pub fn win_by_fours(&mut self, plies: u32, effort: Effort, nodes: &mut u64) -> Option<WinByFours> {
        self.search_fours(plies, effort, nodes, None)
    }

    /// If the opponent would win by fours alone after a pass: every move that might prevent it, and its plies.
    /// There must be no four to block.
    pub fn defences_to_fours(
        &mut self,
        plies: u32,
        effort: Effort,
        nodes: &mut u64,
    ) -> Option<(CellSet, u32)> {
        let mut zone = CellSet::default();
        self.pass();
        let win = self.search_fours(plies, effort, nodes, Some(&mut zone));
        self.pass();
        win.map(|win| (self.defences_in(zone), win.plies))
    }

    fn search_fours(
        &mut self,
        plies: u32,
        effort: Effort,
        nodes: &mut u64,
        zone: Option<&mut CellSet>,
    ) -> Option<WinByFours> {
        let attacker = self.to_move;
        if self.tally(attacker).fours() == 0 || plies == 0 {
            return None;
        }
        if self.tally(attacker).fives() > 0 {
            let first = self.points_making(attacker, Threat::Five).iter().next()?;
            return Some(WinByFours { first, plies: 1 });
        }
        let fours = self.points_making(attacker, Threat::BareFour);
        let (mut all, mut four_threes) = (Moves::EMPTY, Moves::EMPTY);
        for cell in fours.iter() {
            all.push(cell);
            if self.threat(cell, attacker) >= Threat::FourThree {
                four_threes.push(cell);
            }
        }
        let (moves, waiting) = if self.must_block() {
            (self.playable_fours().iter().collect(), all)
        } else {
            (all, Moves::EMPTY)
        };
        let two_threes_win =
            zone.is_none() && self.tally(!attacker).fours() == 0 && !self.fouls_may_upset_a_fork();
        let mut search = Search { board: self, attacker, tries: effort.tries, fours, four_threes, zone };
        let win =
            search.try_each(&moves, &waiting, State { left: plies, jumps: effort.jumps, two_threes_win });
        *nodes += 2 * u64::from(effort.tries - search.tries);
        win
    }
}

/// A short list. What does not fit is left out.
#[derive(Clone, Copy)]
struct Moves {
    cells: [Cell; Moves::MOST],
    count: usize,
}

impl Moves {
    const MOST: usize = 28;
    const EMPTY: Moves = Moves { cells: [Cell::NONE; Moves::MOST], count: 0 };

    fn push(&mut self, cell: Cell) {
        if self.count < Moves::MOST {
            self.cells[self.count] = cell;
            self.count += 1;
        }
    }

    /// Leaves out a move that is there already.
    fn add(&mut self, cell: Cell) {
        if !self.all().contains(&cell) {
            self.push(cell);
        }
    }

    fn all(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}

impl FromIterator<Cell> for Moves {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Moves {
        let mut moves = Moves::EMPTY;
        cells.into_iter().for_each(|cell| moves.push(cell));
        moves
    }
}

#[derive(Clone, Copy)]
struct State {
    /// Plies.
    left: u32,
    jumps: u32,
    /// Whether a double three would win.
    two_threes_win: bool,
}

struct Search<'a> {
    board: &'a mut Board,
    attacker: Color,
    tries: u32,
    /// Every point that has made a four anywhere in this search.
    fours: CellSet,
    /// The four-threes at the start. One that fails to a counter-four may work after any other four.
    four_threes: Moves,
    /// Gets the points where a stone of the defender's could upset the win.
    zone: Option<&'a mut CellSet>,
}

impl Search<'_> {
    /// Tries those of `moves` that make a four, the strongest first. Those `waiting` may follow any of them.
    fn try_each(&mut self, moves: &Moves, waiting: &Moves, state: State) -> Option<WinByFours> {
        if state.left < 3 {
            return None;
        }
        let (mut four_threes, mut others) = (Moves::EMPTY, Moves::EMPTY);
        for &cell in moves.all() {
            if self.board.lines.is_empty(cell) {
                match self.board.read_spot(cell).threat(self.attacker) {
                    Threat::OpenFour => {
                        return Some(WinByFours { first: cell, plies: self.win_with(cell, 3) });
                    }
                    Threat::FourThree => four_threes.push(cell),
                    Threat::Four | Threat::BareFour => others.push(cell),
                    _ => {}
                }
            }
        }
        let mut in_order = four_threes.all().iter().chain(others.all());
        in_order.find_map(|&first| Some(WinByFours { first, plies: self.try_four(first, waiting, state)? }))
    }

    fn try_four(&mut self, four: Cell, waiting: &Moves, state: State) -> Option<u32> {
        let spot = self.board.read_spot(four);
        if self.tries == 0 || self.board.forbids(four, spot, self.attacker) {
            return None;
        }
        self.board.lines.toggle(four, self.attacker);
        let plies = self.try_blocks(four, spot, waiting, state);
        self.board.lines.toggle(four, self.attacker);
        plies.map(|plies| self.win_with(four, plies))
    }

    /// Adds a `four` of the winning line to the zone, and hands its `plies` on.
    fn win_with(&mut self, four: Cell, plies: u32) -> u32 {
        if let Some(zone) = &mut self.zone {
            self.board.note_four(four, self.attacker, zone);
        }
        plies
    }

    /// The `four` is in the lines, and counts in the plies.
    fn try_blocks(&mut self, four: Cell, spot: Spot, waiting: &Moves, state: State) -> Option<u32> {
        let mut blocks = Moves::EMPTY;
        self.board.spoilers_at(four, spot, self.attacker, Pattern::Four, |block| blocks.push(block));
        let &block = blocks.all().first()?;
        self.board.lines.toggle(block, !self.attacker);
        let (mut next, two_threes) = self.follow_ups(four, spot, state);
        self.board.lines.toggle(block, !self.attacker);
        waiting.all().iter().for_each(|&cell| next.add(cell));
        // A four that builds nothing can still draw Black onto a forbidden point, or clear the way for a four-three.
        let is_useful = next.count > 0 || two_threes.is_some() || self.four_threes.count > 0;
        if !is_useful && !self.board.has_fouls(!self.attacker) {
            return None;
        }
        self.tries -= u32::from(is_useful);
        let state = State { left: state.left - 2, ..state };
        let plies =
            |longest: u32, &block: &Cell| Some(self.try_block(block, next, two_threes, state)?.max(longest));
        Some(2 + blocks.all().iter().try_fold(1, plies)?)
    }

    /// The fours that the blocked `four` has made or strengthened, and a point where it may have made a double three.
    fn follow_ups(&mut self, four: Cell, spot: Spot, state: State) -> (Moves, Option<Cell>) {
        let (board, attacker) = (&*self.board, self.attacker);
        let (mut next, mut two_threes) = (Moves::EMPTY, None);
        for direction in 0..STEPS.len() {
            let made = spot.pattern(attacker, direction);
            let least = if state.jumps > 0 { Pattern::One } else { Pattern::Two };
            if made < least {
                continue;
            }
            let before = next.count;
            board.for_each_in_reach(four, attacker, direction, |cell| {
                if made >= Pattern::Three && board.read_pattern(cell, attacker, direction) >= Pattern::Four {
                    self.fours.insert(cell);
                }
                if self.fours.contains(cell) {
                    next.push(cell);
                } else if state.two_threes_win
                    && made >= Pattern::OpenTwo
                    && board.read_spot(cell).threat(attacker) == Threat::DoubleThree
                {
                    two_threes = Some(cell);
                }
            });
            // A stone that is alone in its line needs two more to threaten anything.
            if made < Pattern::Two && next.count < before + 2 {
                next.count = before;
            }
        }
        (next, two_threes)
    }

    /// The plies that are left to the five after the `block`.
    fn try_block(
        &mut self,
        block: Cell,
        mut next: Moves,
        two_threes: Option<Cell>,
        state: State,
    ) -> Option<u32> {
        let (defender, spot) = (!self.attacker, self.board.read_spot(block));
        if self.board.forbids(block, spot, defender) {
            if let Some(zone) = &mut self.zone {
                self.board.note_foul(block, zone);
            }
            return Some(1);
        }
        let makes = |least| (0..STEPS.len()).any(|direction| spot.pattern(defender, direction) >= least);
        if spot.threat(defender) >= Threat::OpenFour || makes(Pattern::OpenFour) {
            return None;
        }
        self.board.lines.toggle(block, defender);
        let state = State { two_threes_win: state.two_threes_win && !makes(Pattern::Three), ..state };
        self.add_traps(block, spot, &mut next);
        let win = if spot.threat(defender) >= Threat::BareFour {
            let mut forced = Moves::EMPTY;
            self.board.spoilers_at(block, spot, defender, Pattern::Four, |cell| forced.push(cell));
            self.try_each(&forced, &next, state).map(|win| win.plies)
        } else {
            self.four_threes.all().iter().for_each(|&cell| next.add(cell));
            // Under Caro the block may be on that very point.
            let still_wins = |&cell: &Cell| {
                cell != block && self.board.read_spot(cell).threat(!defender) == Threat::DoubleThree
            };
            let by_two_threes =
                two_threes.filter(|_| state.two_threes_win && state.left >= 5).filter(still_wins).map(|_| 5);
            let state = State { left: by_two_threes.map_or(state.left, |_| 3), ..state };
            let win = self.try_each(&next, &Moves::EMPTY, state).or_else(|| self.jump(&next, state));
            win.map(|win| win.plies).or(by_two_threes)
        };
        if let (Some(_), Some(zone)) = (win, &mut self.zone) {
            self.board.note_block(block, defender, zone);
        }
        self.board.lines.toggle(block, defender);
        win
    }

    /// Tries the fours that have not been `tried`.
    fn jump(&mut self, tried: &Moves, state: State) -> Option<WinByFours> {
        let state = State { jumps: state.jumps.checked_sub(1)?, ..state };
        let others = self.fours.iter().filter(|cell| !tried.all().contains(cell)).collect();
        self.try_each(&others, &Moves::EMPTY, state)
    }

    /// Adds White's fours whose block Black's stone on `block` may have made forbidden.
    fn add_traps(&self, block: Cell, spot: Spot, next: &mut Moves) {
        let board = &*self.board;
        if !board.has_fouls(!self.attacker) {
            return;
        }
        for direction in
            (0..STEPS.len()).filter(|&direction| spot.pattern(Color::Black, direction) >= Pattern::OpenTwo)
        {
            board.for_each_in_reach(block, Color::Black, direction, |cell| {
                // The points that make a four come in pairs, and each is the other's block.
                if let Some(spot) = self.fours.contains(cell).then(|| board.read_spot(cell))
                    && spot.may_be_forbidden()
                {
                    board.spoilers_at(cell, spot, Color::White, Pattern::Four, |four| next.add(four));
                }
            });
        }
    }
}
