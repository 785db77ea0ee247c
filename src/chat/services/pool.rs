//! Threads for heavy work, which must stay off the async runtime.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::chat::message::refusal::Failure;

type Job = Box<dyn FnOnce() + Send>;

/// A fixed number of threads behind a bounded queue, served in order of arrival.
#[derive(Clone)]
pub struct Pool {
    jobs: SyncSender<Job>,
    threads: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    Normal,
    /// On Linux, such threads give way to all others.
    Low,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PoolError {
    #[error("the queue is full")]
    Busy,
    #[error("the job panicked")]
    Panicked,
}

impl From<PoolError> for Failure {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Busy => Self::Busy,
            PoolError::Panicked => Self::Fault(error.into()),
        }
    }
}

impl Pool {
    pub fn new(threads: usize, queue: usize, priority: Priority) -> Self {
        let (sender, receiver) = sync_channel(queue);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..threads {
            let receiver = Arc::clone(&receiver);
            std::thread::spawn(move || work(&receiver, priority));
        }
        Self {
            jobs: sender,
            threads,
        }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let (sender, result) = oneshot::channel();
        let job = Box::new(move || drop(sender.send(job())));
        self.jobs.try_send(job).map_err(|_| PoolError::Busy)?;
        result.await.map_err(|_| PoolError::Panicked)
    }
}

fn work(jobs: &Mutex<Receiver<Job>>, priority: Priority) {
    if priority == Priority::Low {
        // Only on Linux is niceness a thread's own. If it fails, the work still gets done.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
    }
    let next = || jobs.lock().ok()?.recv().ok();
    while let Some(job) = next() {
        // The caller learns of a panic from its dropped channel.
        let _ = catch_unwind(AssertUnwindSafe(job));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_harms_no_other_job() {
        let pool = Pool::new(1, 1, Priority::Normal);
        assert_eq!(
            pool.run(|| -> u8 { panic!("on purpose") }).await,
            Err(PoolError::Panicked)
        );
        assert_eq!(pool.run(|| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let pool = Pool::new(1, 1, Priority::Normal);
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = std::sync::mpsc::channel::<()>();
        let running = pool.run(move || (started.send(()), may_finish.recv()).1.is_err());
        let others = async {
            has_started.await.unwrap();
            let refused = async {
                let refused = pool.run(|| true).await;
                drop(finish);
                refused
            };
            tokio::join!(biased; pool.run(|| true), refused)
        };
        assert_eq!(
            tokio::join!(running, others),
            (Ok(true), (Ok(true), Err(PoolError::Busy)))
        );
    }
}
