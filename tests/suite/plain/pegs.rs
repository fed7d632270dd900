/// A board as it is printed: holes two characters apart, and the triangle's rows offset by one.
#[derive(Clone)]
pub struct PlainPegs {
    grid: Vec<Vec<char>>,
    is_triangle: bool,
}

impl PlainPegs {
    /// `name`'s board, filled from rows such as `./PP/PPP/PPPP/PPPPP`.
    pub fn new(name: &str, rows: &str) -> Self {
        let indents: &[usize] = match name {
            "french" => &[4, 2, 0, 0, 0, 2, 4],
            "wiegleb" => &[6, 6, 6, 0, 0, 0, 6, 6, 6],
            "asymmetric" => &[4, 4, 4, 0, 0, 0, 4, 4],
            "english" => &[4, 4, 0, 0, 0, 4, 4],
            "diamond" => &[8, 6, 4, 2, 0, 2, 4, 6, 8],
            _ => &[4, 3, 2, 1, 0],
        };
        let line = |(row, &indent): (&str, &usize)| {
            " ".repeat(indent).chars().chain(row.chars().flat_map(|hole| [hole, ' '])).collect()
        };
        Self {
            grid: rows.split('/').zip(indents).map(line).collect(),
            is_triangle: name == "triangle",
        }
    }

    pub fn rows(&self) -> String {
        let rows: Vec<String> =
            self.grid.iter().map(|line| line.iter().filter(|&&c| c != ' ').collect()).collect();
        rows.join("/")
    }

    /// The board after a jump from `letter` (0 for `a`) and `row`, if that is allowed.
    pub fn jump(&self, letter: usize, row: usize, direction: &str) -> Option<Self> {
        let (dx, dy) = match (direction, self.is_triangle) {
            ("L", _) => (-2, 0),
            ("R", _) => (2, 0),
            ("U", false) => (0, -1),
            ("D", false) => (0, 1),
            ("UL", true) => (-1, -1),
            ("UR", true) => (1, -1),
            ("DL", true) => (-1, 1),
            ("DR", true) => (1, 1),
            _ => return None,
        };
        let x = 2 * letter as i32 + if self.is_triangle { 4 - row as i32 } else { 0 };
        let mut next = self.clone();
        for (step, (before, after)) in (0..).zip([('P', '.'), ('P', '.'), ('.', 'P')]) {
            let hole = next
                .grid
                .get_mut((row as i32 + step * dy) as usize)?
                .get_mut((x + step * dx) as usize)?;
            if std::mem::replace(hole, after) != before {
                return None;
            }
        }
        Some(next)
    }
}
