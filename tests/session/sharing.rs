//! Links and backups.

use qiyuan_game_gomoku::{Engines, Gomoku, GomokuCommand, Mode, OtherEngine, Setup};
use qiyuan_game_maze::MazeCommand;
use qiyuan_play::*;
use qiyuan_testing::{Driver, first_free, scripted_host};

const SITE: &str = "https://example.org/qiyuan/#";
const FRAGMENTS: [&str; 8] = [
    "gomoku&moves=h8i9j10&rule=renju&size=15",
    "gomoku&black=a1b1&white=t20&first=white&moves=c3+pass+d4&rule=caro&size=20",
    "gomoku&rule=standard&size=15",
    "tiles&board=1-2-3-4-5-6-7-8-9-10-0-11&size=4x3",
    "maze&seed=18446744073709551615&size=12x10&loops=0.25&shape=hex&algorithm=kruskal",
    "maze&seed=7&size=15x15&loops=0&shape=square&algorithm=backtracker",
    "maze&seed=7&size=9x9&loops=0&floors=2&shape=square&algorithm=backtracker",
    "maze&level=12&of=course",
];

fn start() -> Driver {
    Driver::on(&scripted_host(first_free))
}

fn paste(driver: &mut Driver, text: &str) {
    driver.complete(Command::Paste(text.to_owned()));
    driver.run_jobs();
}

/// A finished game, and an unfinished one with a file.
fn with_games() -> Driver {
    let mut driver = start();
    driver.send(GomokuCommand::New(Setup { mode: Mode::TwoPlayers, ..Setup::default() }));
    let place = |driver: &mut Driver, points: &str| {
        points.split(' ').for_each(|point| driver.send(GomokuCommand::Place(point.parse().unwrap())))
    };
    place(&mut driver, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    driver.send(CommonAction::NewGame);
    place(&mut driver, "h8 i9");
    driver.complete(Command::SaveAs("private.sgf".into()));
    driver
}

#[test]
fn a_link_opens_the_position_that_gives_it() {
    let mut driver = start();
    for link in FRAGMENTS.map(|fragment| format!("{SITE}{fragment}")) {
        let escaped = link.replace('&', "%26").replace('=', "%3D");
        for text in [link.clone(), escaped, format!("看这个：{link}。"), link.replace(SITE, "qiyuan:#")]
        {
            driver.send(MazeCommand::Course);
            driver.run_jobs();
            paste(&mut driver, &text);
            assert_eq!(
                (driver.session.link(), driver.banners()),
                (Some(link.clone()), String::new()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_refused_and_loses_nothing() {
    let mut driver = with_games();
    let before = driver.session.link();
    let cut =
        FRAGMENTS.iter().flat_map(|fragment| (1..fragment.len()).map(|length| fragment[..length].to_owned()));
    let changed = [
        "gomoku&moves=h8h8&rule=renju&size=15",
        "gomoku&moves=h8&moves=i9&rule=renju&size=15",
        "tiles&board=2-1-3-4-5-6-7-8-0&size=3x3",
        "maze&seed=7&size=99999x99999&loops=0&shape=square&algorithm=backtracker",
        "maze&seed=7&size=9x9&loops=NaN&shape=square&algorithm=backtracker",
        "maze&seed=7&size=9x9&loops=0&rivers=2&shape=square&algorithm=backtracker",
        "maze&seed=7&size=9x9&loops=0&floors=99&shape=square&algorithm=backtracker",
        "maze&level=0&of=course",
    ];
    for fragment in cut.chain(changed.map(String::from)) {
        paste(&mut driver, &format!("{SITE}{fragment}"));
        assert_eq!(driver.session.link(), before, "{fragment}");
        assert_eq!(driver.session.banners()[0].tone, Tone::Error, "{fragment}");
    }
    paste(&mut driver, &format!("{SITE}tiles&board=1-2-3"));
    assert_eq!(
        driver.banners(),
        "The link was not opened: the link is cut short or damaged, at “size”; ask for it again"
    );
    paste(&mut driver, &format!("{SITE}gomo"));
    assert!(driver.banners().contains("the link is cut short"), "{}", driver.banners());
    paste(&mut driver, &format!("{SITE}{}&", FRAGMENTS[0]));
    assert_eq!(driver.session.link(), Some(format!("{SITE}{}", FRAGMENTS[0])));
}

#[test]
fn a_backup_adds_its_games_once_and_brings_no_path() {
    let mut driver = with_games();
    let engine = OtherEngine { name: "Mine".into(), path: "/private/pbrain".into() };
    driver.send(Command::settings(move |settings| {
        settings.name = "小明".into();
        settings.set(Engines(vec![engine.clone()]));
    }));
    driver.complete(Command::BackUp("all.qiyuan".into()));
    let backup = driver.host.read_text("all.qiyuan");
    assert!(!backup.contains("/private"), "{backup}");

    let mut other = start();
    paste(&mut other, &format!("{SITE}{}", FRAGMENTS[0]));
    other.send(GomokuCommand::Place("a1".parse().unwrap()));
    let own = other.session.link();
    let forged =
        backup.replace(r#""settings":{"#, r#""settings":{"engines":[{"name":"x","path":"/bin/sh"}],"#);
    let file = other.host.write("all.qiyuan", forged);
    for news in ["2 games are added", "were here already"] {
        other.complete(Command::Open(file.clone()));
        assert!(other.banners().contains(news), "{}", other.banners());
    }
    let (restored, original) = (other.listed(), driver.listed());
    assert!(restored.len() == 3 && original.iter().all(|game| restored.contains(game)), "{restored:?}");
    let other = other.restart();
    assert_eq!((other.session.link(), &*other.session.settings().name), (own, "小明"));
    assert!(other.session.settings().get::<Engines>().0.is_empty());

    driver.complete(Command::Open("all.qiyuan".into()));
    assert!(driver.banners().contains("were here already"));
}

#[test]
fn a_backup_that_is_cut_short_or_newer_changes_nothing() {
    let mut driver = with_games();
    driver.complete(Command::BackUp("all.qiyuan".into()));
    let backup = driver.host.read_text("all.qiyuan");
    let newer = backup.replace(r#""qiyuan-backup":1"#, r#""qiyuan-backup":2"#);
    for (text, cause) in [(&backup[..backup.len() - 9], "cut short"), (&newer, "a newer Qiyuan")] {
        let mut other = start();
        other.complete(Command::Open(other.host.write("all.qiyuan", text)));
        assert!(other.banners().contains(cause), "{}", other.banners());
        assert_eq!((other.listed().len(), other.session.settings().get::<Setup>().mode), (0, Mode::Computer));
    }
}

#[test]
fn the_first_version_of_a_backup_opens() {
    let mut driver = start();
    driver.complete(Command::Open(
        driver.host.write("old.qiyuan", include_bytes!("../fixtures/backup-1.qiyuan")),
    ));
    driver.send(Command::Switch(Gomoku::NAME));
    let id = driver.records().unfinished(Gomoku::NAME)[0].id;
    driver.complete(Command::Reopen(id));
    assert_eq!(driver.session.link(), Some(format!("{SITE}{}", FRAGMENTS[0])));
}
