use super::{Board, Hole, Position};
use crate::catalogue::english_name;

/// A traditional figure of the English board, to be ended with one peg in the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    id: &'static str,
    name: &'static str,
    rows: &'static str,
}

impl Figure {
    /// The figures, from the fewest pegs to the most.
    pub const ALL: &[Self] = &[
        Self {
            id: "cross",
            name: english_name("figure-cross"),
            rows: ".../.P./..PPP../...P.../...P.../.../...",
        },
        Self {
            id: "plus",
            name: english_name("figure-plus"),
            rows: ".../.P./...P.../.PPPPP./...P.../.P./...",
        },
        Self {
            id: "fireplace",
            name: english_name("figure-fireplace"),
            rows: "PPP/PPP/..PPP../..P.P../......./.../...",
        },
        Self {
            id: "pyramid",
            name: english_name("figure-pyramid"),
            rows: ".../.P./..PPP../.PPPPP./PPPPPPP/.../...",
        },
        Self {
            id: "arrow",
            name: english_name("figure-arrow"),
            rows: ".P./PPP/.PPPPP./...P.../...P.../PPP/PPP",
        },
        Self {
            id: "diamond",
            name: english_name("figure-diamond"),
            rows: ".P./PPP/.PPPPP./PPP.PPP/.PPPPP./PPP/.P.",
        },
    ];

    /// A name that is the same in every language: `cross`.
    pub(crate) const fn id(self) -> &'static str {
        self.id
    }

    /// What it is called in English.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its pegs.
    pub fn position(self) -> Position {
        Position::from_rows(Board::English, self.rows).expect("the figures fit the board")
    }

    /// The hole for the last peg.
    pub fn finish(self) -> Hole {
        Board::English.usual_start()
    }
}
