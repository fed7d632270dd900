//! Exports and imports that meet a bad file or a failing disk.

use super::{
    export::{carry, export, import, on_two_places, puzzles_solved, solve_puzzle},
    *,
};
use crate::words::store::import_error;

const FIRST_GAME: &str = "20261225-080000.000000-00000008.json";

fn sample() -> String {
    let home = Home::in_memory();
    home.put_fixture("version-1");
    export(&home)
}

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut json = serde_json::from_str(&sample()).unwrap();
    edit(&mut json);
    json.to_string()
}

fn with_game_named(name: &str) -> String {
    edited(|json| json["games"][name] = json["games"][FIRST_GAME].clone())
}

#[test]
fn a_bad_file_changes_nothing_and_names_its_cause() {
    let sound = sample();
    let long_name = format!("{}.json", "x".repeat(250));
    let cases = [
        (String::new(), "is not an export"),
        ("four 4453".to_owned(), "is not an export"),
        (json!({"version": 1, "note": "dropjump-export"}).to_string(), "is not an export"),
        (sound[..sound.len() / 2].to_owned(), "EOF while parsing"),
        (sound.repeat(2), "trailing characters"),
        (sound.clone() + &" ".repeat(EXPORT_SIZE_LIMIT), "over the limit of 32 MB"),
        (edited(|json| json["version"] = 2.into()), "newer version of the game (format 2)"),
        (edited(|json| _ = json.as_object_mut().unwrap().remove("games")), "has no \"games\""),
        (edited(|json| json["settings"]["theme"] = "red".into()), "\"settings.theme\" cannot be"),
        (edited(|json| json["results"]["a"] = json!({"aided": "tie"})), "results.a.aided"),
        (edited(|json| json["games"][FIRST_GAME]["line"] = "four 48".into()), "line: move 2"),
        (edited(|json| json["games"][FIRST_GAME] = 4.into()), FIRST_GAME),
        (edited(|json| json["games"][FIRST_GAME]["x"] = "x".repeat(1 << 20).into()), "of 1 MB"),
        (with_game_named("../records.json"), "no game's file can have that name"),
        (with_game_named(&long_name), "no game's file can have that name"),
        (with_game_named("\u{1b}[2J"), "the game \u{fffd}[2J in"),
    ];
    on_each_backend(|home| {
        for (text, cause) in &cases {
            let told = import_error("my.json", &home.store().import(text).unwrap_err());
            assert!(told.starts_with("Nothing was imported") && told.contains(cause), "{told}");
            assert_eq!(home.failures().writes, 0, "{told}");
        }
    });
}

#[test]
fn nothing_is_imported_or_exported_while_a_file_that_counts_is_unusable() {
    let sound = sample();
    for file in ["records.json", "progress.json", "ledger.json", "places.json", "results-7.json"] {
        on_each_backend(|home| {
            home.put(file, json!({"version": 3}));
            let problem = Problem::in_place(file, Fault::Newer(3));
            assert_eq!(home.store().import(&sound), Err(ImportError::Unusable(problem.clone())));
            assert_eq!(home.store().export().err(), Some(ExportError::Unusable(problem)));
            assert_eq!(home.failures().writes, 0);
        });
    }
}

#[test]
fn a_game_that_cannot_be_opened_is_neither_exported_nor_written_over() {
    on_two_places(|here, there| {
        let name = format!("games/{FIRST_GAME}");
        let later = json!({"version": 3, "line": "chess"});
        here.put(&name, &later);
        let mut store = here.store();
        assert_eq!(store.export().unwrap().games, 0);
        assert!(problems(&mut store).contains(FIRST_GAME));

        there.put_fixture("version-1");
        assert_eq!(carry(there, here).added.len(), 5);
        assert_eq!((here.json(&name), lines(&mut here.store()).len()), (later, 5));
    });
}

#[test]
fn a_place_that_cannot_be_written_exports_all_and_is_known_again_later() {
    on_two_places(|here, there| {
        here.put_fixture("version-2");
        solve_puzzle(here, "1");
        here.fail(Failures { failing_writes: 0..usize::MAX, ..Failures::default() });
        carry(here, there);
        // The loss is still owed to the records here.
        assert_eq!((there.results(), puzzles_solved(there)), ([3, 1, 0, 0], 1));
        here.repair();
        solve_puzzle(here, "2");
        carry(here, there);
        assert_eq!((there.results(), puzzles_solved(there)), ([3, 1, 0, 0], 2));
    });
}

#[test]
fn an_import_that_is_killed_at_any_write_can_be_made_again_after_more_play() {
    for kill in 0.. {
        let is_whole = std::cell::Cell::new(false);
        on_each_backend(|here| {
            let there = &Home::in_memory();
            here.put("records.json", json!({"four": {"easy": {"unaided": {"wins": 10}}}}));
            here.store().save_game(&game(LOST, &[Help::Undo]), &mut None).unwrap();
            carry(here, there);
            let mut file = there.store().current_games().pop();
            there.store().save_game(&game(WON, &[Help::Undo]), &mut file).unwrap();
            save(&mut there.store(), WON);
            solve_puzzle(there, "1");
            let text = export(there);

            here.fail(Failures { failing_writes: kill..usize::MAX, ..Failures::default() });
            match here.store().import(&text) {
                Ok(_) => is_whole.set(true),
                Err(error) => assert!(matches!(error, ImportError::CutShort(_))),
            }
            here.repair();
            save(&mut here.store(), LOST);
            solve_puzzle(here, "2");
            carry(here, there);
            import(here, &text);
            for home in [here, there] {
                assert_eq!((home.results(), puzzles_solved(home)), ([11, 1, 1, 0], 2), "{kill}");
                assert_eq!(lines(&mut home.store()).len(), 4);
            }
        });
        if is_whole.get() {
            assert!(kill > 5);
            break;
        }
    }
}
