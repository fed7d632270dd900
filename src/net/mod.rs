//! Connect Four with a friend: through a host, or by a link for each move.
//! `docs/reference/hosting.md` gives the protocol, and `docs/reference/move-links.md` the links.
//!
//! A player's [`Session`] and the host's hub do no input or output, so that every platform and the
//! tests run the same code. Only the sockets around them differ.

// Some of this serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

mod action;
mod board;
#[cfg(not(target_family = "wasm"))]
mod connection;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod host;
mod link;
mod link_game;
mod move_link;
mod name;
mod news;
mod protocol;
mod session;
mod standing;
mod terms;
#[cfg(test)]
mod tests;
mod token;
mod unreachable;
mod view;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::connection::Connection;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use self::{
    action::{Action, Refusal, Removal},
    board::{Board, Duty, OfferKind},
    link::{HostAddress, Link, LinkError, Pass, USUAL_PORT},
    link_game::{LinkGame, Verdict},
    move_link::MoveLink,
    name::Name,
    news::News,
    protocol::{Greeting, PROTOCOL},
    session::{LONGEST_SILENCE, Session, TIME_TO_ANSWER, TIME_TO_CONNECT},
    standing::{Failure, Standing, Status},
    terms::MatchTerms,
    token::Token,
    unreachable::{CertificateFault, Unreachable},
    view::View,
};
