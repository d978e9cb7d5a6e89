//! The desktop's SQLite database, in memory. `storage.js` keeps its bytes in IndexedDB, and calls the functions here
//! from inside a transaction. The settings are JSON in `localStorage`.

use std::cell::RefCell;
use std::path::Path;

use qiyuan_host::{DatabaseAccess, Pending, Storage, Waker};
use qiyuan_store::{
    Backup, Change, Database, Error, Event, Fault, Replica, SettingChanges, overlay_settings,
};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

const SETTINGS_VERSION: i64 = 1;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = scheduleSync)]
    fn schedule_sync();
    #[wasm_bindgen(js_name = compareImage)]
    fn compare_image(image: &[u8]) -> JsValue;
    #[wasm_bindgen(js_name = readSettings, catch)]
    fn read_settings() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = writeSettings, catch)]
    fn write_settings(json: &str) -> Result<(), JsValue>;
}

type Task = Box<dyn FnOnce(&mut State)>;

#[derive(Default)]
struct State {
    replica: Replica,
    /// For the next transaction, in order.
    waiting: Vec<Task>,
    events: Vec<Event>,
    failure: Option<Fault>,
    waker: Waker,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl State {
    fn tell(&mut self, event: Event) {
        self.events.push(event);
        self.waker.wake();
    }

    fn set_failure(&mut self, failure: Option<Fault>) {
        if failure != self.failure {
            self.tell(failure.clone().map_or(Event::Recovered, failing));
            self.failure = failure;
        }
    }
}

fn failing(fault: Fault) -> Event {
    Event::Failing(fault.at(Path::new("")))
}

fn enqueue(task: impl FnOnce(&mut State) + 'static) {
    STATE.with_borrow_mut(|state| state.waiting.push(Box::new(task)));
    schedule_sync();
}

pub struct BrowserStorage(Waker);

impl BrowserStorage {
    pub fn new(waker: Waker) -> BrowserStorage {
        STATE.with_borrow_mut(|state| state.waker = waker.clone());
        BrowserStorage(waker)
    }
}

impl DatabaseAccess for BrowserStorage {
    fn ask<T: Send + 'static>(&self, query: impl FnOnce(&mut Database) -> T + Send + 'static) -> Pending<T> {
        let (pending, reply) = Pending::new(&self.0);
        enqueue(move |state| reply.send(query(&mut state.replica.database), true));
        pending
    }

    fn add_games(&self, backup: Backup) -> Pending<Result<usize, Error>> {
        let (pending, reply) = Pending::new(&self.0);
        enqueue(move |state| reply.send(state.replica.restore(backup), true));
        pending
    }
}

impl Storage for BrowserStorage {
    fn read_settings(&self, defaults: Json, is_valid: &dyn Fn(&Json) -> bool) -> Json {
        overlay_settings(defaults, stored_settings().unwrap_or_default(), is_valid)
    }

    fn keep(&self, change: Change) {
        match change {
            Change::Settings(changes) => keep_settings(changes),
            // A page cannot open a file again by its name.
            Change::RecentFile(_) | Change::NoRecentFiles => {}
            change => enqueue(|state| {
                state.replica.apply(change).unwrap_or_else(|error| state.tell(failing(error.fault)))
            }),
        }
    }

    fn take_events(&self) -> Vec<Event> {
        STATE.with_borrow_mut(|state| std::mem::take(&mut state.events))
    }

    fn close(&self) -> Option<Error> {
        None
    }
}

/// `None` if a newer release wrote them.
fn stored_settings() -> Option<Json> {
    let stored = read_settings().ok().flatten().and_then(|text| serde_json::from_str::<Json>(&text).ok());
    let settings = stored.unwrap_or_else(|| json!({ "version": SETTINGS_VERSION }));
    (settings["version"].as_i64() <= Some(SETTINGS_VERSION)).then_some(settings)
}

/// They are read again first, so that another tab's changes stay.
fn keep_settings(changes: SettingChanges) {
    let Some(mut settings) = stored_settings() else { return };
    changes.apply_to(&mut settings);
    if write_settings(&settings.to_string()).is_err() {
        STATE.with_borrow_mut(|state| {
            if state.failure.is_none() {
                state.tell(failing(Fault::Refused))
            }
        });
    }
}

/// Returns false for bytes that are damaged or newer than this program, which must then be left as they are.
#[wasm_bindgen(js_name = rebaseDatabase)]
pub fn rebase_database(image: &[u8]) -> bool {
    STATE.with_borrow_mut(|state| {
        state.replica.rebase(image).map_err(|fault| state.set_failure(Some(fault))).is_ok()
    })
}

/// Does what is waiting, and returns what `compareImage` makes of the database's bytes.
#[wasm_bindgen(js_name = updateDatabase)]
pub fn update_database() -> Result<JsValue, String> {
    STATE.with_borrow_mut(|state| {
        std::mem::take(&mut state.waiting).into_iter().for_each(|task| task(state));
        state.replica.image(compare_image).map_err(|fault| fault.to_string())
    })
}

/// JSON for [`add_games`].
#[wasm_bindgen(js_name = unstoredGames)]
pub fn unstored_games() -> Option<String> {
    STATE.with_borrow(|state| serde_json::to_string(&state.replica.unstored().ok()?).ok())
}

#[wasm_bindgen(js_name = addGames)]
pub fn add_games(json: &str) {
    let Ok(games) = serde_json::from_str(json) else { return };
    STATE.with_borrow_mut(|state| {
        if let Err(error) = state.replica.restore(games) {
            state.tell(failing(error.fault));
        }
    });
}

#[wasm_bindgen(js_name = noteStored)]
pub fn note_stored() {
    STATE.with_borrow_mut(|state| {
        state.replica.mark_stored();
        state.set_failure(None);
    });
}

#[wasm_bindgen(js_name = noteNotStored)]
pub fn note_not_stored(is_full: bool) {
    STATE.with_borrow_mut(|state| {
        state.set_failure(Some(if is_full { Fault::Quota } else { Fault::Refused }))
    });
}
