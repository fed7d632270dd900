//! What the game keeps between runs: games, records, progress and settings. `docs/files.md`
//! describes the files.
//!
//! A [`Backend`] keeps named texts, `json` turns them into values and back, and the rest of this
//! folder gives the values their meaning.

mod backend;
mod career;
mod changes;
mod clock;
mod document;
mod endings;
mod export;
mod friends;
mod game_file;
mod game_id;
mod game_result;
mod games;
mod json;
mod ledger;
mod my_boards;
mod places;
mod preferences;
mod problem;
mod progress;
mod records;
mod results;
mod saved_game;
mod settings;
mod stars;
mod streak;
#[cfg(test)]
mod tests;
mod waiting_puzzles;

use std::{collections::HashSet, mem, time::SystemTime};

#[cfg(all(feature = "net", not(target_family = "wasm")))]
pub(crate) use self::backend::files::data_folder;
use self::{
    backend::{Backend, Key},
    ledger::Backlog,
};
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use self::{
    career::{Career, Daily, RatingCurve, Setback},
    clock::LocalTime,
    document::Document,
    export::{EXPORT_SIZE_LIMIT, ExportError, Exported, ImportError, Imported},
    friends::{FriendSeat, FriendSeats, LastSeen},
    game_file::GameFile,
    game_id::GameId,
    my_boards::{MyBoards, NamedBoard},
    preferences::Preferences,
    problem::{Fault, Problem},
    progress::Progress,
    records::{ByHelp, PegScore, Records, Tally},
    saved_game::{Coaching, Duel, Help, SavedGame, Seat},
    settings::{Settings, Theme},
    stars::Stars,
    waiting_puzzles::WaitingPuzzles,
};

/// What one player has stored. Any number of stores may use one backend at once.
pub(crate) struct Store {
    backend: Box<dyn Backend>,
    /// A field so that a test can set the clock wrong.
    clock: fn() -> SystemTime,
    backlog: Backlog,
    problems: Vec<Problem>,
}

impl Store {
    fn new(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Box::new(backend),
            clock: clock::system_time,
            backlog: Backlog::default(),
            problems: Vec::new(),
        }
    }

    /// Every problem that was met since the last call, once each.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        let mut problems = mem::take(&mut self.problems);
        let mut seen = HashSet::new();
        problems.retain(|problem| seen.insert(problem.clone()));
        problems
    }

    fn report(&mut self, key: Key, fault: Fault) {
        self.problems.push(Problem::in_place(key.name, fault));
    }
}
