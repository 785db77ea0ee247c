//! After the storm: what the database holds, against what the players were shown.

use std::collections::HashSet;
use std::fmt;

use serde_json::Value;

use super::table::{Table, confirms};
use super::weather::Door;
use crate::database::Database;

#[derive(Default)]
pub struct Report {
    kills: usize,
    /// The commands that were sent and not yet answered when their process was killed.
    in_flight: HashSet<u64>,
    stored_in_flight: usize,
    stored: usize,
    answered: usize,
    planned: usize,
    pinged_twice: usize,
    finished: usize,
}

impl Report {
    pub fn note_kill(&mut self, in_flight: Vec<u64>) {
        self.kills += 1;
        self.in_flight.extend(in_flight);
    }

    pub fn assert_it_was_a_storm(&self) {
        assert!(
            self.answered > 0 && self.planned > 0 && self.stored_in_flight > 0,
            "{self}"
        );
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} kills with {} moves in flight, of which {} had been committed. {} moves stored, \
             {} answered directly, {} planned, {} announced more than once; {} games finished.",
            self.kills,
            self.in_flight.len(),
            self.stored_in_flight,
            self.stored,
            self.answered,
            self.planned,
            self.pinged_twice,
            self.finished,
        )
    }
}

/// Each stored move's cell, and the command that made it.
async fn stored_moves(database: &Database, game: usize) -> (Vec<String>, Vec<u64>) {
    let events = "SELECT body, COALESCE(cause, 0) FROM events WHERE game = $1 ORDER BY sequence";
    let events = sqlx::query_as::<_, (String, i64)>(events).bind(game as i64);
    let events = events.fetch_all(&mut database.connect().await).await;
    let as_move = |(body, cause): (String, i64)| {
        let event: Value = serde_json::from_str(&body).unwrap();
        Some((event["name"].as_str()?.to_owned(), cause as u64))
    };
    events.unwrap().into_iter().filter_map(as_move).unzip()
}

pub async fn check_game(table: &mut Table, database: &Database, report: &mut Report) {
    let game = table.number;
    let (cells, causes) = stored_moves(database, game).await;
    assert!(cells.len() >= table.made, "game {game} has lost a move");
    assert_eq!(cells, table.script[..cells.len()], "game {game}");
    for (index, sent) in &table.tries {
        if sent.answered().is_some_and(|(_, answer)| confirms(&answer)) {
            assert_eq!(causes.get(*index), Some(&sent.id()), "game {game}");
            report.answered += 1;
        }
    }
    for (reply, sent) in &table.plans {
        let is_kept =
            (sent.answered()).is_some_and(|(_, answer)| answer.content.contains("Your plans"));
        if is_kept && cells.len() >= *reply {
            assert_eq!(causes.get(*reply), Some(&0), "game {game} ignored a plan");
        }
    }
    for (index, _) in causes.iter().enumerate().filter(|(_, cause)| **cause == 0) {
        assert!(
            table.plans.iter().any(|(reply, _)| *reply == index),
            "game {game} made up a move"
        );
        report.planned += 1;
    }
    if let Some(last) = cells.len().checked_sub(1)
        && !table.was_pinged(last)
    {
        assert_eq!(table.door, Door::Shut, "nobody was told in game {game}");
        let owed = format!("notices WHERE game = {game}");
        assert_eq!(
            database.count(&owed).await,
            1,
            "game {game} lost its notice"
        );
    }
    let untrue = table.pings[cells.len()..].iter().sum::<u32>();
    assert_eq!(untrue, 0, "game {game} announced a move that it lacks");

    report.stored += cells.len();
    report.stored_in_flight += (causes.iter().filter(|id| report.in_flight.contains(id))).count();
    report.pinged_twice += table.pings.iter().filter(|&&pings| pings > 1).count();
    report.finished += usize::from(cells.len() == table.script.len());
}

/// Everyone plays one game, so each rated result gives two players their first rating.
pub async fn check_ratings(database: &Database) {
    let results = database
        .count("games WHERE rated = 1 AND phase = 'finished'")
        .await;
    for rows in ["ratings", "ratings WHERE games = 1", "rating_changes"] {
        assert_eq!(database.count(rows).await, 2 * results, "{rows}");
    }
}
