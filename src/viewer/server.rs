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

use super::feed::{Feed, Tab};
use super::page;
use super::relay::Bulletin;

/// How long a stopping server waits for tabs to hear that it stops.
const FAREWELL: Duration = Duration::from_millis(200);
/// The longest silence on a stream. It keeps tunnels open, and lets the page tell a dead connection.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

const NOT_FOUND: &str =
    "No live view is at this address. Type `watch` at the prompt of skirmish to get the current one.\n";

/// A running live view. Dropping it stops the server and frees the port.
pub struct Live {
    url: String,
    port: u16,
    // Fields drop in order: closing the feed is what ends the thread.
    feed: watch::Sender<Feed>,
    _thread: Joined,
}

impl Live {
    /// Serves the view on this port of 127.0.0.1, or on a free one for 0.
    pub fn start(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let path = format!("/{:032x}/", rand::random::<u128>());
        let address = listener.local_addr()?;
        let url = format!("http://{address}{path}");

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (feed, receiver) = watch::channel(Feed::default());
        let site = Site { path, feed: receiver };
        let thread = thread::Builder::new().spawn(move || runtime.block_on(serve(listener, site)))?;
        Ok(Self { url, port: address.port(), feed, _thread: Joined(Some(thread)) })
    }

    /// The page's address. Its path is the secret that keeps other users and web sites out.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn publish(&self, Bulletin { from, frames, notices }: Bulletin) {
        self.feed.send_if_modified(|feed| {
            let changes = [feed.splice(from, frames), feed.post(notices)];
            changes.contains(&true)
        });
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
    feed: watch::Receiver<Feed>,
}

async fn serve(listener: tokio::net::TcpListener, site: Site) {
    let feed = site.feed.clone();
    let app = Router::new().fallback(respond).with_state(site);
    let server = axum::serve(listener, app).with_graceful_shutdown(closed(feed.clone()));
    let server = tokio::spawn(server.into_future());
    closed(feed).await;
    // A tab that has stopped reading is cut off when the runtime drops.
    let _ = tokio::time::timeout(FAREWELL, server).await;
}

async fn closed(mut feed: watch::Receiver<Feed>) {
    while feed.changed().await.is_ok() {}
}

async fn respond(State(site): State<Site>, request: Request) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let response = match request.uri().path().strip_prefix(&site.path) {
        _ if !host.is_some_and(is_local) => StatusCode::FORBIDDEN.into_response(),
        _ if request.method() != Method::GET => {
            (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET")]).into_response()
        }
        Some("") => Html(page::live()).into_response(),
        Some("events") => match request.uri().query().and_then(heard) {
            Some(heard) => events(Tab::resume(site.feed, heard)),
            None => events(Tab::new(site.feed)),
        },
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
fn heard(query: &str) -> Option<u64> {
    query.strip_prefix("heard=")?.parse().ok()
}

fn events(tab: Tab) -> Response {
    let updates = stream::unfold(tab, |mut tab| async {
        let update = tab.next_update().await?;
        Some((Event::default().id(tab.heard().to_string()).data(update), tab))
    });
    let end = stream::iter([Event::default().event("end").data("null")]);
    // The usual comment would not do, since a page's script never sees one.
    let alive = KeepAlive::new().interval(KEEP_ALIVE).event(Event::default().event("alive").data("null"));
    Sse::new(updates.chain(end).map(Ok::<_, Infallible>)).keep_alive(alive).into_response()
}
