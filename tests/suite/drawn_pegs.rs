//! Peg boards as people and our own terminal draw them, and jumps that lack their board or start.

use dropjump::rules::{
    GameLine,
    pegs::{Board, Position},
};
use proptest::{prelude::*, sample::select};

use crate::support::{all_read_as, all_refused, choices, game_from, run, sample, seeded};

const ENGLISH: &str = "  XXX\n  XXX\nXXXXXXX\nXXXOXXX\nXXXXXXX\n  XXX\n  XXX";

/// What the terminal shows when a game starts from `position`, and the player quits.
fn shown(position: &Position) -> String {
    let flags = format!("--board {} --position {position} --player human", position.shape());
    run(&format!("pegs {flags}"), "quit\n").succeeds().out
}

fn start_of(text: &str) -> Position {
    let line: GameLine = text.parse().unwrap_or_else(|error| panic!("{text}\n{error}"));
    let GameLine::Pegs { game, .. } = line else { panic!("{line}") };
    *game.start()
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_terminals_drawing_of_every_named_board_reads_back(jumps in choices(60)) {
        for &board in Board::ALL {
            let position = *game_from(Position::new(board), &jumps).position();
            prop_assert_eq!(start_of(&shown(&position)), position);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_drawing_with_a_key_reads_in_any_two_symbols(
        jumps in choices(31),
        symbols in select(&[["x", "o"], ["o", "x"], ["●", "○"], ["P", "."], ["1", "0"], ["0", "1"]]),
    ) {
        let position = *game_from(Position::new(Board::English), &jumps).position();
        let [peg, hole] = symbols;
        let symbol = |c| match c {
            'P' => peg,
            '.' => hole,
            '/' => "\n",
            _ => " ",
        };
        let drawing: String = position.to_string().chars().map(symbol).collect();
        prop_assert_eq!(start_of(&format!("pegs english\n{peg} = peg, {hole} = hole\n{drawing}")), position);
    }

    #[test]
    fn the_terminals_drawing_of_a_custom_board_reads_back(
        name in select(&["custom", "custom-triangular"]),
        rows in "([_P.]{0,5}/){0,10}[_P.]{0,4}P",
    ) {
        let position = format!("{name} {rows}").parse::<Position>().unwrap();
        let read = start_of(&shown(&position));
        prop_assert_eq!(read.shape().directions(), position.shape().directions());
        prop_assert_eq!(read.shape().holes(), position.shape().holes());
        prop_assert!(read.pegs().eq(position.pegs()));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_scribble_gives_a_game_that_reads_back_or_a_clean_error(
        text in "(pegs custom\n| a b c\n|O to move\n|)\
                 (([0-9]{1,2} )?[ xo.P#01,|\t\\[\\]'🔴\u{301}-]{0,9}( [a-c][1-3]){0,2}\n){0,8}",
    ) {
        match text.parse::<GameLine>() {
            Ok(line) => prop_assert_eq!(line.to_string().parse(), Ok(line)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_drawing_with_the_shape_of_a_named_board_is_that_board() {
    let in_symbols = |no_hole: &str, peg: &str, empty: &str| {
        let symbol = |c| match c {
            ' ' => no_hole,
            'X' => peg,
            _ => empty,
        };
        let row = |row: &str| format!("{row:7}").chars().map(symbol).collect::<String>();
        ENGLISH.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    all_read_as(
        "pegs english",
        &[
            &sample("drawn-pegs.txt"),
            &in_symbols("  ", "● ", "○ "),
            &in_symbols("  ", "o ", ". "),
            &in_symbols(" ", "1", "0"),
            &in_symbols(",", "x,", "o,"),
            &in_symbols(".", "X", "O"),
            &in_symbols("#", "*", "."),
            &in_symbols("⬛", "🔴", "⚪"),
            &format!("o = peg, x = hole\n{}", in_symbols(" ", "o", "x")),
            &format!("pegs english\n1 = peg, 0 = hole\n{}", in_symbols(" ", "1", "0")),
            &format!("pegs english\n{}\n0 = peg\n1 = empty", in_symbols(" ", "0", "1")),
            &format!("Can you solve it?\n```\n{ENGLISH}\n```\nGood luck"),
            &format!("pegs english\n{}", ENGLISH.replace(' ', "")),
            &format!("+-------+\n{}\n+-------+", in_symbols(" ", "P", ".")),
        ],
    );
    all_read_as(
        "pegs triangle A3-UR",
        &["    o\n   x x\n  x x x\n x x x x\nx x x x x\n4-1", ".\nPP\nPPP\nPPPP\nPPPPP\n1. a3-a1"],
    );
    all_read_as(
        "pegs english finish=d4 B4-R",
        &[
            &format!("pegs english finish=d4\n{ENGLISH}\nb4-d4"),
            &format!("{ENGLISH}\nfinish=d4 B4-R"),
            &format!("pegs english finish=d4 B4-R\n{}", ENGLISH.replace("XXXO", "XOOX")),
        ],
    );
}

#[test]
fn any_other_drawing_is_a_custom_board() {
    all_read_as(
        "pegs custom position=_PP/PP.P/PPPP",
        &[" XX\nXXOX\nXXXX", "  P P\nP P . P\nP P P P"],
    );
    all_read_as("pegs custom-triangular position=P/PP/P.P", &["  x\n x x\nx o x"]);
    all_read_as("pegs custom position=PPPPP/PP.PP/PPPPP", &["xxxxx\nxxoxx\nxxxxx"]);
}

#[test]
fn a_drawing_with_two_readings_or_none_is_refused_with_its_cause() {
    let inverted = ENGLISH.replace('X', "o").replace('O', "x");
    all_refused(
        "either \"x\" is a peg, or \"o\" is",
        &[
            &inverted,
            &format!("pegs 1 position={}", sample("o-for-pegs.txt").replace("french ", "")),
        ],
    );
    run("solve pegs", sample("o-for-pegs.txt")).fails(1, "ambiguous: either \"x\" is a peg");
    all_refused("is a peg, or", &[&ENGLISH.replace('X', "·").replace('O', "o")]);
    all_refused(
        "the board english, or it is a custom one",
        &[
            &ENGLISH.replace(' ', ""),
            ENGLISH.trim_start(),
            "..PPP..\n..PPP..\nPPPPPPP\nPPP.PPP\nPPPPPPP\n..PPP..\n..PPP..",
        ],
    );
    all_refused(
        "besides its symbols",
        &[&ENGLISH.replacen("XXXXXXX", "XXXXQXX", 1), &format!("{ENGLISH} <- last row")],
    );
    all_refused(
        "two games",
        &[&format!("{ENGLISH}\n\n{ENGLISH}"), &format!("pegs english start=d3\n{ENGLISH}")],
    );
    all_refused("the board has 7 rows", &["pegs english\nXXX\nXOX\nXXX"]);
}

#[test]
fn jumps_that_lack_their_board_or_their_start_are_told_so() {
    all_refused(
        "put \"pegs english\" first",
        &[
            &sample("jumps-with-no-board.txt"),
            "B4-R E4-L",
            "1. d2-d4\n2. f3-d3",
            "d2 d4",
            "My game\nd6-d4",
        ],
    );
    run("review B4-R", "").fails(1, "put \"pegs english\" first");
    all_refused("put \"pegs triangle\" first", &["4 -> 1, 6 -> 4"]);
    all_refused("add start=c5", &[&sample("triangle-with-no-start.txt")]);
    all_refused("add start=a3", &["pegs triangle 1-4"]);
    all_refused("the landing hole c5 is taken", &["pegs triangle start=a1 11-13"]);
}
