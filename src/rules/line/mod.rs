//! A game as one line, and the reader of all the ways in which people write one.
//!
//! [`tidy`] makes the characters plain, [`link`] takes a game out of a web address, [`document`]
//! finds the game among the lines, and [`four`] or [`pegs`] reads its [`words`].

mod document;
mod drawing;
mod error;
mod four;
mod label;
pub(crate) mod link;
pub(crate) mod pegs;
mod table;
pub(crate) mod tidy;
mod words;

use std::{fmt, str::FromStr};

pub use self::error::LineError;
pub(crate) use self::four::{could_be_the_score, is_solver_output};
pub(crate) use self::words::{refuse_a_rounded_number, without_decimals};
use crate::rules::{
    self, Game, Rules,
    pegs::{Hole, any},
};

/// A game of either kind, read from and written as one line.
///
/// It is also read as books, chats and spreadsheets write it. What is ambiguous is refused.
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
    /// Connect Four: `four 3344251`.
    Four(Game<rules::four::Position>),
    /// Peg Solitaire: `pegs french start=c1 E1-L`.
    Pegs {
        /// The start and the jumps.
        game: Game<rules::pegs::Position>,
        /// The hole in which the last peg is meant to stand.
        finish: Option<Hole>,
    },
    /// Connect Four from a position with no history: `four position=ROWS 5`.
    FourFromPosition(Game<rules::four::Position>),
    /// Peg Solitaire on a preset or a custom board: `pegs custom position=_PP_/PP.P/PPPP A2-R`.
    PegsOnShape {
        /// The start and the jumps.
        game: Game<any::Position>,
        /// The hole in which the last peg is meant to stand.
        finish: Option<Hole>,
    },
}

impl GameLine {
    /// The line of a Connect Four game, wherever it starts.
    pub(crate) fn of_four(game: Game<rules::four::Position>) -> Self {
        if game.start().disc_count() == 0 { Self::Four(game) } else { Self::FourFromPosition(game) }
    }

    pub(crate) const fn as_four(&self) -> Option<&Game<rules::four::Position>> {
        match self {
            Self::Four(game) | Self::FourFromPosition(game) => Some(game),
            Self::Pegs { .. } | Self::PegsOnShape { .. } => None,
        }
    }

    /// The line of a peg game, on whatever board.
    pub(crate) fn of_pegs(game: Game<any::Position>, finish: Option<Hole>) -> Self {
        match game.start().shape().board() {
            Some(board) => {
                let game = game.map(|&position| rules::pegs::Position::on(board, position));
                Self::Pegs { game, finish }
            }
            None => Self::PegsOnShape { game, finish },
        }
    }

    /// The game and the finish of a peg game, on whatever board.
    pub fn to_pegs(&self) -> Option<(Game<any::Position>, Option<Hole>)> {
        match self {
            Self::Pegs { game, finish } => Some((game.map(rules::pegs::Position::to_any), *finish)),
            Self::PegsOnShape { game, finish } => Some((game.clone(), *finish)),
            Self::Four(_) | Self::FourFromPosition(_) => None,
        }
    }

    /// The line's first word, which also names its game in the stored files.
    pub(crate) const fn kind(&self) -> &'static str {
        match self {
            Self::Four(_) | Self::FourFromPosition(_) => rules::four::KIND,
            Self::Pegs { .. } | Self::PegsOnShape { .. } => rules::pegs::KIND,
        }
    }

    pub(crate) const fn seats(&self) -> usize {
        match self {
            Self::Four(_) | Self::FourFromPosition(_) => rules::four::Position::SEATS,
            Self::Pegs { .. } | Self::PegsOnShape { .. } => rules::pegs::Position::SEATS,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Four(game) | Self::FourFromPosition(game) => game.position().is_over(),
            Self::Pegs { game, .. } => game.position().is_over(),
            Self::PegsOnShape { game, .. } => game.position().is_over(),
        }
    }

    /// The moves that wait for redo, which the line itself leaves out.
    pub(crate) fn undone_moves(&self) -> Vec<String> {
        fn written<R: Rules>(game: &Game<R>) -> Vec<String> {
            game.undone_moves().iter().map(ToString::to_string).collect()
        }
        match self {
            Self::Four(game) | Self::FourFromPosition(game) => written(game),
            Self::Pegs { game, .. } => written(game),
            Self::PegsOnShape { game, .. } => written(game),
        }
    }

    /// This game with `undone`, as [`undone_moves`](Self::undone_moves) gave them, waiting for redo.
    pub(crate) fn with_undone_moves(mut self, undone: &[String]) -> Result<Self, LineError> {
        let undone = undone.join(" ");
        if let Self::Four(game) | Self::FourFromPosition(game) = &mut self {
            let ply = game.moves().len();
            game.play_columns(&undone)?;
            game.go_to(ply);
        } else if let Some((mut game, finish)) = self.to_pegs() {
            let ply = game.moves().len();
            pegs::play_jumps(&mut game, &undone)?;
            game.go_to(ply);
            self = Self::of_pegs(game, finish);
        }
        Ok(self)
    }
}

impl FromStr for GameLine {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        link::read(text).map_err(LineError::or_not_text)
    }
}

impl fmt::Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Four(game) if game.position().disc_count() == 0 => f.write_str("four"),
            Self::Four(game) => write!(f, "four {game}"),
            Self::FourFromPosition(game) => write!(f, "four {}", game.with_its_start()),
            Self::Pegs { game, finish } => {
                pegs::write(f, &game.start().to_any(), *finish, game.moves())
            }
            Self::PegsOnShape { game, finish } => {
                pegs::write(f, game.start(), *finish, game.moves())
            }
        }
    }
}
