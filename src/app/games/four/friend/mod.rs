//! A game with a friend at another screen.
//!
//! The host alone knows the game. The table follows it, and the friend's moves come before the
//! referee as any others do.

mod dialogs;
mod follow;
mod invitation;
mod network;
mod news;
mod panel;
mod qr_code;
mod remote;
mod requests;
mod seat_list;
mod start;

use bevy::prelude::App;

pub(crate) use self::{
    network::{DefaultHost, Network, OwnHost, PlatformNetwork, Wire},
    remote::Remote,
    requests::FriendRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (remote::plugin, requests::plugin, follow::plugin, news::plugin),
        (start::plugin, seat_list::plugin, invitation::plugin, panel::plugin, dialogs::plugin),
    ));
}
