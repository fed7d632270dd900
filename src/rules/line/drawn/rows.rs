//! Finds the Connect Four boards that are drawn a row to a line, whatever their symbols.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{Grid, is_frame_or_space, style::Style, tally};
use crate::rules::{
    four::{Board, Column},
    line::{
        numbers::without_decimals,
        tidy::{self, Line},
    },
};

/// At least this many consecutive rows are taken as a board.
pub(super) const FEWEST_ROWS: usize = 3;
/// Two kinds of disc, and the empty cell.
pub(super) const MOST_SYMBOLS: usize = 3;
/// What a horizontal border is drawn with, apart from its corners.
const STROKES: &str = "-=_‾¯~*";

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    /// Whether it repeats its symbols as a board's row does, and most prose does not.
    fn is_plausible(&self, board: Board) -> bool {
        let fewest_repeats = (board.width() - MOST_SYMBOLS).min(3);
        row_lengths(board).contains(&self.cells.len())
            && !self.cells.iter().any(|cell| cell.contains(char::is_whitespace))
            && self.cells.len() - tally(self.cells.iter().copied()).len() >= fewest_repeats
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether it is a border, or else an empty row. The number of the other rows decides.
    fn could_be_a_border(&self, board: Board) -> bool {
        let is_uniform = self.cells.iter().all(|cell| *cell == self.cells[0]);
        self.cells.iter().all(|cell| cell.chars().all(is_part_of_a_rule))
            || is_uniform && self.cells.len() > board.width()
    }

    /// Whether it is a title or some moves, which only happen to be as long as the `others`.
    fn is_foreign_to(&self, others: &[Row]) -> bool {
        let known = tally(cells_of(others));
        let is_known = |cell: &&str| known.iter().any(|(symbol, _)| symbol == cell);
        let (shared, new): (Vec<&str>, Vec<&str>) =
            self.cells.iter().copied().filter(|cell| !cell.is_empty()).partition(is_known);
        new.len() > shared.len() && known.len() + tally(new).len() > MOST_SYMBOLS
    }
}

/// The cells that a row may have, with its labels and margins. A row that is a little too short or
/// too long is still found, so that the error can say so.
const fn row_lengths(board: Board) -> RangeInclusive<usize> {
    board.width() - 2..=4 * board.width()
}

fn cells_of<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

/// Takes the boards out of `lines`: first those of the right size, and then any others.
pub(super) fn take(lines: &mut Vec<Line>, board: Board) -> Vec<Grid> {
    let mut grids = Vec::new();
    if lines.len() < FEWEST_ROWS {
        return grids;
    }
    for of_any_size in [false, true] {
        for style in Style::ALL {
            let mut found: Vec<Grid> = runs(lines, style, board)
                .into_iter()
                .filter_map(|run| to_grid(run, style, board))
                .collect();
            found.retain(|grid| of_any_size || grid.has_the_right_size());
            let taken: Vec<usize> = found.iter().flat_map(|grid| grid.lines.clone()).collect();
            lines.retain(|line| taken.binary_search(&line.number).is_err());
            grids.extend(found);
        }
    }
    grids
}

/// Each run of rows that are about equally long, with only borders between them.
fn runs(lines: &[Line], style: Style, board: Board) -> Vec<Vec<Row<'_>>> {
    let mut runs = Vec::new();
    let mut run: Vec<Row> = Vec::new();
    for line in lines {
        let text = tidy::without_comment(&line.drawn);
        let cells = style.cells(text, board.width(), row_lengths(board).end() + 1);
        let row = Row { line: line.number, cells };
        if text.trim_matches(' ').is_empty() || is_rule(text) && row.cells.len() != board.width() {
            continue;
        }
        let is_plausible = row.is_plausible(board);
        if !is_plausible
            || run.last().is_some_and(|it| it.cells.len().abs_diff(row.cells.len()) > 2)
        {
            runs.extend(Some(std::mem::take(&mut run)).filter(|run| run.len() >= FEWEST_ROWS));
        }
        run.extend(is_plausible.then_some(row));
    }
    runs.extend((run.len() >= FEWEST_ROWS).then_some(run));
    runs
}

