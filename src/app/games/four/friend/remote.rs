//! The one game with a friend that is open, and the requests that open, close and act in it.

use bevy::prelude::*;

use super::{DefaultHost, Network, OwnHost, Wire};
use crate::{
    app::{
        base::{Screen, Step},
        play::LinkPasted,
        storage::Stored,
        ui::Notice,
    },
    catalogue::say,
    net::{Action, Greeting, HostAddress, Link, Name, Pass, Session, Standing, Token, View},
    rules::{four::Color, text},
    solver::Shared,
    store::{FriendSeat, FriendSeats, Preferences},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Remote>().add_message::<FriendRequest>();
    app.add_systems(
        Update,
        (open_pasted, carry_out, read_standing, show_hosting_in_title)
            .chain()
            .after(Step::ReadInput)
            .before(Step::Choose),
    );
}

#[derive(Message, Clone)]
pub(crate) enum FriendRequest {
    /// The player takes this colour.
    Invite(Color),
    Open(Link),
    /// One of the stored seats.
    Resume(Token),
    Forget(Token),
    Act(Action),
    Close,
    StopHosting,
}

/// It stays open while the player is on other screens, so that they hear of the friend's move.
#[derive(Resource, Default)]
pub(crate) struct Remote {
    pub(super) open: Option<OpenSeat>,
    pub(super) own_host: Option<OwnHost>,
}

pub(super) struct OpenSeat {
    pub(super) seat: Token,
    pub(super) host: HostAddress,
    pub(super) is_on_own_host: bool,
    /// The session's standing at the start of this frame.
    pub(super) standing: Standing,
    /// The player has cancelled the invitation, and the host is to confirm that.
    pub(super) is_withdrawn: bool,
    session: Shared<Session>,
    wire: Box<dyn Wire>,
}

impl Remote {
    #[cfg(target_family = "wasm")]
    pub(crate) fn seat(&self) -> Option<Token> {
        self.open.as_ref().map(|open| open.seat)
    }

    pub(super) fn view(&self) -> Option<&View> {
        self.open.as_ref()?.standing.view.as_ref()
    }
}

impl OpenSeat {
    pub(super) fn link(&self, pass: Pass) -> Link {
        Link { host: self.host.clone(), pass }
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(view) = &self.standing.view else { return };
        self.is_withdrawn = action == Action::Withdraw;
        self.session.lock().act(view, action);
        self.wire.flush();
    }

    /// How it is listed among the stored seats.
    pub(super) fn stored(&self, invitation: Option<Token>) -> FriendSeat {
        let host = (!self.is_on_own_host).then(|| self.host.to_string());
        FriendSeat::new(self.seat.into(), host, invitation.map(String::from))
    }
}

/// The name that the player has typed, if any.
pub(super) fn own_name(preferences: &Preferences) -> Option<Name> {
    text::printable(&preferences.name).parse().ok()
}

/// The host that an invitation would use, or why there is none. `None` is this computer.
pub(super) fn chosen_host(
    preferences: &Preferences,
    network: &Network,
) -> Result<Option<HostAddress>, String> {
    if !text::trim(&preferences.host).is_empty() {
        return preferences.host.parse().map(Some).map_err(|_| say!("host-bad"));
    }
    match network.default_host() {
        DefaultHost::ThisComputer => Ok(None),
        DefaultHost::OfPage(host) => Ok(Some(host)),
        DefaultHost::Unknown => Err(say!("host-checking")),
        DefaultHost::None => Err(say!("host-needed")),
    }
}

fn open_pasted(mut links: MessageReader<LinkPasted>, mut requests: MessageWriter<FriendRequest>) {
    requests.write_batch(links.read().map(|pasted| FriendRequest::Open(pasted.0.clone())));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Opener<'w> {
    remote: ResMut<'w, Remote>,
    network: Res<'w, Network>,
    seats: ResMut<'w, Stored<FriendSeats>>,
    preferences: Res<'w, Stored<Preferences>>,
    notice: ResMut<'w, Notice>,
    screen: ResMut<'w, NextState<Screen>>,
}

fn carry_out(mut requests: MessageReader<FriendRequest>, mut opener: Opener) {
    for request in requests.read() {
        if let Err(reason) = opener.carry_out(request.clone()) {
            opener.notice.warn(reason);
        }
    }
}

