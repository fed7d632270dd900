//! Reads and writes the stored files, between frames or beside them.

use std::{io, mem, sync::mpsc::Receiver, time::Duration};

use super::SaveSlot;
use crate::{
    app::base::Waker,
    solver::Shared,
    store::{GameId, Problem, SavedGame, Store},
};

/// Stands for a file's name in a change to any stored game, so that those keep their order.
pub(super) const GAME_FILES: &str = "games";

type Write = Box<dyn Fn(&mut Store) -> io::Result<()> + Send>;

pub(super) enum StoreRequest {
    Save { game: SavedGame, slot: SaveSlot },
    Change { file: &'static str, write: Write },
    Delete(GameId),
    Read(Box<dyn FnOnce(&mut Store) + Send>),
    Stop,
}

#[derive(Default)]
pub(super) struct Report {
    problems: Vec<Problem>,
    /// Why something is waiting to be written.
    failure: Option<String>,
}

impl Report {
    /// The problems since the last call, and the failure that still holds.
    pub(super) fn take(&mut self) -> (Vec<Problem>, Option<String>) {
        (mem::take(&mut self.problems), self.failure.clone())
    }
}

pub(crate) struct StoreWorker {
    store: Store,
    inbox: Receiver<StoreRequest>,
    /// A request that was taken from the inbox before its turn.
    first: Option<StoreRequest>,
    report: Shared<Report>,
    waker: Waker,
    /// What is not on the disk yet, oldest first. Only the latest state of a game waits.
    games: Vec<(SavedGame, SaveSlot)>,
    changes: Vec<(&'static str, Write)>,
    is_stopped: bool,
}

impl StoreWorker {
    /// How soon a write that failed is tried again, if nothing else is written before.
    pub(crate) const RETRY_AFTER: Duration = Duration::from_secs(5);

    pub(super) fn new(
        store: Store,
        inbox: Receiver<StoreRequest>,
        report: Shared<Report>,
        waker: Waker,
    ) -> Self {
        Self {
            store,
            inbox,
            first: None,
            report,
            waker,
            games: Vec::new(),
            changes: Vec::new(),
            is_stopped: false,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn wait_for_request(&mut self, timeout: Duration) {
        self.first = self.first.take().or_else(|| self.inbox.recv_timeout(timeout).ok());
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn has_request(&mut self) -> bool {
        self.first = self.next_request();
        self.first.is_some()
    }

    pub(super) const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Carries out the requests that have come. Returns why something is not written, if it is not.
    pub(crate) fn take_turn(&mut self) -> Option<String> {
        while let Some(request) = self.next_request() {
            match request {
                StoreRequest::Save { game, slot } => self.queue(game, slot),
                StoreRequest::Change { file, write } => self.changes.push((file, write)),
                StoreRequest::Delete(id) => self.delete(id),
                StoreRequest::Read(read) => {
                    self.write();
                    read(&mut self.store);
                }
                StoreRequest::Stop => self.is_stopped = true,
            }
        }
        self.write()
    }

    fn next_request(&mut self) -> Option<StoreRequest> {
        self.first.take().or_else(|| self.inbox.try_recv().ok())
    }

    fn queue(&mut self, game: SavedGame, slot: SaveSlot) {
        // An ending is written even if it was undone at once, since it counts for a record.
        self.games.retain(|(waiting, other)| {
            !other.is(&slot) || (waiting.line.is_over() && *waiting != game)
        });
        self.games.push((game, slot));
    }

    fn delete(&mut self, id: GameId) {
        // A save that still waits would bring the game back.
        self.games.retain(|(_, slot)| slot.lock().as_ref().is_none_or(|file| file.id != id));
        self.changes.push((GAME_FILES, Box::new(move |store| store.delete_game(&id))));
    }

    /// Writes what waits, and keeps what fails. Returns the first failure's cause.
    fn write(&mut self) -> Option<String> {
        let store = &mut self.store;
        let mut cause = None;
        let mut fails = |outcome: io::Result<()>| {
            let Err(error) = outcome else { return false };
            cause.get_or_insert_with(|| error.to_string());
            true
        };
        // What follows a failed write to the same file must wait behind it.
        let mut stuck_slots: Vec<SaveSlot> = Vec::new();
        self.games.retain(|(game, slot)| {
            // The slot is not locked during the write, since a frame may want to read it.
            let mut file = slot.lock().clone();
            let is_stuck = stuck_slots.iter().any(|stuck| stuck.is(slot))
                || fails(store.save_game(game, &mut file));
            *slot.lock() = file;
            if is_stuck {
                stuck_slots.push(slot.clone());
            }
            is_stuck
        });
        let mut stuck_files = Vec::new();
        self.changes.retain(|(file, write)| {
            let is_stuck = stuck_files.contains(file) || fails(write(store));
            if is_stuck {
                stuck_files.push(*file);
            }
            is_stuck
        });
        cause
    }

    /// Tells the app of the problems that were met, and of `failure`.
    pub(crate) fn report(&mut self, failure: Option<String>) {
        let problems = self.store.take_problems();
        let mut report = self.report.lock();
        if !problems.is_empty() || failure != report.failure {
            report.problems.extend(problems);
            report.failure = failure;
            self.waker.wake();
        }
    }
}
