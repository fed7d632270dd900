//! Plays a forced win out to its end, by the best moves that are easiest to follow.

use std::cmp::Reverse;

use super::{near, prover::Prover};
use crate::rules::{
    Rules,
    four::{Column, Position, Score, bits},
};

/// Best play by both sides from `start`, whose exact score is `score`, to the end of the game.
/// `previous` is the move that led to `start`.
pub(super) fn to_the_end<P: Prover>(
    start: &Position,
    score: Score,
    previous: Option<Column>,
    prover: &mut P,
) -> Result<Vec<Column>, P::Error> {
    let mut position = *start;
    let mut score = score;
    let mut line = Vec::new();
    while !position.is_over() {
        let columns = most_natural_first(&position, line.last().copied().or(previous));
        let column = prover.best_of(&position, score, &columns)?;
        line.push(column);
        position = position.play(column).expect("a prover picks a legal column");
        score = -score;
    }
    Ok(line)
}

/// Why a person would consider a move, weakest reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    None,
    AnswersOnTop,
    MakesThreat,
    ForcesBlock,
    Blocks,
}

/// The legal columns, in the order in which a person would expect them.
fn most_natural_first(position: &Position, previous: Option<Column>) -> Vec<Column> {
    let mover = position.to_move();
    let to_block = position.playable_threat_bits(mover.other());
    let old_threats = position.threat_bits(mover);
    let mut moves: Vec<_> = near::successors(position).collect();
    moves.sort_by_cached_key(|(column, next)| {
        Reverse(if to_block & bits::column(*column) != 0 {
            Appeal::Blocks
        } else if next.playable_threat_bits(mover) & !old_threats != 0 {
            Appeal::ForcesBlock
        } else if next.threat_bits(mover) & !old_threats != 0 {
            Appeal::MakesThreat
        } else if previous == Some(*column) {
            Appeal::AnswersOnTop
        } else {
            Appeal::None
        })
    });
    moves.into_iter().map(|(column, _)| column).collect()
}
