//! Getting a message through when its first try fails.

use std::time::Duration;

use super::body::{Body, NoFiles};
use super::trouble::{Code, Trouble};
use crate::chat::Message;
use crate::plumbing::backoff::backoff;

const TRIES: u32 = 3;

/// Sends a message, and if Discord will not take its files, sends it again with the board as text.
pub async fn or_as_text<T, F>(message: &Message, send: impl Fn(Body) -> F) -> Result<T, Trouble>
where
    F: Future<Output = Result<T, Trouble>>,
{
    let outcome = send(Body::of(message)).await;
    let why = match outcome.as_ref().err().and_then(Trouble::code) {
        _ if message.files.is_empty() => return outcome,
        Some(Code::MISSING_PERMISSION) => NoFiles::Permission,
        Some(Code::UPLOADS_LIMITED) => NoFiles::Limited,
        Some(Code::EXPLICIT_CONTENT) => NoFiles::Filtered,
        _ => return outcome,
    };
    send(Body::without_files(message, why)).await
}

/// For an answer that has no outbox behind it: tries a few times. If the files never get through,
/// it sends the words alone and says so.
pub async fn send_or_explain<T, F>(
    message: Message,
    send: impl Fn(Message) -> F,
) -> Result<T, Trouble>
where
    F: Future<Output = Result<T, Trouble>>,
{
    match with_retries(|| send(message.clone())).await {
        Err(trouble) if !message.files.is_empty() && trouble.may_lie_in_upload() => {
            tracing::warn!(%trouble, "an upload failed");
            let words = Message {
                files: Vec::new(),
                ..message
            }
            .headed(text!("upload-failed"));
            with_retries(|| send(words.clone())).await
        }
        outcome => outcome,
    }
}

async fn with_retries<T, F>(send: impl Fn() -> F) -> Result<T, Trouble>
where
    F: Future<Output = Result<T, Trouble>>,
{
    for failures in 1..TRIES {
        match send().await {
            Err(trouble) if trouble.may_pass() => {}
            outcome => return outcome,
        }
        tokio::time::sleep(backoff(Duration::from_secs(1), failures, Duration::MAX)).await;
    }
    send().await
}
