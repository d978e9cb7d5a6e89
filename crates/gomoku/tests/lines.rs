use qiyuan_gomoku::format::{ReadOptions, read_game};
use qiyuan_gomoku::*;

fn game(sgf: &str) -> Game {
    read_game(sgf.as_bytes(), &ReadOptions::default()).unwrap().game
}

#[test]
fn orientations_are_the_rotations_and_reflections() {
    let point: Point = "b4".parse().unwrap();
    let (mut orientation, mut image, mut seen) = (Orientation::default(), point, Vec::new());
    for step in 0..8 {
        let symmetry = if step == 4 { Symmetry::Reflection } else { Symmetry::Rotation };
        (orientation, image) = (orientation.then(symmetry.into()), symmetry.point(image, 14));
        assert_eq!((orientation.point(point, 14), orientation.inverse().point(image, 14)), (image, point));
        seen.push(orientation);
    }
    assert!(Orientation::ALL.iter().all(|each| seen.contains(each)));
}

#[test]
fn merging_adds_lines_and_notes_and_keeps_the_main_line() {
    let mut tree = game("(;RU[renju];B[hh]C[one]LB[aa:A];W[ig])");
    let other = game("(;B[hh]C[two]LB[aa:B][bb:C](;W[hg];B[gg])(;W[ig]C[three]))");
    for _ in 0..2 {
        tree.merge(&other).unwrap();
        assert_eq!(tree, game("(;RU[renju];B[hh]C[one\ntwo]LB[aa:A][bb:C](;W[ig]C[three])(;W[hg];B[gg]))"));
    }
    for start in ["(;SZ[19];B[hh])", "(;AB[aa];W[hh])"] {
        assert_eq!(tree.merge(&game(start)), Err(MergeError::OtherStart));
    }
}

#[test]
fn a_corrected_move_keeps_what_follows_or_changes_nothing() {
    let sgf = "(;B[hh](;W[ig]C[kept](;B[aa];W[bb])(;B[cc]))(;W[hg]))";
    let (mut tree, turn) = (game(sgf), |name: &str| name.parse::<Move>().unwrap());
    let second = tree.main_line().nth(1).unwrap();
    let taken = |number, name: &str| CorrectionError::Breaks {
        number,
        cause: IllegalMove::Taken(name.parse().unwrap()),
    };
    for (name, error) in [
        ("h8", taken(2, "h8")),
        ("b14", taken(4, "b14")),
        ("c13", taken(3, "c13")),
        ("h9", CorrectionError::IsVariation(turn("h9"))),
    ] {
        assert_eq!(tree.correct_move(second, turn(name)), Err(error));
        assert_eq!(tree, game(sgf));
    }
    tree.correct_move(second, turn("j9")).unwrap();
    assert_eq!(tree, game(&sgf.replace("ig", "jg")));
}

#[test]
fn a_position_is_found_in_every_line_that_reaches_it() {
    let tree =
        game("(;(;B[hh](;W[ig];B[jh])(;W[gg];B[fh])(;W[ig];B[jg]))(;B[jh];W[ig];B[hh])(;B[ig];W[hh];B[jh]))");
    let position = tree.position_at(tree.end());
    let mut lines = Vec::new();
    for (node, orientation) in tree.find_position(&position) {
        assert_eq!(orientation.position(&position), tree.position_at(node));
        lines.push(format::move_string(&tree.moves_to(node)));
    }
    lines.sort();
    assert_eq!(lines, ["h8g9f8", "h8i9j8", "j8i9h8"]);
}
