//! Saving a game: its new events, its summary, what follows from its end, and the notices that it
//! owes, in one transaction.

use std::time::Duration;

use sqlx::AnyConnection;

use super::columns::{Count, Flag};
use super::games::{self, ACTIVE, EVENT_VERSION, Phase};
use super::outbox::{self, News, Notice, Subject};
use super::seating::{Seating, Thread};
use super::sql::{Statement, sql};
use super::stored_game::StoredGame;
use super::{
    PATIENCE, Result, Store, StoreError, Transaction, holds, ladder, meshes, ratings, tournaments,
};
use crate::game::{Ending, Entry, Event, Game, Sequence, Span, Time, TimeControl};
use crate::ids::{Cause, ChannelId, GameId, Place};
use crate::tournament::Outcome;

const DROP_NOTICES: &str = "DELETE FROM notices WHERE game = $1";

/// What goes into the database along with a game's new events.
#[derive(Clone, Copy)]
pub struct Commit {
    pub now: Time,
    pub cause: Option<Cause>,
    pub is_announced: bool,
    pub answering_in: Option<Lease>,
}

/// The notice for this channel is left to the caller, who is about to answer there.
#[derive(Clone, Copy)]
pub struct Lease {
    pub channel: ChannelId,
    pub until: Time,
}

impl Commit {
    /// A commit with no command behind it, which the outbox announces.
    pub fn at(now: Time) -> Self {
        Self {
            now,
            cause: None,
            is_announced: true,
            answering_in: None,
        }
    }
}

/// A game as it was just committed.
pub struct Saved {
    pub stored: StoredGame,
    /// The notice that is leased to the caller, and what it is about.
    pub leased: Option<(Notice, News)>,
}

/// Adds a game in the caller's transaction.
pub async fn create(
    transaction: &mut Transaction,
    seating: Seating,
    game: Game,
    rematch_of: Option<GameId>,
    commit: Commit,
) -> Result<Saved> {
    if let Some(mesh) = meshes::keep(game.position().board()) {
        mesh.run(transaction).await?;
    }
    let id = insert_summary(&seating, &game, rematch_of, commit.now).single(transaction);
    let mut stored = StoredGame::new(id.await?, seating, game, Span::ZERO);
    stored.saved = Sequence(0);
    write(transaction, stored, commit).await
}

/// Saves a game's new events.
pub async fn save(store: &Store, stored: StoredGame, commit: Commit) -> Result<Saved> {
    let mut transaction = store.begin().await?;
    let saved = match write(&mut transaction, stored, commit).await {
        Err(StoreError::Conflict) => {
            drop(transaction);
            // The winner may be in a group that has yet to commit, and a reload would miss it.
            store.begin().await?.commit().await?;
            return Err(StoreError::Conflict);
        }
        saved => saved?,
    };
    confirm(store, transaction, &saved.stored).await?;
    Ok(saved)
}

/// Saves only a game's plans. If this races with a move, the later of the two gets a conflict.
pub async fn save_plans(store: &Store, stored: &StoredGame) -> Result<()> {
    let mut transaction = store.begin().await?;
    let text = "UPDATE games SET plans = $3 WHERE id = $1 AND sequence = $2 AND plans = $4";
    let update = sql!(
        text,
        stored.id,
        stored.saved,
        stored.plans,
        stored.saved_plans
    );
    match update.run(&mut transaction).await? {
        0 => Err(StoreError::Conflict),
        _ => transaction.commit().await,
    }
}

/// All that follows from a game's end. Only one commit can end a game, so each runs once.
async fn on_end(connection: &mut AnyConnection, stored: &mut StoredGame, now: Time) -> Result<()> {
    stored.rating_changes = ratings::rate(connection, stored, now).await?;
    ladder::record(connection, stored).await?;
    stored.offered_level = ladder::offer(connection, stored).await?;
    if let Some(ending) = stored
        .game
        .ending()
        .filter(|_| stored.game.is_in_tournament())
    {
        tournaments::record_result(connection, stored.id, ending.into(), now).await?;
    }
    Ok(())
}

pub async fn refresh_downtime(store: &Store, stored: &mut StoredGame) -> Result<()> {
    let downtime = store.list(sql!("SELECT downtime FROM games WHERE id = $1", stored.id));
    stored.downtime = downtime.await?.pop().ok_or(StoreError::Conflict)?;
    Ok(())
}

