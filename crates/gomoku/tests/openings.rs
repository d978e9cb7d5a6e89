use std::collections::BTreeSet;

use qiyuan_gomoku::opening::{
    NamedOpening, Opening, OpeningError, OpeningState, Player, Step, Task, symmetrical_points,
};
use qiyuan_gomoku::{Color, Move, Point, Position, Rule, Variant, format};

fn renju() -> Variant {
    Variant::new(Rule::Renju, 15).unwrap()
}

fn at(text: &str) -> Point {
    text.parse().unwrap()
}

/// A point is a stone or an offer, whichever is due.
fn try_step(state: &mut OpeningState, word: &str) -> Result<(), OpeningError> {
    let step =
        word.parse().map_or_else(|_| Step::Choose(word.parse().unwrap()), |point| state.step_at(point));
    state.play(step)
}

fn after(opening: &str, steps: &str) -> OpeningState {
    let mut state = OpeningState::new(opening.parse().unwrap(), renju());
    steps.split_whitespace().for_each(|word| try_step(&mut state, word).unwrap());
    state
}

#[test]
fn each_rule_gives_each_step_to_the_right_player() {
    // The steps, who makes each, and who ends as Black.
    let games = [
        ("swap", "a1 black", "AB", 'B'),
        ("swap2", "h8 a1 c3 add d4 e5 white", "AAABBBA", 'B'),
        ("swap3", "h8 a1 c3 white", "AAAB", 'A'),
        ("pro", "h8 a1 k8", "ABA", 'A'),
        ("long-pro", "h8 i9 l8", "ABA", 'A'),
        ("rif", "h8 i9 j7 black h9 g7 g9 g9", "AAABABBA", 'B'),
        ("yamaguchi", "h8 i9 j7 3 white a1 g7 g9 f6 f6", "AAAABBAAAB", 'A'),
        ("yamaguchi", "h8 i9 j7 1 white h9 a1", "AAAABBA", 'A'),
        ("soosyrv-8", "h8 i9 j7 white h9 2 white g7 g9 g7", "AAABBBABBA", 'B'),
        ("tarannikov", "h8 black i9 black j7 white k5 white l4 black", "ABABBAABAB", 'B'),
        ("taraguchi-10", "h8 white i9 black j7 white h9 black d4 white", "ABBAABBAAB", 'A'),
        ("taraguchi-2", "h8 white i9 white j7 black h9 fifths a1 b2 a1", "ABBABABAAAB", 'A'),
    ];
    for (opening, steps, actors, black) in games {
        let letter = |player| if player == Player::First { 'A' } else { 'B' };
        let mut state = after(opening, "");
        let mut seen = String::new();
        for word in steps.split(' ') {
            seen.push(letter(state.actor().unwrap()));
            try_step(&mut state, word).unwrap();
        }
        assert_eq!((&*seen, letter(state.holder(Color::Black))), (actors, black), "{opening} {steps}");
        assert_eq!((state.task(), state.actor()), (Task::Move, None), "{opening}");
    }
}

#[test]
fn a_step_against_the_rule_is_refused_with_the_reason() {
    let outside = |point, side| OpeningError::Outside { point: at(point), side };
    let refused = [
        ("rif", "", "h9", outside("h9", 1)),
        ("rif", "h8", "h10", outside("h10", 3)),
        ("rif", "h8 h9", "k8", outside("k8", 5)),
        ("tarannikov", "h8 white h9 black i9 white", "l8", outside("l8", 7)),
        ("taraguchi", "h8 white h9 black i9 white k8 white", "m8", outside("m8", 9)),
        ("pro", "h8 h9", "j10", OpeningError::Inside { point: at("j10"), side: 5 }),
        ("long-pro", "h8 h9", "k8", OpeningError::Inside { point: at("k8"), side: 7 }),
        (
            "rif",
            "h8 h9 h10 white i9 i8",
            "i10",
            OpeningError::Symmetrical { point: at("i10"), twin: at("i8") },
        ),
        ("rif", "h8 h9 h10 white i9 i8", "i8", OpeningError::AlreadyOffered(at("i8"))),
        ("rif", "h8 h9 h10 white i9 i8 g9", "i10", OpeningError::NotOffered(at("i10"))),
        ("soosyrv-8", "h8 h9 h10 white i9", "9", OpeningError::OutOfTurn),
        ("yamaguchi", "h8 h9 h10", "0", OpeningError::OutOfTurn),
        ("tarannikov", "h8 white h9 black i9 white k8", "fifths", OpeningError::OutOfTurn),
    ];
    for (opening, steps, word, error) in refused {
        let mut state = after(opening, steps);
        assert_eq!(try_step(&mut state, word), Err(error));
        assert_eq!(state, after(opening, steps));
    }
    assert_eq!(after("rif", "h8").check(Step::Move(Move::Pass)), Err(OpeningError::OutOfTurn));
}

