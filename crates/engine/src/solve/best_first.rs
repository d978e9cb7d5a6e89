//! A best-first search for a win by threats: Monte Carlo graph search, with the evaluation in place of playouts.
//!
//! Proof numbers count what is left to do, so they shun a strong attack that has many defences. This search
//! follows the evaluations that it meets instead, which finds long wins far sooner. They only choose where to
//! look: a position is settled by the same rules as in the proof-number search, and goes into the same table.

use super::Found;
use super::graph::{Edge, Graph, Node, NodeId, Status};
use super::moves::{Expansion, OpenMoves, Scope, Visit};
use super::numbers::{Numbers, UNLIMITED};
use super::prover::Prover;
use crate::cell::{CELLS, Cell};
use crate::pattern::{Pattern, Threat};
use crate::rough;

/// How one side chooses its move. Each number is added to a move's value, in log-odds.
struct Style {
    /// For each unit that the policy puts it behind its favourite.
    by_gap: f32,
    /// For each unit of the logarithm of its visits.
    by_visits: f32,
    /// Until it is tried, when it has its position's value.
    untried: f32,
    four: f32,
    /// If it has succeeded wherever it was tried of late.
    by_history: f32,
    /// The part of a position's value that is its best move's, and not the mean of its moves.
    trust_in_best: f32,
}

const ATTACKER: Style =
    Style { by_gap: -0.17, by_visits: -0.48, untried: 0.35, four: 0.0, by_history: 1.0, trust_in_best: 0.35 };
const DEFENDER: Style =
    Style { by_gap: -0.45, by_visits: -0.33, untried: 0.5, four: -0.65, by_history: 0.7, trust_in_best: 0.7 };

/// A move with a higher bias looks good enough for a longer search of what it threatens.
const LIKELY_BIAS: f32 = -0.25;
/// The least bias of the attack that is best in a similar position.
const HINT_BIAS: f32 = 0.4;
/// An open position says which attack is best after this many visits.
const TRUSTED_VISITS: f32 = 20.0;
/// Taken from the value with each attack, so that the search does not sink into one line.
const COST_PER_ATTACK: f32 = 0.09;
const MOST_GUESS: f32 = 9.0;
/// The evaluation counts on quiet moves too, which an attacker may not play.
const ATTACKER_HANDICAP: f32 = 0.5;
/// A move is given this part of its visits again before another is considered, which saves walking up and down.
const GROWTH: f32 = 0.6;
/// After this many visits, an attacker tries unlikely threats too.
const VISITS_BEFORE_UNLIKELY: f32 = 3000.0;
const UNLIKELY_GAP: f32 = 8.0;
/// The part of a move's history that a success replaces, and a new try.
const HISTORY_RISE: f32 = 0.2;
const HISTORY_FALL: f32 = 0.1;
/// Visits are counted along every order of moves, so they overstate the work that an entry of the table saves.
const MOST_WORK_STORED: f32 = 1000.0;

pub struct BestFirst<'a, 'b> {
    pub prover: &'a mut Prover<'b>,
    graph: Graph,
    /// For the defender and the attacker: how often a move on each point has succeeded, from 0 to 1.
    history: [[f32; CELLS]; 2],
}

impl<'a, 'b> BestFirst<'a, 'b> {
    pub fn new(prover: &'a mut Prover<'b>) -> BestFirst<'a, 'b> {
        BestFirst { prover, graph: Graph::default(), history: [[0.0; CELLS]; 2] }
    }

    /// Whether the attacker wins by the threats that this search tries. If a limit or the end of the `nodes`
    /// comes first it is `None`, and another call goes on from there.
    pub fn decide(&mut self, nodes: u64) -> Option<Found> {
        let allowance = self.prover.allow(nodes);
        let found = self.settle_root();
        self.prover.allowance = allowance;
        found
    }

    fn settle_root(&mut self) -> Option<Found> {
        (self.prover.scope, self.prover.aborted) = (Scope::LikelyThreats, false);
        loop {
            let root = self.add_position(NodeId::NONE, NodeId::NONE, Visit::FirstAfterLikelyMove);
            self.visit(root, NodeId::NONE, f32::INFINITY);
            let Node { status, plies, .. } = self.graph[root];
            if status != Status::Open {
                let best = self.graph.best_edge(root).map_or(Cell::NONE, |edge| edge.cell);
                let is_won = (status == Status::Succeeds) == self.prover.is_attacking();
                return Some(Found { plies: is_won.then_some(plies), best });
            }
            if self.prover.aborted {
                return None;
            }
            self.graph.prune();
        }
    }

