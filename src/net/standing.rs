//! A session's state, as the player sees it.

use std::time::SystemTime;

use serde_json::{Value, json};

use super::{Action, Board, Refusal, Unreachable, View, protocol::Act};
use crate::{clock::system_time, rules::time_control::GameClock};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    /// The game as the host last confirmed it.
    pub(crate) view: Option<View>,
    pub(super) pending: Option<Act>,
    /// When the running clock had the time that the view gives it, by this device's clock.
    pub(super) timed_since: Option<SystemTime>,
    /// Why the last act was refused. The next act clears it.
    pub(crate) refusal: Option<Refusal>,
    /// The host has lost a part of the game that it had confirmed. The next act clears it.
    pub(crate) is_rolled_back: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Status {
    #[default]
    Connecting,
    Connected,
    /// The connection is lost, and another is being tried.
    Reconnecting,
    Failed(Failure),
}

/// Why a session has given up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    /// With the cause, if the platform tells it.
    Unreachable(Option<Unreachable>),
    Refused(Refusal),
    /// The host's version.
    OtherProtocol(u64),
    /// The host has violated the protocol.
    BadMessage,
}

impl Failure {
    /// Whether the host does not have the game, so that trying again cannot help.
    pub(crate) const fn is_game_gone(&self) -> bool {
        matches!(self, Self::Refused(Refusal::UnknownGame { .. }))
    }
}

impl Standing {
    /// For a game that no host has to confirm.
    pub(crate) fn settled(view: View) -> Self {
        Self { status: Status::Connected, view: Some(view), ..Self::default() }
    }

    /// The action that the host has yet to confirm.
    pub(crate) fn pending(&self) -> Option<&Action> {
        self.pending.as_ref().map(|act| &act.action)
    }

    /// The pending action, if it is a move or a resignation. Those must never be lost.
    pub(crate) fn unsent(&self) -> Option<&Action> {
        self.pending().filter(|action| matches!(action, Action::Move { .. } | Action::Resign))
    }

    /// The [`Self::unsent`] action, to be stored for `Session::resumed`. It may be `null`.
    pub(crate) fn unsent_as_json(&self) -> Value {
        json!(self.unsent().and(self.pending.as_ref()))
    }

    /// The confirmed game, plus the player's pending move.
    pub(crate) fn expected_board(&self) -> Option<Board> {
        let view = self.view.as_ref()?;
        let mut board = view.board.clone();
        if let Some(act @ Act { action: Action::Move { .. }, .. }) = &self.pending
            && (act.game, act.ply) == (board.number, board.ply())
        {
            // The host will refuse an illegal move, and until then it is not shown.
            let _ = board.act(view.color, &act.action);
        }
        Some(board)
    }

    /// Red's clock and yellow's, as they stand now. Only the host says who has run out.
    pub(crate) fn clocks(&self) -> Option<[GameClock; 2]> {
        let board = &self.view.as_ref()?.board;
        let mut clocks = board.clocks?;
        if let Some((color, since)) = board.timed_color().zip(self.timed_since) {
            clocks[color.seat()].charge(system_time().duration_since(since).unwrap_or_default());
        }
        Some(clocks)
    }
}
