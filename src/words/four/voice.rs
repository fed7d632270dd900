//! Who is spoken to, and how sides and columns are named.

use fluent_bundle::FluentValue;

use crate::{
    catalogue::{Argument, say},
    coach::four::{Direction, Outlook},
    rules::four::{Color, Column},
};

/// How the coach speaks of the two sides and of the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    /// The side that is called "you", if one is.
    pub(crate) listener: Option<Color>,
    /// Red's name and yellow's.
    pub(crate) names: [String; 2],
    /// The number of the leftmost column.
    pub(crate) first_column: usize,
}

/// Calls both sides by their colours, and counts columns from 1.
impl Default for Voice {
    fn default() -> Self {
        let names = Color::ALL.map(|color| say!("color-title", color = color));
        Self { listener: None, names, first_column: 1 }
    }
}

impl Voice {
    pub(super) fn number(&self, column: Column) -> usize {
        column.index() + self.first_column
    }

    pub(super) fn name(&self, color: Color) -> &str {
        &self.names[color.seat()]
    }

    /// A message's `$who`.
    pub(super) fn who(&self, color: Color) -> &'static str {
        if self.listener == Some(color) { "you" } else { "other" }
    }
}

/// A message's `$direction`, which `line-direction` shows.
impl Argument for Direction {
    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Across => "across",
            Self::Upward => "upward",
            Self::Slanting => "slanting",
        }
        .into()
    }
}

/// A message's `$columns`: how many keep the outcome, or `every`.
impl Argument for Outlook {
    fn value(&self) -> FluentValue<'_> {
        if self.is_every_column { "every".into() } else { self.columns.into() }
    }
}
