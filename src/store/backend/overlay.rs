//! A backend that reads another one, and keeps its own changes in memory.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::Arc,
};

use parking_lot::Mutex;

use super::{Area, Backend, Key, Lock};

type Changes = BTreeMap<(Area, String), Option<String>>;

pub(in crate::store) struct Overlay {
    base: Arc<dyn Backend>,
    /// `None` stands for a text that was removed.
    changes: Mutex<Changes>,
}

impl Overlay {
    pub(in crate::store) fn over(base: Arc<dyn Backend>) -> Self {
        Self { base, changes: Mutex::default() }
    }

    fn set(&self, key: Key, text: Option<&str>) -> io::Result<()> {
        self.changes.lock().insert((key.area, key.name.to_owned()), text.map(str::to_owned));
        Ok(())
    }
}

impl Backend for Overlay {
    fn read(&self, key: Key) -> io::Result<Option<String>> {
        let changed = self.changes.lock().get(&(key.area, key.name.to_owned())).cloned();
        changed.map_or_else(|| self.base.read(key), Ok)
    }

    fn list(&self, area: Area) -> io::Result<Vec<String>> {
        let changes = self.changes.lock();
        let mut names = self.base.list(area)?;
        names.retain(|name| !changes.contains_key(&(area, name.clone())));
        let written = changes.iter().filter(|((found, _), text)| *found == area && text.is_some());
        names.extend(written.map(|((_, name), _)| name.clone()));
        Ok(names)
    }

    /// Nobody else sees these changes, so there is nobody to wait for.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Lock::held_by(()))
    }

    fn write(&self, key: Key, text: &str, _: &Lock) -> io::Result<()> {
        self.set(key, Some(text))
    }

    fn remove(&self, key: Key, _: &Lock) -> io::Result<()> {
        self.set(key, None)
    }

    fn set_aside(&self, _: Key, _: &Lock) -> io::Result<String> {
        Err(ErrorKind::Unsupported.into())
    }
}
