//! `qiyuan gomoku solve` and `review`, as a script sees them.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const FOUR_THREE: &str = "h8g8i8a1j8a3k9o5k10o7";
const DOUBLE_THREE: &str = "h8a1i8a3j9o5j10o7";
const IGNORED_THREE: &str = "h1h8i1k12j1a15";

fn output(folder: &Path, arguments: &str) -> std::process::Output {
    let mut command = cargo_bin_cmd!("qiyuan");
    command.current_dir(folder).env("QIYUAN_HOME", folder).args(["--lang", "en", "gomoku"]);
    command.args(arguments.split(' ')).output().unwrap()
}

fn text(folder: &Path, arguments: &str) -> String {
    let output = output(folder, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn answer(arguments: &str) -> Value {
    serde_json::from_str(&text(tempfile::tempdir().unwrap().path(), &format!("{arguments} --json"))).unwrap()
}

#[test]
fn solve_tells_fours_from_threats() {
    let by_fours = answer(&format!("solve {FOUR_THREE} --fours"));
    assert_eq!((&by_fours["outcome"], &by_fours["line"][0]), (&json!("win"), &json!("k8")));
    let none = answer(&format!("solve {DOUBLE_THREE} --fours"));
    assert_eq!((&none["outcome"], &none["line"]), (&json!("none"), &json!([])));
    let line = answer(&format!("solve {DOUBLE_THREE}"))["line"].take();
    let line: String = line.as_array().unwrap().iter().map(|point| point.as_str().unwrap()).collect();
    assert_eq!(answer(&format!("show {DOUBLE_THREE}{line}"))["result"], "black");
}

#[test]
fn solve_says_when_black_may_not_block() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        text(folder.path(), "solve h8g6f6g5f7g4h7a1g2a3g8 --rule renju"),
        "White has a win by threats in 2 moves: g3\nBlack may not block the last four.\n"
    );
}

#[test]
fn review_has_the_promised_fields() {
    let review = answer(&format!("review {IGNORED_THREE} --time 20"));
    let last = &review["moves"][5];
    assert_eq!(
        (&last["move"], &last["win_rate"], &last["verdict"]),
        (&json!("a15"), &json!(0.0), &json!("blunder"))
    );
    assert!(["g1", "k1"].contains(&last["best"].as_str().unwrap()), "{last}");
    assert!(review["accuracy"]["white"].as_u64().unwrap() < 90 && review["accuracy"]["black"].is_u64());
}

#[test]
fn a_review_is_saved_with_its_notes_in_either_language() {
    let folder = tempfile::tempdir().unwrap();
    for (language, note) in
        [("en", "this leaves Black's open three at h1–j1"), ("zh-CN", "漏防了黑方 h1–j1 的活三")]
    {
        let printed =
            text(folder.path(), &format!("review {IGNORED_THREE} --time 20 -o a.sgf --lang {language}"));
        assert!(printed.contains(note), "{printed}");
        text(folder.path(), "convert a.sgf b.sgf");
        let saved = fs::read_to_string(folder.path().join("b.sgf")).unwrap();
        assert!(saved.contains(note) && saved.contains("QR["), "{saved}");
    }
    assert_eq!(output(folder.path(), "review h8 -o a.psq").status.code(), Some(1));
}
