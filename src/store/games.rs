//! The folder of games: a file each, so that no operation but listing depends on how many there are.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Help, SavedGame, Store,
    document::{self, Document},
    problem::Fault,
    records::{Counted, Records},
};

/// The name of a game's file. Those that we make begin with the time, so they sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    fn new(started: Timestamp) -> Self {
        // The random part keeps two windows apart, whatever the clock does.
        Self(format!(
            "{}-{:08x}.json",
            started.strftime("%Y%m%d-%H%M%S%.6f"),
            rand::random::<u32>()
        ))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0']);
        (is_plain && name.ends_with(".json")).then_some(Self(name)).ok_or("that is no game's file")
    }
}

/// A game's file, as this process last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameFile {
    pub(crate) id: GameId,
    contents: Contents,
    /// What the records hold of it. The file says the same, but for a write that has failed.
    counted: Counted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    started: Timestamp,
    #[serde(flatten)]
    game: SavedGame,
    #[serde(default)]
    counted: Counted,
}

impl GameFile {
    pub(crate) fn game(&self) -> &SavedGame {
        &self.contents.game
    }

    pub(crate) fn started(&self) -> Timestamp {
        self.contents.started
    }
}

/// For each kind of game, the one that was played last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Current {
    games: BTreeMap<String, GameId>,
}

impl Document for Current {
    const FILE: &str = "current.json";
}

impl Store {
    fn games_folder(&self) -> io::Result<PathBuf> {
        Ok(self.folders()?.data.join("games"))
    }

    /// Every game, the one that was begun last first. No file is opened.
    pub(crate) fn game_ids(&mut self) -> Vec<GameId> {
        let Ok(folder) = self.games_folder() else { return Vec::new() };
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => Some(entries),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => self.note(&folder, Fault::Unreadable(error)),
        };
        let names = entries
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut ids: Vec<GameId> = names.filter_map(|name| name.try_into().ok()).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids
    }

    pub(crate) fn load_game(&mut self, id: &GameId) -> Option<GameFile> {
        let contents: Contents = self.load_file(&self.games_folder().ok()?.join(&id.0))?;
        Some(GameFile { id: id.clone(), counted: contents.counted, contents })
    }

    /// The game of each kind that was played last.
    pub(crate) fn current_games(&mut self) -> Vec<GameFile> {
        self.load::<Current>().games.values().filter_map(|id| self.load_game(id)).collect()
    }

    /// Writes `game` over `file`, or as a new game if there is none yet. If another window has changed
    /// that file meanwhile, its game stays and this one gets a file of its own.
    ///
    /// After an error, the same call does what is still left to do.
    pub(crate) fn save_game(
        &mut self,
        game: &SavedGame,
        file: &mut Option<GameFile>,
    ) -> io::Result<()> {
        let saved = match file.as_ref().filter(|file| file.game() == game) {
            Some(unchanged) => unchanged.clone(),
            None => self.write_game(game, file.as_ref())?,
        };
        let saved = file.insert(saved);
        if !game.is_analysis {
            self.update(|current: &mut Current| {
                current.games.insert(game.line.kind().to_owned(), saved.id.clone());
            })?;
        }
        self.count_result(saved)
    }

    /// Notes that the game in `file` was helped, and leaves it where it is among the others.
    pub(crate) fn note_help(&self, help: Help, file: &mut Option<GameFile>) -> io::Result<()> {
        if let Some(old) = file.as_ref().filter(|old| !old.game().help.contains(&help)) {
            let mut game = old.game().clone();
            game.help.insert(help);
            *file = Some(self.write_game(&game, Some(old))?);
        }
        Ok(())
    }

    fn write_game(&self, game: &SavedGame, old: Option<&GameFile>) -> io::Result<GameFile> {
        let (lock, folder) = (self.lock()?, self.games_folder()?);
        let is_untouched = |old: &&GameFile| {
            document::read(&folder.join(&old.id.0))
                .is_ok_and(|found| found.as_ref() == Some(&old.contents))
        };
        let now = Timestamp::now();
        let (id, started) = match old.filter(is_untouched) {
            Some(old) => (old.id.clone(), old.started()),
            None => (GameId::new(now), now),
        };
        let counted = old.map(|old| old.counted).unwrap_or_default();
        let contents = Contents { started, game: game.clone(), counted };
        lock.write(&folder.join(&id.0), &contents)?;
        Ok(GameFile { id, contents, counted })
    }

    fn count_result(&mut self, file: &mut GameFile) -> io::Result<()> {
        if let Some(counted) = file.counted.after(file.game()) {
            self.update(|records: &mut Records| records.count(file.game(), file.counted))?;
            file.counted = counted;
        }
        let counted = file.counted;
        if counted == file.contents.counted {
            return Ok(());
        }
        let (lock, path) = (self.lock()?, self.games_folder()?.join(&file.id.0));
        if document::read(&path).is_ok_and(|found| found.as_ref() == Some(&file.contents)) {
            lock.write(&path, &Contents { counted, ..file.contents.clone() })?;
        }
        file.contents.counted = counted;
        Ok(())
    }

    /// The records that it set stay.
    pub(crate) fn delete_game(&self, id: &GameId) -> io::Result<()> {
        let _lock = self.lock()?;
        match fs::remove_file(self.games_folder()?.join(&id.0)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            done => done,
        }
    }
}
