//! Any backend, with failures injected.

use std::{
    io::{self, ErrorKind},
    ops::Range,
    sync::{Arc, Mutex},
};

use super::{Area, Backend, Key, Lock};

/// What is to fail, and what has been asked so far.
#[derive(Default)]
pub(in crate::store) struct Failures {
    /// The writes that fail, counted from 0. A range with no end acts as a kill.
    pub(in crate::store) failing_writes: Range<usize>,
    pub(in crate::store) unreadable: Option<&'static str>,
    pub(in crate::store) unwritable: Option<&'static str>,
    pub(in crate::store) writes: usize,
    /// A listing counts once for each name.
    pub(in crate::store) reads: usize,
}

pub(in crate::store) struct Unreliable {
    pub(in crate::store) backend: Arc<dyn Backend>,
    pub(in crate::store) failures: Arc<Mutex<Failures>>,
}

impl Backend for Unreliable {
    fn read(&self, key: Key) -> io::Result<Option<String>> {
        let mut failures = self.failures.lock().unwrap();
        failures.reads += 1;
        if failures.unreadable == Some(key.name) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        self.backend.read(key)
    }

    fn list(&self, area: Area) -> io::Result<Vec<String>> {
        let names = self.backend.list(area)?;
        self.failures.lock().unwrap().reads += names.len();
        Ok(names)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.backend.lock()
    }

    fn write(&self, key: Key, text: &str, lock: &Lock) -> io::Result<()> {
        let mut failures = self.failures.lock().unwrap();
        let number = failures.writes;
        failures.writes += 1;
        if failures.failing_writes.contains(&number) || failures.unwritable == Some(key.name) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.backend.write(key, text, lock)
    }

    fn remove(&self, key: Key, lock: &Lock) -> io::Result<()> {
        self.backend.remove(key, lock)
    }

    fn set_aside(&self, key: Key, lock: &Lock) -> io::Result<String> {
        self.backend.set_aside(key, lock)
    }
}
