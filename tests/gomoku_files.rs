//! `qiyuan gomoku show` and `convert`, as a script sees them.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const TWO_GAMES: &str = "(;PB[Lin]PW[Wu]RE[B+R];B[hh]C[Solid.];W[ig])\n(;PB[Ann]SZ[9]AB[aa];W[bb])";

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("qiyuan");
    command.current_dir(folder).env("QIYUAN_HOME", folder).env("LANGUAGE", "en").env("LC_ALL", "C");
    let language = if arguments.contains("--lang") { vec![] } else { vec!["--lang", "en"] };
    let output =
        command.arg("gomoku").args(arguments.split(' ')).args(language).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn shown(folder: &Path, arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("show --json {arguments}"), input).1).unwrap()
}

#[test]
fn json_has_the_promised_fields() {
    let folder = tempfile::tempdir().unwrap();
    let renju = shown(folder.path(), "h8g6f6g5f7g4h7g3g2a1 --rule renju", "");
    assert_eq!(
        (&renju["rule"], &renju["result"], &renju["nodes"]),
        (&json!("renju"), &json!(null), &json!(10))
    );
    assert!(renju["forbidden"].as_array().unwrap().contains(&json!("g7")));
    assert_eq!(shown(folder.path(), "h8g6f6g5f7g4h7g3g2a1g7 --rule renju", "")["result"], "white");
    assert_eq!(
        shown(folder.path(), "- --game 2", TWO_GAMES),
        json!({
            "size": 9, "rule": "freestyle", "moves": ["b8"], "result": null, "forbidden": [], "nodes": 1,
            "games": 2, "opening": null, "setup": {"black": ["a9"], "white": [], "to_move": "white"},
        })
    );
}

#[test]
fn a_collection_is_listed_by_player() {
    let folder = tempfile::tempdir().unwrap();
    let (_, list, _) = run(folder.path(), "show - --player wu", TWO_GAMES);
    assert_eq!(list, "1  Lin (Black) against Wu (White), Black won by resignation, 2 moves\n");
}

#[test]
fn bad_input_names_the_file_the_place_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("棋谱.txt"), "7,7,1\n7,7,2\n").unwrap();
    for (arguments, message) in [
        ("show 棋谱.txt", "error: 棋谱.txt: line 2, move 2: h8 is already taken\n"),
        ("show 棋谱.txt --lang zh-CN", "错误：棋谱.txt：第 2 行，第 2 手：h8 已有棋子\n"),
        ("show h8i9zz", "error: move 3: \"zz\" is not a move\n"),
        ("show a1.sgf", "error: a1.sgf: there is no such file or folder\n"),
        ("show h8 --size 27", "error: a board is 5 to 26 a side, not 27\n"),
        ("show h8 --game 0", "error: there is no game 0: games count from 1, and there is only 1\n"),
        ("convert h8 out.rif", "error: out.rif: .rif files can be read, but not written\n"),
    ] {
        assert_eq!(run(folder.path(), arguments, ""), (1, String::new(), message.to_owned()));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn convert_warns_of_what_is_lost_and_never_destroys_a_collection() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("two.sgf"), TWO_GAMES).unwrap();
    let (status, _, warnings) = run(folder.path(), "convert two.sgf one.PSQ", "");
    assert_eq!((status, warnings.lines().count()), (0, 3), "{warnings}");
    assert!(warnings.contains("cannot hold comments") && warnings.contains("only the first of 2 games"));
    assert_eq!(shown(folder.path(), "one.PSQ", "")["moves"], json!(["h8", "i9"]));

    let records = "{[C5];B(H,8)}\n{[C5];B(A,1)}";
    fs::write(folder.path().join("two.txt"), records).unwrap();
    assert_eq!(run(folder.path(), "convert two.txt ./two.txt", "").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("two.txt")).unwrap(), records);
}

#[test]
fn convert_and_review_update_one_game_of_a_collection() {
    let folder = tempfile::tempdir().unwrap();
    let first = TWO_GAMES.lines().next().unwrap();
    for (arguments, change) in [
        ("convert two.sgf ./two.sgf --game 2 --rule caro", "RU[Caro]"),
        ("review two.sgf -o two.sgf --game 2 --time 1 --threads 1", "AP[Qiyuan"),
    ] {
        fs::write(folder.path().join("two.sgf"), TWO_GAMES).unwrap();
        let (status, _, note) = run(folder.path(), arguments, "");
        assert_eq!((status, &*note), (0, "Game 2 of 2 is replaced. The others are as they were.\n"));
        let saved = fs::read_to_string(folder.path().join("two.sgf")).unwrap();
        assert!(saved.starts_with(first) && saved.contains(change), "{saved}");
        assert_eq!(shown(folder.path(), "two.sgf --game 2", "")["moves"], json!(["b8"]));
    }
}

#[test]
fn the_language_and_the_flags_choose_the_encodings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), b"(;PB[\xCD\xF5\xCE\xB0];B[hh]C[\xBA\xC3])").unwrap();
    let (_, list, warning) = run(folder.path(), "show a.sgf --list --lang zh-CN", "");
    assert!(list.contains("王伟") && warning.contains("GBK"), "{list}{warning}");
    let (_, list, warning) = run(folder.path(), "show a.sgf --list --encoding gbk", "");
    assert_eq!((list.contains("王伟"), &*warning), (true, ""));

    for (flags, comment) in
        [("", "好".as_bytes()), (" --lang zh-CN", b"\xBA\xC3"), (" --out-encoding big5", b"\xA6\x6E")]
    {
        assert_eq!(run(folder.path(), &format!("convert - a.lib{flags}"), "(;B[hh]C[好])").0, 0);
        assert!(fs::read(folder.path().join("a.lib")).unwrap()[24..].starts_with(comment), "{flags}");
    }
    assert_eq!(run(folder.path(), "convert h8 a.psq --out-encoding big5", "").0, 1);
}

#[test]
fn a_link_stands_for_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(shown(folder.path(), "https://www.gomocalc.com/#/h8i9", "")["moves"], json!(["h8", "i9"]));
    assert!(run(folder.path(), "show https://www.playok.com/p/?g=gm1.txt", "").2.contains("holds no moves"));
}

#[test]
fn a_diagram_is_written_in_each_kind_of_picture() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("d.png", &b"\x89PNG"[..]), ("d.pdf", b"%PDF"), ("d.svg", b"<")] {
        assert_eq!(run(folder.path(), &format!("convert - {name}"), "(;PB[<script>];B[hh])").0, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    assert!(!fs::read_to_string(folder.path().join("d.svg")).unwrap().contains("<script>"));
}

#[cfg(unix)]
#[test]
fn convert_keeps_a_link_and_a_files_permissions_and_spares_a_protected_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("target.moves");
    fs::write(&target, "a1").unwrap();
    symlink(&target, folder.path().join("link.moves")).unwrap();
    for (mode, moves, status) in [(0o600, "h8", 0), (0o444, "i9", 1)] {
        fs::set_permissions(&target, fs::Permissions::from_mode(mode)).unwrap();
        assert_eq!(run(folder.path(), &format!("convert {moves} link.moves"), "").0, status);
        assert_eq!(fs::read_to_string(&target).unwrap().trim(), "h8");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, mode);
    }
}
