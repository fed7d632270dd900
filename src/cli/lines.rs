//! Input that holds one position a line.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
    path::Path,
};

use super::Failure;
use crate::{
    reading::{self, LineReader},
    rules::{
        GameLine, four,
        line::{link, tidy},
        pegs, text,
    },
};

/// What the header of a spreadsheet calls its columns.
const HEADINGS: &[&str] = &[
    "game", "line", "moves", "position", "board", "rows", "finish", "score", "answer", "result",
    "verdict", "expected", "notes", "remarks", "comment",
];

/// A line that is neither blank nor a comment.
pub(super) struct Line<'a> {
    number: u64,
    written: &'a str,
    /// In plain characters, without quotes.
    pub(super) tidy: String,
}

impl Line<'_> {
    /// The words as they are written, up to a comment.
    pub(super) fn words(&self) -> Vec<&str> {
        let words = text::trim(self.written).split_whitespace();
        words.take_while(|word| !word.starts_with('#')).collect()
    }

    /// The game, if the line begins with `four`, `pegs` or a link to a game.
    pub(super) fn game(&self) -> Result<Option<GameLine>, Failure> {
        let first = tidy::cells(&self.tidy).next().unwrap_or_default().to_lowercase();
        let is_a_game =
            [four::KIND, pegs::KIND].contains(&first.trim_end_matches(':')) || link::is_in(&first);
        is_a_game.then(|| self.tidy.parse()).transpose().map_err(Failure::input)
    }

    pub(super) fn warn(&self, doubt: impl Display) {
        // A closed standard error must not stop the answers.
        let _ = writeln!(io::stderr(), "warning: line {}: {doubt}", self.number);
    }

    /// Whether it is blank, a comment, or a spreadsheet's header or empty row.
    fn is_skipped(&self) -> bool {
        let is_heading = |cell: &str| HEADINGS.iter().any(|name| cell.eq_ignore_ascii_case(name));
        tidy::cells(&self.tidy).all(is_heading)
    }
}

/// Hands each line to `handle`. A bad line is reported with its number, and the rest are still
/// handled. Any other failure ends the reading.
pub(super) fn for_each(
    source: impl BufRead,
    mut handle: impl FnMut(&Line) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut source = LineReader::new(source);
    let mut outcome = Ok(());
    let mut number = 1_u64;
    let at_line = |number, cause: &dyn Display| Failure::within(&format!("line {number}"), cause);
    while let Some(read) = source.next_line().map_err(|error| at_line(number, &error))? {
        // A lone carriage return ends a line too. Otherwise the position after it would be taken
        // for the extra word that a line may have, and get no answer.
        for written in read.trim_end().split('\r') {
            let line = Line { number, written, tidy: tidy::line(written) };
            match if line.is_skipped() { Ok(()) } else { handle(&line) } {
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

/// What follows `option`, such as `finish=`, if `word` begins with that in any letter case.
pub(super) fn option_value<'a>(word: &'a str, option: &str) -> Option<&'a str> {
    let (name, value) = word.split_at_checked(option.len())?;
    name.eq_ignore_ascii_case(option).then_some(value)
}

/// Every position of a file, which must have some and no bad line.
pub(super) fn read_all<P>(
    path: &Path,
    read: impl Fn(&Line) -> Result<P, Failure>,
) -> Result<Vec<P>, Failure> {
    let text = reading::read_file(path).map_err(|error| Failure::in_file(path, error))?;
    let mut positions = Vec::new();
    for_each(text.as_bytes(), |line| read(line).map(|position| positions.push(position)))?;
    if positions.is_empty() {
        Err(Failure::in_file(path, "there is no position in it"))
    } else {
        Ok(positions)
    }
}
