//! The lessons and the puzzles that come with the program.

use qiyuan_engine::puzzle::{self, Puzzle};
use qiyuan_gomoku::{Color, Position, Variant};

use super::exercise::{Exercise, Goal, Group};

fn read_puzzles(text: &str) -> impl Iterator<Item = Puzzle> {
    text.lines().map(|line| line.parse().expect("the tests read them"))
}

/// Easiest first.
pub fn built_in_wins() -> Vec<Puzzle> {
    read_puzzles(include_str!("../../exercises/wins-in-one.txt"))
        .chain(puzzle::built_in().iter().cloned())
        .collect()
}

pub fn defences() -> impl Iterator<Item = Exercise> {
    read_puzzles(include_str!("../../exercises/threats.txt")).filter_map(|threat| Exercise::to_stop(&threat))
}

pub fn lessons() -> Vec<Exercise> {
    let mut exercises = Vec::new();
    for paragraph in include_str!("../../exercises/lessons.txt").split('[').skip(1) {
        let (name, lines) = paragraph.split_once(']').expect("the tests read them");
        for (number, line) in (1..).zip(lines.trim().lines()) {
            let (position, goal) = read_lesson(line).expect("the tests read them");
            exercises.push(Exercise {
                position,
                goal,
                group: Group::Lesson(name),
                id: format!("{name}-{number}"),
                puzzle: None,
            });
        }
    }
    exercises
}

fn read_lesson(line: &str) -> Option<(Position, Goal)> {
    let [rule, size, side, goal, black, white] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let goal = match goal {
        "defend" => Goal::Defend,
        "foul" => Goal::FindFoul,
        _ => Goal::Win(goal.strip_prefix("win-")?.parse().ok()?),
    };
    let lists = [black, white].into_iter().zip(Color::ALL);
    let stones =
        lists.flat_map(|(list, color)| list.split(',').map(move |point| Some((point.parse().ok()?, color))));
    let (variant, to_move) = (
        Variant::new(rule.parse().ok()?, size.parse().ok()?).ok()?,
        Color::ALL.into_iter().find(|color| color.name() == side)?,
    );
    Some((Position::from_stones(variant, stones.collect::<Option<Vec<_>>>()?, to_move).ok()?, goal))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use qiyuan_engine::solve::Kind;
    use qiyuan_engine::{Engine, Limits};
    use qiyuan_play::Language;

    use super::super::judge::{Answer, FindSolution, Judge};
    use super::*;
    use crate::threats::after;

    static GO_ON: AtomicBool = AtomicBool::new(false);

    #[test]
    fn the_solver_agrees_with_every_lesson_and_every_first_puzzle() {
        let wins_in_one =
            built_in_wins().into_iter().take_while(|puzzle| puzzle.moves == 1).map(Exercise::to_win);
        let (mut engine, limits) = (Engine::new(), Limits::nodes(2_000_000));
        for exercise in lessons().into_iter().chain(defences()).chain(wins_in_one) {
            let Exercise { position, goal, id, .. } = &exercise;
            assert!(position.outcome().is_none(), "{id}");
            assert!(
                Language::ALL
                    .iter()
                    .all(|&language| !format!("{:?}", exercise.task(language)).contains("lesson-")),
                "{id}"
            );
            let answer = FindSolution(position.clone(), *goal).find(&mut engine, &GO_ON)[0];
            match *goal {
                Goal::Win(moves) => {
                    let win = engine.solve(position, Kind::Threats, &limits, &GO_ON).win().expect(id);
                    assert_eq!((win.moves(), win.shortest), (moves, true), "{id}");
                }
                Goal::Defend => {
                    let found = engine.defences(position, Kind::Threats, &limits, &GO_ON, |_| {});
                    assert!(found.unknown.is_empty() && found.holds.contains(&answer), "{id}");
                    assert!(found.loses.len() > 3 * found.holds.len(), "{id}");
                    let wrong =
                        Judge(after(position, found.loses[0]).unwrap(), *goal).judge(&mut engine, &GO_ON);
                    assert!(matches!(wrong, Answer::Punished(line) if !line.is_empty()), "{id}");
                }
                Goal::FindFoul => assert_eq!(
                    position.forbidden_points().map(|foul| foul.0).collect::<Vec<_>>(),
                    [answer],
                    "{id}"
                ),
            }
            if let Some(next) = after(position, answer).filter(|next| next.outcome().is_none()) {
                assert!(
                    matches!(
                        Judge(next, *goal).judge(&mut engine, &GO_ON),
                        Answer::GoesOn { .. } | Answer::Held
                    ),
                    "{id}"
                );
            }
        }
    }
}
