//! What a game was lost to, from a list that is short enough for causes to add up.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{check::Checks, win::Win};
use crate::{
    coach::four::{
        ReasonKind,
        grade::Graded,
        review::Review,
        time_limit::{in_time, time_limit},
    },
    rules::{Game, four::Position},
    solver::{
        Slice,
        four::{SolveError, Solver},
    },
};

/// A slip with fewer discs than this on the board is one of the opening. Only the classic board
/// has openings to learn.
const DISCS_OF_THE_OPENING: usize = 8;
/// A trap of up to this many discs can be seen coming.
const VISIBLE_TRAP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// The last move missed a win or a block, or went under a threat, and did not have to.
    Oversight,
    /// Two threats were open at once.
    Trap,
    /// Blocking one threat opened the one above.
    StackedThreats,
    /// The safe moves ran out, against a threat on an odd row.
    OddThreat,
    /// The same, on an even row.
    EvenThreat,
    /// The same, against a threat that was made below one of the loser's.
    Undercut,
    /// An early slip lost the game, and its trap could no longer be dodged when it came in sight.
    Opening,
}

impl Cause {
    /// The name that is stored and printed.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Oversight => "oversight",
            Self::Trap => "trap",
            Self::StackedThreats => "stacked_threats",
            Self::OddThreat => "odd_threat",
            Self::EvenThreat => "even_threat",
            Self::Undercut => "undercut",
            Self::Opening => "opening",
        }
    }

    /// The cause of a game that was won on the board. It scores only as much of it as it must.
    pub(crate) fn find(
        game: &Game<Position>,
        solver: &mut Solver,
        slice: &Slice,
    ) -> Result<Option<Self>, SolveError> {
        let mut scores = HashMap::new();
        let unscored = Review::of(game, |_| None);
        let Some(win) = Win::of(game, &unscored, &mut Checks::new(&|_| None)) else {
            return Ok(None);
        };
        let limit = time_limit(game.start(), slice);
        for position in game.positions().iter().rev() {
            let Some(score) = in_time(solver.exact_score(position, &limit), slice)? else { break };
            scores.insert(*position, score);
            let review = Review::of(game, |position| scores.get(position).copied());
            if let Some(cause) = Self::of(game, &review, &win) {
                return Ok(Some(cause));
            }
        }
        let review = Review::of(game, |position| scores.get(position).copied());
        Ok(Self::of(game, &review.with_oversights(game).settled(), &win))
    }

    /// `None` while it depends on a score that is not known.
    pub(super) fn of(game: &Game<Position>, review: &Review, win: &Win) -> Option<Self> {
        if win.is_by_waiting(game) {
            // Rows count from 0 here, and from 1 where people call them odd or even.
            return Some(match win.cell.row() {
                _ if win.is_undercutting(game) => Self::Undercut,
                row if row.is_multiple_of(2) => Self::OddThreat,
                _ => Self::EvenThreat,
            });
        }
        let trap = match win.finish {
            ReasonKind::TwoThreats => Self::Trap,
            ReasonKind::StackedThreats => Self::StackedThreats,
            // In a set-up position the loser may have had no move at all.
            _ => return (game.moves().len() > 1).then_some(Self::Oversight),
        };
        for ply in (0..game.moves().len()).rev() {
            let Some(graded) = review.of_move(ply) else {
                return review.is_complete().then_some(trap);
            };
            if graded.mover() != win.winner && walks_into_trap(&graded) {
                break;
            }
            if graded.slip().is_some() {
                let is_early = graded.before.board().is_classic()
                    && graded.before.disc_count() < DISCS_OF_THE_OPENING;
                return Some(if is_early { Self::Opening } else { trap });
            }
        }
        Some(trap)
    }
}

fn walks_into_trap(graded: &Graded) -> bool {
    graded.depth() <= VISIBLE_TRAP && (graded.is_fault() || graded.hastens_loss())
}
