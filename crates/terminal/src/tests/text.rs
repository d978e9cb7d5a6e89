use super::{ASCII, NARROW, WIDE, WIDE_STONES};
use crate::widths::Widths;

#[test]
fn widths_follow_what_the_terminal_answered() {
    assert_eq!(
        [(1, 1), (2, 2), (2, 1), (3, 3)].map(|(stone, line)| Widths::measured(stone, line)),
        [NARROW, WIDE, WIDE_STONES, ASCII]
    );
    assert_eq!([NARROW, WIDE, WIDE_STONES, ASCII].map(|widths| widths.of("a棋●┼…")), [6, 9, 8, 8]);
    assert_eq!([NARROW, WIDE].map(|widths| widths.of("Яé×")), [3, 4]);
}

#[test]
fn a_long_text_is_cut_between_characters() {
    assert_eq!(NARROW.fit("五子棋", 6), "五子棋");
    assert_eq!(NARROW.fit("五子棋", 4), "五…");
    assert_eq!(WIDE.fit("abcdef", 4), "ab…");
}

#[test]
fn lines_break_at_spaces_and_never_before_chinese_punctuation() {
    assert_eq!(
        NARROW.wrap("h8 is already taken\nabcdefghijkl", 10),
        ["h8 is", "already", "taken", "abcdefghij", "kl"]
    );
    assert_eq!(NARROW.wrap("黑方连五，白方认输。", 8), ["黑方连", "五，白方", "认输。"]);
}
