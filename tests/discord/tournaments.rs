//! A tournament as its organiser and its players see it.

use std::time::Duration;

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::{Fault, Message, Person, Route, permission};

impl Club {
    /// Waits until a public message in the first channel says `words`.
    async fn shown(&self, words: &str) -> Message {
        let find = || {
            let mut messages = self.discord.messages(self.discord.channel()).into_iter();
            messages.find(|message| !message.private && message.content.contains(words))
        };
        self.discord.until(words, || find().is_some()).await;
        find().unwrap()
    }
}

async fn one_message_follows_a_tournament_from_its_invitation_to_its_winner(database: Database) {
    let mut club = Club::open(database).await;
    let (manager, channel) = (club.carol.as_manager(), club.discord.channel());
    let terms = [("name", "@everyone's *Cup*"), ("board", "hex-2")];
    assert_refused(
        &club.alice.slash("tournament create", terms).await,
        "organisers",
    );
    manager.slash("tournament create", terms).await;
    let invitation = club.notice().await;
    assert!(!invitation.pinged_a_crowd);
    for player in [&club.alice, &club.bob, &club.carol] {
        assert!(player.click(&invitation, "Join").await.private);
    }
    assert!(club.carol.click(&invitation, "Leave").await.private);
    assert_eq!(
        club.shown("**2 players:** alice, bob").await.id,
        invitation.id
    );

    manager.slash("tournament start", []).await;
    club.discord
        .until("a thread opens", || {
            !club.discord.threads(channel).is_empty()
        })
        .await;
    let thread = club.discord.threads(channel)[0];
    let start = club.discord.next_message(thread).await;
    assert!(start.pings(&club.alice) && start.pings(&club.bob));
    assert!(club.shown("1 game left").await.buttons().is_empty());
    club.bot.kill();
    club.bot.start().await;

    let (alice, bob) = (club.alice.at(thread), club.bob.at(thread));
    for (player, cell) in [(&alice, "a1"), (&bob, "b1"), (&alice, "a2")] {
        place(player, cell).await;
    }
    assert!(
        club.shown(&club.alice.mention())
            .await
            .assert_says("won the tournament")
            .pings(&club.alice)
    );
    let standings = club.shown("alice has won").await;
    assert_eq!(standings.assert_says("`1 × 1   1` alice").id, invitation.id);
    let public = club.discord.messages(channel).into_iter();
    assert_eq!(public.filter(|message| !message.private).count(), 2);
    alice
        .slash("tournament standings", [])
        .await
        .assert_says("alice has won");
    let typed = alice.say("@Crosscap tournament standings").await;
    typed.assert_says("alice has won");

    let elsewhere = club.discord.add_channel(club.discord.guild(), "news");
    assert_refused(
        &club
            .carol
            .at(elsewhere)
            .slash("board", [("game", "1")])
            .await,
        "can't find",
    );
    manager
        .at(elsewhere)
        .slash("board", [("game", "1")])
        .await
        .assert_says("**Game 1**");
}

async fn an_invitation_whose_answer_was_lost_is_still_the_one_message(database: Database) {
    let club = Club::open(database).await;
    club.discord
        .fail_all(Route::ChannelMessage, Fault::LoseAnswer);
    let manager = club.carol.as_manager();
    manager.slash("tournament create", [("name", "Cup")]).await;
    let invitation = club.shown("Nobody has joined").await;
    club.alice.click(&invitation, "Join").await;
    club.discord.heal();
    assert_eq!(club.shown("**1 player:** alice").await.id, invitation.id);
}

#[tokio::test]
async fn two_hundred_players_get_their_games_within_discords_limits() {
    const GAMES: usize = 25 * 28;
    let club = Club::open(Database::sqlite()).await;
    let (discord, manager) = (&club.discord, club.carol.as_manager());
    let terms = [("name", "Open"), ("board", "hex-2")];
    manager.slash("tournament create", terms).await;
    for number in 0..200 {
        let player = discord.person(&format!("entrant{number}"));
        player.slash("tournament join", []).await;
    }
    assert_refused(&club.alice.slash("tournament join", []).await, "is full");
    manager.slash("tournament start", []).await;

    let threads = || discord.threads(discord.channel());
    for count in (50..=GAMES).step_by(50) {
        discord
            .until("more threads open", || threads().len() >= count)
            .await;
    }
    for thread in threads() {
        assert_eq!(discord.next_message(thread).await.pinged.len(), 2);
    }
    club.shown("all 25 groups").await;
    assert_eq!((threads().len(), discord.limits_exceeded()), (GAMES, 0));
}

