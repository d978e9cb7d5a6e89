//! Why a move was an error, read from the threats on the board.

use qiyuan_gomoku::{Color, Forbidden, Move, Outcome, Point, Position};

use super::ReviewedMove;
use super::appraise::Appraisal;
use super::compare::{Comparison, Reviewer};
use crate::Limits;
use crate::board::Board;
use crate::cell::{Cell, STEPS};
use crate::pattern::{Pattern, Threat};
use crate::solve::{Kind, Polish, Win};

/// For naming a win that the search has already proven.
const PROOF_NODES: u64 = 100_000;

/// The first and the last stone of a three or a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    pub from: Point,
    pub to: Point,
}

/// What a stone makes, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Figure {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
    /// A three that is closed at one end.
    Three,
    DoubleTwo,
    OpenTwo,
}

/// Where a reason has a `color`, it is the opponent's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// The move was forbidden, and lost at once.
    Forbidden(Forbidden),
    LeavesFour {
        color: Color,
        row: Row,
    },
    LeavesThree {
        color: Color,
        row: Row,
    },
    /// The opponent now wins with one stone that makes this.
    AllowsFigure {
        color: Color,
        point: Point,
        figure: Figure,
    },
    /// The opponent now wins with a four at `four`, because Black may not play the `block`.
    AllowsTrap {
        four: Point,
        block: Point,
    },
    /// The opponent now wins by this line. With no `kind`, the win takes a quiet move or is too long to name.
    AllowsWin {
        color: Color,
        kind: Option<Kind>,
        line: Vec<Point>,
    },
    /// One stone would have won, by making this.
    MissesFigure {
        point: Point,
        figure: Figure,
    },
    MissesWin {
        kind: Option<Kind>,
        line: Vec<Point>,
    },
    /// The move is a four or an open three, and the block at `answer` is a threat of the opponent's own.
    WastesThreat {
        color: Color,
        figure: Figure,
        answer: Point,
    },
    /// The mover could have made a threat at `point`. Now the opponent makes one at `answer`.
    GivesUpInitiative {
        color: Color,
        point: Point,
        answer: Point,
    },
    /// The better move makes this. A review gives neither this reason nor the next two, since they teach nothing.
    BetterBuilds {
        point: Point,
        figure: Figure,
    },
    /// The better move takes the point where the opponent makes this.
    BetterBlocks {
        color: Color,
        point: Point,
        figure: Figure,
    },
    /// Nothing on the board says more than that the opponent now plays here.
    Concedes {
        color: Color,
        point: Point,
        figure: Option<Figure>,
    },
    /// Nothing on the board says more than that this point was better.
    Better {
        point: Point,
    },
}

impl Reason {
    /// The points that the reason speaks of, to mark on the board.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Reason::Forbidden(_) => Vec::new(),
            Reason::LeavesFour { row, .. } | Reason::LeavesThree { row, .. } => row.points(),
            Reason::AllowsTrap { four, block } => vec![*four, *block],
            Reason::GivesUpInitiative { point, answer, .. } => vec![*point, *answer],
            Reason::AllowsWin { line, .. } | Reason::MissesWin { line, .. } => {
                line.iter().take(1).copied().collect()
            }
            Reason::AllowsFigure { point, .. }
            | Reason::MissesFigure { point, .. }
            | Reason::WastesThreat { answer: point, .. }
            | Reason::BetterBuilds { point, .. }
            | Reason::BetterBlocks { point, .. }
            | Reason::Concedes { point, .. }
            | Reason::Better { point } => vec![*point],
        }
    }
}

impl Row {
    /// With any gap between its stones.
    pub fn points(self) -> Vec<Point> {
        Outcome::Five { winner: Color::Black, from: self.from, to: self.to }.winning_points()
    }
}

