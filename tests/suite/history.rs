use dropjump::rules::{
    Game, Rules,
    four::{Column, Position},
};
use proptest::{prelude::*, sample::Index};

use crate::support::{peg_start, seeded};

/// Plays, undoes and redoes beside two plain stacks.
fn follows_two_stacks<R: Rules>(start: R, steps: Vec<(u8, Index)>) {
    let mut game = Game::new(start);
    let mut played = Vec::new();
    let mut undone = Vec::new();
    for (kind, choice) in steps {
        let legal = game.position().legal_moves();
        match kind {
            0 => assert_eq!(game.undo(), played.pop().inspect(|&last| undone.push(last))),
            1 => assert_eq!(game.redo(), undone.pop().inspect(|&next| played.push(next))),
            _ if legal.is_empty() => {}
            _ => {
                let chosen = *choice.get(&legal);
                game.play(chosen).unwrap();
                played.push(chosen);
                if undone.pop() != Some(chosen) {
                    undone.clear();
                }
            }
        }
        assert_eq!(game.moves(), played);
        assert!(game.undone_moves().iter().eq(undone.iter().rev()));
        assert_eq!(
            *game.position(),
            played.iter().fold(start, |position, &next| position.play(next).unwrap())
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_history_serves_both_games(start in peg_start(), steps in prop::collection::vec((0..4u8, any::<Index>()), 80)) {
        follows_two_stacks(Position::default(), steps.clone());
        follows_two_stacks(start, steps);
    }
}

#[test]
fn a_refused_move_keeps_the_turn_and_the_undone_moves() {
    let mut game: Game<Position> = "4444441".parse().unwrap();
    game.undo();
    let before = game.clone();
    assert!(game.play(Column::CENTER).is_err());
    assert_eq!(game, before);
}

#[test]
fn going_to_a_move_stops_at_the_last_one() {
    let mut game: Game<Position> = "4453".parse().unwrap();
    game.go_to(1);
    assert_eq!(game.to_string(), "4");
    game.go_to(99);
    assert_eq!(game.to_string(), "4453");
}
