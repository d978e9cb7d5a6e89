use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use qiyuan_store::{Change, Database, Error, Event, Folders, SettingChanges, Store};
use serde_json::Value as Json;

use crate::pending::{Pending, Waker};
use crate::storage::{DatabaseAccess, Storage};

pub struct DiskStorage {
    store: RefCell<Store>,
    settings_file: Option<PathBuf>,
    events: (Sender<Event>, Receiver<Event>),
    waker: Waker,
}

impl DiskStorage {
    pub fn start(folders: Option<&Folders>, waker: Waker) -> DiskStorage {
        let events = mpsc::channel();
        let (sender, waking) = (events.0.clone(), waker.clone());
        let report = move |event| sender.send(event).map_or((), |()| waking.wake());
        let store = Store::start(folders, report).expect("a thread can be started").into();
        DiskStorage { store, settings_file: folders.map(Folders::settings_file), events, waker }
    }
}

impl DatabaseAccess for DiskStorage {
    fn ask<T: Send + 'static>(&self, query: impl FnOnce(&mut Database) -> T + Send + 'static) -> Pending<T> {
        let (pending, reply) = Pending::new(&self.waker);
        self.store.borrow().run(move |database| reply.send(query(database), true));
        pending
    }
}

impl Storage for DiskStorage {
    fn read_settings(&self, defaults: Json, is_valid: &dyn Fn(&Json) -> bool) -> Json {
        let Some(file) = &self.settings_file else { return defaults };
        if !file.exists() {
            // A file that lists every setting shows a person what can be set.
            self.keep(Change::Settings(SettingChanges::between(&defaults, &defaults)));
        }
        qiyuan_store::read_settings(file, defaults, is_valid, &|event| drop(self.events.0.send(event)))
    }

    fn keep(&self, change: Change) {
        self.store.borrow().keep(change);
    }

    fn take_events(&self) -> Vec<Event> {
        self.events.1.try_iter().collect()
    }

    fn close(&self) -> Option<Error> {
        self.store.borrow_mut().close()
    }
}
