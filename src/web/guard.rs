//! What every request must pass, and what every response carries.

use std::io::Write;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_cache::sync::Cache;
use tokio::time::timeout;

pub const BODY_BYTES: usize = 16 << 10;
const BODY_TIME: Duration = Duration::from_secs(10);
/// A client earns one request in this time, and can save up for `CREDIT`.
const REQUEST_COST: Duration = Duration::from_millis(25);
const CREDIT: Duration = Duration::from_secs(10);
const CLIENTS: usize = 16_384;
/// Anything shorter fits a packet as it is.
const WORTH_COMPRESSING: usize = 1400;

const HEADERS: [(&str, &str); 6] = [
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
    ("vary", "accept-encoding"),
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
    /// For each client, when it has earned back the requests that it has made.
    debts: Cache<IpAddr, Instant>,
}

type Refused = (StatusCode, &'static str);

impl Guard {
    pub fn new(site: Site) -> Arc<Self> {
        let debts = Cache::new(CLIENTS);
        Arc::new(Self { site, debts })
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

    fn charge(&self, client: IpAddr, now: Instant) -> Result<(), Refused> {
        let paid_off = self.debts.get(&client).map_or(now, |at| at.max(now)) + REQUEST_COST;
        if paid_off > now + CREDIT {
            return Err((StatusCode::TOO_MANY_REQUESTS, "Too fast. Wait a moment."));
        }
        self.debts.insert(client, paid_off);
        Ok(())
    }

    /// The request with all its body, if it is within the limits.
    async fn admit(&self, peer: SocketAddr, request: Request) -> Result<Request, Refused> {
        let (head, body) = request.into_parts();
        self.check_origin(&head.headers)?;
        self.charge(client(peer.ip(), &head.headers), Instant::now())?;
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
    let encodings = text(request.headers(), header::ACCEPT_ENCODING);
    let takes_gzip = encodings.is_some_and(|encodings| encodings.contains("gzip"));
    let response = match guard.admit(peer, request).await {
        Ok(request) if takes_gzip => compressed(next.run(request).await).await,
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

async fn compressed(response: Response) -> Response {
    /// Anything longer is mostly a picture, which is compressed already.
    const LONGEST: usize = 256 << 10;
    let (mut head, body) = response.into_parts();
    let bytes: Bytes = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if (WORTH_COMPRESSING..LONGEST).contains(&bytes.len()) {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(2));
        if let Ok(packed) = encoder.write_all(&bytes).and_then(|()| encoder.finish()) {
            head.headers.remove(header::CONTENT_LENGTH);
            (head.headers).insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            return Response::from_parts(head, packed.into());
        }
    }
    Response::from_parts(head, Body::from(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_gets_400_requests_at_once_and_then_40_a_second() {
        let (guard, start) = (Guard::new(Site::Loopback), Instant::now());
        let granted = |client: [u8; 4], now| {
            let outcomes = (0..1000).map(|_| guard.charge(client.into(), now));
            outcomes.filter(Result::is_ok).count()
        };
        assert_eq!(granted([192, 0, 2, 1], start), 400);
        assert_eq!(granted([192, 0, 2, 1], start + Duration::from_secs(1)), 40);
        assert_eq!(granted([192, 0, 2, 2], start), 400);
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
