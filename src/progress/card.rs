//! When a mistake, a position of an opening or a course's solution is due to be set again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::four::Oversight;

/// The days until a card comes back, after so many right answers in a row. Then it is learnt.
const INTERVALS: [u8; 4] = [1, 3, 7, 21];

/// A spaced-repetition card. When merging, the one with more answers wins, so `answers` must stay
/// the first field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Card {
    pub(super) answers: u32,
    /// When it was made, or last answered.
    pub(super) seen: Date,
    pub(super) right_in_a_row: usize,
    pub(super) made: Date,
    pub(super) oversight: Option<Oversight>,
}

impl Card {
    pub(super) fn new(made: Date) -> Self {
        Self { made, seen: made, ..Self::default() }
    }

    /// For something that was just done right.
    pub(super) fn passed(today: Date) -> Self {
        Self::new(today).with_answer(true, today)
    }

    /// The days from `today` until it is due, unless it is learnt.
    pub(super) fn days_left(self, today: Date) -> Option<u8> {
        let left = i32::from(self.interval()?) - (today - self.seen).get_days();
        Some(if self.is_due(today) { 0 } else { left as u8 })
    }

    /// The days from its last answer until it comes back, unless it is learnt.
    pub(super) fn interval(self) -> Option<u8> {
        INTERVALS.get(self.right_in_a_row).copied()
    }

    pub(super) fn is_due(self, today: Date) -> bool {
        let days = (today - self.seen).get_days();
        // Travelling west can turn the date back by a day. More than that was a wrong clock.
        self.interval().is_some_and(|interval| days >= interval.into() || days < -1)
    }

    /// `None` if it is not due.
    pub(super) fn answered(self, is_right: bool, today: Date) -> Option<Self> {
        self.is_due(today).then(|| self.with_answer(is_right, today))
    }

    /// A wrong answer that counts even if it is not due. `None` if that changes nothing.
    pub(super) fn missed(self, today: Date) -> Option<Self> {
        (self.right_in_a_row > 0 || self.seen != today).then(|| self.with_answer(false, today))
    }

    const fn with_answer(self, is_right: bool, today: Date) -> Self {
        Self {
            seen: today,
            answers: self.answers.saturating_add(1),
            right_in_a_row: if is_right { self.right_in_a_row + 1 } else { 0 },
            ..self
        }
    }
}
