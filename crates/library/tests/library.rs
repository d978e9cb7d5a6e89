use std::fs;
use std::ops::ControlFlow;

use qiyuan_gomoku::format::{ReadOptions, parse_moves, read_game};
use qiyuan_gomoku::{Game, Orientation, Point, Position, Variant};
use qiyuan_library::*;
use qiyuan_store::Fault;

const GAMES: [&str; 4] = [
    "(;GM[4]RU[renju]PB[Lin Hai]PW[Ülo]EV[World Cup]DT[2024-04-25]RE[B+];B[hh];W[hg];B[ig])",
    "(;GM[4]RU[renju]PB[abe]PW[Lin Hai]EV[Club]DT[2023]RE[0];B[hh];W[ig];B[ii];W[aa])",
    "(;GM[4]PB[林海]DT[2024-05]RE[W+R];B[hh];W[ig]C[Aim at i8.](;B[aa])(;B[bb]LB[cc:A]))",
    "(;GM[4]SZ[19];B[aa])",
];

fn game(sgf: &str) -> Game {
    read_game(sgf.as_bytes(), &ReadOptions::default()).unwrap().game
}

fn after(moves: &str) -> Position {
    let game = parse_moves(moves, Variant::default()).unwrap();
    game.position_at(game.end())
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Returns how many were added, and how many were there.
fn fill(library: &mut Library) -> (usize, usize) {
    let mut adding = library.begin_adding().unwrap();
    GAMES.iter().for_each(|sgf| _ = adding.add(&game(sgf), "").unwrap());
    let counts = (adding.added(), adding.duplicates());
    adding.commit().unwrap();
    counts
}

fn filled() -> Library {
    let mut library = Library::from_image(&[]).unwrap();
    assert_eq!(fill(&mut library), (4, 0));
    library
}

fn ids(library: &Library, query: Query) -> Vec<GameId> {
    let mut ids = Vec::new();
    library
        .search(&query, |hits| {
            ids.extend(hits.iter().map(|hit| hit.id));
            Ok(ControlFlow::Continue(()))
        })
        .unwrap();
    ids
}

fn all() -> Query {
    Query::default()
}

fn comment(old: &str, new: &str) -> NoteChange {
    NoteChange::Comment { old: old.into(), new: new.into() }
}

#[test]
fn a_game_comes_back_whole_and_is_never_there_twice() {
    let mut library = filled();
    for (id, sgf) in (1..).zip(GAMES) {
        assert_eq!(library.game(id).unwrap().unwrap(), game(sgf));
    }
    assert_eq!(fill(&mut library), (0, 4));
    assert_eq!(library.game_count().unwrap(), 4);
}

#[test]
fn what_is_not_committed_is_not_added() {
    let mut library = Library::from_image(&[]).unwrap();
    library.begin_adding().unwrap().add(&game(GAMES[0]), "").unwrap();
    assert_eq!(library.game_count().unwrap(), 0);
}

#[test]
fn the_list_is_filtered_and_sorted() {
    let (library, date) = (filled(), Period::parse);
    assert_eq!(ids(&library, Query { player: "hai LIN".into(), ..all() }), [1, 2]);
    assert_eq!(ids(&library, Query { player: "ülo".into(), ..all() }), [1]);
    assert_eq!(ids(&library, Query { player: "%".into(), ..all() }), [0; 0]);
    assert_eq!(ids(&library, Query { event: "cup".into(), ..all() }), [1]);
    assert_eq!(ids(&library, Query { to: date("2024"), ..all() }), [1, 2, 3]);
    assert_eq!(ids(&library, Query { from: date("2023-12-31"), to: date("2024-04-25"), ..all() }), [1, 2]);
    assert_eq!(ids(&library, Query { from: date("2024-04-26"), ..all() }), [3]);
    assert_eq!(ids(&library, Query { winner: Some(Winner::Draw), ..all() }), [2]);
    assert_eq!(ids(&library, Query { opening: Some("D4".into()), ..all() }), [1]);
    assert_eq!(ids(&library, Query { order: Column::Black, ..all() }), [2, 1, 3, 4]);
    assert_eq!(ids(&library, Query { order: Column::Date, is_descending: true, ..all() }), [3, 1, 2, 4]);
}

#[test]
fn dates_are_read_as_people_write_them() {
    let typed = |text| Period::parse(text).map(|period| period.to_string());
    for text in ["2024-4-5", "2024/04/05", "20240405", "2024年4月5日", " 2024.4.5 ", "２０２４－４－５"]
    {
        assert_eq!(typed(text).as_deref(), Some("2024-04-05"), "{text}");
    }
    for text in ["", "24", "5.4.2024", "2024-13", "2023-02-29", "2024-1-2-3", "2024x", "0000"] {
        assert_eq!(typed(text), None, "{text}");
    }
    let recorded = |text| Period::in_record(text).map(|period| period.to_string());
    for (text, sure) in
        [("2024-04-05,06", "2024-04-05"), ("5/4/2024", "2024"), ("2024.??.??", "2024"), ("May 2024", "2024")]
    {
        assert_eq!(recorded(text).as_deref(), Some(sure), "{text}");
    }
}

#[test]
fn deletions_are_undone_in_turn_with_their_tags() {
    let mut library = filled();
    library.set_tag(&[1, 2], " study ", true).unwrap();
    library.set_tag(&[2], "study", false).unwrap();
    library.delete(&[1]).unwrap();
    library.delete(&[2, 3]).unwrap();
    assert_eq!((ids(&library, all()), library.tags().unwrap()), (vec![4], vec![]));
    assert_eq!(library.undo_deletion().unwrap(), 2);
    assert_eq!(library.undo_deletion().unwrap(), 1);
    assert!(!library.can_undo_deletion().unwrap());
    assert_eq!(ids(&library, Query { tag: Some("study".into()), ..all() }), [1]);
    assert_eq!(library.explore(game(GAMES[0]).start()).unwrap().games, 2);
    library.delete(&[4]).unwrap();
    assert_eq!(fill(&mut library), (1, 3));
}

#[test]
fn a_corrected_game_takes_the_old_ones_place_and_tags() {
    let mut library = filled();
    library.set_tag(&[1], "study", true).unwrap();
    let id = library.replace(Some(1), &game(&GAMES[0].replace("B[ig]", "B[ih]"))).unwrap();
    assert_eq!(ids(&library, Query { tag: Some("study".into()), ..all() }), [id]);
    assert_eq!(library.replace(Some(id), &library.game(id).unwrap().unwrap()).unwrap(), id);
    assert_eq!(ids(&library, all()), [2, 3, 4, id]);
    assert!(!library.can_undo_deletion().unwrap());
}

#[test]
fn a_corrected_game_keeps_its_native_names_and_its_old_form_is_not_added_again() {
    let (mut library, original) = (filled(), game("(;PB[Cao];B[hh];W[aa])"));
    let add = |library: &mut Library| {
        let mut adding = library.begin_adding().unwrap();
        let (id, added) = (adding.add(&original, "曹冬").unwrap(), adding.added());
        adding.commit().unwrap();
        (id, added)
    };
    let (first, _) = add(&mut library);
    let second = library.replace(Some(first), &game("(;PB[Cao];B[hh];W[ab])")).unwrap();
    let third = library.replace(Some(second), &game("(;PB[Cao];B[hh];W[ac])")).unwrap();
    assert_eq!(
        (add(&mut library), library.row(third).unwrap().unwrap().native_names.as_str()),
        ((third, 0), "曹冬")
    );
    assert_eq!(library.replace(Some(third), &original).unwrap(), first);
    let fourth = library.replace(Some(first), &game("(;PB[Cao];B[hh];W[ad])")).unwrap();
    assert_eq!(ids(&library, all()), [1, 2, 3, 4, fourth]);
    library.delete(&[fourth]).unwrap();
    assert_eq!(add(&mut library), (first, 1));
}

#[test]
fn a_note_follows_its_position_through_any_order_and_orientation() {
    let (mut library, written) = (filled(), after("h8 i9 j8 a1"));
    let proof = Proof { is_by_fours: true, moves: 3, line: vec![point("k8")] };
    let changes =
        [comment("", "Play k8."), NoteChange::Label(point("k8"), "A".into()), NoteChange::Proof(proof)];
    library.change_notes(changes.map(|change| (written.clone(), change)).into()).unwrap();
    for orientation in Orientation::ALL {
        let (note, there) = (
            library.note(&orientation.position(&after("j8 a1 h8 i9"))).unwrap(),
            orientation.point(point("k8"), 15),
        );
        assert_eq!((&*note.comments[0].text, note.comments[0].orientation()), ("Play k8.", orientation));
        assert_eq!((note.labels, note.proof.unwrap().line), (vec![(there, "A".to_owned())], vec![there]));
    }
    assert_eq!(library.note(&after("h8 i9 j8 a1 pass")).unwrap(), Note::default());

    let [found] = &library.game_comments(&after("h8 g7")).unwrap()[..] else { panic!("one comment") };
    assert_eq!((found.row.id, &*found.comment.text), (3, "Aim at i8."));
    assert!(["g8", "h7"].map(point).contains(&found.comment.orientation().point(point("i8"), 15)));
}

#[test]
fn a_change_loses_nothing_that_its_maker_had_not_seen() {
    let mut note = Note::default();
    let evaluation = |depth, mate| Evaluation {
        depth,
        lines: vec![RatedLine { points: vec![point("h8")], chances: 0.5, mate }],
    };
    [comment("", "theirs"), comment("", "m"), comment("m", "mine")]
        .into_iter()
        .for_each(|change| note.apply(change));
    assert_eq!(note.own_comment(), "mine\ntheirs");
    for (found, kept) in [((20, None), 20), ((15, None), 20), ((9, Some(5)), 9), ((30, None), 9)] {
        note.apply(NoteChange::Evaluation(evaluation(found.0, found.1)));
        assert_eq!(note.evaluation.as_ref().unwrap().depth, kept);
    }
}

#[test]
fn a_backup_adds_to_another_library_once() {
    let (mut library, mut other) = (filled(), Library::from_image(&[]).unwrap());
    library.set_tag(&[3], "study", true).unwrap();
    library.change_notes(vec![(after("h8"), comment("", "one"))]).unwrap();
    other.change_notes(vec![(after("h8"), comment("", "two"))]).unwrap();
    let json = serde_json::to_string(&library.backup().unwrap()).unwrap();
    for added in [4, 0] {
        assert_eq!(other.restore(serde_json::from_str(&json).unwrap()).unwrap(), Some(added));
        assert_eq!(other.note(&after("h8")).unwrap().own_comment(), "two\none");
    }
    assert_eq!(
        (other.row(3).unwrap(), other.game(3).unwrap()),
        (library.row(3).unwrap(), library.game(3).unwrap())
    );
}

#[test]
fn a_file_that_is_damaged_or_newer_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.sqlite");
    let mut newer = filled().image(<[u8]>::to_vec).unwrap();
    newer[63] = 9;
    for (bytes, fault) in [(newer, Fault::Newer(9)), (vec![7; 5000], Fault::Damaged)] {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(Library::open(&path).err(), Some(fault));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

/// The fixture never changes.
#[test]
fn version_1_opens_whole() {
    let image = include_bytes!("../../../tests/fixtures/v1/library.sqlite");
    let mut library = Library::from_image(image).unwrap();
    assert_eq!(ids(&library, all()), [1, 2, 3]);
    assert_eq!(library.row(1).unwrap().unwrap().tags, ["study"]);
    assert_eq!(library.explore(&after("h8 g7")).unwrap().moves[0].results, [0, 1, 0]);
    assert_eq!(library.game_comments(&after("h8 i9")).unwrap()[0].comment.text, "Aim at i8.");
    let note = library.note(&after("h8 i9 j8")).unwrap();
    assert_eq!((note.own_comment(), &note.labels[..]), ("好棋", &[(point("k8"), "A".to_owned())][..]));
    assert_eq!(
        (note.proof.unwrap().line, note.evaluation.unwrap().lines[0].chances),
        (vec![point("k8")], 0.25)
    );
    assert!(library.has_record(1_700_000_000_000).unwrap());
    assert_eq!(library.undo_deletion().unwrap(), 1);
    for (id, sgf) in (1..).zip(GAMES) {
        assert_eq!(library.game(id).unwrap().unwrap(), game(sgf));
    }
    assert_eq!(fill(&mut library), (0, 4));
}
