//! Opening a game's thread, of the kind that its channel takes.

use serenity::all::ChannelType;

use super::rest::Rest;
use super::trouble::{Code, Trouble};
use crate::ids::ChannelId;
use crate::words::{Text, ToText};

/// Why a game can have no thread, in words for its players.
#[derive(Debug)]
pub enum NoThread {
    WrongChannel,
    Permission,
    TooMany,
    Refused,
}

impl ToText for NoThread {
    fn to_text(&self) -> Text {
        match self {
            Self::WrongChannel => text!("thread-wrong-channel"),
            Self::Permission => text!("thread-needs-create"),
            Self::TooMany => text!("thread-too-many"),
            Self::Refused => text!("thread-refused"),
        }
    }
}

/// The outer error may be worth another try. The inner one is final.
pub async fn open(
    rest: &Rest,
    channel: ChannelId,
    name: &str,
) -> Result<Result<ChannelId, NoThread>, Trouble> {
    let trouble = match try_to_open(rest, channel, name).await {
        Ok(thread) => return Ok(thread.ok_or(NoThread::WrongChannel)),
        Err(trouble) if trouble.may_pass() => return Err(trouble),
        Err(trouble) => trouble,
    };
    tracing::warn!(%channel, %trouble, "a game does without its thread");
    Ok(Err(match trouble.code() {
        Some(Code::MISSING_PERMISSION | Code::MISSING_ACCESS) => NoThread::Permission,
        Some(Code::TOO_MANY_THREADS | Code::TOO_MANY_ANNOUNCEMENT_THREADS) => NoThread::TooMany,
        _ => NoThread::Refused,
    }))
}

async fn try_to_open(
    rest: &Rest,
    channel: ChannelId,
    name: &str,
) -> Result<Option<ChannelId>, Trouble> {
    let kind = match rest.channel(channel).await?.kind {
        ChannelType::Text => ChannelType::PublicThread,
        ChannelType::News => ChannelType::NewsThread,
        _ => return Ok(None),
    };
    let thread = rest.open_thread(channel, kind, name).await?;
    Ok(Some(ChannelId(thread.id.into())))
}
