//! What is remembered of the exercises: which are solved, which must come back, and the player's own missed wins.

use qiyuan_engine::puzzle::Puzzle;
use qiyuan_play::*;

use super::exercise::Exercise;

/// Each stands before an exercise's id. Progress only grows, so the last two hold a reading of [`TRIED`].
const SOLVED: &str = "gomoku-puzzle-";
const MISSED_AT: &str = "gomoku-slip-";
const MASTERED_AT: &str = "gomoku-mastered-";
/// How many attempts at a puzzle there have been.
const TRIED: &str = "gomoku-puzzles-tried";
/// It stands before a whole puzzle, and its value is that one's place in the list.
const OWN: &str = "gomoku-missed ";

/// A missed puzzle comes back after so many others.
const PAUSE: u32 = 3;

pub fn is_solved(exercise: &Exercise, context: &Context) -> bool {
    context.progress(&format!("{SOLVED}{}", exercise.id)) > 0
}

pub fn note_solved(exercise: &Exercise, context: &mut Context) {
    context.advance(&format!("{SOLVED}{}", exercise.id), 1);
}

/// Once for each attempt: at its first slip or hint, or else when it is solved.
pub fn note_attempt(exercise: &Exercise, is_clean: bool, context: &mut Context) {
    if !exercise.is_lesson() {
        let tried = context.progress(TRIED).saturating_add(1);
        context.advance(TRIED, tried);
        if !is_clean || missed_at(exercise, context).is_some() {
            context.advance(
                &format!("{}{}", if is_clean { MASTERED_AT } else { MISSED_AT }, exercise.id),
                tried,
            );
        }
    }
}

fn missed_at(exercise: &Exercise, context: &Context) -> Option<u32> {
    let [missed, mastered] =
        [MISSED_AT, MASTERED_AT].map(|name| context.progress(&format!("{name}{}", exercise.id)));
    (missed > mastered).then_some(missed)
}

/// When it was missed, if it is time for it to come back.
pub fn due_since(exercise: &Exercise, context: &Context) -> Option<u32> {
    missed_at(exercise, context).filter(|&missed| context.progress(TRIED).saturating_sub(missed) >= PAUSE)
}

/// The oldest first.
pub fn own_puzzles(context: &Context) -> Vec<Puzzle> {
    let mut own: Vec<_> =
        context.progress.iter().filter_map(|(name, &place)| Some((place, name.strip_prefix(OWN)?))).collect();
    own.sort_unstable();
    own.into_iter().filter_map(|(_, text)| text.parse().ok()).collect()
}

/// Adds missed wins to the set, and says so.
pub(crate) fn add_own(made: &[Puzzle], context: &mut Context) {
    let mut count = 0_usize;
    for name in made.iter().map(|puzzle| format!("{OWN}{puzzle}")) {
        if context.progress(&name) == 0 {
            context.advance(&name, own_puzzles(context).len() as u32 + 1);
            count += 1;
        }
    }
    if count > 0 {
        context.tell(Tone::Info, message!("coach-puzzles-added", count = count));
    }
}
