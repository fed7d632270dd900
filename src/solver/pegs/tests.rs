use rand::{SeedableRng, seq::IndexedRandom};

use super::{class, pagoda::Pagoda, relaxation::Relaxation};
use crate::{
    players::seeds::Random,
    rules::{
        Rules,
        pegs::{
            Board, Position,
            layout::{Layout, indexes},
        },
    },
};

#[test]
fn the_class_gives_the_published_finishing_holes() {
    for (board, expected) in [
        (Board::English, "d1 a4 d4 g4 d7"),
        (Board::French, "d2 a5 d5 g5"),
        (Board::Wiegleb, "e2 b5 e5 h5 e8"),
        (Board::Asymmetric, "d2 a5 d5 g5 d8"),
    ] {
        let holes = class::endings(&Position::new(board), 1).into_iter().flat_map(indexes);
        assert_eq!(
            holes.map(|index| board.holes()[index].to_string()).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[test]
fn weights_that_a_jump_raises_are_no_pagoda() {
    let layout = Layout::of(Board::Triangle);
    assert!(Pagoda::new(layout, vec![1; 15]).is_some());
    assert!(Pagoda::new(layout, [vec![3], vec![1; 14]].concat()).is_none());
}

#[test]
fn no_jump_of_a_game_raises_a_pagoda_that_the_relaxation_finds() {
    let mut random = Random::seed_from_u64(1);
    for &board in Board::ALL {
        let (mut relaxation, mut found) = (Relaxation::new(Layout::of(board)), 0);
        for &hole in board.holes() {
            let start = Position::with_empty_hole(board, hole).unwrap();
            let game: Vec<_> = std::iter::successors(Some(start), |at| {
                at.play(*at.legal_moves().choose(&mut random)?).ok()
            })
            .collect();
            for pagoda in game.iter().filter_map(|position| relaxation.refute(position.bits(), 1)) {
                found += 1;
                assert!(game.is_sorted_by(
                    |before, after| pagoda.weigh(before.bits()) >= pagoda.weigh(after.bits())
                ));
            }
        }
        assert!(found > 10, "{board}");
    }
}
