//! On PostgreSQL, all changes take their locks in one order. Any other order can deadlock.

use super::*;
use crate::store::{deadlines, erasure, holds};

/// Keeps game 1 locked until `work` waits for it. By then `work` must not have locked `later`.
async fn locks_game_one_before(evening: &Evening, later: &str, work: impl Future<Output = ()>) {
    let mut mover = evening.database.connect().await;
    let process = sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut mover);
    let process: i32 = process.await.unwrap();
    let mut run = async |text: &str| {
        let text = sqlx::AssertSqlSafe(text);
        sqlx::raw_sql(text).execute(&mut mover).await.unwrap()
    };
    run("BEGIN; SELECT 1 FROM games WHERE id = 1 FOR UPDATE").await;
    let finish_the_move = async {
        let waiting = format!("pg_stat_activity WHERE {process} = ANY(pg_blocking_pids(pid))");
        evening.database.reaches(&waiting, 1).await;
        run(&format!("SELECT 1 FROM {later} FOR UPDATE NOWAIT; COMMIT")).await;
    };
    tokio::join!(work, finish_the_move);
}

/// Game 1 was changed last and is due last, so a scan in any order but by number meets it last.
async fn two_games() -> Evening {
    let evening = Evening::on(Database::postgres().await).await;
    evening.start("7d", &[]).await;
    evening.say(MANAGER, "challenge @carol red 3d").await;
    evening.say(CAROL, "accept").await;
    evening.say(ALICE, "a1").await.says("played");
    evening
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn receipts_lock_games_by_number_and_before_their_notices_on_postgres() {
    let evening = two_games().await;
    let mut receipts = Vec::new();
    for player in [MANAGER, BOB] {
        let (notice, posted) = (evening.undelivered(player, "b1").await, None);
        receipts.push(store::receipts::Receipt { notice, posted });
    }
    let file = evening.club.receipts.file(receipts);
    locks_game_one_before(&evening, "games, notices", file).await;
    assert_eq!(evening.database.count("notices").await, 0);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn downtime_is_given_back_by_number_on_postgres() {
    let evening = two_games().await;
    let (store, now) = (&evening.club.store, evening.club.now());
    let account = async |now| {
        let outcome = deadlines::account_for(store, SHARD, now, Span::ZERO).await;
        outcome.unwrap()
    };
    account(now).await;
    locks_game_one_before(&evening, "games", account(now + Span::hours(1))).await;
    assert_eq!(evening.database.count("games WHERE downtime > 0").await, 2);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn players_are_recalled_by_number_on_postgres() {
    let evening = two_games().await;
    let (store, now) = (&evening.club.store, evening.club.now());
    let recall = async { holds::recall_shard(store, SHARD, now).await.unwrap() };
    locks_game_one_before(&evening, "games", recall).await;
    assert_eq!(evening.database.count("games WHERE recall_at > 0").await, 2);
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server, named in CROSSCAP_TEST_POSTGRES"]
async fn a_server_that_comes_back_gets_its_time_by_number_on_postgres() {
    let evening = two_games().await;
    let (store, server, now) = (&evening.club.store, PLACE.server, evening.club.now());
    erasure::note_departure(store, server, now).await.unwrap();
    let come_back = erasure::note_presence(store, server, now + Span::hours(1));
    locks_game_one_before(&evening, "games", async { come_back.await.unwrap() }).await;
    assert_eq!(evening.database.count("games WHERE downtime > 0").await, 2);
}
