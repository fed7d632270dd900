//! The results that a rating is worked out from.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::players::rating::{RatedAs, Rating};

/// A rating no longer depends on the results before so many.
const RESULTS_KEPT: usize = 300;

/// The oldest first, and no two with one id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RatedResults(Vec<RatedResult>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct RatedResult {
    /// The name of a game's file without its ending, or a puzzle's line.
    id: String,
    at: Timestamp,
    /// The rating of the level or the puzzle.
    against: i16,
    result: RatedAs,
}

/// The rating after each result, the oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct RatingCurve(Vec<(String, Rating)>);

impl RatedResults {
    pub(super) const NONE: Self = Self(Vec::new());

    pub(crate) fn contains(&self, id: &str) -> bool {
        self.0.iter().any(|rated| rated.id == id)
    }

    /// The time for a result of `now`. It stays the latest even if the clock was set back.
    pub(crate) fn next_time(&self, now: Timestamp) -> Timestamp {
        let after = |last: &RatedResult| last.at.checked_add(SignedDuration::from_micros(1)).ok();
        self.0.last().and_then(after).map_or(now, |after_last| after_last.max(now))
    }

    /// The first result under an `id` stands.
    pub(crate) fn insert(&mut self, id: &str, at: Timestamp, against: i16, result: RatedAs) {
        if !self.contains(id) {
            let place = self.0.partition_point(|rated| (rated.at, rated.id.as_str()) < (at, id));
            self.0.insert(place, RatedResult { id: id.to_owned(), at, against, result });
            self.0.drain(..self.0.len().saturating_sub(RESULTS_KEPT));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for rated in &other.0 {
            self.insert(&rated.id, rated.at, rated.against, rated.result);
        }
    }

    pub(crate) fn curve(&self) -> RatingCurve {
        let mut rating = Rating::default();
        let step = |rated: &RatedResult| {
            rating = rating.after(rated.result, rated.against);
            (rated.id.clone(), rating)
        };
        RatingCurve(self.0.iter().map(step).collect())
    }
}

impl RatingCurve {
    pub(crate) const NONE: Self = Self(Vec::new());

    /// There is none before the first result.
    pub(crate) fn latest(&self) -> Option<Rating> {
        self.0.last().map(|&(_, rating)| rating)
    }

    /// The points of a new player, and then those after each result.
    pub(crate) fn points(&self) -> impl Iterator<Item = i16> {
        let ratings = self.0.iter().map(|&(_, rating)| rating);
        [Rating::default()].into_iter().chain(ratings).map(Rating::points)
    }

    /// The rating after the result `id`, and the points that it gained by it.
    pub(crate) fn step(&self, id: &str) -> Option<(Rating, i16)> {
        let index = self.0.iter().rposition(|(other, _)| other == id)?;
        let (_, after) = self.0[index];
        Some((after, after.points().saturating_sub(self.points().nth(index)?)))
    }
}
