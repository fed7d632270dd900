//! What each platform supplies for playing a friend.

use std::any::Any;

use bevy::prelude::{Deref, Resource};

use crate::{
    net::{HostAddress, Session},
    solver::Shared,
};

#[derive(Resource, Deref)]
pub(crate) struct Network(pub(crate) Box<dyn PlatformNetwork>);

/// None of these is called until the player asks to play a friend. Each error is a cause to show.
pub(crate) trait PlatformNetwork: Send + Sync {
    /// Keeps `session` connected, without frames, and wakes the loop when it has news.
    fn connect(&self, session: Shared<Session>) -> Result<Box<dyn Wire>, String>;
    /// The host for a player who has named none.
    fn default_host(&self) -> DefaultHost;
    /// Port 0 takes a free one.
    fn start_own_host(&self, port: u16) -> Result<OwnHost, String>;
}

/// Dropping it closes the connection.
pub(crate) trait Wire: Send + Sync {
    /// Sends what the session has to send.
    fn flush(&self);
}

// A desktop has only the first, and a browser only the others.
#[allow(dead_code)]
#[derive(Clone)]
pub(crate) enum DefaultHost {
    ThisComputer,
    /// The page is asking the server that it came from.
    Unknown,
    OfPage(HostAddress),
    None,
}

/// The host in this process. Dropping it stops it.
pub(crate) struct OwnHost {
    pub(crate) address: HostAddress,
    pub(crate) port: u16,
    pub(crate) serves_the_game: bool,
    pub(crate) _running: Box<dyn Any + Send + Sync>,
}
