//! Reading what users give us, in bounded memory.

use std::{
    fs::File,
    io::{self, BufRead, Read},
    path::Path,
};

use crate::rules::text;

/// The most bytes in a line of input, a file or a pasted text.
pub(crate) const SIZE_LIMIT: usize = 1_000_000;

/// The next line, with its line ending, or `None` at the end of the input.
pub(crate) fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(SIZE_LIMIT as u64 + 1).read_until(b'\n', &mut line)?;
    check_size("the line", line.len(), SIZE_LIMIT)?;
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// All of `input`, which may be UTF-16.
pub(crate) fn read_text(input: impl Read) -> io::Result<String> {
    Ok(text::decode(&read_bytes(input, SIZE_LIMIT)?))
}

pub(crate) fn read_file(path: &Path) -> io::Result<String> {
    read_text(File::open(path)?)
}

pub(crate) fn read_bytes(input: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check_size("it", bytes.len(), limit)?;
    Ok(bytes)
}

pub(crate) fn check_size(what: &str, bytes: usize, limit: usize) -> io::Result<()> {
    if bytes > limit {
        let message = format!("{what} is over the limit of {} MB", limit / 1_000_000);
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(())
}
