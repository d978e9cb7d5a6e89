use std::cell::OnceCell;
use std::iter;
use std::sync::Arc;

use qiyuan_gomoku::{Color, Forbidden, Game, IllegalMove, Move, NodeId, Outcome, Point, Position, format};

use crate::keeping::Blob;

/// One line through a game's tree, and the place on it that the board shows.
#[derive(Clone)]
pub(super) struct Line {
    /// Shared with the threads that save it.
    tree: Arc<Game>,
    /// The tree as SGF, until it changes.
    sgf: OnceCell<Blob>,
    /// Without the root.
    nodes: Vec<NodeId>,
    moves: Vec<Move>,
    shown: usize,
    position: Position,
    forbidden: Vec<(Point, Forbidden)>,
}

impl Line {
    /// At the end of the main line.
    pub fn new(tree: Arc<Game>) -> Line {
        let position = tree.start().clone();
        let mut line = Line {
            tree,
            sgf: OnceCell::new(),
            nodes: Vec::new(),
            moves: Vec::new(),
            shown: 0,
            position,
            forbidden: Vec::new(),
        };
        let first = line.tree.main_line().next();
        line.extend_from(first);
        line.show(line.moves.len());
        line
    }

    /// The line of these moves, if the tree has it. `sgf` is what the tree was read from.
    pub fn along(tree: Arc<Game>, sgf: Blob, moves: Vec<Move>, shown: usize) -> Option<Line> {
        let mut nodes = Vec::new();
        for &turn in &moves {
            let parent = nodes.last().copied().unwrap_or(NodeId::ROOT);
            nodes.push(tree.children(parent).find(|&child| tree.move_at(child) == Some(turn))?);
        }
        let mut line = Line { sgf: sgf.into(), nodes, moves, ..Line::new(tree) };
        line.show(shown);
        Some(line)
    }

    pub fn sgf(&self) -> Blob {
        let tree = Arc::clone(&self.tree);
        self.sgf.get_or_init(|| Blob::lazy(move || format::to_sgf(&tree).into_bytes())).clone()
    }

    /// What the board shows after the last move of the line.
    pub fn last_outcome(&self) -> Option<Outcome> {
        self.tree.position_at(self.nodes.last().copied().unwrap_or(NodeId::ROOT)).outcome()
    }

    pub fn tree(&self) -> &Arc<Game> {
        &self.tree
    }

    /// After a change to the tree's shape, call [`Line::follow`].
    pub fn tree_mut(&mut self) -> &mut Game {
        self.sgf.take();
        Arc::make_mut(&mut self.tree)
    }

    /// Becomes the line of `moves`, as far as the tree has it, and its main continuation.
    pub fn follow(&mut self, moves: &[Move], shown: usize) {
        self.nodes.clear();
        self.shown = 0;
        for &turn in moves {
            let Some(node) = self.branch(turn) else { break };
            self.nodes.push(node);
            self.shown += 1;
        }
        let next = self.tree.children(self.node()).next();
        self.extend_from(next);
        self.show(shown.min(self.shown));
    }

    /// The node after `count` moves.
    pub fn node_after(&self, count: usize) -> NodeId {
        self.nodes[..count].last().copied().unwrap_or(NodeId::ROOT)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn at_end(&self) -> bool {
        self.shown == self.moves.len()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn forbidden(&self) -> &[(Point, Forbidden)] {
        &self.forbidden
    }

    pub fn node(&self) -> NodeId {
        self.node_after(self.shown)
    }

    /// Whose turn it is after `count` moves.
    pub fn to_move_after(&self, count: usize) -> Color {
        let first = self.tree.start().to_move();
        if count.is_multiple_of(2) { first } else { !first }
    }

    /// Shows the position after `count` moves, or after all of them.
    pub fn show(&mut self, count: usize) {
        self.shown = count.min(self.moves.len());
        self.position = self.tree.position_at(self.node());
        let black_to_play = self.position.outcome().is_none() && self.position.to_move() == Color::Black;
        self.forbidden = if black_to_play { self.position.forbidden_points().collect() } else { Vec::new() };
    }

    /// The branch of the tree that `turn` already starts from here.
    pub fn branch(&self, turn: Move) -> Option<NodeId> {
        self.tree.children(self.node()).find(|&child| self.tree.move_at(child) == Some(turn))
    }

    /// Follows `turn`, adding it to the tree as a variation unless it is there.
    pub fn play(&mut self, turn: Move) -> Result<(), IllegalMove> {
        let parent = self.node();
        let node = match self.branch(turn) {
            Some(node) => node,
            None => self.tree_mut().add_move(parent, turn)?,
        };
        if self.nodes.get(self.shown) != Some(&node) {
            self.extend_from(Some(node));
        }
        self.show(self.shown + 1);
        Ok(())
    }

    /// A tree of only the moves on the board.
    pub fn shown_game(&self) -> Game {
        let mut game = Game::from_position(self.tree.start().clone());
        *game.info_mut() = self.tree.info().clone();
        let mut node = NodeId::ROOT;
        for &turn in &self.moves[..self.shown] {
            node = game.add_move(node, turn).expect("these moves were played before");
        }
        game
    }

    /// Ends the line at the move shown.
    pub fn cut(&mut self) {
        self.extend_from(None);
    }

    /// Replaces the rest of the line with `first` and its main continuation.
    fn extend_from(&mut self, first: Option<NodeId>) {
        self.nodes.truncate(self.shown);
        self.nodes.extend(iter::successors(first, |&node| self.tree.children(node).next()));
        self.moves = self.nodes.iter().filter_map(|&node| self.tree.move_at(node)).collect();
    }
}
