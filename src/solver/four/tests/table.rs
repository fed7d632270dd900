//! The table tells apart all the keys of every board.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::support::board;
use crate::{
    rules::four::Board,
    solver::four::{
        geometry::{Geometry, with_geometry},
        table::{Hash, LEAST_BYTES, TranspositionTable},
        word::Word,
    },
};

/// Stores a key, and looks up those that differ from it in one bit or two. Since the hash is a
/// product, a bit that the table dropped would show among them.
fn assert_no_false_hits<G: Geometry>(board: &G, score: i32) {
    let key_bits: u128 = (board.all | board.caps).into();
    let flips: Vec<u128> = (0..128).map(|bit| 1 << bit & key_bits).collect();
    let hash = |key| Hash::of::<G>(G::Word::truncate(key));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut table = TranspositionTable::new(LEAST_BYTES).unwrap();
    for _ in 0..20 {
        let key = random.random::<u128>() & key_bits;
        table.clear();
        let unknown = table.bounds(hash(key));
        assert!(unknown.low < -score && unknown.high > score);
        table.store(hash(key), -score, -score, 1);
        table.store(hash(key), score + 1, score, u64::MAX);
        let stored = table.bounds(hash(key));
        assert_eq!((stored.low, stored.high), (-score, score));
        for flip in flips.iter().flat_map(|one| flips.iter().map(move |other| one | other)) {
            assert_eq!(table.bounds(hash(key ^ flip)).low == unknown.low, flip != 0, "{flip:x}");
        }
    }
}

#[test]
fn the_largest_board_of_each_geometry_has_room_for_its_keys_and_scores() {
    for (board, score) in [(Board::CLASSIC, 21), (board(8, 7, 3), 28), (board(10, 10, 3), 50)] {
        with_geometry!(board, |geometry| assert_no_false_hits(geometry, score));
    }
}

#[test]
fn hashes_that_differ_in_any_one_bit_keep_their_own_bounds() {
    fn check<W: Word>(bits: impl Iterator<Item = u32>) {
        let base = 0x1234_5678_9abc_d000_0fed_cba9_8765_4300;
        for bit in bits {
            let table = TranspositionTable::new(LEAST_BYTES).unwrap();
            let hashes = [base, base ^ 1 << bit].map(|bits| Hash(W::truncate(bits)));
            table.store(hashes[0], 1, 1, 100);
            table.store(hashes[1], 2, 2, 1000);
            table.store(hashes[0], 4, 3, 10_000);
            let bounds = hashes.map(|hash| table.bounds(hash));
            assert_eq!((bounds[0].low, bounds[0].high, bounds[1].low), (1, 3, 2), "bit {bit}");
            assert!(bounds[1].high > 3, "bit {bit}");
        }
    }
    check::<u64>(0..64);
    check::<u128>((8..64).chain(64 + 9..128));
}
