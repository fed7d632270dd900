use dropjump::{
    coach::four::{Hint, Idea, Slip},
    rules::{
        Rules,
        four::{Forecast, Score},
    },
    solver::{Cancel, four::Solver},
};

use crate::support::{four, quiet_games, run, successors};

#[test]
fn a_hint_names_the_idea() {
    let mut solver = Solver::new();
    for (moves, words, column) in [
        ("171717", "You can win now.", "1"),
        ("17161", "You must block.", "1"),
        ("3344", "Make two threats.", "5"),
        ("374", "Watch out for a trap.", "2"),
        ("-", "You can force a win. Only one column wins, in 21 at best.", "4"),
        ("3", "You can hold a draw.", "4"),
        ("4", "Hold out. Best play beats you in 20", "4"),
    ] {
        let hint = Hint::find(&four(moves), &mut solver, &Cancel::default()).unwrap();
        assert!(hint.idea.to_string().starts_with(words), "{moves}: {}", hint.idea);
        assert_eq!(hint.column.to_string(), column, "{moves}");
    }
}

#[test]
fn every_hint_is_a_best_column_and_its_idea_is_true() {
    let mut solver = Solver::new();
    let never = Cancel::default();
    let mut kinds = std::collections::HashSet::new();
    for moves in (18..30).flat_map(|discs| quiet_games(discs, 25)) {
        let position = four(&moves);
        let hint = Hint::find(&position, &mut solver, &never).unwrap();
        let own = position.to_move();
        let scores = solver.column_scores(&position, &never).unwrap();
        assert_eq!(scores[hint.column.index()], scores.into_iter().max().unwrap(), "{moves}");
        let next = position.play(hint.column).unwrap();
        let holds = match hint.idea {
            Idea::Block => position.winning_columns(own.other()).contains(&hint.column),
            Idea::TwoThreats => {
                successors(&next).all(|reply| !reply.winning_columns(own).is_empty())
            }
            Idea::StopTwoThreats => scores
                .iter()
                .flatten()
                .any(|score| score.forecast(&position) == Forecast::LoseIn(2)),
            Idea::NotUnder(cell) => {
                let under = position.play(cell.column()).unwrap();
                under.landing(cell.column()) == Some(cell)
                    && under.winning_columns(own.other()).contains(&cell.column())
            }
            Idea::Outlook { forecast, .. } => {
                forecast == solver.score(&position, &never).unwrap().forecast(&position)
            }
            _ => false,
        };
        assert!(holds, "{moves}: {}", hint.idea);
        kinds.insert(std::mem::discriminant(&hint.idea));
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn only_a_worse_outcome_is_a_slip() {
    let slip = |best, played| Slip::of(Score::new(best).unwrap(), Score::new(played).unwrap());
    assert_eq!([slip(5, 1), slip(0, 0), slip(-1, -9)], [None; 3]);
    assert_eq!(
        [slip(1, 0), slip(1, -1), slip(0, -2)],
        [Slip::WinToDraw, Slip::WinToLoss, Slip::DrawToLoss].map(Some)
    );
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
