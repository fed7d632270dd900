use std::collections::BTreeSet;

/// Each column is a stack of `R` and `Y`.
#[derive(Clone)]
pub struct PlainFour {
    pub columns: Vec<Vec<char>>,
    pub height: usize,
    /// How many discs in a line win.
    pub connect: usize,
}

impl Default for PlainFour {
    fn default() -> Self {
        Self::new(7, 6, 4)
    }
}

impl PlainFour {
    pub fn new(width: usize, height: usize, connect: usize) -> Self {
        Self { columns: vec![Vec::new(); width], height, connect }
    }

    pub fn to_move(&self) -> char {
        if self.columns.concat().len().is_multiple_of(2) { 'R' } else { 'Y' }
    }

    pub fn is_over(&self) -> bool {
        !self.cells_in_lines().is_empty()
            || self.columns.iter().all(|column| column.len() == self.height)
    }

    /// The board with a `disc` more in `column`, if that is allowed.
    pub fn with(&self, column: usize, disc: char) -> Option<Self> {
        let mut next = self.clone();
        next.columns[column].push(disc);
        (!self.is_over() && next.columns[column].len() <= self.height).then_some(next)
    }

    pub fn winning_columns(&self, disc: char) -> Vec<usize> {
        (0..self.columns.len())
            .filter(|&column| {
                self.with(column, disc).is_some_and(|next| !next.cells_in_lines().is_empty())
            })
            .collect()
    }

    pub fn cells_in_lines(&self) -> BTreeSet<(usize, usize)> {
        let at = |(x, y): (i32, i32)| self.columns.get(x as usize)?.get(y as usize);
        let mut cells = BTreeSet::new();
        let (width, height) = (self.columns.len() as i32, self.height as i32);
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = (0..self.connect as i32).map(|step| (x + step * dx, y + step * dy));
                if line.clone().all(|cell| at(cell).is_some() && at(cell) == at((x, y))) {
                    cells.extend(line.map(|(x, y)| (x as usize, y as usize)));
                }
            }
        }
        cells
    }
}
