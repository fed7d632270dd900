use dropjump::{
    coach::four::Advice,
    solver::{Cancel, four::Solver},
};

use crate::support::{four, quiet_games, run};

#[test]
fn advice_names_the_idea_and_the_most_central_best_column() {
    let mut solver = Solver::new();
    for (moves, headline, column) in [
        ("171717", "You can win now.", "1"),
        ("17161", "You must block.", "1"),
        ("3344", "Make two threats.", "5"),
        ("374", "Watch out for a trap.", "2"),
        ("-", "", "4"),
        ("3", "", "4"),
        ("4", "", "4"),
    ] {
        let advice = Advice::find(&four(moves), &mut solver, &Cancel::default()).unwrap();
        assert!(advice.to_string().starts_with(headline), "{moves}: {advice}");
        assert_eq!(advice.column.to_string(), column, "{moves}");
    }
}

#[test]
fn advice_gives_a_best_column_and_a_true_forecast() {
    let mut solver = Solver::new();
    let never = Cancel::default();
    for moves in (18..30).flat_map(|discs| quiet_games(discs, 25)) {
        let position = four(&moves);
        let advice = Advice::find(&position, &mut solver, &never).unwrap();
        let scores = solver.column_scores(&position, &never).unwrap();
        assert_eq!(scores[advice.column.index()], *scores.iter().max().unwrap(), "{moves}");
        if let Some(outlook) = advice.outlook {
            let forecast = solver.score(&position, &never).unwrap().forecast(&position);
            assert_eq!(outlook.forecast, forecast, "{moves}");
        }
    }
}

#[test]
fn the_terminal_gives_the_idea_and_then_the_column() {
    run("four --moves 3344 --columns-from 0", "hint\nHINT\n4\n1\nhint\n5\n").succeeds().says(&[
        "Make two threats.",
        "Drop a red disc",
        "Play column 4.\nDrop a red disc",
        "You can win now.",
        "The red player won.",
    ]);
}