impl Reviewer<'_> {
    /// It also puts a missed win in place of the better line, because a proof runs to the five.
    pub fn find_reasons(
        &mut self,
        judged: &mut ReviewedMove,
        before: &Position,
        after: &Position,
        Comparison { best, reply }: &Comparison,
    ) {
        if let Some(Outcome::Forbidden { reason, .. }) = after.outcome() {
            judged.reasons.push(Reason::Forbidden(reason));
        } else if reply.is_won() {
            let proof = self.prove(after);
            let first = proof.as_ref().map(|(_, win)| win.line[0]);
            judged.overlooked_threat = first.is_some_and(|first| self.was_threatened(before, first));
            judged.loses_in = length(&proof, reply);
            judged.reasons.push(what_it_allows(self.engine.board(after), after, proof, reply));
        }
        if judged.missed_win {
            let proof = self.prove(before);
            judged.missed_in = length(&proof, best);
            judged.reasons.push(what_it_misses(&self.engine.board(before), proof, &mut judged.best_line));
        }
        if judged.reasons.is_empty() {
            let boards = [before, after].map(|position| self.engine.board(position));
            let better = judged.best().point().map(|point| Reason::Better { point });
            judged.reasons.extend(lost_initiative(judged, &boards, reply.line.first().copied()).or(better));
        }
    }

    fn prove(&mut self, position: &Position) -> Option<(Kind, Win)> {
        let limits = Limits::nodes(PROOF_NODES);
        let [by_fours, by_threats] = [Kind::Fours, Kind::Threats]
            .map(|kind| Some((kind, self.engine.solve(position, kind, &limits, self.stop).win()?)));
        [by_fours, by_threats].into_iter().flatten().min_by_key(|(_, win)| win.plies)
    }

    /// Whether the opponent's stone on `first` would have won, had the mover passed.
    fn was_threatened(&mut self, before: &Position, first: Point) -> bool {
        let (mut position, limits) = (before.clone(), Limits::nodes(PROOF_NODES));
        [Move::Pass, first.into()].into_iter().all(|turn| position.play(turn).is_ok())
            && self
                .engine
                .prove(&position, !before.to_move(), Kind::Threats, Polish::Slight, &limits, self.stop)
                .win()
                .is_some()
    }
}

/// In the winner's moves.
fn length(proof: &Option<(Kind, Win)>, searched: &Appraisal) -> Option<u32> {
    Some(proof.as_ref().map(|(_, win)| win.plies).or(searched.plies)?.div_ceil(2))
}

fn what_it_allows(
    mut board: Board,
    after: &Position,
    proof: Option<(Kind, Win)>,
    reply: &Appraisal,
) -> Reason {
    let color = after.to_move();
    if let Some(row) = row_short_of(&board, after, Pattern::Five) {
        return Reason::LeavesFour { color, row };
    }
    if let Some(row) = row_short_of(&board, after, Pattern::OpenFour).filter(|_| !board.must_block()) {
        return Reason::LeavesThree { color, row };
    }
    let Some((kind, win)) = proof else {
        return Reason::AllowsWin { color, kind: None, line: reply.line.clone() };
    };
    let point = win.line[0];
    if let Some(figure) = winning_figure(&board, &win) {
        return Reason::AllowsFigure { color, point, figure };
    }
    board.place(point.into());
    match board.blocks().iter().next().filter(|_| win.line.len() == 1) {
        Some(block) => Reason::AllowsTrap { four: point, block: block.point() },
        None => Reason::AllowsWin { color, kind: Some(kind), line: win.line },
    }
}

fn what_it_misses(before: &Board, proof: Option<(Kind, Win)>, best_line: &mut Vec<Point>) -> Reason {
    let Some((kind, win)) = proof else {
        return Reason::MissesWin { kind: None, line: best_line.clone() };
    };
    best_line.clone_from(&win.line);
    match winning_figure(before, &win) {
        Some(figure) => Reason::MissesFigure { point: win.line[0], figure },
        None => Reason::MissesWin { kind: Some(kind), line: win.line },
    }
}

