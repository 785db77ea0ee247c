//! A player's time runs only once Discord has taken a message that pings them with the position.
//! Until then their clock is held. The wait becomes part of the game's downtime, so it writes no
//! event and replays need not know of it.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::columns::in_scope;
use super::outbox::News;
use super::sql::{Statement, sql};
use super::stored_game::StoredGame;
use super::{Result, Store};
use crate::game::{Sequence, Span, Time, TimeControl};
use crate::ids::{Scope, Server, Shard};

/// How long a game waits for its player to be told, before it is cancelled.
const LONGEST_HOLD: Span = Span::days(7);
const LONGEST_LIVE_HOLD: Span = Span::days(1);
/// How long a live tournament's round waits for a game whose channel refuses the bot.
const LONGEST_REFUSAL_IN_A_ROUND: Span = Span::minutes(10);

/// The ping that the player on turn is owed.
#[derive(Clone, Copy, Debug)]
pub enum Hold {
    /// The message about this event is on its way. At the wall time `until` the game is cancelled.
    Undelivered { event: Sequence, until: Time },
    /// The bot was away, so a new one is due `at` this game time.
    Recall { at: Time },
}

impl Hold {
    pub(super) fn of_row(row: &AnyRow) -> sqlx::Result<Option<Self>> {
        let event: Option<Sequence> = row.try_get("held_for")?;
        let recall: Option<Time> = row.try_get("recall_at")?;
        Ok(match event.zip(row.try_get("due_at")?) {
            Some((event, until)) => Some(Self::Undelivered { event, until }),
            None => recall.map(|at| Self::Recall { at }),
        })
    }
}

/// What a commit writes of a clock that it holds or stops.
pub(super) struct Renewal {
    pub held_for: Option<Sequence>,
    pub due_at: Option<Time>,
}

/// Holds the clock if the unsaved events call a player to move, and ends any hold if they stop it.
pub(super) fn renew(stored: &mut StoredGame, now: Time) -> Option<Renewal> {
    let (game, clock) = (&stored.game, stored.game.terms().clock);
    let is_running = game.to_play().is_some() && !game.is_paused();
    let is_call = (stored.unsaved().iter()).any(|entry| entry.event.calls_to_move());
    if clock == TimeControl::NoClock || !game.has_started() || (is_running && !is_call) {
        return None;
    }
    let downtime = now - game.history().last()?.at;
    let until = match clock.is_live() {
        true => now + LONGEST_LIVE_HOLD,
        false => now + LONGEST_HOLD,
    };
    let (held_for, due_at) = match is_running {
        true => (Some(game.sequence()), Some(until)),
        false => (None, game.next_due().map(|at| at + downtime)),
    };
    let hold = held_for.map(|event| Hold::Undelivered { event, until });
    stored.downtime = downtime;
    stored.set_hold(hold, now);
    Some(Renewal { held_for, due_at })
}

/// Starts the game's clock, if it waits for this message.
pub(super) async fn release(connection: &mut AnyConnection, news: News, now: Time) -> Result<()> {
    let lag = "($3 - (SELECT at FROM events WHERE game = $1 AND sequence = $2))";
    let text = format!(
        "UPDATE games SET held_for = NULL, downtime = {lag}, due_at = alarm_at + {lag}
         WHERE id = $1 AND held_for = $2"
    );
    sql!(text, news.game, news.last, now)
        .run(connection)
        .await
        .map(drop)
}

/// Shortens the wait for a message that was refused, if a live round depends on it.
pub(super) async fn note_refusal(
    connection: &mut AnyConnection,
    news: News,
    now: Time,
) -> Result<()> {
    let text = "UPDATE games SET due_at = $3
                WHERE id = $1 AND held_for = $2 AND due_at > $3 AND has_live_clock = 1
                    AND EXISTS (SELECT 1 FROM pairings WHERE game = $1)";
    let until = now + LONGEST_REFUSAL_IN_A_ROUND;
    sql!(text, news.game, news.last, until)
        .run(connection)
        .await
        .map(drop)
}

/// Has each player on turn in the shard pinged again before their time can run out.
pub async fn recall_shard(store: &Store, shard: Shard, now: Time) -> Result<()> {
    let scope = in_scope(&Scope::Shards(vec![shard]));
    store.change(recall(store, &scope, now)).await
}

pub(super) fn recall_server(store: &Store, server: Server, now: Time) -> Statement {
    recall(store, "server = $2", now).bind(server)
}

/// A live game's ping goes out at once. Other games wait, so that no restart pings a whole server:
/// until their reminder is due, or if that is past, until half of the remaining time is gone.
fn recall(store: &Store, which_games: &str, now: Time) -> Statement {
    let at = "CASE WHEN has_live_clock = 1 THEN $1 - downtime
                   WHEN alarm_at < deadline THEN alarm_at
                   ELSE ($1 - downtime + deadline) / 2 END";
    let running = store.games_in_order(&format!(
        "due_at IS NOT NULL AND phase = 'live' AND has_clock = 1 AND deadline + downtime > $1
            AND held_for IS NULL AND recall_at IS NULL AND engine_due_at IS NULL AND {which_games}"
    ));
    let text =
        format!("UPDATE games SET recall_at = {at}, due_at = {at} + downtime WHERE {running}");
    sql!(text, now)
}
