//! A fair start: a few first moves, drawn by lot, after which best play is proved to draw.

use rand::{SeedableRng, seq::IndexedRandom};

use super::seeds::Random;
use crate::{
    rules::{
        Game, Rules,
        four::{Board, Color, Column, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// On every board that has fair starts, far fewer tries than this find one.
const MOST_TRIES: usize = 2000;

/// How many discs a fair start has on `board`, if draws can be found and proved there in a moment.
/// The larger the board, the more discs it takes. With three in a line, draws are too rare.
pub(crate) fn discs(board: Board) -> Option<usize> {
    match (board.connect(), board.cell_count()) {
        _ if board.is_classic() => Some(4),
        (3, _) => None,
        (_, ..=25) => Some(2),
        (_, ..=30) => Some(4),
        (_, ..=35) => Some(6),
        (_, ..=36) => Some(8),
        (_, ..=42) => Some(10),
        _ => None,
    }
}

/// The moves of a fair start, if `board` has any. The same seed gives the same moves.
pub(crate) fn draw(
    board: Board,
    seed: u64,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Result<Option<Vec<Column>>, SolveError> {
    let Some(discs) = discs(board) else { return Ok(None) };
    let mut random = Random::seed_from_u64(seed);
    for _ in 0..MOST_TRIES {
        let Some(game) = quiet_game(board, discs, &mut random) else { continue };
        // The side to move wins most openings, so that is ruled out first.
        if !solver.reaches(game.position(), Score::SLOWEST_WIN, cancel)?
            && solver.reaches(game.position(), Score::DRAW, cancel)?
        {
            return Ok(Some(game.moves().to_vec()));
        }
    }
    Ok(None)
}

/// Random moves, unless they leave a threat on the board.
fn quiet_game(board: Board, discs: usize, random: &mut Random) -> Option<Game<Position>> {
    let mut game = Game::new(Position::new(board));
    for _ in 0..discs {
        game.play(*game.position().legal_moves().choose(random)?).ok()?;
    }
    let is_quiet = Color::ALL.iter().all(|&color| game.position().threat_bits(color) == 0);
    (is_quiet && !game.position().is_over()).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fair_start_is_found_and_is_a_draw() {
        let never = &Cancel::default();
        let solver = &mut Solver::new();
        let mut offered = 0;
        let is_quick = |board: &Board| board.cell_count() <= 30 || board.height() == 6;
        for (board, discs) in
            Board::all().filter(is_quick).filter_map(|board| Some((board, discs(board)?)))
        {
            let moves = draw(board, 1, solver, never).unwrap().expect("it is offered");
            let start = moves.iter().fold(Position::new(board), |at, &it| at.play(it).unwrap());
            assert_eq!(moves.len(), discs);
            assert_eq!(solver.score(&start, never).unwrap(), Score::DRAW, "{start:?}");
            offered += 1;
        }
        assert!(offered > 20);
    }
}
