//! Finds a peg board that is drawn a row to a line, and where its holes lie.

use unicode_width::UnicodeWidthStr;

use super::{
    FRAME, is_frame_or_space,
    peg_symbols::is_usual,
    rows::{first_column_name, is_rule},
    symbols, tally,
};
use crate::rules::{
    four::Board,
    line::{
        numbers::is_digits,
        tidy::{self, Line},
    },
    pegs::{Hole, Lattice},
};

/// No row of a board is longer, even with the names of its holes.
const LONGEST_LINE: usize = 300;

/// A symbol, and its horizontal position.
pub(super) type Placed = (usize, String);

pub(super) struct Row {
    line: usize,
    /// The row's leading number. It is a cell, if the other rows show that it is not a label.
    number: Option<usize>,
    pub(super) cells: Vec<Placed>,
    /// Beside a triangular board, the terminal names each hole.
    names: Vec<Hole>,
}

impl Row {
    fn read(line: &Line) -> Option<Self> {
        // Among a few symbols, a `#` stands for a peg or for no hole. Otherwise it begins a comment.
        let text = tidy::without_comment(&line.drawn);
        let whole = (text != line.drawn).then(|| Self::of(line.number, &line.drawn)).flatten();
        let has_few_symbols =
            |row: &Self| tally(row.cells.iter().map(|(_, it)| it.as_str())).len() <= 3;
        whole.filter(has_few_symbols).or_else(|| Self::of(line.number, text))
    }

    fn of(line: usize, mut text: &str) -> Option<Self> {
        let first = text.split(is_frame_or_space).find(|word| !word.is_empty());
        let first = first.filter(|_| text.len() <= LONGEST_LINE)?;
        let number = first.parse().ok().filter(|_| is_digits(first) && first.len() <= 2);
        let mut names = Vec::new();
        while let Some((before, last)) =
            text.trim_end().rsplit_once(' ').filter(|_| number.is_some())
            && let Ok(name) = last.parse()
        {
            names.insert(0, name);
            text = before;
        }
        let cells = placed(text);
        let label_length = number.map_or(0, |_| first.len());
        let own: Vec<&str> = cells.iter().skip(label_length).map(|(_, it)| it.as_str()).collect();
        let is_a_row = look_like_holes(&own) && (names.is_empty() || names.len() == own.len());
        is_a_row.then_some(Self { line, number, cells, names })
    }
}

/// Whether `symbols` are pegs and holes, and neither prose nor a jump such as `11-13` or `a1-r`.
fn look_like_holes(symbols: &[&str]) -> bool {
    let is_a_letter = |symbol: &str| symbol.starts_with(char::is_alphabetic);
    let usual = symbols.iter().filter(|symbol| is_usual(symbol)).count();
    let kinds = tally(symbols.iter().copied()).len();
    let are_holes = 2 * usual > symbols.len() || usual > 0 && kinds <= 3 && kinds < symbols.len();
    let has_a_jump = symbols.iter().any(|symbol| is_digits(symbol) && !is_usual(symbol))
        || symbols.windows(2).any(|pair| is_a_letter(pair[0]) && pair[1] == "1");
    // A row with a remark beside it must not pass for prose, or the board would lose that row.
    let begin_as_holes = symbols
        .get(..3)
        .is_some_and(|first| first.iter().all(|it| is_usual(it) && is_a_letter(it)));
    are_holes && !has_a_jump || begin_as_holes
}

/// The symbols of a line. In a spreadsheet's row each stands in the place of its cell.
fn placed(text: &str) -> Vec<Placed> {
    let text = text.to_lowercase();
    let cells: Vec<&str> =
        text.split([',', ';', '\t']).map(|it| it.trim_matches(is_frame_or_space)).collect();
    let mut placed = Vec::new();
    if cells.len() > 1 && cells.iter().all(|cell| symbols(cell).count() <= 1) {
        placed.extend(cells.iter().map(ToString::to_string).enumerate());
    } else {
        let mut place = 0;
        for symbol in symbols(&text) {
            placed.push((place, symbol.to_owned()));
            place += if symbol.len() > 1 && symbol.starts_with(':') { 2 } else { symbol.width() };
        }
    }
    placed.retain(|(_, symbol)| !symbol.trim_matches(is_frame_or_space).is_empty());
    placed
}

pub(crate) struct Drawing {
    /// The number of its first line.
    pub(crate) line: usize,
    /// The line on which a second board begins, if there is one.
    pub(super) second: Option<usize>,
    pub(super) rows: Vec<Row>,
    /// The positions of the letters above the columns.
    pub(super) letters: Vec<usize>,
    /// Whether it has bars, brackets, commas or column numbers, as a Connect Four board may.
    pub(super) is_framed: bool,
    /// Whether the rows are numbered, but not from 1 at the top.
    pub(crate) has_foreign_numbers: bool,
    is_numbered: bool,
}

