//! A tournament as its organiser and its players see it.

use crate::club::{Club, assert_refused, place};
use crate::database::{Database, on_both_databases};
use crate::stand_in::Message;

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
        "managers",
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
    assert_eq!(
        standings.assert_says("`1  ×  1   1` alice").id,
        invitation.id
    );
    let public = club.discord.messages(channel).into_iter();
    assert_eq!(public.filter(|message| !message.private).count(), 2);
    alice
        .slash("tournament standings", [])
        .await
        .assert_says("alice has won");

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

on_both_databases!(one_message_follows_a_tournament_from_its_invitation_to_its_winner);
