//! The settings on their way from and to the storage and a backup.

use qiyuan_host::Host;
use qiyuan_play::*;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::game_kind::GameKind;

pub fn read(games: &[GameKind], host: &Host) -> Settings {
    let defaults = Settings::defaults(games[0].name, sections(games));
    let stored = host.storage.read_settings(to_json(&defaults), &|json| is_valid(json, games));
    Settings::deserialize(stored).unwrap_or(defaults)
}

pub fn for_backup(settings: &Settings, games: &[GameKind]) -> Json {
    portable(to_json(settings), games)
}

pub fn restore(settings: &mut Settings, backup: Json, games: &[GameKind]) {
    let restored = qiyuan_store::overlay_settings(to_json(settings), portable(backup, games), &|json| {
        is_valid(json, games)
    });
    if let Ok(restored) = Settings::deserialize(restored) {
        *settings = restored;
    }
}

/// Without what belongs to this computer, and without the game that is on screen.
fn portable(mut settings: Json, games: &[GameKind]) -> Json {
    if let Some(fields) = settings.as_object_mut() {
        fields.retain(|key, _| {
            key != "game" && !sections(games).any(|section| section.is_local && section.key == key)
        });
    }
    settings
}

fn sections(games: &[GameKind]) -> impl Iterator<Item = SectionKind> {
    games.iter().flat_map(|game| game.settings).copied()
}

fn is_valid(json: &Json, games: &[GameKind]) -> bool {
    Settings::deserialize(json).is_ok_and(|read| games.iter().any(|game| game.name == read.game))
        && sections(games).all(|section| section.is_valid_in(json))
}

fn to_json(settings: &Settings) -> Json {
    serde_json::to_value(settings).expect("settings are plain data")
}
