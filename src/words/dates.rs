//! Dates for people.

use jiff::civil::Date;

use crate::{catalogue::say, store::LocalTime};

/// "26 December".
pub(crate) fn day(date: Date) -> String {
    say!("date-day", day = date.day(), month = date.month())
}

/// "26 Dec 2026, 09:05".
pub(crate) fn moment(time: LocalTime) -> String {
    let local = time.offset.to_datetime(time.instant);
    say!(
        "date-moment",
        day = local.day(),
        month = local.month(),
        year = local.year().to_string(),
        time = local.strftime("%H:%M").to_string()
    )
}
