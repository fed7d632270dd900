use std::{fmt, str::FromStr};

use crate::rules::text;

/// How well the computer plays Connect Four. It is read and written by its lower-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal column.
    Random,
    /// For a small child: as `Beginner`, but it often overlooks a win or a threat.
    Gentle,
    /// Takes a win, else blocks one, else plays at random.
    Beginner,
    /// Looks one reply ahead.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Looks far ahead.
    Hard,
    /// Knows the openings, and sees the end of a game long before it comes.
    Expert,
    /// Always plays a best column.
    Perfect,
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level; the levels are {names}", names = Level::names())]
pub struct UnknownLevel(String);

impl Level {
    /// The levels, from the weakest.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Gentle,
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Perfect,
    ];

    /// The name as it stands on a button: "Easy".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Gentle => "Gentle",
            Self::Beginner => "Beginner",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Perfect => "Perfect",
        }
    }

    /// One line that tells a player what to expect.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Random => "Drops its discs anywhere.",
            Self::Gentle => "For a small child: it often overlooks a threat.",
            Self::Beginner => "Takes a win and blocks yours, but has no plan.",
            Self::Easy => "Plays sensibly, but walks into traps.",
            Self::Medium => "Sees simple traps, and sets its own.",
            Self::Hard => "Plans far ahead, and punishes a slip.",
            Self::Expert => "Knows its openings, and rarely lets a win go.",
            Self::Perfect => "Never errs. If it starts, it wins.",
        }
    }

    pub(crate) fn names() -> String {
        Self::ALL.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_ascii_lowercase())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let name = text::trim(name);
        let mut levels = Self::ALL.iter().copied();
        levels
            .find(|level| name.eq_ignore_ascii_case(level.title()))
            .ok_or_else(|| UnknownLevel(text::excerpt(name)))
    }
}
