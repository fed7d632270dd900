//! The games from which puzzles are taken. Every number here decides which puzzles a seed gives.

use super::hint::lets_two_threats_in;
use crate::{
    coach::puzzle::Dice,
    rules::{
        Rules,
        four::{Column, Position},
    },
};

/// How likely a plausible player is to pick `column`, all else being equal.
const fn column_weight(column: Column) -> usize {
    match column.index().abs_diff(Column::CENTER.index()) {
        0 => 10,
        1 => 7,
        2 => 4,
        _ => 2,
    }
}

/// The columns after which the opponent cannot win at once.
pub(super) fn safe_columns(position: &Position) -> Vec<Column> {
    let mut columns = position.legal_moves();
    columns.retain(|&column| {
        position.play(column).is_ok_and(|next| next.winning_columns(next.to_move()).is_empty())
    });
    columns
}

/// A move of someone who blocks, likes the middle and a threat, and sees most simple traps.
/// There is none once the game is as good as over.
pub(super) fn plausible_move(position: &Position, dice: &mut Dice) -> Option<Column> {
    let own = position.to_move();
    if !position.winning_columns(own).is_empty() {
        return None;
    }
    let weigh = |column: Column| {
        let threatens =
            position.play(column).is_ok_and(|next| !next.winning_columns(own).is_empty());
        let care = if lets_two_threats_in(position, column) { 1 } else { 6 };
        (column, column_weight(column) * care * if threatens { 2 } else { 1 })
    };
    dice.pick(&safe_columns(position).into_iter().map(weigh).collect::<Vec<_>>())
}
