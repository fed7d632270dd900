//! Accepts connections, and routes each to a WebSocket conversation or to the static site.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use parking_lot::Mutex;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time,
};

use super::{
    Limits,
    conversation::{Conversation, PATIENCE, TIME_TO_LEAVE},
    gate::{Gate, MOST_BEING_REFUSED, Peer, Visitor},
    log,
    site::{self, Site},
    switchboard::Switchboard,
};
use crate::net::{PROTOCOL, Refusal};

/// Long enough for a school to download the game over one link. A WebSocket is exempt.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(30 * 60);
/// The listen backlog. A school's browsers all connect at the same moment.
const BACKLOG: u32 = 4096;
const LARGEST_REQUEST_HEAD: usize = 16 * 1024;
/// The library's own buffers of 128 kB would be most of a busy host's memory.
const SOCKET_BUFFER: usize = 1024;
/// The pause after a connection could not be accepted, as when the process has no file handle left.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub(super) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restarted host gets its port back at once. On Windows this would let two share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(super) async fn serve(
    listener: TcpListener,
    switchboard: Switchboard,
    site: Option<Site>,
    limits: Limits,
) {
    let limits = within_file_handles(limits, site.is_some());
    tokio::spawn(switchboard.clone().keep_sweeping());
    tokio::spawn(switchboard.clone().keep_ticking());
    let router = Router::new()
        .route("/host.json", get(describe))
        .merge(site::routes(site))
        .layer(middleware::from_fn(check_limits))
        .route("/ws", get(open_socket).with_state((switchboard, limits.max_message)));
    let gate = Gate::new(limits);
    loop {
        match listener.accept().await {
            Ok((stream, address)) => {
                if let Some(peer) = gate.open(address.ip()) {
                    tokio::spawn(serve_connection(stream, peer, router.clone()));
                }
            }
            Err(_) => time::sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

/// Asks the system for the file handles that `limits` need. If it gives too few, the limits are
/// lowered, since one address could otherwise take every handle.
fn within_file_handles(mut limits: Limits, has_site: bool) -> Limits {
    // A connection may have a file open too.
    let wanted = 2 * (limits.max_connections + MOST_BEING_REFUSED);
    let handles = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |got| got as usize);
    // An eighth of the handles is reserved for files. With no site, only the database and the
    // connections that are being refused need any.
    let eighth = handles / 8;
    let reserved = if has_site { eighth } else { eighth.min(MOST_BEING_REFUSED + 32) };
    let most = handles - reserved;
    if most < limits.max_connections {
        limits.max_connections = most;
        let most_each = most * 2 / 3;
        if most_each < limits.max_connections_per_address {
            limits.max_connections_per_address = most_each;
            log::warn(format_args!(
                "the system allows {handles} open files (ulimit -n), so the host takes {most} \
                 connections, and {most_each} from one address"
            ));
        }
    }
    limits
}

async fn serve_connection(stream: TcpStream, peer: Peer, router: Router) {
    // Without `TCP_NODELAY` a move may be delayed until the last one is acknowledged, but it still
    // arrives.
    let _ = stream.set_nodelay(true);
    let lifetime = if peer.is_admitted() { LONGEST_HTTP_CONNECTION } else { TIME_TO_LEAVE };
    let (peer, router) = (Arc::new(Mutex::new(peer)), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: Request<Incoming>| {
        let visitor = peer.lock().visitor_of(request.headers());
        let answer = visitor.map(|visitor| {
            request.extensions_mut().insert(visitor);
            router.call(request)
        });
        async move {
            match answer {
                Some(answer) => answer.await,
                None => Ok(closing((StatusCode::TOO_MANY_REQUESTS, "Too many connections.\n"))),
            }
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_REQUEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let _ = time::timeout(lifetime, connection).await;
}

/// A WebSocket past a limit is opened too, since a page cannot read why a handshake failed.
async fn open_socket(
    State((switchboard, max_message)): State<(Switchboard, usize)>,
    Extension(visitor): Extension<Arc<Visitor>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .max_message_size(max_message)
        .max_frame_size(max_message)
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(0)
        .on_upgrade(move |socket| async move {
            Conversation { socket, visitor: &visitor, switchboard: &switchboard, max_message }
                .hold()
                .await;
        })
}

async fn check_limits(
    Extension(visitor): Extension<Arc<Visitor>>,
    request: Request,
    next: Next,
) -> Response {
    let (status, reason) = match visitor.check() {
        Ok(()) => return next.run(request).await,
        Err(Refusal::TooFast) => (StatusCode::TOO_MANY_REQUESTS, "Too many requests a second.\n"),
        Err(Refusal::TooManyConnectionsFromAddress) => {
            (StatusCode::TOO_MANY_REQUESTS, "Too many connections from your address.\n")
        }
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "The host has too many connections.\n"),
    };
    if visitor.is_forwarded { (status, reason).into_response() } else { closing((status, reason)) }
}

fn closing(response: impl IntoResponse) -> Response {
    ([(header::CONNECTION, "close")], response).into_response()
}

/// A page uses this to distinguish a host from a static web server.
async fn describe() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], format!("{{\"protocol\":{PROTOCOL}}}\n"))
}
