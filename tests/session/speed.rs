//! The sliding puzzle, taught and timed.

use std::time::Duration;

use qiyuan_game_tiles::{
    Crop, Event, Phase, Preferences, ReplayCommand, Score, Switch, Tiles, TilesCommand, status,
};
use qiyuan_pictures::Scene;
use qiyuan_play::Language::English;
use qiyuan_play::{Command, CommonAction, Controls, Direction, Explain, FrontEnd, KeyCode};
use qiyuan_tiles::{Control, Solver};

use crate::driver::{Driver, new_host};

impl Driver {
    fn preferring(size: &str, change: impl Fn(&mut Preferences) + 'static) -> Driver {
        let mut driver = Driver::at_tiles(&new_host());
        driver.send(Command::section(change));
        driver.send(TilesCommand::Shuffle { size: size.parse().ok(), seed: None });
        driver
    }

    fn session_list(&self) -> String {
        self.tiles().solves().listed().map(|solve| solve.score.text()).collect::<Vec<_>>().join(" ")
    }

    fn make_a_move(&mut self) {
        let board = self.tiles().board().clone();
        self.send(TilesCommand::Push(
            (0..board.size().cells()).find(|&cell| board.push_from(cell).is_some()).unwrap(),
        ));
    }
}

#[test]
fn a_new_player_gets_a_3_by_3_picture_and_can_ask_for_an_easy_shuffle() {
    let mut driver = Driver::at_tiles(&new_host());
    assert_eq!(
        (status(driver.tiles(), English), driver.tiles().faces().chosen().explain(English)),
        ("3×3".into(), "Lantern night".into())
    );
    driver.send(TilesCommand::Prefer(Preferences { depth: 5, ..Preferences::default() }));
    assert_eq!(
        Solver::new(None).optimal(driver.tiles().board(), &Control::default()).unwrap().moves.len(),
        5
    );
    driver.solve_by_hand(1);
    assert_eq!(driver.listed(), ["3×3 · 5 moves from solved | Solved | 5 | 0:01.000"]);
    assert!(driver.records().figures("tiles", English).is_none());
}

#[test]
fn the_guide_stays_on_through_wrong_moves_and_leads_to_the_end() {
    let mut driver = Driver::preferring("5x4", |chosen| chosen.guide = true);
    for step in 0..600 {
        let (game, Some(guide)) = (driver.tiles(), driver.tiles().guide()) else { break };
        assert_eq!(guide.route(game.board())[..2], [game.board().gap(), game.hint().unwrap().0]);
        assert!(!guide.explain(English).contains('{'));
        if step % 25 == 7 && step < 200 { driver.make_a_move() } else { driver.send(TilesCommand::Confirm) }
    }
    assert_eq!(driver.result().unwrap().headline, "Solved, with help");
    driver.send(CommonAction::NewGame);
    assert!(driver.tiles().guide().is_some());
    driver.send(TilesCommand::Flip(Switch::Guide));
    assert!(driver.tiles().hint().is_none());
}

#[test]
fn a_session_has_averages_dnfs_and_bests_and_outlasts_a_restart() {
    let mut driver = Driver::preferring("3x3", |chosen| chosen.speed = true);
    let mut news = Vec::new();
    for seconds in [10, 12, 0, 9, 14, 8] {
        if seconds == 0 {
            driver.make_a_move()
        } else {
            driver.solve_by_hand(seconds)
        }
        news.extend(driver.result().map(|result| {
            (result.headline.contains("new best"), result.detail.contains("best average of 5"))
        }));
        driver.send(CommonAction::NewGame);
    }
    assert_eq!(news, [(false, false), (false, false), (true, false), (false, false), (true, true)]);
    // Neither a typed seed nor a board whose solution was watched adds a time.
    driver.shuffle("3x3", 5);
    driver.solve_by_hand(1);
    driver.send(CommonAction::NewGame);
    driver.send(TilesCommand::Solve);
    driver.watch_to_the_end();
    driver.send(TilesCommand::Restart);
    driver.solve_by_hand(1);
    assert_eq!(driver.result().unwrap().headline, "Solved, with help");
    let host = driver.host.clone();
    for mut driver in [driver, Driver::at_tiles(&host)] {
        driver.run_jobs();
        assert_eq!(driver.session_list(), "0:10.000 0:12.000 DNF 0:09.000 0:14.000 0:08.000 DNF");
        let five = driver.tiles().solves().averages()[1];
        assert_eq!((five.latest, five.best.unwrap().text().as_str()), (Some(Score::Dnf), "0:11.667"));
    }
    let mut driver = Driver::at_tiles(&host);
    driver.send(TilesCommand::BeginReplay(Some(1)));
    driver.send(TilesCommand::InReplay(ReplayCommand::Seek(usize::MAX)));
    assert_eq!(driver.tiles().replay().unwrap().clock(), Some(Duration::from_secs(12)));
    driver.send(TilesCommand::NewSession);
    assert_eq!(driver.session_list(), "");
    assert_eq!(driver.records().figures("tiles", English).unwrap().rows[0][2], "0:08.000");
}

