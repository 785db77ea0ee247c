//! Two players who follow a script, and know only what Discord shows them.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use fastrand::Rng;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::weather::Door;
use crate::club::{board_of, place};
use crate::script::random_game;
use crate::stand_in::{ChannelId, Discord, Message, Pending, Person};

/// The small boards finish even in a short storm.
const BOARDS: [&str; 5] = ["hex-3", "icosa", "klein", "portal", "projex"];
const MOVES_AT_ONCE: usize = 6;
const GLANCE: Duration = Duration::from_millis(10);
/// After this a player gives up on an answer, and tries again.
const PATIENCE: Duration = Duration::from_secs(3);

/// What all tables share.
pub struct Hall {
    hands: Semaphore,
    shards: Vec<ShardView>,
    closed: CancellationToken,
}

#[derive(Default)]
struct ShardView {
    is_down: Cell<bool>,
    sent: Cell<usize>,
    /// The moves that were sent to its process, and whose players still wait for an answer.
    in_flight: RefCell<Vec<Pending>>,
}

impl Hall {
    pub fn new(shards: usize) -> Self {
        Self {
            hands: Semaphore::new(MOVES_AT_ONCE * shards),
            shards: (0..shards).map(|_| ShardView::default()).collect(),
            closed: CancellationToken::new(),
        }
    }

    /// Waits until the shard has been sent more moves, so that a slow machine plays as many.
    pub async fn more_moves(&self, shard: usize, count: usize) {
        let sent = &self.shards[shard].sent;
        let (enough, began) = (sent.get() + count, Instant::now());
        while sent.get() < enough && began.elapsed() < PATIENCE / 2 {
            sleep(GLANCE).await;
        }
    }

    /// Gives the moves that were in flight.
    pub fn went_down(&self, shard: usize) -> Vec<u64> {
        self.shards[shard].is_down.set(true);
        let waiting = self.shards[shard].in_flight.take().into_iter();
        let unanswered = waiting.filter(|sent| sent.answered().is_none());
        unanswered.map(|sent| sent.id()).collect()
    }

    pub fn came_up(&self, shard: usize) {
        self.shards[shard].is_down.set(false);
    }

    pub async fn until_closed(&self, work: impl Future<Output = ()>) {
        self.closed.run_until_cancelled(work).await;
    }

    pub fn close(&self) {
        self.closed.cancel();
    }
}

pub struct Table {
    pub number: usize,
    pub door: Door,
    pub script: Vec<String>,
    /// How many moves the players know to have been made.
    pub made: usize,
    /// Every try at a move, with the move's index in the script.
    pub tries: Vec<(usize, Pending)>,
    /// Every try at a plan, with the index of the reply that it holds.
    pub plans: Vec<(usize, Pending)>,
    /// For each move, how many new messages have pinged the opponent about it.
    pub pings: Vec<u32>,
    players: [Person; 2],
    shard: usize,
    rng: Rng,
}

/// Whether an answer says that this very command made the move.
pub fn confirms(answer: &Message) -> bool {
    answer.content.contains("played **") || answer.content.starts_with("Done")
}

impl Table {
    pub async fn open(
        discord: &Discord,
        number: usize,
        channel: ChannelId,
        door: Door,
        shard: usize,
        mut rng: Rng,
    ) -> Self {
        let players = ["red", "blue"].map(|c| discord.person(&format!("{c}{number}")).at(channel));
        let board = BOARDS[number % BOARDS.len()];
        let terms = [
            ("opponent", players[1].name()),
            ("colour", "red"),
            ("board", board),
        ];
        let challenge = board_of(players[0].slash("challenge", terms)).await;
        let start = board_of(players[1].click(&challenge, "Accept")).await;
        start.assert_says(&format!("**Game {number}**"));
        let script = random_game(board, &mut rng);
        Self {
            number,
            door,
            pings: vec![0; script.len()],
            script,
            made: 0,
            tries: Vec::new(),
            plans: Vec::new(),
            players,
            shard,
            rng,
        }
    }

    /// Plays until the game or the storm is over.
    pub async fn play(&mut self, hall: &Hall) {
        let game = async {
            while self.made < self.script.len() {
                self.maybe_plan(hall).await;
                while !self.try_move(hall).await {}
                self.made += 1;
                // Most players wait for their ping, so a lost one stops the game and is found.
                let waits = self.door == Door::Open && self.rng.u8(..4) > 0;
                while waits && !self.was_pinged(self.made - 1) {
                    sleep(20 * GLANCE).await;
                }
            }
        };
        hall.until_closed(game).await;
    }

    /// Now and then the waiting player plans a reply, and the other one a reply to that. The move
    /// does not always wait for the answer, so the two also race.
    async fn maybe_plan(&mut self, hall: &Hall) {
        for reply in [self.made + 1, self.made + 2] {
            if reply >= self.script.len()
                || self.rng.u8(..3) > 0
                || hall.shards[self.shard].is_down.get()
            {
                return;
            }
            let _hand = hall.hands.acquire().await;
            let moves = self.script[self.made..=reply].join(" ");
            let sent = self.players[reply % 2].slash("plan", [("moves", &*moves)]);
            if self.rng.bool() {
                sent.within(PATIENCE / 10).await;
            }
            self.plans.push((reply, sent));
        }
    }

    /// Says whether the next move is now known to be made.
    async fn try_move(&mut self, hall: &Hall) -> bool {
        let _hand = hall.hands.acquire().await;
        let shard = &hall.shards[self.shard];
        while shard.is_down.get() {
            sleep(GLANCE).await;
        }
        let (player, cell) = (&self.players[self.made % 2], &self.script[self.made]);
        let sent = match self.rng.u8(..8) {
            0 if self.door == Door::Open => player.say(&format!("@Crosscap {cell}")),
            _ => place(player, cell),
        };
        shard.in_flight.borrow_mut().push(sent.clone());
        shard.sent.update(|sent| sent + 1);
        self.tries.push((self.made, sent.clone()));
        // The same event again, or an old one that this process has never seen.
        match self.rng.u8(..10) {
            0 => sent.repeat(),
            1 => self.tries[self.rng.usize(..self.tries.len())].1.repeat(),
            _ => {}
        }
        let is_made = self.watch(&sent, shard).await;
        (shard.in_flight.borrow_mut()).retain(|other| other.id() != sent.id());
        is_made
    }

    async fn watch(&mut self, sent: &Pending, shard: &ShardView) -> bool {
        let began = Instant::now();
        while !shard.is_down.get() && began.elapsed() < PATIENCE {
            // Any answer will do: a refusal means that an earlier try got through.
            if self.was_pinged(self.made) || sent.answered().is_some() {
                return true;
            }
            sleep(GLANCE).await;
        }
        false
    }

    /// Whether the opponent has been pinged about the move at `index`, with its picture.
    pub fn was_pinged(&mut self, index: usize) -> bool {
        for (seat, player) in self.players.iter().enumerate() {
            for ping in player.take_pings() {
                let tells_of = |&at: &usize| {
                    ping.content
                        .contains(&format!("played **{}**", self.script[at]))
                };
                let told = Vec::from_iter((0..self.script.len()).filter(tells_of));
                if told.last().is_some_and(|last| last % 2 != seat) && ping.files.len() == 1 {
                    told.into_iter().for_each(|at| self.pings[at] += 1);
                }
            }
        }
        self.pings[index] > 0
    }

    /// The command that gives a parked notice another chance.
    pub async fn ask_for_the_board(&self) {
        let number = self.number.to_string();
        self.players[0].slash("board", [("game", &*number)]).await;
    }
}
