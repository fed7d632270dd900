//! The lines that `solve` reads besides bare positions.

use crate::support::{four, run};

const TRIANGLE: &str = "triangle ./PP/PPP/PPPP/PPPPP";

#[test]
fn a_games_line_is_answered_as_its_last_position() {
    let [empty, start, last] = ["-", "445", "4453"].map(|moves| four(moves).rows());
    let lines = format!(
        "four 4453\nFOUR 44 53\n\"four\";\"1. d d 2. e c\"\nfour\nfour position={start} 3\n\
         four position={empty} 4453\nposition={last}\nposition={last} -2\n"
    );
    assert_eq!(
        run("solve four", lines).succeeds().out,
        format!("{}- 1\n{}", "4453 -2\n".repeat(3), format!("position={last} -2\n").repeat(4))
    );
    run("solve four", "pegs english\nfour 4453 -2\nfour 3344251\n")
        .fails(1, "line 1: this is a game for solve pegs")
        .fails(1, "line 2: \"-2\" after the moves looks like a score")
        .fails(1, "line 3: the game is already over");
}

#[test]
fn every_puzzle_can_be_piped_into_solve() {
    let puzzles = |game| run(&format!("puzzle {game} --difficulty 1 --count 3 --seed 1"), "").out;
    let answers = run("solve pegs --time-limit 600", puzzles("pegs")).succeeds().out;
    assert_eq!(answers.matches(" yes ").count(), 3);
    let plain = puzzles("four").replace("four ", "");
    assert_eq!(run("solve four", puzzles("four")).succeeds().out, run("solve four", plain).out);
}

#[test]
fn ignored_columns_get_a_warning_unless_they_are_the_score() {
    for (line, answer) in [("44 53", "44 1\n"), ("4, 4", "4, -1\n"), ("44;53", "44 1\n")] {
        let ended = run("solve four", line).fails(0, "warning: line 1: ").fails(0, "was ignored");
        assert_eq!(ended.out, answer);
    }
    run("solve four --all-moves", "44 2").fails(0, "was ignored");
    run("solve four", "4453,2").fails(0, "read as part of the moves");
    for flags in ["", " --all-moves"] {
        run(&format!("solve four{flags}"), "44 1\n4453 -2\n44 note\n44 0\n44 ,\n").succeeds();
    }
}

#[test]
fn a_finish_on_a_line_is_honoured() {
    let solve = |flags: &str, line: String| {
        run(&format!("solve pegs --time-limit 600{flags}"), line).succeeds().out
    };
    for line in [
        format!("{TRIANGLE} finish=c3"),
        format!("{TRIANGLE} yes FINISH = C3"),
        format!("finish=6 {TRIANGLE}"),
        "pegs triangle finish=c3".to_owned(),
    ] {
        assert_eq!(solve(" --finish a1", line), format!("{TRIANGLE} no\n"));
    }
    let to_c5 = solve(" --finish c5", TRIANGLE.to_owned());
    assert_eq!(solve(" --finish g4", format!("{TRIANGLE} finish=c5")), to_c5);

    let two = "triangle ./../.../..../.PP..";
    assert_eq!(solve(" --best", format!("{two} finish=a5")), format!("{two} 1 exact C5-L\n"));
    assert_eq!(solve(" --best", format!("{two} finish=d5")), format!("{two} 1 exact B5-R\n"));
    run("solve pegs --best", format!("{two} finish=a1")).fails(1, "but not on a1");
    run("solve pegs", format!("{two} finish=g4")).fails(1, "there is no hole g4");
    run("solve pegs", format!("{two} finish=a5 finish=d5")).fails(1, "given twice");
    run("solve pegs", format!("{two} finsh=a1")).fails(0, "was ignored");
}

#[test]
fn a_spreadsheets_rows_read_like_plain_lines() {
    let rows = ["Moves,Score", "4453,-2", ",", "3344,18,", "226744515337,7", "-,1", "４,−1"];
    for separator in [",", ";", "\t", "\",\""] {
        let quote = if separator.len() > 1 { "\"" } else { "" };
        let file: String =
            rows.map(|row| format!("{quote}{}{quote}\r\n", row.replace(',', separator))).concat();
        let answers = run("solve four", format!("\u{feff}{file}")).succeeds().out;
        assert_eq!(answers, "4453 -2\n3344 18\n226744515337 7\n- 1\n4 -1\n", "{file}");
    }
    run("solve four", "4,8\n2.26745E+11;7\n#REF!,1\n4453,-2,note\n")
        .fails(1, "line 1: move 2: \"8\" is not a column")
        .fails(1, "line 2: \"2.26745E+11\" is a number that a spreadsheet has rounded")
        .fails(1, "line 3: move 1: \"#\" is not a column")
        .fails(1, "line 4: a line is the moves");
    let file =
        format!("sep=;\nBoard;Rows\n\"{}\";finish=c3;\n;;\n", TRIANGLE.replace(' ', "\";\""));
    assert_eq!(run("solve pegs --time-limit 600", file).succeeds().out, format!("{TRIANGLE} no\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_solve_with_one_error() {
    use std::{fs, process::Command};

    let lines = tempfile::NamedTempFile::new().unwrap();
    fs::write(&lines, "3344\n".repeat(1000)).unwrap();
    let mut solve = Command::new(env!("CARGO_BIN_EXE_dropjump"));
    solve.args(["solve", "four"]).stdin(lines.reopen().unwrap());
    let ended = solve.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    let errors = String::from_utf8(ended.stderr).unwrap();
    assert_eq!((ended.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains("the output cannot be written"), "{errors}");
}

#[test]
fn a_spreadsheets_decimals_are_read_and_its_grouped_thousands_get_a_warning() {
    assert_eq!(run("solve four", "4453.0,-2.0\n3344.0\n").succeeds().out, "4453 -2\n3344 18\n");
    run("solve four", "4 453;-2\n").fails(0, "\"453;-2\" was ignored");
}
