//! Saving a game: its new events, its summary, ratings and the notices it owes, in one transaction.

use sqlx::AnyConnection;

use super::games::EVENT_VERSION;
use super::meshes::KEEP_MESH;
use super::sql::{sql, stored_by_name};
use super::{
    Cause, ChannelId, GameId, Notice, Phase, RatingChange, Result, Room, Store, StoreError,
    Summary, Table, Thread, outbox, ratings,
};
use crate::board::Variant;
use crate::engine::Level;
use crate::game::{
    BadHistory, Ending, Entry, Event, Game, Seat, Sequence, Span, Time, TimeControl,
};
use crate::rules::WinType;

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub table: Table,
    pub game: Game,
    pub rating_changes: Vec<RatingChange>,
    /// The game's own time lags the wall clock by this, so that nobody is charged for it.
    downtime: Span,
    saved: Sequence,
}

/// What goes into the database along with a game's new events.
pub struct Commit {
    pub now: Time,
    pub cause: Option<Cause>,
    /// Where the last event must be announced.
    pub rooms: Vec<Room>,
    /// A notice for this channel is leased to the caller, who is about to answer there.
    pub answering_in: Option<ChannelId>,
}

impl StoredGame {
    pub fn new(summary: Summary, game: Game) -> Self {
        let Summary {
            id,
            table,
            downtime,
            ..
        } = summary;
        Self {
            id,
            table,
            saved: game.sequence(),
            game,
            rating_changes: Vec::new(),
            downtime,
        }
    }

    /// Adds an event, which the next commit saves.
    pub fn record(&mut self, event: Event, now: Time) -> std::result::Result<(), BadHistory> {
        self.game.apply(Entry {
            at: now - self.downtime,
            event,
        })
    }

    /// What has fallen due by the wall time `now`.
    pub fn tick(&self, now: Time) -> Option<Event> {
        self.game.tick(now - self.downtime)
    }

    /// The deadline by the wall clock.
    pub fn deadline(&self) -> Option<Time> {
        self.game.deadline().map(|at| at + self.downtime)
    }

    /// The engine's level, if it owes a move.
    pub fn engine_to_play(&self) -> Option<Level> {
        self.table
            .engine()
            .filter(|_| self.game.check_turn(Seat::Opponent).is_ok())
    }

    fn unsaved(&self) -> &[Entry] {
        &self.game.history()[self.saved.0..]
    }
}

impl Store {
    /// Saves a new game. Gives the notice that is leased to the caller, if there is one.
    pub async fn create(
        &self,
        table: Table,
        game: Game,
        rematch_of: Option<GameId>,
        commit: Commit,
    ) -> Result<(StoredGame, Option<Notice>)> {
        let mut transaction = self.begin().await?;
        let board = game.position().board();
        if let Some(obj) = board.obj() {
            sql!(KEEP_MESH, board.id().to_owned(), obj.to_owned())
                .run(&mut transaction)
                .await?;
        }
        let id = sql!(
            "INSERT INTO games (server, channel, wants_thread, challenger, challenger_name,
                opponent, opponent_name, rematch_of, board, variant, rated, created_at, parent,
                engine_level, board_name, has_clock)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) RETURNING id",
            table.place.server,
            table.place.channel,
            table.thread == Thread::Wanted,
            table.seats.challenger.user(),
            table.seats.challenger.stored_name(),
            table.seats.opponent.user(),
            table.seats.opponent.stored_name(),
            rematch_of,
            game.terms().board,
            board.variant(),
            game.terms().rated,
            commit.now,
            table.parent, table.engine(), game.terms().board_name, game.terms().clock != TimeControl::NoClock,
        )
        .single(&mut transaction)
        .await?;
        let mut stored = StoredGame {
            id,
            table,
            game,
            rating_changes: Vec::new(),
            downtime: Span::ZERO,
            saved: Sequence(0),
        };
        let leased = write(&mut transaction, &stored, &commit).await?;
        transaction.commit().await?;
        stored.saved = stored.game.sequence();
        Ok((stored, leased))
    }

    /// Notes that a game's thread is open, or with `None` that it does without.
    pub async fn set_thread(&self, game: GameId, thread: Option<ChannelId>) -> Result<()> {
        let mut transaction = self.begin().await?;
        let text = "UPDATE games SET wants_thread = 0, thread = $2 WHERE id = $1";
        sql!(text, game, thread).run(&mut transaction).await?;
        let text =
            "UPDATE notices SET channel = COALESCE($2, channel) WHERE game = $1 AND room = $3";
        sql!(text, game, thread, Room::Game)
            .run(&mut transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Saves a game's new events. Gives the notice that is leased to the caller, if there is one.
    pub async fn commit(&self, stored: &mut StoredGame, commit: Commit) -> Result<Option<Notice>> {
        let mut transaction = self.begin().await?;
        let leased = write(&mut transaction, stored, &commit).await?;
        stored.rating_changes = ratings::rate(&mut transaction, stored).await?;
        transaction.commit().await?;
        stored.saved = stored.game.sequence();
        Ok(leased)
    }
}

async fn write(
    connection: &mut AnyConnection,
    stored: &StoredGame,
    commit: &Commit,
) -> Result<Option<Notice>> {
    update_summary(connection, stored, commit.now).await?;
    let mut cause = commit.cause;
    for (sequence, Entry { at, event }) in (stored.saved.0 + 1..).zip(stored.unsaved()) {
        let body = serde_json::to_string(event).map_err(std::io::Error::from)?;
        let cause = cause.take();
        sql!(
            "INSERT INTO events (game, sequence, version, at, body, cause)
             VALUES ($1, $2, $3, $4, $5, $6)",
            stored.id,
            sequence,
            EVENT_VERSION,
            *at,
            body,
            cause
        )
        .run(connection)
        .await?;
        if let Event::Accepted { .. } = event {
            let opponent = &stored.table.seats.opponent;
            let text = "UPDATE games SET opponent = $2, opponent_name = $3 WHERE id = $1";
            sql!(text, stored.id, opponent.user(), opponent.stored_name())
                .run(connection)
                .await?;
        }
    }
    if stored
        .unsaved()
        .iter()
        .any(|entry| entry.event.turns_the_page())
    {
        sql!("DELETE FROM notices WHERE game = $1", stored.id)
            .run(connection)
            .await?;
    }
    outbox::post(connection, stored, commit).await
}

/// Fails with a conflict unless the game is still as it was loaded.
async fn update_summary(
    connection: &mut AnyConnection,
    stored: &StoredGame,
    now: Time,
) -> Result<()> {
    let game = &stored.game;
    let changed =
        sql!(
        "UPDATE games SET sequence = $3, moves = $4, to_play = $5, offer_by = $6, deadline = $7,
            due_at = $8 + downtime, updated_at = $9, engine_due_at = $10
         WHERE id = $1 AND sequence = $2",
        stored.id,
        stored.saved,
        game.sequence(),
        game.position().moves().len(),
        game.to_play(),
        game.offer().map(|offer| offer.by),
        game.deadline(),
        game.next_due(), now, stored.engine_to_play().map(|_| now),
    );
    if changed.run(connection).await? == 0 {
        return Err(StoreError::Conflict);
    }
    // Three indexes hold the phase, so a plain move leaves it alone.
    if game.ending().is_some() || matches!(game.last_event(), Event::Accepted { .. }) {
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

stored_by_name!(Variant, Variant::id);
stored_by_name!(WinType, WinType::id);
