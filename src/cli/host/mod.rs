//! `dropjump host`

mod limits;

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    thread,
};

use clap::Args;

use self::limits::LimitFlags;
use super::{Failure, interrupt};
use crate::{
    net::{
        USUAL_PORT,
        host::{Host, Setup},
    },
    store,
};

const DATABASE: &str = "host.redb";
const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), USUAL_PORT);

#[derive(Args)]
pub(super) struct Options {
    /// The address and port to listen on. Port 0 takes a free one, and 0.0.0.0 every network
    #[arg(long, value_name = "ADDRESS", default_value_t = LOOPBACK, value_parser = read_address)]
    listen: SocketAddr,
    /// Serve the browser build from this folder
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

pub(super) fn run(Options { listen, web, limits }: Options) -> Result<(), Failure> {
    let database = store::data_folder().map_err(Failure::input)?.join(DATABASE);
    let requests_to_stop = interrupt::requests_to_stop().map_err(Failure::input)?;
    let setup = Setup { listen, database, web, limits: limits.into() };
    let host = Host::start(&setup).map_err(Failure::input)?;
    // Hosting continues even if standard output is closed.
    let _ = writeln!(io::stdout(), "Listening on http://{}", host.address());
    let stop = host.stopper();
    thread::Builder::new()
        .spawn(move || requests_to_stop.recv().map(|()| stop()))
        .map_err(Failure::input)?;
    host.wait().map_err(|_| Failure::input("the host has stopped on a fault; its games are kept"))
}

/// Names other than `localhost` are refused, since looking one up would ask the network.
fn read_address(written: &str) -> Result<SocketAddr, &'static str> {
    let address = written.trim().trim_start_matches("http://").trim_end_matches('/');
    let address = address.replacen("localhost", "127.0.0.1", 1);
    address
        .parse()
        .or_else(|_| address.parse().map(|ip| SocketAddr::new(ip, USUAL_PORT)))
        .map_err(|_| "give an IP address and a port, such as 127.0.0.1:7474 or [::]:7474")
}
