//! The club on a real database, with a clock that the test moves.

#[path = "../../../tests/support/database.rs"]
#[expect(dead_code, reason = "the Discord tests use the rest")]
mod database;

mod advice;
mod clocks;
mod costs;
mod course;
mod erasure;
mod holds;
mod ladder;
mod live_clocks;
mod locks;
mod pad;
mod panics;
mod plans;
mod puzzles;
mod random;
mod ratings;
mod receipts;
mod released;
mod rivalry;
mod spelling;
mod tournaments;
mod undos;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

use super::*;
use crate::chat::outbox::delivery::{Attempt, Courier, Undelivered};
use crate::chat::services::Clock;
use crate::discord::markup;
use crate::engine::Level;
use crate::game::{Span, Time};
use crate::ids::{ChannelId, GameId, GuildId, Person, Place, Posted, Scope, Server, Shard, UserId};
use crate::plumbing::limiter::Monotonic;
use crate::rules::Position;
use crate::store::{self, Store, StoredGame};
use crate::words::{Language, Text};
use database::{Database, on_both_databases};

const ALICE: UserId = UserId(11);
const BOB: UserId = UserId(12);
const CAROL: UserId = UserId(13);
const MANAGER: UserId = UserId(14);
const SHARD: Shard = Shard { id: 0, total: 1 };
const APOLOGY: &str = "Sorry, something went wrong";
const PLACE: Place = Place {
    server: Server::Guild(GuildId(5 << 22)),
    channel: ChannelId(7),
};

struct Evening {
    club: Arc<Club>,
    database: Database,
    mailbox: Arc<Mailbox>,
    time: Arc<AtomicI64>,
    /// The milliseconds that have really passed.
    elapsed: Arc<AtomicI64>,
    /// The clock panics once, when it has been read so many more times.
    fuse: Arc<AtomicI64>,
}

/// A message as Discord would get it.
#[derive(Default)]
struct Said {
    text: String,
    ping: Vec<UserId>,
    buttons: Vec<Button>,
    files: Vec<File>,
    position: Option<Position>,
}

impl Said {
    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "no {words:?} in {:?}", self.text);
        self
    }
}

impl From<Message> for Said {
    fn from(message: Message) -> Self {
        Self {
            text: markup(&message.text, message.language),
            ping: message.pinged(),
            buttons: message.buttons,
            files: message.files,
            position: message.position,
        }
    }
}

#[derive(Default)]
struct Mailbox {
    said: Mutex<Vec<Said>>,
    /// Whether it answers as a channel that has shut the bot out.
    refuses: AtomicBool,
}

impl Courier for Mailbox {
    async fn has_room(&self) {}

    async fn post(&self, _: ChannelId, message: Message, _: &str) -> Attempt<Option<Posted>> {
        if self.refuses.load(Ordering::SeqCst) {
            return Err(Undelivered::Refused("403".to_owned()));
        }
        self.said.lock().unwrap().push(message.into());
        Ok(None)
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Attempt<Result<ChannelId, Text>> {
        Ok(Ok(ChannelId(8)))
    }
}

/// Reads a line, in which `@alice`, `@bob` and `@carol` are mentions.
fn read(line: &str) -> Result<Command, Refusal> {
    let people = [(ALICE, "alice"), (BOB, "bob"), (CAROL, "carol")];
    let line = people.iter().fold(line.to_owned(), |line, (id, name)| {
        line.replace(&format!("@{name}"), &format!("<@{id}>"))
    });
    let mentioned = people.map(|(id, name)| {
        (
            id,
            Invitee::Person(Person {
                id,
                name: name.into(),
            }),
        )
    });
    let typed = Typed {
        line: &line,
        mentioned: &mentioned,
        attachment: None,
    };
    typed.command(&COMMANDS)
}

fn request(speaker: UserId) -> Request {
    Request {
        person: Person {
            id: speaker,
            name: "someone".into(),
        },
        place: PLACE,
        parent: None,
        via: Via::Interaction,
        language: Language::ENGLISH,
        is_manager: speaker == MANAGER,
        manages_events: false,
        cause: None,
        obstacle: None,
    }
}

fn press(button: &Button) -> Command {
    COMMANDS.pressed(&button.id).unwrap()
}

impl Evening {
    async fn on(database: Database) -> Self {
        let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
        let [time, elapsed, fuse] = [1_800_000_000_000, 0, -1].map(AtomicI64::new).map(Arc::new);
        let [wall, steady, lit] = [&time, &elapsed, &fuse].map(Arc::clone);
        let began = Instant::now();
        let clock = Clock {
            wall: Arc::new(move || {
                assert_ne!(lit.fetch_sub(1, Ordering::SeqCst), 0, "on purpose");
                Time(wall.load(Ordering::SeqCst))
            }),
            monotonic: Monotonic(Arc::new(move || {
                began + Duration::from(Span(steady.load(Ordering::SeqCst)))
            })),
        };
        let club = Arc::new(Club::with_clock(store, clock));
        Self {
            club,
            database,
            mailbox: Arc::default(),
            time,
            elapsed,
            fuse,
        }
    }

