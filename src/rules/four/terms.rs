//! What two players agree on before a game.

use serde::{Deserialize, Serialize};

use super::Board;

/// The board, and how a game on it begins. The default is the classic game, the only one that is
/// rated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) board: Board,
    pub(crate) start: Start,
}

/// How the first discs come onto the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Start {
    /// Red begins on the empty board.
    #[default]
    Usual,
    /// One player places the first three discs, and the other chooses a colour.
    Swap,
    /// The first moves are drawn by lot, from those after which best play draws.
    Fair,
}

impl Terms {
    pub(crate) fn are_classic(self) -> bool {
        self == Self::default()
    }
}

impl Start {
    pub(crate) const ALL: [Self; 3] = [Self::Usual, Self::Swap, Self::Fair];

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::Usual
    }

    /// The name that is stored.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Swap => "swap",
            Self::Fair => "fair",
        }
    }
}
