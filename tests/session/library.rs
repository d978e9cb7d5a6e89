//! The library's list, the explorer, score sheets, pictures and worksheets.

use qiyuan_game_gomoku::library::{GameList, LibraryCommand};
use qiyuan_game_gomoku::{GomokuCommand, Mode, Setup, StudyCommand, Worksheet};
use qiyuan_gomoku::format::{ReadOptions, read};
use qiyuan_gomoku::{Color, Symmetry};
use qiyuan_library::{Column, Query};
use qiyuan_play::*;

use crate::driver::Driver;

const CLUB: &str = "(;GM[4]PB[Lin]PW[Oll]DT[2023]RE[B+];B[hh];W[ig];B[jh];W[aa])
    (;GM[4]PB[Oll]PW[Abe]DT[2024]RE[W+];B[hh];W[gg];B[fh];W[ee])
    (;GM[4]PB[Broken];B[hh];W[hh])
    (;GM[4]PB[Abe]PW[Lin]DT[2022]RE[0];B[cc];W[db];B[aa];W[ab];B[ec])";

impl Driver {
    /// Sends the command, and runs all the jobs that come of it.
    pub fn settle(&mut self, command: impl Into<Command>) {
        self.send(command);
        self.run_jobs();
    }

    /// With the best lines off, for their search has no end.
    pub fn quiet() -> Driver {
        let mut driver = Driver::new();
        driver
            .send(Command::section(|chosen: &mut qiyuan_game_gomoku::Preferences| chosen.best_lines = false));
        driver
    }

    pub fn study(&mut self, moves: &str) {
        self.start(Mode::TwoPlayers);
        self.play(moves);
        self.settle(StudyCommand::Analyse);
    }

    fn with_club() -> Driver {
        let mut driver = Driver::quiet();
        driver.host.write("/games/2024/club.sgf", CLUB);
        driver.host.write("/games/photo.jpg", "not a game");
        driver.settle(LibraryCommand::Open);
        driver.settle(LibraryCommand::Add("/games".into()));
        driver
    }

    fn list(&self) -> &GameList {
        &self.game().library().unwrap().list
    }

    fn blacks(&self) -> Vec<&str> {
        (0..self.list().row_count()).map(|index| &*self.list().row(index).unwrap().black).collect()
    }

    /// The form that the action with this label opens.
    fn draft(&self, label: &str) -> Draft {
        let actions = qiyuan_app::actions(&self.session, FrontEnd::Window);
        let Effect::ShowForm(draft) =
            actions.into_iter().find(|action| action.label == label).unwrap().effect
        else {
            panic!("no form")
        };
        draft
    }

    fn typed(&self, mut draft: Draft, texts: &[(&str, &str)]) -> Form {
        for (label, text) in texts {
            let fields = self.session.form(&draft, FrontEnd::Window).unwrap().fields;
            let Control::Text { set, .. } =
                fields.into_iter().find(|field| field.label == *label).unwrap().control
            else {
                panic!("no text")
            };
            let Effect::Edit(edited) = set(text) else { panic!("no edit") };
            draft = edited;
        }
        self.session.form(&draft, FrontEnd::Window).unwrap()
    }

    fn submit(&mut self, form: Form) {
        let Some(Action { effect: Effect::Send(command), enabled: true, .. }) = form.submit else {
            panic!("not ready")
        };
        self.settle(command);
    }
}

#[test]
fn a_folder_is_added_once_and_its_broken_game_is_named() {
    let mut driver = Driver::with_club();
    assert_eq!(driver.banners(), "3 added, 0 there already, 1 skipped");
    let problems = &driver.game().library().unwrap().added().unwrap().problems;
    let [problem] =
        &problems.iter().map(|problem| problem.explain(Language::English)).collect::<Vec<_>>()[..]
    else {
        panic!("one")
    };
    assert!(
        problem.contains("club.sgf") && problem.contains("game 3") && problem.contains("h8"),
        "{problem}"
    );
    driver.settle(LibraryCommand::Add("/games/2024/club.sgf".into()));
    assert!(driver.banners().ends_with("0 added, 3 there already, 1 skipped"));

    let mut driver = Driver::on(&driver.host);
    driver.settle(LibraryCommand::Open);
    assert_eq!(driver.blacks(), ["Oll", "Lin", "Abe"]);
}

