//! What a drawn peg board shows: which symbol is a peg, and which board its holes make.

use super::{
    peg_rows::{Drawing, Row},
    peg_symbols::{EMPTY, PEGS},
    tally,
};
use crate::rules::{
    line::{Ambiguity, LineError, tidy::Line},
    pegs::{Hole, Lattice, Position, Shape, ShapeName},
    text,
};

impl Drawing {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.cells).map(|(_, symbol)| symbol.as_str())
    }

    fn count(&self, symbol: &str) -> usize {
        self.cells().filter(|cell| *cell == symbol).count()
    }

    /// Whether it is in our own `P` and `.`, and cannot be a Connect Four board with one disc.
    pub(crate) fn is_ours(&self) -> bool {
        self.cells().all(|cell| ["p", ".", "_"].contains(&cell))
            && (self.count("p") > 1 || self.count("p") == 1 && self.has_names())
    }

    /// Whether it is more than a title's ornament or a list of digits.
    pub(crate) fn has_holes_and_pegs(&self) -> bool {
        self.cells().any(|cell| cell == "o" || PEGS.contains(&cell)) && self.cells().count() > 2
            || self.has_names()
    }

    /// Whether it is meant as a peg board, and not as a Connect Four board with a mistake in it.
    pub(crate) fn is_plausible(&self) -> bool {
        let symbols = tally(self.cells());
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let short_rows = self.rows.iter().filter(|row| row.cells.len() + 2 <= widest).count();
        let has_pegs = symbols
            .iter()
            .any(|&(it, count)| count > 1 && it != "1" && (it == "o" || PEGS.contains(&it)));
        let is_an_outline = short_rows >= 2 && self.rows.len() > 2;
        // These may be the discs of a Connect Four board, with spaces for its empty cells.
        let are_discs = self.count("o") > 1 && self.count("x").abs_diff(self.count("o")) <= 1;
        let is_custom = widest > 2 && has_pegs && (symbols.len() == 2 || is_an_outline);
        self.is_ours()
            || self.named_by_row_lengths().is_some() && symbols.len() > 1
            || is_custom && !self.is_framed && !are_discs
    }

    /// A third symbol that fills the places with no hole: our own `_`, a `#`, or whatever stands in
    /// the corners of a named board.
    fn filler(&self) -> Option<&str> {
        let corner = self.cells().next().filter(|_| tally(self.cells()).len() == 3)?;
        if self.count("_") > 0 && self.count(".") > 0 {
            return Some("_");
        }
        (corner == "#" || named_with(&self.row_lengths(Some(corner))).is_some()).then_some(corner)
    }

    /// The holes in each row that has any.
    fn row_lengths(&self, filler: Option<&str>) -> Vec<usize> {
        let holes =
            |row: &Row| row.cells.iter().filter(|(_, it)| Some(it.as_str()) != filler).count();
        self.rows.iter().map(holes).filter(|&length| length > 0).collect()
    }

    fn named_by_row_lengths(&self) -> Option<Shape> {
        named_with(&self.row_lengths(self.filler()))
    }

    /// The position, on the board `name` if the text names one. `others` may hold a key.
    pub(crate) fn position(
        &self,
        name: Option<ShapeName>,
        others: &[Line],
    ) -> Result<Position, LineError> {
        if let Some(second) = self.second {
            return Err(LineError::TwoGames(second));
        }
        let filler = self.filler();
        let peg = self.peg(others)?;
        let place = |symbol: &str| {
            if Some(symbol) == filler {
                '_'
            } else if symbol == peg {
                'P'
            } else {
                '.'
            }
        };
        let places: Vec<char> = self.cells().map(place).collect();
        let name = match name {
            Some(name) => name,
            None => self.name(&places)?,
        };
        let rows: Vec<String> = if let ShapeName::Custom(_) = name {
            let (_, holes) = self.holes().ok_or(LineError::Misaligned)?;
            let mut rows =
                vec![String::new(); holes.iter().map(|hole| hole.row() + 1).max().unwrap_or(0)];
            for (hole, &place) in holes.iter().zip(&places) {
                let row = &mut rows[hole.row()];
                let gap = hole.column().checked_sub(row.len()).ok_or(LineError::Misaligned)?;
                row.extend(std::iter::repeat_n('_', gap).chain([place]));
            }
            rows
        } else {
            let mut holes = places.iter().filter(|&&place| place != '_');
            self.row_lengths(filler)
                .into_iter()
                .map(|length| holes.by_ref().take(length).collect())
                .collect()
        };
        Ok(name.position(&rows.join("/"))?)
    }

    /// The symbol of a peg.
    fn peg(&self, others: &[Line]) -> Result<&str, LineError> {
        let filler = self.filler();
        let mut symbols: Vec<&str> = tally(self.cells()).into_iter().map(|(it, _)| it).collect();
        symbols.retain(|symbol| Some(*symbol) != filler);
        if let [_, _, .., rarest] = symbols[..] {
            return Err(LineError::ThirdPegSymbol(text::excerpt(rarest)));
        }
        symbols
            .sort_by_key(|symbol| EMPTY.iter().position(|it| it == symbol).unwrap_or(EMPTY.len()));
        let [empty, peg] = symbols[..] else {
            return Ok(symbols.first().copied().filter(|it| PEGS.contains(it)).unwrap_or_default());
        };
        let is_keyed = |symbol, word| others.iter().any(|line| has_key(&line.text, symbol, word));
        let says_peg = |peg, empty| {
            is_keyed(peg, "peg") || is_keyed(empty, "empty") || is_keyed(empty, "hole")
        };
        // Some draw a peg as `o`, and then the hole as `x` or a peg as a raised dot.
        let is_unclear = !EMPTY.contains(&empty)
            || (empty, peg) == ("·", "o")
            || [empty, peg].contains(&"o") && self.count(peg) == 1;
        match (says_peg(peg, empty), says_peg(empty, peg)) {
            (true, false) => Ok(peg),
            (false, true) => Ok(empty),
            (false, false) if !is_unclear => Ok(peg),
            _ => Err(LineError::unclear_pegs(peg, empty)),
        }
    }

    /// The named board that has these holes, or else a custom one.
    fn name(&self, places: &[char]) -> Result<ShapeName, LineError> {
        let by_lengths = self.named_by_row_lengths();
        // A triangle is often drawn flush left, as its notation is.
        if let Some(shape) =
            by_lengths.filter(|it| it.lattice() == Lattice::Triangular && !self.has_names())
        {
            return Ok(shape.name());
        }
        let (lattice, all) = self.holes().ok_or(LineError::Misaligned)?;
        let having = |wanted: &[char]| -> Vec<Hole> {
            all.iter()
                .zip(places)
                .filter(|(_, place)| wanted.contains(place))
                .map(|(hole, _)| *hole)
                .collect()
        };
        let (holes, pegs) = (having(&['P', '.']), having(&['P']));
        let mut named = Shape::presets().filter(|shape| shape.lattice() == lattice);
        if let Some(shape) = named.find(|shape| shape.holes() == holes) {
            return Ok(shape.name());
        }
        // A named board may have lost its indentation, or have its corners drawn like empty holes.
        let side = self.rows.len();
        let has_filled_corners = |shape: &Shape| {
            shape.lattice() == lattice
                && shape.rows().len() == side
                && holes.len() == side * side
                && pegs.iter().all(|&peg| shape.contains(peg))
        };
        let has_slipped = |_: &Shape| {
            holes.first().is_some_and(|it| it.column() == 0) || !self.cells().all(str::is_ascii)
        };
        let other = by_lengths.filter(has_slipped).or_else(|| {
            Shape::presets().filter(has_filled_corners).min_by_key(|it| it.hole_count())
        });
        match other.filter(|_| !self.has_names()) {
            Some(shape) => Err(LineError::TwoReadings(Ambiguity::PresetOrCustom(shape))),
            None => Ok(ShapeName::Custom(lattice)),
        }
    }
}

