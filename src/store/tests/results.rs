//! Records, streaks and the suggested difficulty.

use std::fs;

use super::*;
use crate::coach::puzzle::Difficulty;

#[test]
fn records_keep_help_apart_and_count_a_game_once() {
    let (_folder, mut store) = home();
    let (mut file, undone) = (None, [Help::Undo]);
    // Lost unaided; taken back and lost another way; taken back, won, and looked at again.
    let endings = [
        ("four 12121232", &[][..]),
        ("four 12121242", &undone),
        ("four 1212121", &undone),
        ("four 121212", &undone),
        ("four 1212121", &undone),
    ];
    endings.iter().for_each(|(line, help)| store.save_game(&game(line, help), &mut file).unwrap());
    store.save_game(&game("four 1212121", &[Help::Opened]), &mut None).unwrap();
    store.delete_game(&file.unwrap().id).unwrap();
    let Apart { unaided, aided } = store.load::<Records>().against(Level::Easy);
    assert_eq!(
        [unaided, aided],
        [Tally { wins: 0, draws: 0, losses: 1 }, Tally { wins: 1, draws: 0, losses: 0 }]
    );

    let start = "pegs triangle position=./P./P../..../P....".to_owned();
    for (jump, help) in [("a3-ur", &[][..]), ("a2-dl a5-ur", &[Help::Hint]), ("a2-dl", &[])] {
        store.save_game(&game(&format!("{start} {jump}"), help), &mut None).unwrap();
    }
    let scores: Vec<_> = store
        .load::<Records>()
        .peg_scores()
        .map(|(start, scores)| (start.to_string(), scores))
        .collect();
    assert_eq!(scores, [(start, Apart { unaided: Some(2), aided: Some(1) })]);
}

#[test]
fn a_streak_survives_travel_but_not_a_missed_day() {
    let days = |solved: &[LocalTime], now| {
        let mut progress = Progress::default();
        solved.iter().for_each(|&time| progress.puzzles_mut("four").solve_daily(time));
        progress.puzzles("four").streak.unwrap().days_at(now)
    };
    // From Honolulu to Auckland the 2nd of May never happens.
    let (honolulu, auckland) = (at("2027-05-02T06:00:00Z", -10), at("2027-05-03T05:00:00Z", 12));
    assert_eq!(
        (honolulu.date().day(), auckland.date().day(), days(&[honolulu, auckland], auckland)),
        (1, 3, 2)
    );
    // On the way back the 2nd comes after the 3rd, and the 3rd twice.
    let back = [
        honolulu,
        auckland,
        at("2027-05-03T08:00:00Z", -10),
        at("2027-05-04T01:00:00Z", -10),
        at("2027-05-05T01:00:00Z", -10),
    ];
    assert_eq!(days(&back, back[4]), 3);
    let late = at("2027-05-03T11:00:00Z", -10);
    assert_eq!((days(&[honolulu], late), days(&[honolulu, late], late)), (0, 1));
}

#[test]
fn five_first_tries_in_a_row_suggest_the_next_difficulty() {
    let (mut progress, [first, second, ..]) = (Progress::default(), Difficulty::ALL);
    let puzzles = progress.puzzles_mut("pegs");
    for (number, at_first_try) in
        [true, true, false, true, true, true, true].into_iter().enumerate()
    {
        puzzles.solve(&number.to_string(), first, at_first_try);
    }
    puzzles.solve("6", first, true);
    assert_eq!((puzzles.solved(first), puzzles.suggested()), (7, first));
    puzzles.solve("7", first, true);
    assert_eq!(puzzles.suggested(), second);
}

#[test]
fn a_last_peg_counts_for_the_finish_once_it_is_in_the_right_hole() {
    let ((_folder, mut store), mut file) = (home(), None);
    let start = "pegs triangle position=./P./P../..../.....";
    for (jump, help) in [("a2-dl", &[][..]), ("a3-ur", &[Help::Undo])] {
        store.save_game(&game(&format!("{start} finish=a1 {jump}"), help), &mut file).unwrap();
    }
    let records: Records = store.load();
    let scores =
        records.peg_scores().map(|(start, best)| (start.to_string(), best.unaided, best.aided));
    assert_eq!(
        scores.collect::<Vec<_>>(),
        [(start.to_owned(), Some(1), None), (format!("{start} finish=a1"), None, Some(1))]
    );
}

#[test]
fn a_result_counts_once_however_often_its_saving_fails() {
    let ((folder, mut store), mut file) = (home(), None);
    let (won, records, draft) = (
        game("four 1212121", &[]),
        folder.path().join("records.json"),
        folder.path().join("games/.draft"),
    );
    fs::create_dir(&records).unwrap();
    assert!(
        store
            .save_game(&won, &mut file)
            .unwrap_err()
            .to_string()
            .contains("records.json cannot be read")
    );
    fs::remove_dir(records).unwrap();
    fs::create_dir(&draft).unwrap();
    assert!((0..2).all(|_| store.save_game(&won, &mut file).is_err()));
    fs::remove_dir(draft).unwrap();
    store.save_game(&won, &mut file).unwrap();
    let mut reopened = store.current_games().pop();
    store.save_game(&won, &mut reopened).unwrap();
    assert_eq!(store.load::<Records>().against(Level::Easy).unaided.wins, 1);
}

#[test]
fn a_skipped_step_keeps_its_lesson_unfinished() {
    let mut progress = Progress::default();
    [0, 2, 3, 0].into_iter().for_each(|step| progress.finish_step("lesson", step));
    assert_eq!(progress.steps_done("lesson"), 1);
}
