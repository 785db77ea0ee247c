//! Ratings of players who stay away.

use super::*;

const YEAR: Span = Span::days(365);

/// Bob resigns a rated game.
async fn alice_wins(evening: &Evening) {
    evening.start("", &["a1", "b1"]).await;
    let question = evening.say(BOB, "resign").await;
    evening.give(BOB, press(&question.buttons[0])).await;
}

/// Alice's rating and its deviation.
async fn standing(evening: &Evening) -> (f64, f64) {
    let standings =
        store::ratings::standings(&evening.club.store, ALICE, PLACE.server, evening.club.now());
    let glicko = standings.await.unwrap()[0].rating;
    (glicko.rating, glicko.deviation)
}

async fn a_year_away_makes_a_rating_less_sure(database: Database) {
    let evening = Evening::on(database).await;
    let mut gains = Vec::new();
    alice_wins(&evening).await;
    for (away, deviation) in [(Span::days(6), 140.0), (YEAR, 158.9)] {
        let settled = "UPDATE ratings SET rating = 1500, deviation = 140, volatility = 0.06";
        evening.database.execute(settled).await;
        evening.skip(away);
        // Glicko-2's step 6, for each of 52 weeks: the root of 140² + 52 × (0.06 × 173.7178)².
        assert!((standing(&evening).await.1 - deviation).abs() < 0.05);
        let board = evening.say(CAROL, "leaderboard").await.text;
        assert_eq!(board.contains("1500?"), away == YEAR, "{board}");
        alice_wins(&evening).await;
        gains.push(standing(&evening).await.0 - 1500.0);
    }
    assert!(gains[1] > 1.2 * gains[0], "{gains:?}");
}

async fn a_manager_can_hide_a_player_until_they_play_again(database: Database) {
    let evening = Evening::on(database).await;
    alice_wins(&evening).await;
    let lists_bob = async || evening.say(CAROL, "leaderboard").await.text.contains("bob");
    for (speaker, player, answer) in [
        (CAROL, "bob", "Manage Server"),
        (MANAGER, "dave", "Nobody on"),
        (MANAGER, "BOB", "bob is off the leaderboards"),
    ] {
        assert!(lists_bob().await);
        let said = evening
            .say(speaker, &format!("settings hide-player {player}"))
            .await;
        assert!(said.text.contains(answer), "{}", said.text);
    }
    assert!(!lists_bob().await);
    alice_wins(&evening).await;
    assert!(lists_bob().await);

    evening
        .database
        .execute("UPDATE ratings SET name = 'twin'")
        .await;
    let said = evening.say(MANAGER, "settings hide-player twin").await;
    assert!(said.text.contains("Several players"));
    evening.say(MANAGER, "settings hide-player 12").await;
    assert_eq!(
        evening
            .database
            .count("ratings WHERE hidden = 1 AND player = 12")
            .await,
        1
    );
}

on_both_databases!(
    a_year_away_makes_a_rating_less_sure,
    a_manager_can_hide_a_player_until_they_play_again,
);
