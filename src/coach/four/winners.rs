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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::four::Position,
        solver::{Cancel, four::Solver},
    };

    #[test]
    fn the_solver_agrees_on_the_small_boards_and_the_classic_one() {
        let solver = &mut Solver::new();
        let is_quick = |board: &Board| board.cell_count() <= 30 || board.is_classic();
        let boards: Vec<Board> =
            Board::all().filter(is_quick).filter(|it| it.connect() == 4).collect();
        for &board in &boards {
            let sign = solver.clamped(&Position::new(board), -1..=1, &Cancel::default()).unwrap();
            let outcomes = [Outcome::Win(Color::Yellow), Outcome::Draw, Outcome::Win(Color::Red)];
            assert_eq!(published_outcome(board), Some(outcomes[(sign + 1) as usize]), "{board}");
        }
        assert_eq!(boards.len(), 11);
    }
}
