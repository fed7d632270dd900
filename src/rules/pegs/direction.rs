use std::fmt;

/// The way a peg jumps. Square grids have the first four; triangular ones have all but up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// `L`
    Left,
    /// `R`
    Right,
    /// `U`
    Up,
    /// `D`
    Down,
    /// `UL`
    UpLeft,
    /// `UR`
    UpRight,
    /// `DL`
    DownLeft,
    /// `DR`
    DownRight,
}

impl Direction {
    /// The direction that a lower-case abbreviation or word names: `ul` or `upleft`.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "l" | "left" => Self::Left,
            "r" | "right" => Self::Right,
            "u" | "up" => Self::Up,
            "d" | "down" => Self::Down,
            "ul" | "upleft" => Self::UpLeft,
            "ur" | "upright" => Self::UpRight,
            "dl" | "downleft" => Self::DownLeft,
            "dr" | "downright" => Self::DownRight,
            _ => return None,
        })
    }

    /// The change of letter and of row. The triangle's rows all start at `a`, so a hole keeps its
    /// letter along the line from upper right to lower left.
    pub(super) const fn step(self) -> (isize, isize) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up | Self::UpRight => (0, -1),
            Self::Down | Self::DownLeft => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "L",
            Self::Right => "R",
            Self::Up => "U",
            Self::Down => "D",
            Self::UpLeft => "UL",
            Self::UpRight => "UR",
            Self::DownLeft => "DL",
            Self::DownRight => "DR",
        })
    }
}
