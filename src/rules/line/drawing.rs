//! A Connect Four board that is drawn as six rows of symbols.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    LineError,
    tidy::{self, Line},
};
use crate::rules::{
    Game,
    four::{COLUMNS, Color, Position, ROWS, SetupError},
    text,
};

/// A line with this many cells is meant as a row, so that one with a cell too many or too few gets
/// an error that says so.
const ROW_LENGTHS: RangeInclusive<usize> = COLUMNS - 2..=COLUMNS + 2;
/// So many rows, one below the other, are meant as a board.
const FEWEST_ROWS: usize = 3;

/// What a symbol of the usual kinds stands for.
#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Empty,
    Disc(Color),
}

impl Symbol {
    fn of(cell: &str) -> Option<Self> {
        match cell {
            "" | "." | "_" | "-" | "0" | "·" | "⚪" => Some(Self::Empty),
            "r" | "x" | "🔴" => Some(Self::Disc(Color::Red)),
            "y" | "o" | "🟡" => Some(Self::Disc(Color::Yellow)),
            _ => None,
        }
    }
}

struct Row {
    /// The number of its line.
    line: usize,
    cells: Vec<String>,
    /// Bars part its cells, as in our terminal, where a disc can have any symbol.
    has_bars: bool,
}

impl Row {
    fn read(line: &Line) -> Option<Self> {
        let row = |cells, has_bars| Self { line: line.number, cells, has_bars };
        let unnumbered = without_row_number(line.text.trim());
        let between_bars = unnumbered.strip_prefix('|').unwrap_or(unnumbered);
        let between_bars = between_bars.strip_suffix('|').unwrap_or(between_bars);
        if let Some(cells) = parted_cells(between_bars, '|') {
            return (!is_column_names(&line.text)).then(|| row(cells, true));
        }
        let is_known = |cell: &String| Symbol::of(cell).is_some();
        let of_a_spreadsheet = [',', ';', '\t']
            .into_iter()
            .find_map(|separator| parted_cells(&line.text, separator))
            .filter(|cells| cells.iter().all(is_known));
        let cells = of_a_spreadsheet.unwrap_or_else(|| {
            let symbols = unnumbered.replace(|c| tidy::is_separator(c) || "|[]".contains(c), "");
            symbols.graphemes(true).take(ROW_LENGTHS.end() + 1).map(str::to_owned).collect()
        });
        let unknown = cells.iter().filter(|cell| !is_known(cell)).count();
        (ROW_LENGTHS.contains(&cells.len()) && unknown <= 1).then(|| row(cells, false))
    }

    /// Whether it is a spreadsheet's empty row, which need not belong to a board.
    fn is_blank(&self) -> bool {
        !self.has_bars && self.cells.iter().all(String::is_empty)
    }

    /// Whether it is an empty row or a border, depending on how many other rows there are.
    fn could_be_a_border(&self) -> bool {
        self.is_blank() || ["-", "_"].iter().any(|dash| self.cells.iter().all(|cell| cell == dash))
    }
}

/// The cells between the `separator`s of `line`, if they are a row's: one symbol or none in each.
fn parted_cells(line: &str, separator: char) -> Option<Vec<String>> {
    let mut cells: Vec<&str> = line.split(separator).map(str::trim).collect();
    while separator != '|' && cells.len() > COLUMNS && cells.last() == Some(&"") {
        cells.pop();
    }
    let is_row = ROW_LENGTHS.contains(&cells.len())
        && cells.iter().all(|cell| cell.graphemes(true).nth(1).is_none());
    is_row.then(|| cells.into_iter().map(str::to_owned).collect())
}

fn without_row_number(line: &str) -> &str {
    let rest = line.strip_prefix(['1', '2', '3', '4', '5', '6']);
    rest.filter(|rest| rest.starts_with([' ', '\t', '|'])).map_or(line, str::trim_start)
}

fn is_column_names(line: &str) -> bool {
    let names = line.replace(|c| tidy::is_separator(c) || c == '|', "");
    ["1234567", "0123456", "abcdefg"].contains(&names.as_str())
}

/// Whether the line is a border, or underlines a title.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-+=_|:".contains(c) || c.is_whitespace())
        && line.matches(['-', '=', '_']).count() >= 3
}

pub(super) struct Drawing {
    /// The number of its first line.
    pub(super) line: usize,
    rows: Vec<Row>,
}

impl Drawing {
    fn new(mut rows: Vec<Row>) -> Self {
        let line = rows[0].line;
        while rows.len() > ROWS && rows.last().is_some_and(Row::could_be_a_border) {
            rows.pop();
        }
        let mut excess = rows.len().saturating_sub(ROWS);
        rows.retain(|row| {
            let is_border = excess > 0 && row.could_be_a_border();
            excess -= usize::from(is_border);
            !is_border
        });
        Self { line, rows }
    }

