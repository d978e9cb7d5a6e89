use qiyuan_gomoku::{Game, IllegalMove, Move, NodeId, Outcome, Rule, Symmetry, Variant, format};

use crate::main_line;

fn add(game: &mut Game, moves: &str) -> NodeId {
    moves.split(' ').fold(NodeId::ROOT, |node, turn| game.add_move(node, turn.parse().unwrap()).unwrap())
}

#[test]
fn a_move_that_is_there_is_found_not_added() {
    let mut game = Game::new(Variant::default());
    let end = add(&mut game, "h8 i9 pass");
    assert_eq!(add(&mut game, "h8 i9 pass"), end);
    add(&mut game, "h8 h9");
    assert_eq!((game.move_count(), main_line(&game).as_str()), (4, "h8 i9 pass"));
}

#[test]
fn an_illegal_move_leaves_the_tree_alone() {
    let mut game = Game::new(Variant::default());
    let end = add(&mut game, "h8 i9");
    let (before, taken) = (game.clone(), "h8".parse().unwrap());
    assert_eq!(game.add_move(end, Move::Place(taken)), Err(IllegalMove::Taken(taken)));
    assert_eq!(game, before);
}

#[test]
fn a_record_may_end_in_a_forbidden_move() {
    let renju = Variant::new(Rule::Renju, 15).unwrap();
    let mut game = format::parse_moves("h8g6f6g5f7g4h7g3g2a1g7", renju).unwrap();
    assert!(matches!(game.position_at(game.end()).outcome(), Some(Outcome::Forbidden { .. })));
    assert_eq!(game.add_move(game.end(), Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn a_walk_finishes_each_line_before_its_variations() {
    let mut game = Game::new(Variant::default());
    for line in ["h8 i9", "a1", "h8 h9 h10", "h8 i9 j10"] {
        add(&mut game, line);
    }
    let walked: Vec<String> =
        game.walk().skip(1).map(|(node, depth)| format!("{depth}:{}", game.move_at(node).unwrap())).collect();
    assert_eq!(walked, ["1:h8", "2:i9", "3:j10", "2:h9", "3:h10", "1:a1"]);
}

#[test]
fn a_new_main_line_keeps_the_old_one() {
    let mut game = Game::new(Variant::default());
    let old = add(&mut game, "h8 i9 j10");
    add(&mut game, "a1 b1");
    let new = add(&mut game, "a1 b2 c3");
    game.make_main_line(new);
    assert_eq!((main_line(&game).as_str(), game.walk().count()), ("a1 b2 c3", 8));
    game.make_main_line(old);
    assert_eq!(main_line(&game), "h8 i9 j10");
}

#[test]
fn an_empty_text_removes_a_note() {
    let mut game = Game::new(Variant::default());
    let (node, point) = (add(&mut game, "h8"), "i9".parse().unwrap());
    let bare = game.clone();
    game.set_comment(node, "best".into());
    game.set_label(node, point, "a".into());
    game.set_label(node, point, "b".into());
    game.set_label(node, "z26".parse().unwrap(), "off the board".into());
    assert_eq!((game.comment(node), game.labels(node)), (Some("best"), &[(point, "b".to_owned())][..]));
    assert_ne!(game, bare);
    game.set_comment(node, String::new());
    game.set_label(node, point, String::new());
    assert_eq!(game, bare);
}

fn sgf(moves: &str) -> Game {
    format::read_game(format!("(;GM[4]SZ[15]{moves})").as_bytes(), &Default::default()).unwrap().game
}

#[test]
fn pruning_takes_one_branch_and_leaves_the_other_notes_on_their_moves() {
    let mut game = sgf(";B[hh](;W[aa]C[gone];B[bb])(;W[cc]C[stays];B[dd]LB[ee:x])(;W[ff])");
    let first = add(&mut game, "h8 a15");
    add(&mut game, "h8 a15 k1");
    game.prune(first);
    game.prune(NodeId::ROOT);
    assert_eq!(game, sgf(";B[hh](;W[cc]C[stays];B[dd]LB[ee:x])(;W[ff])"));
    assert_eq!((game.move_count(), game.commented().count()), (4, 1));
}

#[test]
fn a_turn_moves_stones_labels_and_marks_alike() {
    let mut game = sgf("AB[aa]PL[W];W[ba]LB[ca:x][ab:y]TR[aa:ba]AR[aa:ca]C[b15];B[]");
    game.transform(Symmetry::Rotation);
    assert_eq!(game, sgf("AB[oa]PL[W];W[ob]LB[oc:x][na:y]TR[oa][ob]AR[oa:oc]C[b15];B[]"));
    game.transform(Symmetry::Reflection);
    assert_eq!(game, sgf("AB[aa]PL[W];W[ab]LB[ac:x][ba:y]TR[aa][ab]AR[aa:ac]C[b15];B[]"));
}
