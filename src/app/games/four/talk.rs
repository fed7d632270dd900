//! What an opponent says. It speaks only of moves that are on the board, and so gives nothing away.

use crate::{
    catalogue::say,
    players::Level,
    rules::{
        Game,
        four::{Board, Color, Outcome, Position},
    },
};

/// The plies at which the talk changes. `LONG_FROM` is for the classic board, and is scaled by the
/// cell count.
const GREETING_UNTIL: usize = 3;
const OPENING_UNTIL: usize = 10;
const LONG_FROM: usize = 24;

/// The words of `level`, which plays `color` in `game`.
pub(super) fn words(level: Level, color: Color, game: &Game<Position>) -> String {
    let ply = game.moves().len();
    // Whether the latest move of `side` took a cell in which the other would have won.
    let has_blocked = |side: Color| {
        let mut latest = game.positions().iter().zip(game.moves()).rev().take(2);
        latest.any(|(before, column)| {
            before.to_move() == side && before.winning_columns(side.other()).contains(column)
        })
    };
    let id = match game.position().outcome() {
        Some(Outcome::Win(winner)) if winner == color => "says-won",
        Some(Outcome::Win(_)) => "says-lost",
        Some(Outcome::Draw) => "says-draw",
        None if has_blocked(color.other()) => "says-thwarted",
        None if has_blocked(color) => "says-blocked",
        None if ply < GREETING_UNTIL => "says-hello",
        None if ply < OPENING_UNTIL => "says-opening",
        None if ply * Board::CLASSIC.cell_count()
            < LONG_FROM * game.start().board().cell_count() =>
        {
            "says-middle"
        }
        None => "says-late",
    };
    say!(id, level = level.id())
}
