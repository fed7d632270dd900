//! Keys for the table and the book.

use super::{geometry::Geometry, word::Word};

/// Where mirroring takes a loop, it is done only up to this many discs. Later, a search hardly ever
/// meets both a position and its mirror image.
const MIRRORED_DISCS: u32 = 12;

/// A key that is unique to a position, or to it and its mirror image.
///
/// In each column, the sum of the two sets determines both the height and the colour of every disc.
/// It fits in the column and the bit above it.
#[cfg_attr(optimized, inline(always))]
pub(super) fn of<G: Geometry>(board: &G, last_movers_discs: G::Word, occupied: G::Word) -> G::Word {
    let key = last_movers_discs + occupied;
    if G::IS_CLASSIC {
        let [bytes, _] = key.halves();
        key.min(Word::from_halves([bytes.swap_bytes() >> u8::BITS, 0]))
    } else if occupied.count() <= MIRRORED_DISCS {
        key.min(board.mirror(key))
    } else {
        key
    }
}
