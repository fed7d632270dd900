use std::collections::HashSet;

use dropjump::{
    players::{Action, Computer, Context, Level, PlayError, Player, RandomJumper, play_out},
    rules::{
        Game, Rules,
        four::{Color, Column, Outcome, Position},
        pegs::{self, Board},
    },
    solver::{Cancel, four::Solver},
};
use proptest::prelude::*;

use crate::support::{choices, four, game_from, quiet_games, seeded, successors};

fn choice(level: Level, position: &Position, seed: u64) -> Column {
    match Computer::new("Computer", 'C', level, seed).act(position, &Context::default()) {
        Ok(Action::Move(column)) => column,
        other => panic!("{level} answered {other:?}"),
    }
}

fn careful_levels() -> impl Iterator<Item = Level> {
    Level::ALL.iter().copied().skip_while(|&level| level != Level::Beginner)
}

fn duel(red: Level, yellow: Level, seed: u64) -> Game<Position> {
    let mut game = Game::default();
    let mut red = Computer::new("A", 'A', red, seed);
    let mut yellow = Computer::new("B", 'B', yellow, !seed);
    play_out(&mut game, &mut [&mut red, &mut yellow]).unwrap();
    game
}

#[track_caller]
fn every_careful_level_plays(moves: &str, one_of: &str) {
    for (level, seed) in careful_levels().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        let column = choice(level, &four(moves), seed).to_string();
        assert!(one_of.contains(&column), "{level} played {column} after {moves}");
    }
}

#[test]
fn winning_comes_before_blocking() {
    every_careful_level_plays("171717", "1");
}

#[test]
fn a_vertical_threat_is_blocked() {
    every_careful_level_plays("17161", "1");
}

#[test]
fn one_of_two_threats_is_still_blocked() {
    every_careful_level_plays("33445", "26");
}

#[test]
fn searching_sees_a_double_threat_coming() {
    for seed in 0..10 {
        assert!("25".contains(&choice(Level::Medium, &four("374"), seed).to_string()));
        assert!("25".contains(&choice(Level::Hard, &four("3747"), seed).to_string()));
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_do_not() {
    for &level in &Level::ALL[..=Level::ALL.iter().position(|&level| level == Level::Hard).unwrap()]
    {
        let games: HashSet<String> =
            (0..8).map(|seed| duel(level, level, seed).to_string()).collect();
        assert_eq!(games.len(), 8, "{level}");
        assert!(games.contains(&duel(level, level, 0).to_string()), "{level}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    // The two strongest take too long for a test. `dropjump match` measures them.
    for pair in Level::ALL[..Level::ALL.len() - 2].windows(2) {
        let weak = pair[0];
        let strong = pair[1];
        let lead = |game: Game<Position>, side: Color| match game.position().outcome() {
            Some(Outcome::Win(color)) if color == side => 1,
            Some(Outcome::Win(_)) => -1,
            _ => 0,
        };
        let lead: i32 = (0..10)
            .map(|seed| {
                lead(duel(strong, weak, seed), Color::Red)
                    + lead(duel(weak, strong, seed), Color::Yellow)
            })
            .sum();
        assert!(lead >= 4, "{strong} leads {weak} by {lead}");
    }
}

#[test]
fn gentle_sometimes_blocks_and_often_does_not() {
    let blocks = (0..100)
        .filter(|&seed| choice(Level::Gentle, &four("17161"), seed) == Column::ALL[0])
        .count();
    assert!((30..70).contains(&blocks), "{blocks}");
}

#[test]
fn perfect_always_plays_a_best_column_and_varies_among_equals() {
    let mut solver = Solver::new();
    for moves in quiet_games(15, 20) {
        let scores = solver.column_scores(&four(&moves), &Cancel::default()).unwrap();
        assert_eq!(
            scores[choice(Level::Perfect, &four(&moves), 0).index()],
            *scores.iter().max().unwrap(),
            "{moves}"
        );
    }
    let chosen: HashSet<String> =
        (0..20).map(|seed| choice(Level::Perfect, &four("444444"), seed).to_string()).collect();
    assert_eq!(chosen, ["3", "5"].map(String::from).into());
}

#[test]
fn no_searching_level_plays_under_a_threat_while_it_has_a_safe_move() {
    for moves in quiet_games(22, 60) {
        let position = four(&moves);
        let is_safe = |next: Position| next.winning_columns(next.to_move()).is_empty();
        for level in careful_levels().skip(1).filter(|_| successors(&position).any(is_safe)) {
            assert!(
                is_safe(position.play(choice(level, &position, 0)).unwrap()),
                "{level} after {moves}"
            );
        }
    }
}

#[test]
fn thinking_can_be_cancelled_and_a_finished_game_has_no_move() {
    let cancel = Cancel::default();
    cancel.cancel();
    let mut hard = Computer::new("Computer", 'C', Level::Hard, 0);
    assert!(matches!(
        hard.act(&four("44"), &Context::with_cancel(cancel)),
        Err(PlayError::Cancelled)
    ));
    assert!(matches!(hard.act(&four("3344251"), &Context::default()), Err(PlayError::GameOver)));
}

#[test]
fn the_random_jumper_plays_every_board_out_and_repeats_from_its_seed() {
    for &board in Board::ALL {
        let play = |seed| {
            let mut game = Game::new(pegs::Position::new(board));
            play_out(&mut game, &mut [&mut RandomJumper::new(seed)]).unwrap();
            game
        };
        assert!(play(1).position().is_over());
        assert_eq!(play(1), play(1));
        assert_ne!(play(1), play(2));
    }
}

#[test]
fn a_computer_that_breaks_the_rules_ends_the_game_with_its_name() {
    struct Stubborn;
    impl Player<Position> for Stubborn {
        fn name(&self) -> &str {
            "Stubborn"
        }
        fn symbol(&self) -> char {
            'S'
        }
        fn act(&mut self, _: &Position, _: &Context) -> Result<Action<Column>, PlayError> {
            Ok(Action::Move(Column::CENTER))
        }
    }
    let mut game = Game::default();
    let error = play_out(&mut game, &mut [&mut Stubborn, &mut Stubborn]).unwrap_err();
    assert_eq!(error.to_string(), "Stubborn made an illegal move: column 4 is full");
    assert_eq!(game.to_string(), "444444");
    assert!(matches!(
        play_out(&mut game, &mut [&mut Stubborn]),
        Err(PlayError::PlayerCount { seats: 2, players: 1 })
    ));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_careful_level_misses_a_win_or_a_block(choices in choices(42), seed: u64) {
        let mut game = game_from(Position::default(), &choices);
        if game.position().is_over() {
            game.undo();
        }
        let position = game.position();
        let wins = position.winning_columns(position.to_move());
        let urgent = if wins.is_empty() { position.winning_columns(position.to_move().other()) } else { wins };
        for level in careful_levels().filter(|_| !urgent.is_empty()) {
            prop_assert!(urgent.contains(&choice(level, position, seed)), "{} after {}", level, game);
        }
    }
}
