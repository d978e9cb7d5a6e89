use crate::board::Board;
use crate::{Color, Forbidden, Move, Point, Rule, Variant, renju};

/// The stones on a board, the side to move, and the outcome if the board shows one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    to_move: Color,
    stone_count: u16,
    outcome: Option<Outcome>,
}

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The winning row runs from `from` to `to`.
    Five {
        winner: Color,
        from: Point,
        to: Point,
    },
    /// Black played a forbidden point, so White wins.
    Forbidden {
        point: Point,
        reason: Forbidden,
    },
    FullBoard,
}

impl Outcome {
    /// `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Outcome::Five { winner, .. } => Some(winner),
            Outcome::Forbidden { .. } => Some(Color::White),
            Outcome::FullBoard => None,
        }
    }

    /// The stones of the winning row, in order; none for another outcome.
    pub fn winning_points(self) -> Vec<Point> {
        let Outcome::Five { from, to, .. } = self else { return Vec::new() };
        let right = i32::from(to.column()) - i32::from(from.column());
        let up = i32::from(to.row()) - i32::from(from.row());
        (0..=right.abs().max(up.abs()))
            .filter_map(|steps| from.offset(steps * right.signum(), steps * up.signum(), Variant::MAX_SIZE))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("{point} is off the {size}×{size} board")]
    OffBoard { point: Point, size: u8 },
    #[error("{0} is already taken")]
    Taken(Point),
    #[error("{point} is forbidden for Black: it makes {reason}")]
    Forbidden { point: Point, reason: Forbidden },
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(variant: Variant) -> Position {
        Position { board: Board::new(variant), to_move: Color::Black, stone_count: 0, outcome: None }
    }

    /// A position of placed stones, in any number. One that holds a winning row is over.
    pub fn from_stones(
        variant: Variant,
        stones: impl IntoIterator<Item = (Point, Color)>,
        to_move: Color,
    ) -> Result<Position, IllegalMove> {
        let mut position = Position { to_move, ..Position::new(variant) };
        for (point, color) in stones {
            position.check_empty(point)?;
            position.board.set(point, Some(color));
            position.stone_count += 1;
        }
        let five = position.stones().find_map(|(point, color)| position.five_through(point, color));
        position.outcome = five.or_else(|| position.draw());
        Ok(position)
    }

    pub fn variant(&self) -> Variant {
        self.board.variant
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// `None` where the point is empty or off the board.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.board.get(point)
    }

    /// Every stone, column by column from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.variant().points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    pub fn stone_count(&self) -> usize {
        usize::from(self.stone_count)
    }

    /// Whether a stone of `color` on the empty `point` would make a winning row.
    pub fn would_win(&self, point: Point, color: Color) -> bool {
        self.check_empty(point).is_ok() && self.board.winning_row(point, color).is_some()
    }

    /// Why Black may not play `point`, whoever is to move. Always `None` outside Renju.
    pub fn forbidden(&self, point: Point) -> Option<Forbidden> {
        let applies = self.variant().rule() == Rule::Renju && self.check_empty(point).is_ok();
        if applies { renju::forbidden(&self.board, point) } else { None }
    }

    /// Every point that Black may not play, whoever is to move.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Forbidden)> {
        self.variant().points().filter_map(|point| Some((point, self.forbidden(point)?)))
    }

    /// Every point that the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.variant().points().filter(|&point| self.check(point.into()).is_ok())
    }

    /// Whether [`Position::play`] would accept the move.
    pub fn check(&self, turn: Move) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let Move::Place(point) = turn else { return Ok(()) };
        self.check_empty(point)?;
        if self.to_move == Color::Black
            && let Some(reason) = self.forbidden(point)
        {
            return Err(IllegalMove::Forbidden { point, reason });
        }
        Ok(())
    }

    /// Plays a move. An illegal or forbidden one is refused and changes nothing.
    pub fn play(&mut self, turn: Move) -> Result<(), IllegalMove> {
        self.check(turn)?;
        self.apply(turn);
        Ok(())
    }

    /// Plays a move from a record, where a forbidden move stands and loses the game.
    pub fn replay(&mut self, turn: Move) -> Result<(), IllegalMove> {
        match self.play(turn) {
            Err(IllegalMove::Forbidden { point, reason }) => {
                self.apply(turn);
                self.outcome = Some(Outcome::Forbidden { point, reason });
                Ok(())
            }
            played => played,
        }
    }

    /// Takes back `turn`, which must be the last move played.
    pub fn take_back(&mut self, turn: Move) {
        if let Move::Place(point) = turn
            && self.stone(point).is_some()
        {
            self.board.set(point, None);
            self.stone_count -= 1;
        }
        self.to_move = !self.to_move;
        self.outcome = None;
    }

    fn apply(&mut self, turn: Move) {
        if let Move::Place(point) = turn {
            self.board.set(point, Some(self.to_move));
            self.stone_count += 1;
            self.outcome = self.five_through(point, self.to_move).or_else(|| self.draw());
        }
        self.to_move = !self.to_move;
    }

    fn check_empty(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.variant().contains(point) {
            return Err(IllegalMove::OffBoard { point, size: self.variant().size() });
        }
        if self.stone(point).is_some() { Err(IllegalMove::Taken(point)) } else { Ok(()) }
    }

    fn five_through(&self, point: Point, winner: Color) -> Option<Outcome> {
        let (direction, row) = self.board.winning_row(point, winner)?;
        let from = self.board.along(point, direction, -row.behind)?;
        let to = self.board.along(point, direction, row.ahead)?;
        Some(Outcome::Five { winner, from, to })
    }

    fn draw(&self) -> Option<Outcome> {
        (self.stone_count == u16::from(self.variant().size()).pow(2)).then_some(Outcome::FullBoard)
    }
}
