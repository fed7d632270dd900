//! `dropjump tool`

use crate::support::run;

#[test]
fn the_tools_stay_out_of_the_help_and_the_completions() {
    for arguments in ["--help", "completions bash"] {
        assert!(!run(arguments, "").succeeds().out.contains("tool"), "{arguments}");
    }
    run("tool --help", "").succeeds().says(&["Usage: dropjump tool", "level-ratings"]);
}

#[test]
fn the_journey_tool_gives_the_first_problem_its_stored_row() {
    let mut rows = include_str!("../../assets/journey.txt").lines();
    let row = rows.find(|row| !row.starts_with('#') && row.contains(" | pegs ")).unwrap();
    let line = row.split(" | ").nth(3).unwrap();
    assert_eq!(run("tool journey", line).succeeds().out.trim_end(), row);
    run("tool journey", "pegs nowhere").fails(1, "error: ");
}

#[test]
fn the_puzzle_tool_measures_what_the_puzzle_command_prints() {
    let puzzle = run("puzzle pegs --difficulty 1 --seed 1", "").succeeds().out;
    run("tool puzzle-difficulty", puzzle).succeeds().says(&["10000 random games 100%"]);
}

#[test]
fn the_weights_tool_learns_to_search_fewer_nodes_from_zero() {
    let positions = run("bench four --size 6x7 --list", "").succeeds().out;
    let middle: Vec<&str> = positions.lines().skip(1000).take(30).collect();
    let nodes_after = |rounds: usize| {
        let command = format!("tool weights {rounds} --from-zero");
        let output = run(&command, middle.join("\n")).succeeds().says(&["], // SafeReply"]).out;
        let (_, last) = output.rsplit_once("and take ").unwrap();
        last.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    assert!(nodes_after(60) < nodes_after(0));
    run("tool weights", "").fails(1, "no positions");
    run("tool weights", "121212").fails(1, "too few");
}
