//! The host: it seats players, decides what is legal, and stores each move before it confirms it.
//!
//! One thread serves all sockets. Another runs the [`hub`], which owns the games and the database.

mod conversation;
pub(super) mod database;
mod gate;
pub(super) mod hub;
mod limits;
pub(super) mod room;
mod rooms;
mod server;
mod site;
mod switchboard;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use tokio::sync::oneshot;

pub(crate) use self::limits::Limits;
use self::{database::Database, hub::Hub, site::Site, switchboard::Switchboard};
use crate::rules::text;

pub(crate) struct Setup {
    pub(crate) listen: SocketAddr,
    /// The database's file.
    pub(crate) database: PathBuf,
    /// The folder with the browser build.
    pub(crate) web: Option<PathBuf>,
    pub(crate) limits: Limits,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("{}: {cause}", text::printable(&path.to_string_lossy()))]
    File { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A running host. Dropping it stops it, and frees its port and its database.
pub(crate) struct Host {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    threads: Vec<JoinHandle<()>>,
}

impl Host {
    pub(crate) fn start(setup: &Setup) -> Result<Self, StartError> {
        let in_file = |path: &Path| {
            let path = path.to_owned();
            move |cause| StartError::File { path, cause }
        };
        let listener = TcpListener::bind(setup.listen)
            .map_err(|cause| StartError::Listen { address: setup.listen, cause })?;
        let address = listener.local_addr()?;
        let hub = Database::open(&setup.database)
            .and_then(|database| Hub::new(database, setup.limits))
            .map_err(in_file(&setup.database))?;
        let open_site = |folder: &Path| Site::of(folder, &setup.database).map_err(in_file(folder));
        let site = setup.web.as_deref().map(open_site).transpose()?;

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (switchboard, hub_thread) = Switchboard::start(hub)?;
        let serving = server::serve(listener, switchboard, site, setup.limits);
        let (stop, stopped) = oneshot::channel();
        let socket_thread = thread::Builder::new().name("sockets".to_owned()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = serving => {}
                    _ = stopped => {}
                }
            });
        })?;
        Ok(Self { address, stop: Some(stop), threads: vec![hub_thread, socket_thread] })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns only if the hub has stopped on a fault.
    pub(crate) fn wait(mut self) {
        let _ = self.threads.remove(0).join();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop = None;
        for thread in self.threads.drain(..) {
            // A thread that has panicked has said so already.
            let _ = thread.join();
        }
    }
}
