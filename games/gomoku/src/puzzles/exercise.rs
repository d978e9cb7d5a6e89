//! One position of a lesson, or one puzzle.

use qiyuan_engine::puzzle::Puzzle;
use qiyuan_gomoku::{Move, Position};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

use crate::threats::after;

/// What the side to move is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The shortest win takes so many moves. With 1 the five must be made at once, and otherwise any win will do.
    Win(u32),
    /// Leave the opponent no win by threats.
    Defend,
    /// Show a point that is forbidden to Black.
    FindFoul,
}

/// The exercises that are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// With its name in `lessons.txt` and in the texts.
    Lesson(&'static str),
    /// The wins that the player missed in their games.
    Own,
    Win(u32),
    Defence,
}

impl Group {
    /// Easiest first. Lessons keep their own order.
    pub(super) fn rank(self) -> (u32, bool) {
        match self {
            Group::Lesson(_) | Group::Own => (0, false),
            Group::Win(moves) => (moves, false),
            Group::Defence => (2, true),
        }
    }
}

impl Explain for Group {
    fn explain(&self, language: Language) -> String {
        match self {
            Group::Lesson(name) => language.text(&format!("lesson-{name}"), None),
            Group::Own => tr!(language, "coach-grade-own"),
            Group::Win(moves) => tr!(language, "coach-grade-moves", moves = *moves),
            Group::Defence => tr!(language, "learn-grade-defence"),
        }
    }
}

#[derive(Clone)]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    pub group: Group,
    /// Names it in the player's progress.
    pub id: String,
    /// If it is one that a worksheet can have.
    pub puzzle: Option<Puzzle>,
}

impl Exercise {
    pub fn to_win(puzzle: Puzzle) -> Exercise {
        let (goal, group) = (Goal::Win(puzzle.moves), Group::Win(puzzle.moves));
        Exercise {
            position: puzzle.position.clone(),
            goal,
            group,
            id: format!("{:016x}", puzzle.id()),
            puzzle: Some(puzzle),
        }
    }

    /// The other side moves first, and must stop that win.
    pub fn to_stop(threat: &Puzzle) -> Option<Exercise> {
        let (position, id) = (after(&threat.position, Move::Pass)?, format!("against-{:016x}", threat.id()));
        Some(Exercise { position, goal: Goal::Defend, group: Group::Defence, id, puzzle: None })
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.group, Group::Lesson(_))
    }

    /// A heading, and a sentence or two.
    pub fn task(&self, language: Language) -> (String, String) {
        let color = self.position.to_move().explain(language);
        match (self.group, &self.puzzle) {
            (Group::Lesson(name), _) => (
                self.group.explain(language),
                language.text(&format!("lesson-{name}.text"), None)
                    + &tr!(language, "learn-you-are", color = color),
            ),
            (_, Some(Puzzle { moves, kind, .. })) => {
                let text = if *moves == 1 {
                    tr!(language, "learn-make-five")
                } else {
                    tr!(language, "coach-puzzle-text", win = kind.explain(language))
                };
                (tr!(language, "coach-puzzle-task", color = color, moves = *moves), text)
            }
            _ => (
                tr!(language, "learn-defend-task", color = color),
                tr!(language, "learn-defend-text", color = (!self.position.to_move()).explain(language)),
            ),
        }
    }
}
