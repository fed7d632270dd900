//! A rewrite loses nothing, and raises the version only where the first release would.

use super::*;
use crate::rules::{Game, four, pegs};

/// Makes the store write `file` again, for a reason that touches none of the values in the fixture
/// but the one at the pointer that it returns. `None` means that the file did not open.
fn rewrite(home: &Home, file: &str) -> Option<&'static str> {
    let mut store = home.store();
    match file {
        "settings.json" => {
            store.update(|settings: &mut Settings| settings.volume = 1).unwrap();
            return Some("/volume");
        }
        "progress.json" => {
            store.update(|progress: &mut Progress| progress.finish_step("new", 0)).unwrap();
        }
        "records.json" => _ = save(&mut store, WON),
        "current.json" => {
            save(&mut store, "four 1");
            return Some("/games/four");
        }
        _ => {
            let id = store.game_ids().remove(0);
            let opened = store.load_game(&id)?;
            let mut changed = opened.game().clone();
            changed.seats[0].wins += 1;
            store.save_game(&changed, &mut Some(opened)).unwrap();
            return Some("/players/0/wins");
        }
    }
    Some("/version")
}

/// The pointer to each value in `json`, but for its version.
pub(super) fn pointers(json: &Value, parent: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), value)).collect(),
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let children = children.into_iter().filter(|(name, _)| name != "version");
    let below = children.flat_map(|(name, child)| {
        let escaped = name.replace('~', "~0").replace('/', "~1");
        pointers(child, &format!("{parent}/{escaped}"))
    });
    [parent.to_owned()].into_iter().chain(below).collect()
}

fn assert_lowest_version(home: &Home, file: &str) {
    let json = home.json(file);
    let expected = if released::reads_whole(file, json.clone()) { 1 } else { 2 };
    assert_eq!(json["version"], expected, "{file}: {json}");
}

#[test]
fn the_files_of_version_1_stay_at_1() {
    for (file, text) in fixture("version-1") {
        on_each_backend(|home| {
            home.put(&file, &text);
            rewrite(home, &file).unwrap();
            assert_ne!(home.text(&file).unwrap(), text);
            assert_eq!(home.json(&file)["version"], 1);
            assert_lowest_version(home, &file);
        });
    }
}

#[test]
fn an_unknown_field_at_any_depth_survives_a_rewrite() {
    let unknown = json!([1.5, null]);
    for (file, text) in fixture("version-1") {
        let original: Value = serde_json::from_str(&text).unwrap();
        for pointer in pointers(&original, "") {
            let mut json = original.clone();
            let Some(Value::Object(fields)) = json.pointer_mut(&pointer) else { continue };
            fields.insert("Later".to_owned(), json!({"Deep": unknown}));
            on_each_backend(|home| {
                home.put(&file, &json);
                let is_rewritten = rewrite(home, &file).is_some();
                let found = home.json(&file);
                assert_eq!(
                    found.pointer(&format!("{pointer}/Later/Deep")),
                    Some(&unknown),
                    "{found}"
                );
                // An ending with a second field is an unknown ending.
                assert_eq!(is_rewritten, pointer != "/counted/unaided");
                if is_rewritten {
                    assert_eq!(found["version"], 2, "{found}");
                    assert_lowest_version(home, &file);
                }
            });
        }
    }
}

#[test]
fn a_bad_value_anywhere_survives_an_unrelated_write() {
    for (file, text) in fixture("version-1") {
        let original: Value = serde_json::from_str(&text).unwrap();
        for pointer in pointers(&original, "").split_off(1) {
            let mut json = original.clone();
            *json.pointer_mut(&pointer).unwrap() = json!(-0.5);
            let home = Home::in_memory();
            home.put(&file, &json);
            let Some(changed) = rewrite(&home, &file) else {
                assert_eq!(home.json(&file), json);
                continue;
            };
            let takes_new_entry = ["/lessons", "/four"].contains(&pointer.as_str());
            let is_related = changed.starts_with(&pointer) || takes_new_entry;
            let found = home.json(&file);
            assert_eq!(found.pointer(&pointer) != Some(&json!(-0.5)), is_related, "{found}");
            assert_lowest_version(&home, &file);
        }
    }
}

#[test]
fn a_fork_keeps_the_unknown_fields_too() {
    on_each_backend(|home| {
        let file = name_of(&save(&mut home.store(), "four 4").unwrap().id);
        let mut json = home.json(&file);
        json["players"][1]["rating"] = json!(1200);
        home.put(&file, json);
        let mut store = home.store();
        let mut here = store.current_games().pop();
        let mut there = here.clone();
        play(&mut store, "four 41", &mut here);
        play(&mut store, "four 47", &mut there);
        assert_eq!(lines(&mut store), ["four 47", "four 41"]);
        for id in store.game_ids() {
            assert_eq!(home.json(&name_of(&id))["players"][1]["rating"], 1200);
        }
    });
}

#[test]
fn a_game_has_version_2_only_while_it_holds_something_new() {
    on_each_backend(|home| {
        let mut store = home.store();
        let mut file = None;
        let mut version_of = |game: &SavedGame| {
            store.save_game(game, &mut file).unwrap();
            home.json(&name_of(&file.as_ref().unwrap().id))["version"].clone()
        };
        let mut coached = game("four 4", &[]);
        for (coaching, version) in [(Coaching::NearDangers, 2), (Coaching::Warnings, 1)] {
            coached.seats[0].coaching = coaching;
            assert_eq!(version_of(&coached), version);
        }
        for &level in Level::ALL {
            coached.seats[1].controller = Controller::Computer(level);
            assert_eq!(version_of(&coached), 1, "{level}");
        }
        for &board in pegs::Board::ALL {
            assert_eq!(version_of(&game(&format!("pegs {board}"), &[])), 1, "{board}");
        }
    });
}

#[test]
fn a_game_from_a_position_has_version_2_and_sets_no_record() {
    on_each_backend(|home| {
        let start: Game<four::Position> = "121212".parse().unwrap();
        let mut won = Game::new(*start.position());
        won.play("1".parse().unwrap()).unwrap();
        let saved = SavedGame { line: GameLine::of_four(won), ..game(WON, &[]) };
        let mut file = None;
        home.store().save_game(&saved, &mut file).unwrap();
        assert_eq!(home.json(&name_of(&file.unwrap().id))["version"], 2);
        assert_eq!(home.store().current_games()[0].game(), &saved);
        assert_eq!(home.text("records.json"), None);
    });
}
