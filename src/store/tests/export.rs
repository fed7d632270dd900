//! What an import adds, and that it adds it once.

use super::{counting::peg_scores, *};
use crate::store::{ledger::GAMES_KEPT, streak::Streak};

const UNDONE: &[Help] = &[Help::Undo];

pub(super) fn export(home: &Home) -> String {
    home.store().export().unwrap().text
}

/// Imports `text` twice, and checks that the second time nothing is written.
pub(super) fn import(home: &Home, text: &str) -> Imported {
    let imported = home.store().import(text).unwrap();
    let writes = home.failures().writes;
    assert_eq!(home.store().import(text), Ok(Imported::default()));
    assert_eq!(home.failures().writes, writes);
    imported
}

pub(super) fn carry(from: &Home, to: &Home) -> Imported {
    import(to, &export(from))
}

/// Runs `test` with a place on each backend, and again with the two swapped.
pub(super) fn on_two_places(test: impl Fn(&Home, &Home)) {
    on_each_backend(|home| test(home, &Home::in_memory()));
    on_each_backend(|home| test(&Home::in_memory(), home));
}

fn there_and_back(here: &Home, there: &Home) {
    for _ in 0..2 {
        carry(here, there);
        carry(there, here);
    }
}

fn play_on(home: &Home, line: &str, help: &[Help]) {
    let mut store = home.store();
    let mut file = store.current_games().pop();
    assert!(file.is_some());
    store.save_game(&game(line, help), &mut file).unwrap();
}

fn sorted_lines(home: &Home) -> Vec<String> {
    let mut lines = lines(&mut home.store());
    lines.sort();
    lines
}

fn hard_wins(home: &Home) -> u32 {
    home.store().load::<Records>().against(Level::Hard).unaided.wins
}

pub(super) fn solve_puzzle(home: &Home, line: &str) {
    let mut store = home.store();
    store.load::<Progress>();
    let solve = |progress: &mut Progress| {
        progress.puzzles_mut("four").solve(line, Difficulty::ALL[0], true);
    };
    store.update(solve).unwrap();
}

pub(super) fn puzzles_solved(home: &Home) -> u32 {
    home.store().load::<Progress>().puzzles("four").solved(Difficulty::ALL[0])
}

#[test]
fn the_files_of_each_release_arrive_whole_in_an_empty_place() {
    for version in ["version-1", "version-2"] {
        on_two_places(|here, there| {
            here.put_fixture(version);
            there_and_back(here, there);
            check_same_data(there, version);
            check_same_data(here, version);
        });
    }
}

#[test]
fn an_export_of_version_1_imports_whole() {
    let text = include_str!("../../../tests/fixtures/export-1/export.json");
    on_each_backend(|home| {
        assert_eq!(import(home, text).added.len(), 5);
        check_same_data(home, "version-1");
    });
}

fn check_same_data(home: &Home, version: &str) {
    let original = Home::in_memory();
    original.put_fixture(version);
    let data = |home: &Home| {
        let mut store = home.store();
        let games: Vec<_> = store.game_ids().iter().map(|id| home.json(&name_of(id))).collect();
        let records: Records = store.load();
        let settings = Settings { window: [0; 2], ..store.load() };
        let coaching = store.load::<Preferences>().coaching("four");
        (games, store.current_games(), records, store.load::<Progress>(), settings, coaching)
    };
    assert_eq!(data(home), data(&original));
}

#[test]
fn records_from_the_first_release_add_up_unless_one_folder_is_a_copy_of_the_other() {
    let records = json!({"version": 1, "four": {"hard": {"unaided": {"wins": 3}}}});
    on_two_places(|here, there| {
        here.put("records.json", &records);
        there.put("records.json", &records);
        there_and_back(here, there);
        assert_eq!([here, there].map(hard_wins), [6, 6]);
    });
    on_two_places(|here, there| {
        for home in [here, there] {
            home.put_fixture("version-1");
            save(&mut home.store(), WON);
        }
        let mut store = there.store();
        for id in store.game_ids() {
            store.delete_game(&id).unwrap();
        }
        there_and_back(here, there);
        for home in [here, there] {
            let losses = home.store().load::<Records>().against(Level::Hard).unaided.losses;
            assert_eq!((hard_wins(home), losses, home.results()), (1, 3, [2, 0, 0, 0]));
        }
    });
}

#[test]
fn a_game_that_went_on_in_one_place_stays_one_game() {
    on_two_places(|here, there| {
        let id = save(&mut here.store(), "four 12").unwrap().id;
        let early = export(here);
        import(there, &early);
        play_on(there, WON, &[]);
        assert_eq!(carry(there, here).continued, [id]);
        assert_eq!(import(here, &early), Imported::default());
        assert_eq!((sorted_lines(here), here.results()), (vec![WON.to_owned()], [1, 0, 0, 0]));
    });
}

#[test]
fn a_game_that_was_taken_back_is_not_played_forward_by_an_older_export() {
    on_two_places(|here, there| {
        let mut file = save(&mut here.store(), "four 1212");
        let early = export(here);
        import(there, &early);
        let mut taken_back = game("four 12", UNDONE);
        taken_back.line = taken_back.line.with_undone_moves(&["12".to_owned()]).unwrap();
        here.store().save_game(&taken_back, &mut file).unwrap();
        import(here, &early);
        there_and_back(here, there);
        assert_eq!([here, there].map(sorted_lines), [["four 12"], ["four 12"]]);
    });
}

