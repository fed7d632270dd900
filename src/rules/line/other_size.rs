//! Tells how to state the size of a drawn board that was refused. A size is never guessed, since the
//! drawing could also be a damaged one.

use super::{Conventions, LineError, drawn, stated_board, tidy};
use crate::rules::four::Board;

/// Each size costs a reading of the text, so a longer one is not tried.
const MOST_BYTES: usize = 5_000;

/// `error`, with the size on which the drawing in `text` is a position, if that is another size.
pub(super) fn suggest(error: LineError, text: &str, conventions: Conventions) -> LineError {
    // The rows that a comment cuts short are not missing.
    if error == LineError::CommentInBoard {
        return error;
    }
    match find(text, conventions) {
        Some(board) => LineError::OtherSize {
            width: board.width(),
            height: board.height(),
            error: Box::new(error),
        },
        None => error,
    }
}

fn find(text: &str, conventions: Conventions) -> Option<Board> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let (conventions, lines) = stated_board::take(&tidy::lines(text), conventions).ok()?;
    let (grids, _) = drawn::take_grids(&lines, conventions.board);
    let size = |board: Board| (board.width(), board.height());
    let is_stated = size(conventions.board) != size(Board::CLASSIC);
    if is_stated || grids.iter().any(drawn::Grid::has_the_right_size) {
        return None;
    }
    let fits = |board: &Board| {
        let (grids, others) = drawn::take_grids(&lines, *board);
        let [grid] = &grids[..] else { return false };
        matches!(grid.position(&others), Ok(_) | Err(LineError::UnknownFirstMover(..)))
    };
    // A smaller board may fit too, if empty rows or columns are taken for a frame.
    sizes().filter(fits).max_by_key(|board| board.cell_count())
}

/// Each size with its longest line, with which the fewest games have ended.
fn sizes() -> impl Iterator<Item = Board> {
    let with_longest_line =
        |width, height| Board::CONNECTS.rev().find_map(|it| Board::new(width, height, it).ok());
    Board::SIDES.flat_map(move |width| {
        Board::SIDES.filter_map(move |height| with_longest_line(width, height))
    })
}
