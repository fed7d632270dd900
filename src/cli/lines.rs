//! Input that holds one position a line.

use std::{fmt::Display, io::BufRead, path::Path};

use super::Failure;
use crate::{input, rules::text};

/// Hands each line's words to `answer`, but for blank lines and `#` comments. A bad line is
/// reported with its number, and the rest are still answered.
pub(super) fn answer_each(
    source: &mut dyn BufRead,
    answer: impl FnMut(&[&str]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if source.fill_buf().is_ok_and(text::is_utf16) {
        answer_lines(&mut input::read_text(source)?.as_bytes(), answer)
    } else {
        answer_lines(source, answer)
    }
}

fn answer_lines(
    source: &mut dyn BufRead,
    mut answer: impl FnMut(&[&str]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut outcome, mut number) = (Ok(()), 1_u64);
    let at_line = |number, cause: &dyn Display| Failure::within(&format!("line {number}"), cause);
    while let Some(read) = input::read_line(source).map_err(|error| at_line(number, &error))? {
        // After a lone carriage return, the next position must not pass for the ignored word.
        for line in read.trim_end().split('\r') {
            let words =
                text::trim(line).split_whitespace().take_while(|word| !word.starts_with('#'));
            let words: Vec<&str> = words.collect();
            match if words.is_empty() { Ok(()) } else { answer(&words) } {
                Err(Failure::Input(cause)) => {
                    at_line(number, &cause).report();
                    outcome = Err(Failure::Reported);
                }
                other => other?,
            }
            number += 1;
        }
    }
    outcome
}

/// The `N` words of a position. One more may follow, such as a known answer, and is ignored.
pub(super) fn position_words<'a, const N: usize>(
    words: &[&'a str],
    form: &str,
) -> Result<[&'a str; N], Failure> {
    let position = words.first_chunk().filter(|_| words.len() <= N + 1);
    position.copied().ok_or_else(|| {
        Failure::input(format!(
            "a line is {form} and at most one more word, but this has {} words",
            words.len()
        ))
    })
}

/// Every position of a file, which must have some and no bad line.
pub(super) fn read_all<P>(
    path: &Path,
    read: impl Fn(&[&str]) -> Result<P, Failure>,
) -> Result<Vec<P>, Failure> {
    let text = input::read_file(path).map_err(|error| Failure::in_file(path, error))?;
    let mut positions = Vec::new();
    answer_each(&mut text.as_bytes(), |words| {
        read(words).map(|position| positions.push(position))
    })?;
    if positions.is_empty() {
        Err(Failure::in_file(path, "there is no position in it"))
    } else {
        Ok(positions)
    }
}
