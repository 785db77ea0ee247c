//! Climbing the engine's levels.

use super::*;
use crate::game::{Action, Seat};
use crate::store::commit::Commit;

impl Evening {
    /// Starts Alice's game against the bot, and has `loser` resign it after `lines`. Gives its
    /// first board and its last.
    async fn game_lost_by(&self, loser: Seat, terms: &str, lines: &[&str]) -> (Said, Said) {
        self.skip(Span::minutes(1));
        let first = self.say(ALICE, &format!("challenge bot red {terms}")).await;
        for line in lines {
            self.say(ALICE, line).await;
        }
        let mut stored = self.game(self.database.count("games").await).await;
        let resigned = stored.game.decide(loser, Action::Resign).unwrap();
        stored.record(resigned, self.club.now()).unwrap();
        let id = stored.id;
        self.club
            .games
            .save(stored, Commit::at(self.club.now()))
            .await
            .unwrap();
        (first, self.say(ALICE, &format!("board #{id}")).await)
    }
}

async fn a_win_leads_up_and_two_losses_down_in_that_game_alone(database: Database) {
    let evening = Evening::on(database).await;
    let (win, loss) = (Seat::Opponent, Seat::Challenger);
    for (loser, terms, level, offer) in [
        (loss, "klein", 1, "Rematch"),
        (loss, "klein", 1, "Rematch"),
        (win, "klein", 1, "Play level 2"),
        (win, "portal", 2, "Play level 3"),
        (loss, "klein", 3, "Rematch"),
        (win, "12 hex", 12, "Rematch"),
        (loss, "klein", 3, "Play level 2"),
        (loss, "klein", 2, "Rematch"),
        (loss, "icosa", 1, "Rematch"),
    ] {
        let (first, last) = evening.game_lost_by(loser, terms, &[]).await;
        first.says(&format!("Crosscap (Level {level})"));
        assert_eq!(last.buttons[0].label.plain(), offer, "{}", last.text);
    }
    let old_win = evening.say(ALICE, "board #4").await;
    let next = evening.click(ALICE, &old_win, "Play level 3").await;
    next.says("`portal-11`").says("Red: Crosscap (Level 3)");
}

async fn a_profile_shows_the_highest_level_beaten_unaided(database: Database) {
    let evening = Evening::on(database).await;
    for (terms, lines) in [
        ("level 2 klein", &[][..]),
        ("level 10 klein", &[]),
        ("level 4 icosa", &[]),
        ("level 5 icosa", &["hint"]),
        ("level 6 icosa", &["a1", "undo"]),
        ("level 7 hex-7", &[]),
    ] {
        evening.game_lost_by(Seat::Opponent, terms, lines).await;
    }
    evening
        .game_lost_by(Seat::Challenger, "level 9 icosa", &[])
        .await;
    let levels = "**Highest level beaten:** Projective Hex 4 · Hex KB 10\n";
    evening.say(ALICE, "profile").await.says(levels);
}

#[tokio::test]
async fn a_level_is_a_number_or_a_name() {
    let evening = Evening::on(Database::sqlite()).await;
    for (terms, words) in [
        ("5", "(Level 5)"),
        ("level:Expert", "(Level 12)"),
        ("beginner", "(Level 1)"),
        ("level 13", "from 1 to 12"),
        ("klein 8", "challenges anyone"),
    ] {
        evening
            .say(ALICE, &format!("challenge red {terms}"))
            .await
            .says(words);
    }
}

on_both_databases!(
    a_win_leads_up_and_two_losses_down_in_that_game_alone,
    a_profile_shows_the_highest_level_beaten_unaided,
);
