//! What every request must pass, and what every response carries.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use crate::plumbing::limiter::{Limiter, Monotonic};

pub const BODY_BYTES: usize = 16 << 10;
const BODY_TIME: Duration = Duration::from_secs(10);
const REQUESTS_AT_ONCE: u32 = 400;
const REQUESTS_A_SECOND: u32 = 40;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Where the page is, as its visitors see it.
pub enum Site {
    /// On this computer, with no login. So it must not answer another site's page, nor a name
    /// that another site has pointed here.
    Loopback,
    /// Behind a proxy, at this origin.
    Public(String),
}

pub struct Guard {
    site: Site,
    limiter: Limiter<IpAddr>,
}

type Refused = (StatusCode, &'static str);

impl Guard {
    pub fn new(site: Site, clock: Monotonic) -> Arc<Self> {
        let limiter = Limiter::new(REQUESTS_AT_ONCE, REQUESTS_A_SECOND, clock);
        Arc::new(Self { site, limiter })
    }

    fn check_origin(&self, headers: &HeaderMap) -> Result<(), Refused> {
        let host = text(headers, header::HOST).unwrap_or_default();
        let own = match &self.site {
            Site::Public(origin) => origin.clone(),
            Site::Loopback if is_loopback(host) => format!("http://{host}"),
            Site::Loopback => return Err((StatusCode::FORBIDDEN, "Open this page as localhost.")),
        };
        match headers.get(header::ORIGIN) {
            Some(origin) if origin != &own => Err((
                StatusCode::FORBIDDEN,
                "This request came from a page at another address.",
            )),
            _ => Ok(()),
        }
    }

    fn charge(&self, client: IpAddr) -> Result<(), Refused> {
        let too_fast = (StatusCode::TOO_MANY_REQUESTS, "Too fast. Wait a moment.");
        self.limiter.spend(&client, 1).or(Err(too_fast))
    }

    /// The request with all its body, if it is within the limits.
    async fn admit(&self, peer: SocketAddr, request: Request) -> Result<Request, Refused> {
        let (head, body) = request.into_parts();
        self.check_origin(&head.headers)?;
        self.charge(client(peer.ip(), &head.headers))?;
        let body = timeout(BODY_TIME, to_bytes(body, BODY_BYTES)).await;
        let body = body.or(Err((StatusCode::REQUEST_TIMEOUT, "That took too long.")))?;
        let body = body.or(Err((StatusCode::PAYLOAD_TOO_LARGE, "That is over 16 kB.")))?;
        Ok(Request::from_parts(head, body.into()))
    }
}

pub async fn guard(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let response = match guard.admit(peer, request).await {
        Ok(request) => next.run(request).await,
        Err(refused) => refused.into_response(),
    };
    (HEADERS, response).into_response()
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

/// Whose request this is. A proxy on this machine or its network is believed.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let is_proxy = match peer.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    };
    let forwarded = text(headers, HeaderName::from_static("x-forwarded-for"))
        .filter(|_| is_proxy)
        .and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    match forwarded.unwrap_or(peer).to_canonical() {
        // One subscriber has all the addresses that share these 64 bits.
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::time::Instant;

    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_client_gets_400_requests_at_once_and_then_40_a_second() {
        let now = Arc::new(Mutex::new(Instant::now()));
        let read = Arc::clone(&now);
        let guard = Guard::new(
            Site::Loopback,
            Monotonic(Arc::new(move || *read.lock().unwrap())),
        );
        let granted = |client: [u8; 4]| {
            (0..1000)
                .filter(|_| guard.charge(client.into()).is_ok())
                .count()
        };
        assert_eq!(granted([192, 0, 2, 1]), 400);
        *now.lock().unwrap() += Duration::from_secs(1);
        assert_eq!(granted([192, 0, 2, 1]), 40);
        assert_eq!(granted([192, 0, 2, 2]), 400);
    }

    #[test]
    fn only_a_nearby_proxy_is_believed_and_only_in_what_it_added() {
        for (peer, forwarded, expected) in [
            ("127.0.0.1", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
            ("172.17.0.1", "2001:db8::7", "2001:db8::"),
            ("127.0.0.1", "unknown", "127.0.0.1"),
            ("::ffff:192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", HeaderValue::from_static(forwarded));
            assert_eq!(
                client(peer.parse().unwrap(), &headers).to_string(),
                expected
            );
        }
    }
}
