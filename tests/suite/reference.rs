//! Positions with published answers, read from the folder that `DROPJUMP_REFERENCE` names.

use std::path::Path;

use crate::support::run;

/// Pipes the first `lines` of one of Pascal Pons's test sets in, and expects the same text back.
fn agrees_with(set: &str, lines: usize, flags: &str) {
    let folder = std::env::var_os("DROPJUMP_REFERENCE").expect("DROPJUMP_REFERENCE is set");
    let file = std::fs::read_to_string(Path::new(&folder).join(format!("connect-four/{set}.txt")))
        .unwrap();
    let expected: Vec<&str> = file.lines().take(lines).collect();
    let output = run(&format!("solve four {flags}"), expected.join("\n")).succeeds().out;
    assert_eq!(output.lines().count(), lines);
    for (found, expected) in output.lines().zip(expected) {
        assert_eq!(found, expected, "in {set}");
    }
}

#[test]
#[ignore = "needs DROPJUMP_REFERENCE"]
fn the_search_alone_is_exact() {
    for set in ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium"] {
        agrees_with(set, 1000, "--no-book");
    }
    agrees_with("begin-hard", 100, "--no-book --threads 2");
}

#[test]
#[ignore = "needs DROPJUMP_REFERENCE"]
fn the_book_and_the_search_together_are_exact() {
    for set in ["begin-easy", "begin-medium", "begin-hard"] {
        agrees_with(set, 1000, "--threads 1");
    }
}
