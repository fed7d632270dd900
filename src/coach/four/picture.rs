//! What the coach draws on the board.

use serde::{Deserialize, Serialize};

use super::{Line, Reason, ReasonKind, Threat};
use crate::{
    rules::four::{Cell, Column, Position},
    solver::four::{FillPlan, Guarantee},
};

/// How many moves of both sides a person can keep in mind.
const NEAR_MOVES: usize = 6;

/// An idea as something to draw: some moves to make first, and what to mark after them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// The moves that lead to the position to show. If empty, that is the board's position.
    pub moves: Vec<Column>,
    /// The threats to mark, each with its lines.
    pub threats: Vec<Threat>,
    /// Discs to light up, besides those in the threats' lines.
    pub discs: Vec<Cell>,
    /// Lines to trace that are not threats.
    pub lines: Vec<Line>,
}

/// Who gets which cells when the board fills up, in the position after `moves`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlanPicture {
    pub(crate) moves: Vec<Column>,
    pub(crate) plan: FillPlan,
}

impl Picture {
    /// Whether its position is only a few moves away, so that a person can work toward it.
    pub(crate) fn is_near(&self) -> bool {
        self.moves.len() <= NEAR_MOVES
    }

    pub(super) fn of_threats(moves: Vec<Column>, threats: Vec<Threat>) -> Self {
        Self { moves, threats, ..Self::default() }
    }

    /// `lines`, with the discs that `position` has in them lit.
    pub(super) fn of_lines(position: &Position, lines: Vec<Line>) -> Self {
        let is_lit = |cell: &Cell| {
            position.disc(*cell).is_some() && lines.iter().any(|line| line.contains(cell))
        };
        Self { discs: position.board().cells().filter(is_lit).collect(), lines, ..Self::default() }
    }
}

impl Reason {
    /// The position at [`key`](Self::key), with the threats that exist by then.
    pub fn picture(&self) -> Picture {
        self.picture_after(self.key.saturating_sub(self.start.disc_count()))
    }

    /// The position in which the trap has closed, with all the threats.
    pub(crate) fn closing_picture(&self) -> Picture {
        let last_moves = if self.kind == ReasonKind::Four { 1 } else { 2 };
        self.picture_after(self.line.len().saturating_sub(last_moves))
    }

    fn picture_after(&self, moves: usize) -> Picture {
        // The winning disc is left out, so that its cell can be shown as a threat.
        let moves = &self.line[..moves.min(self.line.len().saturating_sub(1))];
        let position = self.position_after(moves.len());
        let standing = |threat: &Threat| Threat::at(&position?, threat.cell, self.winner);
        Picture::of_threats(moves.to_vec(), self.threats.iter().filter_map(standing).collect())
    }

    /// The first position of the line, from the key on, in which a plan that fills the board wins.
    pub(crate) fn plan(&self) -> Option<PlanPicture> {
        if self.kind != ReasonKind::Zugzwang {
            return None;
        }
        (self.key.saturating_sub(self.start.disc_count())..self.line.len()).find_map(|moves| {
            let plan = FillPlan::of(&self.position_after(moves)?)?;
            let wins = plan.follower == self.winner && plan.guarantee == Guarantee::Win;
            wins.then(|| PlanPicture { moves: self.line[..moves].to_vec(), plan })
        })
    }
}
