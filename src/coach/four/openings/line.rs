//! One line of an opening.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Game, Rules,
    four::{Board, Color, Column, MovesError, Position},
};

/// Legal moves from the empty board. The last is the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Line {
    /// An array, since a task's goal must be `Copy`. Beyond `length` it holds the middle column.
    columns: [Column; Board::CLASSIC.cell_count()],
    length: u8,
}

impl Line {
    /// `moves` must be legal.
    pub(super) fn new(moves: &[Column]) -> Self {
        let mut columns = [Column::CENTER; Board::CLASSIC.cell_count()];
        columns[..moves.len()].copy_from_slice(moves);
        Self { columns, length: moves.len() as u8 }
    }

    pub(crate) fn columns(&self) -> &[Column] {
        &self.columns[..self.length.into()]
    }

    /// The side that makes its last move.
    pub(crate) const fn side(&self) -> Color {
        if self.length.is_multiple_of(2) { Color::Yellow } else { Color::Red }
    }

    pub(crate) fn game(&self) -> Game<Position> {
        let mut game = Game::default();
        for &column in self.columns() {
            game.play(column).expect("a line is legal");
        }
        game
    }

    /// Each position in which the player is to move, with the line's move there.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Position, Column)> {
        let steps = self.columns().iter().scan(Position::default(), |position, &column| {
            let before = std::mem::replace(position, position.play(column).ok()?);
            Some((before, column))
        });
        steps.filter(|(position, _)| position.to_move() == self.side())
    }

    /// Its first `moves`, which are at most all.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        Self::new(&self.columns()[..moves])
    }

    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        self.columns().starts_with(other.columns())
    }

    pub(crate) fn mirrored(&self) -> Self {
        Self { columns: self.columns.map(|column| Board::CLASSIC.mirror(column)), ..*self }
    }

    /// The moves that are left after `position`, if it is on this line or on its mirror image.
    pub(crate) fn after(&self, position: &Position) -> Option<Vec<Column>> {
        let ply = position.disc_count();
        let line = [*self, self.mirrored()]
            .into_iter()
            .find(|line| line.game().position_at(ply) == Some(position))?;
        Some(line.columns()[ply..].to_vec())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game().fmt(f)
    }
}

impl FromStr for Line {
    type Err = MovesError;

    fn from_str(moves: &str) -> Result<Self, MovesError> {
        Ok(Self::new(moves.parse::<Game<Position>>()?.moves()))
    }
}

impl From<Line> for String {
    fn from(line: Line) -> Self {
        line.to_string()
    }
}

impl TryFrom<String> for Line {
    type Error = MovesError;

    fn try_from(moves: String) -> Result<Self, MovesError> {
        moves.parse()
    }
}