#[test]
fn a_replay_keeps_the_solves_pace_and_marks_what_was_wasted() {
    let mut driver = Driver::given("1 2 0/4 5 3/7 8 6");
    for (way, milliseconds) in
        [(Direction::Right, 100), (Direction::Left, 500), (Direction::Up, 160), (Direction::Up, 0)]
    {
        driver.send(TilesCommand::Arrow(way));
        driver.pass(Duration::from_millis(milliseconds));
    }
    assert_eq!(driver.tiles().figures(driver.session.ui(FrontEnd::Window))[1].0, "0:00.760");
    driver.send(TilesCommand::BeginReplay(None));
    let shown = [99, 1, 499, 1, 160].map(|milliseconds| {
        driver.pass(Duration::from_millis(milliseconds));
        driver.tiles().replay().unwrap().shown()
    });
    assert_eq!(shown, [1, 2, 2, 3, 4]);
    driver.run_jobs();
    driver.send(TilesCommand::InReplay(ReplayCommand::NextWasted));
    let replay = driver.tiles().replay().unwrap();
    assert_eq!(
        (replay.wasted(), replay.wasted_tile(), driver.rows().as_str()),
        (Some(&[0][..]), Some(2), "1 0 2/4 5 3/7 8 6")
    );
    let splits: Vec<_> = replay
        .splits(English)
        .into_iter()
        .map(|split| (split.name, split.moves, split.time.unwrap().as_millis()))
        .collect();
    assert_eq!(splits, [("Row 1".into(), 3, 600), ("The rest".into(), 1, 160)]);
    assert_eq!(driver.tiles().figures(driver.session.ui(FrontEnd::Window)).len(), 3);
    driver.send(TilesCommand::Close);
    assert_eq!(driver.tiles().phase(), Phase::Solved);
}

#[test]
fn a_relay_and_a_marathon_run_on_one_clock_and_survive_a_restart() {
    for (event, boards, name) in
        [(Event::Relay, 2, "3×3 · Relay to 2×2"), (Event::Marathon(5), 5, "3×3 · Marathon of 5")]
    {
        let mut driver =
            Driver::preferring("3x3", move |chosen| (chosen.speed, chosen.event) = (true, event));
        for _ in 0..boards {
            assert!(driver.result().is_none());
            driver.solve_by_hand(2);
            let host = driver.host.clone();
            driver.close().unwrap();
            driver = Driver::at_tiles(&host);
        }
        driver.send(TilesCommand::BeginReplay(None));
        assert_eq!(driver.tiles().replay().unwrap().splits(English).len(), boards);
        assert_eq!(driver.records().figures("tiles", English).unwrap().rows[0][..2], [name, "1"]);
    }
}

#[test]
fn chosen_keys_belong_to_the_board_and_a_reverses_nothing() {
    let mut driver = Driver::at_tiles(&new_host());
    for keys in ["arrows", "wasd", "hpmg"] {
        driver.send(Command::section(move |chosen: &mut Preferences| chosen.keys = keys.parse().unwrap()));
        let (session, actions) = (&driver.session, qiyuan_app::actions(&driver.session, FrontEnd::Window));
        let has_action = |key: char| actions.iter().any(|action| action.keys.contains(&key.into()));
        let slides = |key| {
            session
                .game::<Tiles>()
                .unwrap()
                .board_key(KeyCode::Char(key), session.ui(FrontEnd::Window))
                .is_some()
        };
        assert!(
            !has_action('a') && (keys == "arrows" || keys.chars().all(|key| slides(key) && !has_action(key))),
            "{keys}"
        );
    }
    driver.send(TilesCommand::Flip(Switch::ReverseArrows));
    assert_eq!(driver.banners(), "The arrow keys now move the gap");
}

#[test]
fn a_photos_crop_is_kept_and_printed() {
    let mut driver = Driver::at_tiles(&new_host());
    let photo = driver.host.write("class.jpg", Scene::Reef.draw(60).fitted(1.5, [60, 40]).to_jpeg());
    driver.complete(Command::Open(photo));
    assert!(driver.tiles().suggests_cropping());
    driver.send(TilesCommand::BeginCropping);
    driver.send(TilesCommand::Crop(Crop::FIT));
    driver.send(TilesCommand::Close);
    driver.send(CommonAction::NewGame);
    let mut driver = Driver::at_tiles(&driver.host.clone());
    assert_eq!(driver.tiles().faces().crop().corners([60, 40], 1.0), [[0.0, -0.25], [1.0, 1.25]]);
    driver.send(TilesCommand::Print("/puzzle.pdf".into()));
    driver.run_jobs();
    let pdf = String::from_utf8_lossy(&driver.host.read("/puzzle.pdf").unwrap()).into_owned();
    assert!(pdf.contains("/DCTDecode") && pdf.contains("/Count 2"), "{}", driver.banners());
}
