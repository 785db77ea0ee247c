//! How far each player has got against the engine, in each of the games, wherever they played.
//!
//! It all follows from their finished games that began on an empty board.

use sqlx::AnyConnection;

use super::columns::stored;
use super::sql::sql;
use super::stored_game::StoredGame;
use super::{Result, Store};
use crate::board::Variant;
use crate::engine::Level;
use crate::game::{Ending, Event, Seat};
use crate::ids::{GameId, UserId};

/// A win on a smaller board shows too little to go on a profile.
const FEWEST_CELLS: usize = 50;

/// What a game on the ladder shows of its player.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Played,
    /// On a board of full size, with no hint and no undo.
    PlayedUnaided,
}

impl Step {
    const ALL: [Self; 2] = [Self::Played, Self::PlayedUnaided];

    fn id(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::PlayedUnaided => "unaided",
        }
    }

    fn of(stored: &StoredGame) -> Option<Self> {
        let game = &stored.game;
        let counts =
            game.ending().is_some_and(Ending::is_result) && game.terms().opening.is_empty();
        stored.seating.engine().filter(|_| counts)?;
        let mut events = game.history().iter().map(|entry| &entry.event);
        let had_aid =
            events.any(|event| matches!(event, Event::Hinted { .. } | Event::Undone { .. }));
        Some(
            match had_aid || game.position().board().cell_count() < FEWEST_CELLS {
                true => Self::Played,
                false => Self::PlayedUnaided,
            },
        )
    }
}

stored!(names: Step);

/// Puts a game that has just ended on the ladder, if it belongs there.
pub(super) async fn record(connection: &mut AnyConnection, stored: &StoredGame) -> Result<()> {
    if let Some(step) = Step::of(stored) {
        sql!(
            "UPDATE games SET ladder = $2 WHERE id = $1",
            stored.id,
            step
        )
        .run(connection)
        .await?;
    }
    Ok(())
}

/// The level at which the player goes on.
pub async fn next_level(store: &Store, player: UserId, variant: Variant) -> Result<Level> {
    let next = after(&mut *store.read().await?, player, variant, None).await?;
    Ok(next.unwrap_or(Level::Beginner))
}

/// The level to which a finished game moves its player, if it moves them.
pub async fn offered_after(store: &Store, stored: &StoredGame) -> Result<Option<Level>> {
    offer(&mut *store.read().await?, stored).await
}

pub(super) async fn offer(
    connection: &mut AnyConnection,
    stored: &StoredGame,
) -> Result<Option<Level>> {
    let (Some(player), Some(_)) = (stored.seating.seats.challenger.user(), Step::of(stored)) else {
        return Ok(None);
    };
    let variant = stored.game.position().board().variant();
    let next = after(connection, player, variant, Some(stored.id)).await?;
    Ok(next.filter(|&next| Some(next) != stored.seating.engine()))
}

/// Up after a win, and down after two losses running at one level. Games that ended after `last`
/// are left out.
async fn after(
    connection: &mut AnyConnection,
    player: UserId,
    variant: Variant,
    last: Option<GameId>,
) -> Result<Option<Level>> {
    let text = "SELECT engine_level, winner FROM games
                WHERE challenger = $1 AND variant = $2 AND ladder IS NOT NULL
                    AND ($3 IS NULL OR (updated_at, id) <= (SELECT updated_at, id FROM games WHERE id = $3))
                ORDER BY updated_at DESC, id DESC LIMIT 2";
    let results: Vec<(Level, Option<Seat>)> =
        sql!(text, player, variant, last).rows(connection).await?;
    Ok(match results[..] {
        [(level, Some(Seat::Challenger)), ..] => level.above().or(Some(level)),
        [latest @ (level, Some(Seat::Opponent)), before] if before == latest => {
            level.below().or(Some(level))
        }
        [(level, _), ..] => Some(level),
        [] => None,
    })
}

/// In each game, the highest level that the player has beaten unaided.
pub async fn highest_beaten(store: &Store, player: UserId) -> Result<Vec<(Variant, Level)>> {
    let text = "SELECT DISTINCT variant, engine_level FROM games
                WHERE challenger = $1 AND ladder = $2 AND winner = $3";
    let beaten: Vec<(Variant, Level)> = store
        .rows(sql!(text, player, Step::PlayedUnaided, Seat::Challenger))
        .await?;
    let highest = |variant| {
        beaten
            .iter()
            .copied()
            .filter(|&(of, _)| of == variant)
            .max_by_key(|&(_, level)| level)
    };
    Ok(Variant::ALL.into_iter().filter_map(highest).collect())
}
