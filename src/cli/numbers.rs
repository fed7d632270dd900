//! The numbers that flags take, each within what makes sense.

use std::{num::NonZeroUsize, time::Duration};

use crate::{rules::text, solver::four::Solver};

const LONGEST_TIME: Duration = Duration::from_secs(86_400);

/// A number of `things` from 1 to `most`.
pub(super) fn count(number: &str, things: &str, most: usize) -> Result<NonZeroUsize, String> {
    let count = text::trim(number).parse().ok().filter(|count: &NonZeroUsize| count.get() <= most);
    count.ok_or_else(|| format!("the number of {things} must be from 1 to {most}"))
}

pub(super) fn threads(number: &str) -> Result<NonZeroUsize, String> {
    count(number, "threads", Solver::MAX_THREADS)
}

pub(super) fn games(number: &str) -> Result<NonZeroUsize, String> {
    count(number, "games", 1_000_000)
}

pub(super) fn seconds(number: &str) -> Result<Duration, String> {
    let time = text::trim(number)
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero() && *time <= LONGEST_TIME).ok_or_else(|| {
        format!(
            "the time limit must be a number of seconds above 0 and up to {}",
            LONGEST_TIME.as_secs()
        )
    })
}
