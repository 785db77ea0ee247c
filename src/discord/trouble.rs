//! How a request to Discord can fail, with all that an operator needs to see why.

use std::fmt;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::rate_limits::NoRoom;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("no answer from Discord: {0}")]
    NoAnswer(String),
    #[error("Discord's answer could not be read: {0}")]
    Garbled(#[from] serde_json::Error),
    #[error("Discord's rate limit left no room for the request")]
    RateLimited(NoRoom),
    #[error("Discord answered {0}{1}")]
    Refused(StatusCode, Reason),
}

/// The body of Discord's error answers. A proxy's may have none of it.
#[derive(Debug, Default, Deserialize)]
pub struct Reason {
    code: Option<Code>,
    message: Option<String>,
    /// What is wrong with each field of the request.
    errors: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Code(u32);

impl Code {
    pub const UNKNOWN_CHANNEL: Self = Self(10_003);
    pub const UNKNOWN_MEMBER: Self = Self(10_007);
    pub const EXPLICIT_CONTENT: Self = Self(20_009);
    pub const MISSING_ACCESS: Self = Self(50_001);
    pub const MISSING_PERMISSION: Self = Self(50_013);
    pub const REPLY_NEEDS_HISTORY: Self = Self(160_002);
    pub const TOO_MANY_THREADS: Self = Self(160_006);
    pub const TOO_MANY_ANNOUNCEMENT_THREADS: Self = Self(160_007);
    pub const UPLOADS_LIMITED: Self = Self(400_001);
}

impl Trouble {
    /// Whether asking again could get another answer.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::NoAnswer(_) | Self::Garbled(_) | Self::RateLimited(_) => true,
            Self::Refused(status, _) => status.is_server_error(),
        }
    }

    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused(StatusCode::UNAUTHORIZED, _))
    }

    /// Whether the same message might get through without its files.
    pub fn may_lie_in_upload(&self) -> bool {
        use StatusCode as Status;
        self.may_pass()
            || matches!(
                self,
                Self::Refused(Status::BAD_REQUEST | Status::PAYLOAD_TOO_LARGE, _)
            )
    }

    pub fn code(&self) -> Option<Code> {
        match self {
            Self::Refused(_, reason) => reason.code,
            _ => None,
        }
    }

    pub fn is(&self, code: Code) -> bool {
        self.code() == Some(code)
    }
}

impl From<reqwest::Error> for Trouble {
    /// Keeps the whole chain of causes, but not the URL, which can hold an interaction's token.
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Code(code)) = self.code {
            write!(f, ", code {code}")?;
        }
        if let Some(message) = &self.message {
            write!(f, ": {message}")?;
        }
        if let Some(errors) = &self.errors {
            write!(f, " {errors}")?;
        }
        Ok(())
    }
}