#[test]
fn symmetry_counts_a_shift() {
    let cases = [
        ("h8i9j7h9", "g7"),
        ("h8h9h10h7", "g9 i9"),
        ("h8h9h10i9", "i8 i10"),
        ("h8h9i8i9", "g7 j7"),
        ("h8i9j9i8", "g7 k10"),
        ("h8h9i9i8", "g8 h7 i10 j9"),
    ];
    for (moves, equal) in cases {
        let game = format::parse_moves(moves, renju()).unwrap();
        let equal: BTreeSet<Point> = equal.split(' ').map(at).collect();
        for &point in &equal {
            let twins = symmetrical_points(&game.position_at(game.end()), point);
            assert_eq!((twins[0], twins.len()), (point, equal.len()), "{moves}");
            assert_eq!(BTreeSet::from_iter(twins), equal, "{moves}");
        }
    }
}

#[test]
fn the_most_symmetrical_stones_leave_room_for_the_most_offers() {
    let mut state = after("yamaguchi", &format!("h8 h9 i9 {} white i8", Opening::MOST_OFFERS));
    while state.task() != Task::Pick {
        state.play(state.legal_steps()[0]).unwrap();
    }
    assert_eq!(state.legal_steps().len(), usize::from(Opening::MOST_OFFERS));
}

#[test]
fn moves_and_choices_are_put_back_in_order() {
    let state = after("soosyrv-8", "h8 i9 j7 white h9 2 white g7 g9 g7");
    let merged = |moves: &str, choices: &str| {
        let moves: Vec<Move> = moves.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let choices: Vec<_> = choices.split_whitespace().map(|word| word.parse().unwrap()).collect();
        OpeningState::after(state.opening(), renju(), &moves, &choices)
    };
    assert_eq!(merged("h8 i9 j7 h9 g7 a1 pass", "white 2 white g7 g9"), Ok(state.clone()));
    assert_eq!(merged("h8 i9 j7 h9", "white").unwrap().task(), Task::Declare { most: 8 });
    for (moves, choices) in [("h8 i9 j7 h9", ""), ("h8 i9", "white"), ("h8 i9 j7 h9 g7", "white 1 white g7")]
    {
        assert_eq!(merged(moves, choices), Err(OpeningError::OutOfTurn), "{moves} {choices}");
    }
}

#[test]
fn rules_are_read_as_they_are_written() {
    for &opening in Opening::ALL {
        assert_eq!(opening.to_string().parse(), Ok(opening));
    }
    assert_eq!("Taraguchi-7".parse(), Ok(Opening::Taraguchi(7)));
    for text in ["soosyrv-0", "taraguchi-51", "rif-2", "taraguchi-N", "long", ""] {
        assert!(text.parse::<Opening>().is_err(), "{text}");
    }
}

#[test]
fn all_184_starts_have_one_of_26_names() {
    let (empty, mut codes) = (Position::new(renju()), Vec::new());
    let name = |moves: &[Point]| {
        NamedOpening::of(&empty, &moves.iter().map(|&point| point.into()).collect::<Vec<_>>())
    };
    for second in renju().points() {
        codes.extend(renju().points().filter_map(|third| Some(name(&[at("h8"), second, third])?.code())));
    }
    assert_eq!((codes.len(), BTreeSet::from_iter(&codes).len()), (184, 26));
    for (moves, code, title) in [
        (["h8", "h9", "i9"], "D4", "Kagetsu"),
        (["h8", "g8", "g7"], "D4", "Kagetsu"),
        (["h8", "h9", "h6"], "D11", "Zuisei"),
        (["h8", "i9", "i7"], "I7", "Hogetsu"),
        (["h8", "g7", "j10"], "I13", "Suisei"),
    ] {
        let named = name(&moves.map(at)).unwrap();
        assert_eq!((named.code(), named.name()), (code, title));
    }
    assert_eq!(name(&["g8", "g9", "h9"].map(at)), None);
}
