//! `dropjump four --invite` and `--join`

use clap::Args;

use super::{Failure, interrupt::LastLine};
use crate::{
    net::{Greeting, HostAddress, Link, Name, Pass, Session, Token},
    rules::four::{Board, Color},
    terminal::{
        four::{View, moves_line},
        friend::{Dialogue, FriendError},
    },
    words,
};

/// The flags that set up a game at one keyboard.
const LOCAL_FLAGS: [&str; 4] = ["red", "yellow", "names", "moves"];

// The links and the name are parsed later, since clap's error would echo a bad one, with its token
// or its control characters.
#[derive(Args)]
#[command(next_help_heading = "With a friend")]
#[group(skip)]
pub(super) struct Options {
    /// Print an invitation to a game on this host, and wait for a friend
    #[arg(long, value_name = "http://HOST:PORT", group = "friend", conflicts_with_all = LOCAL_FLAGS)]
    invite: Option<String>,
    /// Take the free seat with an invitation, or your own again with its Rejoin link
    #[arg(long, value_name = "URL", group = "friend", conflicts_with_all = LOCAL_FLAGS)]
    join: Option<String>,
    /// The name that your friend sees
    #[arg(long, value_name = "Alice", requires = "friend")]
    name: Option<String>,
    /// Play yellow, so that your friend moves first
    #[arg(long, requires = "invite", conflicts_with = "join")]
    friend_starts: bool,
    /// Ask about a rematch after each game, even if the input is not a terminal
    #[arg(long, requires = "friend")]
    rematch: bool,
}

impl Options {
    /// `None` if the game is not with a friend.
    pub(super) fn session(&self, board: Board) -> Result<Option<Session>, Failure> {
        if !board.is_classic() && (self.invite.is_some() || self.join.is_some()) {
            return Err(Failure::usage(
                "a game with a friend is on the 7x6 board, with four to connect; leave out --size \
                 and --connect",
            ));
        }
        let name = self.name.as_deref().map(str::parse::<Name>).transpose();
        let name = name.map_err(|error| Failure::within("--name", error))?;
        if let Some(address) = &self.invite {
            if address.parse::<Link>().is_ok() {
                return Err(Failure::within("--invite", "this leads to a game; use --join for it"));
            }
            let host: HostAddress =
                address.parse().map_err(|error| Failure::within("--invite", error))?;
            let color = if self.friend_starts { Color::Yellow } else { Color::Red };
            let greeting = Greeting::Invite { name, color };
            return Ok(Some(Session::new(host, Token::random(), greeting)));
        }
        let Some(link) = &self.join else { return Ok(None) };
        let Link { host, pass } = link.parse().map_err(|error| Failure::within("--join", error))?;
        Ok(Some(match pass {
            Pass::Invitation(invitation) => {
                Session::new(host, Token::random(), Greeting::Join { name, invitation })
            }
            Pass::Seat(seat) => Session::new(host, seat, Greeting::Rejoin),
        }))
    }
}

pub(super) fn run(options: &Options, session: Session, view: View) -> Result<(), Failure> {
    let host = session.host().clone();
    let asks_for_rematch = options.rematch || view.console.is_typed_at();
    let last_line = LastLine::install(None);
    let played = Dialogue::open(view, session, asks_for_rematch)?
        .play(|game| last_line.set(moves_line(game)));
    let closed = last_line.print();
    match played {
        Ok(()) => Ok(closed?),
        Err(FriendError::Host(failure)) => {
            Err(Failure::input(words::friend::failure(&failure, &host)))
        }
        Err(FriendError::Play(error)) => Err(error.into()),
    }
}
