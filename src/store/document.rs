//! Loading and changing documents, and what is done about a file that cannot be used.

use std::io;

use super::{
    Fault, Problem, Store,
    backend::{Area, Key, Lock},
    json::{self, Contents, Source},
};

/// A document that is stored once for each player, such as the settings.
pub(crate) trait Document: Contents + Clone + PartialEq + Send + Sync + 'static {
    const FILE: &str;
    /// Whether it belongs in the system's place for settings, rather than for data.
    const IS_SETTINGS: bool = false;

    /// Brings the stored document up to date before it is loaded.
    fn catch_up(_: &mut Store) {}
}

pub(super) fn key_of<D: Document>() -> Key<'static> {
    Key { area: if D::IS_SETTINGS { Area::Settings } else { Area::Data }, name: D::FILE }
}

/// A file that was read under the lock, to be changed and written back.
pub(super) struct Draft<D> {
    pub(super) document: D,
    stored: D,
    source: Source,
    area: Area,
    name: String,
}

/// A file's new text, ready to be written.
pub(super) struct Printed {
    area: Area,
    name: String,
    pub(super) text: String,
}

impl<D: Contents + Clone + PartialEq> Draft<D> {
    fn key(&self) -> Key<'_> {
        Key { area: self.area, name: &self.name }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.document != self.stored
    }

    /// The new text, if the draft has changed since it was read or last printed.
    pub(super) fn print(&mut self) -> io::Result<Option<Printed>> {
        if !self.is_changed() {
            return Ok(None);
        }
        self.source = self.source.changed(&self.stored, &self.document)?;
        self.stored = self.document.clone();
        Printed::new(self.key(), &self.source).map(Some)
    }
}

impl Printed {
    pub(super) fn new(key: Key, source: &Source) -> io::Result<Self> {
        Ok(Self { area: key.area, name: key.name.to_owned(), text: source.print(key)? })
    }

    pub(super) fn key(&self) -> Key<'_> {
        Key { area: self.area, name: &self.name }
    }
}

impl Store {
    /// The document, with defaults for whatever is missing or has a problem.
    pub(crate) fn load<D: Document>(&mut self) -> D {
        D::catch_up(self);
        let key = key_of::<D>();
        let (document, source) = self.load_file(key, json::parse).unwrap_or_default();
        self.report_bad_values(key, &source);
        document
    }

    /// Applies `change` to what is stored now, so that another window's changes stay.
    /// A file of a newer version stays as it is, and is reported.
    pub(crate) fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> io::Result<()> {
        let lock = self.backend.lock()?;
        match self.open(key_of::<D>(), Some(&lock)) {
            Ok(mut draft) => {
                change(&mut draft.document);
                self.write_back(&mut draft, &lock)
            }
            Err(fault @ Fault::Newer(_)) => {
                self.report(key_of::<D>(), fault);
                Ok(())
            }
            Err(fault) => Err(io::Error::other(format!("{} {fault}", D::FILE))),
        }
    }

    /// An error means that the file is still there, and must not be written over. A damaged file
    /// can be set aside only under the lock.
    pub(super) fn open<D: Contents + Clone>(
        &mut self,
        key: Key,
        lock: Option<&Lock>,
    ) -> Result<Draft<D>, Fault> {
        let found = match lock {
            Some(lock) => self.read_or_set_aside(key, json::parse::<D>, lock)?,
            None => self.read(key, json::parse::<D>)?,
        };
        let (document, source) = found.unwrap_or_default();
        self.report_bad_values(key, &source);
        let name = key.name.to_owned();
        Ok(Draft { stored: document.clone(), document, source, area: key.area, name })
    }

    /// Writes the draft, if it has changed. After an error it must be opened again.
    fn write_back<D: Contents + Clone + PartialEq>(
        &self,
        draft: &mut Draft<D>,
        lock: &Lock,
    ) -> io::Result<()> {
        match draft.print()? {
            Some(file) => self.backend.write(file.key(), &file.text, lock),
            None => Ok(()),
        }
    }

    /// For a document whose problems must not keep a game from being saved.
    pub(super) fn open_or_report<D: Document>(&mut self, lock: &Lock) -> Option<Draft<D>> {
        let key = key_of::<D>();
        self.open(key, Some(lock)).map_err(|fault| self.report(key, fault)).ok()
    }

    /// `None` means that the draft is not stored.
    pub(super) fn write_or_report<D: Contents + Clone + PartialEq>(
        &mut self,
        draft: &mut Draft<D>,
        lock: &Lock,
    ) -> Option<()> {
        self.write_back(draft, lock)
            .map_err(|error| self.report(draft.key(), Fault::Unwritable(error.to_string())))
            .ok()
    }

    /// What the file holds, or `None` if there is no such file.
    pub(super) fn read<T>(
        &self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.backend.read(key).map_err(Fault::of_reading)?.as_deref().map(parse).transpose()
    }

    /// What the file holds, if it is there and can be used. Otherwise its problem is reported.
    pub(super) fn load_file<T>(
        &mut self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let found = match self.read(key, &parse) {
            // It is read again under the lock, in case another window has just replaced it.
            Err(Fault::Damaged(_)) if let Ok(lock) = self.backend.lock() => {
                self.read_or_set_aside(key, &parse, &lock)
            }
            found => found,
        };
        found.map_err(|fault| self.report(key, fault)).ok().flatten()
    }

    fn read_or_set_aside<T>(
        &mut self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, Fault>,
        lock: &Lock,
    ) -> Result<Option<T>, Fault> {
        match self.read(key, parse) {
            Err(fault @ Fault::Damaged(_)) if let Ok(place) = self.backend.set_aside(key, lock) => {
                let file = key.name.to_owned();
                self.problems.push(Problem { file, fault, set_aside: Some(place) });
                Ok(None)
            }
            found => found,
        }
    }

    pub(super) fn report_bad_values(&mut self, key: Key, source: &Source) {
        for fault in source.faults() {
            self.report(key, fault);
        }
    }
}
