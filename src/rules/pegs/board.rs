use std::{fmt, str::FromStr, sync::LazyLock};

use super::{Direction, Hole, SetupError, Shape, ShapeName};
use crate::{catalogue::english_name, rules::text};

/// One of the six numbered boards. It is read by name or number, and written by name. [`Shape`] is
/// any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Board {
    /// 1: 37 holes.
    French,
    /// 2: 45 holes.
    Wiegleb,
    /// 3: 39 holes.
    Asymmetric,
    /// 4: 33 holes.
    English,
    /// 5: 41 holes.
    Diamond,
    /// 6: 15 holes.
    Triangle,
}

impl Board {
    /// The boards in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::French,
        Self::Wiegleb,
        Self::Asymmetric,
        Self::English,
        Self::Diamond,
        Self::Triangle,
    ];

    /// The number by which the terminal offers this board.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// The name that is read, printed and stored: `french`. It is the same in every language.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::French => "french",
            Self::Wiegleb => "wiegleb",
            Self::Asymmetric => "asymmetric",
            Self::English => "english",
            Self::Diamond => "diamond",
            Self::Triangle => "triangle",
        }
    }

    /// The name as it stands in an English sentence or heading: "French".
    pub const fn title(self) -> &'static str {
        match self {
            Self::French => const { english_name("board-french") },
            Self::Wiegleb => const { english_name("board-wiegleb") },
            Self::Asymmetric => const { english_name("board-asymmetric") },
            Self::English => const { english_name("board-english") },
            Self::Diamond => const { english_name("board-diamond") },
            Self::Triangle => const { english_name("board-triangle") },
        }
    }

    /// Every hole, row by row from the top.
    pub fn holes(self) -> &'static [Hole] {
        static HOLES: LazyLock<Vec<Vec<Hole>>> =
            LazyLock::new(|| Board::ALL.iter().map(|&board| Shape::from(board).holes()).collect());
        &HOLES[self as usize]
    }

    /// The holes of each row, from the top.
    pub fn rows(self) -> impl Iterator<Item = &'static [Hole]> {
        self.holes().chunk_by(|a, b| a.row() == b.row())
    }

    /// Whether this board has that hole.
    pub fn contains(self, hole: Hole) -> bool {
        Shape::from(self).contains(hole)
    }

    /// The hole that is empty at the usual start.
    pub fn usual_start(self) -> Hole {
        Shape::from(self).usual_start()
    }

    /// The ways in which a peg can jump.
    pub const fn directions(self) -> &'static [Direction] {
        ShapeName::Numbered(self).lattice().directions()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Board {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let name = text::trim(name);
        let named = |board: &Self| {
            name.eq_ignore_ascii_case(board.id()) || name == board.number().to_string()
        };
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| SetupError::UnknownBoard(text::excerpt(name)))
    }
}
