//! What the symbols of a Connect Four board mean: which is empty, and whose discs moved first.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Grid,
    colors::usual_side,
    rows::{FEWEST_ROWS, MOST_SYMBOLS},
    tally, turn,
};
use crate::rules::{
    Game,
    four::{Board, Cell, Color, Position, SetupError},
    line::{Ambiguity, LineError, tidy::Line},
    text,
};

impl Grid {
    /// The position, given the text's other lines, which may say whose turn it is.
    pub(crate) fn position(&self, others: &[Line]) -> Result<Position, LineError> {
        let (board, height) = (self.board, self.board.height());
        match &self.rows[..] {
            [list] => return Err(LineError::CellCount(list.len(), board)),
            rows if rows.len() > height && rows.len().is_multiple_of(height) => {
                return Err(LineError::TwoGames(
                    self.lines[self.lines.len() * height / rows.len()],
                ));
            }
            rows if rows.len() == height
                && rows.iter().all(|row| has_blank_margins(row, board)) =>
            {
                return Err(LineError::TwoReadings(Ambiguity::Margins(board)));
            }
            rows if !self.has_the_right_size() => {
                let blank: Vec<_> = rows.iter().map(|row| vec![None; row.len()]).collect();
                return Ok(board.set_up_grid(&blank)?);
            }
            _ => {}
        }
        let drawing = Drawing::of(self.rows.clone(), board);
        let has_a_floor = drawing.count("") > 0 && drawing.count("_") > 2;
        match drawing.read(others) {
            Err(_) if drawing.symbols.len() > MOST_SYMBOLS || has_a_floor => {
                drawing.loosened().read(others)
            }
            read => read,
        }
    }

    /// Whether it shows some position of `game`. One of the wrong size gets the benefit of the
    /// doubt, since the terminal's symbols can be anything, even the `#` of a comment.
    pub(crate) fn could_show(&self, game: &Game<Position>) -> bool {
        let board = self.board;
        let symbol =
            |cell: Cell| &self.rows[board.height() - 1 - cell.row()][cell.column().index()];
        let shows = |position: &Position| {
            let agree = |a, b| (symbol(a) == symbol(b)) == (position.disc(a) == position.disc(b));
            board.cells().all(|a| board.cells().all(|b| agree(a, b)))
        };
        !self.has_the_right_size()
            || game.positions().iter().any(shows)
            || self.position(&[]).is_ok_and(|position| game.positions().contains(&position))
    }
}

fn has_blank_margins(row: &[String], board: Board) -> bool {
    row.len() > board.width() && row[0].is_empty() && row[row.len() - 1].is_empty()
}

/// A symbol for each cell of a board.
struct Drawing {
    board: Board,
    rows: Vec<Vec<String>>,
    /// The most common first.
    symbols: Vec<String>,
}

impl Drawing {
    fn of(rows: Vec<Vec<String>>, board: Board) -> Self {
        let counts = tally(rows.iter().flatten().map(String::as_str));
        let symbols = counts.iter().map(|(symbol, _)| (*symbol).to_owned()).collect();
        Self { board, rows, symbols }
    }

    /// Without the capitals that mark a move, and with one symbol for the usual empty cells.
    fn loosened(&self) -> Self {
        let plain = |cell: &String| match cell.as_str() {
            "" | "_" | "-" | "·" => ".".to_owned(),
            _ => cell.to_uppercase(),
        };
        Self::of(self.rows.iter().map(|row| row.iter().map(plain).collect()).collect(), self.board)
    }

    fn count(&self, symbol: &str) -> usize {
        self.rows.iter().flatten().filter(|cell| *cell == symbol).count()
    }

    /// Whether no disc would float if `empty` were the empty cell.
    fn gravity_allows(&self, empty: &str) -> bool {
        let rests = |pair: &[Vec<String>], column: usize| {
            pair[0][column] == empty || pair[1][column] != empty
        };
        self.rows.windows(2).all(|pair| (0..self.board.width()).all(|column| rests(pair, column)))
    }

