//! Serde for positions and moves. Each is written in its notation, and checked when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Game, Rules,
    four::{self, Board, Cell, Color, Column, Score, bits},
    pegs::{self, Hole, Jump, Shape},
};

macro_rules! serialize_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
serialize_as_text!(Column, Hole, Jump);

macro_rules! deserialize_from_text {
    ($($type:ty),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}
deserialize_from_text!(Column, Hole, Jump, pegs::Position);

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(i8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such score"))
    }
}

/// `[column, row]`, both counted from 1 at the bottom left.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column().index() + 1, self.row() + 1].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [column, row] = <[usize; 2]>::deserialize(deserializer)?;
        let cell = || Self::new(Column::from_index(column.checked_sub(1)?)?, row.checked_sub(1)?);
        cell().ok_or_else(|| D::Error::custom("no such cell"))
    }
}

/// On the classic board, some order of moves that leads to the position. On a larger one that can
/// take too long to find, so other boards list each side's cells.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum WrittenPosition {
    Moves(String),
    Discs { board: Board, red: Vec<Cell>, yellow: Vec<Cell> },
}

impl Serialize for four::Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.board();
        let written = if board.is_classic() {
            WrittenPosition::Moves(Game::new(*self).to_string())
        } else {
            let [red, yellow] =
                Color::ALL.map(|color| bits::cells(self.disc_bits(color)).collect());
            WrittenPosition::Discs { board, red, yellow }
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for four::Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match WrittenPosition::deserialize(deserializer)? {
            WrittenPosition::Moves(moves) => moves.parse().map_err(D::Error::custom),
            WrittenPosition::Discs { board, red, yellow } => {
                let [red, yellow] = [red, yellow]
                    .map(|cells| cells.into_iter().fold(0, |set, cell| set | bits::cell(cell)));
                if red & yellow != 0 || (red | yellow) & !bits::all(board) != 0 {
                    return Err(D::Error::custom("a disc is off the board, or in another's cell"));
                }
                Self::from_colors(board, red, yellow).map_err(D::Error::custom)
            }
        }
    }
}

/// The shape's name and the rows.
impl Serialize for pegs::Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{} {self}", self.shape()))
    }
}

/// Its usual start.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        pegs::Position::new(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(pegs::Position::deserialize(deserializer)?.shape())
    }
}

#[derive(Serialize, Deserialize)]
struct History<R, Move> {
    start: R,
    moves: Vec<Move>,
    undone: Vec<Move>,
}

impl<R: Rules<Move: Serialize> + Serialize> Serialize for Game<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let history = History {
            start: *self.start(),
            moves: self.moves().to_vec(),
            undone: self.undone_moves().to_vec(),
        };
        history.serialize(serializer)
    }
}

impl<'de, R: Rules<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let History { start, moves, undone } = History::<R, R::Move>::deserialize(deserializer)?;
        let mut game = Self::new(start);
        for &played in moves.iter().chain(&undone) {
            game.play(played).map_err(D::Error::custom)?;
        }
        game.go_to(moves.len());
        Ok(game)
    }
}
