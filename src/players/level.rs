use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::text;

/// How well the computer plays Connect Four. It is read and written by its lower-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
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
    /// Always plays a best column on the classic board. On another it does so wherever it can prove
    /// one in about a second, and elsewhere looks further ahead than `Expert`.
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

    /// The name that is read, printed and stored: `easy`. It is the same in every language.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Gentle => "gentle",
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    pub(crate) fn names() -> String {
        Self::ALL.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let name = text::trim(name);
        let mut levels = Self::ALL.iter().copied();
        levels
            .find(|level| name.eq_ignore_ascii_case(level.id()))
            .ok_or_else(|| UnknownLevel(text::excerpt(name)))
    }
}
