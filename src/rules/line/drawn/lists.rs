//! Finds the Connect Four boards that a program has printed: nested lists, a flat list of cells, or
//! a row of the UCI data set.

use std::ops::Range;

use super::{Grid, is_frame_or_space, rows::FEWEST_ROWS, symbols, tally};
use crate::rules::{
    four::Board,
    line::{
        numbers::without_decimals,
        tidy::{self, Line},
    },
};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// A board, and the bytes of the text that it takes up.
type Found = (Range<usize>, Vec<Vec<String>>);

/// Extracts the boards in `lines`, and returns them with the remaining text.
pub(super) fn take(lines: &[Line], board: Board) -> (Vec<Grid>, Vec<Line>) {
    let mut text = String::new();
    let mut spans = Vec::new();
    for line in lines {
        let start = text.len();
        text += tidy::without_comment(&line.drawn);
        spans.push(start..text.len());
        text.push('\n');
    }
    let mut found = in_brackets(&text, board);
    if found.is_empty() {
        // A spreadsheet's column has a cell on each line.
        let has_one_cell =
            |span: &Range<usize>| is_0_1_or_2(text[span.clone()].trim_matches(is_frame_or_space));
        for run in spans.chunk_by(|a, b| has_one_cell(a) && has_one_cell(b)) {
            let span = run[0].start..run[run.len() - 1].end;
            found.extend(flat(&text[span.clone()], board).map(|rows| (span, rows)));
        }
    }
    let mut grids = Vec::new();
    let mut others = lines.to_vec();
    for (span, rows) in found {
        let index_of = |byte| spans.partition_point(|line| line.end < byte);
        let (first, last) = (index_of(span.start), index_of(span.end));
        grids.push(Grid {
            board,
            lines: lines[first..=last].iter().map(|line| line.number).collect(),
            rows,
        });
        text.replace_range(span.clone(), &" ".repeat(span.len()));
        others[first..=last].iter_mut().for_each(|line| line.drawn.clear());
    }
    // Text beside a board stays on its line.
    for (line, span) in others.iter_mut().zip(spans).filter(|(line, _)| line.drawn.is_empty()) {
        *line = Line::new(line.number, &text[span]);
    }
    (grids, others)
}

/// The boards among the innermost lists of `text`: one flat list, or a run of rows.
fn in_brackets(text: &str, board: Board) -> Vec<Found> {
    let brackets: Vec<_> =
        text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)).collect();
    let innermost: Vec<Range<usize>> = brackets
        .windows(2)
        .filter(|pair| pair[0].1.starts_with(OPENING) && pair[1].1.starts_with(CLOSING))
        .map(|pair| pair[0].0 + 1..pair[1].0)
        .collect();
    let is_gap = |c| tidy::is_separator(c) || OPENING.contains(&c) || CLOSING.contains(&c);
    let board_in = |lists: &[Range<usize>]| {
        let rows = match lists {
            [list] => flat(&text[list.clone()], board)?,
            _ => nested(lists.iter().map(|list| cells(&text[list.clone()])).collect(), board)?,
        };
        let is_around = |brackets: [char; 3]| {
            move |c: char| c.is_whitespace() || c == ',' || brackets.contains(&c)
        };
        let before = text[..lists[0].start].trim_end_matches(is_around(OPENING));
        let after = text[lists[lists.len() - 1].end..].trim_start_matches(is_around(CLOSING));
        // The span keeps to the lines that have a bracket of the list.
        let start = before.len() + text[before.len()..].find(OPENING)?;
        Some((start..text[..text.len() - after.len()].rfind(CLOSING)? + 1, rows))
    };
    innermost
        .chunk_by(|a, b| text[a.end..b.start].chars().all(is_gap))
        .filter_map(board_in)
        .collect()
}

/// The cells of a list. Between commas one may be blank.
fn cells(list: &str) -> Vec<String> {
    let list = list.trim_matches(tidy::is_separator);
    let cell = |cell: &str| without_decimals(cell.trim_matches(is_frame_or_space));
    if list.contains([',', ';']) {
        list.split([',', ';']).map(cell).collect()
    } else {
        match list.contains('\'') {
            // NumPy puts no commas between its strings, and one may be a space.
            true => list.split('\'').skip(1).step_by(2).map(cell).collect(),
            false => list.split_whitespace().map(cell).collect(),
        }
    }
}

/// `rows`, if they are about as many and as long as a board's.
fn nested(rows: Vec<Vec<String>>, board: Board) -> Option<Vec<Vec<String>>> {
    let is_a_board = rows.len() >= FEWEST_ROWS
        && rows.iter().all(|row| row.len().abs_diff(board.width()) <= 2)
        && tally(rows.iter().flatten().map(String::as_str))[0].1 > board.height();
    is_a_board.then_some(rows)
}

/// The rows of a board that is one list: of cells, or of a string for each row.
fn flat(list: &str, board: Board) -> Option<Vec<Vec<String>>> {
    let (width, height) = (board.width(), board.height());
    let mut cells = cells(list);
    let spelled = |word: &String| symbols(word).map(str::to_owned).collect::<Vec<_>>();
    if cells.len() == height && list.contains(['"', '\'']) {
        return nested(cells.iter().map(spelled).collect(), board);
    }
    cells.pop_if(|last| ["win", "loss", "draw"].contains(&last.to_lowercase().as_str()));
    if cells.len() == 1 || cells.len() == height && cells.iter().all(|row| row.len() == width) {
        cells = cells.iter().flat_map(spelled).collect();
    }
    // A list of about the right length is meant as a board, so that the error can give its length.
    if cells.len().abs_diff(board.cell_count()) > width {
        return None;
    }
    let is_uci = cells.iter().all(|cell| ["x", "o", "b"].contains(&cell.to_lowercase().as_str()));
    let is_digits = cells.iter().all(|cell| is_0_1_or_2(cell.trim_end_matches('.')));
    if cells.len() != board.cell_count() {
        return (is_uci || is_digits).then(|| vec![cells]);
    }
    if is_uci {
        let row = |row| cells.iter().skip(row).step_by(height).cloned().collect();
        return Some((0..height).rev().map(row).collect());
    }
    is_digits.then(|| cells.chunks(width).map(<[String]>::to_vec).collect())
}

fn is_0_1_or_2(cell: &str) -> bool {
    ["0", "1", "2"].contains(&cell)
}
