//! The `--threads` flag.

use std::num::NonZeroUsize;

use crate::solver::four::Solver;

pub(super) fn read(number: &str) -> Result<NonZeroUsize, String> {
    let threads = number
        .trim()
        .parse()
        .ok()
        .filter(|threads: &NonZeroUsize| threads.get() <= Solver::MAX_THREADS);
    threads
        .ok_or_else(|| format!("the number of threads must be from 1 to {}", Solver::MAX_THREADS))
}