#[test]
fn a_selection_is_tagged_exported_deleted_and_brought_back() {
    let mut driver = Driver::with_club();
    driver.settle(LibraryCommand::Search(Query {
        player: "lin".into(),
        ..driver.list().sorted_by(Column::Black)
    }));
    assert_eq!(driver.blacks(), ["Abe", "Lin"]);
    driver.settle(LibraryCommand::SelectAll(true));
    driver.settle(LibraryCommand::Tag("pupil".into(), true));
    assert_eq!(
        (driver.list().tags(), &driver.list().row(1).unwrap().tags[..]),
        (&["pupil".to_owned()][..], &["pupil".to_owned()][..])
    );
    driver.settle(LibraryCommand::Export("/games/lin.sgf".into()));
    let exported = read(&driver.host.read("/games/lin.sgf").unwrap(), &ReadOptions::default()).unwrap();
    assert_eq!(exported.summaries().iter().map(|game| game.moves).collect::<Vec<_>>(), [5, 4]);

    // What a filter hides is no longer selected, and so is not deleted unseen.
    driver.settle(LibraryCommand::Search(Query { player: "oll".into(), ..Query::default() }));
    driver.settle(LibraryCommand::Delete);
    driver.settle(LibraryCommand::Search(Query::default()));
    assert_eq!(driver.blacks(), ["Oll", "Abe"]);
    driver.settle(CommonAction::Undo);
    assert_eq!(driver.blacks(), ["Lin", "Oll", "Abe"]);
    assert!(!driver.session.can(CommonAction::Undo));
}

#[test]
fn rows_far_down_a_long_list_arrive_when_they_are_in_sight() {
    let mut driver = Driver::quiet();
    let file = driver.host.write(
        "/many.sgf",
        (0..1100).map(|number| format!("(;GM[4]PB[{number}];B[hh])")).collect::<String>(),
    );
    driver.settle(LibraryCommand::Open);
    driver.settle(LibraryCommand::Add(file));
    assert_eq!((driver.list().row_count(), driver.list().row(1000)), (1100, None));
    driver.settle(LibraryCommand::See(990));
    assert_eq!(driver.list().row(1000).unwrap().black, "99");
}

#[test]
fn the_explorer_follows_the_board_and_leads_to_the_games() {
    let mut driver = Driver::with_club();
    driver.study("j8 i9 h8");
    let (found, all) = driver.game().analysis().unwrap().exploration().unwrap();
    let moves: Vec<_> = found.moves.iter().map(|next| (next.turn.to_string(), next.results)).collect();
    assert_eq!((found.games, all, moves), (2, 3, vec![("a15".into(), [1, 0, 0]), ("k11".into(), [0, 1, 0])]));
    driver.settle(StudyCommand::ShowExample(0));
    assert_eq!(driver.game().note(Language::English).unwrap().title, "Oll – Abe, 2024");
    driver.settle(StudyCommand::KeepLine);
    assert_eq!(driver.board(), "j8 i9 h8 k11");

    driver.send(GomokuCommand::GoTo(3));
    driver.settle(LibraryCommand::FindPosition);
    assert_eq!(driver.blacks(), ["Oll", "Lin"]);
    driver.settle(LibraryCommand::FindShape);
    assert_eq!(driver.blacks(), ["Oll", "Lin", "Abe"]);
    driver.settle(LibraryCommand::OpenGame(1));
    assert_eq!((driver.board().as_str(), driver.game().library().is_none()), ("h8 i9 j8", true));
}

#[test]
fn a_finished_game_comes_into_the_library_once_and_the_records_show_its_colour() {
    let mut driver = Driver::quiet();
    driver.send(GomokuCommand::New(Setup { color: Color::White, ..Setup::default() }));
    driver.await_reply();
    driver.play("h8");
    driver.resign();
    driver.settle(LibraryCommand::Open);
    let row = driver.list().row(0).unwrap();
    assert_eq!(
        (&*row.black, &*row.date, row.length, &row.tags[..]),
        ("Qiyuan 1", "2025-06-01", 3, &["mine".to_owned()][..])
    );
    driver.settle(LibraryCommand::Select(0));
    driver.settle(LibraryCommand::Delete);

    let mut driver = Driver::on(&driver.host);
    driver.settle(LibraryCommand::Open);
    assert_eq!(driver.list().row_count(), 0);
    assert_eq!(driver.records().history("gomoku")[0].row(Language::English)[2..4], ["White", "Lost"]);
}

