//! Each result counts exactly once.

use std::thread;

use super::*;
use crate::store::ledger::GAMES_KEPT;

const UNDONE: &[Help] = &[Help::Undo];

#[test]
fn records_keep_help_apart_and_count_a_game_once() {
    on_each_backend(|home| {
        let mut store = home.store();
        let mut file = save(&mut store, LOST);
        // Taken back and lost another way; taken back, won, and looked at again.
        for line in ["four 12121242", WON, ALMOST_WON, WON] {
            store.save_game(&game(line, UNDONE), &mut file).unwrap();
        }
        store.save_game(&game(WON, &[Help::Opened]), &mut None).unwrap();
        store.delete_game(&file.unwrap().id).unwrap();
        assert_eq!(home.results(), [0, 1, 1, 0]);
    });
}

#[test]
fn a_peg_record_is_the_fewest_pegs_from_its_start() {
    on_each_backend(|home| {
        let mut store = home.store();
        let start = "pegs triangle position=./P./P../..../P....".to_owned();
        for (jump, help) in [("a3-ur", &[][..]), ("a2-dl a5-ur", &[Help::Hint]), ("a3-ur", UNDONE)]
        {
            store.save_game(&game(&format!("{start} {jump}"), help), &mut None).unwrap();
        }
        assert_eq!(peg_scores(&mut store), [(start, Some(2), Some(1))]);
    });
}

#[test]
fn a_last_peg_counts_for_the_finish_once_it_is_in_the_right_hole() {
    on_each_backend(|home| {
        let mut store = home.store();
        let start = "pegs triangle position=./P./P../..../.....";
        let mut file = save(&mut store, &format!("{start} finish=a1 a2-dl"));
        store.save_game(&game(&format!("{start} finish=a1 a3-ur"), UNDONE), &mut file).unwrap();
        assert_eq!(
            peg_scores(&mut store),
            [(start.to_owned(), Some(1), None), (format!("{start} finish=a1"), None, Some(1))]
        );
    });
}

pub(super) fn peg_scores(store: &mut Store) -> Vec<(String, Option<usize>, Option<usize>)> {
    let records: Records = store.load();
    let pegs = |score: Option<PegScore>| score.map(|score| score.pegs);
    records
        .peg_scores()
        .map(|(start, best)| (start.to_string(), pegs(best.unaided), pegs(best.aided)))
        .collect()
}

#[test]
fn two_windows_on_one_game_keep_both_continuations_and_count_each_ending_once() {
    const WON_OTHERWISE: &str = "four 1213141";
    // Each step is a window's number and its game then.
    let check = |steps: &[(usize, &str)], stored: &[&str], results: [u64; 4]| {
        on_each_backend(|home| {
            let mut stores = [home.store(), home.store()];
            let mut files = [save(&mut stores[0], "four 12"), stores[1].current_games().pop()];
            for &(window, line) in steps {
                play(&mut stores[window], line, &mut files[window]);
            }
            assert_eq!(lines(&mut stores[0]), stored, "{steps:?}");
            assert_eq!(home.results(), results, "{steps:?}");
        });
    };
    check(&[(0, WON), (1, WON)], &[WON], [1, 0, 0, 0]);
    check(&[(0, WON), (1, WON_OTHERWISE)], &[WON_OTHERWISE, WON], [1, 0, 0, 0]);
    check(&[(0, WON), (1, LOST), (0, WON), (1, LOST)], &[LOST, WON], [1, 1, 0, 0]);
    // The game forks before either window has ended it.
    check(&[(0, ALMOST_WON), (1, "four 1212"), (1, WON), (0, WON)], &[WON, WON], [1, 0, 0, 0]);
}

#[test]
fn a_fork_that_ends_otherwise_cannot_count_the_first_ending_again() {
    on_each_backend(|home| {
        let mut first = home.store();
        let mut second = home.store();
        let mut original = save(&mut first, ALMOST_WON);
        let mut fork = second.current_games().pop();
        play(&mut first, WON, &mut original);
        play(&mut second, LOST, &mut fork);
        second.save_game(&game(WON, UNDONE), &mut fork).unwrap();
        assert_eq!(home.results(), [1, 1, 0, 0]);
    });
}

#[test]
fn a_win_stays_counted_when_one_window_deletes_the_game_and_the_other_wins_it() {
    on_each_backend(|home| {
        let mut first = home.store();
        let mut second = home.store();
        let mut here = save(&mut first, ALMOST_WON);
        let mut there = second.current_games().pop();
        play(&mut first, WON, &mut here);
        first.delete_game(&here.unwrap().id).unwrap();
        play(&mut second, WON, &mut there);
        assert_eq!(home.results(), [1, 0, 0, 0]);
    });
}

#[test]
fn windows_that_write_at_once_lose_no_game_and_no_record() {
    on_each_backend(|home| {
        thread::scope(|scope| {
            for mut store in [home.store(), home.store(), home.store()] {
                scope.spawn(move || (0..5).for_each(|_| _ = save(&mut store, WON)));
            }
        });
        assert_eq!(lines(&mut home.store()).len(), 15);
        assert_eq!(home.results(), [15, 0, 0, 0]);
    });
}

/// The writes that ending a game takes: the ledger, the game, and three for the transfer.
const WRITES: usize = 5;

