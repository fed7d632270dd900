//! The questions about Connect Four. On a board other than the classic one, a question that takes
//! too long has no answer.

use serde::{Deserialize, Serialize};

use super::question::{Question, Solvers};
use crate::{
    coach::four::{
        Advice, Cause, Reason, grade::Graded, review::MOVES_OF_A_LINE, story::Check, time_limit,
    },
    players::{Action, Computer, Context, Level, Player, fair_start},
    rules::{
        GameLine,
        four::{Board, Color, Column, Position, Score},
    },
    solver::Slice,
};

/// The move that `level` makes. The same seed gives the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ComputerMove {
    pub(crate) position: Position,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Question for ComputerMove {
    type Answer = Column;

    const OUTLASTS_ITS_SLICE: bool = true;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let context = &Context::of(slice, self.position.board());
        match computer(self.level, self.seed, solvers).act(&self.position, context) {
            Ok(Action::Move(column)) => Some(column),
            _ => None,
        }
    }
}

fn computer(level: Level, seed: u64, solvers: &Solvers) -> Computer {
    Computer::new("", ' ', level, seed).with_solver(&solvers.four.solver)
}

/// The discs that `level` places before a swap, or with no level those of a fair start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FirstMoves {
    pub(crate) board: Board,
    pub(crate) level: Option<Level>,
    pub(crate) seed: u64,
}

impl Question for FirstMoves {
    type Answer = Vec<Column>;

    const OUTLASTS_ITS_SLICE: bool = true;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let Some(level) = self.level else {
            let solver = &mut solvers.four.solver.lock();
            return fair_start::draw(self.board, self.seed, solver, slice.cancel()).ok()?;
        };
        computer(level, self.seed, solvers)
            .place_for_swap(self.board, &Context::of(slice, self.board))
            .ok()
    }
}

/// The colour that the computer takes in a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ColorChoice(pub(crate) ComputerMove);

impl Question for ColorChoice {
    type Answer = Color;

    const OUTLASTS_ITS_SLICE: bool = true;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let ComputerMove { position, level, seed } = self.0;
        computer(level, seed, solvers)
            .choose_color(&position, &Context::of(slice, position.board()))
            .ok()
    }
}

/// The exact score for the side to move, in a game that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ScoreOf(pub(crate) Position);

impl Question for ScoreOf {
    type Answer = Score;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        solvers.four.solver.lock().score(&self.0, &time_limit(&self.0, slice)).ok()
    }
}

/// The first few moves of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BestLine(pub(crate) Position);

impl Question for BestLine {
    type Answer = Vec<Column>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let limit = &time_limit(&self.0, slice);
        solvers.four.solver.lock().best_line(&self.0, MOVES_OF_A_LINE, limit).ok()
    }
}

/// A hint with its idea, in a game that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct AdviceFor(pub(crate) Position);

impl Question for AdviceFor {
    type Answer = Advice;

    const OUTLASTS_ITS_SLICE: bool = true;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        Advice::find_in_time(&self.0, &mut solvers.four.solver.lock(), slice).ok()
    }
}

/// The reason for a move of a review: see [`Reason::of_move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ReasonFor(pub(crate) Graded);

impl Question for ReasonFor {
    type Answer = Option<Reason>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        self.0.reason(&mut solvers.four.solver.lock(), &time_limit(&self.0.before, slice)).ok()
    }
}

/// The win that follows a column, whichever side's it is: see [`Reason::after`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ReasonAfter {
    pub(crate) position: Position,
    pub(crate) column: Column,
}

impl Question for ReasonAfter {
    type Answer = Option<Reason>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let limit = &time_limit(&self.position, slice);
        Reason::after(&self.position, self.column, &mut solvers.four.solver.lock(), limit).ok()
    }
}

impl Question for Check {
    type Answer = bool;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        self.answer(&mut solvers.four.solver.lock(), &time_limit(&self.position, slice)).ok()
    }
}

/// What a game, which is given by its line, was lost to. There is no cause unless it was won on
/// the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct CauseOf(pub(crate) String);

impl Question for CauseOf {
    type Answer = Option<Cause>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        let Ok(GameLine::Four(game)) = self.0.parse() else { return Some(None) };
        Cause::find(&game, &mut solvers.four.solver.lock(), slice).ok()
    }
}
