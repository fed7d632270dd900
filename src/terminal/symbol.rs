//! What stands for a disc or a peg on a board of text.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// One character as a reader sees it. It may be made of several `char`s, as `❤️` is, and may be
/// two columns wide.
#[derive(Clone, Debug)]
pub(crate) struct Symbol(String);

/// Why a text cannot stand for a disc.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SymbolError {
    NotOneCharacter,
    /// It has no width, joins the bar beside it, or is that bar.
    LostOnTheBoard,
}

impl Symbol {
    pub(crate) fn new(text: &str) -> Result<Self, SymbolError> {
        if text.graphemes(true).count() != 1 {
            return Err(SymbolError::NotOneCharacter);
        }
        let stands_alone = format!("|{text}|").graphemes(true).count() == 3;
        if !stands_alone
            || text.width() == 0
            || text.starts_with('|')
            || text.contains(char::is_control)
        {
            return Err(SymbolError::LostOnTheBoard);
        }
        Ok(Self(text.to_owned()))
    }

    /// The nearest to it that a [`Player`](crate::players::Player) can have.
    pub(crate) fn first_char(&self) -> char {
        self.0.chars().next().expect("a symbol is not empty")
    }

    /// Whether the two differ at most in asking for an emoji's look, as `❤` and `❤️` do.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let plain = |symbol: &Self| symbol.0.replace(['\u{fe0e}', '\u{fe0f}'], "");
        plain(self) == plain(other)
    }

    /// The columns that a cell needs for it.
    pub(super) fn width(&self) -> usize {
        self.0.width().max(1)
    }

    /// The symbol, and the spaces that fill a cell of `width` columns.
    pub(super) fn padded(&self, width: usize) -> String {
        format!("{}{}", self.0, " ".repeat(width.saturating_sub(self.0.width())))
    }
}

impl From<char> for Symbol {
    fn from(symbol: char) -> Self {
        Self(symbol.to_string())
    }
}