    fn style(&self) -> Style {
        if self.prover.is_attacking() { ATTACKER } else { DEFENDER }
    }

    fn history(&mut self, cell: Cell) -> &mut f32 {
        &mut self.history[usize::from(self.prover.is_attacking())][cell.index()]
    }

    /// The node of the board's position, which follows `parent`.
    fn add_position(&mut self, parent: NodeId, similar: NodeId, visit: Visit) -> NodeId {
        let question = self.prover.question(UNLIMITED);
        if let Some(known) = self.graph.find(question.hash) {
            return known;
        }
        let mut node = Node::new(question.hash, similar);
        let expansion = match self.prover.shared.table.find(question) {
            Some(known) if !known.is_open() => Expansion::Settled(known, Cell::NONE),
            _ => self.prover.expand(UNLIMITED, visit),
        };
        let open = match expansion {
            Expansion::Open(open) => open,
            // Most moves are no threat at all, which is quicker to find again than to store.
            Expansion::Settled(numbers, _) if numbers.succeeds() && !question.attacker_to_move => {
                return NodeId::ESCAPE;
            }
            Expansion::Settled(numbers, _) => {
                let id = self.graph.add(node, []);
                self.settle(id, numbers);
                return id;
            }
        };
        let lead = self.prover.guesser.judge(&self.prover.board, &open).clamp(-MOST_GUESS, MOST_GUESS);
        node.guess = lead - ATTACKER_HANDICAP * f32::from(question.attacker_to_move);
        (node.value, node.plies, node.is_forced) = (node.guess, open.ignored, self.prover.board.must_block());
        node.visits = f32::from(!node.is_forced);
        let id = self.add_with_edges(node, &open);
        if node.is_forced || open.moves.is_empty() {
            self.visit(id, parent, 1.0);
        }
        id
    }

    /// The `open` moves have just been judged.
    fn add_with_edges(&mut self, node: Node, open: &OpenMoves) -> NodeId {
        let (style, is_attacking, board) = (self.style(), self.prover.is_attacking(), &self.prover.board);
        let similar = &self.graph[node.similar];
        let has_hint = similar.status == Status::Succeeds
            || similar.status == Status::Open && similar.visits > TRUSTED_VISITS;
        let hint = (is_attacking && has_hint)
            .then(|| self.graph.best_edge(node.similar))
            .flatten()
            .map(|edge| edge.cell);
        let history = &self.history[usize::from(is_attacking)];
        let edges = open.moves.iter().zip(self.prover.guesser.gaps()).map(|(cell, gap)| {
            let is_four = board.threat(cell, board.to_move()) >= Threat::BareFour;
            let bias = style.by_gap * gap
                + style.by_history * history[cell.index()]
                + style.four * f32::from(is_four);
            Edge::new(cell, if Some(cell) == hint { bias.max(HINT_BIAS) } else { bias })
        });
        self.graph.add(node, edges)
    }

    /// Spends about so many visits below the board's position, and returns how many.
    fn visit(&mut self, id: NodeId, parent: NodeId, budget: f32) -> f32 {
        let mut spent = 0.0;
        while !self.prover.should_abort()
            && self.update(id)
            && spent < budget
            && self.graph.bytes() <= self.prover.shared.graph_bytes
        {
            let index = self.most_promising(id);
            let Edge { cell, mut child, bias, visits } = self.graph.edges(id)[index];
            let share = (1.0 + (visits * GROWTH).floor()).min(budget - spent);
            let used = if child == NodeId::NONE {
                *self.history(cell) *= 1.0 - HISTORY_FALL;
                self.prover.shared.table.prefetch(self.prover.board.hash_after(cell));
                self.prover.place(cell);
                let visit = if bias > LIKELY_BIAS { Visit::FirstAfterLikelyMove } else { Visit::First };
                child = self.add_position(id, self.similar_after(id, parent, cell), visit);
                self.prover.board.undo();
                // If the opponent succeeds at once, nothing has been learned about the other moves.
                f32::from(self.graph[child].status != Status::Succeeds)
            } else if self.graph[child].visits > visits {
                // The work has been done after another order of moves.
                share.min(self.graph[child].visits - visits)
            } else {
                self.prover.place(cell);
                let used = self.visit(child, id, share);
                self.prover.board.undo();
                used
            };
            let edge = self.graph.edge_mut(id, index);
            (edge.child, edge.visits) = (child, visits + used);
            if self.prover.is_attacking() && self.graph[child].status == Status::Succeeds {
                self.graph.remove_edge(id, index);
            }
            self.graph[id].visits += used;
            spent += used;
        }
        spent
    }