    pub(super) fn position(&self) -> Result<Position, LineError> {
        if self.rows.len() > ROWS && self.rows.len().is_multiple_of(ROWS) {
            return Err(LineError::TwoGames(self.rows[ROWS].line));
        }
        let first_mover = self.first_mover()?;
        let disc = |cell: &String| match cell {
            _ if Symbol::of(cell) == Some(Symbol::Empty) => None,
            _ if Some(cell.as_str()) == first_mover => Some(Color::Red),
            _ => Some(Color::Yellow),
        };
        let grid: Vec<Vec<_>> =
            self.rows.iter().map(|row| row.cells.iter().map(disc).collect()).collect();
        Ok(Position::from_grid(&grid)?)
    }

    /// Whether it has the shape of some position of `game`. One that cannot be read gets the
    /// benefit of the doubt, since the terminal's symbols can be anything.
    pub(super) fn could_show(&self, game: &Game<Position>) -> bool {
        let Ok(drawn) = self.position() else { return true };
        let occupied = |position: &Position| position.bitboards().1;
        game.positions().iter().any(|position| occupied(position) == occupied(&drawn))
    }

    /// The symbol of the side that moved first, or `None` if that side has no disc.
    fn first_mover(&self) -> Result<Option<&str>, LineError> {
        let is_red = |side: &Side| Symbol::of(side.symbol) == Some(Symbol::Disc(Color::Red));
        let is_yellow = |side: &Side| Symbol::of(side.symbol) == Some(Symbol::Disc(Color::Yellow));
        let first = match &self.sides()?[..] {
            [] => return Ok(None),
            [only] if only.discs > 1 && is_yellow(only) => return Ok(None),
            [only] => only.symbol,
            [a, b] if a.discs == b.discs + 1 => a.symbol,
            [a, b] if b.discs == a.discs + 1 => b.symbol,
            [a, b] if is_red(a) && !is_red(b) => a.symbol,
            [a, b] if is_red(b) && !is_red(a) => b.symbol,
            [_, _] => return Err(LineError::UnknownFirstMover),
            [_, _, third, ..] => return Err(LineError::ThirdSymbol(text::excerpt(third.symbol))),
        };
        Ok(Some(first))
    }

    /// The kinds of disc on the board, up to a third.
    fn sides(&self) -> Result<Vec<Side<'_>>, SetupError> {
        let mut sides: Vec<Side> = Vec::new();
        for row in &self.rows {
            for symbol in row.cells.iter().filter(|cell| Symbol::of(cell) != Some(Symbol::Empty)) {
                if Symbol::of(symbol).is_none() && !row.has_bars {
                    return Err(unknown_symbol(symbol));
                }
                match sides.iter().position(|side| side.symbol == symbol) {
                    Some(index) => sides[index].discs += 1,
                    None if sides.len() < 3 => sides.push(Side { symbol, discs: 1 }),
                    None => {}
                }
            }
        }
        Ok(sides)
    }
}

/// One kind of disc on a drawn board.
struct Side<'a> {
    symbol: &'a str,
    discs: usize,
}

fn unknown_symbol(cell: &str) -> SetupError {
    SetupError::UnknownSymbol(cell.chars().next().unwrap_or_default())
}

/// Parts a text into its drawn boards and its other lines. The boards' column names and borders,
/// and the lines with no word, are in neither.
pub(super) fn take_out(lines: Vec<Line>) -> (Vec<Line>, Vec<Drawing>) {
    let mut others: Vec<Line> = Vec::new();
    let mut drawings = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while lines.peek().is_some() {
        let mut run = Vec::new();
        while let Some(line) =
            lines.next_if(|line| is_rule(&line.text) || Row::read(line).is_some())
        {
            run.push(line);
        }
        let rows: Vec<Row> = run.iter().filter_map(Row::read).collect();
        if rows.len() >= FEWEST_ROWS && !rows.iter().all(Row::is_blank) {
            others.pop_if(|above| is_column_names(&above.text));
            lines.next_if(|below| is_column_names(&below.text));
            drawings.push(Drawing::new(rows));
        } else {
            others.extend(run.into_iter().filter(|line| !is_rule(&line.text)));
            others.extend(lines.next());
        }
    }
    others.retain(|line| tidy::cells(&line.text).next().is_some());
    (others, drawings)
}

/// Whether `word` is a position's rows, joined by `/`.
pub(super) fn is_joined_rows(word: &str) -> bool {
    word.matches('/').count() >= FEWEST_ROWS
        && word.graphemes(true).all(|cell| cell == "/" || Symbol::of(cell).is_some())
}

/// Reads the value of `position=`. There red moved first, whatever the counts.
pub(super) fn read_joined_rows(rows: &str) -> Result<Position, SetupError> {
    let disc = |cell| match Symbol::of(cell) {
        Some(Symbol::Empty) => Ok(None),
        Some(Symbol::Disc(color)) => Ok(Some(color)),
        None => Err(unknown_symbol(cell)),
    };
    let grid: Result<Vec<Vec<_>>, _> =
        rows.split('/').map(|row| row.graphemes(true).map(disc).collect()).collect();
    Position::from_grid(&grid?)
}
