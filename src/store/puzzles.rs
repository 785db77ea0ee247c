//! The puzzles that each player has been shown, and the ratings of both.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::AnyConnection;

use super::columns::{Count, Flag, stored};
use super::sql::{Statement, sql};
use super::{Result, Store, lessons};
use crate::ids::UserId;
use crate::puzzle::{Puzzle, PuzzleId, Theme};

/// A low rating makes the first puzzles easy, and a high deviation makes it adapt fast.
pub const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 700.0,
    deviation: 350.0,
    volatility: 0.06,
};

/// A player's work on one puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// The moves of both sides since the puzzle's start, with a space after each.
    pub line: String,
    pub series: Series,
    /// How many hints the player has had for the present move.
    pub hints: usize,
    /// Whether it can no longer be rated.
    pub is_settled: bool,
}

/// What the next puzzle should be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub board: Option<String>,
    pub theme: Option<Theme>,
}

/// A player's rating, before and after a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub before: f64,
    pub after: f64,
}

stored!(json: Series);
stored!(PuzzleId as String, |id| id.to_string(), |text| text
    .parse()
    .ok());

/// Makes a puzzle the player's current one, from its start.
pub async fn begin(store: &Store, player: UserId, puzzle: PuzzleId, series: Series) -> Result<()> {
    let text = "INSERT INTO puzzle_attempts (player, puzzle, line, series, settled, turn)
                VALUES ($1, $2, '', $3, 0,
                    (SELECT COALESCE(MAX(turn), 0) + 1 FROM puzzle_attempts WHERE player = $1))
                ON CONFLICT (player, puzzle)
                DO UPDATE SET line = '', hints = 0, series = $3, turn = excluded.turn";
    let mut transaction = store.begin().await?;
    sql!(text, player, puzzle, series)
        .run(&mut transaction)
        .await?;
    lessons::close(&mut transaction, player).await?;
    transaction.commit().await
}

/// The attempt at one puzzle, or at the one that was shown last.
pub async fn attempt(
    store: &Store,
    player: UserId,
    puzzle: Option<PuzzleId>,
) -> Result<Option<Attempt>> {
    let text = "SELECT puzzle, line, series, hints, settled FROM puzzle_attempts
                WHERE player = $1 AND puzzle = COALESCE($2, puzzle) ORDER BY turn DESC LIMIT 1";
    let row = store.rows(sql!(text, player, puzzle)).await?.pop();
    Ok(row.map(
        |(puzzle, line, series, Count(hints), Flag(is_settled))| Attempt {
            hints,
            is_settled,
            puzzle,
            line,
            series,
        },
    ))
}

/// A hint settles the attempt, with no result.
pub async fn save(store: &Store, player: UserId, attempt: &Attempt) -> Result<()> {
    let text = "UPDATE puzzle_attempts
                SET line = $3, hints = $4, settled = CASE WHEN $4 > 0 THEN 1 ELSE settled END
                WHERE player = $1 AND puzzle = $2";
    let Attempt {
        puzzle,
        line,
        hints,
        ..
    } = attempt;
    store
        .change(sql!(text, player, *puzzle, *line, Count(*hints)))
        .await
}

/// The puzzles that the player has been shown. A later one has a higher number, from 1.
pub async fn shown(store: &Store, player: UserId) -> Result<HashMap<PuzzleId, usize>> {
    let text = "SELECT puzzle, turn FROM puzzle_attempts WHERE player = $1";
    let rows = store.rows(sql!(text, player)).await?.into_iter();
    Ok(rows.map(|(puzzle, Count(turn))| (puzzle, turn)).collect())
}

/// `None` until they have had a result.
pub async fn player_rating(store: &Store, player: UserId) -> Result<Option<f64>> {
    let text = "SELECT rating FROM puzzle_solvers WHERE player = $1";
    Ok(store.list(sql!(text, player)).await?.pop())
}

/// Those of the puzzles that anyone has tried.
pub async fn puzzle_ratings(store: &Store) -> Result<HashMap<PuzzleId, f64>> {
    let rows = store
        .rows(sql!("SELECT puzzle, rating FROM puzzle_ratings"))
        .await?;
    Ok(HashMap::from_iter(rows))
}

/// Rates the player against the puzzle, unless they have had a result on it before.
pub async fn settle(
    store: &Store,
    player: UserId,
    puzzle: &Puzzle,
    is_solved: bool,
) -> Result<Option<Change>> {
    let mut transaction = store.begin().await?;
    let first =
        "UPDATE puzzle_attempts SET settled = 1 WHERE player = $1 AND puzzle = $2 AND settled = 0";
    if sql!(first, player, puzzle.id).run(&mut transaction).await? == 0 {
        return Ok(None);
    }
    let untried = Glicko2Rating {
        rating: puzzle.first_rating(),
        deviation: 200.0,
        ..NEWCOMER
    };
    let solver = |text| sql!(text, player);
    let solver = Row {
        table: "puzzle_solvers",
        key: "player",
        keyed: &solver,
    };
    let problem = |text| sql!(text, puzzle.id);
    let problem = Row {
        table: "puzzle_ratings",
        key: "puzzle",
        keyed: &problem,
    };
    let before = solver.lock(&mut transaction, NEWCOMER).await?;
    let difficulty = problem.lock(&mut transaction, untried).await?;
    let outcome = if is_solved {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    let (after, difficulty) = glicko2(&before, &difficulty, &outcome, &Glicko2Config::new());
    solver.set(&mut transaction, after).await?;
    problem.set(&mut transaction, difficulty).await?;
    transaction.commit().await?;
    Ok(Some(Change {
        before: before.rating,
        after: after.rating,
    }))
}

/// Where one rating is kept.
struct Row<'a> {
    table: &'static str,
    key: &'static str,
    /// Makes a statement whose `$1` is the key.
    keyed: &'a (dyn Fn(String) -> Statement + Sync),
}

impl Row<'_> {
    /// Reads the rating, which begins as `first`, and holds its row until the commit.
    async fn lock(
        &self,
        connection: &mut AnyConnection,
        first: Glicko2Rating,
    ) -> Result<Glicko2Rating> {
        let Self { table, key, .. } = self;
        let text = format!(
            "INSERT INTO {table} ({key}, rating, deviation, volatility) VALUES ($1, $2, $3, $4)
             ON CONFLICT ({key}) DO UPDATE SET rating = {table}.rating
             RETURNING rating, deviation, volatility"
        );
        let row: Option<(f64, f64, f64)> =
            self.statement(text, first).rows(connection).await?.pop();
        Ok(row.map_or(first, Glicko2Rating::from))
    }

    async fn set(&self, connection: &mut AnyConnection, to: Glicko2Rating) -> Result<()> {
        let Self { table, key, .. } = self;
        let text = format!(
            "UPDATE {table} SET rating = $2, deviation = $3, volatility = $4 WHERE {key} = $1"
        );
        self.statement(text, to).run(connection).await.map(drop)
    }

    fn statement(&self, text: String, glicko: Glicko2Rating) -> Statement {
        let keyed = (self.keyed)(text);
        keyed
            .bind(glicko.rating)
            .bind(glicko.deviation)
            .bind(glicko.volatility)
    }
}
