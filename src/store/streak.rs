//! Daily puzzles that were solved on days in a row.

use jiff::{civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

use super::LocalTime;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streak {
    days: u32,
    /// The date of the latest.
    last: Date,
    /// How far the player's clock was ahead of UTC then.
    offset_seconds: i32,
}

impl Streak {
    /// What `streak` becomes when the daily puzzle that was opened at `opened` is solved at `now`.
    pub(super) fn extended(streak: Option<Self>, opened: LocalTime, now: LocalTime) -> Self {
        let days = match streak {
            // One of its days has not come yet, and today takes that day's place.
            Some(streak) if streak.is_in_future(now) => streak.days.max(1),
            Some(streak) if opened.date() <= streak.last => return streak,
            Some(streak) => streak.days_at(opened).saturating_add(1),
            None => 1,
        };
        Self { days, last: opened.date(), offset_seconds: opened.offset.seconds() }
    }

    /// The streak of a player who has this one in one place and `other` in another. Two that meet or
    /// overlap are one, in which each day counts once.
    pub(super) fn merged(self, other: Self, now: LocalTime) -> Self {
        let mut both = [self, other];
        both.sort_by_key(|streak| (streak.last, streak.days, streak.offset_seconds));
        let [earlier, later] = both;
        // A wrong clock in one place must not end a longer streak in the other.
        if later.is_in_future(now) && !earlier.is_in_future(now) {
            return if later.days > earlier.days { later } else { earlier };
        }
        let days_between = (later.last - earlier.last).get_days().unsigned_abs();
        if days_between > later.days {
            return later;
        }
        Self { days: later.days.max(earlier.days.saturating_add(days_between)), ..later }
    }

    /// As [`Self::merged`] at present, where either place may have no streak.
    pub(super) fn of_both(own: Option<Self>, other: Option<Self>) -> Option<Self> {
        own.into_iter().chain(other).reduce(|own, other| own.merged(other, LocalTime::now()))
    }

    /// Its length, or 0 once a day was missed both where the player is and where they were.
    pub(crate) fn days_at(self, now: LocalTime) -> u32 {
        let today = now.date().min(self.date_in_own_zone(now));
        if today <= self.last.tomorrow().unwrap_or(Date::MAX) { self.days } else { 0 }
    }

    /// Whether `date` is one of its days.
    pub(super) fn covers(self, date: Date) -> bool {
        u32::try_from((self.last - date).get_days()).is_ok_and(|days_back| days_back < self.days)
    }

    /// Whether a wrong clock has dated it. No journey does this, as its own time zone is asked.
    fn is_in_future(self, now: LocalTime) -> bool {
        self.date_in_own_zone(now) < self.last
    }

    /// The date at `now` in the time zone in which the latest puzzle was solved.
    fn date_in_own_zone(self, now: LocalTime) -> Date {
        let offset = Offset::from_seconds(self.offset_seconds).unwrap_or(now.offset);
        LocalTime { offset, ..now }.date()
    }
}
