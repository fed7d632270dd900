//! One game with a friend that this window follows.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;

use super::Wire;
use crate::{
    catalogue::say,
    net::{
        Action, HostAddress, Link, LinkGame, Name, Pass, Session, Standing, Status, Token, View,
    },
    store::FriendSeat,
    words,
};

/// A host usually confirms a move sooner, so until then the move is not marked as unsent.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(1);

pub(super) struct OpenSeat {
    pub(super) seat: Token,
    /// The port, if this computer is the host.
    pub(super) own_port: Option<u16>,
    /// The session's standing at the start of this frame.
    pub(super) standing: Standing,
    /// The last standing that was announced to the player and stored.
    pub(super) told: Standing,
    /// The player's typed name when this was opened, or when it was last sent.
    pub(super) sent_name: Option<Name>,
    /// The player has cancelled the invitation, and the host is to confirm that.
    pub(super) is_withdrawn: bool,
    /// When the host should have confirmed the move or the resignation that waits.
    due: Option<Duration>,
    is_overdue: bool,
    /// The friend's last move has come by a link, and has not been seen to fall yet.
    pub(super) has_unseen_move: bool,
    pub(super) carrier: Carrier,
}

/// What takes the moves to the friend.
pub(super) enum Carrier {
    Host(Arc<Mutex<Session>>, Box<dyn Wire>),
    Links(Box<LinkGame>),
}

impl OpenSeat {
    /// `standing` is the one that was stored.
    pub(super) fn new(seat: Token, standing: Standing, carrier: Carrier) -> Self {
        Self {
            seat,
            own_port: None,
            told: standing.clone(),
            standing,
            sent_name: None,
            is_withdrawn: false,
            due: None,
            is_overdue: false,
            has_unseen_move: false,
            carrier,
        }
    }

    pub(super) const fn view(&self) -> Option<&View> {
        self.standing.view.as_ref()
    }

    pub(super) const fn has_failed(&self) -> bool {
        matches!(self.standing.status, Status::Failed(_))
    }

    pub(super) fn has_running_clock(&self) -> bool {
        self.view().is_some_and(|view| view.board.timed_color().is_some())
    }

    pub(super) fn link_game(&self) -> Option<&LinkGame> {
        let Carrier::Links(game) = &self.carrier else { return None };
        Some(game)
    }

    pub(super) fn host(&self) -> Option<HostAddress> {
        let Carrier::Host(session, _) = &self.carrier else { return None };
        Some(session.lock().host().clone())
    }

    pub(super) fn link(&self, pass: Pass) -> Option<Link> {
        Some(Link { host: self.host()?, pass })
    }

    /// The move or resignation that is to be shown as not yet sent.
    pub(super) fn overdue(&self) -> Option<&Action> {
        self.standing.unsent().filter(|_| self.is_overdue)
    }

    /// Takes a snapshot of the session. Returns the delay after which another is needed, if one is.
    pub(super) fn read_standing(&mut self, now: Duration) -> Option<Duration> {
        self.refresh();
        let was_due = self.due.is_some();
        self.due = self.standing.unsent().map(|_| self.due.unwrap_or(now + TIME_TO_CONFIRM));
        let is_connected = self.standing.status == Status::Connected;
        self.is_overdue = self.due.is_some_and(|due| !is_connected || now >= due);
        (self.due.is_some() && !was_due).then_some(TIME_TO_CONFIRM)
    }

    /// An error says why the action cannot be sent.
    pub(super) fn act(&mut self, action: Action) -> Result<(), String> {
        let Some(view) = &self.standing.view else { return Ok(()) };
        self.is_withdrawn |= action == Action::Withdraw && view.friend.is_none();
        match &mut self.carrier {
            Carrier::Links(game) => game.act(action).map_err(words::friend::refusal)?,
            Carrier::Host(session, wire) => {
                let pending = session.lock().standing().pending().cloned();
                if pending.is_some_and(|pending| pending != action) {
                    return Err(say!("action-still-waits"));
                }
                session.lock().act(view, action);
                wire.flush();
            }
        }
        // Refresh now, so that this frame stores the action and shows it as unconfirmed.
        self.refresh();
        Ok(())
    }

    fn refresh(&mut self) {
        self.standing = match &self.carrier {
            Carrier::Host(session, _) => session.lock().standing().clone(),
            Carrier::Links(game) => Standing::settled(game.view.clone()),
        };
    }

    /// This seat's entry in the stored list.
    pub(super) fn stored(&self, invitation: Option<Token>) -> FriendSeat {
        let mut stored = FriendSeat::new(
            self.seat.into(),
            self.host().map(|host| host.to_string()).unwrap_or_default(),
            invitation.map(String::from),
        );
        stored.own_port = self.own_port;
        stored
    }
}
