//! The lines that `solve` reads besides bare positions.

use crate::support::{four, run, sample};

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
fn moves_are_read_in_every_form() {
    let lines = [
        "44 53",
        "4 4 5 3",
        "4,4,5,3",
        "44;53",
        "[4, 4, 5, 3]",
        "4-4-5-3",
        "d1 d2 e1 c1",
        "1. 4 4 2. 5 3",
        "Moves: 4453",
        "x.org/?pos=4453",
        "４４５３.",
    ];
    assert_eq!(run("solve four", lines.join("\n")).succeeds().out, "4453 -2\n".repeat(lines.len()));
    assert_eq!(run("solve four", "d1 d2\n[4, 4]\n1. 4\n").succeeds().out, "44 1\n44 1\n4 -1\n");
    let from_zero = run("solve four --columns-from 0", "3342\n33 42\n3342 -2\n2 0\n33 7\n");
    assert_eq!(from_zero.succeeds().out, "4453 -2\n4453 -2\n4453 -2\n3 0\n44 1\n");
}

#[test]
fn a_second_word_is_ignored_if_it_is_the_score_or_could_not_be_moves() {
    let lines = "44 1\n44,1\n44 -2\n44 0\n44 18\n44 note\n44 ,\n4,4 1\n44 1.0\n44,2-\n";
    assert_eq!(run("solve four", lines).succeeds().out, "44 1\n".repeat(10));
    assert_eq!(run("solve four", "444444 4").succeeds().out, "444444 1\n");
    run("solve four --all-moves", lines).succeeds();
    for flags in ["", " --all-moves"] {
        for line in ["4453 2", "4453,2", "4 4", "44 12", "226744515337 6"] {
            let ended = run(&format!("solve four{flags}"), line);
            assert_eq!(ended.fails(1, "either a wrong score, or more moves").out, "");
        }
    }
    for line in ["44 44444", "d1 d3", "4 453;-2"] {
        assert_eq!(run("solve four", line).fails(1, "line 1: ").out, "");
    }
}

#[test]
fn a_header_says_which_cell_holds_the_moves() {
    let solve = |file: &str| run("solve four", file);
    assert_eq!(solve(&sample("moves-score.csv")).succeeds().out, "44 1\n12 -2\n1 2\n445 2\n");
    assert_eq!(solve(&sample("id-moves.csv")).succeeds().out, "4453 -2\n3344 18\n");
    for file in [
        "Game,Player,Moves,Score\n7,\"Ann, Bob\",\"4,4,5,3\",5",
        "score\tmoves\n2\t44 53",
        "moves score\nfour 4453",
        "id,moves\n9,1. 4 4 2. 5 3",
        "id moves\n1 4453",
        ",moves\n0,4453.0",
        "moves\n4,4,5,3",
    ] {
        assert_eq!(solve(file).succeeds().out, "4453 -2\n", "{file}");
    }
    for (file, cause) in [
        ("moves,score\n4,4,5,3,-2", "more cells than the header"),
        ("id,moves\n1,", "the cell of the moves is empty"),
        ("id,drops\n1,4453", "line 2: the header names no column of moves"),
    ] {
        assert_eq!(solve(file).fails(1, cause).out, "");
    }
    let file = format!("id,finish,board,rows\n1,c3,{}", TRIANGLE.replace(' ', ","));
    assert_eq!(run("solve pegs --time-limit 600", file).succeeds().out, format!("{TRIANGLE} no\n"));
}

#[test]
fn a_line_that_is_not_valid_text_is_refused_and_the_rest_are_answered() {
    let ended =
        run("solve four", b"id;moves;Gr\xf6\xdfe\n1;4453;\n2;44;Zo\xeb\n3;3344;\n".as_slice());
    let ended =
        ended.fails(1, "line 1: it is not valid text").fails(1, "line 3: it is not valid text");
    assert_eq!(ended.out, "4453 -2\n3344 18\n");
    run("review -", b"Zo\xeb\nfour 44".as_slice()).fails(1, "not valid text in UTF-8");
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
    for word in ["finsh=a1", "a5", "B5-R"] {
        run("solve pegs", format!("{two} {word}"))
            .fails(1, "either a note, or part of the question");
    }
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
    run("solve four", "4,4,8\n2.26745E+11;7\n#REF!,1\n4453,-2,note\n")
        .fails(1, "line 1: move 3: \"8\" is not a column")
        .fails(1, "line 2: \"2.26745e+11\" is a number that a spreadsheet has rounded")
        .fails(1, "line 3: \"#ref!,1\" is not a game")
        .fails(1, "line 4: \"-2\" after the moves");
    let file =
        format!("sep=;\nBoard;Rows\n\"{}\";finish=c3;\n;;\n", TRIANGLE.replace(' ', "\";\""));
    assert_eq!(run("solve pegs --time-limit 600", file).succeeds().out, format!("{TRIANGLE} no\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_a_command_with_one_error() {
    use std::{fs, process::Command};

    let lines = tempfile::NamedTempFile::new().unwrap();
    fs::write(&lines, "3344\n".repeat(1000)).unwrap();
    let mut solve = Command::new(env!("CARGO_BIN_EXE_dropjump"));
    solve.args(["solve", "four"]).stdin(lines.reopen().unwrap());
    let ended = solve.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    let errors = String::from_utf8(ended.stderr).unwrap();
    assert_eq!((ended.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains("the output cannot be written"), "{errors}");

    for arguments in ["journey", "review 3344251", "match random random", "completions bash"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dropjump"));
        command.args(arguments.split(' ')).stdout(fs::File::create("/dev/full").unwrap());
        let errors = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(errors.contains("the output cannot be written"), "{arguments}: {errors}");
    }
}

#[test]
fn a_spreadsheets_decimals_are_read() {
    assert_eq!(run("solve four", "4453.0,-2.0\n3344.0\n").succeeds().out, "4453 -2\n3344 18\n");
}
