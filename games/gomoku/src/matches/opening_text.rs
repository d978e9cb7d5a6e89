//! An opening in words: what is asked of whom, and what was chosen.

use qiyuan_gomoku::Color;
use qiyuan_gomoku::opening::{Area, Choice, Opening, OpeningState, Player, Step, Task};
use qiyuan_play::*;

use super::game::Match;
use crate::command::GomokuCommand;
use crate::setup::Mode;

/// A few words on the step that a person is to make. `None` once the opening is over.
pub fn status(game: &Match, language: Language) -> Option<String> {
    let (state, color) = (game.timeline.opening(), game.board().position().to_move().name());
    Some(match state.task() {
        Task::Place { left, .. } => {
            let number = state.stones().count() + 1;
            let follows_own_stone =
                matches!(state.steps().last(), Some(Step::Move(_))) && state.has_swap_ahead();
            if left > 1 || follows_own_stone {
                tr!(language, "tournament-place", color = color, number = number, total = number + left - 1)
            } else {
                tr!(language, "coach-move-number", number = number)
            }
        }
        Task::Choose { .. } => tr!(language, "tournament-pick-a-color"),
        Task::Declare { .. } => tr!(language, "tournament-declare-status"),
        Task::Offer { left } => {
            let made = state.offers().count();
            tr!(language, "tournament-offer-status", number = made + 1, total = made + left)
        }
        Task::Pick => tr!(language, "tournament-pick-status"),
        _ => return None,
    })
}

/// For a person's step. Between two people it starts with whose it is.
pub fn prompt(game: &Match, language: Language) -> Option<Prompt> {
    let (state, next) = (game.timeline.opening(), game.board().position().to_move());
    let count = state.offer_count().or(state.opening().number()).unwrap_or_default();
    let (text, answers) = match state.task() {
        Task::Place { area, .. } => (place_text(&state, area, next, language), Vec::new()),
        Task::Choose { or } => {
            let text = match (or, state.offer_count()) {
                (Some(Choice::OfferFifths), _) => {
                    tr!(language, "tournament-prompt-choose-or-offer", count = count)
                }
                (_, Some(_)) => tr!(language, "tournament-prompt-choose-declared", count = count),
                _ => tr!(language, "tournament-prompt-choose", color = next.explain(language)),
            };
            let answer = |choice| {
                let label = match choice {
                    Choice::Take(Color::Black) => tr!(language, "tournament-choose-black"),
                    Choice::Take(Color::White) => tr!(language, "tournament-choose-white"),
                    Choice::AddTwo => tr!(language, "tournament-choose-add"),
                    _ => tr!(language, "tournament-choose-fifths", count = count),
                };
                (label, GomokuCommand::Choose(choice))
            };
            (text, Color::ALL.map(Choice::Take).into_iter().chain(or).map(answer).collect())
        }
        Task::Declare { most } => {
            let count = game.offer_count.clamp(1, most);
            let answers = vec![
                (tr!(language, "tournament-fewer"), GomokuCommand::SetOfferCount(count - 1)),
                (tr!(language, "tournament-more-offers"), GomokuCommand::SetOfferCount(count + 1)),
                (
                    tr!(language, "tournament-declare", count = count),
                    GomokuCommand::Choose(Choice::Declare(count)),
                ),
            ];
            (tr!(language, "tournament-prompt-declare"), answers)
        }
        Task::Offer { left } => (tr!(language, "tournament-prompt-offer", left = left), Vec::new()),
        Task::Pick => (tr!(language, "tournament-prompt-pick"), Vec::new()),
        _ => return None,
    };
    let mut prompt = Prompt::new(text, answers);
    if game.setup().mode == Mode::TwoPlayers && state.opening().has_swap() {
        prompt.text = tr!(
            language,
            "tournament-prompt-for",
            name = state.actor()?.explain(language),
            text = prompt.text
        );
    }
    Some(prompt)
}

fn place_text(state: &OpeningState, area: Area, color: Color, language: Language) -> String {
    let (place, side) = match (state.opening(), area) {
        (Opening::Swap, _) => return tr!(language, "tournament-prompt-one"),
        (Opening::Swap2, _) if state.steps().contains(&Step::Choose(Choice::AddTwo)) => {
            return tr!(language, "tournament-prompt-two");
        }
        (Opening::Swap2 | Opening::Swap3, _) => return tr!(language, "tournament-prompt-three"),
        (_, Area::Anywhere) => ("anywhere", 0),
        (_, Area::Within(1)) => ("centre", 1),
        (_, Area::Within(side)) => ("within", side),
        (_, Area::Outside(side)) => ("outside", side),
    };
    let swap = if state.has_swap_ahead() && area != Area::Within(1) { "ahead" } else { "none" };
    tr!(language, "tournament-prompt-place", color = color.name(), place = place, side = side, swap = swap)
}

/// For news of what they have done.
pub fn name_of(game: &Match, player: Player) -> Message {
    match (game.setup().mode, &game.engine) {
        (Mode::Computer, Some(engine)) => Message::new(|_| engine.name.clone()),
        (Mode::Computer, None) => message!("tournament-the-computer"),
        _ if game.setup().opening.has_swap() => Message::of(player),
        _ => Message::of(game.timeline.opening().color_of(player)),
    }
}

/// Tells of a choice that the player whose turn it is makes now. An offer is plain to see, and needs no words.
pub fn choice_news(game: &Match, choice: Choice) -> Option<Message> {
    let player = game.timeline.duty().0;
    let (name, by_computer) = (name_of(game, player), game.timeline.is_computer(player));
    let (has_opponent, number) =
        (game.setup().has_opponent(), game.setup().opening.number().unwrap_or_default());
    Some(match choice {
        Choice::Take(color) if !has_opponent => {
            message!("tournament-took", name = name, color = color.name())
        }
        Choice::Take(color) if by_computer => {
            message!("tournament-took-from-you", name = name, color = color.name())
        }
        Choice::Take(color) => message!("tournament-you-play", color = color.name()),
        Choice::AddTwo if has_opponent && !by_computer => message!("tournament-you-add"),
        Choice::AddTwo => message!("tournament-adds", name = name),
        Choice::OfferFifths => message!("tournament-offers-news", count = number),
        Choice::Declare(count) => message!("tournament-offers-news", count = count),
        _ => return None,
    })
}
