//! Daily puzzles that were solved on days in a row.

use jiff::{civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

use crate::clock::LocalTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Streak {
    /// The date of the latest puzzle. Streaks sort by it.
    last: Date,
    pub(super) days: u32,
    /// How many of those days were skipped by crossing the date line.
    #[serde(default)]
    skipped: u32,
    /// How far the player's clock was ahead of UTC then.
    offset_seconds: i32,
}

impl Streak {
    /// What `streak` becomes when the daily puzzle that was opened at `opened` is solved at `now`.
    pub(super) fn extended(streak: Option<Self>, opened: LocalTime, now: LocalTime) -> Self {
        let (days, skipped) = match streak {
            // A wrong clock has dated it in the future. Keep its length, and make it end today.
            Some(streak) if streak.is_in_future(now) => (streak.days.max(1), streak.skipped),
            Some(streak) if opened.date() <= streak.last => return streak,
            Some(streak) if streak.days_at(opened) > 0 => {
                let gap = (opened.date() - streak.last).get_days().unsigned_abs();
                (streak.days.saturating_add(gap), streak.skipped.saturating_add(gap - 1))
            }
            _ => (1, 0),
        };
        Self { last: opened.date(), days, skipped, offset_seconds: opened.offset.seconds() }
    }

    /// This streak and one that ends no earlier as one, if they meet or overlap.
    pub(super) fn joined(self, later: Self) -> Option<Self> {
        let days_between = (later.last - self.last).get_days().unsigned_abs();
        let days = later.days.max(self.days.saturating_add(days_between));
        let skipped = self.skipped.max(later.skipped);
        (days_between <= later.days).then_some(Self { days, skipped, ..later })
    }

    /// Its length, or 0 once a day was missed both where the player is and where they were.
    pub(super) fn days_at(self, now: LocalTime) -> u32 {
        let today = now.date().min(self.date_in_own_zone(now));
        let is_alive = today <= self.last.tomorrow().unwrap_or(Date::MAX);
        if is_alive { self.days.saturating_sub(self.skipped) } else { 0 }
    }

    /// Whether `date` is one of its days.
    pub(super) fn covers(self, date: Date) -> bool {
        u32::try_from((self.last - date).get_days()).is_ok_and(|days_back| days_back < self.days)
    }

    /// Whether its last day is in the future in its own time zone. Only a wrong clock causes that.
    pub(super) fn is_in_future(self, now: LocalTime) -> bool {
        self.date_in_own_zone(now) < self.last
    }

    /// The date at `now` in the time zone in which the latest puzzle was solved.
    fn date_in_own_zone(self, now: LocalTime) -> Date {
        let offset = Offset::from_seconds(self.offset_seconds).unwrap_or(now.offset);
        LocalTime { offset, ..now }.date()
    }
}
