//! How far a game has come through its opening rule.

use super::rules::Stage;
use super::symmetry::twins;
use super::{Area, Choice, Opening, Player, Step};
use crate::{Color, IllegalMove, Move, Point, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningState {
    opening: Opening,
    variant: Variant,
    /// Those that are still to come.
    stages: &'static [Stage],
    steps: Vec<Step>,
    black: Player,
    last_actor: Player,
}

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Task {
    /// The opening is over.
    Move,
    /// The next stone, of whichever colour. The same player places `left` in a row, this one included.
    Place { area: Area, left: usize },
    /// Take a colour, `or` make this choice.
    Choose { or: Option<Choice> },
    /// Say how many fifth moves Black will offer, from one to `most`.
    Declare { most: u8 },
    /// Offer so many more fifth moves.
    Offer { left: usize },
    /// White plays one of the offers, for Black.
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{point} is outside the central {side}×{side} square")]
    Outside { point: Point, side: u8 },
    #[error("{point} is inside the central {side}×{side} square")]
    Inside { point: Point, side: u8 },
    #[error("{point} is symmetrical to {twin}, which is already offered")]
    Symmetrical { point: Point, twin: Point },
    #[error("{0} is already offered")]
    AlreadyOffered(Point),
    #[error("{0} is not one of the fifth moves offered")]
    NotOffered(Point),
    #[error("the opening asks for another kind of step")]
    OutOfTurn,
}

impl OpeningState {
    /// On the empty board.
    pub fn new(opening: Opening, variant: Variant) -> OpeningState {
        let (stages, first) = (opening.stages(), Player::First);
        OpeningState { opening, variant, stages, steps: Vec::new(), black: first, last_actor: first }
    }

    /// After all these moves and choices, which the rule puts in order.
    pub fn after(
        opening: Opening,
        variant: Variant,
        moves: &[Move],
        choices: &[Choice],
    ) -> Result<OpeningState, OpeningError> {
        let mut state = OpeningState::new(opening, variant);
        let mut moves = moves.iter().copied().map(Step::Move);
        let mut choices = choices.iter().copied().map(Step::Choose);
        loop {
            let step = match state.task() {
                Task::Move if choices.len() == 0 => return Ok(state),
                Task::Move => None,
                Task::Place { .. } | Task::Pick => moves.next(),
                Task::Choose { .. } | Task::Declare { .. } | Task::Offer { .. } => choices.next(),
            };
            match step {
                Some(step) => state.play(step)?,
                None if moves.len() + choices.len() == 0 => return Ok(state),
                None => return Err(OpeningError::OutOfTurn),
            }
        }
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Without the moves that were made once the opening was over.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The opening's stones, Black's first.
    pub fn stones(&self) -> impl Iterator<Item = Point> {
        self.steps.iter().filter_map(|step| if let Step::Move(turn) = step { turn.point() } else { None })
    }

    /// The board with those stones.
    pub fn position(&self) -> Position {
        let stones = self.stones().zip(Color::ALL.into_iter().cycle());
        Position::from_stones(self.variant, stones, self.next_stone()).expect("each was checked")
    }

    /// The fifth moves that Black has offered, the one that was kept among them.
    pub fn offers(&self) -> impl Iterator<Item = Point> {
        self.choices().filter_map(|choice| if let Choice::Offer(point) = choice { Some(point) } else { None })
    }

    /// How many fifth moves Black offers, once that is settled.
    pub fn offer_count(&self) -> Option<u8> {
        self.choices()
            .find_map(|choice| match choice {
                Choice::Declare(count) => Some(count),
                Choice::OfferFifths => Some(self.opening.offers()),
                _ => None,
            })
            .or((self.opening == Opening::Rif).then(|| self.opening.offers()))
    }

    /// Who has this colour now.
    pub fn holder(&self, color: Color) -> Player {
        if color == Color::Black { self.black } else { !self.black }
    }

    pub fn color_of(&self, player: Player) -> Color {
        if player == self.black { Color::Black } else { Color::White }
    }

    /// Whether a player is still to pick a colour.
    pub fn has_swap_ahead(&self) -> bool {
        self.stages.iter().any(|stage| matches!(stage, Stage::Swap | Stage::SwapOr(..)))
    }

    /// Who makes the next step. Once the opening is over it is whoever has the colour to move, and this is `None`.
    pub fn actor(&self) -> Option<Player> {
        Some(match self.stages.first()? {
            Stage::Offer if self.task() == Task::Pick => self.holder(Color::White),
            Stage::Move(_) | Stage::Offer => self.holder(self.next_stone()),
            Stage::Also(_) | Stage::Declare => self.last_actor,
            Stage::Swap | Stage::SwapOr(..) => !self.last_actor,
        })
    }

    pub fn task(&self) -> Task {
        let Some((&stage, later)) = self.stages.split_first() else { return Task::Move };
        match stage {
            Stage::Move(area) | Stage::Also(area) => {
                let more = later.iter().take_while(|stage| matches!(stage, Stage::Also(_))).count();
                Task::Place { area, left: 1 + more }
            }
            Stage::Swap => Task::Choose { or: None },
            Stage::SwapOr(choice, _) => Task::Choose { or: Some(choice) },
            Stage::Declare => Task::Declare { most: self.opening.offers() },
            Stage::Offer => match usize::from(self.offer_count().unwrap_or(1)) {
                // One offer leaves White nothing to pick.
                1 => Task::Place { area: Area::Anywhere, left: 1 },
                count if count == self.offers().count() => Task::Pick,
                count => Task::Offer { left: count - self.offers().count() },
            },
        }
    }

    /// Whether [`OpeningState::play`] would accept the step. The moves after the opening are [`Position`]'s to check.
    pub fn check(&self, step: Step) -> Result<(), OpeningError> {
        match (self.task(), step) {
            (Task::Move, Step::Move(_)) | (Task::Choose { .. }, Step::Choose(Choice::Take(_))) => Ok(()),
            (Task::Choose { or }, Step::Choose(choice)) if or == Some(choice) => Ok(()),
            (Task::Declare { most }, Step::Choose(Choice::Declare(count))) if (1..=most).contains(&count) => {
                Ok(())
            }
            (Task::Place { area, .. }, Step::Move(Move::Place(point))) => self.check_place(point, area),
            (Task::Offer { .. }, Step::Choose(Choice::Offer(point))) => self.check_offer(point),
            (Task::Pick, Step::Move(Move::Place(point))) => {
                self.offers().any(|offer| offer == point).then_some(()).ok_or(OpeningError::NotOffered(point))
            }
            _ => Err(OpeningError::OutOfTurn),
        }
    }

    /// A step that is refused changes nothing.
    pub fn play(&mut self, step: Step) -> Result<(), OpeningError> {
        self.check(step)?;
        let Some(actor) = self.actor() else { return Ok(()) };
        if let Step::Choose(Choice::Take(color)) = step {
            self.black = if color == Color::Black { actor } else { !actor };
        }
        self.stages = match (self.stages[0], step) {
            (Stage::SwapOr(other, instead), Step::Choose(choice)) if choice == other => instead,
            (Stage::Offer, Step::Choose(_)) => self.stages,
            _ => &self.stages[1..],
        };
        self.last_actor = actor;
        self.steps.push(step);
        Ok(())
    }

    /// What it means to point at a crossing: an offer, or else a stone.
    pub fn step_at(&self, point: Point) -> Step {
        if let Task::Offer { .. } = self.task() { Step::Choose(Choice::Offer(point)) } else { point.into() }
    }

    /// Every step that the opening allows now.
    pub fn legal_steps(&self) -> Vec<Step> {
        match self.task() {
            Task::Move => Vec::new(),
            Task::Choose { or } => {
                Color::ALL.map(Choice::Take).into_iter().chain(or).map(Step::Choose).collect()
            }
            Task::Declare { most } => (1..=most).map(|count| Step::Choose(Choice::Declare(count))).collect(),
            Task::Place { .. } | Task::Offer { .. } | Task::Pick => {
                let steps = self.variant.points().map(|point| self.step_at(point));
                steps.filter(|&step| self.check(step).is_ok()).collect()
            }
        }
    }

    fn choices(&self) -> impl Iterator<Item = Choice> {
        self.steps
            .iter()
            .filter_map(|&step| if let Step::Choose(choice) = step { Some(choice) } else { None })
    }

    fn next_stone(&self) -> Color {
        Color::ALL[self.stones().count() % 2]
    }

    /// Five stones can make neither a row nor a foul.
    fn check_place(&self, point: Point, area: Area) -> Result<(), OpeningError> {
        match area {
            _ if !self.variant.contains(point) => {
                Err(IllegalMove::OffBoard { point, size: self.variant.size() }.into())
            }
            _ if self.stones().any(|stone| stone == point) => Err(IllegalMove::Taken(point).into()),
            Area::Within(side) if !area.contains(point, self.variant) => {
                Err(OpeningError::Outside { point, side })
            }
            Area::Outside(side) if !area.contains(point, self.variant) => {
                Err(OpeningError::Inside { point, side })
            }
            _ => Ok(()),
        }
    }

    fn check_offer(&self, point: Point) -> Result<(), OpeningError> {
        self.check_place(point, Area::Anywhere)?;
        let stones: Vec<_> = self.stones().zip(Color::ALL.into_iter().cycle()).collect();
        let twins = twins(&stones, point, self.variant.size());
        match self.offers().find(|offer| twins.contains(offer)) {
            Some(twin) if twin == point => Err(OpeningError::AlreadyOffered(point)),
            Some(twin) => Err(OpeningError::Symmetrical { point, twin }),
            None => Ok(()),
        }
    }
}
