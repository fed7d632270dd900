//! The stored games: a file each, so that no operation but listing depends on how many there are.

use std::{collections::BTreeMap, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Document, Fault, GameFile, GameId, Help, Problem, SavedGame, Store,
    backend::{Area, Key, Lock},
};

/// For each kind of game, the one that was played last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Current {
    pub(super) games: BTreeMap<String, GameId>,
}

impl Document for Current {
    const FILE: &str = "current.json";
}

/// What has become of a game's file since this process last read or wrote it.
enum OnDisk {
    /// It has the game as it was, or as it is about to be saved.
    Unchanged(Box<GameFile>),
    Missing,
    /// Another window has played on in it, or it cannot be opened.
    Diverged,
}

impl Store {
    /// Every game, the one that was begun last first. No file is opened.
    pub(crate) fn game_ids(&mut self) -> Vec<GameId> {
        self.or_report(self.list_games())
    }

    pub(super) fn list_games(&self) -> Result<Vec<GameId>, Problem> {
        let names = self.list(Area::Games(self.profile))?;
        let mut ids: Vec<GameId> =
            names.into_iter().filter_map(|name| name.try_into().ok()).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub(super) fn game_key<'a>(&self, id: &'a GameId) -> Key<'a> {
        Key { area: Area::Games(self.profile), name: id.file_name() }
    }

    pub(crate) fn load_game(&mut self, id: &GameId) -> Option<GameFile> {
        let key = self.game_key(id);
        let file = self.load_file(key, |stored| GameFile::parse(id, stored))?;
        self.report_bad_values(key, &file.source);
        Some(file)
    }

    /// `None` if there is no such file. Nothing is reported or set aside.
    pub(crate) fn read_game(&self, id: &GameId) -> Result<Option<GameFile>, Fault> {
        self.read(self.game_key(id), |stored| GameFile::parse(id, stored))
    }

    /// The game of each kind that was played last.
    pub(crate) fn current_games(&mut self) -> Vec<GameFile> {
        let current: Current = self.load();
        current.games.values().filter_map(|id| self.load_game(id)).collect()
    }

    /// Writes `game` over `file`, or as a new game if there is none yet. If another window has
    /// changed that file meanwhile, its game stays and this one gets a file of its own.
    ///
    /// An error means that the game is not stored, and the same call may be made again. Trouble
    /// with any other file is only reported.
    pub(crate) fn save_game(
        &mut self,
        game: &SavedGame,
        file: &mut Option<GameFile>,
    ) -> io::Result<()> {
        let file = file.get_or_insert_with(|| GameFile::unwritten(game.clone(), self.start_time()));
        let lock = self.backend.lock()?;
        self.replace_game(file, game, &lock)?;
        if !game.is_analysis {
            let make_current = |current: &mut Current| {
                current.games.insert(game.line.kind().to_string(), file.id.clone());
            };
            self.update_or_report(make_current, &lock);
        }
        Ok(())
    }

    /// Notes that the game in `file` was helped, and leaves it where it is among the others.
    pub(crate) fn note_help(&self, help: Help, file: &mut Option<GameFile>) -> io::Result<()> {
        let Some(file) = file else { return Ok(()) };
        let mut game = file.game.clone();
        game.help.insert(help);
        self.replace_game(file, &game, &self.backend.lock()?)
    }

    /// Its facts stay, and so do the records that it set.
    pub(crate) fn delete_game(&mut self, id: &GameId) -> io::Result<()> {
        self.finish_migration()?;
        self.backend.remove(self.game_key(id), &self.backend.lock()?)
    }

    /// Saves `game` as `id`, which this window last saw as `seen`. Returns the id that it is stored
    /// under, which is a new one if another window has played on in it.
    pub(crate) fn save_game_as(
        &mut self,
        id: &GameId,
        seen: &SavedGame,
        game: &SavedGame,
    ) -> io::Result<GameId> {
        let file = match self.read_game(id) {
            Ok(Some(found)) => GameFile { game: seen.clone(), ..found },
            _ => {
                let started = id.time().unwrap_or_else(|| self.start_time());
                GameFile { id: id.clone(), ..GameFile::unwritten(seen.clone(), started) }
            }
        };
        let mut file = Some(file);
        self.save_game(game, &mut file)?;
        Ok(file.map_or_else(|| id.clone(), |file| file.id))
    }

    /// The game that is stored as `id`, unless it is the one that this window has `seen`.
    pub(crate) fn game_if_changed(&mut self, id: &GameId, seen: &SavedGame) -> Option<GameFile> {
        self.load_game(id).filter(|file| !file.holds(seen))
    }

    /// Gives a stored game a name, or takes its name away.
    pub(crate) fn name_game(&mut self, id: &GameId, title: Option<&str>) -> io::Result<()> {
        let lock = self.backend.lock()?;
        let Ok(Some(file)) = self.read_game(id) else { return Ok(()) };
        self.write_game(&file.titled(title, self.writer)?, &lock)
    }

    /// Brings back a game that was deleted, with all that its file held.
    pub(crate) fn restore_game(&self, file: &GameFile) -> io::Result<()> {
        self.write_game(file, &self.backend.lock()?)
    }

    pub(super) fn write_game(&self, file: &GameFile, lock: &Lock) -> io::Result<()> {
        let key = self.game_key(&file.id);
        self.backend.write(key, &file.source.print(key.name)?, lock)
    }

    pub(super) fn start_time(&mut self) -> Timestamp {
        GameId::start_time((self.clock)(), || self.game_ids().iter().find_map(GameId::time))
    }

    fn compare_with_disk(&self, file: &GameFile, next: &SavedGame) -> OnDisk {
        match self.read_game(&file.id) {
            Ok(Some(found)) if found.holds(file.game()) || found.holds(next) => {
                OnDisk::Unchanged(Box::new(found))
            }
            Ok(None) => OnDisk::Missing,
            _ => OnDisk::Diverged,
        }
    }

    pub(super) fn replace_game(
        &self,
        file: &mut GameFile,
        game: &SavedGame,
        lock: &Lock,
    ) -> io::Result<()> {
        let new = match self.compare_with_disk(file, game) {
            OnDisk::Unchanged(found) if found.holds(game) => {
                *file = GameFile { game: game.clone(), ..*found };
                return Ok(());
            }
            OnDisk::Unchanged(found) => found.next(file.id.clone(), game, self.writer)?,
            // A game that this window has not changed is neither forked nor brought back.
            _ if file.is_written && file.game == *game => return Ok(()),
            // The version vector was deleted with the file, so a new writer id keeps counts from
            // repeating.
            OnDisk::Missing => file.next(file.id.clone(), game, rand::random())?,
            OnDisk::Diverged => file.next(file.id.fork(), game, self.writer)?,
        };
        self.write_game(&new, lock)?;
        *file = new;
        Ok(())
    }
}
