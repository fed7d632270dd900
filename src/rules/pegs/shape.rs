use std::{fmt, str::FromStr};

use super::{Board, Direction, Hole, Lattice, SetupError, ShapeName, layout::Layout};
use crate::rules::bit_set::indexes;

/// Any board: one of the six numbered ones, a preset, or a custom one.
///
/// It is read and written by its name. A custom shape comes from a position's rows: see
/// [`any::Position::custom`](super::any::Position::custom).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    name: ShapeName,
    rows: [Row; Self::LONGEST_SIDE],
    height: u8,
}

/// The low bits say which columns have a hole. The high ones hold the length of the row as it was
/// written, so that a custom position is printed as it was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Row(u16);

impl Row {
    const LENGTH_SHIFT: usize = Shape::LONGEST_SIDE;

    const fn holes(self) -> u16 {
        self.0 & ((1 << Self::LENGTH_SHIFT) - 1)
    }

    const fn length(self) -> usize {
        (self.0 >> Self::LENGTH_SHIFT) as usize
    }

    /// This row with one more place on its right.
    const fn extended(self, has_hole: bool) -> Self {
        Self((self.0 + (1 << Self::LENGTH_SHIFT)) | ((has_hole as u16) << self.length()))
    }
}

impl Shape {
    /// The most holes that a board can have.
    pub const MOST_HOLES: usize = 64;
    /// The most rows, and the most columns.
    pub const LONGEST_SIDE: usize = 12;
    /// The boards that have a name but no number.
    pub const PRESETS: &[Self] = &[
        Self::drawn(ShapeName::Triangle21),
        Self::drawn(ShapeName::Triangle28),
        Self::drawn(ShapeName::Square36),
        Self::drawn(ShapeName::Hexagon37),
    ];

    /// The shape that the name's drawing shows.
    pub(super) const fn drawn(name: ShapeName) -> Self {
        let drawing = name.drawing().as_bytes();
        let mut rows = [Row(0); Self::LONGEST_SIDE];
        let mut row = 0;
        let mut index = 0;
        while index < drawing.len() {
            match drawing[index] {
                b'/' => row += 1,
                symbol => rows[row] = rows[row].extended(symbol != b' '),
            }
            index += 1;
        }
        Self { name, rows, height: row as u8 + 1 }
    }

    /// A custom shape. `places` says, row by row and from column `a`, where there is a hole.
    pub(super) fn custom(lattice: Lattice, places: &[Vec<bool>]) -> Result<Self, SetupError> {
        let columns = places.iter().map(Vec::len).max().unwrap_or(0);
        if columns > Self::LONGEST_SIDE || places.len() > Self::LONGEST_SIDE {
            return Err(SetupError::TooLarge { columns, rows: places.len() });
        }
        let holes = places.iter().flatten().filter(|&&has_hole| has_hole).count();
        if holes > Self::MOST_HOLES {
            return Err(SetupError::TooManyHoles(holes));
        }
        let mut rows = [Row::default(); Self::LONGEST_SIDE];
        for (row, places) in rows.iter_mut().zip(places) {
            *row = places.iter().copied().fold(Row::default(), Row::extended);
        }
        Ok(Self { name: ShapeName::Custom(lattice), rows, height: places.len() as u8 })
    }

    /// The numbered boards, and then the presets.
    pub(crate) fn all_named() -> impl Iterator<Item = Self> {
        Board::ALL.iter().map(|&board| board.into()).chain(Self::PRESETS.iter().copied())
    }

    pub(crate) const fn name(self) -> ShapeName {
        self.name
    }

    /// The numbered board that this is, if it is one.
    pub const fn board(self) -> Option<Board> {
        match self.name {
            ShapeName::Numbered(board) => Some(board),
            _ => None,
        }
    }

    /// Whether its holes come from a position's rows, and not from its name.
    pub const fn is_custom(self) -> bool {
        matches!(self.name, ShapeName::Custom(_))
    }

    /// How its holes lie to each other.
    pub const fn lattice(self) -> Lattice {
        self.name.lattice()
    }