impl Opener<'_> {
    fn carry_out(&mut self, request: FriendRequest) -> Result<(), String> {
        match request {
            FriendRequest::Invite(color) => {
                let host = chosen_host(&self.preferences, &self.network)?;
                let greeting = Greeting::Invite { name: own_name(&self.preferences), color };
                self.connect(host, Token::random(), greeting, false)?;
            }
            FriendRequest::Open(link) => self.open_link(link)?,
            FriendRequest::Resume(seat) => self.resume(seat)?,
            FriendRequest::Forget(seat) => {
                self.remote.open.take_if(|open| open.seat == seat);
                self.seats.change(move |seats| seats.remove(&String::from(seat)));
            }
            FriendRequest::Act(action) => {
                if let Some(open) = &mut self.remote.open {
                    open.act(action);
                }
            }
            FriendRequest::Close => self.remote.open = None,
            FriendRequest::StopHosting => {
                self.remote.open.take_if(|open| open.is_on_own_host);
                self.remote.own_host = None;
            }
        }
        Ok(())
    }

    /// A link that was opened before leads to the seat that it gave then.
    fn open_link(&mut self, Link { host, pass }: Link) -> Result<(), String> {
        let (seat, invitation) = match pass {
            Pass::Seat(seat) => (seat, None),
            Pass::Invitation(invitation) => {
                let written = Some(String::from(invitation));
                let known = self.seats.all().find(|known| known.invitation == written);
                if known.is_some_and(|known| known.last_seen.is_waiting) {
                    self.notice.show(say!("own-invitation-notice"));
                }
                let seat = known.and_then(|known| known.seat.parse().ok());
                (seat.unwrap_or_else(Token::random), Some(invitation))
            }
        };
        // It is stored before the host hears of it, so that a reload cannot lose the seat.
        let host = host.to_string();
        let stored = FriendSeat::new(seat.into(), Some(host.clone()), invitation.map(String::from));
        self.seats.change(move |seats| seats.add(&stored));
        self.resume(seat)
    }

    fn resume(&mut self, seat: Token) -> Result<(), String> {
        let is_open = |open: &OpenSeat| open.seat == seat && !open.session.lock().has_failed();
        if self.remote.open.as_ref().is_some_and(is_open) {
            self.screen.set(Screen::Invitation);
            return Ok(());
        }
        let stored = self.seats.get(&String::from(seat));
        let stored = stored.ok_or_else(|| say!("refused-unknown-game"))?;
        let host = stored.host.as_deref().map(str::parse).transpose();
        let host = host.map_err(|_| say!("link-cut-short"))?;
        let greeting = match stored.invitation.as_deref().and_then(|token| token.parse().ok()) {
            Some(invitation) => Greeting::Join { name: own_name(&self.preferences), invitation },
            None => Greeting::Rejoin,
        };
        self.connect(host, seat, greeting, stored.last_seen.is_seated())
    }

    /// With no `host`, this computer is the host.
    fn connect(
        &mut self,
        host: Option<HostAddress>,
        seat: Token,
        greeting: Greeting,
        is_patient: bool,
    ) -> Result<(), String> {
        let is_on_own_host = host.is_none();
        let host = host.map_or_else(|| self.own_address(), Ok)?;
        self.remote.open = None;
        let session = Session::new(host.clone(), seat, greeting);
        let session = Shared::new(if is_patient { session.patient() } else { session });
        let wire = self.network.connect(session.clone()).map_err(|cause| {
            say!("host-unreachable-because", host = host.to_string(), cause = cause)
        })?;
        self.remote.open = Some(OpenSeat {
            seat,
            host,
            is_on_own_host,
            standing: Standing::default(),
            is_withdrawn: false,
            session,
            wire,
        });
        self.screen.set(Screen::Invitation);
        Ok(())
    }

    /// Starts this computer's host, unless it runs already.
    fn own_address(&mut self) -> Result<HostAddress, String> {
        if let Some(own) = &self.remote.own_host {
            return Ok(own.address.clone());
        }
        let is_linked = self.seats.all().any(|known| known.host.is_none());
        let started = self.network.start_own_host(self.seats.own_port.filter(|_| is_linked));
        let own = started.map_err(|cause| say!("hosting-fails", cause = cause))?;
        let port = own.port;
        self.seats.change(move |seats| seats.own_port = Some(port));
        Ok(self.remote.own_host.insert(own).address.clone())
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
