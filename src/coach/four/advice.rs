//! A hint that says why: its idea can be drawn on the board.

use serde::{Deserialize, Serialize};

use super::{
    Hint, Picture, Reason, Threat,
    picture::PlanPicture,
    prover::SolverProver,
    theme::{Choice, Theme},
    threat::open_lines,
};
use crate::{
    rules::{
        Rules,
        four::{COLUMNS, Cell, Column, Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{FillPlan, Guarantee, SolveError, Solver},
    },
};

/// A best column and the idea behind it, to be told in two steps: first the [`clue`](Self::clue),
/// then the column with its [`picture`](Self::picture). The column is the one that [`Hint`] gives.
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
    /// A best column.
    pub column: Column,
    /// What that column does.
    pub theme: Theme,
    /// How the game stands. A win or a block needs no search, and has none.
    pub outlook: Option<Outlook>,
}

/// How a game stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// How the game ends with best play.
    pub forecast: Forecast,
    /// How many columns keep that outcome, if not always that soon.
    pub columns: usize,
}

impl Outlook {
    /// Given the score of every legal column.
    pub(crate) fn of(position: &Position, scores: &[Option<Score>; COLUMNS]) -> Option<Self> {
        let best = (*scores.iter().max()?)?;
        let keeps_outcome = |score: &&Score| score.get().signum() == best.get().signum();
        let columns = scores.iter().flatten().filter(keeps_outcome).count();
        Some(Self { forecast: best.forecast(position), columns })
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
        let column = Hint::from_scores(position, &scores).ok_or(SolveError::GameOver)?.column;
        let choice = Choice::new(position, column, &scores).ok_or(SolveError::GameOver)?;
        let theme = choice.theme(&mut SolverProver { solver, cancel })?;
        Ok(Self { position: *position, column, theme, outlook: Outlook::of(position, &scores) })
    }

    /// The advice where either side can make four with its next disc.
    pub(crate) fn urgent(position: &Position) -> Option<Self> {
        let column = Hint::urgent(position)?.column;
        let theme = Theme::urgent(position, column)?;
        Some(Self { position: *position, column, theme, outlook: None })
    }

    /// What to draw at the first step. It makes no move, and marks no empty cell of the column.
    pub fn clue(&self) -> Picture {
        if self.most_open_lines().is_some() {
            return Picture::default();
        }
        let threats = self.picture().threats;
        let standing = threats
            .iter()
            .filter(|threat| threat.cell.column() != self.column)
            .filter_map(|threat| Threat::at(&self.position, threat.cell, threat.owner));
        let is_in_a_line =
            |cell: &Cell| threats.iter().any(|threat| threat.lines.as_flattened().contains(cell));
        let discs =
            Cell::all().filter(is_in_a_line).filter(|&cell| self.position.disc(cell).is_some());
        Picture { moves: Vec::new(), threats: standing.collect(), discs: discs.collect() }
    }

    /// What to draw at the second step, with the column.
    pub fn picture(&self) -> Picture {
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
            Theme::OnlyValue => Picture::default(),
        }
    }

    /// Where the deciding threat is too far off to work toward, a rule of thumb may still find the
    /// move: this is how many lines of four the mover can still make through it, if that is more
    /// than through any other move.
    pub(crate) fn most_open_lines(&self) -> Option<usize> {
        let is_far = matches!(self.theme, Theme::LongLine(_) | Theme::AvoidsLoss(_))
            && !self.picture().is_near();
        let lines = open_lines(&self.position, self.column);
        let has_fewer = |other| other == self.column || open_lines(&self.position, other) < lines;
        (is_far && lines > 1 && Column::ALL.into_iter().all(has_fewer)).then_some(lines)
    }

    /// Who gets which cells after the column, where a plan that fills the board keeps the outcome.
    pub(crate) fn plan(&self) -> Option<PlanPicture> {
        let plan = FillPlan::of(&self.position.play(self.column).ok()?)?;
        let is_enough =
            plan.guarantee == Guarantee::Win || self.outlook?.forecast == Forecast::Draw;
        is_enough.then(|| PlanPicture { moves: vec![self.column], plan })
    }

    /// The forced win that the idea rests on, to be played out on the board.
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
