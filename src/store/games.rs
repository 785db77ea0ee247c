//! Finding games and reading their events.

use std::ops::RangeInclusive;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::{Count, Flag, stored};
use super::holds::Hold;
use super::seating::Seating;
use super::sql::{Statement, sql};
use super::{Result, Store, StoreError};
use crate::board::Variant;
use crate::game::{Entry, Game, Plans, Seat, Sequence, Span, Stage, Time};
use crate::ids::{Cause, ChannelId, GameId, Place, UserId};

/// The version of the JSON in which events are written.
pub(super) const EVENT_VERSION: i64 = 1;

/// A game's stage, as coarsely as lists need it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Challenge,
    UnderWay,
    /// Won or drawn.
    Finished,
    /// Started, and ended with no result.
    Cancelled,
    /// Never accepted.
    Unplayed,
}

impl Phase {
    const ALL: [Self; 5] = [
        Self::Challenge,
        Self::UnderWay,
        Self::Finished,
        Self::Cancelled,
        Self::Unplayed,
    ];

    pub(super) fn of(game: &Game) -> Self {
        match game.stage() {
            Stage::Challenge => Self::Challenge,
            Stage::Playing => Self::UnderWay,
            Stage::Over(ending) if ending.is_result() => Self::Finished,
            Stage::Over(_) if game.has_started() => Self::Cancelled,
            Stage::Over(_) => Self::Unplayed,
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::UnderWay => "live",
            Self::Finished => "finished",
            Self::Cancelled => "cancelled",
            Self::Unplayed => "unplayed",
        }
    }
}

stored!(names: Phase);

/// What is known of a game without replaying it.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub seating: Seating,
    pub board: String,
    pub board_name: Option<String>,
    pub rated: bool,
    pub has_clock: bool,
    /// Whether a player has let it be shown anywhere in its server.
    pub is_shared: bool,
    pub sequence: Sequence,
    pub phase: Phase,
    pub moves: usize,
    pub to_play: Option<Seat>,
    pub offer_by: Option<Seat>,
    pub winner: Option<Seat>,
    /// How long the bot has been down during this game.
    pub downtime: Span,
    pub deadline: Option<Time>,
    pub hold: Option<Hold>,
    pub plans: Plans,
}

impl FromRow<'_, AnyRow> for Summary {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let downtime: Span = row.try_get("downtime")?;
        Ok(Self {
            id: row.try_get("id")?,
            seating: Seating::from_row(row)?,
            board: row.try_get("board")?,
            board_name: row.try_get("board_name")?,
            rated: row.try_get::<Flag, _>("rated")?.0,
            has_clock: row.try_get::<Flag, _>("has_clock")?.0,
            is_shared: row.try_get::<Flag, _>("shared")?.0,
            sequence: row.try_get("sequence")?,
            phase: row.try_get("phase")?,
            moves: row.try_get::<Count, _>("moves")?.0,
            to_play: row.try_get("to_play")?,
            offer_by: row.try_get("offer_by")?,
            winner: row.try_get("winner")?,
            hold: Hold::of_row(row)?,
            plans: row.try_get("plans")?,
            downtime,
            deadline: row
                .try_get::<Option<Time>, _>("deadline")?
                .map(|at| at + downtime),
        })
    }
}

impl Summary {
    /// The board as players know it.
    pub fn board_label(&self) -> &str {
        self.board_name.as_ref().unwrap_or(&self.board)
    }

    /// The deadline, unless the clock is held until its player has been pinged.
    pub fn fixed_deadline(&self) -> Option<Time> {
        self.deadline
            .filter(|_| !matches!(self.hold, Some(Hold::Undelivered { .. })))
    }

    /// The seat that has a challenge or an offer to answer.
    pub fn to_answer(&self) -> Option<Seat> {
        match self.phase {
            Phase::Challenge => Some(Seat::Opponent),
            Phase::UnderWay => self.offer_by.map(Seat::other),
            _ => None,
        }
    }

    pub fn awaits_answer_of(&self, user: UserId) -> bool {
        self.to_answer().is_some() && self.to_answer() == self.seating.seat_of(user)
    }

    /// False while the game is paused, when it has no deadline.
    pub fn awaits_move_of(&self, user: UserId) -> bool {
        self.deadline.is_some()
            && self.to_play.is_some()
            && self.to_play == self.seating.seat_of(user)
    }
}

/// A query for the games that meet `condition` and in which the user `$1` has a seat.
///
/// It is a union, since with `OR` the databases would not use the two seats' indexes.
pub(super) fn of_player(condition: &str) -> String {
    format!(
        "SELECT * FROM games WHERE challenger = $1 + 0 AND {condition}
         UNION ALL SELECT * FROM games WHERE opponent = $1 + 0 AND {condition}"
    )
}

pub(super) const ACTIVE: &str = "phase IN ('challenge', 'live')";

pub async fn summary(store: &Store, id: GameId) -> Result<Option<Summary>> {
    let game = sql!("SELECT * FROM games WHERE id = $1", id);
    Ok(store.rows(game).await?.pop())
}

/// The user's challenges and games under way that belong to `place`, oldest first.
pub async fn active_games_at(store: &Store, user: UserId, place: Place) -> Result<Vec<Summary>> {
    let games = of_player(&format!("{ACTIVE} AND $2 IN (channel, thread)"));
    let mut games = summaries(store, sql!(games + " ORDER BY id", user, place.channel)).await?;
    games.retain(|game| game.seating.is_at(place));
    Ok(games)
}

/// The user's challenges and games under way everywhere, oldest first.
pub async fn active_games(store: &Store, user: UserId) -> Result<Vec<Summary>> {
    summaries(store, sql!(of_player(ACTIVE) + " ORDER BY id", user)).await
}

