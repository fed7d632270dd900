//! What a host allows. Each limit is a flag of `dropjump host`.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use clap::{Args, Parser, builder::RangedU64ValueParser};
use jiff::{Span, SpanRelativeTo};

use crate::net::Name;

/// Room for a hello with the longest name.
const LEAST_MESSAGE_LIMIT: u64 = 512;

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// The most bytes in a player's message
    #[arg(long, value_name = "BYTES", default_value_t = 1024, value_parser = within(LEAST_MESSAGE_LIMIT, 65_536))]
    pub(crate) max_message: usize,
    /// The most messages or requests a second on one connection, averaged over three seconds
    #[arg(long, value_name = "N", default_value = "20")]
    pub(crate) max_rate: NonZeroU32,
    /// The most characters in a name
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = within(1, Name::LONGEST as u64))]
    pub(crate) max_name: usize,
    /// The most connections in all
    #[arg(long, value_name = "N", default_value_t = 4096, value_parser = within(1, 1_000_000))]
    pub(crate) max_connections: usize,
    /// The most connections from one address. A browser opens six while it loads the game
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = within(1, 1_000_000))]
    pub(crate) max_connections_per_address: usize,
    /// The most games in all. Finished ones make room for new ones
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = within(1, 1_000_000))]
    pub(crate) max_games: usize,
    /// The most games that one address has begun
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = within(1, 1_000_000))]
    pub(crate) max_games_per_address: usize,
    /// How long a game is kept after its last change, such as 90m, 12h or 30d
    #[arg(long, value_name = "TIME", default_value = "30d", value_parser = read_age)]
    pub(crate) max_age: Duration,
}

/// The flags' defaults.
impl Default for Limits {
    fn default() -> Self {
        #[derive(Parser)]
        struct Flags {
            #[command(flatten)]
            limits: Limits,
        }
        Flags::parse_from(["host"]).limits
    }
}

/// What the limits count as one address. An IPv6 home has a whole network of 64 bits to choose from.
pub(super) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

fn within(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn read_age(written: &str) -> Result<Duration, &'static str> {
    let read = || {
        let span: Span = written.parse().ok()?;
        let age = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
        Duration::try_from(age).ok().filter(|age| age.as_secs() > 0)
    };
    read().ok_or("give a second or more, with its unit, such as 90m, 12h or 30d")
}
