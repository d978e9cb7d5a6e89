use std::collections::HashMap;
use std::iter;

use crate::{IllegalMove, Move, Position, Variant};

/// A starting position and a tree of moves. The first child of each node continues the main line.
///
/// Nodes live in one vector, so a tree of any depth is built, walked and dropped without recursion.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    nodes: Vec<Node>,
    comments: HashMap<NodeId, String>,
}

/// A place in one [`Game`]'s tree: the position after the moves that lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);

    /// The root is nobody's child or sibling, so a link to it means "none".
    fn linked(self) -> Option<NodeId> {
        (self != NodeId::ROOT).then_some(self)
    }
}

#[derive(Clone, Debug)]
struct Node {
    turn: Move,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
}

impl Node {
    fn leaf(turn: Move, parent: NodeId) -> Node {
        Node { turn, parent, first_child: NodeId::ROOT, next_sibling: NodeId::ROOT }
    }
}

impl Game {
    /// A game from the empty board.
    pub fn new(variant: Variant) -> Game {
        Game::from_position(Position::new(variant))
    }

    pub fn from_position(start: Position) -> Game {
        Game { start, nodes: vec![Node::leaf(Move::Pass, NodeId::ROOT)], comments: HashMap::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The number of moves in all variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The move that leads to `node`; `None` at the root.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        node.linked().map(|node| self.node(node).turn)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        node.linked().map(|node| self.node(node).parent)
    }

    /// The main continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.node(node).first_child.linked(), |&child| {
            self.node(child).next_sibling.linked()
        })
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(NodeId::ROOT), |&node| self.children(node).next()).skip(1)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The moves from the start to `node`.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let path = iter::successors(Some(node), |&node| self.parent(node));
        let mut moves: Vec<Move> = path.filter_map(|node| self.move_at(node)).collect();
        moves.reverse();
        moves
    }

    pub fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.start.clone();
        for turn in self.moves_to(node) {
            position.replay(turn).expect("a move is checked when it is added");
        }
        position
    }

    /// Adds `turn` as the last variation after `parent`, or finds it there. As in any record, a forbidden
    /// move is accepted and ends the line; play asks [`Position::check`] first.
    pub fn add_move(&mut self, parent: NodeId, turn: Move) -> Result<NodeId, IllegalMove> {
        if let Some(existing) = self.children(parent).find(|&child| self.node(child).turn == turn) {
            return Ok(existing);
        }
        self.position_at(parent).replay(turn)?;
        let id = NodeId(u32::try_from(self.nodes.len()).expect("fewer than 2^32 nodes"));
        match self.children(parent).last() {
            Some(sibling) => self.node_mut(sibling).next_sibling = id,
            None => self.node_mut(parent).first_child = id,
        }
        self.nodes.push(Node::leaf(turn, parent));
        Ok(id)
    }

    /// Makes the line that leads to `node` the main line. Other lines stay, as variations.
    pub fn make_main_line(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            let previous = self.children(parent).find(|&child| self.node(child).next_sibling == node);
            if let Some(previous) = previous {
                self.node_mut(previous).next_sibling = self.node(node).next_sibling;
                self.node_mut(node).next_sibling = self.node(parent).first_child;
                self.node_mut(parent).first_child = node;
            }
            node = parent;
        }
    }

    pub fn comment(&self, node: NodeId) -> Option<&str> {
        self.comments.get(&node).map(String::as_str)
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, node: NodeId, text: String) {
        if text.is_empty() {
            self.comments.remove(&node);
        } else {
            self.comments.insert(node, text);
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
