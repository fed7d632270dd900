use std::fmt;

/// The colour of a player's discs. Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The first player.
    Red,
    /// The second player.
    Yellow,
}

impl Color {
    /// Both colours, in the order of their seats.
    pub const ALL: [Self; 2] = [Self::Red, Self::Yellow];

    /// The opponent's colour.
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// 0 for red and 1 for yellow.
    pub const fn seat(self) -> usize {
        self as usize
    }

    /// "Red" or "Yellow": the name of a player who has given none.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        }
    }
}

/// Writes `red` or `yellow`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_ascii_lowercase())
    }
}
