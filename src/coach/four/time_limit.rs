//! How long the coach searches before it calls a value unknown.

use std::time::Duration;

use crate::{
    rules::four::Position,
    solver::{Cancel, Slice, four::SolveError},
};

/// A board has up to ten columns to score, and a player waits for them all.
pub(crate) const TIME_FOR_A_QUESTION: Duration = Duration::from_millis(500);

/// The flag that ends the searches for one question about `position`. On the classic board the book
/// makes every search short, so only the end of the slice does.
pub(crate) fn time_limit(position: &Position, slice: &Slice) -> Cancel {
    if position.board().is_classic() {
        slice.cancel().clone()
    } else {
        slice.cancel_after(TIME_FOR_A_QUESTION)
    }
}

/// What a `search` about `position` finds, unless it takes longer than `time` on a board other than
/// the classic one.
pub(crate) fn within<T>(
    time: Duration,
    position: &Position,
    search: impl FnOnce(&Cancel) -> Result<T, SolveError>,
) -> Result<Option<T>, SolveError> {
    search_for(Some(time).filter(|_| !position.board().is_classic()), search)
}

/// What `search` finds, or `None` if `time` runs out first.
pub(crate) fn search_for<T>(
    time: Option<Duration>,
    search: impl FnOnce(&Cancel) -> Result<T, SolveError>,
) -> Result<Option<T>, SolveError> {
    in_time(search(&Cancel::default().or_after(time.unwrap_or(Duration::MAX))), &Slice::whole())
}

/// What a search under a [`time_limit`] has found, unless its time ran out. The end of the slice is
/// still an error.
pub(super) fn in_time<T>(
    found: Result<T, SolveError>,
    slice: &Slice,
) -> Result<Option<T>, SolveError> {
    match found {
        Err(SolveError::Cancelled) if !slice.is_over() => Ok(None),
        found => found.map(Some),
    }
}
