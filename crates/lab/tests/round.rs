//! A tiny round of the whole loop: play, be interrupted, go on, fit, duel.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let output =
        cargo_bin_cmd!("qiyuan-lab").current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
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
    lab(folder.path(), "play games --seed 2 --nodes 200 --positions 3000").unwrap();
    let report = lab(folder.path(), "fit games -o fitted --epochs 8").unwrap();
    let losses: Vec<f32> =
        report.split("policy loss ").skip(1).map(|rest| rest[..6].parse().unwrap()).collect();
    assert!(losses[7] < losses[0], "{report}");
    assert!(lab(folder.path(), "duel weights=fitted --games 2 --nodes 200").unwrap().contains("Elo"));
}
