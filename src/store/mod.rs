//! What the game keeps between runs: games, records, progress and settings. `docs/files.md`
//! describes the files.

mod document;
mod games;
mod problem;
mod progress;
mod records;
mod saved_game;
mod settings;
#[cfg(test)]
mod tests;

use std::{env, mem, path::PathBuf};

use directories::ProjectDirs;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use self::{
    document::Document,
    games::{GameFile, GameId},
    problem::Problem,
    progress::{LocalTime, Progress},
    records::{Apart, Records, Tally},
    saved_game::{Coaching, Help, SavedGame, Seat},
    settings::{Settings, Theme},
};

/// The folders of one player. Any number of processes may use them at once.
pub(crate) struct Store {
    /// `None` where the system names no home for this user.
    folders: Option<Folders>,
    problems: Vec<Problem>,
}

struct Folders {
    data: PathBuf,
    settings: PathBuf,
}

impl Store {
    /// In `DROPJUMP_HOME`, or else in the platform's folders. Nothing is created until it is written.
    pub(crate) fn of_this_user() -> Self {
        if let Some(home) = env::var_os("DROPJUMP_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(home.into());
        }
        let folders = ProjectDirs::from("", "", "dropjump").map(|usual| Folders {
            data: usual.data_dir().to_owned(),
            settings: usual.config_dir().to_owned(),
        });
        Self { folders, problems: Vec::new() }
    }

    pub(crate) fn in_folder(home: PathBuf) -> Self {
        Self { folders: Some(Folders { data: home.clone(), settings: home }), problems: Vec::new() }
    }

    /// The files that could not be read since the last call, and what was done about each.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        mem::take(&mut self.problems)
    }
}
