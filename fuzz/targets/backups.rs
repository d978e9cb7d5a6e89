//! Backups: after any that is taken in, the records can be shown and exported, and their games opened.

#![no_main]

use qiyuan_language::Language;
use qiyuan_play::Command;
use qiyuan_testing::{Driver, quick_host};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut driver = Driver::on(&quick_host());
    if driver.session.read_now(bytes.to_vec(), None).is_err() {
        return;
    }
    driver.until(|session| !session.is_busy());
    let games: Vec<_> = driver.session.games().collect();
    let (records, mut ids) = (driver.records(), Vec::new());
    drop((records.csv(), records.json()));
    for game in games {
        drop(records.figures(game.name, Language::English));
        for record in records.history(game.name).iter().chain(records.unfinished(game.name)) {
            drop(record.row(Language::English));
            ids.push(record.id);
        }
    }
    ids.into_iter().for_each(|id| driver.complete(Command::Reopen(id)));
});
