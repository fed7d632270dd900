//! The scores found so far, on disk as soon as they are known, so that a killed build resumes.
//!
//! A journal is [`HEADER`] and then records as in a book, in the order in which they were found.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Write},
    path::Path,
};

use super::{Key, Record, decode, encode};
use crate::{reading, rules::four::Score};

const HEADER: &[u8] = b"dropjump book journal 1\n";
/// Far more than the largest book needs.
pub(crate) const SIZE_LIMIT: usize = 64_000_000;

pub(crate) struct Journal {
    file: File,
    pub(crate) scores: HashMap<Key, Score>,
}

impl Journal {
    /// Opens the journal at `path`, or starts one.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| io::Error::other("another build is using it"))?;
        let bytes = reading::read_bytes(&file, SIZE_LIMIT)?;
        if let Some(missing) = HEADER.strip_prefix(bytes.as_slice()) {
            file.write_all(missing)?;
            return Ok(Self { file, scores: HashMap::new() });
        }
        let body = bytes.strip_prefix(HEADER);
        let (records, _) =
            body.ok_or_else(|| io::Error::other("this is not a book's journal"))?.as_chunks();
        // What follows the last whole record was cut short by a kill or a power cut.
        let whole: Vec<_> =
            records.iter().map(decode).map_while(|(key, score)| Some((key, score?))).collect();
        file.set_len((HEADER.len() + whole.len() * size_of::<Record>()) as u64)?;
        Ok(Self { file, scores: whole.into_iter().collect() })
    }

    pub(crate) fn add(&mut self, key: Key, score: Score) -> io::Result<()> {
        self.scores.insert(key, score);
        self.file.write_all(&encode(key, score))
    }
}
