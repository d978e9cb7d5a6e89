//! The positions that the best-first search has seen, and the moves between them.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use super::numbers::Plies;
use crate::cell::Cell;

/// One node in this many outlasts a pruning.
const KEPT_ONE_IN: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    /// An open node with no moves, which stands for a position that has not been seen.
    pub const NONE: NodeId = NodeId(0);
    /// Stands for every position in which the defender is seen at once to be safe.
    pub const ESCAPE: NodeId = NodeId(1);
    const FIRST_ADDED: u32 = 2;
}

/// For the side to move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Open,
    Succeeds,
    Fails,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub hash: u64,
    pub status: Status,
    /// Once the attacker has won, how far off the five is. Until then, how long the ignored defences last.
    pub plies: Plies,
    /// There is a four to block, so the `guess` means nothing.
    pub is_forced: bool,
    pub has_unlikely_threats: bool,
    /// The log-odds that the side to move wins: by the evaluation, and by all that has been seen since.
    pub guess: f32,
    pub value: f32,
    pub visits: f32,
    /// A position with a defence or a four and its block changed, where the same moves are likely to work.
    pub similar: NodeId,
    first_edge: u32,
    edge_count: u16,
}

impl Node {
    pub fn new(hash: u64, similar: NodeId) -> Node {
        Node { hash, similar, ..Node::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub child: NodeId,
    /// Added to the child's value when a move is chosen.
    pub bias: f32,
    /// The child may have more, by other ways.
    pub visits: f32,
}

impl Edge {
    pub fn new(cell: Cell, bias: f32) -> Edge {
        Edge { cell, child: NodeId::NONE, bias, visits: 0.0 }
    }
}

pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    ids: HashMap<u64, NodeId>,
}

impl Default for Graph {
    fn default() -> Graph {
        let escape = Node { status: Status::Succeeds, ..Node::default() };
        Graph { nodes: vec![Node::default(), escape], edges: Vec::new(), ids: HashMap::new() }
    }
}

impl Graph {
    pub fn find(&self, hash: u64) -> Option<NodeId> {
        self.ids.get(&hash).copied()
    }

    pub fn add(&mut self, node: Node, edges: impl IntoIterator<Item = Edge>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.ids.insert(node.hash, id);
        self.nodes.push(node);
        self.set_edges(id, edges);
        id
    }

    pub fn set_edges(&mut self, id: NodeId, edges: impl IntoIterator<Item = Edge>) {
        let first = self.edges.len();
        self.edges.extend(edges);
        (self[id].first_edge, self[id].edge_count) = (first as u32, (self.edges.len() - first) as u16);
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        &self.edges[self[id].first_edge as usize..][..self[id].edge_count.into()]
    }

    pub fn edge_mut(&mut self, id: NodeId, index: usize) -> &mut Edge {
        let first = self[id].first_edge as usize;
        &mut self.edges[first + index]
    }

    pub fn remove_edge(&mut self, id: NodeId, index: usize) {
        self[id].edge_count -= 1;
        *self.edge_mut(id, index) = *self.edge_mut(id, self[id].edge_count.into());
    }

    /// The move that succeeds, or else the one most visited.
    pub fn best_edge(&self, id: NodeId) -> Option<&Edge> {
        let seen = || self.edges(id).iter().filter(|edge| edge.child != NodeId::NONE);
        seen()
            .find(|edge| self[edge.child].status == Status::Fails)
            .or_else(|| seen().max_by(|a, b| a.visits.total_cmp(&b.visits)))
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + size_of::<(u64, NodeId)>()) + size_of_val(&*self.edges)
    }

    /// Keeps only the most visited of the open nodes, and gives them new ids. The first node added stays.
    pub fn prune(&mut self) {
        let old = std::mem::take(self);
        let ids = (NodeId::FIRST_ADDED..old.nodes.len() as u32).map(NodeId);
        let mut kept: Vec<NodeId> = ids.filter(|&id| old[id].status == Status::Open).collect();
        kept[1..].sort_by(|&a, &b| old[b].visits.total_cmp(&old[a].visits));
        kept.truncate(old.nodes.len().div_ceil(KEPT_ONE_IN));
        for id in kept {
            self.add(Node { similar: NodeId::NONE, ..old[id] }, old.edges(id).iter().copied());
        }
        for edge in &mut self.edges {
            *edge = match self.ids.get(&old[edge.child].hash) {
                Some(&child) => Edge { child, ..*edge },
                None => Edge::new(edge.cell, edge.bias),
            };
        }
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