#[test]
fn a_game_that_went_on_in_both_places_forks_and_counts_each_ending_once() {
    let check = |ours: &str, theirs: (&str, &[Help]), games: usize, results: [u64; 4]| {
        on_two_places(|here, there| {
            save(&mut here.store(), "four 12");
            carry(here, there);
            play_on(here, ours, &[]);
            play_on(there, theirs.0, theirs.1);
            there_and_back(here, there);
            assert_eq!(sorted_lines(here), sorted_lines(there));
            assert_eq!(sorted_lines(here).len(), games);
            assert_eq!([here.results(), there.results()], [results; 2]);
        });
    };
    check(WON, (WON, &[]), 1, [1, 0, 0, 0]);
    check(WON, ("four 1213141", &[]), 2, [1, 0, 0, 0]);
    check(WON, ("four 1213141", UNDONE), 2, [1, 0, 0, 0]);
    check(WON, (LOST, &[]), 2, [1, 1, 0, 0]);
}

#[test]
fn an_aided_ending_is_replaced_from_the_other_place() {
    on_two_places(|here, there| {
        here.store().save_game(&game(LOST, UNDONE), &mut None).unwrap();
        let early = export(here);
        import(there, &early);
        play_on(there, WON, UNDONE);
        there_and_back(here, there);
        import(there, &early);
        assert_eq!([here.results(), there.results()], [[0, 0, 1, 0]; 2]);
    });
}

#[test]
fn a_deleted_game_keeps_its_result_and_is_known_again_however_long_ago_it_was() {
    let [here, there] = &[Home::in_memory(), Home::in_memory()];
    let mut file = save(&mut here.store(), ALMOST_WON);
    carry(here, there);
    play(&mut here.store(), WON, &mut file);
    // It is removed by hand, so only the ledger knows of it.
    let id = file.unwrap().id;
    here.backend.remove(id.key(), &here.backend.lock().unwrap()).unwrap();
    (0..GAMES_KEPT).for_each(|_| _ = save(&mut here.store(), LOST));
    carry(here, there);
    play_on(there, WON, &[]);
    assert_eq!(there.results(), [1, GAMES_KEPT as u64, 0, 0]);
    assert_eq!(carry(there, here).added.len(), 1);
    assert_eq!(here.results(), there.results());
}

#[test]
fn a_backup_brings_back_records_that_were_damaged() {
    on_each_backend(|home| {
        home.put_fixture("version-1");
        let backup = export(home);
        home.put("records.json", "{");
        home.put("progress.json", "{");
        import(home, &backup);
        check_same_data(home, "version-1");
    });
}

#[test]
fn the_better_peg_score_and_the_choices_that_were_made_here_stay() {
    on_two_places(|here, there| {
        let start = "pegs triangle position=./P./P../..../P....".to_owned();
        save(&mut here.store(), &format!("{start} a2-dl a5-ur"));
        save(&mut there.store(), &format!("{start} a3-ur"));
        here.put("settings.json", json!({"volume": 10, "window": [700, 500]}));
        there.put("settings.json", json!({"volume": 90, "theme": "light", "window": [400, 900]}));
        there_and_back(here, there);
        let expected =
            Settings { volume: 10, theme: Theme::Light, window: [700, 500], ..Settings::default() };
        assert_eq!(here.store().load::<Settings>(), expected);
        for home in [here, there] {
            assert_eq!(peg_scores(&mut home.store()), [(start.clone(), Some(1), None)]);
        }
    });
}

#[test]
fn a_run_of_puzzles_that_has_ended_is_not_brought_back() {
    on_two_places(|here, there| {
        let first = Difficulty::ALL[0];
        let run =
            |home: &Home| home.store().load::<Progress>().puzzles("four").first_try_run(first);
        ["1", "2"].into_iter().for_each(|line| solve_puzzle(here, line));
        carry(here, there);
        let end_run = |progress: &mut Progress| progress.puzzles_mut("four").end_run(first);
        here.store().update(end_run).unwrap();
        carry(there, here);
        assert_eq!([here, there].map(run), [0, 2]);
        // The other place knows the line now.
        solve_puzzle(there, "1");
        assert_eq!([here, there].map(puzzles_solved), [2, 2]);
    });
}

#[test]
fn two_streaks_are_the_run_of_days_that_ends_with_the_latest() {
    let noon = |day: u32| at(&format!("2026-03-{day:02}T12:00:00Z"), 0);
    let streak = |days: &std::ops::RangeInclusive<u32>| {
        let solve = |streak, day| Some(Streak::extended(streak, noon(day), noon(day)));
        days.clone().fold(None, solve).unwrap()
    };
    let all: Vec<_> = (1..=7).flat_map(|first| (first..=7).map(move |last| first..=last)).collect();
    for ours in &all {
        for theirs in &all {
            let last = *ours.end().max(theirs.end());
            let is_solved = |day: &u32| ours.contains(day) || theirs.contains(day);
            let days = (1..=last).rev().take_while(is_solved).count() as u32;
            let merged = streak(ours).merged(streak(theirs), noon(8));
            assert_eq!(merged, streak(&(last + 1 - days..=last)), "{ours:?} {theirs:?}");
        }
    }
    let real = streak(&(1..=7));
    assert_eq!(real.merged(streak(&(30..=30)), noon(8)), real);
}

#[test]
fn ten_thousand_games_fit_in_an_export_and_import() {
    let [here, there] = &[Home::in_memory(), Home::in_memory()];
    let text = here.text(&name_of(&save(&mut here.store(), WON).unwrap().id)).unwrap();
    for number in 1..10_000 {
        here.put(&format!("games/20260101-120000.{number:06}-0badcafe.json"), &text);
    }
    let exported = export(here);
    assert!(exported.len() < EXPORT_SIZE_LIMIT / 3);
    assert_eq!(there.store().import(&exported).unwrap().added.len(), 10_000);
    assert_eq!(there.results(), [10_000, 0, 0, 0]);
}
