use std::{fmt, str::FromStr};

use super::{Direction, Hole, SetupError, layout::Layout};
use crate::rules::text;

/// The shape of a board. It is read by name or number, and written by name.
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

    /// The name as it stands in a sentence or a heading: "English".
    pub const fn title(self) -> &'static str {
        match self {
            Self::French => "French",
            Self::Wiegleb => "Wiegleb",
            Self::Asymmetric => "Asymmetric",
            Self::English => "English",
            Self::Diamond => "Diamond",
            Self::Triangle => "Triangle",
        }
    }

    /// Every hole, row by row from the top.
    pub fn holes(self) -> &'static [Hole] {
        &Layout::of(self).holes
    }

    /// The holes of each row, from the top.
    pub fn rows(self) -> impl Iterator<Item = &'static [Hole]> {
        self.holes().chunk_by(|a, b| a.row() == b.row())
    }

    /// Whether this board has that hole.
    pub fn contains(self, hole: Hole) -> bool {
        Layout::of(self).bit(hole).is_some()
    }

    /// The hole that is empty at the usual start.
    pub fn usual_start(self) -> Hole {
        Layout::of(self).usual_start
    }

    /// The ways in which a peg can jump.
    pub const fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self {
            Self::Triangle => &[Left, Right, UpLeft, UpRight, DownLeft, DownRight],
            _ => &[Left, Right, Up, Down],
        }
    }

    /// Where `hole` lies from the middle of the board, rightward and downward, when neighbouring
    /// holes are 1 apart.
    pub(crate) fn place(self, hole: Hole) -> (f32, f32) {
        let (column, row) = (hole.column() as f32, hole.row() as f32);
        let last_row = self.holes().last().map_or(0, |last| last.row()) as f32;
        match self {
            Self::Triangle => (column - row / 2.0, (row - last_row * 2.0 / 3.0) * 0.75_f32.sqrt()),
            _ => (column - last_row / 2.0, row - last_row / 2.0),
        }
    }

    pub(crate) fn holes_from_the_middle(self) -> Vec<Hole> {
        let mut holes = self.holes().to_vec();
        holes.sort_by_key(|&hole| {
            let (x, y) = self.place(hole);
            (100.0 * (x * x + y * y)).round() as u32
        });
        holes
    }

    pub(crate) fn require(self, hole: Hole) -> Result<Hole, SetupError> {
        if self.contains(hole) { Ok(hole) } else { Err(SetupError::NoSuchHole(self, hole)) }
    }

    /// The usual start, with `P` for a peg, `.` for the empty hole and a space for no hole.
    pub(super) const fn drawing(self) -> &'static str {
        match self {
            Self::French => "  PPP/ PPPPP/PPP.PPP/PPPPPPP/PPPPPPP/ PPPPP/  PPP",
            Self::Wiegleb => {
                "   PPP/   PPP/   PPP/PPPPPPPPP/PPPP.PPPP/PPPPPPPPP/   PPP/   PPP/   PPP"
            }
            Self::Asymmetric => "  PPP/  PPP/  PPP/PPPPPPPP/PPP.PPPP/PPPPPPPP/  PPP/  PPP",
            Self::English => "  PPP/  PPP/PPPPPPP/PPP.PPP/PPPPPPP/  PPP/  PPP",
            Self::Diamond => {
                "    P/   PPP/  PPPPP/ PPPPPPP/PPPP.PPPP/ PPPPPPP/  PPPPP/   PPP/    P"
            }
            Self::Triangle => "./PP/PPP/PPPP/PPPPP",
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_ascii_lowercase())
    }
}

impl FromStr for Board {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let name = text::trim(name);
        let named = |board: &Self| {
            name.eq_ignore_ascii_case(board.title()) || name == board.number().to_string()
        };
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| SetupError::UnknownBoard(text::excerpt(name)))
    }
}
