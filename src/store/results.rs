//! The lasting list of which game has given which wins, draws and losses.
//!
//! The records hold only sums. This list lets a game be recognised when it comes back from another
//! place, even after it was deleted here. A result joins it when the ledger forgets its game, when
//! the game is deleted, and at an export or an import.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Store,
    backend::{Area, Key, Lock},
    document::Draft,
    endings::Endings,
};

/// The list is spread over this many files, so that each stays small.
pub(super) const PARTS: usize = 16;

/// The tallied endings, by [`GameId::family`](super::GameId::family).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Results(BTreeMap<String, Endings>);

/// One of the files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ResultsPart {
    pub(super) results: Results,
}

impl Results {
    pub(super) fn add(&mut self, family: &str, endings: &Endings) {
        if endings.is_tallied() || self.0.contains_key(family) {
            self.0.entry(family.to_owned()).or_default().merge(endings);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (family, endings) in other.iter() {
            self.add(family, endings);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Endings)> {
        self.0.iter().map(|(family, endings)| (family.as_str(), endings))
    }
}

/// The part in which a game is listed. This is part of the format.
pub(super) fn part_of(family: &str) -> usize {
    family.bytes().map(usize::from).sum::<usize>() % PARTS
}

pub(super) fn file_name(part: usize) -> String {
    format!("results-{part:x}.json")
}

/// A failure here is only reported: it must not keep a game from being saved or deleted.
impl Store {
    pub(super) fn listed_endings(&mut self, family: &str, lock: &Lock) -> Option<Endings> {
        self.open_results_of(family, lock)?.document.results.0.remove(family)
    }

    pub(super) fn list_endings(&mut self, family: &str, endings: &Endings, lock: &Lock) {
        if endings.is_tallied()
            && let Some(mut part) = self.open_results_of(family, lock)
        {
            part.document.results.add(family, endings);
            self.write_or_report(&mut part, lock);
        }
    }

    fn open_results_of(&mut self, family: &str, lock: &Lock) -> Option<Draft<ResultsPart>> {
        let key = Key { area: Area::Data, name: &file_name(part_of(family)) };
        self.open(key, Some(lock)).map_err(|fault| self.report(key, fault)).ok()
    }
}
