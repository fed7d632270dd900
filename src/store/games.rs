//! The stored games: a file each, so that no operation but listing depends on how many there are.

use std::{collections::BTreeMap, io};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Document, Fault, GameFile, GameId, Help, SavedGame, Store,
    backend::{Area, Key, Lock},
    clock,
    endings::Endings,
    game_result::Counted,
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
    InStep(Box<GameFile>),
    Missing,
    /// Another window has played on in it.
    Diverged(Counted),
    Unusable,
}

impl Store {
    /// Every game, the one that was begun last first. No file is opened.
    pub(crate) fn game_ids(&mut self) -> Vec<GameId> {
        self.list_games().unwrap_or_else(|error| {
            let folder = Key { area: Area::Data, name: "games" };
            self.report(folder, Fault::Unreadable(error.to_string()));
            Vec::new()
        })
    }

    pub(super) fn list_games(&self) -> io::Result<Vec<GameId>> {
        let names = self.backend.list(Area::Games)?;
        let mut ids: Vec<GameId> =
            names.into_iter().filter_map(|name| name.try_into().ok()).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub(crate) fn load_game(&mut self, id: &GameId) -> Option<GameFile> {
        let file = self.load_file(id.key(), |stored| GameFile::parse(id, stored))?;
        self.report_bad_values(id.key(), &file.source);
        Some(file)
    }

    /// Those of the games `ids` that can be opened. Nothing is reported or set aside.
    pub(crate) fn peek_at_games(&self, ids: &[GameId]) -> Vec<GameFile> {
        ids.iter().filter_map(|id| self.read_game(id).ok()?).collect()
    }

    /// `None` if there is no such file.
    pub(super) fn read_game(&self, id: &GameId) -> Result<Option<GameFile>, Fault> {
        self.read(id.key(), |stored| GameFile::parse(id, stored))
    }

    /// The game of each kind that was played last. Results that an earlier run could not count are
    /// counted now.
    pub(crate) fn current_games(&mut self) -> Vec<GameFile> {
        let current: Current = self.load();
        let files: Vec<GameFile> =
            current.games.values().filter_map(|id| self.load_game(id)).collect();
        for file in &files {
            self.backlog.add(&file.id, file.game(), file.counted);
        }
        self.catch_up_records();
        files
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
        let on_disk = self.look_at(file, game);
        // The ledger comes first, so that a kill never leaves an ending that it does not know of.
        let counted = self.enter_result(&file.id, game, on_disk.counted().or(file.counted), &lock);
        let needs_writing = match &on_disk {
            OnDisk::InStep(found) => !found.holds(game) || found.counted != counted,
            // A game that this window has not changed is neither forked nor brought back.
            _ => !file.is_written || file.game() != game,
        };
        if needs_writing {
            *file = self.replace_game(game, counted, file, on_disk, &lock)?;
        } else {
            file.game = game.clone();
            file.counted = counted;
            file.is_written = true;
        }
        if !game.is_analysis {
            self.make_current(file, &lock);
        }
        self.settle_backlog(&lock);
        Ok(())
    }

    /// Notes that the game in `file` was helped, and leaves it where it is among the others.
    pub(crate) fn note_help(&self, help: Help, file: &mut Option<GameFile>) -> io::Result<()> {
        if let Some(file) = file.as_mut().filter(|file| !file.game().help.contains(&help)) {
            let mut game = file.game().clone();
            game.help.insert(help);
            let lock = self.backend.lock()?;
            let on_disk = self.look_at(file, &game);
            let counted = on_disk.counted().or(file.counted);
            *file = self.replace_game(&game, counted, file, on_disk, &lock)?;
        }
        Ok(())
    }

    /// The records that it set stay.
    pub(crate) fn delete_game(&mut self, id: &GameId) -> io::Result<()> {
        let lock = self.backend.lock()?;
        if let Ok(Some(file)) = self.read_game(id) {
            self.list_endings(id.family(), &Endings::of_file(&file), &lock);
        }
        self.backend.remove(id.key(), &lock)
    }

    /// When a game begins. If the clock is out of range, it is just after the latest stored game,
    /// which keeps the list in order both now and once the clock is set right.
    pub(super) fn start_time(&mut self) -> Timestamp {
        clock::in_range((self.clock)()).unwrap_or_else(|| {
            let latest = self.game_ids().iter().find_map(GameId::time);
            let latest = latest.unwrap_or(Timestamp::UNIX_EPOCH);
            latest.checked_add(SignedDuration::from_micros(1)).unwrap_or(latest)
        })
    }

    fn look_at(&self, file: &GameFile, next: &SavedGame) -> OnDisk {
        match self.read_game(&file.id) {
            Ok(Some(found)) if found.holds(file.game()) || found.holds(next) => {
                OnDisk::InStep(Box::new(found))
            }
            Ok(Some(found)) => OnDisk::Diverged(found.counted),
            Ok(None) => OnDisk::Missing,
            Err(_) => OnDisk::Unusable,
        }
    }

    fn replace_game(
        &self,
        game: &SavedGame,
        counted: Counted,
        file: &GameFile,
        on_disk: OnDisk,
        lock: &Lock,
    ) -> io::Result<GameFile> {
        let (id, old) = match &on_disk {
            OnDisk::InStep(found) => (file.id.clone(), found.as_ref()),
            OnDisk::Missing => (file.id.clone(), file),
            OnDisk::Diverged(_) | OnDisk::Unusable => (file.id.fork(), file),
        };
        let new = old.next(id, game, counted)?;
        self.write_game(&new, lock)?;
        Ok(new)
    }

    pub(super) fn write_game(&self, file: &GameFile, lock: &Lock) -> io::Result<()> {
        let key = file.id.key();
        self.backend.write(key, &file.source.print(key)?, lock)
    }

    fn make_current(&mut self, file: &GameFile, lock: &Lock) {
        if let Some(mut current) = self.open_or_report::<Current>(lock) {
            current.document.games.insert(file.game().line.kind().to_owned(), file.id.clone());
            self.write_or_report(&mut current, lock);
        }
    }
}

impl OnDisk {
    fn counted(&self) -> Counted {
        match self {
            Self::InStep(file) => file.counted,
            Self::Diverged(counted) => *counted,
            Self::Missing | Self::Unusable => Counted::default(),
        }
    }
}
