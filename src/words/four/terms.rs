//! Words for boards, and for how a game begins.

use crate::{
    catalogue::say,
    rules::four::{Board, Outcome, Start, Terms},
};

/// "8×7"
pub(crate) fn board_size(board: Board) -> String {
    format!("{}×{}", board.width(), board.height())
}

/// The size, and the length of a line unless that is four: "9×6, five in a line".
fn board(board: Board) -> String {
    match board.connect() == Board::CLASSIC.connect() {
        true => board_size(board),
        false => say!("board-with-line", size = board_size(board), length = board.connect()),
    }
}

pub(crate) fn start(start: Start) -> String {
    match start {
        Start::Usual => say!("start-usual"),
        Start::Swap => say!("start-swap"),
        Start::Fair => say!("start-fair"),
    }
}

/// The board, and the start unless that is the usual one: "8×8, swap".
pub(crate) fn terms(terms: Terms) -> String {
    match terms.start {
        Start::Usual => board(terms.board),
        other => say!("board-with-start", board = board(terms.board), start = other.id()),
    }
}

/// Who wins the empty board, if that is known.
pub(crate) fn best_play(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Win(color)) => say!("best-play-wins", color = color),
        Some(Outcome::Draw) => say!("best-play-draws"),
        None => say!("best-play-unknown"),
    }
}