    /// The ways in which a peg can jump.
    pub const fn directions(self) -> &'static [Direction] {
        self.lattice().directions()
    }

    /// Every hole, row by row from the top. There is one at least.
    pub fn holes(self) -> Vec<Hole> {
        self.rows().concat()
    }

    /// The holes of each row, from the top. A row of a custom shape may have none.
    pub fn rows(self) -> Vec<Vec<Hole>> {
        let holes_of = |row: usize| {
            let columns = indexes(self.rows[row].holes().into());
            columns.filter_map(|column| Hole::new(column, row)).collect()
        };
        (0..self.height.into()).map(holes_of).collect()
    }

    /// How many holes it has.
    pub fn hole_count(self) -> usize {
        self.holes_above(Self::LONGEST_SIDE) as usize
    }

    /// Whether it has that hole.
    pub const fn contains(self, hole: Hole) -> bool {
        hole.row() < Self::LONGEST_SIDE
            && hole.column() < Self::LONGEST_SIDE
            && (self.rows[hole.row()].holes() >> hole.column()) & 1 == 1
    }

    /// The hole that is empty at the usual start. On a custom shape it is the nearest to the middle.
    pub fn usual_start(self) -> Hole {
        let mut rows = self.name.drawing().split('/').enumerate();
        let drawn = rows.find_map(|(row, symbols)| Hole::new(symbols.find('.')?, row));
        drawn.unwrap_or_else(|| self.holes_from_the_middle()[0])
    }

    /// The bit of `hole` in a set of holes. Bit `n` is the `n`th hole in reading order.
    pub(crate) fn bit(self, hole: Hole) -> Option<u64> {
        self.contains(hole).then(|| {
            let to_its_left = self.rows[hole.row()].holes() & ((1 << hole.column()) - 1);
            1 << (self.holes_above(hole.row()) + to_its_left.count_ones())
        })
    }

    /// The set of every hole.
    pub(crate) fn all_bits(self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.hole_count())
    }

    /// Where `hole` lies from the middle of the board, rightward and downward, when neighbouring
    /// holes are 1 apart.
    pub(crate) fn place(self, hole: Hole) -> (f32, f32) {
        Layout::of(self).place(hole)
    }

    pub(crate) fn holes_from_the_middle(self) -> Vec<Hole> {
        let layout = Layout::of(self);
        let mut holes = layout.holes.clone();
        holes.sort_by_key(|&hole| {
            let (x, y) = layout.place(hole);
            (100.0 * (x * x + y * y)).round() as u32
        });
        holes
    }

    pub(crate) const fn require(self, hole: Hole) -> Result<Hole, SetupError> {
        if self.contains(hole) { Ok(hole) } else { Err(self.no_such_hole(hole)) }
    }

    pub(super) const fn no_such_hole(self, hole: Hole) -> SetupError {
        match self.board() {
            Some(board) => SetupError::NoSuchHole(board, hole),
            None => SetupError::HoleNotInShape(hole),
        }
    }

    /// The rows as a position is written, with a `symbol` for each hole.
    pub(super) fn write_rows(self, symbol: impl Fn(Hole) -> char) -> String {
        let write_row = |row: usize| {
            let places = (0..self.rows[row].length()).filter_map(|column| Hole::new(column, row));
            let symbols = places.filter_map(|place| match self.contains(place) {
                true => Some(symbol(place)),
                false => self.is_custom().then_some('_'),
            });
            symbols.collect::<String>()
        };
        (0..self.height.into()).map(write_row).collect::<Vec<_>>().join("/")
    }

    fn holes_above(self, row: usize) -> u32 {
        self.rows[..row].iter().map(|row| row.holes().count_ones()).sum()
    }
}

impl From<Board> for Shape {
    fn from(board: Board) -> Self {
        const NUMBERED: [Shape; Board::ALL.len()] = {
            let mut shapes = [Shape::PRESETS[0]; Board::ALL.len()];
            let mut index = 0;
            while index < shapes.len() {
                shapes[index] = Shape::drawn(ShapeName::Numbered(Board::ALL[index]));
                index += 1;
            }
            shapes
        };
        NUMBERED[board as usize]
    }
}

impl PartialEq<Board> for Shape {
    fn eq(&self, board: &Board) -> bool {
        self.board() == Some(*board)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl FromStr for Shape {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        name.parse::<ShapeName>()?.shape()
    }
}
