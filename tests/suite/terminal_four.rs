//! Whole runs of `dropjump four`, and what all commands share.

use std::process::{Command, Stdio};

use dropjump::rules::Rules;

use crate::support::{DRAWN_GAME, four, run};

const RED_PROMPT: &str = "Drop a red disc at column (1-7): \n";

fn typed(moves: &str) -> String {
    moves.chars().map(|column| format!("{column}\n")).collect()
}

#[test]
fn two_people_play_to_a_win() {
    let run = run("four", typed("3344251"))
        .succeeds()
        .says(&[RED_PROMPT, "Drop a yellow disc at column (1-7): \n"]);
    let ending = "\n 1 2 3 4 5 6 7\n| | | | | | | |\n| | | | | | | |\n| | | | | | | |\n| | | | | | | |\n\
                  | | |Y|Y| | | |\n|R|R|R|R|Y| | |\nThe red player won. Congratulations.\nMoves: 3344251\n";
    assert!(run.out.ends_with(ending), "{}", run.out);
    assert_eq!(run.out.matches(" 1 2 3 4 5 6 7\n").count(), 8);
}

#[test]
fn named_people_with_their_own_symbols_count_columns_from_zero() {
    run("four --names Alice,Bob --symbols R,B --columns-from 0", typed("706161606")).succeeds().says(&[
        " 0 1 2 3 4 5 6\n",
        "It is Alice's turn.\nAlice, please input your move: \n\"7\" is not a column. Type a number (0-6).\n",
        "It is Bob's turn.\nBob, please input your move: \n",
        "|R|R| | | | |B|\nCongratulations Bob, you have won!\nMoves: 17272717\n",
    ]);
}

#[test]
fn two_people_play_to_a_draw() {
    run("four", typed(DRAWN_GAME))
        .succeeds()
        .says(&[&format!("The game is a draw.\nMoves: {DRAWN_GAME}\n")]);
}

#[test]
fn wrong_answers_get_a_reason_and_cost_no_turn() {
    let answers =
        [b"4\n8\n0\nfour\n\n\xff\n\x1b[2J\nhelp\n".as_slice(), typed("1212121").as_bytes()]
            .concat();
    let reasons = [
        "Column 4 is full",
        "\"8\" is not",
        "\"0\" is not",
        "\"four\" is not",
        "Please type",
        "is not",
        "\\u{1b}",
        "undo",
    ];
    let dialogue: Vec<&str> = reasons.into_iter().flat_map(|reason| [RED_PROMPT, reason]).collect();
    let run = run("four --moves 444444", answers)
        .succeeds()
        .says(&dialogue)
        .says(&["Moves: 4444441212121\n"]);
    assert!(!run.out.contains('\x1b'));
}

#[test]
fn untidy_input_reads_like_clean_input() {
    let untidy =
        run("four --red HUMAN", "\u{feff}3\r\n 3 \r\n4\t\r\n7\r\nUNDO\r\n4\r\n2\r\n5\r\n1")
            .succeeds();
    assert_eq!(untidy.out, run("four", "3\n3\n4\n7\nundo\n4\n2\n5\n1\n").out);
}

#[test]
fn a_person_loses_to_the_computer() {
    run("four --yellow hard --seed 3", typed("1111112222223333334567")).succeeds().says(&[
        RED_PROMPT,
        "Yellow plays ",
        "The yellow player won. Congratulations.\n",
    ]);
}

#[test]
fn undo_goes_back_to_the_last_human_turn() {
    let run = run("four --red easy --names Bot,Ann --seed 1", "undo\n1\nundo\nquit\n").succeeds();
    let run = run.says(&["Bot plays ", "There is nothing to undo.\n", "Bot plays "]);
    assert_eq!(four(run.out.rsplit("Moves: ").next().unwrap()).disc_count(), 1);
}

#[test]
fn computers_play_a_whole_game_that_repeats_from_its_seed() {
    let play = |seed| {
        run(&format!("four --red medium --yellow beginner --seed {seed}"), "").succeeds().out
    };
    let output = play(5);
    let moves = output.rsplit("Moves: ").next().unwrap().trim();
    let announced =
        output.lines().filter_map(|line| line.split_once(" plays ")?.1.strip_suffix('.'));
    assert_eq!(announced.collect::<String>(), moves);
    assert!(four(moves).is_over());
    assert_eq!(play(5), output);
    assert_ne!(play(6), output);
}

#[test]
fn input_that_ends_early_is_an_error_that_keeps_the_moves() {
    run("four", "4\n4\n").fails(1, "the input ended before the game did").says(&["Moves: 44\n"]);
}

#[test]
fn bad_flags_are_refused_by_name() {
    run("four --symbols X,X", "").fails(2, "both players have the symbol X");
    run("four --symbols XY,Z", "").fails(2, "two single characters");
    run("four --names Alice", "").fails(2, "two names");
    run("four --names A\x1b,B", "").fails(2, "control characters");
    run("four --red grandmaster", "").fails(2, "human, random");
    run("four --columns-from 2", "").fails(2, "--columns-from");
    run("four --moves 4444444", "").fails(1, "--moves: move 7: column 4 is full");
}

#[test]
fn open_refuses_a_bad_game_before_any_window() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let utf16: Vec<u8> = "\u{feff}FOUR 448\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&file, utf16).unwrap();
    run(&format!("open {}", file.display()), "")
        .fails(1, "game.txt: move 3: \"8\" is not a column");
    run(&format!("open {}", folder.path().display()), "").fails(1, "is a folder");
    run("open missing.txt", "").fails(1, "there is no file missing.txt");
    run("open 4444444", "").fails(1, "move 7: column 4 is full");
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_dropjump"));
    command
        .args(["four", "--red", "random", "--yellow", "random"])
        .stdin(Stdio::null())
        .stdout(writer);
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
