//! The server behind `watch`. It only shows: one page, and one stream of frames.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{Html, IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;

use super::broadcast::{Broadcast, Revision, Tab};
use super::page;

/// How long a stopping server waits for tabs to hear that it stops.
const FAREWELL: Duration = Duration::from_millis(200);
/// The longest silence on a stream. It keeps tunnels open, and lets the page tell a dead connection.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

const NOT_FOUND: &str =
    "There is no live view at this address. Type `watch` in skirmish to get the right one.\n";

/// Dropping it stops it, and frees the port.
pub struct Server {
    /// The page's address. Its path is the secret that keeps other users and web sites out.
    pub url: String,
    pub port: u16,
    // Fields drop in order: closing the broadcast is what ends the thread.
    broadcast: watch::Sender<Broadcast>,
    _thread: Joined,
}

impl Server {
    /// Serves the view on this port of 127.0.0.1, or on a free one for 0.
    pub fn start(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let path = format!("/{:032x}/", rand::random::<u128>());
        let address = listener.local_addr()?;
        let url = format!("http://{address}{path}");

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (broadcast, receiver) = watch::channel(Broadcast::default());
        let site = Site { path, broadcast: receiver };
        let thread = thread::Builder::new().spawn(move || runtime.block_on(serve(listener, site)))?;
        Ok(Self { url, port: address.port(), broadcast, _thread: Joined(Some(thread)) })
    }

    pub fn publish(&self, revision: Revision) {
        self.broadcast.send_if_modified(|broadcast| broadcast.publish(revision));
    }
}

/// A thread that is waited for when dropped.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        // A server that panicked has said so already, and the game goes on without it.
        let _ = self.0.take().map(JoinHandle::join);
    }
}

#[derive(Clone)]
struct Site {
    path: String,
    broadcast: watch::Receiver<Broadcast>,
}

async fn serve(listener: tokio::net::TcpListener, site: Site) {
    let broadcast = site.broadcast.clone();
    let app = Router::new().fallback(respond).with_state(site);
    let server = axum::serve(listener, app).with_graceful_shutdown(closed(broadcast.clone()));
    let server = tokio::spawn(server.into_future());
    closed(broadcast).await;
    // A tab that has stopped reading is cut off when the runtime drops.
    let _ = tokio::time::timeout(FAREWELL, server).await;
}

async fn closed(mut broadcast: watch::Receiver<Broadcast>) {
    while broadcast.changed().await.is_ok() {}
}

async fn respond(State(site): State<Site>, request: Request) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let response = match request.uri().path().strip_prefix(&site.path) {
        _ if !host.is_some_and(is_local) => StatusCode::FORBIDDEN.into_response(),
        _ if request.method() != Method::GET => {
            (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET")]).into_response()
        }
        Some("") => Html(page::live()).into_response(),
        Some("events") => events(site.broadcast, request.uri().query().and_then(last_event)),
        _ => (StatusCode::NOT_FOUND, NOT_FOUND).into_response(),
    };
    let private = [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    (private, response).into_response()
}

/// A web site can point a name of its own at 127.0.0.1, but its requests then carry that name.
/// Any port will do, so that the view works through an SSH tunnel.
fn is_local(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost") && port.parse::<u16>().is_ok()
}

/// A page that connects again gives the id of the last event that reached it.
fn last_event(query: &str) -> Option<u64> {
    query.strip_prefix("after=")?.parse().ok()
}

fn events(broadcast: watch::Receiver<Broadcast>, last_event: Option<u64>) -> Response {
    let tab = last_event.map_or_else(|| Tab::new(&broadcast.borrow()), Tab::resume);
    let updates = stream::unfold((broadcast, tab), |(mut broadcast, mut tab)| async {
        loop {
            let update = broadcast.borrow_and_update().next_update(&mut tab);
            if let Some(update) = update {
                let event = Event::default().id(tab.sent.to_string()).data(update.to_string());
                return Some((event, (broadcast, tab)));
            }
            broadcast.changed().await.ok()?;
        }
    });
    let end = stream::iter([Event::default().event("end").data("null")]);
    // The usual comment would not do, since a page's script never sees one.
    let alive = KeepAlive::new().interval(KEEP_ALIVE).event(Event::default().event("alive").data("null"));
    Sse::new(updates.chain(end).map(Ok::<_, Infallible>)).keep_alive(alive).into_response()
}
