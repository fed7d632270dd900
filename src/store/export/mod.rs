//! All of a player's data as one file, which another place can import.
//!
//! An import never adds one sum to another. It unites what the two places know, game by game
//! ([`Results`]) and place by place ([`Counts`]), and works the sums out afresh. So it can be repeated
//! or carried back, and nothing counts twice.

mod games;
mod import;
mod inventory;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::import::{ImportError, Imported};
use super::{
    Career, Fault, MyBoards, Preferences, Problem, Progress, Records, Settings, Store,
    games::Current, json, places::Counts, results::Results,
};
use crate::{reading, rules::text};

/// The most bytes in an export.
pub(crate) const EXPORT_SIZE_LIMIT: usize = 32_000_000;

const FORMAT: &str = "dropjump-export";
const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Export {
    format: String,
    settings: Settings,
    preferences: Preferences,
    progress: Progress,
    /// Only the peg scores. The tallies follow from `results` and `places`.
    records: Records,
    places: BTreeMap<String, Counts>,
    results: Results,
    #[serde(skip_serializing_if = "MyBoards::is_empty")]
    boards: MyBoards,
    #[serde(skip_serializing_if = "Career::is_empty")]
    career: Career,
    current: Current,
    /// Each game's file, by its name.
    games: BTreeMap<String, Value>,
}

pub(crate) struct Exported {
    pub(crate) text: String,
    pub(crate) games: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExportError {
    /// A file without which nothing can be counted right.
    Unusable(Problem),
    /// It would be over [`EXPORT_SIZE_LIMIT`], so nothing could import it.
    TooLarge,
}

impl Store {
    /// A game that cannot be opened is left out, and reported.
    pub(crate) fn export(&mut self) -> Result<Exported, ExportError> {
        // A player whose folder is full or read-only needs an export most, so no write has to succeed.
        let lock = self.backend.lock().ok();
        let mut inventory = self.take_inventory(lock.as_ref()).map_err(ExportError::Unusable)?;
        if let Some(lock) = &lock {
            for part in &mut inventory.results {
                self.write_or_report(part, lock);
            }
            self.write_or_report(&mut inventory.places, lock);
        }
        let games: BTreeMap<String, Value> = inventory
            .games
            .iter()
            .map(|file| (file.id.key().name.to_owned(), file.source.to_json(file.id.key())))
            .collect();
        let game_count = games.len();
        let export = Export {
            format: FORMAT.to_owned(),
            results: inventory.all_results(),
            settings: inventory.settings.map(|draft| draft.document).unwrap_or_default(),
            preferences: inventory.preferences.map(|draft| draft.document).unwrap_or_default(),
            boards: inventory.boards.map(|draft| draft.document).unwrap_or_default(),
            career: inventory.career.map(|draft| draft.document).unwrap_or_default(),
            progress: inventory.progress.document,
            records: inventory.records.document.only_peg_scores(),
            places: inventory.places.document.places,
            current: inventory.current.map(|draft| draft.document).unwrap_or_default(),
            games,
        };
        let text = json::print(VERSION, &export).expect("every map in an export has text as keys");
        if text.len() > EXPORT_SIZE_LIMIT {
            return Err(ExportError::TooLarge);
        }
        Ok(Exported { text, games: game_count })
    }
}

impl Export {
    /// Unlike a stored file, an export is used whole or not at all.
    fn parse(text: &str) -> Result<Self, ImportError> {
        let damaged = |cause: String| ImportError::BadFile(Fault::Damaged(cause));
        reading::check_size("it", text.len(), EXPORT_SIZE_LIMIT)
            .map_err(|error| ImportError::BadFile(Fault::Unreadable(error.to_string())))?;
        if !text.to_ascii_lowercase().contains(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        let (export, source) =
            json::parse_up_to::<Self>(VERSION, text).map_err(ImportError::BadFile)?;
        if !text::trim(&export.format).eq_ignore_ascii_case(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        if let Some(fault) = source.faults().next() {
            return Err(ImportError::BadFile(fault));
        }
        match source.missing_field::<Self>() {
            Some(field) => Err(damaged(format!("it has no \"{field}\""))),
            None => Ok(export),
        }
    }
}
