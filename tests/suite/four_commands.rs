//! Whole runs of `solve four`, `match`, `bench` and `book`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::support::run;

#[test]
fn solve_answers_in_the_promised_form() {
    let typed = "\u{feff}4453\r\n\n  # a comment\n - 1\n226744515337\t7 \r\n";
    assert_eq!(run("solve four", typed).succeeds().out, "4453 -2\n- 1\n226744515337 7\n");
    assert_eq!(run("solve four --all-moves", "444444").succeeds().out, "444444 -1 0 1 - 1 0 -1\n");
}

#[test]
fn solve_reports_a_bad_line_by_number_and_answers_the_rest() {
    let run = run(
        "solve four --no-book --threads 2",
        "448\n3344\n4444444\n\n3344251\n33 44 -5\n334425\n44#53\n",
    );
    assert_eq!(run.out, "3344 18\n334425 18\n");
    run.fails(1, "line 1: move 3: \"8\" is not a column")
        .fails(1, "line 3: move 7: column 4 is full")
        .fails(1, "line 5: the game is already over")
        .fails(1, "line 6: \"-5\" after the moves looks like a score")
        .fails(1, "line 8: move 3");
}

#[test]
fn solve_refuses_an_endless_line_and_a_senseless_number_of_threads() {
    let run_on =
        run("solve four", [b"3344\n".as_slice(), &[b'4'; 1_100_000], b"\n3344\n"].concat());
    assert_eq!(run_on.fails(1, "line 2: the line is over the limit").out, "3344 18\n");
    for threads in ["0", "1000000", "two"] {
        run(&format!("solve four --threads {threads}"), "")
            .fails(2, "threads must be from 1 to 64");
    }
}

#[test]
fn solve_answers_a_line_before_the_next_arrives() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dropjump"));
    let mut child = command
        .args(["solve", "four"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "3344").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!((answer.as_str(), child.wait().unwrap().code()), ("3344 18", Some(0)));
}

#[test]
fn a_match_alternates_the_first_move_and_repeats_from_its_seed() {
    run("match perfect perfect --games 2 --seed 1", "")
        .succeeds()
        .says(&["\nwins 1 draws 0 losses 1\n"]);
    let play =
        |seed| run(&format!("match gentle Random --games 200 --seed {seed}"), "").succeeds().out;
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
    run("match easy human", "").fails(2, "\"human\" is not a level");
}

#[test]
fn bench_counts_the_same_nodes_every_time_and_with_any_instructions() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("positions.txt");
    fs::write(&file, "274552224131661 0\n5455174361263362\n").unwrap();
    let nodes = |flags: &str| {
        let output = run(&format!("bench {} {flags}", file.display()), "").succeeds().out;
        output.rsplit_once("\nnodes ").unwrap().1.trim().parse::<u64>().unwrap()
    };
    assert!(nodes("--threads 1") > 1000);
    assert_eq!(nodes("--threads 1"), nodes("--instructions portable"));
    run("bench missing.txt", "").fails(1, "missing.txt");
}

#[test]
fn bench_has_seeded_sets_for_other_boards() {
    for board in ["--size 5x4", "--size 6x6 --connect 3"] {
        let list =
            |seed| run(&format!("bench four {board} --list --seed {seed}"), "").succeeds().out;
        let positions = list(1);
        let settings = board.replace("--size ", "size=").replace("--connect ", "connect=");
        assert_eq!(positions.lines().filter(|line| line.starts_with(&settings)).count(), 1330);
        assert_eq!(positions, list(1));
        assert_ne!(positions, list(2));
        run(&format!("bench {board}"), "").succeeds().says(&["\nending ", "\nnodes "]);
    }
    run("bench four --size 11x6", "").fails(2, "from 4 to 10");
    run("bench four --size 8x7 --games", "").fails(2, "cannot be used with");
}

#[test]
fn bench_uses_each_argument_or_refuses_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "274552224131661\n").unwrap();
    let file = file.path().display();
    run(&format!("bench --threads 2 {file} four"), "").succeeds().says(&["threads 2", "\nfile "]);
    run("bench nofile four", "").fails(1, "nofile");
    for arguments in ["--threads 1 pegs", "nofile pegs", "--threads 2 four nofile"] {
        run(&format!("bench {arguments}"), "").fails(2, "after four or pegs");
    }
    for arguments in ["four --list --threads 2", "pegs nofile --games 2"] {
        run(&format!("bench {arguments}"), "").fails(2, "cannot be used with");
    }
}

#[test]
fn a_killed_book_build_resumes_and_gives_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed, journal] =
        ["whole", "resumed", "resumed.journal"].map(|name| folder.path().join(name));
    let build = |file: &std::path::Path| {
        format!("book build {} --moves 444443533 --depth 3 --breadth 9", file.display())
    };
    run(&build(&whole), "").succeeds().says(&["12 moves: ", ", 0 known already", "13 moves: "]);

    let mut command = Command::new(env!("CARGO_BIN_EXE_dropjump"));
    let mut child = command.args(build(&resumed).split(' ')).stdout(Stdio::null()).spawn().unwrap();
    while fs::metadata(&journal).map_or(0, |journal| journal.len()) < 100 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    fs::File::options().append(true).open(&journal).unwrap().write_all(b"cut").unwrap();
    let output = run(&build(&resumed), "").succeeds().out;
    assert!(!output.lines().next().unwrap().contains(", 0 known"), "{output}");
    assert_eq!(fs::read(&resumed).unwrap(), fs::read(&whole).unwrap());

    let check = format!("book check {} --sample 1000", whole.display());
    run(&check, "").succeeds().says(&["all agree"]);
    let mut book = fs::read(&whole).unwrap();
    *book.last_mut().unwrap() ^= 1;
    fs::write(&whole, &book).unwrap();
    run(&check, "").fails(1, "but the search says");
    fs::write(&whole, &book[..book.len() - 1]).unwrap();
    run(&check, "").fails(1, "damaged");
}

#[test]
fn book_build_does_not_overwrite_another_kind_of_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "notes").unwrap();
    run(&format!("book build {}", file.path().display()), "").fails(1, "not an opening book");
    assert_eq!(fs::read_to_string(&file).unwrap(), "notes");
}

#[test]
fn a_sample_of_the_built_in_book_agrees_with_the_search() {
    run("book check --sample 40 --seed 1", "").succeeds().says(&["Searched 40 of"]);
}
