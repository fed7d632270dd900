//! Input that never ends, numbers that make no sense, and any bytes at all.

use std::{
    fmt::{Debug, Display},
    io::Write,
    process::{Command, Stdio},
    str::FromStr,
};

use dropjump::{
    players::Level,
    rules::{Game, GameLine, four, pegs},
};
use proptest::prelude::*;

use crate::support::{run, seeded};

#[test]
fn every_reader_of_standard_input_hangs_up_on_an_endless_line() {
    for arguments in
        ["four", "pegs", "pegs --board 4 --player human", "solve four", "solve pegs", "review -"]
    {
        let mut reader = Command::new(env!("CARGO_BIN_EXE_dropjump"));
        reader.args(arguments.split(' ')).stdin(Stdio::piped());
        let mut reader = reader.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut pipe = reader.stdin.take().unwrap();
        let tenths_taken =
            (0..100).take_while(|_| pipe.write_all(&[b'4'; 100_000]).is_ok()).count();
        drop(pipe);
        let ended = reader.wait_with_output().unwrap();
        let error = String::from_utf8_lossy(&ended.stderr);
        assert!(
            tenths_taken < 15 && error.contains("over the limit of 1 MB"),
            "{arguments}: {error}"
        );
        assert_eq!(ended.status.code(), Some(1));
    }
}

#[cfg(unix)]
#[test]
fn every_reader_of_a_file_refuses_an_endless_one() {
    for command in
        ["open", "review", "bench", "bench four", "bench pegs", "book check", "book build"]
    {
        run(&format!("{command} /dev/zero"), "").fails(1, "/dev/zero: it is over the limit of ");
    }
}

#[test]
fn a_number_that_makes_no_sense_is_refused_by_name() {
    for (command, flag) in [
        ("solve four", "--threads"),
        ("solve pegs", "--time-limit"),
        ("review four", "--time-limit"),
        ("match easy hard", "--games"),
        ("puzzle pegs", "--count"),
        ("puzzle pegs", "--difficulty"),
        ("bench four", "--threads"),
        ("bench pegs", "--games"),
        ("bench pegs", "--time-limit"),
        ("book check", "--sample"),
        ("book build new.book", "--depth"),
        ("book build new.book", "--breadth"),
        ("book build new.book", "--threads"),
        ("four", "--columns-from"),
    ] {
        for number in ["NaN", "inf", "-1", "1000001", "1e300", ""] {
            run(&format!("{command} {flag}={number}"), "").fails(2, flag);
        }
    }
}

#[test]
fn a_book_for_another_board_is_refused() {
    run("book build new.book --moves size=4x4", "").fails(1, "only the classic board");
}

#[test]
fn a_backslash_before_a_zero_is_not_taken_for_undecoded_text() {
    let error = r"C:\games\01.txt".parse::<GameLine>().unwrap_err();
    assert!(!error.to_string().contains("UTF-8"), "{error}");
}

#[test]
fn solve_reads_utf_16_and_lone_carriage_returns() {
    assert_eq!(run("solve four", "3344\r4453\r").succeeds().out, "3344 18\n4453 -2\n");
    let typed: Vec<u8> =
        "\u{feff}3344\r\n4453\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("solve four", typed).succeeds().out, "3344 18\n4453 -2\n");
}

/// An error has no control codes, and a value is written so that it reads back the same.
fn survives<T: FromStr<Err: Display + Debug> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let words = "(four|pegs|english|triangle|easy|start=|position=|up|[a-gP./ 0-9-]|\\PC|\\s){0,8}";
    prop_oneof![prop::collection::vec(any::<u8>(), 0..40), words.prop_map(String::into_bytes)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_every_parser_a_value_or_an_error(bytes in any_bytes()) {
        let text = String::from_utf8_lossy(&bytes);
        let parsers = [
            survives::<GameLine>, survives::<Game<four::Position>>, survives::<four::Column>, survives::<Level>,
            survives::<pegs::Board>, survives::<pegs::Hole>, survives::<pegs::Jump>,
        ];
        parsers.iter().for_each(|parser| parser(&text));
        if let Ok(position) = pegs::Position::from_rows(pegs::Board::Triangle, &text) {
            prop_assert_eq!(pegs::Position::from_rows(pegs::Board::Triangle, &position.to_string()), Ok(position));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_bytes_on_standard_input_end_in_an_answer_or_an_error(lines in prop::collection::vec(any_bytes(), 0..60)) {
        for command in ["four", "pegs", "pegs --board 6 --player human", "solve four", "solve pegs", "review -"] {
            let ended = run(command, lines.join(&b'\n'));
            prop_assert!(ended.status == 0 || ended.status == 1 && ended.err.starts_with("error: "), "{}", ended.err);
        }
    }
}
