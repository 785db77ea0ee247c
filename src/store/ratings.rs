//! Glicko-2 ratings, for each server and game, and players' records.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::columns::Count;
use super::games::{Summary, summaries};
use super::sql::{Statement, sql};
use super::stored_game::{RatingChange, StoredGame};
use super::{Result, Store};
use crate::board::Variant;
use crate::game::{BySeat, Ending, Seat, Span, Time};
use crate::ids::{GameId, Person, Server, UserId};
use crate::rules::WinType;

/// A rating's deviation grows with each such period in which its player has no rated game.
const RATING_PERIOD: Span = Span::days(7);

/// A player's rating in one game.
#[derive(Clone, Debug)]
pub struct Standing {
    pub player: Person,
    pub variant: Variant,
    pub rating: Glicko2Rating,
    pub games: usize,
    rated_at: Time,
}

/// How many of a player's finished games ended in one way.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub variant: Variant,
    /// `None` for a draw.
    pub won: Option<bool>,
    pub win_type: Option<WinType>,
    pub games: usize,
}

/// Rates a game that has just ended, if it counts.
pub(super) async fn rate(
    connection: &mut AnyConnection,
    stored: &StoredGame,
    now: Time,
) -> Result<Vec<RatingChange>> {
    let (game, seats) = (&stored.game, &stored.seating.seats);
    let result = game
        .ending()
        .filter(|ending| ending.can_be_rated() && game.terms().rated);
    let (Some(ending), Some(challenger), Some(opponent)) =
        (result, seats.challenger.person(), seats.opponent.person())
    else {
        return Ok(Vec::new());
    };
    let players = BySeat {
        challenger,
        opponent,
    };
    let (server, variant) = (
        stored.seating.place.server,
        game.position().board().variant(),
    );

    let for_seat = |text: &'static str, seat: Seat, glicko: Glicko2Rating| {
        let (rating, deviation, volatility) = (glicko.rating, glicko.deviation, glicko.volatility);
        let Person { id, name } = players[seat].clone();
        sql!(
            text, server, variant, id, rating, deviation, volatility, name, now
        )
    };

    // The upsert locks each row; taking them in one order keeps two games from deadlocking.
    let mut order = Seat::ALL;
    order.sort_by_key(|&seat| players[seat].id);
    let mut before = BySeat::from_fn(|_| Glicko2Rating::new());
    for seat in order {
        let text = "INSERT INTO ratings
                        (server, variant, player, rating, deviation, volatility, name, rated_at, games)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1)
                    ON CONFLICT (server, variant, player) DO UPDATE SET games = ratings.games + 1
                    RETURNING *";
        for standing in for_seat(text, seat, before[seat])
            .rows::<Standing>(connection)
            .await?
        {
            before[seat] = standing.at(now).rating;
        }
    }

    let after = after_game(before, ending);
    let mut changes = Vec::new();
    for seat in Seat::ALL {
        let text = "UPDATE ratings SET rating = $4, deviation = $5, volatility = $6,
                        name = $7, rated_at = $8, hidden = 0
                    WHERE server = $1 AND variant = $2 AND player = $3";
        for_seat(text, seat, after[seat]).run(connection).await?;
        let (before, after) = (before[seat].rating, after[seat].rating);
        let text = "INSERT INTO rating_changes (game, seat, rating_before, rating_after)
                    VALUES ($1, $2, $3, $4)";
        sql!(text, stored.id, seat, before, after)
            .run(connection)
            .await?;
        changes.push(RatingChange {
            seat,
            before,
            after,
        });
    }
    Ok(changes)
}

fn after_game(before: BySeat<Glicko2Rating>, ending: Ending) -> BySeat<Glicko2Rating> {
    let outcome = match ending.winner() {
        Some(Seat::Challenger) => Outcomes::WIN,
        Some(Seat::Opponent) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (challenger, opponent) = glicko2(
        &before.challenger,
        &before.opponent,
        &outcome,
        &Glicko2Config::new(),
    );
    BySeat {
        challenger,
        opponent,
    }
}

impl FromRow<'_, AnyRow> for Standing {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            player: Person {
                id: row.try_get("player")?,
                name: row.try_get("name")?,
            },
            variant: row.try_get("variant")?,
            rating: Glicko2Rating {
                rating: row.try_get("rating")?,
                deviation: row.try_get("deviation")?,
                volatility: row.try_get("volatility")?,
            },
            games: row.try_get::<Count, _>("games")?.0,
            rated_at: row.try_get("rated_at")?,
        })
    }
}

