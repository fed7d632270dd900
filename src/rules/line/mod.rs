//! A game as one line, and the reader of all the ways in which people write one.
//!
//! [`tidy`] normalises the characters, [`link`] extracts a game from a URL, [`document`] finds the
//! game among the lines, [`drawn`] or [`written`], and [`four`] or [`pegs`] parses its [`words`].
//! Before [`document`], [`study`] takes out any side lines and notes, and [`stated_board`] any
//! [`settings`].

mod ambiguity;
mod conventions;
mod document;
mod drawn;
mod error;
mod fault;
mod four;
pub(crate) mod label;
pub(crate) mod link;
mod link_escapes;
mod note;
pub(crate) mod numbers;
mod other_size;
pub(crate) mod pegs;
pub(crate) mod settings;
mod stated_board;
mod study;
mod study_line;
mod table;
pub(crate) mod tidy;
mod words;
mod written;

use std::{fmt, str::FromStr};

pub(crate) use self::conventions::{Conventions, Numbering};
pub use self::{ambiguity::Ambiguity, error::LineError, fault::StudyFault, study_line::StudyLine};
use crate::rules::{self, Game, GameKind, Rules, pegs::Hole};

/// A game of either kind, read from and written as one line.
///
/// It is also read as books, chats and spreadsheets write it. What is ambiguous is refused.
/// Of a [`StudyLine`] it reads the main line.
///
/// ```
/// use dropjump::rules::GameLine;
///
/// let line: GameLine = "PEGS English b4-d4 e4 left".parse()?;
/// assert_eq!(line.to_string(), "pegs english B4-R E4-L");
/// assert_eq!("4, 4, 5, 3".parse::<GameLine>()?.to_string(), "four 4453");
/// assert_eq!("1. d1 d2 2. e1".parse::<GameLine>()?.to_string(), "four 445");
/// assert!("4453\n44".parse::<GameLine>().is_err());
/// # Ok::<(), dropjump::rules::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameLine {
    /// Connect Four: `four 3344251`, `four size=8x7 4453`, or `four position=ROWS 5` from a position
    /// with no history.
    Four(Game<rules::four::Position>),
    /// Peg Solitaire: `pegs french start=c1 E1-L`.
    Pegs {
        /// The start and the jumps.
        game: Game<rules::pegs::Position>,
        /// The hole in which the last peg is meant to stand.
        finish: Option<Hole>,
    },
}

impl GameLine {
    /// Reads a game in any form, by these `conventions` unless it states its own board.
    pub(crate) fn read(text: &str, conventions: impl Into<Conventions>) -> Result<Self, LineError> {
        StudyLine::read(text, conventions).map(|study| study.main_line())
    }

    pub(crate) const fn as_four(&self) -> Option<&Game<rules::four::Position>> {
        match self {
            Self::Four(game) => Some(game),
            Self::Pegs { .. } => None,
        }
    }

    pub(crate) const fn of_pegs(game: Game<rules::pegs::Position>, finish: Option<Hole>) -> Self {
        Self::Pegs { game, finish }
    }

    /// The game and the finishing hole, if this is a peg game.
    pub(crate) fn to_pegs(&self) -> Option<(Game<rules::pegs::Position>, Option<Hole>)> {
        match self {
            Self::Pegs { game, finish } => Some((game.clone(), *finish)),
            Self::Four(_) => None,
        }
    }

    pub(crate) const fn kind(&self) -> GameKind {
        match self {
            Self::Four(_) => GameKind::Four,
            Self::Pegs { .. } => GameKind::Pegs,
        }
    }

    pub(crate) const fn seats(&self) -> usize {
        match self {
            Self::Four(_) => rules::four::Position::SEATS,
            Self::Pegs { .. } => rules::pegs::Position::SEATS,
        }
    }

    /// How many moves are on the board.
    pub(crate) fn ply(&self) -> usize {
        match self {
            Self::Four(game) => game.moves().len(),
            Self::Pegs { game, .. } => game.moves().len(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Four(game) => game.position().is_over(),
            Self::Pegs { game, .. } => game.position().is_over(),
        }
    }

    /// The undone moves, which the line itself leaves out.
    pub(crate) fn undone_moves(&self) -> Vec<String> {
        fn written<R: Rules>(game: &Game<R>) -> Vec<String> {
            game.undone_moves().iter().map(ToString::to_string).collect()
        }
        match self {
            Self::Four(game) => {
                let symbol = |&column| game.start().board().symbol(column).into();
                game.undone_moves().iter().map(symbol).collect()
            }
            Self::Pegs { game, .. } => written(game),
        }
    }

    /// Restores the redo history that [`undone_moves`](Self::undone_moves) returned.
    pub(crate) fn with_undone_moves(mut self, undone: &[String]) -> Result<Self, LineError> {
        let undone = undone.join(" ");
        match &mut self {
            Self::Four(game) => {
                let ply = game.moves().len();
                game.play_columns(&undone)?;
                game.go_to(ply);
            }
            Self::Pegs { game, .. } => {
                let ply = game.moves().len();
                pegs::play_jumps(game, &undone)?;
                game.go_to(ply);
            }
        }
        Ok(self)
    }
}

impl FromStr for GameLine {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        Self::read(text, Numbering::FromOne)
    }
}

impl StudyLine {
    /// Reads a study or a game in any form, by these `conventions` unless it states its own board.
    pub(crate) fn read(text: &str, conventions: impl Into<Conventions>) -> Result<Self, LineError> {
        let conventions = conventions.into();
        link::read(text, conventions)
            .map_err(|error| other_size::suggest(error.or_not_text(text), text, conventions))
    }
}

impl FromStr for StudyLine {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        Self::read(text, Numbering::FromOne)
    }
}

impl fmt::Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Four(game) => {
                f.write_str("four")?;
                game.words().iter().try_for_each(|word| write!(f, " {word}"))
            }
            Self::Pegs { game, finish } => pegs::write(f, game.start(), *finish, game.moves()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GameLine;

    #[test]
    fn undone_moves_on_ten_columns_are_restored() {
        let Ok(GameLine::Four(mut game)) = "four size=10x6 ajej".parse() else { panic!() };
        game.go_to(1);
        let line = GameLine::Four(game);
        let stored: GameLine = line.to_string().parse().unwrap();
        assert_eq!(stored.with_undone_moves(&line.undone_moves()), Ok(line));
    }
}
