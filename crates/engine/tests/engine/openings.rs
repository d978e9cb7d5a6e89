use std::collections::HashSet;

use qiyuan_engine::tuning::Book;
use qiyuan_engine::{Engine, Limits, Line};
use qiyuan_gomoku::opening::{Choice, Opening, OpeningState, Step, Task, symmetrical_points};
use qiyuan_gomoku::{Color, Point, Rule, Variant};

use crate::{NEVER, position};

fn after(opening: &str, steps: &str) -> OpeningState {
    let mut state = OpeningState::new(opening.parse().unwrap(), Variant::new(Rule::Renju, 15).unwrap());
    for word in steps.split_whitespace() {
        let step =
            word.parse().map_or_else(|_| Step::Choose(word.parse().unwrap()), |point| state.step_at(point));
        state.play(step).unwrap();
    }
    state
}

fn next(opening: &str, steps: &str) -> Vec<Step> {
    Engine::new().play_opening(&after(opening, steps), &Limits::nodes(100_000), 1, &NEVER)
}

fn at(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn the_book_is_whole() {
    assert_eq!(Book::built_in().missing().len(), 0);
    assert!(Book::default().missing().len() > 700);
}

#[test]
fn every_rule_is_played_to_its_end_in_many_ways_and_leaves_a_game_to_play() {
    let mut engine = Engine::new();
    for opening in Opening::ALL
        .iter()
        .filter(|&&opening| opening != Opening::Free)
        .chain(&[Opening::Soosyrv(20), Opening::Taraguchi(1)])
    {
        let (mut starts, mut tilt) = (HashSet::new(), 0.0);
        for seed in 0..4 {
            let mut state = after(&opening.to_string(), "");
            while state.task() != Task::Move {
                let steps = engine.play_opening(
                    &state,
                    &Limits::nodes(100_000),
                    100 * seed + state.steps().len() as u64,
                    &NEVER,
                );
                assert!(!steps.is_empty(), "{state:?}");
                steps.into_iter().for_each(|step| state.play(step).unwrap());
            }
            tilt += (engine.analyze(&state.position(), &Limits::nodes(50_000), &NEVER).lines[0].win_rate()
                - 0.5)
                .abs()
                / 4.0;
            starts.insert(state.position());
        }
        assert!(
            starts.len() > 1 && (tilt < 0.15 || !opening.has_swap()),
            "{opening}: {} starts, {tilt}",
            starts.len()
        );
    }
}

#[test]
fn colours_are_taken_on_the_merits() {
    let take = |color| [Step::Choose(Choice::Take(color))];
    assert_eq!(next("rif", "h8 h9 i9"), take(Color::Black));
    assert_eq!(next("rif", "h8 i9 f6"), take(Color::White));
    assert_eq!(next("soosyrv", "h8 h9 i9 white a1 2"), take(Color::Black));
    assert_eq!(next("tarannikov", "h8 white h9 black i9 white i8 black d4"), take(Color::White));
    assert_eq!(next("taraguchi", "h8 white h9 black i9 white e5"), [Step::Choose(Choice::OfferFifths)]);
}

#[test]
fn white_keeps_the_worst_offer_and_black_goes_on_from_those_made() {
    assert_eq!(next("soosyrv", "h8 h9 i9 white g7 3 black j10 a1 i8"), [at("a1").into()]);
    let mut state = after("soosyrv", "h8 h9 i9 white i8 8 black g8");
    next("soosyrv", "h8 h9 i9 white i8 8 black g8").into_iter().for_each(|step| state.play(step).unwrap());
    assert_eq!(state.task(), Task::Pick);
}

#[test]
fn fifths_are_distinct_and_in_order() {
    let position = position(Rule::Renju, "h8h9i9i8");
    let lines = Engine::new().fifths(&position, 10, &Limits::nodes(100_000), &NEVER).lines;
    let classes: HashSet<_> =
        lines.iter().map(|line| symmetrical_points(&position, line.point()).into_iter().min()).collect();
    assert_eq!(classes.len(), 10);
    assert!(lines.is_sorted_by(|a, b| a.win_rate() >= b.win_rate()));
}

#[test]
fn moves_are_barred_and_singled_out() {
    let (position, mut limits) = (position(Rule::Freestyle, "h8a1i8a3j8a5"), Limits::nodes(20_000));
    let points = |limits: &Limits| {
        Engine::new().analyze(&position, limits, &NEVER).lines.iter().map(Line::point).collect::<Vec<_>>()
    };
    limits.barred = vec![at("g8")];
    assert_eq!(points(&limits), [at("k8")]);
    (limits.lines, limits.only) = (5, ["o15", "g8", "k8"].map(at).into());
    assert_eq!(points(&limits), ["k8", "o15"].map(at));
}

#[test]
fn the_most_even_move_is_far_more_even_than_the_best() {
    let (position, mut engine) = (position(Rule::Freestyle, "h8h9i9g7"), Engine::new());
    let even = engine.most_even(&position, &Limits::nodes(500_000), &NEVER, |_| {});
    let mut checking = Limits::nodes(200_000);
    assert!(engine.analyze(&position, &checking, &NEVER).lines[0].win_rate() > 0.7);
    checking.only = vec![even.lines[0].point()];
    assert!((Engine::new().analyze(&position, &checking, &NEVER).lines[0].win_rate() - 0.5).abs() < 0.12);
    assert_eq!(engine.most_even(&position, &Limits::nodes(1), &NEVER, |_| {}).lines.len(), 1);
}
