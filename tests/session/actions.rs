//! The table of actions, on every screen of every game.

use qiyuan_game_gomoku::{Mode, StudyCommand};
use qiyuan_game_maze::{MazeCommand, Subject};
use qiyuan_maze::Search;
use qiyuan_play::*;

use crate::driver::Driver;

/// Each screen's name, and the command that leads to it from the one before.
fn screens() -> [(&'static str, Command); 8] {
    [
        ("Gomoku", Command::Switch("gomoku")),
        ("Analysis", StudyCommand::Analyse.into()),
        ("Setting up", StudyCommand::SetUp.into()),
        ("Puzzles", StudyCommand::Puzzles.into()),
        ("Tiles", Command::Switch("tiles")),
        ("Maze", Command::Switch("maze")),
        ("Film", MazeCommand::Watch(Subject::Search(Search::AStar)).into()),
        ("Editor", MazeCommand::Edit.into()),
    ]
}

#[test]
fn no_action_takes_a_key_of_the_board_and_in_a_window_none_lacks_one() {
    let mut driver = Driver::playing(Mode::TwoPlayers);
    for (screen, command) in screens() {
        driver.send(command);
        let (session, game) = (&driver.session, driver.session.controls().unwrap());
        for front_end in [FrontEnd::Window, FrontEnd::Terminal] {
            for action in qiyuan_app::actions(session, front_end) {
                let plain =
                    action.keys.iter().filter(|key| **key == key.code.into() && key.code != KeyCode::Esc);
                assert!(
                    plain.into_iter().all(|key| game.board_key(key.code, session.ui(front_end)).is_none()),
                    "{screen}: {}",
                    action.label
                );
                assert!(
                    front_end == FrontEnd::Terminal || !action.keys.is_empty(),
                    "{screen}: {}",
                    action.label
                );
            }
        }
    }
}

/// With `UPDATE_DOCS=1` it writes the page.
#[test]
fn the_manual_lists_the_keys_that_the_games_declare() {
    let mut driver = Driver::playing(Mode::TwoPlayers);
    let mut tables: Vec<(&str, Vec<String>)> = Vec::new();
    for (screen, command) in screens() {
        driver.send(command);
        let [window, terminal] = [FrontEnd::Window, FrontEnd::Terminal]
            .map(|front_end| qiyuan_app::actions(&driver.session, front_end));
        let keys = |actions: &[Action], label: &str| {
            let keys = actions.iter().filter(|action| action.label == label).flat_map(|action| &action.keys);
            keys.map(|key| format!("`{}`", key.explain(Language::English).replace("Cmd+", "Ctrl+")))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let only_in_terminal =
            terminal.iter().filter(|action| window.iter().all(|other| other.label != action.label));
        let row = |action: &Action| {
            format!(
                "| {} | {} | {} |\n",
                action.label,
                keys(&window, &action.label),
                keys(&terminal, &action.label)
            )
        };
        tables.push((screen, window.iter().chain(only_in_terminal).map(row).collect()));
    }
    let shared: Vec<String> =
        tables[0].1.iter().filter(|row| tables.iter().all(|(_, rows)| rows.contains(row))).cloned().collect();
    let mut seen = shared.clone();
    for (_, rows) in &mut tables {
        rows.retain(|row| !seen.contains(row));
        seen.extend(rows.iter().cloned());
    }
    tables.retain(|(_, rows)| !rows.is_empty());
    let table = |(title, rows): (&str, Vec<String>)| {
        format!("\n## {title}\n\n| action | window | terminal |\n|---|---|---|\n{}", rows.concat())
    };
    let listed: String = [("Everywhere", shared)].into_iter().chain(tables).map(table).collect();
    let page = include_str!("../../docs/reference/keys.md").replace('\r', "");
    let (introduction, rest) = page.split_at(page.find("\n## ").unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write("docs/reference/keys.md", introduction.to_owned() + &listed).unwrap();
    }
    assert_eq!(rest, listed);
}
