//! A player's side of the protocol, over any number of connections.
//!
//! The host sends the whole game after every change and every few seconds. Whenever that does not
//! confirm the player's last act, the act is sent again. So nothing depends on any one message.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Action, Failure, Greeting, HostAddress, Link, Pass, Refusal, Standing, Status, Token,
    Unreachable, View,
    protocol::{self, Act, LARGEST_HOST_MESSAGE, ReadError, ToHost, ToPlayer},
};
use crate::clock::system_time;

/// A connection that has been silent for this long is dead.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// A host answers every message, so a connection with no answer within this time is dead.
pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
pub(crate) const TIME_TO_CONNECT: Duration = Duration::from_secs(10);

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// How many times to retry when the host accepts the connection but assigns no seat.
const TRIES_FOR_A_SEAT: u32 = 5;

pub(crate) struct Session {
    host: HostAddress,
    seat: Token,
    greeting: Greeting,
    /// Retries without limit, because the game is known to exist.
    is_patient: bool,
    /// Whether a hello was sent, so that the host may have assigned a seat whose confirmation was
    /// lost.
    has_greeted: bool,
    /// The connections that have failed since the host was last heard from.
    failures: u32,
    outgoing: Option<ToHost>,
    standing: Standing,
}

impl Session {
    pub(crate) fn new(host: HostAddress, seat: Token, greeting: Greeting) -> Self {
        Self {
            host,
            seat,
            greeting,
            is_patient: false,
            has_greeted: false,
            failures: 0,
            outgoing: None,
            standing: Standing::default(),
        }
    }

    /// Retries without limit while the host is down. For a game that is known to exist.
    pub(crate) fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    /// Restores what an earlier session stored. Anything unreadable is skipped, since the host
    /// resends the game.
    pub(crate) fn resumed(mut self, view: &Value, unsent: &Value) -> Self {
        self.standing.view = View::deserialize(view).ok().filter(View::is_possible);
        self.standing.pending = Act::deserialize(unsent).ok();
        self
    }

    pub(crate) fn host(&self) -> &HostAddress {
        &self.host
    }

    pub(crate) fn standing(&self) -> &Standing {
        &self.standing
    }

    pub(crate) fn rejoin_link(&self) -> Link {
        Link { host: self.host.clone(), pass: Pass::Seat(self.seat) }
    }

    pub(crate) fn invitation_link(&self, invitation: Token) -> Link {
        Link { host: self.host.clone(), pass: Pass::Invitation(invitation) }
    }

    /// `seen` is the game that the player chose `action` in. Does nothing while an earlier action
    /// is pending.
    pub(crate) fn act(&mut self, seen: &View, action: Action) {
        let Standing { view: Some(view), pending: None, status, .. } = &self.standing else {
            return;
        };
        let number = view.acted.saturating_add(1);
        let act = Act { number, game: seen.board.number, ply: seen.board.ply(), action };
        if *status == Status::Connected {
            self.outgoing = Some(ToHost::Act(act.clone()));
        }
        self.standing.pending = Some(act);
        self.standing.refusal = None;
        self.standing.is_rolled_back = false;
    }
}

/// The callbacks for a platform's socket.
impl Session {
    pub(crate) fn opened(&mut self) {
        self.has_greeted = true;
        self.outgoing = Some(ToHost::Hello { seat: self.seat, greeting: self.greeting.clone() });
    }

    pub(crate) fn take_outgoing(&mut self) -> Option<String> {
        self.outgoing.take().as_ref().map(protocol::write)
    }

    pub(crate) fn received(&mut self, text: &str) {
        if self.has_failed() {
            return;
        }
        if text.len() > LARGEST_HOST_MESSAGE {
            return self.fail(Failure::BadMessage);
        }
        match protocol::read(text) {
            Ok(ToPlayer::State(view)) if view.is_possible() => self.take_view(*view),
            Ok(ToPlayer::Refused { act, refusal }) => self.take_refusal(act, refusal),
            Ok(ToPlayer::State(_)) | Err(ReadError::Unreadable) => self.fail(Failure::BadMessage),
            Err(ReadError::OtherProtocol(theirs)) => self.fail(Failure::OtherProtocol(theirs)),
        }
    }

    /// The connection has closed or failed. Returns the delay before the next attempt, if there is
    /// one.
    pub(crate) fn closed(&mut self, cause: Option<Unreachable>) -> Option<Duration> {
        if self.has_failed() {
            return None;
        }
        self.outgoing = None;
        self.failures = self.failures.saturating_add(1);
        let may_be_seated = self.has_greeted && self.failures < TRIES_FOR_A_SEAT;
        if !self.is_patient && !may_be_seated {
            self.fail(Failure::Unreachable(cause));
            return None;
        }
        self.standing.status = Status::Reconnecting;
        let pause = FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(self.failures - 1));
        // Jitter, so that the players of a restarted host do not all reconnect at once.
        Some(pause.min(LONGEST_PAUSE).mul_f32(rand::random_range(0.5..1.0)))
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.standing.status, Status::Failed(_))
    }

    /// Applies `event` to `session`, and calls `on_news` if its standing has changed. With no
    /// clock running, a heartbeat changes nothing, and so wakes nobody.
    pub(crate) fn tell<T>(
        session: &Arc<Mutex<Self>>,
        event: impl FnOnce(&mut Self) -> T,
        on_news: impl FnOnce(),
    ) -> T {
        let mut session = session.lock();
        let before = session.standing.clone();
        let answer = event(&mut session);
        let has_news = session.standing != before;
        drop(session);
        if has_news {
            on_news();
        }
        answer
    }

    /// Ends the session with no further retry.
    pub(crate) fn fail(&mut self, failure: Failure) {
        self.outgoing = None;
        self.standing.status = Status::Failed(failure);
    }

    fn take_view(&mut self, mut view: View) {
        let standing = &mut self.standing;
        // On a new connection the host's state wins, even if it was restored from an older backup.
        let is_outdated = standing.status == Status::Connected
            && standing.view.as_ref().is_some_and(|known| view.revision < known.revision);
        if is_outdated {
            return;
        }
        standing.is_rolled_back |=
            standing.view.as_ref().is_some_and(|known| view.is_behind(known));
        standing.pending.take_if(|act| act.number != view.acted.saturating_add(1));
        standing.timed_since = view.elapsed_ms.take().and_then(milliseconds_ago);
        standing.view = Some(view);
        standing.status = Status::Connected;
        self.outgoing = standing.pending.clone().map(ToHost::Act);
        self.greeting = Greeting::Rejoin;
        self.is_patient = true;
        self.failures = 0;
    }

    fn take_refusal(&mut self, act: Option<u32>, refusal: Refusal) {
        match (act, refusal) {
            (Some(number), _) => {
                if self.standing.pending.take_if(|act| act.number == number).is_some() {
                    self.standing.refusal = Some(refusal);
                }
            }
            // These errors are temporary, so they must not end the session.
            (
                None,
                Refusal::TooFast
                | Refusal::TooManyConnections
                | Refusal::TooManyConnectionsFromAddress,
            ) if self.is_patient => {}
            (None, _) => self.fail(Failure::Refused(refusal)),
        }
    }
}

fn milliseconds_ago(count: i64) -> Option<SystemTime> {
    let span = Duration::from_millis(count.unsigned_abs());
    if count < 0 { system_time().checked_add(span) } else { system_time().checked_sub(span) }
}
