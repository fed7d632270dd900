//! The backend of a browser: the page's copy of its database, which `web/storage.js` keeps.
//!
//! The page lets the store work only inside a transaction, with the copy brought up to date. That
//! transaction is the lock, and the page reports if it fails, so nothing here can.

use std::io;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Area, Backend, Key, Lock};
use crate::store::Store;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn read(path: &str) -> Option<String>;
    fn list(folder: &str) -> Vec<String>;
    /// `None` removes it.
    fn write(path: &str, text: Option<&str>);
}

struct Browser;

impl Store {
    pub(crate) fn of_this_browser() -> Self {
        Self::new(Browser)
    }
}

const fn folder(area: Area) -> &'static str {
    match area {
        Area::Settings => "settings/",
        Area::Data => "data/",
        Area::Games => "games/",
    }
}

fn path(key: Key) -> String {
    format!("{}{}", folder(key.area), key.name)
}

impl Backend for Browser {
    fn read(&self, key: Key) -> io::Result<Option<String>> {
        Ok(read(&path(key)))
    }

    fn list(&self, area: Area) -> io::Result<Vec<String>> {
        Ok(list(folder(area)))
    }

    fn lock(&self) -> io::Result<Lock> {
        Ok(Lock::held_by(()))
    }

    fn write(&self, key: Key, text: &str, _: &Lock) -> io::Result<()> {
        write(&path(key), Some(text));
        Ok(())
    }

    fn remove(&self, key: Key, _: &Lock) -> io::Result<()> {
        write(&path(key), None);
        Ok(())
    }

    fn set_aside(&self, key: Key, _: &Lock) -> io::Result<String> {
        let text = read(&path(key)).ok_or(io::ErrorKind::NotFound)?;
        let place = format!("damaged/{}.{}", key.name, list("damaged/").len() + 1);
        write(&place, Some(&text));
        write(&path(key), None);
        Ok(place)
    }
}