/// Notes that a game's thread is open, or with `None` that it will have none.
pub async fn set_thread(store: &Store, game: GameId, thread: Option<ChannelId>) -> Result<()> {
    let text = "UPDATE games SET wants_thread = 0, thread = $2 WHERE id = $1";
    store.change(sql!(text, game, thread)).await
}

/// Takes a game that cannot be read off the lists, the clocks and the outbox. Its events stay.
/// Says whether that ended it.
pub async fn cancel_unreadable(store: &Store, game: GameId, now: Time) -> Result<bool> {
    let mut transaction = store.begin().await?;
    let text = format!(
        "UPDATE games SET phase = $2, updated_at = $3, to_play = NULL, offer_by = NULL,
            deadline = NULL, due_at = NULL, engine_due_at = NULL, plans = ''
         WHERE id = $1 AND {ACTIVE}"
    );
    let ended = sql!(text, game, Phase::Cancelled, now)
        .run(&mut transaction)
        .await?;
    sql!(DROP_NOTICES, game).run(&mut transaction).await?;
    if ended > 0 {
        tournaments::record_result(&mut transaction, game, Outcome::Void, now).await?;
    }
    transaction.commit().await?;
    Ok(ended > 0)
}

/// Commits. If PostgreSQL goes away before it answers, waits a while to ask what came of it.
pub async fn confirm(store: &Store, transaction: Transaction, stored: &StoredGame) -> Result<()> {
    let cause = match transaction.commit().await {
        Err(StoreError::Unconfirmed(cause)) => cause,
        outcome => return outcome,
    };
    let ask = async {
        loop {
            match was_saved(store, stored).await {
                Ok(answer) => return answer,
                Err(_) => tokio::time::sleep(Duration::from_millis(250)).await,
            }
        }
    };
    match tokio::time::timeout(PATIENCE, ask).await.ok().flatten() {
        Some(true) => Ok(()),
        Some(false) => Err(StoreError::Database(cause)),
        None => Err(StoreError::Unconfirmed(cause)),
    }
}

/// Whether the game's last event is stored. A commit that is still under way holds the game's
/// lock, so we wait for that; a new game that is not there has none, and gives `None`.
async fn was_saved(store: &Store, stored: &StoredGame) -> Result<Option<bool>> {
    let mut transaction = store.begin().await?;
    let lock = sql!(
        "SELECT sequence FROM games WHERE id = $1 FOR UPDATE",
        stored.id
    );
    let Some(latest) = lock.list::<Sequence>(&mut transaction).await?.pop() else {
        return Ok(None);
    };
    drop(transaction);
    let events = Sequence(1)..=latest.min(stored.game.sequence());
    let history = games::history(store, stored.id, events).await?;
    Ok(Some(history == stored.game.history()))
}

/// Adds what never changes of a game's summary, and gives the game's number.
fn insert_summary(
    seating: &Seating,
    game: &Game,
    rematch_of: Option<GameId>,
    now: Time,
) -> Statement {
    let (terms, seats) = (game.terms(), &seating.seats);
    sql!(
        "INSERT INTO games (
            server, channel, parent, wants_thread, challenger, challenger_name, opponent,
            opponent_name, engine_level, rematch_of, board, board_name, variant, rated, has_clock,
            language, created_at
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
        RETURNING id",
        seating.place.server,
        seating.place.channel,
        seating.parent,
        Flag(seating.thread == Thread::Wanted),
        seats.challenger.user(),
        seats.challenger.stored_name(),
        seats.opponent.user(),
        seats.opponent.stored_name(),
        seating.engine(),
        rematch_of,
        terms.board,
        terms.board_name,
        game.position().board().variant(),
        Flag(terms.rated),
        Flag(terms.clock != TimeControl::NoClock),
        seating.language,
        now,
    )
}

