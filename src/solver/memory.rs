//! Memory for the tables that threads share.

#![allow(unsafe_code)]

use std::{
    io,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// Buckets of `N` words, all zero at first.
pub(super) struct Buckets<const N: usize> {
    memory: Memory,
    /// The top `64 - shift` bits of a hash are the index.
    shift: u32,
}

impl<const N: usize> Buckets<N> {
    /// `bytes` must give a bucket count that is a power of two, and at least 512.
    pub(super) fn new(bytes: usize) -> io::Result<Self> {
        let buckets = bytes / size_of::<[AtomicU64; N]>();
        assert!(buckets.is_power_of_two() && buckets >= 1 << 9);
        Ok(Self { memory: zeroed(bytes)?, shift: 64 - buckets.ilog2() })
    }

    #[inline(always)]
    pub(super) fn get(&self, hash: u64) -> &[AtomicU64; N] {
        // SAFETY: the shift leaves an index below the number of buckets. The memory is aligned for
        // words, starts as zeros, lives as long as `self`, and is only ever used as these atomics.
        unsafe {
            &*self.memory.as_ptr().cast::<[AtomicU64; N]>().add((hash >> self.shift) as usize)
        }
    }

    /// The bucket of `hash` and its neighbour, in the same order for both.
    #[inline(always)]
    pub(super) fn pair(&self, hash: u64) -> [&[AtomicU64; N]; 2] {
        let last_bit = 1 << self.shift;
        [self.get(hash & !last_bit), self.get(hash | last_bit)]
    }

    /// Sets every word to zero.
    pub(super) fn clear(&mut self) {
        let buckets = 1 << (64 - self.shift);
        let words = (0..buckets).flat_map(|index| self.get(index << self.shift));
        words.for_each(|word| word.store(0, Relaxed));
    }

    /// Starts to fetch a bucket, so that the wait overlaps with other work.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        let bucket: *const _ = self.get(hash);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it has no visible effect.
        unsafe {
            std::arch::x86_64::_mm_prefetch(bucket.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
        let _ = bucket;
    }
}

#[cfg(not(target_family = "wasm"))]
type Memory = memmap2::MmapRaw;

/// The system supplies each page when it is first touched.
#[cfg(not(target_family = "wasm"))]
fn zeroed(bytes: usize) -> io::Result<Memory> {
    let memory = memmap2::MmapMut::map_anon(bytes)?;
    // Huge pages are faster, but not needed.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory.into())
}

#[cfg(target_family = "wasm")]
type Memory = Vec<AtomicU64>;

/// WebAssembly has no lazily mapped pages, so all the memory is allocated at once.
#[cfg(target_family = "wasm")]
fn zeroed(bytes: usize) -> io::Result<Memory> {
    let words = bytes / size_of::<AtomicU64>();
    let mut memory = Vec::new();
    memory.try_reserve_exact(words)?;
    memory.resize_with(words, AtomicU64::default);
    Ok(memory)
}