#[test]
fn a_score_sheet_is_typed_in_corrected_and_updated() {
    let mut driver = Driver::quiet();
    driver.settle(LibraryCommand::Open);
    let sheet = driver.draft("Score sheet…");
    for (label, text, cause) in [("Date", "25.4.2024", "year first"), ("Moves", "h8 i9 h8", "taken")] {
        let form = driver.typed(sheet.clone(), &[(label, text)]);
        assert!(form.fields.iter().filter_map(|field| field.note.as_ref()).any(|note| note.contains(cause)));
        assert!(!form.submit.unwrap().enabled);
    }
    driver.submit(
        driver.typed(sheet, &[("Black", " 林 "), ("Date", "2024/4/5"), ("Moves", "1. h8 i9 2. i7 g9")]),
    );
    driver.send(GomokuCommand::GoTo(2));
    driver.send(StudyCommand::Correct);
    driver.click("g9");
    assert_eq!(driver.banners(), "Then move 4 could not be played: g9 is already taken");
    driver.click("h9");
    driver.submit(driver.typed(driver.draft("Game details…"), &[("Event", "Club night")]));
    driver.settle(LibraryCommand::Keep);

    driver.settle(LibraryCommand::Open);
    let row = driver.list().row(0).unwrap();
    assert_eq!((driver.blacks(), &*row.date, &*row.event), (vec!["林"], "2024-04-05", "Club night"));
    driver.settle(LibraryCommand::OpenGame(0));
    assert_eq!(driver.board(), "h8 h9 i7 g9");
}

#[test]
fn a_backup_carries_the_library() {
    let mut driver = Driver::with_club();
    driver.complete(Command::BackUp("/all.qiyuan".into()));
    let mut other = Driver::quiet();
    let file = other.host.write("/all.qiyuan", driver.host.read("/all.qiyuan").unwrap());
    other.settle(Command::Open(file));
    let told = "The backup's settings are restored. All its games were here already\n\
        Games that the backup adds to the library: 3";
    assert_eq!(other.banners(), told);
    other.settle(LibraryCommand::Open);
    assert_eq!(other.blacks(), driver.blacks());
}

#[test]
fn a_picture_is_of_the_board_as_it_is_seen() {
    let picture = |driver: &mut Driver| {
        driver.complete(Command::SaveAs("/board.svg".into()));
        driver.host.read("/board.svg").unwrap()
    };
    let (mut driver, mut other) = (Driver::quiet(), Driver::quiet());
    driver.study("h8 h9 a1");
    driver.send(GomokuCommand::GoTo(2));
    driver.send(StudyCommand::Label("h10".parse().unwrap(), "A".into()));
    driver.send(StudyCommand::TurnView(Symmetry::Rotation));
    assert_eq!(driver.board(), "h8 h9");
    other.study("h8 i8");
    assert!(picture(&mut driver) != picture(&mut other));
    other.send(StudyCommand::Label("j8".parse().unwrap(), "A".into()));
    assert!(picture(&mut driver) == picture(&mut other));

    // The arrows go as they look.
    driver.send(GomokuCommand::SetCursor("h8".parse().unwrap()));
    driver.send(GomokuCommand::MoveCursor(Direction::Right));
    assert_eq!(driver.tree().cursor.to_string(), "h9");
}

#[test]
fn a_files_positions_are_graded_solved_and_printed() {
    let mut driver = Driver::quiet();
    let file = driver.host.write("/set.sgf", "(;GM[4]AB[hh]PL[B])(;GM[4]AB[aa][ca][ea]AW[hh][ih][jh]PL[W])");
    driver.send(StudyCommand::Puzzles);
    driver.settle(StudyCommand::OpenPuzzles(file));
    let told = "Positions with a proven win: 1 of 2\nposition 1 is left out: Black is to move, and has no win by threats";
    assert_eq!(driver.banners(), told);
    assert_eq!(driver.game().puzzles().unwrap().grades()[0].explain(Language::English), "Win in 2 · 0/1");
    driver.settle(StudyCommand::PrintPuzzles(Worksheet::default(), "/set.pdf".into()));
    assert!(driver.host.read_text("/set.pdf").contains("/Count 2"));
}

#[test]
fn the_worksheet_form_closes_with_the_puzzles() {
    let mut driver = Driver::quiet();
    driver.send(StudyCommand::Puzzles);
    let draft = driver.draft("Worksheet…");
    assert!(driver.session.form(&draft, FrontEnd::Window).is_some());
    driver.send(StudyCommand::Close);
    assert!(driver.session.form(&draft, FrontEnd::Window).is_none());
}
