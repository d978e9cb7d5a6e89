//! Other engines, as real processes: `tests/fixtures/engine.sh`, which misbehaves to order.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use qiyuan_game_gomoku::{Choice, Engines, GomokuCommand, Opening, Phase, Preferences, Setup, StudyCommand};
use qiyuan_gomoku::Color::{Black, White};
use qiyuan_play::Language::English;
use qiyuan_play::{Command, CommonAction, Controls, Effect, Tone};
use qiyuan_testing::PATIENCE;
use tempfile::tempdir;

use crate::driver::{Driver, gomoku};

const HOME: &str = "QIYUAN_TEST_HOME";

/// Links the mock into `folder`, where it then keeps its notes.
fn mock(folder: &Path) -> PathBuf {
    let path = folder.join("pbrain-mock");
    symlink(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/engine.sh"), &path).unwrap();
    path
}

impl Driver {
    fn add_engine(&mut self, path: PathBuf) {
        self.send(GomokuCommand::AddEngine(path.into()));
        self.until(|session| session.banners().iter().all(|banner| !banner.text.starts_with("Trying")));
    }

    fn against_mock(home: &Path, setup: Setup) -> Driver {
        let mut driver = Driver::on_disk(home);
        driver.add_engine(mock(home));
        driver.send(GomokuCommand::New(Setup { engine: 1, engine_seconds: 1, ..setup }));
        driver
    }

    fn pick_answer(&mut self, index: usize) {
        let Effect::Send(command) = self.game().prompt(English).unwrap().answers.remove(index).effect else {
            panic!("not a command")
        };
        self.send(command);
        self.await_turn();
    }
}

/// The processes that the mock has been or started, and that still run.
fn survivors(folder: &Path) -> Vec<String> {
    let is_running = |pid: &&str| match fs::read_to_string(format!("/proc/{pid}/stat")) {
        Ok(stat) => !stat.contains(") Z "),
        Err(_) if cfg!(target_os = "linux") => false,
        Err(_) => process::Command::new("ps").args(["-p", *pid]).output().unwrap().status.success(),
    };
    fs::read_to_string(folder.join("pids")).unwrap().lines().filter(is_running).map(str::to_owned).collect()
}

fn await_no_survivors(folder: &Path) {
    let began = Instant::now();
    while !survivors(folder).is_empty() {
        assert!(began.elapsed() < PATIENCE, "{:?} still run", survivors(folder));
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn an_engine_is_remembered_plays_with_its_clock_and_is_named_in_the_records() {
    let home = tempdir().unwrap();
    let mut driver = Driver::against_mock(home.path(), Setup { minutes: 5, ..Setup::default() });
    driver.play("h8 i8");
    assert_eq!(driver.board(), "h8 o15 i8 o14");
    let heard = fs::read_to_string(home.path().join("heard")).unwrap();
    for line in ["INFO timeout_turn 1000", "INFO timeout_match 300000", "INFO time_left 300000", "TURN 8,7"] {
        assert!(heard.lines().any(|heard| heard == line), "no {line} in {heard}");
    }
    let file = home.path().join("game.sgf");
    driver.complete(Command::SaveAs(file.clone().into()));
    driver.resign();
    drop(driver);
    await_no_survivors(home.path());

    let mut driver = Driver::on_disk(home.path());
    let listed = driver.listed();
    assert!(listed[0].starts_with("game.sgf · Mock Two · 5+0 | Lost | 4 |"), "{listed:?}");
    driver.send(CommonAction::NewGame);
    assert_eq!(driver.seat(White).name, "Mock Two");
    driver.complete(Command::Open(file.into()));
    assert!(driver.tree().shown() == 4 && driver.as_match().setup().uses_engine());
    driver.send(GomokuCommand::RemoveEngine(1));
    assert!(
        driver.session.settings().get::<Engines>().0.is_empty()
            && !driver.session.settings().get::<Setup>().uses_engine()
    );
    assert_eq!(driver.seat(White).name, "Computer");
}

#[test]
fn an_engine_analyses_and_ends_with_the_analysis() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("fault"), "chatty").unwrap();
    let mut driver = Driver::against_mock(home.path(), Setup::default());
    driver.send(Command::section(|chosen: &mut Preferences| (chosen.engine, chosen.seconds) = (1, 1)));
    driver.send(StudyCommand::Analyse);
    driver.until(|session| !gomoku(session).analysis().unwrap().lines().is_empty());
    let analysis = driver.game().analysis().unwrap();
    assert_eq!(analysis.lines_heading(English), "Mock Two · depth 9");
    assert_eq!(
        (analysis.lines()[0].points().len(), analysis.lines()[0].figure(English).as_str()),
        (2, "-45")
    );
    assert_eq!(analysis.black_chances(), None);
    driver.send(Command::Show(qiyuan_play::Screen::Settings));
    await_no_survivors(home.path());
}

#[test]
fn each_fault_gives_a_banner_leaves_the_game_whole_and_can_be_got_past() {
    let faults = [
        ("crash", "it crashed"),
        ("hang", "it gave no answer within 4500 ms"),
        ("taken", "it played an illegal move: h8 is already taken"),
        ("outside", "it played 40,40, which is off the board"),
        ("nonsense", "it answered \"hello\", which is not a move"),
        ("pass", "it passed"),
    ];
    for (index, (fault, cause)) in faults.into_iter().enumerate() {
        let home = tempdir().unwrap();
        let mut driver = Driver::against_mock(home.path(), Setup { minutes: 1, ..Setup::default() });
        fs::write(home.path().join("fault"), fault).unwrap();
        driver.play("h8");
        assert_eq!(driver.banners(), format!("Mock Two could not move: {cause}"));
        assert_eq!((driver.board().as_str(), driver.as_match().phase()), ("h8", Phase::Paused(White)));
        assert_eq!(driver.as_match().time_left(White), Some(Duration::from_secs(60)));
        await_no_survivors(home.path());

        fs::remove_file(home.path().join("fault")).unwrap();
        driver.pick_answer(index % 2);
        assert_eq!(
            (driver.board().as_str(), driver.banners().as_str()),
            (["h8 o15", "h8 a1"][index % 2], "")
        );
    }
}

#[test]
fn an_engine_makes_its_own_swap2_decisions_if_it_can() {
    let swap2 = Setup { opening: Opening::Swap2, ..Setup::default() };
    let answers = [
        ("SWAP", "h8 h9 i9", Phase::Turn(White)),
        ("0,0", "h8 h9 i9 a15", Phase::Turn(Black)),
        ("0,0 1,0", "h8 h9 i9 a15 b15", Phase::Choosing(Black)),
        ("0,0 0,0", "h8 h9 i9", Phase::Paused(White)),
        ("0,0 1,0 2,0", "h8 h9 i9", Phase::Paused(White)),
    ];
    for (answer, board, phase) in answers {
        let home = tempdir().unwrap();
        fs::write(home.path().join("swap2"), format!("{answer}\n")).unwrap();
        let mut driver = Driver::against_mock(home.path(), swap2);
        driver.play("h8 h9 i9");
        driver.await_turn();
        assert_eq!((driver.board().as_str(), driver.as_match().phase()), (board, phase), "{answer}");
    }

    let home = tempdir().unwrap();
    let mut driver = Driver::against_mock(home.path(), Setup { color: White, ..swap2 });
    driver.await_turn();
    driver.send(GomokuCommand::Choose(Choice::Take(Black)));
    driver.await_turn();
    // The mock does not know the opening, so the built-in engine has placed its three stones.
    assert!(driver.tree().shown() == 4 && driver.board().ends_with(" o15"), "{}", driver.board());
}

#[test]
fn what_is_no_engine_is_refused_with_the_reason() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("notes.txt"), "hello").unwrap();
    let mut driver = Driver::on_disk(home.path());
    let paths = ["missing", "notes.txt", ""].map(|name| home.path().join(name));
    for path in paths.into_iter().chain(["/usr/bin/true".into()]) {
        driver.add_engine(path.clone());
        assert!(driver.banners().starts_with(&format!("{} was not added: ", path.display())));
        assert_eq!(
            (driver.session.banners()[0].tone, driver.session.settings().get::<Engines>().0.len()),
            (Tone::Error, 0)
        );
    }
}

