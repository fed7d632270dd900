//! A hint that says why: its idea can be drawn on the board.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Picture, Reason, Threat,
    effect::Effect,
    picture::PlanPicture,
    prover::SolverProver,
    theme::{Choice, LONGEST_TRAP, Theme},
    time_limit::{in_time, time_limit},
};
use crate::{
    rules::{
        Rules,
        four::{Cell, Column, Forecast, Position, Score},
    },
    solver::{
        Cancel, Slice,
        four::{FillPlan, Guarantee, SolveError, Solver, lookahead},
    },
};

/// How many moves ahead a column is estimated, where the scores are out of reach.
const GUESS_DEPTH: u32 = 5;

/// A best column and the idea behind it, to be told in two steps: first the [`clue`](Self::clue),
/// then the column with its [`picture`](Self::picture).
///
/// ```
/// use dropjump::coach::four::{Advice, Theme};
/// use dropjump::solver::{Cancel, four::Solver};
///
/// let position = "444444353273535572".parse()?;
/// let advice = Advice::find(&position, &mut Solver::new(), &Cancel::default())?;
/// assert!(matches!(advice.theme, Theme::BlockIsNotEnough(_)));
/// assert_eq!(advice.picture().threats.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The position that it is about.
    pub position: Position,
    /// A best column, if that [`is_proved`](Self::is_proved).
    pub column: Column,
    /// What that column does.
    pub theme: Theme,
    /// The outlook for the mover. `None` for a win or a block, which needs no search, and wherever
    /// some column's score is not known.
    pub outlook: Option<Outlook>,
    /// Whether the column is known to be a best one. It always is from [`find`](Self::find).
    pub is_proved: bool,
}

/// How a game stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// How the game ends with best play.
    pub forecast: Forecast,
    /// How many columns keep that outcome, in any number of moves.
    pub columns: usize,
    /// Whether that is every column of the board.
    pub(crate) is_every_column: bool,
}

impl Outlook {
    /// Sums up `scores`, which has the score of every legal column.
    pub(crate) fn of(position: &Position, scores: &[Option<Score>]) -> Option<Self> {
        let best = (*scores.iter().max()?)?;
        let keeps_outcome = |score: &&Score| score.get().signum() == best.get().signum();
        let columns = scores.iter().flatten().filter(keeps_outcome).count();
        let is_every_column = columns == position.board().width();
        Some(Self { forecast: best.forecast(position), columns, is_every_column })
    }
}

impl Advice {
    /// Works the advice out. A win or a block needs no search.
    ///
    /// # Errors
    ///
    /// As for [`Solver::score`].
    pub fn find(
        position: &Position,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        if let Some(advice) = Self::urgent(position) {
            return Ok(advice);
        }
        let scores = solver.column_scores(position, cancel)?;
        let column = best_columns(position, &scores).next().ok_or(SolveError::GameOver)?;
        let advice = Self::explain(position, column, &scores, true, solver, cancel)?;
        Ok(Self { outlook: Outlook::of(position, &scores), ..advice })
    }

    /// As [`find`](Self::find), but where that takes too long, it goes by the traps and an estimate.
    pub(crate) fn find_in_time(
        position: &Position,
        solver: &mut Solver,
        slice: &Slice,
    ) -> Result<Self, SolveError> {
        let exact = Self::find(position, solver, &time_limit(position, slice));
        if let Some(advice) = in_time(exact, slice)? {
            return Ok(advice);
        }
        let mut scores = Vec::new();
        for column in position.board().columns() {
            let next = position.play(column).ok();
            let near =
                next.map(|next| solver.score_within(&next, 2 * LONGEST_TRAP, slice.cancel()));
            scores.push(near.transpose()?.map(|near| -near.unwrap_or(Score::DRAW)));
        }
        let is_proved = scores.iter().max() != Some(&Some(Score::DRAW));
        let estimate = |&column: &Column| match is_proved {
            true => None,
            false => lookahead::value(position, column, GUESS_DEPTH).map(Reverse),
        };
        let column = best_columns(position, &scores).min_by_key(estimate);
        let column = column.ok_or(SolveError::GameOver)?;
        // The remaining proof is short. It runs uncancelled, so that the end of a slice does not
        // discard the estimate.
        Self::explain(position, column, &scores, is_proved, solver, &Cancel::default())
    }

    fn explain(
        position: &Position,
        column: Column,
        scores: &[Option<Score>],
        is_proved: bool,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let choice = Choice::new(position, column, scores).ok_or(SolveError::GameOver)?;
        let theme = choice.theme(is_proved, &mut SolverProver { solver, cancel })?;
        Ok(Self { position: *position, column, theme, outlook: None, is_proved })
    }

    /// The advice where either side can win with its next disc.
    pub(crate) fn urgent(position: &Position) -> Option<Self> {
        let own = position.to_move();
        let winning_column = |color| position.winning_columns(color).first().copied();
        let column = winning_column(own).or_else(|| winning_column(own.other()))?;
        let theme = Theme::urgent(position, column)?;
        Some(Self { position: *position, column, theme, outlook: None, is_proved: true })
    }

