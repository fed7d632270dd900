//! The computer's two parts in a swap: one player places the first discs, and the other then
//! chooses a colour.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Computer, Context, Level, PlayError, player::TIME_FOR_A_MOVE, search_profile::SearchProfile,
};
use crate::{
    rules::{
        Game, Rules,
        four::{Board, Color, Column, Position},
    },
    solver::{Cancel, four::lookahead},
};

/// How many discs are placed before the colours are chosen: two red ones and a yellow one.
pub(crate) const SWAP_DISCS: usize = 3;
/// Many openings are judged, so each gets only a short look ahead. After an even number of moves
/// both sides have as many discs.
const DEPTH: u32 = 2;

impl Computer {
    /// The first moves of a game whose other player then chooses a colour. Of a few that it tries,
    /// it takes those that seem most even.
    pub(crate) fn place_for_swap(
        &mut self,
        board: Board,
        context: &Context,
    ) -> Result<Vec<Column>, PlayError> {
        let tries = match self.level {
            Level::Random | Level::Gentle | Level::Beginner => 1,
            Level::Easy => 3,
            Level::Medium | Level::Hard => 8,
            Level::Expert => 24,
            Level::Perfect => 96,
        };
        let limit = context.cancel_after(TIME_FOR_A_MOVE);
        let mut evenest = (i32::MAX, Vec::new());
        for _ in 0..tries {
            let mut game = Game::new(Position::new(board));
            for _ in 0..SWAP_DISCS {
                let columns = game.position().legal_moves();
                let column = columns.choose(&mut self.random).ok_or(PlayError::GameOver)?;
                game.play(*column).map_err(|_| PlayError::GameOver)?;
            }
            let advantage = self.advantage(game.position(), context, &limit)?;
            if advantage.abs() < evenest.0 {
                evenest = (advantage.abs(), game.moves().to_vec());
            }
            if advantage == 0 {
                break;
            }
        }
        Ok(evenest.1)
    }

    /// The colour that seems to stand better in `position`.
    pub(crate) fn choose_color(
        &mut self,
        position: &Position,
        context: &Context,
    ) -> Result<Color, PlayError> {
        let advantage =
            self.advantage(position, context, &context.cancel_after(TIME_FOR_A_MOVE))?;
        let wants_the_move = advantage > 0 || (advantage == 0 && self.random.random());
        Ok(if wants_the_move { position.to_move() } else { position.to_move().other() })
    }

    /// How much better the side to move seems to stand. A level that does not search sees nothing.
    fn advantage(
        &mut self,
        position: &Position,
        context: &Context,
        limit: &Cancel,
    ) -> Result<i32, PlayError> {
        let Some(profile) = SearchProfile::of(self.level, position.board()) else { return Ok(0) };
        if profile.horizon_in(position) > 0
            && let Some(score) = context.in_time(self.solver.lock().score(position, limit))?
        {
            return Ok(lookahead::of_score(score));
        }
        let profile = profile.no_deeper_than(DEPTH);
        let value = |column| profile.value(position, column, None, &mut self.random);
        position.legal_moves().into_iter().map(value).max().ok_or(PlayError::GameOver)
    }
}
