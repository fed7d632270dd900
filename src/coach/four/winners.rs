//! Who wins each empty board with best play, as far as that is published.

use crate::rules::four::{Board, Color, Outcome};

/// With four in a line, for 4 to 8 rows and 4 to 10 columns: `R` or `Y` for the winner, and `=` for
/// a draw. These are the results of John Tromp and Christophe Steininger.
const WITH_FOUR: [&str; 5] = ["==Y=YYY", "====RRR", "==YRYYR", "==R=RR", "==YRY"];

/// How a game on `board` ends with best play, if that is published. The solver finds it in a moment
/// for many other boards, such as any with three in a line.
pub(crate) fn published_outcome(board: Board) -> Option<Outcome> {
    let least = Board::SIDES.start();
    let row = WITH_FOUR.get(board.height() - least).filter(|_| board.connect() == 4)?;
    Some(match row.as_bytes().get(board.width() - least)? {
        b'R' => Outcome::Win(Color::Red),
        b'Y' => Outcome::Win(Color::Yellow),
        _ => Outcome::Draw,
    })
}
