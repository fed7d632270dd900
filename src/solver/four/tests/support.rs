//! Boards, seeded positions, and their scores by plain search.

use std::collections::HashMap;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::rules::{
    Rules,
    four::{Board, Outcome, Position},
};

/// Every board that the rules allow.
pub(super) fn every_board() -> impl Iterator<Item = Board> {
    let sizes = Board::SIDES.flat_map(|width| Board::SIDES.map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| {
        Board::CONNECTS.filter_map(move |connect| Board::new(width, height, connect).ok())
    })
}

pub(super) fn board(width: usize, height: usize, connect: usize) -> Board {
    Board::new(width, height, connect).unwrap()
}

pub(super) fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|column| position.play(column).unwrap())
}

fn can_win_at_once(position: &Position) -> bool {
    position.playable_threat_bits(position.to_move()) != 0
}

/// Unfinished positions of random games.
pub(super) fn positions(board: Board, discs: usize, count: usize) -> Vec<Position> {
    random_games(board, discs, count, |_| Some(0))
}

/// The same for games in which nobody has left a win to the other.
pub(super) fn quiet_positions(board: Board, discs: usize, count: usize) -> Vec<Position> {
    random_games(board, discs, count, |next| (!can_win_at_once(next)).then_some(0))
}

/// Quiet positions with `free` cells left. So that a game on a large board lasts that long, the
/// players avoid threats until it is nearly full. With three in a line there may be none.
pub(super) fn endings(board: Board, free: usize, count: usize) -> Vec<Position> {
    random_games(board, board.cell_count().saturating_sub(free), count, |next| {
        let is_early = next.disc_count() + 36 < board.cell_count();
        let threats = next.threat_bits(next.to_move().other()).count_ones();
        (!can_win_at_once(next)).then_some(if is_early { threats } else { 0 })
    })
}

/// Up to `count` positions. Each move is drawn from those with the least `cost`, if they have one.
fn random_games(
    board: Board,
    discs: usize,
    count: usize,
    cost: impl Fn(&Position) -> Option<u32>,
) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(discs as u64);
    let game = |_| {
        (0..discs).try_fold(Position::new(board), |position, _| {
            let mut moves: Vec<_> =
                successors(&position).filter_map(|next| Some((cost(&next)?, next))).collect();
            moves.shuffle(&mut random);
            moves.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, next)| next)
        })
    };
    (0..10 * count).filter_map(game).filter(|position| !position.is_over()).take(count).collect()
}

/// The score of a win with the game's `disc`th disc.
pub(super) fn win_with_disc(board: Board, disc: usize) -> i32 {
    (board.cell_count() as i32 + 2 - disc as i32) / 2
}

/// The score for the side to move, by trying every move with nothing but the rules.
pub(super) fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    minimax_up_to(position, usize::MAX, known)
}

/// The same, where a game that is not won with its `last_disc` or sooner counts as a draw.
pub(super) fn minimax_up_to(
    position: Position,
    last_disc: usize,
    known: &mut HashMap<Position, i32>,
) -> i32 {
    let (board, discs) = (position.board(), position.disc_count());
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => -win_with_disc(board, discs),
        (None, Some(&score)) => score,
        (None, None) if can_win_at_once(&position) => win_with_disc(board, discs + 1),
        (None, None) if discs + 1 >= last_disc => 0,
        (None, None) => {
            let scores = successors(&position).map(|next| -minimax_up_to(next, last_disc, known));
            let score = scores.max().unwrap();
            known.insert(position, score);
            score
        }
    }
}
