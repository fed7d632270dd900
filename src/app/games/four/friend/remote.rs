//! The one game with a friend that is open, and this computer's host.

use bevy::prelude::*;

use super::{OwnHost, Wire};
use crate::{
    app::base::Step,
    catalogue::say,
    net::{Action, HostAddress, Link, Pass, Session, Standing, Token, View},
    solver::Shared,
    store::FriendSeat,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remote>();
    app.configure_sets(Update, ReadStanding.after(Step::ReadInput).before(Step::Choose));
    app.add_systems(Update, (read_standing, show_hosting_in_title).in_set(ReadStanding));
}

/// From here on, a frame sees one state of the open game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReadStanding;

/// It stays open while the player is on other screens, so that they hear of the friend's move.
#[derive(Resource, Default)]
pub(crate) struct Remote {
    pub(super) open: Option<OpenSeat>,
    pub(super) own_host: Option<OwnHost>,
}

pub(super) struct OpenSeat {
    pub(super) seat: Token,
    /// The port, if this computer is the host.
    pub(super) own_port: Option<u16>,
    /// The session's standing at the start of this frame.
    pub(super) standing: Standing,
    /// The player has cancelled the invitation, and the host is to confirm that.
    pub(super) is_withdrawn: bool,
    pub(super) session: Shared<Session>,
    pub(super) wire: Box<dyn Wire>,
}

impl Remote {
    #[cfg(target_family = "wasm")]
    pub(crate) fn seat(&self) -> Option<Token> {
        self.open.as_ref().map(|open| open.seat)
    }

    /// Whether the open game waits for a move or an answer from this player.
    pub(crate) fn awaits_player(&self) -> bool {
        self.view().is_some_and(|view| view.is_your_turn() || view.friends_offer().is_some())
    }

    pub(super) fn stop_hosting(&mut self) {
        self.open.take_if(|open| open.own_port.is_some());
        self.own_host = None;
    }

    pub(super) fn view(&self) -> Option<&View> {
        self.open.as_ref()?.standing.view.as_ref()
    }
}

impl OpenSeat {
    pub(super) fn host(&self) -> HostAddress {
        self.session.lock().host().clone()
    }

    pub(super) fn link(&self, pass: Pass) -> Link {
        Link { host: self.host(), pass }
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(view) = &self.standing.view else { return };
        self.is_withdrawn = action == Action::Withdraw;
        self.session.lock().act(view, action);
        self.wire.flush();
    }

    /// How it is listed among the stored seats.
    pub(super) fn stored(&self, invitation: Option<Token>) -> FriendSeat {
        let mut stored = FriendSeat::new(
            self.seat.into(),
            self.host().to_string(),
            invitation.map(String::from),
        );
        stored.own_port = self.own_port;
        stored
    }
}

fn read_standing(mut remote: ResMut<Remote>) {
    if let Some(open) = &mut remote.open {
        open.standing.clone_from(open.session.lock().standing());
    }
}

/// The title is in sight on every screen.
fn show_hosting_in_title(remote: Res<Remote>, mut window: Single<&mut Window>) {
    let title = match &remote.own_host {
        Some(own) => say!("hosting-title", host = own.address.to_string()),
        None => say!("app-title"),
    };
    if window.title != title {
        window.title = title;
    }
}
