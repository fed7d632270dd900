use crate::rules::{four::Board, pegs::Shape};

/// The two ways in which a text can be read, and how to say which is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Ambiguity {
    /// The columns count from 0, but `Moves:` begins a line of the terminal, which counts from 1.
    #[error(
        "either the moves count their columns from 0, or from 1; leave out either \"Moves:\" or \
         --columns-from"
    )]
    LabelledMoves,
    /// A drawn board numbers its columns in another way than the moves are read.
    #[error(
        "either the moves count their columns from 0, or from 1; name the moves a to {}, or give \
         --columns-from as the board has it",
        .0.last_letter()
    )]
    DrawnColumns(Board),
    /// On a board of ten columns, `10` stands in a run of digits.
    #[error(
        "either \"10\" among other digits is column 10, or the columns count from 0; write the \
         moves as a to j, or with spaces between them"
    )]
    Ten,
    /// The stated turn contradicts the rows of a `position=`.
    #[error(
        "either R or X moved first, as in any position with / between its rows, or the stated \
         turn is right; draw the board with a row on each line"
    )]
    FirstMover,
    /// The turn is stated below a drawn board and the moves that follow it.
    #[error(
        "either the stated turn is that on the board, or that after the moves; state it above the \
         board"
    )]
    TurnAfterMoves,
    /// Each row of a drawn board has blank cells beside it.
    #[error(
        "either the board's columns begin at the first cell of each row, or further right; give \
         each row {} cells",
        .0.width()
    )]
    Margins(Board),
    /// Either of these symbols could be the empty cell.
    #[error("either \"{0}\" is the empty cell, or \"{1}\" is; write the board as position=ROWS")]
    EmptyCell(String, String),
    /// Either of these symbols could be the peg.
    #[error("either \"{0}\" is a peg, or \"{1}\" is; write P for a peg and . for an empty hole")]
    Peg(String, String),
    /// A drawn peg board does not number its rows from 1 at the top.
    #[error(
        "either the jumps count the rows as the drawing does, or from 1 at the top; number the \
         rows from 1 at the top"
    )]
    DrawnRows,
    /// A drawing could be this preset board, or a custom one.
    #[error(
        "either the drawing is the board {0}, or it is a custom one; name the board above it, as \
         in \"pegs custom\", and draw only its holes"
    )]
    PresetOrCustom(Shape),
}
