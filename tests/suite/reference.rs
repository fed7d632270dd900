//! Positions with published answers, read from the folder that `DROPJUMP_REFERENCE` names.

use std::path::Path;

use dropjump::{
    rules::pegs::{Board, Position},
    solver::{
        Limit,
        pegs::{Solver, Verdict},
    },
};

use crate::support::{after, run};

fn read(name: &str) -> String {
    let folder = std::env::var_os("DROPJUMP_REFERENCE").expect("DROPJUMP_REFERENCE is set");
    std::fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

/// Pipes the first `lines` of one of Pascal Pons's test sets in, and expects the same text back.
fn agrees_with(set: &str, lines: usize, flags: &str) {
    let file = read(&format!("connect-four/{set}.txt"));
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

/// Solves the first `lines` of one of Christophe Steininger's test sets, whose name begins with its
/// size.
fn agrees_on_another_board(set: &str, lines: usize) {
    let (size, _) = set.split_once('-').unwrap();
    let file = read(&format!("connect-four-sizes/{set}.txt"));
    let (games, expected): (Vec<&str>, Vec<&str>) =
        file.lines().take(lines).map(|line| line.split_once(' ').unwrap()).unzip();
    let command = format!("solve four --size {size} --columns-from 0 --time-limit 600");
    let output = run(&command, games.join("\n")).succeeds().out;
    assert_eq!(output.lines().count(), lines);
    for (answer, expected) in output.lines().zip(expected) {
        assert_eq!(answer.rsplit(' ').next(), Some(expected), "{answer} in {set}");
    }
}

#[test]
#[ignore = "needs DROPJUMP_REFERENCE"]
fn the_search_is_exact_on_wider_boards() {
    for set in ["9x5-endgame-l1", "9x5-midgame-l1", "9x5-midgame-l2"] {
        agrees_on_another_board(set, 1000);
    }
    for set in ["10x6-endgame-l1", "10x6-midgame-l1"] {
        agrees_on_another_board(set, 1000);
    }
    agrees_on_another_board("10x6-midgame-l2", 100);
}

#[test]
#[ignore = "needs DROPJUMP_REFERENCE"]
fn every_labelled_peg_position_is_decided_and_agrees() {
    let file = read("peg-solitaire/positions.txt");
    let mut solver = Solver::new();
    for line in file.lines().filter(|line| !line.ends_with("unknown")) {
        let [board, rows, label] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = Position::from_rows(board.parse::<Board>().unwrap(), rows).unwrap();
        match solver.verdict(&position, None, &Limit::nodes(20_000_000)) {
            Verdict::Yes(jumps) => {
                assert_eq!((label, after(position, &jumps).peg_count()), ("yes", 1), "{line}")
            }
            other => assert_eq!((label, other), ("no", Verdict::No), "{line}"),
        }
    }
}
