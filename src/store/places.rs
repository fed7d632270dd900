//! What each of a player's places has counted that belongs to no known game.
//!
//! A place is one folder or one browser. Its solved puzzles are only numbers, and so are the results
//! of games that were deleted before anything listed them. Each place raises only its own numbers,
//! so of two copies the higher is the later, and the player's total is the sum over the places.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, Progress, Records, Store, progress::Solved};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Places {
    /// This place's name. It is chosen at its first export or import.
    pub(super) here: Option<String>,
    pub(super) places: BTreeMap<String, Counts>,
    /// An import has raised these numbers or the results, and the records and the progress may not
    /// have followed yet.
    pub(super) is_importing: bool,
}

impl Document for Places {
    const FILE: &str = "places.json";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Counts {
    /// Only wins, draws and losses.
    pub(super) records: Records,
    pub(super) solved: Solved,
}

impl Counts {
    pub(super) fn add(&mut self, other: &Self) {
        self.records.combine_tallies(&other.records, u32::saturating_add);
        self.solved.combine(&other.solved, u32::saturating_add);
    }
}

impl Places {
    pub(super) fn total(&self) -> Counts {
        let mut total = Counts::default();
        for counts in self.places.values() {
            total.add(counts);
        }
        total
    }

    pub(super) fn merge(&mut self, places: &BTreeMap<String, Counts>) {
        for (name, counts) in places {
            let known = self.places.entry(name.clone()).or_default();
            known.records.combine_tallies(&counts.records, u32::max);
            known.solved.combine(&counts.solved, u32::max);
        }
    }
}

impl Store {
    /// Gives the progress the puzzles of an import that was cut short. Otherwise the puzzles that
    /// are solved from now on would be taken for those.
    pub(super) fn catch_up_progress(&mut self) {
        let places: Places = self.load();
        if places.is_importing {
            // If this fails, so does every other change of the progress, and that is reported.
            let _ = self.update(|progress: &mut Progress| progress.raise(&places.total().solved));
        }
    }
}