    /// Works a node out again from its children. Returns whether it is still open.
    fn update(&mut self, id: NodeId) -> bool {
        let node = self.graph[id];
        if node.status != Status::Open {
            return false;
        }
        if node.visits >= VISITS_BEFORE_UNLIKELY && !node.has_unlikely_threats {
            self.add_unlikely_threats(id);
        }
        let mut visits = f32::from(!node.is_forced);
        let (mut total, mut best, mut longest, mut is_open) = (visits * node.guess, None, node.plies, false);
        for edge in self.graph.edges(id) {
            let child = &self.graph[edge.child];
            match child.status {
                Status::Fails => {
                    let (cell, plies) = (edge.cell, child.plies + 1);
                    *self.history(cell) += (1.0 - *self.history(cell)) * HISTORY_RISE;
                    self.settle(id, Numbers::settled(true, plies));
                    return false;
                }
                Status::Succeeds => longest = longest.max(child.plies + 1),
                Status::Open => {
                    is_open = true;
                    if edge.visits > 0.0 {
                        (total, visits) = (total - edge.visits * child.value, visits + edge.visits);
                        best = Some(best.map_or(-child.value, |best: f32| best.max(-child.value)));
                    }
                }
            }
        }
        if !is_open {
            self.settle(id, Numbers::settled(false, longest));
        } else if visits > 0.0 {
            let mean = total / visits;
            let value = mean + self.style().trust_in_best * (best.unwrap_or(mean) - mean);
            self.graph[id].value = value - COST_PER_ATTACK * f32::from(self.prover.is_attacking());
        }
        is_open
    }

    fn settle(&mut self, id: NodeId, numbers: Numbers) {
        let (node, question) = (&mut self.graph[id], self.prover.question(UNLIMITED));
        node.status = if numbers.succeeds() { Status::Succeeds } else { Status::Fails };
        node.plies = numbers.plies;
        self.prover.shared.table.store(question, numbers, node.visits.min(MOST_WORK_STORED) as u64);
    }

    /// The index of an open edge.
    fn most_promising(&self, id: NodeId) -> usize {
        let (style, mut best, mut highest) = (self.style(), 0, f32::NEG_INFINITY);
        let untried = self.graph[id].value + style.untried;
        for (index, edge) in self.graph.edges(id).iter().enumerate() {
            let child = &self.graph[edge.child];
            let value = if edge.child == NodeId::NONE { untried } else { -child.value };
            let priority = value + edge.bias + style.by_visits * rough::ln(1.0 + edge.visits);
            if child.status == Status::Open && priority > highest {
                (best, highest) = (index, priority);
            }
        }
        best
    }

    /// A position like the one that `cell` leads to from `id`.
    fn similar_after(&self, id: NodeId, parent: NodeId, cell: Cell) -> NodeId {
        let node = &self.graph[id];
        let same_move = self.graph.edges(node.similar).iter().find(|edge| edge.cell == cell);
        match same_move.filter(|edge| edge.child != NodeId::NONE) {
            Some(edge) => edge.child,
            // Before the four that has now been blocked.
            None if node.is_forced => parent,
            // After the best of the other defences.
            None if self.prover.is_attacking() => {
                self.graph.best_edge(id).map_or(NodeId::NONE, |edge| edge.child)
            }
            None => NodeId::NONE,
        }
    }

    /// Adds the attacks that threaten only a longer win by fours.
    fn add_unlikely_threats(&mut self, id: NodeId) {
        self.graph[id].has_unlikely_threats = true;
        let board = &self.prover.board;
        if !self.prover.is_attacking() || board.must_block() || board.faces_three() {
            return;
        }
        let mut edges = self.graph.edges(id).to_vec();
        for cell in self.prover.points_building(Pattern::Two).iter() {
            if edges.iter().all(|edge| edge.cell != cell) && self.prover.board.allows(cell) {
                edges.push(Edge::new(cell, ATTACKER.by_gap * UNLIKELY_GAP));
            }
        }
        self.graph.set_edges(id, edges);
    }
}
