//! Glicko-2 ratings, for each server and game, and players' records.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::AnyConnection;

use super::games::of_player;
use super::sql::{Row, sql};
use super::{GameId, Result, ServerId, Store, StoredGame, Summary, UserId};
use crate::board::Variant;
use crate::game::{BySeat, Ending, Seat};
use crate::rules::WinType;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: f64,
    pub after: f64,
}

/// A player's rating in one game.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: UserId,
    pub variant: Variant,
    pub rating: Glicko2Rating,
    pub games: usize,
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

/// Rates a game if it has just ended with a result. Only one commit can end a game.
pub(super) async fn rate(
    connection: &mut AnyConnection,
    stored: &StoredGame,
) -> Result<Vec<RatingChange>> {
    let (game, seats) = (&stored.game, &stored.table.seats);
    let result = game
        .ending()
        .filter(|ending| ending.is_result() && game.terms().rated);
    let (Some(ending), Some(challenger), Some(opponent)) =
        (result, seats.challenger.user(), seats.opponent.user())
    else {
        return Ok(Vec::new());
    };
    let players = BySeat {
        challenger,
        opponent,
    };
    let (server, variant) = (stored.table.place.server, game.position().board().variant());

    let for_seat = |text: &'static str, seat: Seat, glicko: Glicko2Rating| {
        let (rating, deviation, volatility) = (glicko.rating, glicko.deviation, glicko.volatility);
        let player = players[seat];
        sql!(text, server, variant, player, rating, deviation, volatility)
    };

    // The upsert locks each row; taking them in one order keeps two games from deadlocking.
    let mut order = Seat::ALL;
    order.sort_by_key(|&seat| players[seat]);
    let mut before = BySeat::from_fn(|_| Glicko2Rating::new());
    for seat in order {
        let text = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, 1)
                    ON CONFLICT (server, variant, player) DO UPDATE SET games = ratings.games + 1
                    RETURNING *";
        for row in for_seat(text, seat, before[seat]).rows(connection).await? {
            before[seat] = read_standing(&row)?.rating;
        }
    }

    let after = after_game(before, ending);
    let mut changes = Vec::new();
    for seat in Seat::ALL {
        let text = "UPDATE ratings SET rating = $4, deviation = $5, volatility = $6
                    WHERE server = $1 AND variant = $2 AND player = $3";
        for_seat(text, seat, after[seat]).run(connection).await?;
        let (before, after) = (before[seat].rating, after[seat].rating);
        let text = "INSERT INTO rating_changes VALUES ($1, $2, $3, $4)";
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

fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        player: row.get("player")?,
        variant: row.get("variant")?,
        rating: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        games: row.get("games")?,
    })
}

const FINISHED_IN_SERVER: &str = "phase = 'finished' AND server = $2";

impl Store {
    pub async fn rating_changes(&self, game: GameId) -> Result<Vec<RatingChange>> {
        let changes = sql!(
            "SELECT * FROM rating_changes WHERE game = $1 ORDER BY seat",
            game
        );
        let read = |row: &Row| {
            Ok(RatingChange {
                seat: row.get("seat")?,
                before: row.get("rating_before")?,
                after: row.get("rating_after")?,
            })
        };
        self.rows(changes, read).await
    }

    /// The best `most` players of one game, best first.
    pub async fn leaderboard(
        &self,
        server: ServerId,
        variant: Variant,
        most: usize,
    ) -> Result<Vec<Standing>> {
        let text = "SELECT * FROM ratings WHERE server = $1 AND variant = $2
                    ORDER BY rating DESC, player LIMIT $3";
        self.rows(sql!(text, server, variant, most), read_standing)
            .await
    }

    pub async fn standings(&self, player: UserId, server: ServerId) -> Result<Vec<Standing>> {
        let standings = sql!(
            "SELECT * FROM ratings WHERE player = $1 AND server = $2",
            player,
            server
        );
        self.rows(standings, read_standing).await
    }

    /// The player's results against people, rated or not.
    pub async fn tallies(&self, player: UserId, server: ServerId) -> Result<Vec<Tally>> {
        let text = format!(
            "SELECT variant, winner, win_type, COUNT(*) AS games,
                CASE WHEN challenger = $1 THEN 'challenger' ELSE 'opponent' END AS seat
             FROM ({}) AS finished WHERE engine_level IS NULL
             GROUP BY variant, winner, win_type, seat",
            of_player(FINISHED_IN_SERVER)
        );
        let read = |row: &Row| {
            let seat: Seat = row.get("seat")?;
            Ok(Tally {
                variant: row.get("variant")?,
                won: row
                    .get::<Option<Seat>>("winner")?
                    .map(|winner| winner == seat),
                win_type: row.get("win_type")?,
                games: row.get("games")?,
            })
        };
        self.rows(sql!(text, player, server), read).await
    }

    /// The player's finished games, latest first.
    pub async fn recent_games(
        &self,
        player: UserId,
        server: ServerId,
        most: usize,
    ) -> Result<Vec<Summary>> {
        let text = of_player(FINISHED_IN_SERVER) + " ORDER BY updated_at DESC, id DESC LIMIT $3";
        self.summaries(sql!(text, player, server, most)).await
    }
}