impl Standing {
    /// As it is `now`, after the rating periods in which its player did not play.
    fn at(mut self, now: Time) -> Self {
        /// Forty years, after which any deviation is a newcomer's.
        const MOST_PERIODS: i64 = 2000;
        for _ in 0..((now - self.rated_at).0 / RATING_PERIOD.0).min(MOST_PERIODS) {
            self.rating = decay_deviation(&self.rating);
        }
        self
    }
}

async fn standings_at(store: &Store, query: Statement, now: Time) -> Result<Vec<Standing>> {
    let standings = store.rows::<Standing>(query).await?.into_iter();
    Ok(standings.map(|standing| standing.at(now)).collect())
}

/// The games of the server `$2` that the player `$1` finished in `seat`. An index holds them in
/// the order of their ends, with their results.
fn results_as(seat: Seat) -> String {
    format!(
        "games WHERE {} = $1 AND phase = 'finished' AND server = $2",
        seat.id()
    )
}

pub async fn rating_changes(store: &Store, game: GameId) -> Result<Vec<RatingChange>> {
    let text = "SELECT seat, rating_before, rating_after FROM rating_changes WHERE game = $1 ORDER BY seat";
    let change = |(seat, before, after)| RatingChange {
        seat,
        before,
        after,
    };
    let rows = store.rows(sql!(text, game)).await?;
    Ok(rows.into_iter().map(change).collect())
}

/// The best `most` players of one game, best first.
pub async fn leaderboard(
    store: &Store,
    server: Server,
    variant: Variant,
    most: usize,
    now: Time,
) -> Result<Vec<Standing>> {
    let text = "SELECT * FROM ratings WHERE server = $1 AND variant = $2 AND hidden = 0
                ORDER BY rating DESC, player LIMIT $3";
    standings_at(store, sql!(text, server, variant, Count(most)), now).await
}

/// Everyone on any of the server's leaderboards, those who have been idle longest first.
pub async fn ranked_players(store: &Store, server: Server) -> Result<Vec<Person>> {
    let text = "SELECT player, MAX(name) AS name FROM ratings WHERE server = $1 AND hidden = 0
                GROUP BY player ORDER BY MAX(rated_at), player";
    let rows = store.rows(sql!(text, server)).await?.into_iter();
    Ok(rows.map(|(id, name)| Person { id, name }).collect())
}

/// Takes the player off each of the server's leaderboards, until they are next rated on it.
pub async fn hide_player(store: &Store, server: Server, player: UserId) -> Result<()> {
    let text = "UPDATE ratings SET hidden = 1 WHERE server = $1 AND player = $2";
    store.change(sql!(text, server, player)).await
}

pub async fn standings(
    store: &Store,
    player: UserId,
    server: Server,
    now: Time,
) -> Result<Vec<Standing>> {
    let standings = sql!(
        "SELECT * FROM ratings WHERE player = $1 AND server = $2",
        player,
        server
    );
    standings_at(store, standings, now).await
}

/// The player's results against people, rated or not.
pub async fn tallies(store: &Store, player: UserId, server: Server) -> Result<Vec<Tally>> {
    let halves = Seat::ALL.map(|seat| {
        format!(
            "SELECT variant, winner, win_type, COUNT(*) AS games, '{}' AS seat
             FROM {} AND engine_level IS NULL GROUP BY variant, winner, win_type",
            seat.id(),
            results_as(seat)
        )
    });
    let tally = |(variant, winner, win_type, Count(games), seat): (_, Option<Seat>, _, _, Seat)| {
        let won = winner.map(|winner| winner == seat);
        Tally {
            variant,
            won,
            win_type,
            games,
        }
    };
    let _one_at_a_time = store.long_read.lock().await;
    let rows = store.rows(sql!(halves.join(" UNION ALL "), player, server));
    Ok(rows.await?.into_iter().map(tally).collect())
}

/// The player's finished games, latest first.
pub async fn recent_games(
    store: &Store,
    player: UserId,
    server: Server,
    most: usize,
) -> Result<Vec<Summary>> {
    const LATEST: &str = "ORDER BY updated_at DESC, id DESC LIMIT $3";
    let halves = Seat::ALL.map(|seat| {
        format!(
            "SELECT * FROM (SELECT * FROM {} {LATEST}) AS half",
            results_as(seat)
        )
    });
    let text = format!("{} {LATEST}", halves.join(" UNION ALL "));
    summaries(store, sql!(text, player, server, Count(most))).await
}