    /// What to draw at the first step. It makes no move, and marks no empty cell of the column.
    pub fn clue(&self) -> Picture {
        match self.effect() {
            Some(Effect::Joins { disc, .. } | Effect::Cuts { disc, .. }) => {
                return Picture { discs: vec![disc], ..Picture::default() };
            }
            Some(Effect::OpensLines { .. } | Effect::ShutsLines { .. }) => {
                return Picture::default();
            }
            _ => {}
        }
        let threats = self.picture().threats;
        let standing = threats
            .iter()
            .filter(|threat| threat.cell.column() != self.column)
            .filter_map(|threat| Threat::at(&self.position, threat.cell, threat.owner));
        let is_in_a_line = |cell: &Cell| {
            threats.iter().flat_map(|threat| &threat.lines).any(|line| line.contains(cell))
        };
        let discs = self
            .position
            .board()
            .cells()
            .filter(is_in_a_line)
            .filter(|&cell| self.position.disc(cell).is_some());
        Picture { threats: standing.collect(), discs: discs.collect(), ..Picture::default() }
    }

    /// What to draw at the second step, with the column. It makes at most six moves.
    pub fn picture(&self) -> Picture {
        match self.effect() {
            Some(effect) => effect.picture(&self.position, self.column),
            None => self.theme_picture(),
        }
    }

    /// The picture of the theme, however many moves it takes.
    pub(crate) fn theme_picture(&self) -> Picture {
        match &self.theme {
            Theme::WinNow(threat)
            | Theme::Block(threat)
            | Theme::StopsThreat(threat)
            | Theme::NotUnder(threat)
            | Theme::KeepsThreat(threat) => Picture::of_threats(Vec::new(), vec![threat.clone()]),
            Theme::BlockIsNotEnough(threats) | Theme::NoSafeMove(threats) => {
                Picture::of_threats(Vec::new(), threats.clone())
            }
            Theme::ForcesBlock(threat) | Theme::MakesThreat(threat) => {
                Picture::of_threats(vec![self.column], vec![threat.clone()])
            }
            Theme::Trap(reason) | Theme::StopsTrap(reason) | Theme::TrapComing(reason) => {
                reason.closing_picture()
            }
            Theme::WinningThreat(reason) | Theme::LongLine(reason) | Theme::AvoidsLoss(reason) => {
                reason.picture()
            }
            Theme::OnlyValue | Theme::Unproved => Picture::default(),
        }
    }

    /// What the move does on this board, where the hint tells that in place of its theme.
    ///
    /// That is so where the theme's threat is too far away to draw. What the move builds and what it
    /// spoils then take turns, so that hints in a row differ. A threat that stands for long gives
    /// way on every third turn too.
    pub(crate) fn effect(&self) -> Option<Effect> {
        let turn = self.position.disc_count() / 2;
        let mut effects = Effect::all(&self.position, self.column).into_iter();
        let stands =
            |threat: &Threat| Threat::at(&self.position, threat.cell, threat.owner).is_some();
        let picture = self.theme_picture();
        match self.theme {
            Theme::LongLine(_) | Theme::AvoidsLoss(_) | Theme::Unproved
                if !picture.is_near() || self.theme == Theme::Unproved =>
            {
                let is_due = |effect: &Effect| effect.is_defensive() != turn.is_multiple_of(2);
                effects.clone().find(is_due).or_else(|| effects.next())
            }
            Theme::NotUnder(_)
            | Theme::KeepsThreat(_)
            | Theme::WinningThreat(_)
            | Theme::LongLine(_)
            | Theme::AvoidsLoss(_)
                if turn.is_multiple_of(3) && picture.threats.first().is_some_and(stands) =>
            {
                effects.next()
            }
            _ => None,
        }
    }

    /// Who gets which cells after the column, where a plan that fills the board keeps the outcome.
    pub(crate) fn plan(&self) -> Option<PlanPicture> {
        let plan = FillPlan::of(&self.position.play(self.column).ok()?)?;
        let is_enough =
            plan.guarantee == Guarantee::Win || self.outlook?.forecast == Forecast::Draw;
        is_enough.then(|| PlanPicture { moves: vec![self.column], plan })
    }

    /// The forced win that proves the idea, if there is one.
    pub fn reason(&self) -> Option<&Reason> {
        match &self.theme {
            Theme::Trap(reason)
            | Theme::StopsTrap(reason)
            | Theme::TrapComing(reason)
            | Theme::WinningThreat(reason)
            | Theme::LongLine(reason)
            | Theme::AvoidsLoss(reason) => Some(reason),
            _ => None,
        }
    }
}

/// The columns with the best score, from the middle outward.
fn best_columns(position: &Position, scores: &[Option<Score>]) -> impl Iterator<Item = Column> {
    let best = scores.iter().flatten().max().copied();
    let columns = position.board().center_first();
    columns.filter(move |column| best.is_some() && scores[column.index()] == best)
}
