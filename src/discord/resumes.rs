//! Noticing that serenity has lost its connection and is resuming. It has no callback for that,
//! but it opens a tracing span.

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::instrument::{WithDispatch, WithSubscriber};
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id};
use tracing::{Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

/// Wraps a shard's runner, and gives a channel that has a message for each try at resuming.
pub fn watch_for_resumes<F: Future>(runner: F) -> (WithDispatch<F>, UnboundedReceiver<()>) {
    let (sender, resumes) = unbounded_channel();
    let watcher = tracing_subscriber::registry().with(Watcher(sender));
    (runner.with_subscriber(watcher), resumes)
}

struct Watcher(UnboundedSender<()>);

impl<S: Subscriber> Layer<S> for Watcher {
    fn enabled(&self, span: &Metadata, _: Context<S>) -> bool {
        (span.target(), span.name()) == ("serenity::gateway::shard", "resume")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn on_new_span(&self, _: &Attributes, _: &Id, _: Context<S>) {
        let _ = self.0.send(());
    }
}
