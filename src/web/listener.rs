//! Accepts connections, up to a limit, and drops those that dawdle.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::{HeaderValue, header};
use axum::serve::Listener;
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::timeout;

pub const CONNECTIONS: usize = 4096;
const HEAD_BYTES: usize = 16 << 10;
/// For a request's head to arrive, and so also for an idle connection. It outlasts the time for
/// which a proxy keeps one, 2 minutes in Caddy, so that no request is sent into one that is closing.
const IDLE: Duration = Duration::from_secs(180);
/// After this a connection ends with its next answer, which says so.
const LIFE: Duration = Duration::from_secs(300);
/// For that last answer. Then the connection is closed, even if its reader has stalled.
const GRACE: Duration = Duration::from_secs(90);

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n\
    content-length: 24\r\n\r\nToo many pages are open.";

/// Serves until it is dropped, and the connections end with it.
pub async fn serve(mut listener: TcpListener, routes: Router, most: usize) {
    let places = Arc::new(Semaphore::new(most));
    let mut connections = JoinSet::new();
    loop {
        // Axum's `accept` waits out errors such as a full table of files.
        let (mut stream, peer) = Listener::accept(&mut listener).await;
        while connections.try_join_next().is_some() {}
        let (place, routes) = (Arc::clone(&places).try_acquire_owned(), routes.clone());
        connections.spawn(async move {
            match place {
                Ok(_place) => converse(stream, peer, routes, LIFE).await,
                Err(_) => stream.write_all(FULL).await.unwrap_or_default(),
            }
        });
    }
}

/// A connection that fails is the client's affair, so nothing is logged.
async fn converse(stream: TcpStream, peer: SocketAddr, routes: Router, life: Duration) {
    let _ = stream.set_nodelay(true);
    let (routes, began) = (TowerToHyperService::new(routes), Instant::now());
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request).map_ok(move |mut response| {
            if began.elapsed() >= life {
                let close = HeaderValue::from_static("close");
                response.headers_mut().insert(header::CONNECTION, close);
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let _ = timeout(life + IDLE + GRACE, connection).await;
}

/// How many connections leave the rest of the bot enough files. Linux starts a process with
/// leave to open 1,024, so this asks for more.
#[cfg(target_os = "linux")]
pub fn affordable_connections() -> usize {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    let _ = setrlimit(Resource::Nofile, limit);
    let files = getrlimit(Resource::Nofile).current;
    files.map_or(CONNECTIONS, |files| CONNECTIONS.min(files as usize / 4 * 3))
}

#[cfg(not(target_os = "linux"))]
pub fn affordable_connections() -> usize {
    CONNECTIONS
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::io::AsyncReadExt;

    use super::*;

    async fn status_line(stream: &mut TcpStream) -> String {
        let mut line = [0; 12];
        stream.read_exact(&mut line).await.unwrap();
        String::from_utf8_lossy(&line).into_owned()
    }

    #[tokio::test]
    async fn an_idle_connection_outlasts_a_proxys_and_an_old_one_ends_only_by_saying_so() {
        const CADDY_KEEPS: Duration = Duration::from_secs(120);
        assert!(IDLE > CADDY_KEEPS);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut proxy = TcpStream::connect(listener.local_addr().unwrap())
            .await
            .unwrap();
        let (stream, peer) = listener.accept().await.unwrap();
        let routes = Router::new().route("/", get(()));
        tokio::spawn(converse(stream, peer, routes, Duration::ZERO));
        proxy.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
        let mut answer = String::new();
        proxy.read_to_string(&mut answer).await.unwrap();
        assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("connection: close"));
    }

    #[tokio::test]
    async fn a_connection_past_the_limit_is_refused_and_the_others_go_on() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(listener, Router::new().route("/", get(())), 1));
        let mut first = TcpStream::connect(address).await.unwrap();
        let mut second = TcpStream::connect(address).await.unwrap();
        assert_eq!(status_line(&mut second).await, "HTTP/1.1 503");
        first.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
        assert_eq!(status_line(&mut first).await, "HTTP/1.1 200");
    }
}
