//! One profile's store, and the writes to it that have not succeeded yet.

use std::io;

use crate::{
    progress::Fact,
    store::{GameId, Place, SavedGame, Store},
};

/// The key shared by all changes to stored games, so that they are retried in order.
pub(super) const GAME_FILES: &str = "games";

pub(super) type Write = Box<dyn Fn(&mut Store) -> io::Result<()> + Send>;

pub(super) struct Save {
    pub(super) id: GameId,
    /// The game as the window last read or saved it.
    pub(super) seen: SavedGame,
    pub(super) game: SavedGame,
}

pub(super) struct Writer {
    pub(super) store: Store,
    /// This and the next two are the oldest first. Only the latest state of a game waits.
    games: Vec<Save>,
    pub(super) facts: Vec<Fact>,
    pub(super) changes: Vec<(&'static str, Write)>,
    pub(super) place: Option<Place>,
    /// The saves that were written under another id, with that id.
    forked: Vec<(Save, GameId)>,
    /// The same as pairs of ids, until the window is told.
    pub(super) new_forks: Vec<(GameId, GameId)>,
}

impl Writer {
    pub(super) const fn new(store: Store) -> Self {
        Self {
            store,
            games: Vec::new(),
            facts: Vec::new(),
            changes: Vec::new(),
            place: None,
            forked: Vec::new(),
            new_forks: Vec::new(),
        }
    }

    pub(super) fn save(&mut self, mut save: Save) {
        // The window may have sent this before it heard of the fork.
        let mut forks = self.forked.iter();
        if let Some((_, fork)) =
            forks.find(|(last, _)| last.id == save.id && last.game == save.seen)
        {
            save.id = fork.clone();
        }
        match self.games.iter_mut().find(|waiting| waiting.id == save.id) {
            Some(waiting) => waiting.game = save.game,
            None => self.games.push(save),
        }
    }

    pub(super) fn delete(&mut self, id: GameId) {
        // A save that still waits would bring the game back.
        self.games.retain(|save| save.id != id);
        self.changes.push((GAME_FILES, Box::new(move |store| store.delete_game(&id))));
    }

    /// Writes what waits, and keeps what fails. Returns the first failure.
    pub(super) fn write(&mut self) -> Option<io::Error> {
        let store = &mut self.store;
        // A result is written before its game, so that a kill never leaves a game uncounted.
        let mut failure = None;
        if !self.facts.is_empty() {
            failure = store.add_facts(&self.facts).map(|()| self.facts.clear()).err();
        }
        for save in std::mem::take(&mut self.games) {
            if save.game.is_over() && !self.facts.is_empty() {
                self.games.push(save);
                continue;
            }
            match store.save_game_as(&save.id, &save.seen, &save.game) {
                Ok(id) if id == save.id => {}
                Ok(fork) => {
                    self.new_forks.push((save.id.clone(), fork.clone()));
                    self.forked.push((save, fork));
                }
                Err(error) => {
                    failure.get_or_insert(error);
                    self.games.push(save);
                }
            }
        }
        // What follows a failed write to the same file must wait behind it. A deletion makes room
        // for a game that waits, so the games do not hold it up.
        let mut stuck_files = Vec::new();
        self.changes.retain(|(file, write)| {
            if !stuck_files.contains(file)
                && let Err(error) = write(store)
            {
                failure.get_or_insert(error);
                stuck_files.push(*file);
            }
            stuck_files.contains(file)
        });
        // The place is tried again in the next turn, but is not worth a warning.
        self.place
            .take_if(|place| store.update(|stored: &mut Place| stored.clone_from(place)).is_ok());
        failure
    }

    /// A copy of the store in memory, in which the writes that wait have been made.
    pub(super) fn with_waiting_writes(&self) -> Store {
        let mut scratch = self.store.scratch_copy();
        // What fails even here has been reported by the real write.
        let _ = scratch.add_facts(&self.facts);
        for save in &self.games {
            let _ = scratch.save_game_as(&save.id, &save.seen, &save.game);
        }
        for (_, write) in &self.changes {
            let _ = write(&mut scratch);
        }
        scratch
    }
}
