//! The word that stands for a board in a line of text.

use std::{fmt, str::FromStr};

use super::{Board, Lattice, SetupError, Shape, any::Position};
use crate::rules::text;

/// A board's name in the notation, which is the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ShapeName {
    Numbered(Board),
    Triangle21,
    Triangle28,
    Square36,
    Hexagon37,
    /// The position's rows give the holes.
    Custom(Lattice),
}

impl ShapeName {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Numbered(board) => board.id(),
            Self::Triangle21 => "triangle21",
            Self::Triangle28 => "triangle28",
            Self::Square36 => "square36",
            Self::Hexagon37 => "hexagon37",
            Self::Custom(Lattice::Square) => "custom",
            Self::Custom(Lattice::Triangular) => "custom-triangular",
        }
    }

    pub(crate) const fn lattice(self) -> Lattice {
        match self {
            Self::Custom(lattice) => lattice,
            Self::Numbered(Board::Triangle)
            | Self::Triangle21
            | Self::Triangle28
            | Self::Hexagon37 => Lattice::Triangular,
            Self::Numbered(_) | Self::Square36 => Lattice::Square,
        }
    }

    /// The usual start, with `P` for a peg, `.` for the empty hole and a space for no hole.
    pub(super) const fn drawing(self) -> &'static str {
        match self {
            Self::Numbered(Board::French) => "  PPP/ PPPPP/PPP.PPP/PPPPPPP/PPPPPPP/ PPPPP/  PPP",
            Self::Numbered(Board::Wiegleb) => {
                "   PPP/   PPP/   PPP/PPPPPPPPP/PPPP.PPPP/PPPPPPPPP/   PPP/   PPP/   PPP"
            }
            Self::Numbered(Board::Asymmetric) => {
                "  PPP/  PPP/  PPP/PPPPPPPP/PPP.PPPP/PPPPPPPP/  PPP/  PPP"
            }
            Self::Numbered(Board::English) => "  PPP/  PPP/PPPPPPP/PPP.PPP/PPPPPPP/  PPP/  PPP",
            Self::Numbered(Board::Diamond) => {
                "    P/   PPP/  PPPPP/ PPPPPPP/PPPP.PPPP/ PPPPPPP/  PPPPP/   PPP/    P"
            }
            Self::Numbered(Board::Triangle) => "./PP/PPP/PPPP/PPPPP",
            Self::Triangle21 => "./PP/PPP/PPPP/PPPPP/PPPPPP",
            Self::Triangle28 => "P/.P/PPP/PPPP/PPPPP/PPPPPP/PPPPPPP",
            Self::Square36 => "PPPPPP/PPPPPP/PP.PPP/PPPPPP/PPPPPP/PPPPPP",
            Self::Hexagon37 => "PPPP/PPPPP/PPP.PP/PPPPPPP/ PPPPPP/  PPPPP/   PPPP",
            Self::Custom(_) => "",
        }
    }

    /// The shape, where the name alone gives one.
    pub(crate) const fn shape(self) -> Result<Shape, SetupError> {
        match self {
            Self::Custom(_) => Err(SetupError::CustomWithoutRows),
            _ => Ok(Shape::drawn(self)),
        }
    }

    /// The position that has this name and these rows.
    pub(crate) fn position(self, rows: &str) -> Result<Position, SetupError> {
        match self {
            Self::Custom(lattice) => Position::custom(lattice, rows),
            _ => Position::from_rows(self.shape()?, rows),
        }
    }
}

impl fmt::Display for ShapeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for ShapeName {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let presets = Shape::PRESETS.iter().map(|shape| shape.name());
        let mut others = presets.chain([Lattice::Square, Lattice::Triangular].map(Self::Custom));
        match others.find(|other| text::trim(name).eq_ignore_ascii_case(other.id())) {
            Some(other) => Ok(other),
            None => name.parse().map(Self::Numbered),
        }
    }
}
