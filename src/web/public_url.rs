//! Where players reach the page.

use std::fmt;
use std::str::FromStr;

use reqwest::Url;

/// It ends in a slash, since the page finds its files and routes from there.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// As a browser names it in its `Origin` header.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == url.origin().ascii_serialization() + url.path()
        };
        let url = format!("{}/", text.trim_end_matches('/')).parse().ok();
        (url.filter(is_plain).map(Self)).ok_or(
            "write the page's address as players will open it, such as https://hex.example.org",
        )
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_may_have_a_path_and_nothing_more() {
        let url: PublicUrl = "https://Example.org:443/hex".parse().unwrap();
        assert_eq!(url.to_string(), "https://example.org/hex/");
        assert_eq!(url.origin(), "https://example.org");
        for wrong in [
            "example.org",
            "ftp://example.org",
            "https://example.org/?a",
            "https://example.org/#a",
            "https://me:secret@example.org",
        ] {
            assert!(wrong.parse::<PublicUrl>().is_err(), "{wrong}");
        }
    }
}