#[test]
fn a_kill_at_any_write_and_another_during_the_recovery_leave_one_result() {
    // An aided win takes the place of the aided loss before it, so both directions are tried.
    let won = game(WON, UNDONE);
    for first_kill in 0..=WRITES {
        for second_kill in 0..WRITES {
            on_each_backend(|home| {
                let mut store = home.store();
                store.save_game(&won, &mut None).unwrap();
                let mut file = None;
                store.save_game(&game(LOST, UNDONE), &mut file).unwrap();
                store.save_game(&game(ALMOST_WON, UNDONE), &mut file).unwrap();

                home.fail(Failures {
                    failing_writes: first_kill..usize::MAX,
                    ..Failures::default()
                });
                let is_saved = store.save_game(&won, &mut file).is_ok();
                assert_eq!(home.failures().writes > first_kill, first_kill < WRITES);
                home.fail(Failures {
                    failing_writes: second_kill..usize::MAX,
                    ..Failures::default()
                });
                home.store().current_games();

                home.repair();
                let mut store = home.store();
                let mut file = store.current_games().pop();
                assert_eq!(file.as_ref().unwrap().game() == &won, is_saved);
                if is_saved {
                    assert_eq!(home.results(), [0, 0, 2, 0], "{first_kill} {second_kill}");
                }
                store.save_game(&won, &mut file).unwrap();
                assert_eq!(home.results(), [0, 0, 2, 0], "{first_kill} {second_kill}");
            });
        }
    }
}

#[test]
fn a_new_game_counts_once_whichever_of_its_writes_fail_for_a_while() {
    for first in 0..=WRITES {
        for length in [1, 2, 7] {
            on_each_backend(|home| {
                home.fail(Failures {
                    failing_writes: first..first + length,
                    ..Failures::default()
                });
                let mut store = home.store();
                let mut file = None;
                while store.save_game(&game(WON, &[]), &mut file).is_err() {}
                home.repair();
                assert_eq!(store.load::<Records>().against(Level::Easy).unaided.wins, 1);
                play(&mut store, WON, &mut file);
                assert_eq!(home.results(), [1, 0, 0, 0], "{first} {length}");
                assert_eq!(lines(&mut store), [WON]);
            });
        }
    }
}

#[test]
fn games_are_saved_while_another_file_is_unusable_and_counted_once_it_is_usable() {
    type Obstruct = fn(&Home, &'static str);
    let obstacles: [(&str, Obstruct); 3] = [
        ("cannot be read", |home, file| home.failures().unreadable = Some(file)),
        ("cannot be written", |home, file| home.failures().unwritable = Some(file)),
        ("was written by a newer", |home, file| home.put(file, json!({"version": 3}))),
    ];
    for file in ["records.json", "current.json", "ledger.json"] {
        for (told, obstruct) in obstacles {
            on_each_backend(|home| {
                let mut store = home.store();
                save(&mut store, WON);
                let sound = home.text(file).unwrap();
                obstruct(home, file);
                let mut lost = save(&mut store, LOST);
                store.save_game(&game(WON, UNDONE), &mut lost).unwrap();
                save(&mut store, WON);
                assert_eq!(lines(&mut store), [WON; 3]);
                assert!(problems(&mut store).contains(&format!("{file} {told}")));

                home.repair();
                home.put(file, sound);
                if file == "ledger.json" {
                    save(&mut store, "four 4");
                } else {
                    home.store().current_games();
                }
                assert_eq!(home.results(), [2, 1, 1, 0], "{file} {told}");
            });
        }
    }
}

#[test]
fn a_last_game_that_the_ledger_could_not_take_is_counted_at_the_next_start() {
    on_each_backend(|home| {
        home.failures().unwritable = Some("ledger.json");
        save(&mut home.store(), WON);
        home.repair();
        for _ in 0..2 {
            home.store().current_games();
            assert_eq!(home.results(), [1, 0, 0, 0]);
        }
    });
}

#[test]
fn the_ledger_stops_growing_however_long_the_records_are_away() {
    let home = Home::in_memory();
    let mut store = home.store();
    let mut oldest = save(&mut store, WON);
    home.failures().unreadable = Some("records.json");
    let mut size_after = |games| {
        (0..games).for_each(|_| _ = save(&mut store, WON));
        home.text("ledger.json").unwrap().len()
    };
    assert_eq!(size_after(GAMES_KEPT), size_after(50));
    home.repair();
    // The ledger has forgotten this game, but its own file has not.
    play(&mut store, WON, &mut oldest);
    assert_eq!(home.results(), [GAMES_KEPT as u64 + 51, 0, 0, 0]);
}

#[test]
fn starting_and_saving_take_as_many_reads_and_writes_with_ten_thousand_games() {
    let work = |other_games| {
        let home = Home::in_memory();
        let text = home.text(&name_of(&save(&mut home.store(), ALMOST_WON).unwrap().id)).unwrap();
        (0..other_games).for_each(|number| home.put(&format!("games/{number}.json"), &text));
        home.repair();
        let mut store = home.store();
        let mut file = store.current_games().pop();
        play(&mut store, WON, &mut file);
        save(&mut store, "four 4");
        let failures = home.failures();
        (failures.reads, failures.writes)
    };
    assert_eq!(work(10_000), work(0));
}