/// The board in a run of rows, unless no symbol is common enough for that.
fn to_grid(mut rows: Vec<Row>, style: Style, board: Board) -> Option<Grid> {
    let height = board.height();
    while rows.len() > height && rows.last().is_some_and(Row::is_blank) {
        rows.pop();
    }
    for _ in 0..2 {
        if rows.len() > height && rows[0].is_foreign_to(&rows[1..]) {
            rows.remove(0);
        }
        if rows.len() > height && rows[rows.len() - 1].is_foreign_to(&rows[..rows.len() - 1]) {
            rows.pop();
        }
    }
    let lines = rows.iter().map(|row| row.line).collect();
    remove_borders(&mut rows, board);
    remove_margins(&mut rows, style, board);
    let (_, commonest) = tally(cells_of(&rows))[0];
    let is_a_board = 4 * commonest >= cells_of(&rows).count()
        && commonest > height
        && !(style == Style::Spreadsheet && rows.iter().all(Row::is_blank));
    let owned = |row: &Row| row.cells.iter().map(|cell| without_decimals(cell)).collect();
    is_a_board.then(|| Grid { board, lines, rows: rows.iter().map(owned).collect() })
}

/// Removes as many borders as there are surplus rows. An empty row can look like a border, so those
/// that differ from the board's most common symbol go first, and then the lowest.
fn remove_borders(rows: &mut Vec<Row>, board: Board) {
    let (commonest, _) = tally(cells_of(rows))[0];
    let mut borders: Vec<&Row> = rows.iter().filter(|row| row.could_be_a_border(board)).collect();
    borders.sort_by_key(|row| (row.cells.contains(&commonest), Reverse(row.line)));
    let excess = rows.len().saturating_sub(board.height());
    let mut removed: Vec<usize> = borders.iter().take(excess).map(|row| row.line).collect();
    removed.sort_unstable();
    rows.retain(|row| removed.binary_search(&row.line).is_err());
}

/// Removes surplus columns at the sides, if they are labels or a frame.
fn remove_margins(rows: &mut [Row], style: Style, board: Board) {
    while rows
        .iter()
        .all(|row| row.cells.len() == rows[0].cells.len() && row.cells.len() > board.width())
    {
        let last = rows[0].cells.len() - 1;
        let column = |index: usize| tally(rows.iter().map(|row| row.cells[index]));
        let is_in_the_middle = |symbol: &str| {
            rows.iter().any(|row| row.cells[last / 2 - 1..=last / 2 + 1].contains(&symbol))
        };
        let is_margin = |&index: &usize| match &column(index)[..] {
            // If both sides are blank, either could be the board's own empty column.
            [("", _)] if style == Style::Spreadsheet && column(last - index) != column(index) => {
                true
            }
            [(symbol, _)] => !is_in_the_middle(symbol),
            labels => labels.len() == rows.len(),
        };
        let Some(index) = [0, last].into_iter().find(is_margin) else { return };
        rows.iter_mut().for_each(|row| _ = row.cells.remove(index));
    }
}

fn is_part_of_a_rule(c: char) -> bool {
    STROKES.contains(c) || "+|:".contains(c) || c.is_whitespace()
}

/// Whether the line is a border, or underlines a title.
pub(crate) fn is_rule(line: &str) -> bool {
    line.trim_matches(is_frame_or_space).chars().all(is_part_of_a_rule)
        && line.matches(|c| STROKES.contains(c)).count() >= 3
}

/// The name of the leftmost column, if the line names the columns as `1 2 3 4 5 6 7` does.
pub(crate) fn first_column_name(line: &Line, board: Board) -> Option<char> {
    let cells: String = tidy::cells(&line.text).map(without_decimals).collect();
    let names = cells.replace(|c: char| !c.is_alphanumeric(), "");
    // A remark may follow the numbers, but no more moves.
    let numbers = names.trim_end_matches(char::is_alphabetic);
    let from_one = || (1..=board.width()).map(|number| number.to_string());
    let from_zero = (0..board.width()).map(|number| number.to_string());
    let numberings: [String; 3] =
        [from_one().collect(), from_zero.collect(), from_one().rev().collect()];
    let are_names = numberings.iter().any(|it| it == numbers)
        || names.chars().eq(board.columns().map(Column::letter));
    names.chars().next().filter(|_| are_names)
}
