//! Small sets held as the bits of a word.

/// The places of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn indexes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
