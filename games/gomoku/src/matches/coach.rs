//! A beginner's coach: it rings a threat, and asks before a move that loses at once.

use qiyuan_gomoku::{Move, Point, Position};
use qiyuan_play::*;

use crate::command::GomokuCommand;
use crate::threats::{Threat, after, quick_win};

#[derive(Default)]
pub struct Coach {
    /// The position that the rest is about.
    seen: Option<Position>,
    threat: Option<Threat>,
    /// The move that waits for the player's second thought, and what would follow it.
    doubted: Option<(Point, Threat)>,
}

impl Coach {
    /// `position` is `None` while it has nobody to advise. Returns whether it has something new to show.
    pub fn watch(&mut self, position: Option<&Position>) -> bool {
        if self.seen.as_ref() == position {
            return false;
        }
        // A player who would win first has nothing to fear.
        let threat = position
            .filter(|position| quick_win(position).is_none())
            .and_then(|position| quick_win(&after(position, Move::Pass)?));
        *self = Coach { seen: position.cloned(), threat, doubted: None };
        self.threat.is_some()
    }

    /// Whether the move must wait for an answer. Where every move loses, there is nothing to ask.
    pub fn doubts(&mut self, point: Point) -> bool {
        let Some(position) = &self.seen else { return false };
        let punishment = |point| quick_win(&after(position, point)?);
        let can_do_better = |_: &Threat| position.legal_points().any(|other| punishment(other).is_none());
        self.doubted = punishment(point).filter(can_do_better).map(|threat| (point, threat));
        self.doubted.is_some()
    }

    pub fn take_doubted(&mut self) -> Option<Point> {
        Some(self.doubted.take()?.0)
    }

    pub fn doubted(&self) -> Option<Point> {
        Some(self.doubted.as_ref()?.0)
    }

    /// The stones to ring.
    pub fn ringed(&self) -> &[Point] {
        self.doubted
            .as_ref()
            .map(|doubted| &doubted.1)
            .or(self.threat.as_ref())
            .map_or(&[], |threat| &threat.stones)
    }

    pub fn prompt(&self, language: Language) -> Option<Prompt> {
        let color = (!self.seen.as_ref()?.to_move()).explain(language);
        let kind = |threat: &Threat| if threat.is_four { "four" } else { "three" };
        Some(match &self.doubted {
            Some((_, threat)) => Prompt::new(
                tr!(language, "learn-doubt", color = color, kind = kind(threat)),
                [
                    (tr!(language, "learn-think-again"), GomokuCommand::AnswerCoach(false)),
                    (tr!(language, "learn-play-anyway"), GomokuCommand::AnswerCoach(true)),
                ],
            ),
            None => Prompt {
                text: tr!(language, "learn-threat", color = color, kind = kind(self.threat.as_ref()?)),
                answers: Vec::new(),
            },
        })
    }
}
