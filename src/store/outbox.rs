//! The outbox: what people have yet to be told, leased to one sender at a time.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::columns::{Count, in_scope, stored};
use super::deadlines::BOT_IS_THERE;
use super::seating::Room;
use super::sql::{Statement, sql};
use super::tournaments::Bulletin;
use super::{Phase, Result, Store, holds};
use crate::game::{Sequence, Span, Time};
use crate::ids::{ChannelId, GameId, Place, Posted, Scope, TournamentId};

/// How long a notice may be overdue before a process with other shards steps in.
const ORPHANED_AFTER: Span = Span::seconds(3);

/// A parked notice waits this long, plus an eighth of its age, which adds an hour at most.
const SHORTEST_PARKING: Span = Span::seconds(15);

/// What a notice is about. Its message is made on delivery. The outbox holds each subject once,
/// under its JSON, so the names and the order of the fields are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum Subject {
    Events(News),
    /// A tournament's own message, after so many changes.
    Standings {
        tournament: TournamentId,
        revision: usize,
    },
    TournamentEnd {
        tournament: TournamentId,
    },
    Bulletin {
        tournament: TournamentId,
        bulletin: Bulletin,
    },
    DailyPuzzle {
        channel: ChannelId,
        day: usize,
    },
}

stored!(json: Subject);

/// The events of one commit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    pub game: GameId,
    pub first: Sequence,
    pub last: Sequence,
    pub room: Room,
    /// Whether it is told without a board, while the last board still holds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_remark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notice {
    pub subject: Subject,
    pub place: Place,
    /// Counts the leases, so that a sender whose lease ran out cannot disturb the next.
    pub attempts: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Backlog {
    /// When the oldest notice that is not parked was written.
    pub oldest: Option<Time>,
    pub parked: usize,
}

impl Notice {
    pub fn new(subject: Subject, place: Place) -> Self {
        Self {
            subject,
            place,
            attempts: 0,
        }
    }

    /// A short name for its message, the same in every process, by which Discord drops a repeat.
    /// Standings keep their name from one revision to the next, until their message is `lost`.
    pub fn key(self, lost: Option<Posted>) -> String {
        let subject = match self.subject {
            Subject::Standings { tournament, .. } => serde_json::to_vec(&(tournament, lost)),
            subject => serde_json::to_vec(&subject),
        };
        format!("{:x}", Sha256::digest(subject.unwrap_or_default()))[..24].to_owned()
    }

    /// The game whose next move outdates it.
    pub fn game(self) -> Option<GameId> {
        match self.subject {
            Subject::Events(news) => Some(news.game),
            Subject::Standings { .. }
            | Subject::TournamentEnd { .. }
            | Subject::Bulletin { .. }
            | Subject::DailyPuzzle { .. } => None,
        }
    }
}

/// Adds a notice that is due at once, unless its subject waits already.
pub async fn post(connection: &mut AnyConnection, notice: Notice, now: Time) -> Result<()> {
    post_due_at(connection, notice, now, now).await
}

pub(super) async fn post_due_at(
    connection: &mut AnyConnection,
    notice: Notice,
    now: Time,
    due_at: Time,
) -> Result<()> {
    let text = "INSERT INTO notices (subject, game, server, channel, created_at, due_at, attempts)
                VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    let Place { server, channel } = notice.place;
    let insert = sql!(text, notice.subject, notice.game(), server, channel);
    let insert = insert.bind(now).bind(due_at).bind(Count(notice.attempts));
    insert.run(connection).await.map(drop)
}

/// Drops the notice on a subject, if one waits.
pub async fn withdraw(connection: &mut AnyConnection, subject: Subject) -> Result<()> {
    let delete = sql!("DELETE FROM notices WHERE subject = $1", subject);
    delete.run(connection).await.map(drop)
}

/// How many notices are due in each channel, the one that has waited longest first.
pub async fn due_by_channel(
    store: &Store,
    scope: &Scope,
    now: Time,
) -> Result<Vec<(ChannelId, usize)>> {
    // Sending needs no gateway, so other shards' overdue notices count too.
    let orphans = match scope {
        Scope::Shards(_) => "server >= 0",
        Scope::Local => "1 = 0",
    };
    let text = format!(
        "SELECT channel, COUNT(*) FROM notices
         WHERE due_at <= $1 AND ({} OR due_at <= $2 AND {orphans})
         GROUP BY channel ORDER BY MIN(due_at)",
        in_scope(scope)
    );
    let rows = store
        .rows(sql!(text, now, now - ORPHANED_AFTER))
        .await?
        .into_iter();
    Ok(rows.map(|(channel, Count(due))| (channel, due)).collect())
}