async fn write(
    connection: &mut AnyConnection,
    mut stored: StoredGame,
    commit: Commit,
) -> Result<Saved> {
    update_summary(connection, &mut stored, commit.now).await?;
    let mut cause = commit.cause;
    for (sequence, Entry { at, event }) in (stored.saved.0 + 1..).zip(stored.unsaved()) {
        let body = serde_json::to_string(event).map_err(std::io::Error::from)?;
        let cause = cause.take();
        sql!(
            "INSERT INTO events (game, sequence, version, at, body, cause)
             VALUES ($1, $2, $3, $4, $5, $6)",
            stored.id,
            Sequence(sequence),
            EVENT_VERSION,
            *at,
            body,
            cause
        )
        .run(connection)
        .await?;
        if let Event::Accepted { red } = *event {
            let opponent = &stored.seating.seats.opponent;
            let red = (!stored.game.terms().swap).then_some(red);
            let text = "UPDATE games SET opponent = $2, opponent_name = $3, red = $4 WHERE id = $1";
            sql!(
                text,
                stored.id,
                opponent.user(),
                opponent.stored_name(),
                red
            )
            .run(connection)
            .await?;
        }
    }
    if stored
        .unsaved()
        .iter()
        .any(|entry| entry.event.changes_position())
    {
        sql!(DROP_NOTICES, stored.id).run(connection).await?;
    }
    if stored.game.ending().is_some() {
        on_end(connection, &mut stored, commit.now).await?;
    }
    let leased = announce(connection, &stored, commit).await?;
    stored.saved = stored.game.sequence();
    stored.saved_plans = stored.plans.clone();
    Ok(Saved { stored, leased })
}

/// Posts the notices of the unsaved events, and gives the one that is leased.
async fn announce(
    connection: &mut AnyConnection,
    stored: &StoredGame,
    commit: Commit,
) -> Result<Option<(Notice, News)>> {
    let (mut leased, Place { server, channel }) = (None, stored.seating.place);
    for &room in stored.rooms().iter().filter(|_| commit.is_announced) {
        let news = News {
            game: stored.id,
            first: Sequence(stored.saved.0 + 1),
            last: stored.game.sequence(),
            room,
            is_remark: stored.game.last_event().is_remark(),
        };
        let own_channel = room.channel(&stored.seating);
        let channel = own_channel.unwrap_or(channel);
        let mut notice = Notice::new(Subject::Events(news), Place { server, channel });
        // A guest cannot post by itself, so the answer to the command is the only announcement.
        if server.is_guest() {
            return Ok(Some((notice, news)));
        }
        let lease = (commit.answering_in).filter(|lease| Some(lease.channel) == own_channel);
        if lease.is_some() {
            notice.attempts = 1;
            leased = Some((notice, news));
        }
        let due_at = lease.map_or(commit.now, |lease| lease.until);
        outbox::post_due_at(connection, notice, commit.now, due_at).await?;
    }
    Ok(leased)
}

/// Fails with a conflict unless the game is still as it was loaded.
async fn update_summary(
    connection: &mut AnyConnection,
    stored: &mut StoredGame,
    now: Time,
) -> Result<()> {
    let renewal = holds::renew(stored, now);
    let clock = match renewal {
        Some(_) => {
            "held_for = $13, due_at = $14, downtime = $15, has_live_clock = $16, recall_at = NULL"
        }
        None => {
            "due_at = CASE WHEN held_for IS NULL AND recall_at IS NULL
                THEN $8 + downtime ELSE due_at END"
        }
    };
    let text = format!(
        "UPDATE games SET sequence = $3, moves = $4, to_play = $5, offer_by = $6, deadline = $7,
            alarm_at = $8, updated_at = $9, engine_due_at = $10, plans = $11, {clock}
         WHERE id = $1 AND sequence = $2 AND plans = $12"
    );
    let game = &stored.game;
    let mut update = sql!(
        text,
        stored.id,
        stored.saved,
        game.sequence(),
        Count(game.position().moves().len()),
        game.to_play(),
        game.offer().map(|offer| offer.by),
        game.deadline(),
        game.next_due(),
        now,
        stored.engine_to_play().map(|_| now),
        stored.plans,
        stored.saved_plans,
    );
    if let Some(renewal) = renewal {
        update = update.bind(renewal.held_for).bind(renewal.due_at);
        update = (update.bind(stored.downtime)).bind(Flag(game.terms().clock.is_live()));
    }
    if update.run(connection).await? == 0 {
        return Err(StoreError::Conflict);
    }
    // Writing the phase updates three indexes, so that is done only when it changes.
    let is_start = |entry: &Entry| matches!(entry.event, Event::Accepted { .. });
    if game.ending().is_some() || stored.unsaved().iter().any(is_start) {
        sql!(
            "UPDATE games SET phase = $2, winner = $3, win_type = $4,
                rematch_of = CASE WHEN $2 <> 'unplayed' THEN rematch_of END
             WHERE id = $1",
            stored.id,
            Phase::of(game),
            game.ending().and_then(Ending::winner),
            game.position().proof().map(|proof| proof.win_type()),
        )
        .run(connection)
        .await?;
    }
    Ok(())
}