/// The challenges and games under way in a channel and its threads.
pub async fn active_games_under(store: &Store, channel: ChannelId) -> Result<Vec<GameId>> {
    let text = format!(
        "SELECT id FROM games WHERE (channel = $1 OR thread = $1 OR parent = $1) AND {ACTIVE}"
    );
    store.list(sql!(text, channel)).await
}

/// Counts the user's games under way and own challenges.
pub async fn count_commitments(store: &Store, user: UserId) -> Result<usize> {
    let text = format!(
        "SELECT COUNT(*) FROM ({}) AS active WHERE phase = 'live' OR challenger = $1",
        of_player(ACTIVE)
    );
    Ok(store.single::<Count>(sql!(text, user)).await?.0)
}

/// Counts the challenges to one person, or to anyone, that are open or came to nothing `since`.
pub async fn count_unaccepted(
    store: &Store,
    from: UserId,
    to: Option<UserId>,
    since: Time,
) -> Result<usize> {
    let text = "SELECT COUNT(*) FROM games
                WHERE challenger = $1 AND phase IN ('challenge', 'unplayed')
                    AND COALESCE(opponent, 0) = COALESCE($2, 0)
                    AND (phase = 'challenge' OR updated_at > $3)";
    Ok(store.single::<Count>(sql!(text, from, to, since)).await?.0)
}

/// Counts the user's games of one variant that began, and are older than `game`.
pub async fn count_before(
    store: &Store,
    user: UserId,
    variant: Variant,
    game: GameId,
) -> Result<usize> {
    let older = of_player("phase IN ('live', 'finished') AND variant = $2 AND id < $3");
    let text = format!("SELECT COUNT(*) FROM ({older}) AS older");
    Ok(store
        .single::<Count>(sql!(text, user, variant, game))
        .await?
        .0)
}

pub async fn rematch_of(store: &Store, game: GameId) -> Result<Option<Summary>> {
    Ok(summaries(
        store,
        sql!("SELECT * FROM games WHERE rematch_of = $1", game),
    )
    .await?
    .pop())
}

/// The newest games in one phase that belong to `channel`, whoever plays them.
pub async fn games_in(
    store: &Store,
    channel: ChannelId,
    phase: Phase,
    most: usize,
) -> Result<Vec<Summary>> {
    let text = "SELECT * FROM games WHERE channel = $1 AND phase = $2
                UNION ALL SELECT * FROM games WHERE thread = $1 AND phase = $2
                ORDER BY id DESC LIMIT $3";
    summaries(store, sql!(text, channel, phase, Count(most))).await
}

/// The game that ended last at `place`: the user's own, or else anyone's.
pub async fn last_ended_at(store: &Store, user: UserId, place: Place) -> Result<Option<Summary>> {
    let text = "SELECT * FROM games
                WHERE (channel = $2 OR thread = $2) AND phase IN ('finished', 'cancelled')
                ORDER BY CASE WHEN $1 IN (challenger, opponent) THEN 0 ELSE 1 END,
                    updated_at DESC, id DESC
                LIMIT 1";
    Ok(summaries(store, sql!(text, user, place.channel))
        .await?
        .pop())
}

/// Leaves out a row that cannot be read, so that it hides no other game.
pub(super) async fn summaries(store: &Store, statement: Statement) -> Result<Vec<Summary>> {
    let rows = statement
        .query()?
        .fetch_all(&mut *store.read().await?)
        .await?;
    let read = |row: &AnyRow| {
        let game = row.try_get::<i64, _>("id").ok();
        Summary::from_row(row)
            .inspect_err(|error| tracing::error!(game, %error, "skipped an unreadable game"))
            .ok()
    };
    Ok(rows.iter().filter_map(read).collect())
}

pub async fn history(
    store: &Store,
    id: GameId,
    events: RangeInclusive<Sequence>,
) -> Result<Vec<Entry>> {
    let (first, last) = events.into_inner();
    let text = "SELECT version, at, body FROM events
                WHERE game = $1 + 0 AND sequence BETWEEN $2 AND $3 ORDER BY sequence";
    let rows = store.rows(sql!(text, id, first, last)).await?;
    if first.0 + rows.len() != last.0 + 1 {
        return Err(StoreError::Unreadable(format!(
            "game {id} lacks some of its events"
        )));
    }
    rows.into_iter().map(|row| read_entry(id, row)).collect()
}

pub async fn share(store: &Store, game: GameId) -> Result<()> {
    store
        .change(sql!("UPDATE games SET shared = 1 WHERE id = $1", game))
        .await
}

/// Also ends the spectators' links, any of which may have come from outside the game's channel.
pub async fn unshare(store: &Store, game: GameId) -> Result<()> {
    let mut transaction = store.begin().await?;
    for text in [
        "UPDATE games SET shared = 0 WHERE id = $1",
        "DELETE FROM links WHERE game = $1 AND NOT EXISTS
            (SELECT 1 FROM games WHERE id = $1 AND links.player IN (challenger, opponent))",
    ] {
        sql!(text, game).run(&mut transaction).await?;
    }
    transaction.commit().await
}

pub async fn has_seen(store: &Store, cause: Cause) -> Result<bool> {
    store
        .exists(sql!("SELECT 1 FROM events WHERE cause = $1", cause))
        .await
}

fn read_entry(id: GameId, (version, at, body): (i64, Time, String)) -> Result<Entry> {
    let unreadable = |cause: String| StoreError::Unreadable(format!("game {id} has {cause}"));
    if version != EVENT_VERSION {
        return Err(unreadable(format!(
            "an event of the unknown version {version}"
        )));
    }
    let event = serde_json::from_str(&body)
        .map_err(|error| unreadable(format!("a damaged event: {error}")))?;
    Ok(Entry { at, event })
}