    fn read(&self, others: &[Line]) -> Result<Position, LineError> {
        if let Some(extra) = self.symbols.get(MOST_SYMBOLS) {
            return Err(LineError::ThirdSymbol(text::excerpt(extra)));
        }
        let allowed: Vec<&String> =
            self.symbols.iter().filter(|it| self.gravity_allows(it)).collect();
        let is_full = matches!(&self.symbols[..], [a, b] if self.count(a) - self.count(b) <= 1);
        if is_full && (allowed.is_empty() || self.with_empty(None, others).is_ok()) {
            return self.with_empty(None, others);
        }
        let is_a_reading = |empty: &&&String| {
            matches!(
                self.with_empty(Some(empty), others),
                Ok(_) | Err(LineError::UnknownFirstMover(..))
            )
        };
        match allowed.iter().filter(is_a_reading).collect::<Vec<_>>()[..] {
            [only] => self.with_empty(Some(only), others),
            [a, b, ..] => Err(LineError::TwoReadings(Ambiguity::EmptyCell(
                text::excerpt(a),
                text::excerpt(b),
            ))),
            // The likeliest symbol for an empty cell gives the most accurate error.
            [] => {
                let (on_top, _) = tally(self.rows[0].iter().map(String::as_str))[0];
                let is_usual = |it: &&String| ["", ".", "0", "_", "-", "⚪"].contains(&it.as_str());
                let usual = allowed.first().copied().or(self.symbols.iter().find(is_usual));
                self.with_empty(Some(usual.map_or(on_top, String::as_str)), others)
            }
        }
    }

    fn with_empty(&self, empty: Option<&str>, others: &[Line]) -> Result<Position, LineError> {
        let discs: Vec<&str> =
            self.symbols.iter().map(String::as_str).filter(|it| Some(*it) != empty).collect();
        let with_first = |first: &str| {
            let side = |cell: &String| if cell == first { Color::Red } else { Color::Yellow };
            let disc = |cell: &String| discs.contains(&cell.as_str()).then(|| side(cell));
            let rows: Vec<Vec<_>> =
                self.rows.iter().map(|row| row.iter().map(disc).collect()).collect();
            Ok(self.board.set_up_grid(&rows)?)
        };
        let Some(&more) = discs.first() else { return Ok(Position::new(self.board)) };
        let lead = self.count(more) - discs.get(1).map_or(0, |fewer| self.count(fewer));
        let is_red = |symbol: &&str| usual_side(symbol) == Some(Color::Red);
        let reds: Vec<&str> = discs.iter().copied().filter(is_red).collect();
        if lead > 1 || empty.is_some_and(|empty| !self.gravity_allows(empty)) {
            // This fails, and says which disc floats or how many each side has.
            return with_first(reds.first().unwrap_or(&more));
        }
        let stated = turn::first_movers(others, &discs, lead == 0);
        if lead == 1 {
            let is_contradicted = stated.iter().flatten().any(|first| *first != 0);
            return if is_contradicted {
                Err(LineError::WrongTurn(text::excerpt(more)))
            } else {
                with_first(more)
            };
        }
        match (&stated[..], &reds[..]) {
            ([Some(first)], _) => with_first(discs[*first]),
            ([], [red]) => with_first(red),
            _ => Err(LineError::UnknownFirstMover(text::excerpt(more), text::excerpt(discs[1]))),
        }
    }
}

/// A cell of `position=`, which has the usual symbols only.
fn usual_cell(symbol: &str) -> Result<Option<Color>, SetupError> {
    match symbol {
        "." | "_" | "-" | "0" | "·" | "⚪" => Ok(None),
        "r" | "x" | "🔴" => Ok(Some(Color::Red)),
        "y" | "o" | "🟡" => Ok(Some(Color::Yellow)),
        _ => Err(SetupError::UnknownSymbol(symbol.chars().next().unwrap_or_default())),
    }
}

/// Whether `word` is a position's rows, joined by `/`.
pub(crate) fn is_joined_rows(word: &str) -> bool {
    word.matches('/').count() >= FEWEST_ROWS
        && word.graphemes(true).all(|cell| cell == "/" || usual_cell(cell).is_ok())
}

/// Reads the value of `position=`. There red moved first, whatever the counts.
pub(crate) fn read_joined_rows(rows: &str, board: Board) -> Result<Position, SetupError> {
    let grid: Result<Vec<Vec<_>>, _> =
        rows.split('/').map(|row| row.graphemes(true).map(usual_cell).collect()).collect();
    board.set_up_grid(&grid?)
}
