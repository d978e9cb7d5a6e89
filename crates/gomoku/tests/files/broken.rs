use proptest::prelude::*;
use qiyuan_gomoku::format::{self, Format, ReadOptions};

use crate::round_trip::{config, games};
use crate::{error, main_line, open, warnings};

#[test]
fn a_broken_main_line_is_an_error_with_its_place() {
    let files: [(&[u8], &str); 16] = [
        (b"#N/A,7,1\n6,9,2", r##"line 1, move 1: "#N/A,7,1" is not of the form row,col,1|2"##),
        (b"row,col,colour\n", "the file holds no games"),
        (b"h8 i9 h8", "move 3: h8 is already taken"),
        (b"h8 i9\ni7 zz", r#"line 2, move 4: "zz" is not a move"#),
        (b"h8 p1", "move 2: p1 is off the 15×15 board"),
        (b"a1b1a2b2a3b3a4b4a5b5", "move 10: the game is already over"),
        (b"7,7,1\n7,8,1", "line 2, move 2: it is not black's turn"),
        (b"7,7,1\n15,0,2", "line 2, move 2: 15,0,2 is off the 15×15 board"),
        (
            b"Piskvorky 15x15, 1:1, 0\n8,8,0\n8,x,0\n9,9,0",
            r#"line 3, move 2: "8,x,0" is not of the form x,y,ms"#,
        ),
        (b"Piskvorky 15x20, 1:1, 0\n8,8,0", "line 1: the board is 15×20, not square"),
        (b"15\n15\n3\n7 7\n", "line 3: 3 moves are announced, but 1 follow"),
        (b"(;SZ[27])", "line 1, column 3: a board is 5 to 26 a side, not 27"),
        (b"(;GM[2];B[aa])", "line 1, column 3: this is a record of another game, GM[2]"),
        (b"(;B[hh]\n;W[zz])", "line 2, column 2, move 2: [zz] is off the 15×15 board"),
        (b"(;B[hh];W[i", "line 1, column 12: the file ends in the middle of the game"),
        (&[2, 112, 112], "byte 2, move 2: h8 is already taken"),
    ];
    for (bytes, expected) in files {
        assert_eq!(error(bytes), expected);
    }
}

#[test]
fn what_is_no_game_says_what_it_is() {
    for empty in ["", "\u{FEFF}", " \r\n"] {
        assert_eq!(error(empty), "the file is empty");
    }
    for picture in [&b"\x89PNG\r\n\x1A\n"[..], b"\xFF\xD8\xFF\xE0", b"GIF89a", b"<svg></svg>"] {
        assert_eq!(error(picture), "this is a picture, not a game");
    }
    assert_eq!(error("Dear diary,\nnothing happened."), "this is no known kind of game file");
}

#[test]
fn a_broken_variation_is_left_out_and_the_rest_stays() {
    let opened = open("(;B[hh](;W[aa])(;W[bb];B[hh](;W[cc]))(;W[dd](;B[ee])(;B[dd])))");
    assert_eq!((main_line(&opened.game).as_str(), opened.game.move_count()), ("h8 a15", 4));
    assert_eq!(
        warnings(&opened),
        [
            "line 1, column 24, move 3: a variation is left out: h8 is already taken",
            "line 1, column 55, move 3: a variation is left out: d12 is already taken"
        ]
    );
    let many = open(format!("(;B[hh](;W[aa]){})", "(;W[hh])".repeat(1000)));
    assert_eq!(warnings(&many).last().unwrap(), "980 more warnings are not shown");
}

#[test]
fn a_file_past_a_limit_is_refused_with_that_limit() {
    assert_eq!(error("(;)".repeat(1_000_001)), "a file may hold at most 1000000 games");
    assert_eq!(error("pass ".repeat(1_000_001)), "a line of play may be at most 1000000 moves long");
    assert_eq!(
        error(format!("(;TR{})", "[]".repeat(1_000_001))),
        "a game may hold at most 1000000 comments, labels and other properties"
    );
}

#[test]
fn no_message_carries_an_escape_sequence() {
    assert_eq!(error("h8 i9 \x1B[2J"), r#"move 3: "" is not a move"#);
    assert_eq!(open("(;PB[a\x1B[2Jb])").game.info().black, "a [2Jb");
}

proptest! {
    #![proptest_config(config(1000))]

    /// Whatever still opens is a sound game, which our own format then keeps whole.
    #[test]
    fn a_damaged_file_is_refused_or_read(
        game in games(),
        format in prop::sample::select(Format::WRITABLE),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..5),
    ) {
        let mut bytes = format::write(&game, format).map_or_else(|_| format::to_sgf(&game).into_bytes(), |file| file.bytes);
        for (at, byte) in damage {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + 1), byte);
        }
        if let Ok(opened) = format::read_game(&bytes, &ReadOptions::default()) {
            let placed = opened.game.start().stone_count();
            for (node, depth) in opened.game.walk() {
                prop_assert!(opened.game.position_at(node).stone_count() <= placed + depth);
            }
            prop_assert_eq!(open(format::to_sgf(&opened.game)).game, opened.game);
        }
    }
}

#[test]
fn a_game_that_lacks_a_bracket_does_not_swallow_those_after_it() {
    for broken in ["W[ii]", "W[ii)"] {
        let text = format!("(;GM[4];B[hh])\n(;GM[4];B[hh];{broken}\n(;GM[4];B[aa])\n(;FF[4];B[bb])\n");
        let games = format::read(text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!(
            (0..games.game_count()).map(|index| games.game(index).is_ok()).collect::<Vec<_>>(),
            [true, false, true, true],
            "{text}"
        );
    }
}
