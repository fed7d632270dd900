//! Streaks, journeys and wrong clocks.

use std::time::{Duration, SystemTime};

use super::*;
use crate::store::streak::Streak;

const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

fn streak(solved: &[LocalTime]) -> Streak {
    solved.iter().fold(None, |streak, &now| Some(Streak::extended(streak, now, now))).unwrap()
}

#[test]
fn a_streak_survives_travel_but_not_a_missed_day() {
    // From Honolulu to Auckland the 2nd of May never happens.
    let honolulu = at("2027-05-02T06:00:00Z", -10);
    let auckland = at("2027-05-03T05:00:00Z", 12);
    assert_eq!([honolulu.date().day(), auckland.date().day()], [1, 3]);
    assert_eq!(streak(&[honolulu, auckland]).days_at(auckland), 2);
    // On the way back the 2nd comes after the 3rd, and the 3rd twice.
    let back = [
        honolulu,
        auckland,
        at("2027-05-03T08:00:00Z", -10),
        at("2027-05-04T01:00:00Z", -10),
        at("2027-05-05T01:00:00Z", -10),
    ];
    assert!(streak(&back[..2]).covers(back[2].date()));
    assert_eq!(streak(&back).days_at(back[4]), 3);
    let late = at("2027-05-03T11:00:00Z", -10);
    assert_eq!(streak(&[honolulu]).days_at(late), 0);
    assert_eq!(streak(&[honolulu, late]).days_at(late), 1);
}

#[test]
fn a_streak_dated_in_the_future_blocks_no_puzzle() {
    let today = at("2027-05-02T12:00:00Z", 1);
    let tomorrow = at("2027-05-03T12:00:00Z", 1);
    for wrong in [tomorrow, at("2090-01-01T00:00:00Z", 1), at("9999-12-30T22:00:00Z", 12)] {
        assert!(!streak(&[wrong]).covers(today.date()));
        assert!(streak(&[wrong, today]).covers(today.date()));
        assert!(!streak(&[wrong, today]).covers(tomorrow.date()));
        assert_eq!(streak(&[wrong, today, tomorrow]).days_at(tomorrow), 2);
    }
}

#[test]
fn yesterdays_puzzle_in_another_window_is_not_taken_for_a_wrong_clock() {
    let yesterday = at("2027-05-01T12:00:00Z", 1);
    let today = at("2027-05-02T12:00:00Z", 1);
    let both = streak(&[yesterday, today]);
    assert_eq!(Streak::extended(Some(both), yesterday, today), both);
}

#[test]
fn a_clock_out_of_range_gives_the_nearest_date_and_keeps_the_games_in_order() {
    let wrong_clocks: [(fn() -> SystemTime, _); 2] = [
        (|| SystemTime::UNIX_EPOCH + YEAR * 20_000, 9999..=9999),
        (|| SystemTime::UNIX_EPOCH - YEAR * 100, 1969..=1970),
    ];
    for (wrong_clock, years) in wrong_clocks {
        assert!(years.contains(&LocalTime::of_clock(wrong_clock()).date().year()));
        on_each_backend(|home| {
            let mut store = home.store();
            store.clock = || SystemTime::UNIX_EPOCH + YEAR * 57;
            save(&mut store, "four 1");
            store.clock = wrong_clock;
            for line in ["four 2", "four 3", "four 4"] {
                save(&mut store, line);
            }
            store.clock = || SystemTime::UNIX_EPOCH + YEAR * 58;
            save(&mut store, "four 5");
            assert_eq!(lines(&mut store), ["four 5", "four 4", "four 3", "four 2", "four 1"]);
        });
    }
}
