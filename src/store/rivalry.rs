//! What two people have played against each other.

use super::columns::{Count, Flag};
use super::games::of_player;
use super::sql::sql;
use super::{Result, Store};
use crate::board::Variant;
use crate::game::{BySeat, Seat};
use crate::ids::{Place, UserId};

/// Two people, and where they meet.
#[derive(Clone, Copy)]
pub struct Pair {
    pub players: BySeat<UserId>,
    pub place: Place,
}

impl Pair {
    /// A query for their games that meet `condition`: those of the whole server, but as a guest
    /// only those of the one conversation.
    fn games(self, condition: &str) -> String {
        let channel = match self.place.server.is_guest() {
            true => format!("AND channel + 0 = {}", self.place.channel),
            false => String::new(),
        };
        of_player(&format!(
            "$2 IN (challenger + 0, opponent + 0) AND server + 0 = $3 {channel} AND {condition}"
        ))
    }

    /// The seat of whoever had `seat` in a game whose challenger was `challenger`.
    fn seat_now(self, challenger: UserId, seat: Seat) -> Seat {
        match challenger == self.players.challenger {
            true => seat,
            false => seat.other(),
        }
    }
}

/// How many games each has won.
pub async fn score(store: &Store, pair: Pair) -> Result<BySeat<usize>> {
    let text = format!(
        "SELECT challenger, winner, COUNT(*) FROM ({}) AS played GROUP BY challenger, winner",
        pair.games("winner IS NOT NULL")
    );
    let (players, mut wins) = (pair.players, BySeat::from_fn(|_| 0));
    let query = sql!(
        text,
        players.challenger,
        players.opponent,
        pair.place.server
    );
    for (challenger, winner, Count(games)) in store.rows(query).await? {
        wins[pair.seat_now(challenger, winner)] += games;
    }
    Ok(wins)
}

/// Whose turn it is to have Red in a game with no swap, unless it is their first. A game under
/// way counts unless it ends with no result, so that games side by side alternate too. For a
/// rated game only rated ones count, since an unrated one could be thrown to win the turn.
pub async fn due_red(
    store: &Store,
    pair: Pair,
    variant: Variant,
    rated: bool,
) -> Result<Option<Seat>> {
    let text = format!(
        "SELECT challenger, red FROM ({}) AS played
         ORDER BY (SELECT at FROM events WHERE game = played.id AND sequence = 2) DESC, id DESC
         LIMIT 1",
        pair.games(
            "red IS NOT NULL AND phase IN ('live', 'finished') AND variant = $4 AND rated >= $5"
        )
    );
    let (players, server) = (pair.players, pair.place.server);
    let query = sql!(
        text,
        players.challenger,
        players.opponent,
        server,
        variant,
        Flag(rated)
    );
    let last = store.rows(query).await?.pop();
    Ok(last.map(|(challenger, red)| pair.seat_now(challenger, red).other()))
}
