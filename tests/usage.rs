//! Wrong usage, the man page and completions.

use assert_cmd::cargo::cargo_bin_cmd;

fn run(arguments: &str) -> (Option<i32>, String) {
    let output = cargo_bin_cmd!("qiyuan").args(arguments.split(' ')).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn wrong_usage_is_explained_in_the_readers_language() {
    for (arguments, words) in [
        ("--lang zh-CN gomoku show", "缺少 <GAME>"),
        ("--lang zh-CN gomoku --level 9", "应在 1 到 8 之间"),
        ("--lang en gomoku analyze h8 --lines 0", "it must be 1 or more"),
        ("--lang en gomoku analyze h8 --rule go", "use one of freestyle, standard, renju, caro"),
        ("--lang en gomoku analyze h8 --node 5", "Did you mean --nodes?"),
        ("--lang en gomuku show h8", "Did you mean gomoku?"),
        ("--lang en help", "Add --help"),
        ("--lang en maze generate --size 5y5", "write it like 20x15"),
    ] {
        let (status, text) = run(arguments);
        assert!(status == Some(2) && text.contains(words), "{arguments}: {text}");
    }
}

#[test]
fn the_man_page_and_the_completions_cover_the_subcommands() {
    assert!(run("--lang en manual").1.contains(".SH \"QIYUAN MAZE GENERATE\""));
    assert!(run("completions bash").1.contains("freestyle standard renju caro"));
}

#[test]
fn chinese_help_has_no_english_labels() {
    for arguments in ["--lang zh-CN maze generate --help", "--lang zh-CN manual"] {
        let text = run(arguments).1.to_lowercase();
        assert!(
            text.contains("circle（默认：square）")
                && !text.contains("default")
                && !text.contains("possible"),
            "{text}"
        );
    }
}
