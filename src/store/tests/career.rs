//! Ratings, stars, dailies and mistakes.

use jiff::civil::date;

use super::*;
use crate::{coach::four::Oversight, players::rating::RatedAs};

#[test]
fn the_career_of_version_2_opens_whole() {
    on_each_backend(|home| {
        home.put_fixture("version-2");
        let mut store = home.store();
        let career: Career = store.load();
        let practice = career.practice("four");
        assert_eq!(career.games.curve().points().count(), 3);
        assert_eq!(practice.puzzles.curve().points().count(), 2);
        assert_eq!(Stars::against(Level::Easy, &store.load(), &career).count(), 3);
        assert_eq!(career.daily("four", date(2027, 5, 1)).unwrap().stars().count(), 2);
        assert_eq!(career.streak_days(&store.load(), at("2027-05-02T12:00:00Z", 1)), 4);
        assert_eq!([3, 4].map(|day| practice.mistakes.due(date(2027, 5, day)).len()), [0, 1]);
        assert_eq!(practice.mistakes.commonest_oversight(), Some((Oversight::MissedWin, 1)));
        assert_eq!(problems(&mut store), "");
    });
}

#[test]
fn a_career_comes_along_in_an_export_and_nothing_counts_twice() {
    let [here, there] = [Home::in_memory(), Home::in_memory()];
    here.put_fixture("version-2");
    let solved = at("2027-05-02T12:00:00Z", 1);
    let solve = |career: &mut Career| {
        let practice = career.practice_mut("four");
        practice.puzzles.insert("four 4444", solved.instant, 800, RatedAs::Win);
        career.daily_mut("four", solved.date()).solve();
    };
    there.store().update(solve).unwrap();

    for (from, to) in [(&here, &there), (&there, &here), (&here, &there)] {
        to.store().import(&from.store().export().unwrap().text).unwrap();
    }
    let [career, other] = [&here, &there].map(|home| {
        let mut career: Career = home.store().load();
        career.read_up_to = None;
        career
    });
    assert_eq!(career, other);
    assert_eq!(career.practice("four").puzzles.curve().points().count(), 3);
    assert_eq!(career.games.curve().points().count(), 3);
    assert!([1, 2].iter().all(|&day| career.daily("four", date(2027, 5, day)).is_some()));
}

#[test]
fn the_next_opponent_is_above_the_strongest_beaten_unless_that_proves_too_hard() {
    let home = Home::in_memory();
    let mut store = home.store();
    let mut next_after = |line| {
        save(&mut store, line);
        store.load::<Records>().next_opponent()
    };
    let found = [LOST, LOST, LOST, WON].map(&mut next_after);
    assert_eq!(found, [Level::Easy, Level::Easy, Level::Beginner, Level::Medium]);
}

#[test]
fn a_win_over_a_weak_level_does_not_lower_the_next_opponent() {
    let home = Home::in_memory();
    let mut store = home.store();
    let mut won = game(WON, &[]);
    won.seats[1] = Seat::unnamed(Controller::Computer(Level::Random));
    store.save_game(&won, &mut None).unwrap();
    let records: Records = store.load();
    assert_eq!(records.against(Level::Random).unaided.wins, 1);
    assert_eq!(records.next_opponent(), Level::Easy);
}

#[test]
fn a_mistake_that_was_answered_under_a_wrong_clock_is_due_again() {
    let home = Home::in_memory();
    home.put_fixture("version-2");
    let mut career: Career = home.store().load();
    let mistakes = &mut career.practice_mut("four").mistakes;
    mistakes.answer("four 1212123", true, date(2090, 1, 1));
    assert_eq!([date(2089, 12, 31), date(2027, 5, 5)].map(|day| mistakes.due(day).len()), [0, 1]);
}
