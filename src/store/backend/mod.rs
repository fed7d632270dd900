//! Where the stored texts are kept. Nothing outside this folder touches a disk.

#[cfg(all(target_family = "wasm", feature = "gui"))]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub(super) mod files;
#[cfg(test)]
mod memory;
#[cfg(test)]
mod unreliable;

use std::{any::Any, io};

#[cfg(test)]
pub(super) use self::{
    files::Files,
    memory::Memory,
    unreliable::{Failures, Unreliable},
};

/// The name of one stored text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key<'a> {
    pub(super) area: Area,
    pub(super) name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Area {
    Settings,
    Data,
    Games,
}

/// The right to change the stored texts, until it is dropped.
pub(super) struct Lock {
    _guard: Box<dyn Any>,
}

impl Lock {
    fn held_by(guard: impl Any) -> Self {
        Self { _guard: Box::new(guard) }
    }
}

/// Texts by name, shared by all of a player's windows.
pub(super) trait Backend: Send + Sync {
    /// The text, or `None` if there is none. An error of the kind `InvalidData` means damage.
    fn read(&self, key: Key) -> io::Result<Option<String>>;

    /// The names in `area`, in any order.
    fn list(&self, area: Area) -> io::Result<Vec<String>>;

    /// Waits until no one else holds the lock. The holder must not ask for it again.
    fn lock(&self) -> io::Result<Lock>;

    /// Replaces the text whole or not at all, even if the process dies meanwhile.
    fn write(&self, key: Key, text: &str, lock: &Lock) -> io::Result<()>;

    /// Removes the text, if there is one.
    fn remove(&self, key: Key, lock: &Lock) -> io::Result<()>;

    /// Puts a damaged text where no write reaches it, and names that place.
    fn set_aside(&self, key: Key, lock: &Lock) -> io::Result<String>;
}
