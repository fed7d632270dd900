//! What the ledger owes the records.

use serde::{Deserialize, Serialize};

use super::{
    Records,
    game_result::{Ending, GameResult},
};

/// Any number of results, summed up, on their way to the records.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Changes {
    added: Records,
    /// The aided endings that later ones have replaced.
    removed: Records,
}

impl Changes {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds `result`, in place of the game's earlier ending `replaced`. A peg score is never taken back.
    pub(super) fn count(&mut self, result: &GameResult, replaced: Option<Ending>) {
        self.added.add(&Records::of_one(result.clone()));
        if let Some(ending) = replaced {
            let earlier = Records::of_one(GameResult { ending, ..result.clone() });
            self.removed.add(&earlier.only_tallies());
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.added.add(&other.added);
        self.removed.add(&other.removed);
    }

    pub(super) fn apply_to(&self, records: &mut Records) {
        records.add(&self.added);
        records.combine_tallies(&self.removed, u32::saturating_sub);
    }

    /// Whether the tallies have risen from `before` to `now` by as much as these changes raise them.
    /// Changes that raise no tally leave no such trace, but applying them twice does no harm.
    pub(super) fn have_arrived(&self, before: &Records, now: &Records) -> bool {
        let due_rise = self.added.tallies_beyond(&self.removed);
        let shortfall = due_rise.tallies_beyond(&now.tallies_beyond(before));
        due_rise.has_tallies() && !shortfall.has_tallies()
    }
}
