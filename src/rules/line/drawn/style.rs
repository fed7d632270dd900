//! The ways to split a row of a drawn Connect Four board into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::{is_frame_or_space, symbols};
use crate::rules::line::tidy;

/// All rows of a board have the same style.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// `| |X|O|`
    Bars,
    /// ` |X|O`
    InnerBars,
    /// `,X,O`
    Spreadsheet,
    /// `[ ][X][O]`
    Brackets,
    /// `0 1 -1`
    Words,
    /// `|.XO|`
    Symbols,
    /// `|  X O|`
    Padded,
    /// `,,X|`, where even a comma or a bar is a cell.
    Bare,
}

impl Style {
    pub(super) const ALL: [Self; 8] = [
        Self::Bars,
        Self::InnerBars,
        Self::Spreadsheet,
        Self::Brackets,
        Self::Words,
        Self::Symbols,
        Self::Padded,
        Self::Bare,
    ];

    /// The cells of `line`, up to `most` of them. It should have `columns`.
    pub(super) fn cells(self, line: &str, columns: usize, most: usize) -> Vec<&str> {
        let unquoted = line.trim_matches(|c| tidy::is_separator(c) || c == '"' || c == '`');
        let inside = unquoted.strip_prefix('|').unwrap_or(unquoted);
        let inside = inside.strip_suffix('|').unwrap_or(inside);
        let has_two_bars = inside.len() + 2 == unquoted.len();
        let cells: &mut dyn Iterator<Item = &str> = match self {
            Self::Bars => &mut inside.split('|').map(without_floor),
            Self::InnerBars if !line.starts_with('|') => &mut line.split('|').map(str::trim),
            Self::Spreadsheet => {
                &mut line.split([',', ';', '\t']).map(|cell| cell.trim_matches(is_frame_or_space))
            }
            Self::Brackets => &mut line.split([']', ')']).filter_map(after_a_bracket),
            Self::Words => &mut line.split(is_frame_or_space).filter(|word| !word.is_empty()),
            Self::Symbols => &mut symbols(line).filter(|it| !it.starts_with(is_frame_or_space)),
            Self::Padded if has_two_bars && inside.is_ascii() => &mut equal_parts(inside, columns),
            Self::Bare => &mut line.graphemes(true).filter(|it| !it.trim().is_empty()),
            Self::InnerBars | Self::Padded => return Vec::new(),
        };
        cells.take(most).collect()
    }
}

/// `X` for `_X_`, where the underscores are the floor of the cell.
fn without_floor(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('_').and_then(|cell| cell.strip_suffix('_')).unwrap_or(cell)
}

fn after_a_bracket(text: &str) -> Option<&str> {
    text.rsplit_once(['[', '(']).map(|(_, cell)| cell.trim())
}

/// The cells of a row in ASCII, if `columns` of them fill it. It may end in one space more or less.
fn equal_parts(row: &str, columns: usize) -> impl Iterator<Item = &str> {
    let width = ((row.len() + 1) / columns).max(1);
    let has_a_margin = width > 1 && row.len() == width * columns + 1;
    let row = row.strip_suffix(' ').filter(|_| has_a_margin).unwrap_or(row);
    (0..row.len()).step_by(width).map(move |start| row[start..row.len().min(start + width)].trim())
}
