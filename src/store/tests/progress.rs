//! Lessons, puzzles and the suggested difficulty.

use super::*;

#[test]
fn five_first_tries_in_a_row_suggest_the_next_difficulty() {
    let mut progress = Progress::default();
    let [first, second, ..] = Difficulty::ALL;
    let puzzles = progress.puzzles_mut("pegs");
    for (number, at_first_try) in (0..).zip([true, true, false, true, true, true, true]) {
        puzzles.solve(&number.to_string(), first, at_first_try);
    }
    puzzles.solve("6", first, true);
    assert_eq!((puzzles.solved(first), puzzles.suggested()), (7, first));
    puzzles.solve("7", first, true);
    assert_eq!(puzzles.suggested(), second);
}

#[test]
fn a_skipped_step_keeps_its_lesson_unfinished() {
    let mut progress = Progress::default();
    [0, 2, 3, 0].into_iter().for_each(|step| progress.finish_step("lesson", step));
    assert_eq!(progress.steps_done("lesson"), 1);
}

#[test]
fn a_puzzle_waits_until_it_is_itself_removed() {
    on_each_backend(|home| {
        let [first, second, ..] = Difficulty::ALL;
        let puzzle: GameLine = "four 4455".parse().unwrap();
        let other: GameLine = "four 3344".parse().unwrap();
        let waiting_after = |change: &dyn Fn(&mut WaitingPuzzles)| {
            home.store().update(change).unwrap();
            let waiting: WaitingPuzzles = home.store().load();
            assert_eq!([waiting.get("four", second), waiting.get("pegs", first)], [None, None]);
            waiting.get("four", first)
        };
        assert_eq!(waiting_after(&|waiting| waiting.keep(first, &puzzle)), Some(puzzle.clone()));
        assert_eq!(waiting_after(&|waiting| waiting.remove(first, &other)), Some(puzzle.clone()));
        assert_eq!(waiting_after(&|waiting| waiting.remove(first, &puzzle)), None);
    });
}
