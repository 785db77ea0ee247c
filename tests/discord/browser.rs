//! A game between Chromium and the stand-in.

use std::net::TcpListener;
use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{ChildStdin, ChildStdout, Command};

use crate::club::{Club, board_of};
use crate::database::Database;
use crate::links::link;
use crate::stand_in::{Fault, Route};

const MARKUP: &str = "<img src=x><b>**b**</b>";

/// `tests/page/remote.js`, which ends when its input does.
struct Phone(ChildStdin, Lines<BufReader<ChildStdout>>);

impl Phone {
    fn new() -> Self {
        let mut node = Command::new("node");
        let node = node.arg("tests/page/remote.js").stdin(Stdio::piped());
        let child = node.stdout(Stdio::piped()).spawn().unwrap();
        Self(
            child.stdin.unwrap(),
            BufReader::new(child.stdout.unwrap()).lines(),
        )
    }

    async fn does(&mut self, call: &[&str]) -> Value {
        let line = format!("{}\n", json!(call));
        self.0.write_all(line.as_bytes()).await.unwrap();
        let answer = self.1.next_line().await.unwrap();
        serde_json::from_str(&answer.unwrap_or_else(|| panic!("{call:?} failed"))).unwrap()
    }
}

async fn club_with_a_page() -> Club {
    // The port must outlast a kill, so it is below those that the kernel hands out.
    let ports = std::iter::repeat_with(|| format!("127.0.0.1:{}", fastrand::u16(10_000..20_000)));
    let address = ports
        .take(100)
        .find(|address| TcpListener::bind(address).is_ok())
        .unwrap();
    let url = format!("http://{address}");
    let env = [("CROSSCAP_WEB", &*address), ("CROSSCAP_WEB_URL", &url)];
    Club::open_with(Database::sqlite(), &env).await
}

#[tokio::test]
#[ignore = "needs Chromium, Node and `npm ci`"]
async fn a_phone_plays_the_channel_through_a_kill() {
    let mut club = club_with_a_page().await;
    club.bob = club.bob.with_nickname(MARKUP);
    let board = club.start("hex-3").await;
    let (own, watching) = (
        link(&club.alice, &board).await,
        link(&club.carol, &board).await,
    );
    club.start("hex-4").await;
    let mut phone = Phone::new();

    phone.does(&["open", &watching]).await;
    phone.does(&["sees", "#players bdi", MARKUP]).await;
    phone.does(&["type", "b2"]).await;
    phone
        .does(&["sees", "#typing-notice", "only watches"])
        .await;
    phone.does(&["open", &format!("{own}&game=2")]).await;
    phone
        .does(&["sees", "#why", "This link is for game 1"])
        .await;

    phone.does(&["open", &own]).await;
    for (cell, reply) in [("b1", "a1"), ("b2", "a2")] {
        phone.does(&["play", cell]).await;
        club.notice()
            .await
            .assert_says(&format!("played **{cell}**"));
        if cell == "b2" {
            club.database.reaches("notices", 0).await;
            club.bot.kill();
            phone.does(&["sees", "#notice", "No connection"]).await;
            club.bot.start().await;
        }
        board_of(club.bob.slash("move", [("cell", reply), ("game", "1")])).await;
    }
    phone.does(&["play", "b3"]).await;
    phone.does(&["sees", "#title", "Red wins"]).await;
    phone.does(&["sees", "#words", "alice wins"]).await;
    assert_eq!(
        phone.does(&["moves"]).await,
        json!(["b1", "a1", "b2", "a2", "b3"])
    );
    club.notice().await.assert_says("wins as Red");

    club.database
        .execute("UPDATE links SET expires_at = 1")
        .await;
    phone.does(&["open", &own]).await;
    phone.does(&["sees", "#why", "has expired"]).await;
    phone.does(&["leave"]).await;
}

#[tokio::test]
#[ignore = "needs Chromium, Node and `npm ci`"]
async fn two_phones_see_a_rematch_offered_and_both_go_to_it() {
    let club = club_with_a_page().await;
    let board = club.start("hex-2").await;
    let (mut alice, mut bob) = (Phone::new(), Phone::new());
    for (phone, person) in [(&mut alice, &club.alice), (&mut bob, &club.bob)] {
        phone.does(&["open", &link(person, &board).await]).await;
    }
    club.play("a1 b1 a2").await;

    alice.does(&["press", "Rematch"]).await;
    for (phone, own) in [
        (&mut alice, json!(["Withdraw"])),
        (&mut bob, json!(["Accept", "Decline"])),
    ] {
        phone
            .does(&["sees", "#question", "alice offers a rematch"])
            .await;
        assert_eq!(phone.does(&["labels", "#question"]).await, own);
    }
    bob.does(&["press", "Accept"]).await;
    alice.does(&["sees", "#detail", "Game 2"]).await;
    alice.does(&["sees", "#players .blue", "you"]).await;
    bob.does(&["play", "a1"]).await;
    alice.does(&["sees", "#title", "Your move, as Blue"]).await;
    for mut phone in [alice, bob] {
        phone.does(&["leave"]).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium, Node and `npm ci`"]
async fn a_phone_starts_a_held_clock_once_discord_has_the_board() {
    let club = club_with_a_page().await;
    let challenge = club.challenge(&[("clock", "10m+0s")]).await;
    let board = board_of(club.bob.click(&challenge, "Accept")).await;
    let mut phone = Phone::new();
    phone
        .does(&["open", &link(&club.alice, &board).await])
        .await;
    (club.discord).fail_all(Route::ChannelMessage, Fault::ServerError);
    phone.does(&["play", "c3"]).await;
    let was_tried_twice = || club.discord.requests(Route::ChannelMessage).len() >= 2;
    club.discord.until("it tries again", was_tried_twice).await;
    phone
        .does(&["sees", "#players .blue .clock", "10:00"])
        .await;
    club.discord.heal();
    phone.does(&["sees", "#players .blue .clock", "9:"]).await;
    phone.does(&["leave"]).await;
}
