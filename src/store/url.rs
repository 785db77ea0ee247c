//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sqlx::{AnyConnection, Connection};

use super::Dialect;

#[derive(Clone, PartialEq)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

#[derive(Debug, thiserror::Error)]
pub enum BadDatabaseUrl {
    #[error("it must look like sqlite://data/games.db or postgres://user:password@host/name")]
    Shape,
    #[error(
        "a database in memory would lose every game; name a file, as in sqlite://data/games.db"
    )]
    InMemory,
}

impl DatabaseUrl {
    pub(super) fn for_sqlx(&self) -> String {
        match self {
            Self::Sqlite(path) => file_url(path, "rwc"),
            Self::Postgres(url) => url.clone(),
        }
    }

    pub(super) fn dialect(&self) -> Dialect {
        match self {
            Self::Sqlite(_) => Dialect::Sqlite,
            Self::Postgres(_) => Dialect::Postgres,
        }
    }

    /// A connection that leaves a file as it is. Merely closing one that may write rewrites it.
    pub(super) async fn connect_to_read(&self) -> sqlx::Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        match self {
            Self::Sqlite(path) => AnyConnection::connect(&file_url(path, "ro")).await,
            Self::Postgres(url) => AnyConnection::connect(url).await,
        }
    }

    pub(super) fn is_missing_file(&self) -> bool {
        matches!(self, Self::Sqlite(path) if !path.exists())
    }
}

fn file_url(path: &Path, mode: &str) -> String {
    let path = path.to_string_lossy();
    let path = utf8_percent_encode(&path, NON_ALPHANUMERIC);
    format!("sqlite:{path}?mode={mode}")
}

impl Default for DatabaseUrl {
    fn default() -> Self {
        Self::Sqlite("data/games.db".into())
    }
}

impl FromStr for DatabaseUrl {
    type Err = BadDatabaseUrl;

    fn from_str(url: &str) -> Result<Self, BadDatabaseUrl> {
        let (scheme, rest) = url.split_once(':').ok_or(BadDatabaseUrl::Shape)?;
        match scheme.to_lowercase().as_str() {
            "postgres" | "postgresql" => Ok(Self::Postgres(format!("postgres:{rest}"))),
            "sqlite" => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                let (path, options) = rest.split_once('?').unwrap_or((rest, ""));
                if path == ":memory:" || options.contains("mode=memory") {
                    return Err(BadDatabaseUrl::InMemory);
                }
                match percent_decode_str(path).decode_utf8() {
                    Ok(path) if !path.is_empty() => Ok(Self::Sqlite(path.as_ref().into())),
                    _ => Err(BadDatabaseUrl::Shape),
                }
            }
            _ => Err(BadDatabaseUrl::Shape),
        }
    }
}

/// Names the database without its password.
impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the database {}", path.display()),
            Self::Postgres(_) => write!(f, "the PostgreSQL database"),
        }
    }
}
