//! Whole runs of the commands on boards of other sizes.

use dropjump::rules::{GameLine, four::Position};
use proptest::prelude::*;

use crate::support::{all_read_as, any_board, choices, four, game_from, run, seeded};

/// Red is to move, and wins at once in the first column.
const WIN: &str = "121212";

#[test]
fn the_terminal_plays_five_in_a_line_on_a_small_board() {
    let typed = "6\nhelp\n1\n1\n2\n2\nc\nc\n4\n4\n5\n";
    run("four --size 5x4 --connect 5", typed).succeeds().says(&[
        " 1 2 3 4 5\n| | | | | |\n| | | | | |\n| | | | | |\n| | | | | |\n",
        "Drop a red disc at column (1-5): \n\"6\" is not a column. Type a number (1-5).",
        "Five discs in a row",
        "|Y|Y|Y|Y| |\n|R|R|R|R|R|\nThe red player won.",
        "Moves: size=5x4 connect=5 112233445\n",
    ]);
}

#[test]
fn ten_columns_are_typed_from_1_or_0_and_printed_as_letters() {
    let last_line = "Moves: size=10x4 jaj\n";
    run("four --size 10x4", "10\n1\nj\nquit\n").succeeds().says(&[
        " 8 9 10\n",
        "(1-10)",
        last_line,
    ]);
    run("four --size 10x4 --columns-from 0", "9\n0\n9\nquit\n")
        .succeeds()
        .says(&["(0-9)", last_line]);
    run("four --size 10x4 --moves jaj", "quit\n").succeeds().says(&[last_line]);
    run("four --size 8x8 --moves size=10x4,10,1,10", "quit\n").succeeds().says(&[last_line]);
}

#[test]
fn what_the_terminal_prints_reads_back() {
    for size in ["4x4", "5x9", "8x7", "10x10"] {
        let shown = run(&format!("four --size {size}"), "2\n2\nhelp\n4\nquit\n").succeeds().out;
        let moves = if size == "10x10" { "bbd" } else { "224" };
        all_read_as(&format!("four size={size} {moves}"), &[&shown]);
        let (_, last_board) = shown.rsplit_once(" 1 2 3").unwrap();
        let (last_board, _) = last_board.split_once("Drop").unwrap();
        let rows = four(&format!("size={size} 224")).rows();
        all_read_as(
            &format!("four size={size} position={rows}"),
            &[&format!("size={size}\n 1 2 3{last_board}")],
        );
    }
}

#[test]
fn flags_outside_the_limits_are_refused_with_the_limits() {
    for command in ["four", "solve four", "match random random"] {
        run(&format!("{command} --size 11x6"), "").fails(2, "each from 4 to 10");
        run(&format!("{command} --connect 7"), "").fails(2, "from 3 to 6");
        run(&format!("{command} --size 4x4 --connect 5"), "").fails(2, "the longer side");
    }
}

#[cfg(feature = "net")]
#[test]
fn only_the_inviter_chooses_the_board_of_a_game_with_a_friend() {
    run("four --size 8x7 --join nowhere", "").fails(2, "cannot be used with");
    run("four --connect 5 --join nowhere", "").fails(2, "cannot be used with");
}

#[test]
fn a_match_is_played_on_the_board_of_the_flags() {
    // Six in a line can only lie in a row here, and random moves hardly ever make one.
    let played = run("match random random --size 6x4 --connect 6 --games 20 --seed 1", "");
    let last_line = played.succeeds().out.lines().last().unwrap().to_owned();
    let draws: usize = last_line.split(' ').nth(3).unwrap().parse().unwrap();
    assert!(draws > 12, "{last_line}");
}

#[test]
fn a_lines_settings_override_the_flags_and_are_repeated() {
    let rows = four(&format!("size=8x7 {WIN}")).rows();
    let flat = rows.replace('/', "").replace('.', "0").replace('R', "1").replace('Y', "2");
    let answers = [
        (WIN.to_owned(), format!("{WIN} 25")),
        ("ababab 25".to_owned(), format!("{WIN} 25")),
        (flat, format!("position={rows} 25")),
        (format!("size=8x7 {WIN} 25"), format!("size=8x7 {WIN} 25")),
        ("size=8x7 121 212".to_owned(), format!("size=8x7 {WIN} 25")),
        (format!("four size=5x5 {WIN} (3 {{no}})"), format!("size=5x5 {WIN} 10")),
        ("CONNECT=3,1212".to_owned(), "connect=3 1212 26".to_owned()),
        (format!("size=10x10 {WIN} unknown"), "size=10x10 ababab 47".to_owned()),
        ("size=7x6 4453".to_owned(), "size=7x6 4453 -2".to_owned()),
    ];
    for (line, answer) in answers {
        assert_eq!(run("solve four --size 8x7", line).succeeds().out, answer + "\n");
    }
    assert_eq!(run("solve four", "size=7x6 connect=4 44 33").succeeds().out, "4433 18\n");
    let from_zero = run("solve four --size 10x6 --columns-from 0", "909090 27").succeeds();
    assert_eq!(from_zero.out, "jajaja 27\n");
}

#[test]
fn a_line_of_solve_with_two_readings_is_refused() {
    run(
        "solve four",
        format!("size=8x7 {WIN} 8\n{WIN} size=8x7\nsize=10x6 ee jjjjjjj\nsize=3x3 1"),
    )
    .fails(1, "line 1: \"8\" is ambiguous")
    .fails(1, "line 2: size= must stand before the moves")
    .fails(1, "line 3: move 9: column 10 is full")
    .fails(1, "line 4: \"3x3\" is not a size");
}

#[test]
fn what_is_not_found_in_time_is_unknown() {
    let solve = |flags: &str, line: &str| run(&format!("solve four --time-limit 0.2{flags}"), line);
    assert_eq!(solve("", "size=10x10 e").succeeds().out, "size=10x10 e unknown\n");
    assert_eq!(solve(" --no-book", "-").succeeds().out, "- unknown\n");
    solve("", "size=10x10 5 5")
        .fails(1, "either a score that was not found in time, or more moves");
    // Yellow must block in the first column, and the last one is full.
    assert_eq!(
        solve(" --all-moves", "size=10x8 jjjjjjjjababa").succeeds().out,
        format!("size=10x8 jjjjjjjjababa ? {}-\n", "-33 ".repeat(8))
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_game_whose_columns_count_from_0_reads_as_the_same_game(
        board in any_board(),
        moves in choices(100),
    ) {
        let game = game_from(Position::new(board), &moves);
        let typed: String = game.moves().iter().map(|it| format!("{}\n", it.index())).collect();
        let (width, height, connect) = (board.width(), board.height(), board.connect());
        let command = format!("four --size {width}x{height} --connect {connect} --columns-from 0");
        let shown = run(&command, typed + "quit\n").succeeds().out;
        prop_assert_eq!(shown.lines().last().unwrap().parse(), Ok(GameLine::Four(game)));
    }
}
