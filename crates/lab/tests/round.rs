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

fn kill_after(folder: &Path, arguments: &str, line_start: &str) {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_qiyuan-lab"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(lab.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with(line_start)));
    lab.kill().unwrap();
    lab.wait().unwrap();
}

fn numbers_after(words: &str, report: &str) -> Vec<f32> {
    report.split(words).skip(1).map(|rest| rest[..5].parse().unwrap()).collect()
}

#[test]
fn interrupted_play_goes_on_to_the_same_games_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let play = |file: &str, threads: usize| {
        lab(folder.path(), &format!("play {file} --seed 1 --nodes 300 --positions 300 --threads {threads}"))
            .unwrap();
        fs::read(folder.path().join(file)).unwrap()
    };
    let whole = play("whole", 1);
    fs::write(folder.path().join("cut"), &whole[..whole.len() / 2 + 1]).unwrap();
    assert_eq!(play("cut", 3), whole);
}

#[test]
fn another_kind_of_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "dear diary").unwrap();
    assert!(lab(folder.path(), "play notes --seed 1").unwrap_err().contains("not self-play data"));
    for command in ["fit -o notes", "train games -o notes", "tune -o notes", "puzzles games --out notes"] {
        assert!(lab(folder.path(), command).unwrap_err().contains("not replaced"), "{command}");
    }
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
    let report = lab(folder.path(), "train games -o whole --rate 0.008 --epochs 12").unwrap();
    let losses = numbers_after("in training: value loss ", &report);
    assert!(losses[11] < losses[0] - 0.01, "{report}");
    assert!(numbers_after("the log-odds by ", &report)[0] < 0.08, "{report}");

    kill_after(folder.path(), "train games -o cut --rate 0.008 --epochs 12", "epoch 1:");
    lab(folder.path(), "fit -o plain").unwrap();
    for other in ["--epochs 11", "--epochs 12 --engine weights=plain"] {
        let error = lab(folder.path(), &format!("train games -o cut --rate 0.008 {other}")).unwrap_err();
        assert!(error.contains("other games or settings"), "{error}");
    }
    assert!(!lab(folder.path(), "train games -o cut --rate 0.008 --epochs 12").unwrap().contains("epoch 1:"));
    let [whole, cut] = ["whole", "cut"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(whole == cut);
}

#[test]
fn tuning_survives_a_kill_and_its_answer_names_the_weights() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "fit -o plain").unwrap();
    let tune = |file: &str| format!("tune -o {file} --engine weights=plain --pairs 60 --nodes 200");
    lab(folder.path(), &tune("whole")).unwrap();
    kill_after(folder.path(), &tune("cut"), "20 of 60");
    assert!(!lab(folder.path(), &tune("cut")).unwrap().contains("20 of 60"));
    let [whole, cut] = ["whole", "cut"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(whole, cut);
    assert!(whole.starts_with("weights=plain,"), "{whole}");
    lab(folder.path(), &format!("duel {whole},nodes=100 level=2 --games 2")).unwrap();
}

#[test]
fn a_damaged_length_is_not_taken_for_an_interruption() {
    let folder = tempfile::tempdir().unwrap();
    let (file, play) = (folder.path().join("games"), "play games --seed 1 --nodes 100 --positions 100");
    lab(folder.path(), play).unwrap();
    let mut bytes = fs::read(&file).unwrap();
    bytes["qiyuan self-play 1\n".len() + 5] |= 0x40;
    fs::write(&file, &bytes).unwrap();
    assert!(lab(folder.path(), play).unwrap_err().contains("more moves than points"));
    assert_eq!(fs::read(&file).unwrap(), bytes);
}

#[test]
fn nonsense_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    for (command, cause) in [
        ("train games -o new --rate NaN", "from 0 to 1"),
        ("train games -o new --hindsight 7", "from 0 to 1"),
        ("train games -o new --epochs 0", "from 1 up"),
        ("train games -o nowhere/new", "nowhere"),
        ("duel default --games 0", "from 1 up"),
        ("play games --seed 1 --engine level=1", "no parameter is called level"),
    ] {
        let error = lab(folder.path(), command).unwrap_err();
        assert!(error.contains(cause), "{command}: {error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
