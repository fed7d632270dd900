//! One move, graded by the scores before and after it.

use serde::{Deserialize, Serialize};

use super::{
    Oversight, Reason, Slip, goal::Goal, line::has_room_for_a_line, near, oversight::HORIZON,
    prover::SolverProver, reason,
};
use crate::{
    coach::task::{Source, Task},
    rules::{
        Game,
        four::{Color, Column, Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// A move in a lost game hastens the loss if it brings the end this many turns nearer.
const FEWEST_TURNS_CUT: usize = 2;

/// What a move did to the outcome in theory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grade {
    Best,
    /// The same outcome, by a slower win or a faster loss.
    Good,
    /// A win became a draw.
    Mistake,
    /// A win or a draw became a loss.
    Blunder,
}

/// A move's grade as people see it, wherever they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShownGrade {
    Best,
    /// A slower win.
    Good,
    /// A move in a game that was lost already. It earns neither praise nor blame.
    Defence,
    /// An oversight that left the outcome as it was.
    Oversight,
    Mistake,
    Blunder,
}

/// One move. Both scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Graded {
    /// How many moves of the game came before it.
    pub(crate) ply: usize,
    pub(crate) before: Position,
    pub(crate) column: Column,
    pub(crate) score: Score,
    pub(crate) best_score: Score,
    /// If false, the scores come from a two-move lookahead, and are valid only for detecting an
    /// oversight.
    pub(crate) is_exact: bool,
}

impl Grade {
    /// The name in the review's JSON.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

impl ShownGrade {
    pub(crate) const fn sign(self) -> &'static str {
        match self {
            Self::Best => "★",
            Self::Good => "✓",
            Self::Defence => "–",
            Self::Oversight => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    /// What it adds to a player's accuracy, out of 100.
    pub(super) const fn points(self) -> Option<usize> {
        match self {
            Self::Best => Some(100),
            Self::Good => Some(75),
            Self::Defence => None,
            Self::Oversight | Self::Mistake => Some(25),
            Self::Blunder => Some(0),
        }
    }
}

impl Graded {
    /// Grades the move at `ply`. `score` gives what is known of a position, for its side to move.
    pub(crate) fn of(
        game: &Game<Position>,
        ply: usize,
        score: impl Fn(&Position) -> Option<Score>,
    ) -> Option<Self> {
        let &column = game.moves().get(ply)?;
        let before = game.positions()[ply];
        Some(Self {
            ply,
            before,
            column,
            score: -score(&game.positions()[ply + 1])?,
            best_score: score(&before)?,
            is_exact: true,
        })
    }

    /// The move at `ply`, if it is an oversight. That takes no solver.
    pub(crate) fn of_oversight(game: &Game<Position>, ply: usize) -> Option<Self> {
        let &column = game.moves().get(ply)?;
        let before = game.positions()[ply];
        let score = near::column_score(&before, column, HORIZON)?;
        let best_score = near::best_score(&before, HORIZON)?;
        Some(Self { ply, before, column, score, best_score, is_exact: false })
            .filter(Self::is_fault)
    }

    pub(crate) fn slip(&self) -> Option<Slip> {
        Slip::of(self.best_score, self.score).filter(|_| self.is_exact)
    }

    pub(crate) fn grade(&self) -> Grade {
        match self.slip() {
            None if self.score == self.best_score => Grade::Best,
            None => Grade::Good,
            Some(Slip::WinToDraw) => Grade::Mistake,
            Some(Slip::WinToLoss | Slip::DrawToLoss) => Grade::Blunder,
        }
    }

    pub(crate) fn mover(&self) -> Color {
        self.before.to_move()
    }

    /// Whether `whose` side made the move. `None` matches both sides.
    pub(super) fn is_by(&self, whose: Option<Color>) -> bool {
        whose.is_none_or(|color| color == self.mover())
    }

    pub(crate) fn oversight(&self) -> Option<Oversight> {
        Oversight::from_scores(&self.before, self.best_score, self.score)
    }

    /// Whether it is an oversight or a slip.
    pub(crate) fn is_fault(&self) -> bool {
        self.oversight().is_some() || self.slip().is_some()
    }

    pub(crate) fn shown_grade(&self) -> ShownGrade {
        match self.grade() {
            Grade::Blunder => ShownGrade::Blunder,
            Grade::Mistake => ShownGrade::Mistake,
            _ if self.oversight().is_some() => ShownGrade::Oversight,
            _ if self.score < Score::DRAW => ShownGrade::Defence,
            Grade::Good => ShownGrade::Good,
            Grade::Best => ShownGrade::Best,
        }
    }

    /// Whether the game was lost already, and the move brought its end much nearer.
    pub(super) fn hastens_loss(&self) -> bool {
        let best = self.best_score.forecast(&self.before);
        self.is_exact
            && matches!(best, Forecast::LoseIn(discs) if discs >= self.depth() + FEWEST_TURNS_CUT)
    }

    /// Whether there was something to get wrong. Taking a win, making the only move that does not
    /// lose at once and filling a board that has no room for a line are no test of anyone.
    pub(super) fn was_a_choice(&self) -> bool {
        self.is_fault()
            || (!near::can_win_now(&self.before)
                && near::safe_columns(&self.before).count() > 1
                && has_room_for_a_line(&self.before))
    }

    /// Whether the move's [`reason`](Self::reason) is a win of the mover's.
    pub(crate) fn reason_is_movers_own(&self) -> bool {
        reason::is_movers_own(&self.before, self.best_score, self.score)
    }

    /// The length of the move's [`reason`](Self::reason), or 0 if it has none.
    pub(crate) fn depth(&self) -> usize {
        let score = if self.reason_is_movers_own() { self.best_score } else { self.score };
        match score.forecast(&self.before) {
            Forecast::WinIn(discs) | Forecast::LoseIn(discs) => discs,
            Forecast::Draw => 0,
        }
    }

    /// As [`Reason::of_move`], but reusing the two known scores.
    pub(crate) fn reason(
        &self,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Reason>, SolveError> {
        if !self.is_exact {
            return Ok(Reason::near(
                &self.before,
                self.column,
                self.best_score,
                self.score,
                HORIZON,
            ));
        }
        let prover = &mut SolverProver { solver, cancel };
        Reason::from_scores(&self.before, self.column, self.best_score, self.score, prover)
    }

    /// The position before this move of `game`, to be played again. The goal is to avoid the
    /// oversight if there was one, and otherwise to keep the outcome or, if it was lost, last longer.
    pub(crate) fn retry(&self, game: &Game<Position>) -> Task<Position> {
        let start = &self.before;
        let goal = match (self.oversight(), self.best_score.forecast(start)) {
            (Some(oversight), _) if oversight.is_missed_chance() => {
                Goal::win_in(self.depth(), start)
            }
            (Some(_), _) | (None, Forecast::LoseIn(_)) => Goal::survive(self.depth(), start),
            (None, Forecast::Draw) => Goal::hold(Score::DRAW, 1, start),
            (None, Forecast::WinIn(_)) => Goal::hold(Score::SLOWEST_WIN, 1, start),
        };
        Task::new(game.up_to(self.ply), goal, Source::Mistake { played: self.column })
    }
}
