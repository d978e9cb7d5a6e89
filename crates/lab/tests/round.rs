//! A tiny round of the whole loop: play, be interrupted, go on, fit, train, duel.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;

fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let output =
        cargo_bin_cmd!("qiyuan-lab").current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn numbers_after(words: &str, report: &str) -> Vec<f32> {
    report.split(words).skip(1).map(|rest| rest[..5].parse().unwrap()).collect()
}

#[test]
fn interrupted_play_goes_on_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let play = |file: &str| {
        lab(folder.path(), &format!("play {file} --seed 1 --nodes 300 --positions 300")).unwrap();
        fs::read(folder.path().join(file)).unwrap()
    };
    let whole = play("whole");
    fs::write(folder.path().join("cut"), &whole[..whole.len() / 2 + 1]).unwrap();
    assert_eq!(play("cut"), whole);
}

#[test]
fn another_kind_of_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "dear diary").unwrap();
    assert!(lab(folder.path(), "play notes --seed 1").unwrap_err().contains("not self-play data"));
    assert_eq!(fs::read(folder.path().join("notes")).unwrap(), b"dear diary");
}

#[test]
fn fitting_lowers_the_loss_and_writes_weights_that_play() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "play games --seed 2 --nodes 100 --positions 25000").unwrap();
    let report = lab(folder.path(), "fit games -o fitted --epochs 8").unwrap();
    let losses = numbers_after("policy loss ", &report);
    assert!(losses[7] < losses[0], "{report}");
    assert!(lab(folder.path(), "duel weights=fitted --games 2 --nodes 200").unwrap().contains("Elo"));
}

#[test]
fn training_learns_survives_a_kill_and_quantises_faithfully() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "play games --seed 3 --nodes 200 --positions 4000").unwrap();
    let report = lab(folder.path(), "train games -o whole --rate 0.02 --epochs 12").unwrap();
    let losses = numbers_after("in training: value loss ", &report);
    assert!(losses[11] < losses[0] - 0.01, "{report}");
    assert!(numbers_after("the log-odds by ", &report)[0] < 0.08, "{report}");

    let mut cut = Command::new(env!("CARGO_BIN_EXE_qiyuan-lab"))
        .current_dir(&folder)
        .args("train games -o cut --rate 0.02 --epochs 12".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(cut.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("epoch 1:")));
    cut.kill().unwrap();
    cut.wait().unwrap();
    assert!(
        lab(folder.path(), "train games -o cut --rate 0.02 --epochs 11")
            .unwrap_err()
            .contains("other games or settings")
    );
    assert!(!lab(folder.path(), "train games -o cut --rate 0.02 --epochs 12").unwrap().contains("epoch 1:"));
    let [whole, cut] = ["whole", "cut"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(whole == cut);
}
