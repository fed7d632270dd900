use std::{num::NonZeroUsize, thread};

/// How many threads to use: one for each core, up to `most`.
pub(crate) fn cores_up_to(most: usize) -> NonZeroUsize {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new(cores.min(most)).unwrap_or(NonZeroUsize::MIN)
}
