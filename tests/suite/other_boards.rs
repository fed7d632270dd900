//! The levels, the coach and the review on boards other than the classic one.

use dropjump::{
    coach::four::{Advice, Danger, Oversight, Threat},
    players::{Action, Computer, Context, Level, Player, play_out},
    rules::{
        Game, Rules,
        four::{Board, Color, Forecast, Outcome, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

use crate::support::{after, four, review, run};

/// Odd and even sides, and every length of line.
fn small_boards() -> [Board; 5] {
    [(4, 4, 3), (5, 4, 4), (4, 5, 4), (5, 5, 5), (6, 4, 6)]
        .map(|(width, height, connect)| Board::new(width, height, connect).unwrap())
}

fn duel(board: Board, red: Level, yellow: Level, seed: u64) -> Game<Position> {
    let mut game = Game::new(Position::new(board));
    let mut red = Computer::new("A", 'A', red, seed);
    let mut yellow = Computer::new("B", 'B', yellow, !seed);
    play_out(&mut game, &mut [&mut red, &mut yellow]).unwrap();
    game
}

/// The unfinished positions of a few careless games.
fn positions(board: Board, games: u64) -> Vec<Position> {
    let games = (0..games).map(|seed| duel(board, Level::Gentle, Level::Beginner, seed));
    let positions = |game: Game<Position>| {
        (0..game.moves().len()).map(move |ply| after(*game.start(), &game.moves()[..ply]))
    };
    games.flat_map(positions).collect()
}

fn scores(position: &Position, solver: &mut Solver) -> Vec<Option<Score>> {
    solver.column_scores(position, &Cancel::default()).unwrap()
}

#[test]
fn perfect_and_the_hint_choose_a_best_column_on_small_boards() {
    let solver = &mut Solver::new();
    for board in small_boards() {
        let mut perfect = Computer::new("", 'P', Level::Perfect, 1);
        // Every search from here on ends long before its time limit.
        let is_late = |position: &Position| board.cell_count() - position.disc_count() <= 16;
        for position in positions(board, 6).into_iter().filter(is_late) {
            let scores = scores(&position, solver);
            let best = *scores.iter().max().unwrap();
            let Ok(Action::Move(column)) = perfect.act(&position, &Context::default()) else {
                panic!("no move in {position:?}");
            };
            assert_eq!(scores[column.index()], best, "{position:?}");
            let advice = Advice::find(&position, solver, &Cancel::default()).unwrap();
            assert_eq!(scores[advice.column.index()], best, "{position:?}");
            assert!(board.connect() == 4 || !format!("{advice} {advice:#}").contains("four"));
        }
    }
}

#[test]
fn oversights_and_dangers_agree_with_the_scores() {
    let solver = &mut Solver::new();
    let mut dangers = 0;
    for position in small_boards().into_iter().flat_map(|board| positions(board, 6)) {
        if position.board().cell_count() - position.disc_count() > 18 {
            continue;
        }
        let scores = scores(&position, solver);
        let best = scores.iter().max().unwrap().unwrap();
        for column in position.legal_moves() {
            let score = scores[column.index()].unwrap();
            let is_plain = matches!(best.forecast(&position), Forecast::WinIn(..=2))
                || matches!(score.forecast(&position), Forecast::LoseIn(..=2));
            let is_oversight = Oversight::of(&position, column).is_some();
            assert_eq!(is_oversight, score < best && is_plain, "{position:?} {column}");

            let Some(Danger { reason, .. }) = Danger::of(&position, column) else { continue };
            let end = reason.line.iter().fold(position, |at, &next| at.play(next).unwrap());
            assert_eq!(end.outcome(), Some(Outcome::Win(reason.winner)));
            dangers += 1;
        }
    }
    assert!(dangers > 100, "{dangers}");
}

#[test]
fn a_threats_lines_are_as_long_as_the_board_asks_and_lie_on_it() {
    let mut threats = 0;
    for (width, height, connect) in [(10, 10, 3), (10, 4, 5), (4, 10, 4), (9, 9, 6)] {
        let board = Board::new(width, height, connect).unwrap();
        for position in positions(board, 25) {
            for threat in Threat::all(&position) {
                assert!(!threat.lines.is_empty() && position.disc(threat.cell).is_none());
                for line in &threat.lines {
                    let discs = line.iter().filter(|&&it| position.disc(it) == Some(threat.owner));
                    assert_eq!((line.len(), discs.count()), (connect, connect - 1));
                }
                assert!(board.cells().any(|cell| cell == threat.cell));
                threats += 1;
            }
        }
    }
    assert!(threats > 500, "{threats}");
}

#[test]
fn the_searching_levels_see_a_trap_at_the_far_edge_of_the_largest_board() {
    let position = four("size=10x10 gah");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        let choice = Computer::new("", 'C', level, 1).act(&position, &Context::default());
        let Ok(Action::Move(column)) = choice else { panic!("{level}: {choice:?}") };
        assert!(Danger::of(&position, column).is_none(), "{level} played {column}");
    }
    assert!(Danger::of(&position, "1".parse().unwrap()).is_some());
}

#[test]
fn a_stronger_level_wins_on_a_large_board_with_either_colour() {
    let board = Board::new(8, 8, 4).unwrap();
    let winner = |red, yellow| duel(board, red, yellow, 1).position().outcome();
    assert_eq!(winner(Level::Hard, Level::Easy), Some(Outcome::Win(Color::Red)));
    assert_eq!(winner(Level::Easy, Level::Hard), Some(Outcome::Win(Color::Yellow)));
}

#[test]
fn the_review_of_a_small_board_has_every_score() {
    let solver = &mut Solver::new();
    for board in &small_boards()[..3] {
        let game = duel(*board, Level::Beginner, Level::Easy, 3);
        let json = review(&format!("four {game}"));
        for (ply, column) in game.moves().iter().enumerate() {
            let scores = scores(&after(*game.start(), &game.moves()[..ply]), solver);
            let entry = &json["moves"][ply];
            assert_eq!(entry["score"], scores[column.index()].unwrap().get());
            assert_eq!(entry["best_score"], scores.iter().max().unwrap().unwrap().get());
            assert!(entry["grade"].is_string());
        }
    }
}

#[test]
fn a_review_leaves_what_it_cannot_prove_null_and_still_names_the_oversight() {
    let line = "four size=10x10 connect=5 jajajajbj";
    let json = run("review - --json --time-limit 0.05", line).succeeds().out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let [first, .., missed, last] = &json["moves"].as_array().unwrap()[..] else { panic!() };
    assert!(first["score"].is_null() && first["best_score"].is_null() && first["grade"].is_null());
    assert!(missed["best_score"].is_null() && missed["grade"].is_null());
    assert_eq!((&missed["score"], &missed["oversight"]), (&(-46).into(), &"missed_block".into()));
    assert_eq!((&last["move"], &last["grade"]), (&"j".into(), &"best".into()));
    assert_eq!(json["story"]["line"].as_array().unwrap().len(), 5);

    let text = run("review - --time-limit 0.05", line).succeeds().out;
    assert!(text.contains("Five in a line") && text.contains("too deep to grade"), "{text}");
    assert!(!text.contains("four") && !text.contains("ccuracy"), "{text}");
}
