//! The study's part of the action table.

use eframe::egui::{Key, Modifiers};
use qiyuan_gomoku::{Color, Symmetry};
use qiyuan_language::{Explain, tr};
use qiyuan_session::gomoku::Gomoku;
use qiyuan_session::gomoku::study::{Analysis, Command, Kind};

use super::{StudyView, Tab};
use crate::gomoku::step_entries;
use crate::scene::{Request, Scene};
use crate::shell::{Entry, Menu};

fn entry(scene: &Scene, game: &Gomoku, menu: Menu, command: Command) -> Entry {
    let enabled = game.allows(&command);
    menu.entry(command.explain(scene.language), Request::command(command)).enabled(enabled)
}

/// All that a beginner's screen has of the study.
pub fn ways_in(scene: &Scene, game: &Gomoku) -> [Entry; 3] {
    [
        entry(scene, game, Menu::Game, Command::Review).key(Key::R).group(),
        entry(scene, game, Menu::Game, Command::Analyse).key(Key::A),
        entry(scene, game, Menu::Game, Command::Puzzles).key(Key::Z),
    ]
}

pub fn studying(view: &StudyView, scene: &Scene, game: &Gomoku) -> Vec<Entry> {
    let in_game = |command| entry(scene, game, Menu::Game, command);
    let mut entries = step_entries(game, scene.language);
    entries
        .extend([in_game(Command::Close).key(Key::Backspace).group(), in_game(Command::Retry).key(Key::T)]);
    match game.analysis() {
        Some(analysis) => entries.extend(analysing(view, scene, game, analysis)),
        None => entries.extend([
            in_game(Command::ShowSolution).key(Key::S),
            in_game(Command::NextPuzzle).key(Key::N),
            in_game(Command::StepPuzzle(-1)).key(Key::Comma).repeating(),
            in_game(Command::StepPuzzle(1)).key(Key::Period).repeating(),
        ]),
    }
    entries
}

fn analysing(view: &StudyView, scene: &Scene, game: &Gomoku, analysis: Analysis) -> Vec<Entry> {
    let [in_game, in_edit] =
        [Menu::Game, Menu::Edit].map(|menu| move |command| entry(scene, game, menu, command));
    let turns = [
        in_edit(Command::Transform(Symmetry::Rotation)).key(Key::O),
        in_edit(Command::Transform(Symmetry::Reflection)).shortcut(Modifiers::SHIFT, Key::O),
    ];
    if let Some(brush) = analysis.brush() {
        let to_move = game.board().position().to_move();
        let own = [
            in_game(Command::FinishSetUp).key(Key::S),
            in_edit(Command::Brush(Color::Black)).key(Key::B).checked(brush == Color::Black).group(),
            in_edit(Command::Brush(Color::White)).key(Key::W).checked(brush == Color::White),
            in_edit(Command::ToMove(!to_move)).key(Key::X),
            in_edit(Command::ClearBoard).key(Key::Delete),
        ];
        return own.into_iter().chain(turns).collect();
    }
    let comment =
        Request::Views(|views| (views.gomoku.tab, views.gomoku.starts_comment) = (Tab::Notes, true));
    let label = Command::Label(view.aimed_at.unwrap_or(game.cursor()), view.label.clone());
    let own = [
        in_game(Command::ShowBetter).key(Key::B),
        in_game(Command::NextError).key(Key::E),
        in_game(Command::Prove(Kind::Threats)).key(Key::W),
        in_game(Command::Prove(Kind::Fours)).key(Key::F),
        in_game(Command::PlayOn).key(Key::G),
        entry(scene, game, Menu::View, Command::ToggleLines)
            .key(Key::I)
            .checked(analysis.shows_lines())
            .group(),
        in_edit(Command::NextBranch).key(Key::V),
        in_edit(Command::Promote).key(Key::U).group(),
        in_edit(Command::Prune).key(Key::Delete),
        in_edit(Command::KeepLine).key(Key::K),
        Menu::Edit
            .entry(tr!(scene.language, "coach-comment"), comment)
            .key(Key::C)
            .enabled(!analysis.is_aside()),
        in_edit(label).key(Key::L),
        in_edit(Command::SetUp).key(Key::S).group(),
    ];
    own.into_iter().chain(turns).collect()
}
