//! The search, compiled for each kind of processor.
//!
//! Each file here implements [`Lanes`](super::lanes::Lanes) with one set of instructions. Which of
//! them runs is chosen at run time, so a plain `cargo install` gets the fastest.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

pub(super) use portable::Portable;

use super::{
    geometry::{Classic, Geometry},
    search::{CompiledSearch, SearchFn},
};

/// Instructions that this processor has. Only [`available`](Self::available) makes one.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    /// An index into what [`detect`] returns.
    index: usize,
}

impl Instructions {
    /// The fastest first. The last is always `portable`.
    pub(crate) fn available() -> Vec<Self> {
        (0..detect::<Classic>().count()).map(|index| Self { index }).collect()
    }

    pub(crate) fn name(self) -> &'static str {
        self.compiled::<Classic>().0
    }

    /// The search that was compiled with these instructions for one kind of board.
    pub(super) fn search<G: Geometry>(self) -> SearchFn<G> {
        self.compiled().1
    }

    fn compiled<G: Geometry>(self) -> (&'static str, SearchFn<G>) {
        detect().nth(self.index).expect("the processor keeps its instructions")
    }
}

/// The searches that this processor can run, with their names.
fn detect<G: Geometry>() -> impl Iterator<Item = (&'static str, SearchFn<G>)> {
    let detected = [
        #[cfg(target_arch = "x86_64")]
        avx512::detect().map(|search| ("avx512", search)),
        #[cfg(target_arch = "x86_64")]
        avx2::detect().map(|search| ("avx2", search)),
        Some(("portable", Portable::search as SearchFn<G>)),
    ];
    detected.into_iter().flatten()
}
