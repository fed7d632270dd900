//! The ways in which a forced win ends.

use serde::{Deserialize, Serialize};

use super::near::{can_win_now, successors};
use crate::rules::{
    Rules,
    four::{Position, bits::Bits},
};

/// How many positions are looked at to show that every defence ends the same way.
const PROOF_NODES: usize = 2_000;

/// How a forced win ends, judged just before the loser's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// The win is there at once: the loser has no move after the one in question.
    Four,
    /// Two or more threats can be played at once.
    TwoThreats,
    /// One threat can be played, and blocking it opens the one above.
    StackedThreats,
    /// No threat can be played, and every move that is left goes under one.
    Zugzwang,
}

/// How a forced win ends, and the cells of its threats as a bitboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WinPattern {
    pub(super) kind: ReasonKind,
    pub(super) cells: Bits,
}

impl WinPattern {
    /// The pattern on the board, if every move of the side to move loses to the next disc.
    pub(super) fn at(position: &Position) -> Option<Self> {
        if position.is_over() || can_win_now(position) {
            return None;
        }
        let threats = position.threat_bits(position.to_move().other());
        let playable = position.playable_bits();
        let open = threats & playable;
        let (kind, cells) = match open.count_ones() {
            0 => (ReasonKind::Zugzwang, playable << 1),
            1 => (ReasonKind::StackedThreats, open | open << 1),
            _ => (ReasonKind::TwoThreats, open),
        };
        (cells & !threats == 0).then_some(Self { kind, cells })
    }

    /// Whether the search proves that every defence that does not lose at once leads to this
    /// pattern, with the win within the winner's next `discs` moves.
    pub(super) fn meets_every_defence(self, position: &Position, discs: usize) -> bool {
        let mut nodes_left = PROOF_NODES;
        self.is_forced(position, discs, &mut nodes_left)
    }

    fn is_forced(self, position: &Position, discs: usize, nodes_left: &mut usize) -> bool {
        if *nodes_left == 0 {
            return false;
        }
        *nodes_left -= 1;
        if let Some(ending) = Self::at(position) {
            return ending == self;
        }
        let (_, occupied) = position.bitboards();
        if discs <= 1 || position.is_over() || can_win_now(position) || occupied & self.cells != 0 {
            return false;
        }
        successors(position).filter(|(_, defended)| !can_win_now(defended)).all(|(_, defended)| {
            successors(&defended).any(|(_, next)| self.is_forced(&next, discs - 1, nodes_left))
        })
    }
}
