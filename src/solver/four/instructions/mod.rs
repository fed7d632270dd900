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

use super::search::{CompiledSearch, SearchFn};

/// A compiled search that this processor can run. Only [`available`](Self::available) makes one.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    name: &'static str,
    pub(super) search: SearchFn,
}

impl Instructions {
    /// The fastest first. The last is always `portable`.
    pub(crate) fn available() -> Vec<Self> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect().map(|search| Self { name: "avx512", search }),
            #[cfg(target_arch = "x86_64")]
            avx2::detect().map(|search| Self { name: "avx2", search }),
            Some(Self { name: "portable", search: Portable::search }),
        ];
        detected.into_iter().flatten().collect()
    }

    pub(crate) fn name(self) -> &'static str {
        self.name
    }
}
