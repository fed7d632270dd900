//! Boards that are drawn, and not written as moves.
//!
//! A Connect Four board is found as [`rows`] of text or in a program's [`lists`]. Its [`discs`]
//! are told from the empty cells by gravity, and a stated [`turn`] may say who moved first.
//! A peg board is found as [`peg_rows`], which give its [`pegs`].

mod colors;
pub(super) mod discs;
mod lists;
pub(super) mod peg_rows;
mod peg_symbols;
mod pegs;
pub(super) mod rows;
mod style;
pub(super) mod turn;

use unicode_segmentation::UnicodeSegmentation;

pub(super) use self::pegs::is_key_to_a_digit;
use super::tidy::Line;
use crate::rules::four::Board;

/// What stands around and between cells in a program's output, a table or a spreadsheet.
const FRAME: &str = "|[](){},;\"'`";

/// The cells of a drawn Connect Four board, which may have the wrong size.
pub(super) struct Grid {
    /// The board that it should show.
    pub(super) board: Board,
    /// The numbers of the lines that it stands on.
    pub(super) lines: Vec<usize>,
    /// From the top.
    rows: Vec<Vec<String>>,
}

impl Grid {
    pub(super) fn has_the_right_size(&self) -> bool {
        self.rows.len() == self.board.height()
            && self.rows.iter().all(|row| row.len() == self.board.width())
    }

    /// Whether some of its cells are `symbol`, and some are not.
    pub(super) fn has_among_others(&self, symbol: &str) -> bool {
        let cells = || self.rows.iter().flatten();
        cells().any(|cell| cell == symbol) && cells().any(|cell| cell != symbol)
    }
}

/// Splits a text into its Connect Four boards, in their order, and its other lines.
pub(super) fn take_grids(lines: &[Line], board: Board) -> (Vec<Grid>, Vec<Line>) {
    let (mut grids, mut others) = lists::take(lines, board);
    grids.extend(rows::take(&mut others, board));
    grids.sort_by_key(|grid| grid.lines[0]);
    (grids, others)
}

/// The grapheme clusters of `text`. A `:shortcode:` counts as one.
fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let symbol = shortcode(text).or_else(|| text.graphemes(true).next())?;
        text = &text[symbol.len()..];
        Some(symbol)
    })
}

/// The `:shortcode:` with which `text` begins.
fn shortcode(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(':')?;
    let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_+-".contains(c))?;
    (length > 0 && rest[length..].starts_with(':')).then(|| &text[..length + 2])
}

fn is_frame_or_space(c: char) -> bool {
    c.is_whitespace() || FRAME.contains(c)
}

/// Each of `cells` once, with how often it occurs, from the commonest.
fn tally<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut cells: Vec<&str> = cells.into_iter().collect();
    cells.sort_unstable();
    let mut counts: Vec<_> = cells.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