/// The first peg board that `lines` may hold, and the lines that are no part of it.
pub(crate) fn take(lines: &[Line]) -> Option<(Drawing, Vec<Line>)> {
    let kept = without_borders(lines);
    let mut runs = Vec::new();
    let mut start = 0;
    for run in kept.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
        let above = kept[..start].last().filter(|_| run[0].1.is_some());
        let letters = above.map(|(above, _)| letters_in(above)).unwrap_or_default();
        let is_whole = run.len() > 1
            || run[0].1.as_ref().is_some_and(|row| !letters.is_empty() || !row.names.is_empty());
        if is_whole && run.iter().any(|(line, _)| !line.text.trim().is_empty()) {
            runs.push((start..start + run.len(), letters));
        }
        start += run.len();
    }
    let (span, letters) = runs.first()?.clone();
    let is_framed = kept[span.clone()]
        .iter()
        .any(|(line, _)| tidy::without_comment(&line.drawn).contains(|c| FRAME.contains(c)))
        || lines
            .iter()
            .any(|line| first_column_name(line, Board::CLASSIC).is_some_and(char::is_numeric));
    let second = runs.get(1).map(|(span, _)| kept[span.start].0.number);
    let mut rows = Vec::new();
    let mut others = Vec::new();
    for (index, (line, row)) in kept.into_iter().enumerate() {
        match row.filter(|_| span.contains(&index)) {
            Some(row) => rows.push(row),
            None if letters_in(line).is_empty()
                && first_column_name(line, Board::CLASSIC).is_none() =>
            {
                others.push(line.clone())
            }
            None => {}
        }
    }
    Some((Drawing::new(rows, letters, second, is_framed), others))
}

/// Each line with its row, if it is one. Borders are left out, and so is a number alone, which is the
/// terminal's row with no hole.
fn without_borders(lines: &[Line]) -> Vec<(&Line, Option<Row>)> {
    let mut read: Vec<_> = lines.iter().map(|line| (line, Row::read(line))).collect();
    let has_dashes_for_holes = read.iter().any(|(line, row)| {
        row.is_some() && !is_rule(&line.drawn) && line.drawn.contains(['-', '_'])
    });
    let is_a_border = |text: &str| {
        let could_be_a_row =
            text.contains('*') || has_dashes_for_holes && !text.contains(['+', '=']);
        is_rule(text) && !could_be_a_row
    };
    let is_a_number = |text: &str| text.len() <= 2 && is_digits(text);
    read.retain(|(line, _)| !is_a_border(&line.drawn) && !is_a_number(line.text.trim()));
    read
}

/// Where the letters stand, if the line is `a b c` and so on.
fn letters_in(line: &Line) -> Vec<usize> {
    let letters = if line.text.len() <= LONGEST_LINE { placed(&line.text) } else { Vec::new() };
    let are_in_order = letters.iter().zip('a'..).all(|((_, it), letter)| it.starts_with(letter));
    letters.into_iter().filter(|_| are_in_order).map(|(place, _)| place).collect()
}

impl Drawing {
    fn new(
        mut rows: Vec<Row>,
        letters: Vec<usize>,
        second: Option<usize>,
        is_framed: bool,
    ) -> Self {
        let numbers: Vec<usize> = rows.iter().map_while(|row| row.number).collect();
        let is_labelled = numbers.len() == rows.len()
            && (rows.len() == 1 || numbers.iter().any(|&number| number > 1));
        let is_numbered = is_labelled && numbers[0] > 0 && numbers.is_sorted_by(|a, b| a < b);
        for (row, number) in rows.iter_mut().zip(&numbers).filter(|_| is_labelled) {
            row.cells.drain(..number.to_string().len());
        }
        // An empty line separates two boards, unless there is one under every row.
        let gap = |pair: &[Row]| pair[1].line - pair[0].line;
        let least_gap = rows.windows(2).map(gap).min();
        let is_a_break = |pair: &&[Row]| {
            if is_labelled {
                pair[1].number == rows[0].number
            } else {
                Some(gap(pair)) != least_gap
            }
        };
        let second = rows.windows(2).find(is_a_break).map(|pair| pair[1].line).or(second);
        let has_foreign_numbers = is_labelled && !is_numbered;
        Self {
            line: rows[0].line,
            second,
            rows,
            letters,
            is_framed,
            has_foreign_numbers,
            is_numbered,
        }
    }

    pub(super) fn has_names(&self) -> bool {
        !self.letters.is_empty() || !self.rows[0].names.is_empty()
    }

    /// The hole of each cell in reading order, unless the cells do not line up.
    pub(super) fn holes(&self) -> Option<(Lattice, Vec<Hole>)> {
        if self.rows.iter().all(|row| !row.names.is_empty()) {
            return Some((
                Lattice::Triangular,
                self.rows.iter().flat_map(|row| row.names.clone()).collect(),
            ));
        }
        let mut points = Vec::new();
        let mut step =
            self.letters.windows(2).map(|pair| pair[1] - pair[0]).fold(0, common_divisor);
        for (index, row) in self.rows.iter().enumerate() {
            let y = row.number.filter(|_| self.is_numbered).map_or(index, |number| number - 1);
            points.extend(row.cells.iter().map(|&(x, _)| (x, y)));
            step =
                row.cells.windows(2).map(|pair| pair[1].0 - pair[0].0).fold(step, common_divisor);
        }
        let step = step.max(1);
        let leftmost = points.iter().map(|&(x, _)| x).min()?;
        if points.iter().all(|(x, _)| (x - leftmost) % step == 0) {
            // Letters that have lost their indentation do not show where column `a` is.
            let is_over_a_column =
                |&a: &usize| a > 0 && a <= leftmost && (leftmost - a) % step == 0;
            let origin = self.letters.first().copied().filter(is_over_a_column).unwrap_or(leftmost);
            let holes = points.iter().map(|&(x, y)| Hole::new((x - origin) / step, y));
            return Some((Lattice::Square, holes.collect::<Option<_>>()?));
        }
        // Each row of a triangular board lies half a step further left than the one above it.
        let doubled = |&(x, y): &(usize, usize)| 2 * x + step * y;
        let origin = points.iter().map(doubled).min()?;
        let hole = |point: &(usize, usize)| {
            let offset = doubled(point) - origin;
            Hole::new(offset / (2 * step), point.1).filter(|_| offset % (2 * step) == 0)
        };
        Some((Lattice::Triangular, points.iter().map(hole).collect::<Option<_>>()?))
    }
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
