//! Takes connections, and leads each to a conversation or to the site.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time,
};
use tower_http::add_extension::AddExtension;

use super::{
    Limits,
    conversation::{Conversation, PATIENCE, TIME_TO_LEAVE},
    gate::{Gate, MOST_BEING_REFUSED, Visitor},
    site::{self, Site},
    switchboard::Switchboard,
};
use crate::net::{PROTOCOL, Refusal};

/// Time enough to download the game at 25 kB a second. A WebSocket is not bound by it.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(300);
const LARGEST_REQUEST_HEAD: usize = 16 * 1024;
/// The library's own buffers of 128 kB would be most of a busy host's memory.
const SOCKET_BUFFER: usize = 1024;
/// The pause after a connection could not be accepted, as when the process has no file handle left.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub(super) async fn serve(
    listener: TcpListener,
    switchboard: Switchboard,
    site: Option<Site>,
    limits: Limits,
) {
    // A connection may have a file open too. If this fails, the system's limit refuses the rest.
    let _ = rlimit::increase_nofile_limit(2 * (limits.max_connections + MOST_BEING_REFUSED) as u64);
    tokio::spawn(switchboard.clone().keep_sweeping());
    let router = Router::new()
        .route("/host.json", get(describe))
        .merge(site::routes(site))
        .layer(middleware::from_fn(check_limits))
        .route("/ws", get(open_socket).with_state((switchboard, limits.max_message)));
    let gate = Gate::new(limits);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(visitor) = gate.admit(peer.ip()) {
                    tokio::spawn(serve_connection(stream, visitor, router.clone()));
                }
            }
            Err(_) => time::sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

async fn serve_connection(stream: TcpStream, visitor: Visitor, router: Router) {
    // Without this a move may wait for the last one's acknowledgement, but it still arrives.
    let _ = stream.set_nodelay(true);
    let is_admitted = visitor.refusal.is_none();
    let service = TowerToHyperService::new(AddExtension::new(router, Arc::new(visitor)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_REQUEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let lifetime = if is_admitted { LONGEST_HTTP_CONNECTION } else { TIME_TO_LEAVE };
    let _ = time::timeout(lifetime, connection).await;
}

/// A WebSocket past a limit is opened too, since a page cannot read why one was not.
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
    (status, [(header::CONNECTION, "close")], reason).into_response()
}

/// By this a page tells a host from a plain static server.
async fn describe() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], format!("{{\"protocol\":{PROTOCOL}}}\n"))
}
