//! Whatever a file says, and whatever it is called, stays text.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

const ESCAPES: &str = "\u{1b}[2J\u{9b}2J\u{7}\u{8}";

fn printed(folder: &Path, arguments: &[&str]) -> String {
    let mut command = cargo_bin_cmd!("qiyuan");
    let output = command.current_dir(folder).env("QIYUAN_HOME", folder).args(arguments).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("seen{ESCAPES}");
    let game = format!("(;PB[{text}]PW[{text}]EV[{text}]RU[{text}];B[hh]C[{text}])");
    let shape = serde_json::to_string(&text).unwrap();
    let maze = format!(r#"{{"format":"qiyuan-maze","version":1,"shape":{shape}}}"#);
    for (name, content) in
        [("games.sgf", game.repeat(2)), ("maze.json", maze), ("board.txt", format!("1 {text}"))]
    {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let commands: [&[&str]; 8] = [
        &["gomoku", "show", "games.sgf", "--game", "1"],
        &["gomoku", "show", "games.sgf", "--list"],
        &["gomoku", "show", "games.sgf", "--list", "--json"],
        &["gomoku", "show", "games.sgf", &text],
        &["gomoku", "match", "qiyuan", &text],
        &["maze", "solve", "maze.json"],
        &["maze", "solve", &text],
        &["tiles", "solve", "board.txt"],
    ];
    for arguments in commands {
        let output = printed(folder.path(), arguments);
        assert!(output.contains("seen"), "{arguments:?}: {output:?}");
        assert!(
            !output.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{arguments:?}: {output:?}"
        );
    }
}

#[test]
fn no_markup_reaches_an_svg() {
    let folder = tempfile::tempdir().unwrap();
    let markup = "\"><script>alert(1)</script>";
    fs::write(folder.path().join("game.sgf"), format!("(;PB[{markup}{ESCAPES}];B[hh]LB[aa:{markup}])"))
        .unwrap();
    printed(folder.path(), &["gomoku", "convert", "game.sgf", "game.svg"]);
    let svg = fs::read_to_string(folder.path().join("game.svg")).unwrap();
    assert!(svg.contains("script") && !svg.contains("<script") && !svg.contains('\u{1b}'), "{svg}");
}
