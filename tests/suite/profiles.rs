//! `--profile`, `dropjump profiles` and `dropjump progress`

use serde_json::{Value, json};

use crate::export::{FIXTURE, run_in};

const OTHER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/export-2/export.json");

#[test]
fn each_profile_has_its_own_games_and_the_last_one_imported_to_is_the_default() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), "home", arguments, "");
    assert_eq!(run(&["profiles"]).succeeds().out, "");
    run(&["import", "--profile", "Ann", FIXTURE]).succeeds();
    run(&["--profile", "../Kim", "import", OTHER]).succeeds();
    assert_eq!(run(&["profiles"]).succeeds().out, "Ann\n../Kim\n");
    assert_eq!(run(&["games", "--profile", " ANN"]).succeeds().out.lines().count(), 5);
    assert_eq!(run(&["games"]).succeeds().out, "four 1212121\n");
    let export = run(&["export", "--profile", "Ann", "-"]).succeeds().out;
    assert!(export.contains("four 3344251") && !export.contains("four 1212121"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_profile_that_is_not_there_is_refused_and_a_wrong_file_makes_none() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), "home", arguments, "");
    run(&["import", "--profile", "Ann", FIXTURE]).succeeds();
    for command in [&[][..], &["open", "44"], &["games"], &["progress"], &["export", "my.json"]] {
        let refused = run(&[command, &["--profile", "Bob"]].concat());
        refused.fails(1, "there is no profile \"Bob\"; the profiles are \"Ann\"");
    }
    run(&["import", "--profile", "Bob", "-"]).fails(1, "is not an export");
    run(&["import", "--profile", " ", FIXTURE]).fails(2, "cannot be empty");
    run(&["--profile", "Ann", "journey"]).fails(2, "--profile goes only with");
    run(&["--profile", "Ann", "games", "--profile", "Bob"]).fails(2, "two profiles");
    assert_eq!(run(&["profiles"]).out, "Ann\n");
    assert!(!folder.path().join("my.json").exists());
}

#[test]
fn progress_is_printed_for_scripts_and_for_people() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), "home", arguments, "");
    let progress =
        || serde_json::from_str::<Value>(&run(&["progress", "--json"]).succeeds().out).unwrap();
    assert_eq!(
        progress()["four"],
        json!({"rating": null, "puzzles_solved": 0, "results": {}, "causes": {}})
    );
    assert!(!folder.path().join("home").exists());

    run(&["import", FIXTURE]).succeeds();
    let found = progress();
    let tally = |wins, draws, losses| json!({"wins": wins, "draws": draws, "losses": losses});
    assert_eq!(
        found["four"]["results"],
        json!({"hard": {"unaided": tally(1, 2, 3), "aided": tally(4, 0, 0)}})
    );
    assert!(found["four"]["rating"].as_i64().unwrap() > 900);
    assert_eq!(found["four"]["puzzles_solved"], 9);
    assert_eq!(
        found["pegs"],
        json!({"journey_stars": 0, "puzzles_solved": 0, "best": {"pegs english": 26}})
    );
    assert_eq!(found["lessons"], json!({"pegs-six": 2}));
    run(&["progress"]).succeeds().says(&["Puzzles solved: 9", "1, 2, 3", "26  pegs english"]);
}

#[test]
fn results_on_another_board_are_printed_apart() {
    let folder = tempfile::tempdir().unwrap();
    let facts = folder.path().join("home/facts");
    let stored = include_str!("../fixtures/boards-3/facts/6e2a1d0b8c4f3579.jsonl");
    std::fs::create_dir_all(&facts).unwrap();
    std::fs::write(facts.join("6e2a1d0b8c4f3579.jsonl"), stored).unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), "home", arguments, "").succeeds();

    let found: Value = serde_json::from_str(&run(&["progress", "--json"]).out).unwrap();
    let other = &found["four"]["other_results"][0];
    assert_eq!([&other["size"], &other["start"]], ["10x4", "swap"]);
    assert_eq!(other["results"]["hard"]["unaided"]["wins"], 1);
    assert_eq!(found["four"]["results"], json!({}));
    run(&["progress"]).says(&["10×4, five in a line, swap", "1, 0, 0"]);
}
