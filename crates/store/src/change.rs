//! What the store is asked to write.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value as Json;

use crate::Save;

/// Something to keep.
#[derive(Debug)]
pub enum Change {
    Game(Save),
    Settings(SettingChanges),
    /// Raises a number that only grows, so that instances cannot undo each other's progress.
    Progress(String, u32),
    RecentFile(PathBuf),
    NoRecentFiles,
}

/// A section's name, if any, and a name within it.
pub(crate) type Key = (Option<String>, String);

/// Only what has changed is written, so that edits by hand and by other instances stay.
#[derive(Debug)]
pub struct SettingChanges {
    /// Every setting, for a file that is new.
    pub all: Vec<(Key, Json)>,
    pub changed: BTreeMap<Key, Json>,
}

impl SettingChanges {
    /// Makes the changes in settings that are kept as JSON.
    pub fn apply_to(self, settings: &mut Json) {
        for ((section, name), value) in self.changed {
            let mut place = &mut *settings;
            for key in section.iter().chain([&name]) {
                if !place.is_object() {
                    *place = Json::Null;
                }
                place = &mut place[key];
            }
            *place = value;
        }
    }

    pub fn between<T: Serialize>(old: &T, new: &T) -> SettingChanges {
        let (old, all) = (flatten(json(old)), flatten(json(new)));
        SettingChanges { changed: all.iter().filter(|entry| !old.contains(entry)).cloned().collect(), all }
    }
}

/// `settings`, with each value of `stored` that names a setting and leaves them valid.
pub fn overlay_settings(mut settings: Json, stored: Json, is_valid: &dyn Fn(&Json) -> bool) -> Json {
    for ((section, name), value) in flatten(stored) {
        let mut changed = settings.clone();
        if let Some(place) =
            section.iter().chain([&name]).try_fold(&mut changed, |json, key| json.get_mut(key))
        {
            *place = value;
            if is_valid(&changed) {
                settings = changed;
            }
        }
    }
    settings
}

fn json(settings: &impl Serialize) -> Json {
    serde_json::to_value(settings).unwrap_or_default()
}

fn flatten(settings: Json) -> Vec<(Key, Json)> {
    let Json::Object(fields) = settings else { return Vec::new() };
    let mut flat = Vec::new();
    for (name, value) in fields {
        match value {
            Json::Object(section) => {
                flat.extend(section.into_iter().map(|(key, value)| ((Some(name.clone()), key), value)));
            }
            value => flat.push(((None, name), value)),
        }
    }
    flat
}
