//! The thread that reads and writes the stored files.

use std::{
    io, mem,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use super::Slot;
use crate::{
    app::job::Waker,
    solver::Shared,
    store::{GameId, SavedGame, Store},
};

/// How soon a write that failed is tried again, if nothing else is written before.
const RETRY_AFTER: Duration = Duration::from_secs(5);

type Write = Box<dyn Fn(&mut Store) -> io::Result<()> + Send>;

pub(super) enum Errand {
    Save { game: SavedGame, slot: Slot },
    Change { file: &'static str, write: Write },
    Delete(GameId),
    Read(Box<dyn FnOnce(&mut Store) + Send>),
    Stop,
}

#[derive(Default)]
pub(super) struct Report {
    problems: Vec<String>,
    /// Why something is waiting to be written.
    failure: Option<String>,
}

impl Report {
    /// The problems since the last call, and the failure that still holds.
    pub(super) fn take(&mut self) -> (Vec<String>, Option<String>) {
        (mem::take(&mut self.problems), self.failure.clone())
    }
}

pub(super) struct Clerk {
    store: Store,
    report: Shared<Report>,
    waker: Waker,
    /// What is not on the disk yet, oldest first. Only the latest state of a game waits.
    games: Vec<(SavedGame, Slot)>,
    changes: Vec<(&'static str, Write)>,
}

impl Clerk {
    pub(super) fn new(store: Store, report: Shared<Report>, waker: Waker) -> Self {
        Self { store, report, waker, games: Vec::new(), changes: Vec::new() }
    }

    pub(super) fn work(mut self, inbox: &Receiver<Errand>) {
        loop {
            let failure = self.write();
            let patience = if failure.is_some() { RETRY_AFTER } else { Duration::MAX };
            self.tell(failure);
            let first = match inbox.recv_timeout(patience) {
                Ok(errand) => errand,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => Errand::Stop,
            };
            for errand in [first].into_iter().chain(inbox.try_iter()) {
                match errand {
                    Errand::Save { game, slot } => self.queue(game, slot),
                    Errand::Change { file, write } => self.changes.push((file, write)),
                    Errand::Delete(id) => self.delete(id),
                    Errand::Read(read) => {
                        self.write();
                        read(&mut self.store);
                    }
                    Errand::Stop => {
                        self.write();
                        return;
                    }
                }
            }
        }
    }

    fn queue(&mut self, game: SavedGame, slot: Slot) {
        // An ending is written even if it was undone at once, since it counts for a record.
        self.games.retain(|(waiting, other)| {
            !other.is(&slot) || (waiting.line.is_over() && *waiting != game)
        });
        self.games.push((game, slot));
    }

    fn delete(&mut self, id: GameId) {
        // A save that still waits would bring the game back.
        self.games.retain(|(_, slot)| slot.lock().as_ref().is_none_or(|file| file.id != id));
        self.changes.push(("games", Box::new(move |store| store.delete_game(&id))));
    }

    /// Writes what waits, and keeps what fails. Returns the first failure's cause.
    fn write(&mut self) -> Option<String> {
        let (store, mut cause) = (&mut self.store, None);
        let mut fails = |done: io::Result<()>| {
            cause = cause.take().or(done.as_ref().err().map(ToString::to_string));
            done.is_err()
        };
        // What follows a failed write to the same file must wait behind it.
        let mut stuck_slots: Vec<Slot> = Vec::new();
        self.games.retain(|(game, slot)| {
            let mut file = slot.lock().clone();
            let is_stuck = stuck_slots.iter().any(|stuck| stuck.is(slot))
                || fails(store.save_game(game, &mut file));
            *slot.lock() = file;
            stuck_slots.extend(is_stuck.then(|| slot.clone()));
            is_stuck
        });
        let mut stuck_files = Vec::new();
        self.changes.retain(|(file, write)| {
            let is_stuck = stuck_files.contains(file) || fails(write(store));
            stuck_files.extend(is_stuck.then_some(*file));
            is_stuck
        });
        cause
    }

    fn tell(&mut self, failure: Option<String>) {
        let (problems, mut report) = (self.store.take_problems(), self.report.lock());
        if !problems.is_empty() || failure != report.failure {
            report.problems.extend(problems.iter().map(ToString::to_string));
            report.failure = failure;
            self.waker.wake();
        }
    }
}
