//! Sending moves, and measuring how they are answered.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};

use crate::seed::{Game, count_moves};
use crate::stand_in::{Bot, Discord, Pending};

pub const HEADING: &str = "\
| Bot | Offered | Moves | Moves/s | p50 ms | p99 ms | Worst ms | CPU ms/move | Picture kB | Memory MB | Peak MB |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|";

pub const BYSTANDERS_HEADING: &str = "\
| Work | Outcome | Bystanders' moves | p50 ms | p99 ms | Worst ms | Peak MB |
|---|---|--:|--:|--:|--:|--:|";

const BYSTANDERS_MOVE_EVERY: Duration = Duration::from_millis(20);
/// Enough for the bot to have drawn every board once.
pub const WARM_UP: usize = 200;
const AT_ONCE: usize = 16;

#[derive(Clone, Copy)]
pub enum Pace {
    /// So many moves a second, however the bot keeps up.
    Fixed { rate: u32, moves: usize },
    /// Each answer sets off the next move.
    FlatOut { moves: usize },
}

pub struct Driver {
    discord: Discord,
    pub bot: Bot,
    games: Vec<Game>,
    sent: usize,
    moves_at_first: Option<i64>,
}

pub struct Sample {
    due: Instant,
    answered: Instant,
    picture: usize,
}

impl Sample {
    async fn of(due: Instant, sent: Pending) -> Self {
        let answer = sent.clone().await;
        // A deferred answer has no picture, and shows as a wait of more than 1.5 s.
        if !answer.content.starts_with("Done") {
            answer.assert_says("played **");
        }
        Self {
            due,
            answered: sent.answered().unwrap().0,
            picture: answer.files.iter().map(|file| file.size).sum(),
        }
    }
}

/// The median wait, the 99th percentile and the worst, in milliseconds.
fn waits(samples: &[Sample]) -> [f64; 3] {
    let mut waits = Vec::from_iter(samples.iter().map(|s| s.answered - s.due));
    waits.sort();
    [50, 99, 100].map(|rank| waits[(waits.len() * rank).div_ceil(100) - 1].as_secs_f64() * 1e3)
}

impl Driver {
    pub async fn start(discord: &Discord, mut bot: Bot, games: Vec<Game>) -> Self {
        let moves_at_first = match bot.database().exists() {
            true => Some(count_moves(&bot.database()).await),
            false => None,
        };
        bot.start().await;
        let mut driver = Self {
            discord: discord.clone(),
            bot,
            games,
            sent: 0,
            moves_at_first,
        };
        driver.run(Pace::FlatOut { moves: WARM_UP }).await;
        driver
    }

    /// Prints one row of the table.
    pub async fn report(&mut self, name: &str, pace: Pace) {
        let cpu_before = self.bot.cpu_time();
        let samples = self.run(pace).await;
        let moves = samples.len();
        let cpu = (self.bot.cpu_time() - cpu_before).as_secs_f64() * 1e3 / moves as f64;
        let first = samples.iter().map(|sample| sample.due).min().unwrap();
        let last = samples.iter().map(|sample| sample.answered).max().unwrap();
        let rate = moves as f64 / (last - first).as_secs_f64();
        let [p50, p99, worst] = waits(&samples);
        let picture = samples.iter().map(|s| s.picture).sum::<usize>() / moves / 1000;
        let [memory, peak] = ["VmRSS:", "VmHWM:"].map(|field| self.megabytes(field));
        let offered = match pace {
            Pace::Fixed { rate, .. } => format!("{rate}/s"),
            Pace::FlatOut { .. } => format!("{AT_ONCE} at once"),
        };
        println!(
            "| {name} | {offered} | {moves} | {rate:.0} | {p50:.1} | {p99:.1} | {worst:.0} \
             | {cpu:.2} | {picture} | {memory:.1} | {peak:.1} |"
        );
    }

    /// Makes ordinary moves on schedule for as long as `work` lasts, and a second more.
    pub async fn beside<T>(&mut self, work: impl Future<Output = T>) -> (T, Vec<Sample>) {
        self.discord.forget_traffic();
        let mut sent = Vec::new();
        let moving = async {
            let mut schedule = tokio::time::interval(BYSTANDERS_MOVE_EVERY);
            loop {
                let due = schedule.tick().await.into_std();
                sent.push((due, self.send()));
            }
        };
        let work = async { (work.await, tokio::time::sleep(Duration::from_secs(1)).await).0 };
        let outcome = tokio::select! { outcome = work => outcome, never = moving => never };
        let samples = stream::iter(sent).then(|(due, sent)| Sample::of(due, sent));
        (outcome, samples.collect().await)
    }

    /// Prints one row of the bystanders' table, with the outcome that `work` gives.
    pub async fn report_beside(&mut self, name: &str, work: impl Future<Output = String>) {
        let (outcome, samples) = self.beside(work).await;
        self.print_bystanders(name, &outcome, &samples);
    }

    pub fn print_bystanders(&self, name: &str, outcome: &str, samples: &[Sample]) {
        let ([p50, p99, worst], peak) = (waits(samples), self.megabytes("VmHWM:"));
        let moves = samples.len();
        println!("| {name} | {outcome} | {moves} | {p50:.1} | {p99:.1} | {worst:.0} | {peak:.1} |");
    }

    /// Kills the bot, checks that every answered move is in its database, and frees the games.
    pub async fn stop_and_count_moves(mut self) -> Vec<Game> {
        self.bot.kill();
        let expected = self.moves_at_first.unwrap() + self.sent as i64;
        assert_eq!(count_moves(&self.bot.database()).await, expected);
        self.games
    }

    pub async fn run(&mut self, pace: Pace) -> Vec<Sample> {
        self.discord.forget_traffic();
        match pace {
            Pace::Fixed { rate, moves } => {
                let began = Instant::now();
                let mut sent = Vec::new();
                for index in 0..moves as u32 {
                    // Waits count from here, so a late send hides nothing.
                    let due = began + Duration::from_secs(index.into()) / rate;
                    tokio::time::sleep_until(due.into()).await;
                    sent.push((due, self.send()));
                }
                // Reading the answers must not delay the last of them.
                sent[moves - 1].1.clone().await;
                let samples = stream::iter(sent).then(|(due, sent)| Sample::of(due, sent));
                samples.collect().await
            }
            Pace::FlatOut { moves } => {
                let sent = stream::iter(0..moves).map(|_| Sample::of(Instant::now(), self.send()));
                sent.buffer_unordered(AT_ONCE).collect().await
            }
        }
    }

    fn send(&mut self) -> Pending {
        let next = self.sent % self.games.len();
        self.sent += 1;
        let (player, cell) = self.games[next].next_move();
        player.slash("move", [("cell", cell)])
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.bot.pid())).unwrap();
        let kibibytes = status
            .split_once(field)
            .unwrap()
            .1
            .split_whitespace()
            .next();
        kibibytes.unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}
