//! Fetching a file that a user attached, from Discord alone and within a size cap.

use reqwest::{Client, Url};
use tokio::sync::Semaphore;

use super::transport;
use crate::chat::{Refusal, Upload, refusal};

const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

pub struct Attachments {
    for_discord: Client,
    for_api_origin: Client,
    api_url: Option<Url>,
    at_once: Semaphore,
}

impl Attachments {
    pub fn new(api_url: Option<Url>) -> reqwest::Result<Self> {
        Ok(Self {
            for_discord: transport::client(None)?,
            for_api_origin: transport::client(api_url.as_ref())?,
            api_url,
            at_once: Semaphore::new(8),
        })
    }

    pub async fn fetch(&self, upload: &mut Upload) -> Result<(), Refusal> {
        let url = permitted(&upload.source, self.api_url.as_ref()).ok_or_else(not_an_attachment)?;
        let _turn = self.at_once.try_acquire().map_err(|_| Refusal::busy())?;
        let lost = || refusal!("file-lost");
        let client = match is_discords(&url) {
            true => &self.for_discord,
            false => &self.for_api_origin,
        };
        let mut response = client.get(url).send().await.map_err(|_| lost())?;
        if !response.status().is_success() {
            return Err(lost());
        }
        while let Some(chunk) = response.chunk().await.map_err(|_| lost())? {
            upload.append(&chunk)?;
        }
        Ok(())
    }
}

pub fn not_an_attachment() -> Refusal {
    refusal!("not-an-attachment")
}

/// Attachments are on Discord's own hosts, whatever serves the API, or else at the API's origin.
fn permitted(source: &str, api_url: Option<&Url>) -> Option<Url> {
    let is_the_apis = |url: &Url| api_url.is_some_and(|api_url| url.origin() == api_url.origin());
    Url::parse(source)
        .ok()
        .filter(|url| is_discords(url) || is_the_apis(url))
}

fn is_discords(url: &Url) -> bool {
    url.scheme() == "https"
        && url.port().is_none()
        && url.domain().is_some_and(|host| HOSTS.contains(&host))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These addresses are only parsed, never contacted.
    #[test]
    fn only_discords_hosts_or_the_api_origin_pass() {
        let proxy: Url = "http://proxy.invalid:8080".parse().unwrap();
        for (source, directly, through_proxy) in [
            (
                "https://cdn.discordapp.com/attachments/1/2/a.sgf?ex=1",
                true,
                true,
            ),
            ("https://MEDIA.discordapp.net/a.obj", true, true),
            ("http://proxy.invalid:8080/a.sgf", false, true),
            ("http://proxy.invalid:8081/a.sgf", false, false),
            ("http://cdn.discordapp.com/a.sgf", false, false),
            ("https://cdn.discordapp.com:8443/a.sgf", false, false),
            (
                "https://cdn.discordapp.com.example.invalid/a.sgf",
                false,
                false,
            ),
            (
                "https://cdn.discordapp.com@example.invalid/a.sgf",
                false,
                false,
            ),
            ("file:///a.sgf", false, false),
            ("a.sgf", false, false),
        ] {
            assert_eq!(permitted(source, None).is_some(), directly, "{source}");
            assert_eq!(
                permitted(source, Some(&proxy)).is_some(),
                through_proxy,
                "{source}"
            );
        }
    }
}
