//! The messages between a player and a host, and their readers. Each is one JSON object.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Name, Token, View};
use crate::rules::four::{Color, Column};

/// Every message carries it. A new field needs no new version, since readers pass over such fields.
pub(crate) const PROTOCOL: u64 = 1;

/// The most bytes that a player takes in one message from a host.
pub(super) const LARGEST_HOST_MESSAGE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToHost {
    /// The first message on every connection.
    Hello {
        /// The player draws it, so that a hello that is sent again finds the same seat.
        seat: Token,
        #[serde(flatten)]
        greeting: Greeting,
    },
    Act(Act),
}

/// What a player wants of a host that does not know their seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub(crate) enum Greeting {
    Invite { name: Option<Name>, color: Color },
    Join { name: Option<Name>, invitation: Token },
    Rejoin,
}

/// An action, with what keeps it from being done twice or late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Act {
    /// One more than the seat's [`View::acted`].
    pub(super) number: u32,
    /// The game and the ply that the player was looking at.
    pub(super) game: u32,
    pub(super) ply: usize,
    #[serde(flatten)]
    pub(super) action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub(crate) enum Action {
    Move {
        column: Column,
    },
    Resign,
    AskTakeback,
    /// If the other player has asked already, this accepts.
    AskRematch,
    Accept,
    Decline,
    Rename {
        name: Option<Name>,
    },
    /// Ends an invitation that nobody has taken.
    Withdraw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToPlayer {
    /// Sent after every change, and as a sign of life.
    State(Box<View>),
    Refused {
        /// The number of the act that is refused. With none, the host closes the connection.
        act: Option<u32>,
        #[serde(flatten)]
        refusal: Refusal,
    },
}

/// Why a host says no.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub(crate) enum Refusal {
    OtherProtocol,
    Unreadable,
    MessageTooLarge {
        limit: usize,
    },
    NameTooLong {
        limit: usize,
    },
    TooFast,
    TooManyConnections,
    TooManyConnectionsFromAddress,
    TooManyGames,
    TooManyGamesFromAddress,
    /// No game has that invitation or seat.
    UnknownGame,
    Full,
    NotYourTurn,
    ColumnFull,
    /// The action does not suit the game as it stands.
    NotNow,
    DiskFull,
    NotStored,
    /// A reason that a later release has added.
    #[serde(other)]
    Other,
}

#[derive(Debug, PartialEq)]
pub(super) enum ReadError {
    OtherProtocol(u64),
    Unreadable,
}

#[derive(Serialize)]
struct Envelope<T> {
    protocol: u64,
    #[serde(flatten)]
    message: T,
}

pub(super) fn write(message: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { protocol: PROTOCOL, message })
        .expect("every message is an object with text as its keys")
}

/// The version is read first, since nothing else can be trusted in another.
pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let json: serde_json::Value = serde_json::from_str(text).map_err(|_| ReadError::Unreadable)?;
    match json["protocol"].as_u64() {
        Some(PROTOCOL) => T::deserialize(&json).map_err(|_| ReadError::Unreadable),
        Some(other) => Err(ReadError::OtherProtocol(other)),
        None => Err(ReadError::Unreadable),
    }
}
