//! The `--threads` flag.

use std::{num::NonZeroUsize, thread};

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

/// One for each core, up to `most`.
pub(super) fn for_cores(most: usize) -> NonZeroUsize {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new(cores.min(most)).unwrap_or(NonZeroUsize::MIN)
}
