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
        GameLine, LineError, StudyLine,
        four::Board,
        line::{Conventions, label, tidy},
    },
};

/// The accepted headings for a column of moves or whole games, in order of preference.
pub(super) const GAME_HEADINGS: &[&str] =
    &["moves", "move sequence", "sequence", "columns", "position", "line", "game", "board"];
const OTHER_HEADINGS: &[&str] = &[
    "rows", "finish", "score", "answer", "result", "verdict", "expected", "notes", "remarks",
    "comment",
];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The names of a table's columns, in lower case.
struct Header {
    names: Vec<String>,
    /// `None` if the cells are separated by spaces.
    separator: Option<char>,
}

impl Header {
    /// The line as a header, if it has nothing that could be a position. Unless it `is_the_first`
    /// line, it needs a known heading too.
    fn of(line: &str, is_the_first: bool) -> Option<Self> {
        let separator = line.chars().find(|c| SEPARATORS.contains(c));
        let names = cells(&line.to_lowercase().replace('_', " "), separator);
        let is_data = |name: &String| {
            name.contains(['/', '='])
                || name.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
                || name.split(' ').next().is_some_and(label::is_introduction)
                || label::begins_with_a_move(name, Board::CLASSIC) && name.len() > 1
        };
        let are_words = names.iter().filter(|name| name.len() > 1).count() > 1;
        let header = Self { names, separator };
        let is_a_header = header.is_known() || is_the_first && separator.is_some() && are_words;
        (is_a_header && !header.names.iter().any(is_data)).then_some(header)
    }

    fn is_known(&self) -> bool {
        let mut known = GAME_HEADINGS.iter().chain(OTHER_HEADINGS);
        known.any(|heading| self.names.iter().any(|name| name == heading))
    }
}

/// The cells of a row. A separator between double quotes belongs to its cell.
fn cells(row: &str, separator: Option<char>) -> Vec<String> {
    let mut is_quoted = false;
    let parts_cells = |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && separator.map_or(tidy::is_separator(c), |separator| c == separator)
    };
    let cells = row.split(parts_cells).map(|cell| tidy::without_quotes(cell).trim().to_owned());
    cells.filter(|cell| separator.is_some() || !cell.is_empty()).collect()
}

/// A line that is neither blank, a comment nor a header.
pub(super) struct Line<'a> {
    number: u64,
    written: &'a str,
    /// Normalised, and without its comment.
    plain: &'a str,
    header: Option<&'a Header>,
}

impl Line<'_> {
    /// The normalised line, without quotes.
    pub(super) fn tidy(&self) -> String {
        tidy::without_quotes(self.plain)
    }

    /// The main line, if all of the line is a study. Its notes may hold what would otherwise begin
    /// a comment or part cells.
    pub(super) fn main_line_of_study(&self, conventions: Conventions) -> Option<GameLine> {
        if !self.written.contains(['(', '{']) || self.header.is_some_and(Header::is_known) {
            return None;
        }
        let study = StudyLine::read(self.written, conventions).ok()?;
        (!study.is_plain()).then(|| study.main_line())
    }

    /// The cell under the first of `headings` that the header has, if the line is a table's row.
    pub(super) fn cell(&self, headings: &[&str]) -> Result<Option<String>, Failure> {
        let Some(Header { names, separator }) = self.header else { return Ok(None) };
        let column = headings.iter().find_map(|heading| names.iter().position(|it| it == heading));
        let cells = cells(self.plain, *separator);
        let used =
            |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0) + 1;
        let Some(column) = column.filter(|_| used(names) > 1 && cells.len() > 1) else {
            return Ok(None);
        };
        if used(&cells) > used(names)
            && cells
                .get(column + 1)
                .is_some_and(|next| label::begins_with_a_move(next, Board::CLASSIC))
        {
            return Err(Failure::input(
                "the row has more cells than the header; put the position in quotes",
            ));
        }
        Ok(Some(cells.get(column).cloned().unwrap_or_default()))
    }

    /// Whether the line is a table row of a few cells under a header. All the cells of `board` need
    /// no header.
    pub(super) fn is_in_a_table(&self, board: Board) -> bool {
        self.header.is_some_and(|header| {
            let is_a_few = |cells: &[String]| {
                (2..board.cell_count()).contains(&cells.iter().filter(|it| !it.is_empty()).count())
            };
            is_a_few(&header.names) && is_a_few(&cells(self.plain, header.separator))
        })
    }

    pub(super) fn warn(&self, doubt: impl Display) {
        // A closed standard error must not stop the answers.
        let _ = writeln!(io::stderr(), "warning: line {}: {doubt}", self.number);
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
    let mut header = None;
    let mut has_begun = false;
    let mut number = 1_u64;
    let at_line = |number, cause: &dyn Display| Failure::within(&format!("line {number}"), cause);
    while let Some(read) = source.next_line().map_err(|error| at_line(number, &error))? {
        // A lone carriage return ends a line too. Otherwise the position after it would be taken
        // for the extra word that a line may have, and get no answer.
        for written in read.trim_end_matches(['\r', '\n']).split('\r') {
            let whole = tidy::plain(written);
            let plain = tidy::without_comment(&whole);
            let new_header = Header::of(plain, !has_begun);
            let is_skipped =
                new_header.as_ref().is_some_and(Header::is_known) || cells(plain, None).is_empty();
            has_begun |= !is_skipped
                && tidy::cells(plain).any(|cell| label::begins_with_a_move(cell, Board::CLASSIC));
            header = new_header.or(header);
            let handled = match is_skipped {
                _ if written.contains(char::REPLACEMENT_CHARACTER) => {
                    Err(Failure::input(LineError::NotText))
                }
                true => Ok(()),
                false => handle(&Line { number, written, plain, header: header.as_ref() }),
            };
            match handled {
                Err(Failure::Input(cause)) => {
                    let _ = at_line(number, &cause).report();
                    outcome = Err(Failure::Reported);
                }
                other => other?,
            }
            number += 1;
        }
    }
    outcome
}

/// Every position of a file, which must have some and no bad line.
pub(super) fn read_all<P>(
    path: &Path,
    mut read: impl FnMut(&Line) -> Result<P, Failure>,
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