fn named_with(row_lengths: &[usize]) -> Option<Shape> {
    Shape::presets().find(|shape| shape.rows().iter().map(Vec::len).eq(row_lengths.iter().copied()))
}

/// Whether `line` begins as the key `1 = peg` does, which is otherwise taken for a move.
pub(crate) fn is_key_to_a_digit(line: &str) -> bool {
    line.split_once('=').is_some_and(|(symbol, meaning)| {
        ["0", "1"].contains(&symbol.trim())
            && ["peg", "empty", "hole"].iter().any(|thing| meaning.contains(thing))
    })
}

/// Whether `line` says that `symbol` is a `thing`, as `o = peg` and `o is an empty hole` do.
fn has_key(line: &str, symbol: &str, thing: &str) -> bool {
    let words = line.split(|c: char| c.is_whitespace() || "=:,;()".contains(c));
    let words: Vec<&str> =
        words.filter(|it| !["", "is", "are", "for", "a", "an", "means"].contains(it)).collect();
    let is_thing = |word: &str| word.trim_end_matches(['s', '.']) == thing;
    let has_thing_first =
        words.first().is_some_and(|it| ["peg", "pegs", "empty", "hole", "holes"].contains(it));
    let (symbol_at, thing_at) = if has_thing_first { (1, 0) } else { (0, 1) };
    // "1 peg" is a count, and "1 = peg" is not.
    (symbol != "1" || line.contains('='))
        && words.windows(2).any(|pair| pair[symbol_at] == symbol && is_thing(pair[thing_at]))
}
