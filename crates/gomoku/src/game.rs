use std::collections::HashMap;
use std::iter;

use crate::{IllegalMove, Info, Move, Point, Position, Symmetry, Variant};

/// A starting position and a tree of moves. The first child of each node continues the main line.
///
/// Nodes live in one vector, so a tree of any depth is built, walked and dropped without recursion.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    nodes: Vec<Node>,
    /// Most nodes have none, so they are kept apart from the tree.
    notes: HashMap<NodeId, Notes>,
    info: Info,
}

/// What a record says about one node.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub comment: String,
    /// In the order of their points.
    pub labels: Vec<(Point, String)>,
    /// SGF properties that mean nothing to us: each name, and its values as written, brackets and all.
    pub properties: Vec<(String, String)>,
}

static NO_NOTES: Notes = Notes { comment: String::new(), labels: Vec::new(), properties: Vec::new() };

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
        let nodes = vec![Node::leaf(Move::Pass, NodeId::ROOT)];
        Game { start, nodes, notes: HashMap::new(), info: Info::default() }
    }

    /// One line from the empty board. As in any record, it may end with a forbidden move.
    pub fn from_moves(variant: Variant, moves: &[Move]) -> Result<Game, IllegalMove> {
        let (mut game, mut position, mut node) = (Game::new(variant), Position::new(variant), NodeId::ROOT);
        for &turn in moves {
            position.replay(turn)?;
            node = game.add_checked_move(node, turn);
        }
        Ok(game)
    }

    /// Whether it is no more than [`Game::from_moves`] makes, and its [`Info`].
    pub fn is_plain(&self) -> bool {
        self.start == Position::new(self.variant())
            && self.main_line().count() == self.move_count()
            && self.all_notes().all(|notes| *notes == NO_NOTES)
    }

    /// The same tree from another start, on which the caller has checked its moves.
    pub(crate) fn with_start(&self, start: Position) -> Game {
        Game { start, ..self.clone() }
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    pub fn info_mut(&mut self) -> &mut Info {
        &mut self.info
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
        self.position_at(parent).replay(turn)?;
        Ok(self.add_checked_move(parent, turn))
    }

    /// [`Game::add_move`] for a caller that has the position at hand, and has played `turn` on it.
    pub(crate) fn add_checked_move(&mut self, parent: NodeId, turn: Move) -> NodeId {
        let mut last = None;
        for child in self.children(parent) {
            if self.node(child).turn == turn {
                return child;
            }
            last = Some(child);
        }
        let id = NodeId(u32::try_from(self.nodes.len()).expect("fewer than 2^32 nodes"));
        self.link_after(parent, last, id);
        self.nodes.push(Node::leaf(turn, parent));
        id
    }

    /// The caller has checked every line through `node`.
    pub(crate) fn set_move(&mut self, node: NodeId, turn: Move) {
        self.node_mut(node).turn = turn;
    }

    /// Removes the moves added last, until `count` are left.
    pub(crate) fn truncate(&mut self, count: usize) {
        while self.move_count() > count {
            let id = NodeId(self.move_count() as u32);
            let &Node { parent, next_sibling, .. } = self.node(id);
            self.link_after(parent, self.previous_sibling(id), next_sibling);
            self.nodes.pop();
            self.notes.remove(&id);
        }
    }

    /// Makes `node` follow `previous` among the children of `parent`, or come first.
    fn link_after(&mut self, parent: NodeId, previous: Option<NodeId>, node: NodeId) {
        match previous {
            Some(previous) => self.node_mut(previous).next_sibling = node,
            None => self.node_mut(parent).first_child = node,
        }
    }

    fn previous_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.children(self.node(node).parent).find(|&child| self.node(child).next_sibling == node)
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling.linked()
    }

    /// Every node with its depth, the root first, and each line before the variations on it.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        iter::successors(Some((NodeId::ROOT, 0)), |&(node, depth)| match self.children(node).next() {
            Some(child) => Some((child, depth + 1)),
            None => iter::successors(Some(node), |&node| self.parent(node))
                .enumerate()
                .find_map(|(climbed, node)| Some((self.next_sibling(node)?, depth - climbed))),
        })
    }

    /// Makes the line that leads to `node` the main line. Other lines stay, as variations.
    pub fn make_main_line(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            if let Some(previous) = self.previous_sibling(node) {
                self.node_mut(previous).next_sibling = self.node(node).next_sibling;
                self.node_mut(node).next_sibling = self.node(parent).first_child;
                self.node_mut(parent).first_child = node;
            }
            node = parent;
        }
    }

    /// Removes `node` and all that follows it, unless it is the root. Every other [`NodeId`] may change.
    pub fn prune(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.link_after(parent, self.previous_sibling(node), self.node(node).next_sibling);
        // A node always lies after its parent, so one pass finds all that are left.
        let (mut new_ids, mut last) = (vec![Some(NodeId::ROOT)], 0);
        for (index, old) in self.nodes.iter().enumerate().skip(1) {
            let stays = index != node.0 as usize && new_ids[old.parent.0 as usize].is_some();
            last += u32::from(stays);
            new_ids.push(stays.then_some(NodeId(last)));
        }
        let mut fates = new_ids.iter();
        self.nodes.retain(|_| fates.next().is_some_and(Option::is_some));
        for kept in &mut self.nodes {
            for link in [&mut kept.parent, &mut kept.first_child, &mut kept.next_sibling] {
                *link = new_ids[link.0 as usize].expect("nothing links to what is pruned");
            }
        }
        let notes = self.notes.drain().filter_map(|(id, notes)| Some((new_ids[id.0 as usize]?, notes)));
        self.notes = notes.collect();
    }

    /// Turns the whole game: its start, its moves, its labels and its SGF marks. Comments stay as they are.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let size = self.variant().size();
        self.start = symmetry.position(&self.start);
        for node in &mut self.nodes {
            if let Move::Place(point) = &mut node.turn {
                *point = symmetry.point(*point, size);
            }
        }
        for notes in self.notes.values_mut() {
            notes.labels.iter_mut().for_each(|label| label.0 = symmetry.point(label.0, size));
            notes.labels.sort();
            notes.transform_marks(symmetry, size);
        }
    }

    /// The nodes that have a comment, in no order.
    pub fn commented(&self) -> impl Iterator<Item = NodeId> {
        self.notes.iter().filter(|(_, notes)| !notes.comment.is_empty()).map(|(&node, _)| node)
    }

    pub fn comment(&self, node: NodeId) -> Option<&str> {
        Some(self.notes(node).comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, node: NodeId, text: String) {
        self.notes_mut(node).comment = text;
    }

    /// The texts to show on points of the board in the position at `node`.
    pub fn labels(&self, node: NodeId) -> &[(Point, String)] {
        &self.notes(node).labels
    }

    /// An empty text removes the label. A point off the board takes none.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: String) {
        let wanted = !text.is_empty() && self.variant().contains(point);
        let labels = &mut self.notes_mut(node).labels;
        labels.retain(|label| label.0 != point);
        if wanted {
            labels.insert(labels.partition_point(|label| label.0 < point), (point, text));
        }
    }

    pub(crate) fn notes(&self, node: NodeId) -> &Notes {
        self.notes.get(&node).unwrap_or(&NO_NOTES)
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.notes.entry(node).or_default()
    }

    /// The notes of all nodes that have any, in no order.
    pub(crate) fn all_notes(&self) -> impl Iterator<Item = &Notes> {
        self.notes.values()
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

/// Games are equal when they say the same, in whatever order their moves were added.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        fn content(game: &Game) -> impl Iterator<Item = (usize, Option<Move>, &Notes)> {
            game.walk().map(|(node, depth)| (depth, game.move_at(node), game.notes(node)))
        }
        self.start == other.start && self.info == other.info && content(self).eq(content(other))
    }
}

impl Eq for Game {}
