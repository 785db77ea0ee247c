//! What a tournament hears of its games and its message, and what it tells its channel.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::stored::{Progress, Tournament};
use crate::game::Time;
use crate::ids::{GameId, MessageId, TournamentId};
use crate::store::Result;
use crate::store::outbox::{self, Notice, Subject};
use crate::store::sql::sql;
use crate::tournament::{Outcome, Pairing, Seed};

/// What players must be told, and would miss in an edit of the standings. It is part of a notice's
/// subject, so the names and the order of the fields are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    /// The organiser changed the start or the rounds, as they were at this revision.
    NewPlan {
        revision: usize,
    },
    Break {
        before_round: usize,
    },
    Bye {
        player: Seed,
        round: usize,
    },
    LeftOut {
        player: Seed,
        missed: GameId,
    },
}

/// Scores a game that has just ended, if it is a tournament's.
pub async fn record_result(
    connection: &mut AnyConnection,
    game: GameId,
    outcome: Outcome,
    now: Time,
) -> Result<()> {
    let which = sql!("SELECT tournament FROM pairings WHERE game = $1", game);
    let Some(id) = which.list(connection).await?.pop() else {
        return Ok(());
    };
    let Some(tournament) = note_change(connection, id, now).await? else {
        return Ok(());
    };
    // A game may end by itself between an early finish and its cancellation.
    let outcome = match tournament.progress {
        Progress::Finished => Outcome::Void,
        _ => outcome,
    };
    let text = "UPDATE pairings SET outcome = $2 WHERE game = $1 RETURNING *";
    for pairing in sql!(text, game, outcome)
        .rows::<Pairing>(connection)
        .await?
    {
        if let Outcome::Walkover(winner) = outcome
            && tournament.terms.limits_first_move
        {
            let (player, missed) = (pairing.seats[winner.other()], game);
            let text = "UPDATE entrants SET away = 1 WHERE tournament = $1 AND seed = $2";
            sql!(text, id, player).run(connection).await?;
            let bulletin = Bulletin::LeftOut { player, missed };
            post(connection, &tournament, bulletin, now).await?;
        }
    }
    Ok(())
}

/// Notes which message shows the standings of this `revision`.
pub async fn set_message(
    connection: &mut AnyConnection,
    id: TournamentId,
    revision: usize,
    message: MessageId,
    now: Time,
) -> Result<()> {
    // Mostly it is the same message again, which needs no lock.
    let text = "UPDATE tournaments SET message = $2 WHERE id = $1 AND COALESCE(message, 0) <> $2";
    let is_new = sql!(text, id, message).run(connection).await? > 0;
    // If the answer to an earlier revision's post was lost, that is what the message still says.
    if is_new && revision > 1 {
        note_change(connection, id, now).await?;
    }
    Ok(())
}

/// Makes the tournament due for its next step, and its message due for an edit. Gives it without
/// its entrants and pairings.
pub(super) async fn note_change(
    connection: &mut AnyConnection,
    id: TournamentId,
    now: Time,
) -> Result<Option<Tournament>> {
    let text = "UPDATE tournaments SET revision = revision + 1, due_at = $2 WHERE id = $1
                RETURNING *";
    let changed = sql!(text, id, now).rows(connection).await?.pop();
    if let Some(Tournament {
        revision, place, ..
    }) = changed
    {
        // A new subject, since the last may be on its way out with the old standings.
        let standings = |revision| Subject::Standings {
            tournament: id,
            revision,
        };
        outbox::withdraw(connection, standings(revision - 1)).await?;
        outbox::post(connection, Notice::new(standings(revision), place), now).await?;
    }
    Ok(changed)
}

pub(super) async fn post(
    connection: &mut AnyConnection,
    tournament: &Tournament,
    bulletin: Bulletin,
    now: Time,
) -> Result<()> {
    let subject = Subject::Bulletin {
        tournament: tournament.id,
        bulletin,
    };
    outbox::post(connection, Notice::new(subject, tournament.place), now).await
}
