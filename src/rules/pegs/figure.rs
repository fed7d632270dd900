use super::{Board, Hole, Position};

/// A traditional figure of the English board, to be ended with one peg in the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    name: &'static str,
    rows: &'static str,
}

impl Figure {
    /// The figures, from the fewest pegs to the most.
    pub const ALL: &[Self] = &[
        Self { name: "Cross", rows: ".../.P./..PPP../...P.../...P.../.../..." },
        Self { name: "Plus", rows: ".../.P./...P.../.PPPPP./...P.../.P./..." },
        Self { name: "Fireplace", rows: "PPP/PPP/..PPP../..P.P../......./.../..." },
        Self { name: "Pyramid", rows: ".../.P./..PPP../.PPPPP./PPPPPPP/.../..." },
        Self { name: "Arrow", rows: ".P./PPP/.PPPPP./...P.../...P.../PPP/PPP" },
        Self { name: "Diamond", rows: ".P./PPP/.PPPPP./PPP.PPP/.PPPPP./PPP/.P." },
    ];

    /// What it is called.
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
