//! Which move shows an idea of strategy, judged by the threats and the fill plan, with no solver.

use super::{
    Parity, Threat,
    near::{can_win_now, successors},
};
use crate::{
    rules::{
        Rules,
        four::{Column, Position, bits},
    },
    solver::four::{FillPlan, Guarantee},
};

/// The threat that `column` makes, if it is the mover's only one, cannot be played yet, and is sure
/// to be theirs as the board fills up.
pub(super) fn winning_threat(position: &Position, column: Column) -> Option<Threat> {
    let mover = position.to_move();
    let next = position.play(column).ok()?;
    let plan = FillPlan::of(&next).filter(|plan| plan.guarantee == Guarantee::Win)?;
    let [threat] = Threat::of(&next, mover).try_into().ok()?;
    let wins = Threat::of(position, mover).is_empty()
        && threat.is_on_owners_row(position.board())
        && !threat.is_playable(&next)
        && plan.follower_cells.contains(&threat.cell);
    wins.then_some(threat)
}

/// Whether `column` makes a winning threat on a board that had no threat.
pub(super) fn makes_first_threat(position: &Position, column: Column) -> bool {
    Threat::all(position).is_empty() && winning_threat(position, column).is_some()
}

/// Whether `column` makes a threat that beats the opponent's even one in another column.
pub(super) fn beats_threat(position: &Position, column: Column) -> bool {
    rival_threats(position, column).is_some_and(|(ours, theirs)| {
        ours.cell.column() != theirs.cell.column() && theirs.parity() == Parity::Even
    })
}

/// Whether `column` makes a winning threat right below the opponent's.
pub(super) fn undercuts(position: &Position, column: Column) -> bool {
    rival_threats(position, column).is_some_and(|(ours, theirs)| {
        ours.cell.column() == theirs.cell.column() && ours.cell.row() + 1 == theirs.cell.row()
    })
}

/// The winning threat that `column` makes, and the opponent's only threat.
fn rival_threats(position: &Position, column: Column) -> Option<(Threat, Threat)> {
    let [theirs] = Threat::of(position, position.to_move().other()).try_into().ok()?;
    Some((winning_threat(position, column)?, theirs))
}

/// Whether `column` makes no threat, and takes a cell with which the opponent could make a winning one.
pub(super) fn breaks_line(position: &Position, column: Column) -> bool {
    let is_quiet = |position: &Position| Threat::all(position).is_empty();
    position.play(column).is_ok_and(|next| is_quiet(position) && is_quiet(&next))
        && successors(position)
            .any(|(other, next)| other != column && makes_first_threat(&next, column))
}

/// Whether `column` leaves an even number of empty cells in every column, and answering each disc on
/// top of it is then sure of that result.
pub(super) fn allows_follow_up(position: &Position, column: Column, result: Guarantee) -> bool {
    position.play(column).is_ok_and(|next| {
        next.playable_bits() & bits::EVEN_ROWS == 0
            && FillPlan::of(&next).is_some_and(|plan| plan.guarantee == result)
    })
}

/// Whether `column` starts a win within `discs` in which the opponent must block at every turn.
pub(super) fn forces_win(position: &Position, column: Column, discs: usize) -> bool {
    let Ok(next) = position.play(column) else { return false };
    let must_block = next.playable_threat_bits(position.to_move()) != 0 && !can_win_now(&next);
    discs > 1
        && must_block
        && successors(&next).all(|(_, answered)| {
            can_win_now(&answered)
                || Column::ALL.into_iter().any(|column| forces_win(&answered, column, discs - 1))
        })
}