#[test]
fn a_game_from_a_file_cannot_run_a_program_that_was_never_added() {
    let home = tempdir().unwrap();
    let mut sender = Driver::against_mock(home.path(), Setup::default());
    sender.play("h8");
    let file = home.path().join("game.qiyuan");
    sender.complete(Command::SaveAs(file.clone().into()));
    let started = fs::read_to_string(home.path().join("pids")).unwrap();

    let elsewhere = tempdir().unwrap();
    let mut driver = Driver::on_disk(elsewhere.path());
    driver.complete(Command::Open(file.into()));
    driver.play("i8");
    assert!(driver.banners().ends_with("not among the engines that you have added"), "{}", driver.banners());
    assert_eq!(fs::read_to_string(home.path().join("pids")).unwrap(), started);
    driver.pick_answer(1);
    assert_eq!(driver.board(), "h8 o15 i8 a1");
}

fn play_the_stubborn_engine(home: &Path) -> Driver {
    let mut driver = Driver::against_mock(home, Setup::default());
    fs::write(home.join("fault"), "stubborn").unwrap();
    driver.play("h8");
    assert_eq!((driver.board().as_str(), survivors(home).len()), ("h8 o15", 2));
    driver
}

#[test]
fn a_stubborn_engine_and_its_child_end_with_the_game() {
    let home = tempdir().unwrap();
    let mut driver = play_the_stubborn_engine(home.path());
    driver.send(CommonAction::NewGame);
    await_no_survivors(home.path());
}

#[test]
fn a_stubborn_engine_and_its_child_end_when_the_program_is_killed() {
    if let Some(home) = env::var_os(HOME) {
        let _playing = play_the_stubborn_engine(Path::new(&home));
        println!("\nplaying");
        return thread::sleep(PATIENCE);
    }
    let home = tempdir().unwrap();
    let mut program = process::Command::new(env::current_exe().unwrap());
    program.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(HOME, home.path());
    let mut program = program.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "playing"));
    assert_eq!(survivors(home.path()).len(), 2);
    program.kill().unwrap();
    program.wait().unwrap();
    await_no_survivors(home.path());
}
