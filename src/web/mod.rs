//! The board in a browser: a page that is compiled in, and the routes that only it uses.
//!
//! The page asks for a game and is answered once that has changed, so it needs no socket, and
//! catching up after a lost connection is just asking again.

mod files;
mod guard;
mod home;
mod listener;
mod public_url;
mod routes;
mod unattended;
mod watchers;
mod wire;

use std::sync::Arc;

use axum::middleware::from_fn_with_state;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use crate::chat::Club;
use crate::plumbing::limiter::Monotonic;
use guard::{Guard, guard};
use routes::Server;

pub use guard::Site;
pub use public_url::PublicUrl;
pub use unattended::keep_local_games_going;

/// Serves the page until it is dropped. `changed` is told whenever a command has been given.
pub async fn serve(club: Arc<Club>, socket: TcpListener, site: Site, changed: Arc<Notify>) {
    let server = Server::new(club, matches!(site, Site::Loopback), changed);
    let routes = files::routes()
        .merge(routes::routes(Arc::clone(&server)))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .layer(from_fn_with_state(
            Guard::new(site, Monotonic::system()),
            guard,
        ));
    let connections = listener::serve(socket, routes, listener::affordable_connections());
    tokio::join!(connections, server.watch());
}