/// Takes the lease on the channel's next notice that is due.
pub async fn lease(store: &Store, channel: ChannelId, now: Time) -> Result<Option<Notice>> {
    // The outer test of `due_at` is what settles a race on PostgreSQL.
    let text = "UPDATE notices SET due_at = $3, attempts = attempts + 1
                WHERE due_at <= $2 AND subject = (
                    SELECT subject FROM notices WHERE channel = $1 AND due_at <= $2
                    ORDER BY due_at, created_at, subject LIMIT 1)
                RETURNING subject, server, attempts";
    let mut transaction = store.begin().await?;
    let rows = sql!(text, channel, now, now + store.lease)
        .rows(&mut transaction)
        .await;
    // One that cannot be read is leased all the same, so that it holds up no other.
    transaction.commit().await?;
    Ok(rows?.pop().map(|(subject, server, Count(attempts))| {
        let place = Place { server, channel };
        Notice {
            subject,
            place,
            attempts,
        }
    }))
}

/// Gives a lease back. The notice is due again at `due_at`.
pub async fn release(store: &Store, notice: Notice, due_at: Time) -> Result<()> {
    let text = "UPDATE notices SET due_at = $3 WHERE subject = $1 AND attempts = $2";
    let release = sql!(text, notice.subject, Count(notice.attempts), due_at);
    store.change(release).await
}

/// Gives back the lease on a notice that was refused, and that is to be tried only now and then.
pub async fn park(store: &Store, notice: Notice, now: Time) -> Result<()> {
    let mut transaction = store.begin().await?;
    if let Subject::Events(news) = notice.subject {
        holds::note_refusal(&mut transaction, news, now).await?;
    }
    let text = "UPDATE notices SET due_at = NULL,
                    retry_at = $4 + ($3 - CASE WHEN created_at > $5 THEN created_at ELSE $5 END) / 8
                WHERE subject = $1 AND attempts = $2";
    let (soonest, long_ago) = (now + SHORTEST_PARKING, now - Span::hours(8));
    let park = sql!(
        text,
        notice.subject,
        Count(notice.attempts),
        now,
        soonest,
        long_ago
    );
    park.run(&mut transaction).await?;
    transaction.commit().await
}

/// Puts off all of a channel's notices that are due and would first open a thread.
pub async fn put_off_new_threads(
    store: &Store,
    channel: ChannelId,
    now: Time,
    wait: Span,
) -> Result<()> {
    let text = "UPDATE notices SET due_at = $3 WHERE channel = $1 AND due_at <= $2 AND EXISTS
                    (SELECT 1 FROM games WHERE id = game AND wants_thread = 1 AND phase = $4)";
    store
        .change(sql!(text, channel, now, now + wait, Phase::UnderWay))
        .await
}

/// Makes a game's parked notices due again, and says whether it had any.
pub async fn unpark_game(store: &Store, game: GameId, now: Time) -> Result<bool> {
    unpark(store, |text| sql!(format!("{text} game = $1"), game), now).await
}

pub async fn unpark_channel(store: &Store, channel: ChannelId, now: Time) -> Result<bool> {
    unpark(
        store,
        |text| sql!(format!("{text} channel = $1"), channel),
        now,
    )
    .await
}

/// Of the parked notices that have waited their time, unparks the one that has had fewest tries.
pub async fn unpark_next(store: &Store, scope: &Scope, now: Time) -> Result<bool> {
    let next = format!(
        "SELECT subject FROM notices WHERE due_at IS NULL AND retry_at <= $1
            AND {} AND {BOT_IS_THERE}
         ORDER BY attempts, retry_at LIMIT 1",
        in_scope(scope)
    );
    unpark(
        store,
        |text| sql!(format!("{text} subject = ({next})"), now),
        now,
    )
    .await
}

pub async fn unpark_subject(store: &Store, subject: Subject, now: Time) -> Result<bool> {
    let which = |text| sql!(format!("{text} subject = $1"), subject);
    unpark(store, which, now).await
}

/// `which` appends the condition that picks the notices. Usually none is parked, and then a read
/// saves the commit.
async fn unpark(
    store: &Store,
    which: impl Fn(&'static str) -> Statement,
    now: Time,
) -> Result<bool> {
    let parked = which("SELECT 1 FROM notices WHERE due_at IS NULL AND");
    let has_any = store.exists(parked).await?;
    if has_any {
        let update = which("UPDATE notices SET due_at = $2 WHERE due_at IS NULL AND");
        store.change(update.bind(now)).await?;
    }
    Ok(has_any)
}

/// Drops the notices for a channel that no longer exists.
pub async fn drop_channel(store: &Store, channel: ChannelId) -> Result<()> {
    let text = "DELETE FROM notices
                WHERE channel = $1 OR game IN (SELECT id FROM games WHERE parent = $1)";
    store.change(sql!(text, channel)).await
}

pub async fn backlog(store: &Store, scope: &Scope) -> Result<Backlog> {
    let notices = format!("FROM notices WHERE {} AND due_at IS", in_scope(scope));
    // One statement, so that no notice is seen both waiting and parked.
    let text = format!(
        "SELECT (SELECT created_at {notices} NOT NULL ORDER BY created_at LIMIT 1),
            (SELECT COUNT(*) {notices} NULL)"
    );
    let backlog = |(oldest, Count(parked))| Backlog { oldest, parked };
    let row = store.rows(sql!(text)).await?.pop();
    Ok(row.map(backlog).unwrap_or_default())
}
