//! Quick wins and losses, found by looking a few moves ahead with no solver and no table.

use crate::rules::{
    Rules,
    four::{Column, Outcome, Position, Score},
};

/// Each legal column with the position after it, from the middle outward.
pub(super) fn successors(position: &Position) -> impl Iterator<Item = (Column, Position)> {
    position.board().center_first().filter_map(|column| Some((column, position.play(column).ok()?)))
}

/// The columns after which the opponent cannot win at once, from the middle outward.
pub(super) fn safe_columns(position: &Position) -> impl Iterator<Item = Column> {
    let safe = successors(position).filter(|(_, next)| next.is_over() || !can_win_now(next));
    safe.map(|(column, _)| column)
}

/// Whether the side to move in an unfinished game can win with its next disc.
pub(super) fn can_win_now(position: &Position) -> bool {
    position.playable_threat_bits(position.to_move()) != 0
}

/// Whether the side to move can force a win with at most `discs` more of its own.
pub(super) fn wins_within(position: &Position, discs: usize) -> bool {
    if discs == 0 || position.is_over() {
        return false;
    }
    can_win_now(position)
        || (discs > 1 && successors(position).any(|(_, next)| loses_within(&next, discs - 1)))
}

/// Whether the opponent of the side to move can force a win with at most `discs` more.
pub(super) fn loses_within(position: &Position, discs: usize) -> bool {
    match position.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => successors(position).all(|(_, next)| wins_within(&next, discs)),
    }
}

/// The score of a legal `column`, if either side then wins with at most `horizon` discs. Otherwise
/// it returns a draw, which sorts between the quick wins and the quick losses.
pub(super) fn column_score(position: &Position, column: Column, horizon: usize) -> Option<Score> {
    let next = position.play(column).ok()?;
    let quickest = (1..=horizon).find_map(|discs| {
        if loses_within(&next, discs - 1) {
            Some(Score::of_win_in(discs, position))
        } else {
            wins_within(&next, discs).then(|| -Score::of_win_in(discs, &next))
        }
    });
    Some(quickest.unwrap_or(Score::DRAW))
}

/// The highest [`column_score`], unless the game is over.
pub(super) fn best_score(position: &Position, horizon: usize) -> Option<Score> {
    position.board().columns().filter_map(|column| column_score(position, column, horizon)).max()
}