/// For an error by a side that was not under attack, after which the opponent's `answer` must be answered in turn.
fn lost_initiative(
    judged: &ReviewedMove,
    [before, after]: &[Board; 2],
    answer: Option<Point>,
) -> Option<Reason> {
    let (own, color) = (judged.color, !judged.color);
    let threat = |board, point: Option<Point>, color| {
        figure(board, point?, color).filter(|&made| made <= Figure::OpenThree)
    };
    let answer = answer.filter(|_| {
        threat(after, answer, color).is_some() && !before.must_block() && !before.faces_three()
    })?;
    match threat(before, judged.played.point(), own) {
        Some(figure) => Some(Reason::WastesThreat { color, figure, answer }),
        None => {
            let point = judged.best().point().filter(|&point| threat(before, Some(point), own).is_some())?;
            Some(Reason::GivesUpInitiative { color, point, answer })
        }
    }
}

/// What the first stone of a win makes, if that alone decides the game.
fn winning_figure(board: &Board, win: &Win) -> Option<Figure> {
    figure(board, win.line[0], board.to_move())
        .filter(|&figure| figure <= Figure::DoubleThree && win.plies <= 5)
}

/// `None` also where the point is forbidden.
fn figure(board: &Board, point: Point, color: Color) -> Option<Figure> {
    let (cell, mut own_turn) = (Cell::from(point), board.clone());
    if board.to_move() != color {
        own_turn.pass();
    }
    let count = |from: Pattern, to: Pattern| {
        (0..4).filter(|&direction| (from..=to).contains(&board.pattern(cell, color, direction))).count()
    };
    let fours = count(Pattern::Four, Pattern::OpenFour);
    let threes = count(Pattern::OpenThree, Pattern::WideOpenThree);
    let twos = count(Pattern::OpenTwo, Pattern::WidestOpenTwo);
    let figures = [
        (count(Pattern::Five, Pattern::Five) > 0, Figure::Five),
        (count(Pattern::OpenFour, Pattern::OpenFour) > 0, Figure::OpenFour),
        (fours > 1, Figure::DoubleFour),
        (fours > 0 && threes > 0, Figure::FourThree),
        (threes > 1 && !board.has_fouls(color), Figure::DoubleThree),
        (fours > 0, Figure::Four),
        (threes > 0, Figure::OpenThree),
        (count(Pattern::Three, Pattern::WideThree) > 0, Figure::Three),
        (twos > 1, Figure::DoubleTwo),
        (twos > 0, Figure::OpenTwo),
    ];
    figures.into_iter().find(|found| found.0).map(|found| found.1).filter(|_| own_turn.allows(cell))
}

/// A row of the side to move that one legal stone turns into a five, or into a straight four.
fn row_short_of(board: &Board, position: &Position, goal: Pattern) -> Option<Row> {
    let (color, size) = (board.to_move(), position.variant().size());
    let least = if goal == Pattern::Five { 4 } else { 3 };
    let cells = board.points_making(color, Threat::BareFour);
    let lines = cells.iter().flat_map(|cell| (0..STEPS.len()).map(move |direction| (cell, direction)));
    lines.filter(|&(cell, direction)| board.pattern(cell, color, direction) == goal).find_map(
        |(cell, direction)| {
            let (right, up) = [(1, 0), (0, 1), (1, 1), (1, -1)][direction];
            let run = |way: i32| {
                let along = (1..)
                    .map_while(move |steps| cell.point().offset(way * steps * right, way * steps * up, size));
                along.take_while(|&point| position.stone(point) == Some(color))
            };
            let stones: Vec<Point> = run(-1).chain(run(1)).collect();
            let is_real = stones.len() >= least && position.check(cell.point().into()).is_ok();
            Some(Row { from: *stones.iter().min()?, to: *stones.iter().max()? }).filter(|_| is_real)
        },
    )
}