    async fn say(&self, speaker: UserId, line: &str) -> Said {
        match read(line) {
            Ok(command) => self.message(self.give(speaker, command).await).await,
            Err(refusal) => Message::from(refusal).into(),
        }
    }

    async fn click(&self, speaker: UserId, said: &Said, label: &str) -> Said {
        let button = said
            .buttons
            .iter()
            .find(|button| button.label.plain() == label);
        let button = button.unwrap_or_else(|| panic!("no {label:?} under {:?}", said.text));
        self.message(self.give(speaker, press(button)).await).await
    }

    async fn give(&self, speaker: UserId, command: Command) -> Response {
        answer(&self.club, &request(speaker), command).await
    }

    /// Gives a command whose answer is still on its way.
    async fn undelivered(&self, speaker: UserId, line: &str) -> delivery::Notice {
        match self.give(speaker, read(line).unwrap()).await {
            Response::Announcement(notice, _) => notice,
            other => panic!("{other:?}"),
        }
    }

    async fn message(&self, response: Response) -> Said {
        match response {
            Response::Announcement(notice, message) => {
                delivery::delivered(&self.club, notice, None).await;
                message.into()
            }
            Response::Reply(_, message) => message.into(),
            Response::Form(_) | Response::Nothing => Said::default(),
        }
    }

    /// Alice, as Red, against Bob, after the moves.
    async fn start(&self, terms: &str, moves: &[&str]) {
        self.say(ALICE, &format!("challenge @bob red {terms}"))
            .await;
        self.say(BOB, "accept").await;
        for (player, cell) in [ALICE, BOB].into_iter().cycle().zip(moves) {
            assert!(self.say(player, cell).await.text.contains("played"));
        }
    }

    fn skip(&self, span: Span) {
        self.elapsed.fetch_add(span.0, Ordering::SeqCst);
        self.set_clock_forward(span);
    }

    fn set_clock_forward(&self, span: Span) {
        self.time.fetch_add(span.0, Ordering::SeqCst);
    }

    /// Lets time pass with the bot up, and gives what it announced.
    async fn wait(&self, span: Span) -> Vec<Said> {
        self.skip(span);
        let (scope, mailbox) = (Scope::Shards(vec![SHARD]), &self.mailbox);
        upkeep::run_chores(&self.club, &scope).await.unwrap();
        delivery::retry_parked(&self.club, &scope).await;
        delivery::flush(
            &self.club,
            Arc::clone(mailbox),
            &scope,
            CancellationToken::new(),
        )
        .await;
        std::mem::take(&mut mailbox.said.lock().unwrap())
    }

    fn shut_the_bot_out(&self, is_shut_out: bool) {
        self.mailbox.refuses.store(is_shut_out, Ordering::SeqCst);
    }

    async fn game(&self, number: i64) -> StoredGame {
        self.club.games.reload(GameId(number)).await.unwrap()
    }

    async fn time_left(&self, number: i64) -> Span {
        self.game(number).await.deadline().unwrap() - self.club.now()
    }
}

#[track_caller]
fn assert_only(mail: &[Said], words: &str, ping: &[UserId]) {
    assert!(
        mail.len() == 1 && mail[0].text.contains(words),
        "{:?}",
        mail.iter().map(|m| &m.text).collect::<Vec<_>>()
    );
    assert_eq!(mail[0].ping, ping);
}
