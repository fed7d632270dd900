//! A problem's par: the fewest moves that are known to solve it.

use super::analysis::Analysis;
use crate::{
    app::{
        base::Screen,
        play::{GamePlugin, Round, TableRequest},
    },
    catalogue::say,
    coach::pegs::journey::JourneyProblem,
    engine::pegs::ParOf,
    rules::{
        Game,
        pegs::{Hole, any::Position},
    },
    solver::pegs::{FewestMoves, Par},
};

impl Analysis<'_> {
    pub(super) fn par(self, start: Position, finish: Option<Hole>) -> Option<Par> {
        if let Some(problem) = JourneyProblem::of(start, finish) {
            return Some(problem.solution());
        }
        match self.0.answer(ParOf { start, finish })? {
            FewestMoves::Yes(par) => Some(par).filter(|par| par.moves > 0).cloned(),
            FewestMoves::No | FewestMoves::Unknown => None,
        }
    }

    /// What plays a solution at par on the board, and then leads back to the screen `from`.
    pub(super) fn par_replay(
        self,
        start: Position,
        finish: Option<Hole>,
        from: Screen,
    ) -> Option<[TableRequest<Position>; 2]> {
        let line = self.par(start, finish)?.jumps;
        let mut game = Game::new(start);
        line.iter().try_for_each(|&jump| game.play(jump)).ok()?;
        let review = Round::new(game, Position::people(), finish).reviewed(from);
        Some([TableRequest::Begin(review), TableRequest::ShowLine { ply: 0, line }])
    }
}

pub(super) fn sentence(par: &Par) -> String {
    say!(if par.is_exact { "par-exact" } else { "par-best-known" }, moves = par.moves)
}
