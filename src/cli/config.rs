//! Configuration: the environment first, then `.env` in the working folder.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::ErrorKind;
use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use reqwest::Url;

use super::env_file;
use crate::discord::{Options, Token};
use crate::plumbing::address::Address;
use crate::store::{DatabaseUrl, Store};
use crate::web::PublicUrl;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. Create an application at \
    https://discord.com/developers/applications, press Reset Token on its Bot page, and put \
    DISCORD_TOKEN=<the token> in the environment or in a file named .env";

/// The one list of all variables.
const EXAMPLE: &str = include_str!("../../.env.example");

pub struct Config {
    file: BTreeMap<String, String>,
}

impl Config {
    pub fn load() -> anyhow::Result<Self> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
            Err(error) => Err(error.into()),
        };
        Ok(Self {
            file: file.context("cannot read .env")?,
        })
    }

    /// An error names the variable and never its value, which may be a secret.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> anyhow::Result<Option<T>> {
        let set =
            std::env::var_os(name).map(|value| env_file::trim(&value.to_string_lossy()).to_owned());
        let value = set
            .filter(|value| !value.is_empty())
            .or_else(|| self.file.get(name).cloned());
        value
            .map(|value| {
                value
                    .parse()
                    .map_err(|error| anyhow!("{name} is wrong: {error}"))
            })
            .transpose()
    }

    /// The names that look like ours and are not, which is most likely a slip of the pen.
    pub fn unknown_names(&self) -> impl Iterator<Item = String> {
        let is_known = |name: &str| {
            let mut lines = EXAMPLE.lines().map(|line| line.trim_start_matches("# "));
            lines.any(|line| line.split('=').next() == Some(name))
        };
        let looks_ours =
            |name: &str| ["CROSSCAP_", "DATABASE_", "DISCORD_"].map(|p| name.starts_with(p));
        let set = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        (set.chain(self.file.keys().cloned()))
            .filter(move |name| looks_ours(name).contains(&true) && !is_known(name))
    }

    pub fn token(&self) -> anyhow::Result<Option<Token>> {
        self.get("DISCORD_TOKEN")
    }

    pub fn database(&self) -> anyhow::Result<DatabaseUrl> {
        Ok(self.get("DATABASE_URL")?.unwrap_or_default())
    }

    pub async fn open_store(&self) -> anyhow::Result<Store> {
        let url = self.database()?;
        let store = Store::open(&url).await;
        let store =
            store.with_context(|| format!("cannot open {url}, which DATABASE_URL names"))?;
        store.check_writable().await.with_context(|| {
            format!(
                "cannot write to {url}, which DATABASE_URL names. Check its permissions, \
                     the free space, and who else has it open"
            )
        })?;
        Ok(store)
    }

    /// Where the page listens and where players reach it, if the operator wants it.
    pub fn page(&self) -> anyhow::Result<Option<(Address, PublicUrl)>> {
        match (self.get("CROSSCAP_WEB")?, self.get("CROSSCAP_WEB_URL")?) {
            (Some(address), Some(url)) => Ok(Some((address, url))),
            (None, None) => Ok(None),
            _ => bail!("CROSSCAP_WEB and CROSSCAP_WEB_URL go together: set both, or neither"),
        }
    }

    pub fn discord(&self) -> anyhow::Result<Options> {
        let token = self.token()?.context(NO_TOKEN)?;
        Ok(Options {
            token,
            api_url: self.get("DISCORD_API_URL")?.map(|Origin(url)| url),
            prefix: self.get("CROSSCAP_PREFIX")?,
            shards: self.get("CROSSCAP_SHARDS")?,
            health: self.get("CROSSCAP_HEALTH")?,
            timeout: self.get("CROSSCAP_TIMEOUT")?.unwrap_or_default(),
        })
    }
}

struct Origin(Url);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_origin = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
        (text.parse().ok().filter(is_origin).map(Self))
            .ok_or("it must be an origin with no path, such as http://127.0.0.1:8080")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_api_url_must_be_an_origin() {
        assert!("http://127.0.0.1:8080".parse::<Origin>().is_ok());
        for wrong in [
            "localhost:8080",
            "ws://localhost",
            "http://localhost/api/v10",
            "proxy",
        ] {
            assert!(wrong.parse::<Origin>().is_err(), "{wrong}");
        }
    }
}
