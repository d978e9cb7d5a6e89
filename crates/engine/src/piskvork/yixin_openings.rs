//! Yixin-Board's questions in a Swap2 or a Soosyrv-8 opening.

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::opening::{Choice, Opening, OpeningState, Step, Task};
use qiyuan_gomoku::{Color, Point, Rule, Variant};

use super::random_seed;
use super::stones::Stones;
use crate::{Engine, Limits};

const SOOSYRV: Opening = Opening::Soosyrv(8);
/// In place of a number of choices: all of them, and the offers too.
const PICK: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Question {
    opening: Opening,
    /// The stones that are on the board, without any offers.
    stones: usize,
    /// The choices that have been made. It does not matter to the next step who took which colour.
    choices: usize,
}

impl Question {
    pub fn named(word: &str) -> Option<Question> {
        let (opening, stones, choices) = match word {
            "YXSWAP2STEP1" => (Opening::Swap2, 0, 0),
            "YXSWAP2STEP2" => (Opening::Swap2, 3, 0),
            "YXSWAP2STEP3" => (Opening::Swap2, 5, 1),
            "YXSOOSORVSTEP1" => (SOOSYRV, 0, 0),
            "YXSOOSORVSTEP2" => (SOOSYRV, 3, 0),
            "YXSOOSORVSTEP3" => (SOOSYRV, 3, 1),
            "YXSOOSORVSTEP4" => (SOOSYRV, 4, 2),
            "YXSOOSORVSTEP5" => (SOOSYRV, 4, 3),
            "YXSOOSORVSTEP6" => (SOOSYRV, 4, PICK),
            _ => return None,
        };
        Some(Question { opening, stones, choices })
    }

    /// Swap2's stones are those on the `board`, and Soosyrv's are in the `list`. `count` is the number declared.
    pub fn answer(
        self,
        engine: &mut Engine,
        (board, rule): (&Stones, Rule),
        list: &[String],
        count: i64,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Result<String, String> {
        let (name, rule, points) = match self.opening {
            Opening::Swap2 => ("SWAP2", rule, board.points().filter(|_| self.stones > 0).collect()),
            _ => ("SOOSORV", Rule::Renju, board.read_points(list)?),
        };
        let variant = Variant::new(rule, board.size.into()).map_err(|error| error.to_string())?;
        let lines = match points.split_at_checked(self.stones) {
            // The manager has accepted these offers, so they stand even if two are symmetrical.
            Some((stones, offers @ [_, ..])) if self.choices == PICK => {
                let position = self.state(variant, stones, 1)?.position();
                let kept = engine
                    .worst_of(&position, offers.to_vec(), limits, stop)
                    .ok_or("every offer is taken")?;
                vec![format!("MOVE5C {}", spaced(kept, board.size))]
            }
            Some((stones, [])) if self.choices != PICK => self.take_turn(
                engine,
                self.state(variant, stones, count.try_into().unwrap_or(0))?,
                limits,
                stop,
            ),
            _ => return Err(format!("{} points do not fit this step of the opening", points.len())),
        };
        Ok(lines.iter().map(|line| format!("MESSAGE {name} {line}")).collect::<Vec<_>>().join("\n"))
    }

    fn state(self, variant: Variant, stones: &[Point], count: u8) -> Result<OpeningState, String> {
        let take = Choice::Take(Color::White);
        let choices = if self.opening == Opening::Swap2 {
            &[Choice::AddTwo][..]
        } else {
            &[take, Choice::Declare(count), take]
        };
        let moves: Vec<_> = stones.iter().map(|&point| point.into()).collect();
        OpeningState::after(self.opening, variant, &moves, &choices[..self.choices.min(choices.len())])
            .map_err(|error| error.to_string())
    }

    /// The answer's lines.
    fn take_turn(
        self,
        engine: &mut Engine,
        mut state: OpeningState,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<String> {
        let (actor, size, mut lines) = (state.actor(), state.variant().size(), Vec::new());
        let (is_offering, own_color) =
            (self.stones == 4 && self.choices == 3, actor.map(|actor| state.color_of(actor)));
        // After a choice of colour the manager asks again, and White's sixth move is an ordinary one.
        while state.actor() == actor
            && state.task() != Task::Move
            && !lines.iter().any(|line: &String| line.starts_with("SWAP"))
        {
            for step in engine.play_opening(&state, limits, random_seed(), stop) {
                state.play(step).expect("the engine's steps are legal");
                let stones = state.stones().count();
                match step {
                    Step::Move(turn) => lines
                        .extend(turn.point().map(|point| format!("MOVE{stones} {}", spaced(point, size)))),
                    Step::Choose(Choice::Offer(point)) => {
                        lines.push(format!("MOVE5 {}", spaced(point, size)))
                    }
                    Step::Choose(Choice::Declare(count)) => {
                        lines.iter_mut().for_each(|line| *line += &format!(" {count}"))
                    }
                    Step::Choose(Choice::Take(color)) => {
                        // Under Swap2, YES always means Black.
                        let swaps = if self.opening == Opening::Swap2 {
                            color == Color::Black
                        } else {
                            Some(color) != own_color
                        };
                        lines.push(format!(
                            "SWAP{} {}",
                            if stones == 3 { 1 } else { 2 },
                            if swaps { "YES" } else { "NO" }
                        ));
                    }
                    Step::Choose(_) => {}
                }
            }
        }
        if is_offering {
            lines = [vec!["MOVE5 REFRESH".to_owned()], lines, vec!["MOVE5 DONE".to_owned()]].concat();
        }
        lines
    }
}

fn spaced(point: Point, size: u8) -> String {
    let (x, y) = point.to_top_left(size);
    format!("{x} {y}")
}