#[tokio::test]
async fn games_that_wait_for_their_threads_hold_up_nothing_else() {
    let club = Club::open(Database::sqlite()).await;
    let (discord, manager) = (&club.discord, club.carol.as_manager());
    discord.fail_next(Route::Thread, Fault::RateLimited(Duration::from_secs(3600)));
    manager.slash("tournament create", [("name", "Cup")]).await;
    for player in [&club.alice, &club.bob, &club.carol] {
        player.slash("tournament join", []).await;
    }
    manager.slash("tournament start", []).await;
    let put_off = "notices WHERE due_at - created_at > 3000000";
    club.database.reaches(put_off, 3).await;
    club.shown("3 games left").await;
    let untried = format!("{put_off} AND attempts = 0");
    assert_eq!(club.database.count(&untried).await, 2);
}

#[tokio::test]
async fn a_manager_is_told_if_the_invitation_cannot_be_posted() {
    let club = Club::open(Database::sqlite()).await;
    club.discord.deny(club.discord.channel(), permission::SEND);
    let manager = club.carol.as_manager();
    let answer = manager.slash("tournament create", [("name", "Cup")]).await;
    answer.assert_says("Without the **Send Messages** permission");
}

#[tokio::test]
async fn manage_events_is_enough_to_run_a_tournament_and_nothing_else() {
    let club = Club::open(Database::sqlite()).await;
    let organiser = club.carol.as_organiser();
    assert_refused(
        &organiser.slash("game cancel", [("game", "1")]).await,
        "managers",
    );
    let terms = [("name", "Cup"), ("rounds", "3")];
    organiser.slash("tournament create", terms).await;
    club.bob
        .click(&club.shown("of 3 rounds").await, "Join")
        .await;

    organiser
        .slash("tournament change", [("start", "2h")])
        .await;
    assert!(club.shown("plan has changed").await.pings(&club.bob));
    let question = organiser
        .slash("tournament remove", [("player", "bob")])
        .await;
    let removal = organiser.click(&question, "Remove").await;
    assert!(question.private && !removal.private && removal.pings(&club.bob));
    club.shown("Nobody has joined").await;
}

on_both_databases!(
    one_message_follows_a_tournament_from_its_invitation_to_its_winner,
    an_invitation_whose_answer_was_lost_is_still_the_one_message,
);

#[tokio::test]
async fn eight_players_fill_an_evening_with_a_no_show_and_a_latecomer() {
    let club = Club::open(Database::sqlite()).await;
    let (discord, organiser) = (&club.discord, club.carol.as_organiser());
    let names = ["ada", "ben", "cy", "dee", "eli", "flo", "gus", "hal", "ivy"];
    let players = names.map(|name| discord.person(name));
    let terms = [("name", "Friday"), ("board", "klein"), ("clock", "10m+5s")];
    organiser.slash("tournament create", terms).await;
    let invitation = club.notice().await;
    for player in &players[..8] {
        player.click(&invitation, "Join").await;
    }
    club.shown("each has **14 games**")
        .await
        .assert_says("rounds:");
    organiser
        .slash("tournament change", [("rounds", "3")])
        .await;
    club.shown("each has **3 games**").await;
    organiser.slash("tournament start", []).await;

    let mut played = 0;
    for round in 1..=3 {
        club.database
            .reaches("tournaments WHERE break_until IS NOT NULL", 1)
            .await;
        club.shown(&format!("Round {round} of 3 begins")).await;
        (club
            .database
            .execute("UPDATE tournaments SET break_until = 1, due_at = 1"))
        .await;
        let threads = || discord.threads(discord.channel());
        discord
            .until("the round starts", || threads().len() == played + 4)
            .await;
        if round == 1 {
            players[8]
                .slash("tournament join", [])
                .await
                .assert_says("from round 2");
        }
        for &thread in &threads()[played..] {
            let board = discord.next_message(thread).await;
            let pair = Vec::from_iter(
                players
                    .iter()
                    .filter(|it| board.pings(it))
                    .map(|it| it.at(thread)),
            );
            let is_red = |it: &&Person| board.content.contains(&format!("Red: {}", it.mention()));
            let (red, blue) = (
                pair.iter().find(is_red).unwrap(),
                pair.iter().find(|it| !is_red(it)).unwrap(),
            );
            board_of(place(red, "a1")).await;
            if played == 0 {
                club.database
                    .reaches("games WHERE id = 1 AND moves = 1 AND held_for IS NULL", 1)
                    .await;
                let minutes_pass = "UPDATE games SET downtime = -600000, due_at = 1 WHERE id = 1";
                club.database.execute(minutes_pass).await;
                let left_out = club.shown("you made no first move").await;
                blue.click(&left_out, "I'm back")
                    .await
                    .assert_says("Welcome back");
            } else {
                board_of(place(blue, "b1")).await;
                let loser = &pair[1];
                loser
                    .click(&loser.slash("resign", []).await, "Resign")
                    .await;
            }
            played += 1;
        }
    }
    let end = club.shown("🏆").await;
    assert!(end.content.contains("won the tournament") || end.content.contains("share the win"));
    let table = organiser.slash("tournament standings", []).await;
    assert!(names.iter().all(|name| table.content.contains(name)));
    assert_eq!(
        club.database.count("games WHERE phase = 'finished'").await,
        12
    );
}
