//! Seeded positions, and their scores by plain search.

use std::collections::HashMap;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::rules::{
    Rules,
    four::{Outcome, Position},
};

pub(super) fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|column| position.play(column).unwrap())
}

fn can_win_at_once(position: &Position) -> bool {
    !position.winning_columns(position.to_move()).is_empty()
}

/// Unfinished positions of random games.
pub(super) fn positions(discs: usize, count: usize) -> Vec<Position> {
    random_games(discs, count, |_| true)
}

/// The same for games in which nobody has left a win to the other.
pub(super) fn quiet_positions(discs: usize, count: usize) -> Vec<Position> {
    random_games(discs, count, |next| !can_win_at_once(next))
}

fn random_games(discs: usize, count: usize, allows: fn(&Position) -> bool) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(discs as u64);
    let game = || {
        (0..discs).try_fold(Position::default(), |position, _| {
            successors(&position).filter(allows).collect::<Vec<_>>().choose(&mut random).copied()
        })
    };
    let games = std::iter::repeat_with(game).flatten();
    games.filter(|position| !position.is_over()).take(count).collect()
}

/// The score for the side to move, by trying every move with nothing but the rules.
pub(super) fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    let win_with_disc = |disc: usize| 22 - disc.div_ceil(2) as i32;
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => -win_with_disc(position.disc_count()),
        (None, Some(&score)) => score,
        (None, None) if can_win_at_once(&position) => win_with_disc(position.disc_count() + 1),
        (None, None) => {
            let score = successors(&position).map(|next| -minimax(next, known)).max().unwrap();
            known.insert(position, score);
            score
        }
    }
}
