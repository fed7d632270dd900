//! Adds an export to what is stored.

use std::{collections::HashMap, io};

use serde_json::Value;

use super::{
    Export,
    games::{self, Arrival},
    inventory::{self, Inventory},
};
use crate::store::{
    Document, Fault, GameFile, GameId, Problem, Records, Store, document::Printed, games::Current,
};

/// The most bytes in the name of a game's file. File systems allow 255, and a fork's is longer.
const LONGEST_NAME: usize = 200;
/// The most files of one game. Each is compared with each.
const MOST_FORKS: usize = 100;

/// What an import has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub(crate) added: Vec<GameId>,
    /// The games here that were played on in the other place.
    pub(crate) continued: Vec<GameId>,
    /// Whether the records, the progress or a setting has changed.
    pub(crate) has_other_news: bool,
}

/// Only after the last of these has anything changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ImportError {
    NotAnExport,
    BadFile(Fault),
    BadGame(Problem),
    /// A file here without which nothing can be counted right.
    Unusable(Problem),
    /// A write has failed, for this cause. The same import can be made again.
    CutShort(String),
}

impl Store {
    /// Adds the export `text` to what is stored.
    pub(crate) fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let export = Export::parse(text)?;
        let games = read_games(&export)?;
        let cut_short = |error: io::Error| ImportError::CutShort(error.to_string());
        let lock = self.backend.lock().map_err(cut_short)?;
        let mut inventory = self.take_inventory(Some(&lock)).map_err(ImportError::Unusable)?;
        if inventory.is_owed {
            let cause = format!("{} cannot be brought up to date", Records::FILE);
            return Err(ImportError::CutShort(cause));
        }
        inventory.add_results(&inventory::results_of(&games));
        inventory.merge(&export);

        let own_games = std::mem::take(&mut inventory.games);
        let is_taken = |id: &GameId| !matches!(self.backend.read(id.key()), Ok(None));
        let arrivals = games::arrivals(&own_games, &games, is_taken);
        if let Some(current) = &mut inventory.current {
            adopt_current(&mut current.document, &export.current, &own_games, &arrivals);
        }
        let ids = |are_continuations: bool| {
            let chosen = arrivals.iter().filter(|game| game.is_continuation == are_continuations);
            chosen.map(|game| game.id.clone()).collect()
        };
        let imported = Imported {
            added: ids(false),
            continued: ids(true),
            has_other_news: inventory.has_news(),
        };
        if let Some(career) = inventory.career.as_mut().filter(|_| !arrivals.is_empty()) {
            // The new games may be older than those that were looked through.
            career.document.read_up_to = None;
        }
        // Every file is printed before any is written, as one may turn out to be too large.
        let files = inventory
            .print(&arrivals)
            .map_err(|error| ImportError::BadFile(Fault::Damaged(error.to_string())))?;
        for file in files {
            self.backend.write(file.key(), &file.text, &lock).map_err(cut_short)?;
        }
        Ok(imported)
    }
}

fn read_games(export: &Export) -> Result<Vec<GameFile>, ImportError> {
    let mut forks: HashMap<String, usize> = HashMap::new();
    let mut read = |name: &str, json: &Value| {
        let id = GameId::try_from(name.to_owned()).ok().filter(|_| name.len() <= LONGEST_NAME);
        let id =
            id.ok_or_else(|| Fault::Damaged("no game's file can have that name".to_owned()))?;
        let count = forks.entry(id.family().to_owned()).or_default();
        *count += 1;
        if *count > MOST_FORKS {
            return Err(Fault::Damaged(format!("its game has over {MOST_FORKS} forks")));
        }
        GameFile::parse(&id, &json.to_string())
    };
    let games = export.games.iter().map(|(name, json)| {
        read(name, json).map_err(|fault| ImportError::BadGame(Problem::in_place(name, fault)))
    });
    games.collect()
}

/// The other place's current game becomes current here if it is news, and none is under way here.
fn adopt_current(current: &mut Current, other: &Current, own: &[GameFile], arrivals: &[Arrival]) {
    for (kind, id) in &other.games {
        let own_file = own.iter().find(|file| Some(&file.id) == current.games.get(kind));
        if own_file.is_none_or(|file| file.game.line.is_over())
            && let Some(arrival) = arrivals.iter().find(|arrival| arrival.file.id == *id)
        {
            current.games.insert(kind.clone(), arrival.id.clone());
        }
    }
}

impl Inventory {
    /// Everything but the games.
    fn merge(&mut self, export: &Export) {
        self.add_results(&export.results);
        self.places.document.merge(&export.places);
        let total = self.total();
        self.records.document.add(&export.records.only_peg_scores());
        self.records.document.set_tallies(&total.records);
        self.progress.document.merge(&export.progress, &total.solved);
        if let Some(settings) = &mut self.settings {
            settings.document.fill_in(&export.settings);
        }
        if let Some(preferences) = &mut self.preferences {
            preferences.document.fill_in(&export.preferences);
        }
        if let Some(boards) = &mut self.boards {
            boards.document.fill_in(&export.boards);
        }
        if let Some(career) = &mut self.career {
            career.document.merge(&export.career);
        }
    }

    fn has_news(&self) -> bool {
        self.records.is_changed()
            || self.progress.is_changed()
            || self.career.as_ref().is_some_and(|draft| draft.is_changed())
            || self.boards.as_ref().is_some_and(|draft| draft.is_changed())
            || self.settings.as_ref().is_some_and(|draft| draft.is_changed())
            || self.preferences.as_ref().is_some_and(|draft| draft.is_changed())
    }

    /// The files that change, in an order that can be cut short anywhere. The games come after
    /// their results, and after all that is counted, since they are what fills a disk.
    fn print(mut self, arrivals: &[Arrival]) -> io::Result<Vec<Printed>> {
        let mut counting = Vec::new();
        for part in &mut self.results {
            counting.extend(part.print()?);
        }
        counting.extend(self.progress.print()?);
        counting.extend(self.records.print()?);

        let mut files = Vec::new();
        if !counting.is_empty() {
            self.places.document.is_importing = true;
            files.extend(self.places.print()?);
            files.append(&mut counting);
        }
        self.places.document.is_importing = false;
        files.extend(self.places.print()?);
        if let Some(settings) = &mut self.settings {
            files.extend(settings.print()?);
        }
        if let Some(preferences) = &mut self.preferences {
            files.extend(preferences.print()?);
        }
        if let Some(boards) = &mut self.boards {
            files.extend(boards.print()?);
        }
        if let Some(career) = &mut self.career {
            files.extend(career.print()?);
        }
        // The menu passes over a current game that has not arrived yet.
        if let Some(current) = &mut self.current {
            files.extend(current.print()?);
        }
        for Arrival { file, id, .. } in arrivals {
            files.push(Printed::new(id.key(), &file.source)?);
        }
        Ok(files)
    }
}
