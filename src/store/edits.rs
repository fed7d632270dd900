//! Version vectors, which say which of two copies of a study is newer, even after a deletion.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use serde::{Deserialize, Serialize};

use super::GameId;

/// A version vector: how often each writer has changed a study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Edits(BTreeMap<String, u64>);

impl Edits {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With one more edit by the store `writer`. It counts apart in each file, so that a fork never
    /// looks like a later state of its original.
    pub(super) fn and_one_by(&self, writer: u64, file: &GameId) -> Self {
        let mut hasher = DefaultHasher::new();
        (writer, file).hash(&mut hasher);
        let mut counts = self.0.clone();
        let count = counts.entry(format!("{:016x}", hasher.finish())).or_default();
        *count = count.saturating_add(1);
        Self(counts)
    }

    /// Whether this strictly dominates `earlier`. An empty vector is comparable with nothing.
    pub(super) fn follow(&self, earlier: &Self) -> bool {
        let has = |(writer, count)| self.0.get(writer).is_some_and(|own| own >= count);
        !earlier.is_empty() && self != earlier && earlier.0.iter().all(has)
    }
}
