//! `dropjump openings`, read as a script would, and held to the plain rules and the solver.

use std::collections::{BTreeMap, BTreeSet};

use dropjump::{
    rules::four::Position,
    solver::{Cancel, four::Solver},
};

use crate::{
    plain::four::PlainFour,
    support::{four, run},
};

const SIDES: [&str; 2] = ["red", "yellow"];

type Board = Vec<Vec<char>>;

/// The same for a position and its mirror image.
fn board(moves: &str) -> Board {
    let plain = moves.bytes().fold(PlainFour::default(), |plain, digit| {
        plain.with(usize::from(digit - b'1'), plain.to_move()).expect(moves)
    });
    let mut mirrored = plain.columns.clone();
    mirrored.reverse();
    plain.columns.min(mirrored)
}

/// Each line's moves and family.
fn lines(side: &str) -> Vec<(String, String)> {
    let printed = run(&format!("openings --side {side}"), "").succeeds().out;
    let split = |line: &str| line.split_once('\t').map(|(a, b)| (a.to_owned(), b.to_owned()));
    printed.lines().map(|line| split(line).expect(line)).collect()
}

/// For each position with `side` to move, some moves that reach it and then the repertoire's.
fn answers(side: &str) -> BTreeMap<Board, String> {
    let mut answers = BTreeMap::new();
    for (moves, _) in lines(side) {
        for ply in (usize::from(side == "yellow")..moves.len()).step_by(2) {
            let answered = &moves[..=ply];
            let earlier = answers.entry(board(&moves[..ply])).or_insert(answered.to_owned());
            assert_eq!(earlier, answered, "a position is printed in two ways");
        }
    }
    answers
}

#[test]
fn each_repertoire_has_its_size_and_prints_only_leaves() {
    for side in SIDES {
        assert!((60..=400).contains(&answers(side).len()), "{side}");
        let lines = lines(side);
        for (moves, _) in &lines {
            assert_eq!(moves.len() % 2, usize::from(side == "red"), "{moves}");
            let longer = lines.iter().filter(|(other, _)| other.starts_with(moves));
            assert_eq!(longer.count(), 1, "{moves}");
        }
    }
}

#[test]
fn no_family_holds_most_of_the_lines() {
    for side in SIDES {
        let lines = lines(side);
        let names: BTreeSet<&String> = lines.iter().map(|(_, name)| name).collect();
        assert!((4..=8).contains(&names.len()), "{names:?}");
        for name in names {
            let size = lines.iter().filter(|(_, other)| other == name).count();
            assert!(size >= 3 && 2 * size < lines.len(), "{name} has {size} of {}", lines.len());
        }
    }
}

#[test]
fn every_first_and_second_move_of_the_opponent_is_answered() {
    for side in SIDES {
        let answers = answers(side);
        let mut games =
            vec![if side == "red" { answers[&board("")].clone() } else { String::new() }];
        for _ in 0..2 {
            let replied =
                games.iter().flat_map(|game| (1..=7).map(move |it| format!("{game}{it}")));
            games = replied.map(|game| answers.get(&board(&game)).expect(&game).clone()).collect();
        }
        assert_eq!(games.len(), 49);
    }
}

#[test]
fn no_move_throws_away_a_win_or_a_draw() {
    let mut solver = Solver::new();
    let mut outcome =
        |position: Position| solver.score(&position, &Cancel::default()).unwrap().get().signum();
    for moves in SIDES.into_iter().flat_map(|side| answers(side).into_values()) {
        let before = outcome(four(&moves[..moves.len() - 1]));
        assert_eq!(before, -outcome(four(&moves)), "{moves}");
    }
}

#[test]
fn the_side_must_be_named() {
    run("openings", "").fails(2, "--side");
    run("openings --side blue", "").fails(2, "red, yellow");
    run("openings --side RED", "").succeeds();
}

#[test]
fn medium_as_red_scores_45_percent_against_hard_only_with_the_repertoire() {
    let printed = run("tool opening-trial --side red hard", "").succeeds().out;
    let percent = |word: &str| word.strip_suffix('%')?.parse::<f64>().ok();
    let scores: Vec<f64> = printed.split_whitespace().filter_map(percent).collect();
    assert!(scores[0] >= 45.0 && scores[1] < 30.0, "{printed}");
}
