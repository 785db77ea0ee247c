//! Putting the stand-in behind TLS, with a certificate that no system trusts.

use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;

use super::Discord;

impl Discord {
    /// Serves the REST API by `https` from now on, and gives the certificate as PEM.
    pub async fn secure_rest(&self) -> String {
        let plain = self.url();
        let (url, certificate) = secure(&plain).await;
        self.world().rest_url = url;
        certificate
    }

    /// Serves the gateway by `wss` from now on, and gives the certificate as PEM.
    pub async fn secure_gateway(&self) -> String {
        let plain = self.world().gateway_url.clone();
        let (url, certificate) = secure(&plain).await;
        self.world().gateway_url = url;
        certificate
    }
}

async fn secure(plain_url: &str) -> (String, String) {
    let (scheme, address) = plain_url.trim_end_matches('/').split_once("://").unwrap();
    let (acceptor, certificate) = untrusted_acceptor();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("{scheme}s://{}/", listener.local_addr().unwrap());
    let address = address.to_owned();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (outer, inner) = (acceptor.accept(stream), TcpStream::connect(address.clone()));
            tokio::spawn(async {
                tokio::io::copy_bidirectional(&mut outer.await?, &mut inner.await?).await
            });
        }
    });
    (url, certificate)
}

/// A server's end of TLS for 127.0.0.1, and its certificate as PEM.
pub fn untrusted_acceptor() -> (TlsAcceptor, String) {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = identity.signing_key.serialize_der().try_into().unwrap();
    #[expect(deprecated, reason = "it takes ring, which the bot's own client uses")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![identity.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    (acceptor, identity.cert.pem())
}
