//! The opening book: the scores of the classic board's positions that would be slow to search.
//!
//! A book is [`HEADER`] and then its records in ascending order, so it is searched in place. A
//! record is 7 bytes, big-endian: 49 bits of key, 7 for each column, then 7 of score + 64. A
//! position and its mirror image share a key.

pub(crate) mod journal;
#[cfg(test)]
mod tests;

use super::{geometry::Classic, key};
use crate::rules::four::{Board, Position, Score};

const HEADER: &[u8] = b"dropjump book 1\n";
/// The width of each column of a key, and of the score.
const FIELD_BITS: u32 = 7;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
/// This is added to a score, so that its field is never negative.
const SCORE_OFFSET: i8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u64);

impl Key {
    pub(crate) fn of(position: &Position) -> Self {
        let (own, occupied) = position.bitboards();
        let [last_movers_discs, occupied] =
            [own ^ occupied, occupied].map(|set| Classic.import(set));
        let columns = key::of(&Classic, last_movers_discs, occupied).to_be_bytes();
        Self(columns.into_iter().fold(0, |key, column| key << FIELD_BITS | u64::from(column)))
    }

    /// One of the two positions with this key, if any game leads there.
    pub(crate) fn position(self) -> Option<Position> {
        let mut last_movers_discs = 0;
        let mut occupied = 0;
        for column in 0..Classic.width as u32 {
            let sum = self.0 >> (FIELD_BITS * column) & FIELD;
            let discs = (1 << (sum + 1).ilog2()) - 1;
            occupied |= discs << (Classic.stride * column);
            last_movers_discs |= (sum - discs) << (Classic.stride * column);
        }
        let own = Classic.export(last_movers_discs ^ occupied);
        let position = Position::from_bitboards(Board::CLASSIC, own, Classic.export(occupied));
        let fits = occupied & !Classic.all == 0;
        (fits && matches!(position.moves_that_lead_here(), Ok(Some(_)))).then_some(position)
    }
}

type Record = [u8; 7];

fn encode(key: Key, score: Score) -> Record {
    let word = key.0 << FIELD_BITS | (score.get() + SCORE_OFFSET) as u64;
    let [_, record @ ..] = word.to_be_bytes();
    record
}

fn decode(record: &Record) -> (Key, Option<Score>) {
    let word = record.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    (Key(word >> FIELD_BITS), Score::new((word & FIELD) as i8 - SCORE_OFFSET))
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BookError {
    #[error("this is not an opening book of this version")]
    Foreign,
    #[error("the book is damaged at record {0}")]
    Damaged(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Book<'a> {
    records: &'a [Record],
}

impl Book<'static> {
    /// The built-in book. A test validates it, so that start-up need not.
    pub(crate) fn embedded() -> Self {
        Self { records: EMBEDDED[HEADER.len()..].as_chunks().0 }
    }
}

static EMBEDDED: &[u8] = include_bytes!("../../../../assets/four.book");

impl<'a> Book<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Result<Self, BookError> {
        let (records, rest) = bytes.strip_prefix(HEADER).ok_or(BookError::Foreign)?.as_chunks();
        let is_sound = |index: usize| {
            let (key, score) = decode(&records[index]);
            score.is_some() && (index == 0 || decode(&records[index - 1]).0 < key)
        };
        match (0..records.len()).find(|&index| !is_sound(index)) {
            None if rest.is_empty() => Ok(Self { records }),
            damaged => Err(BookError::Damaged(damaged.unwrap_or(records.len()) + 1)),
        }
    }

    pub(crate) fn write(entries: impl Iterator<Item = (Key, Score)>) -> Vec<u8> {
        let mut records: Vec<Record> = entries.map(|(key, score)| encode(key, score)).collect();
        records.sort_unstable();
        [HEADER, records.as_flattened()].concat()
    }

    pub(crate) fn score(self, position: &Position) -> Option<Score> {
        if !position.board().is_classic() {
            return None;
        }
        let index = self
            .records
            .binary_search_by_key(&Key::of(position), |record| decode(record).0)
            .ok()?;
        decode(&self.records[index]).1
    }

    pub(crate) fn entries(self) -> impl Iterator<Item = (Key, Score)> + use<'a> {
        self.records.iter().map(decode).filter_map(|(key, score)| Some((key, score?)))
    }
}
