//! Open board, and what a link lets a page do.

use serde_json::{Value, json};

use crate::club::{A_YEAR_PASSES, Club, board_of, place};
use crate::database::{Database, on_both_databases};
use crate::page::{Page, assert_refused, moves, words};
use crate::stand_in::{Bot, Discord, Fault, Message, Person, Route};

/// As if behind a proxy. The tests go round it, to the address that the bot logs.
const PROXIED: [(&str, &str); 3] = [
    ("CROSSCAP_WEB", "127.0.0.1:0"),
    ("CROSSCAP_WEB_URL", "https://hex.example/club"),
    ("CROSSCAP_LOG", "trace"),
];

/// The link that Open board gives, privately.
pub async fn link(person: &Person, board: &Message) -> String {
    let answer = person.click(board, "Open board").await;
    assert!(answer.private);
    answer.content.split(['<', '>']).nth(1).unwrap().to_owned()
}

fn address(bot: &Bot) -> String {
    let log = bot.log();
    let (_, rest) = log.rsplit_once("serving the page address=").unwrap();
    format!("http://{}/", rest.split(' ').next().unwrap())
}

/// Opens a new link, and gives the page with the game that it shows.
async fn open(club: &Club, person: &Person, board: &Message) -> (Page, Value) {
    let link = link(person, board).await;
    let key = link.strip_prefix("https://hex.example/club/#key=").unwrap();
    let key = key.strip_suffix("&lang=en").unwrap();
    let page = Page::new(&address(&club.bot), Some(key));
    let game = page.look("").await.unwrap();
    let stored = club
        .database
        .count(&format!("links WHERE hash = '{key}'"))
        .await;
    assert!(stored == 0 && !club.bot.log().contains(key));
    (page, game)
}

async fn moves_pass_between_a_page_and_the_channel(database: Database) {
    let club = Club::open_with(database, &PROXIED).await;
    let board = club.start("hex-5").await;
    let (page, game) = open(&club, &club.alice, &board).await;
    assert_eq!(game["game"]["players"][0]["isYou"], true);
    let game = page.touch(&game, "c3").await.unwrap();
    assert_eq!(game["takesACell"], false);
    let notice = club.notice().await;
    assert!(notice.assert_says("alice played **c3**").pings(&club.bob));

    let (game, _) = tokio::join!(page.next(&game), board_of(place(&club.bob, "b2")));
    let game = game.unwrap();
    assert_eq!(moves(&game), ["c3", "b2"]);

    let question = page.press(&game, "Resign").await.unwrap();
    let game = page.answer(&game, &question, "Resign").await.unwrap()["screen"].take();
    club.notice().await.assert_says("resigned");
    let offered = page.press(&game, "Rematch").await.unwrap()["screen"].take();
    assert_eq!(
        offered["game"]["question"]["buttons"][0]["label"],
        "Withdraw"
    );
    club.notice().await.assert_says("challenges");

    let (other, asked) = open(&club, &club.bob, &board).await;
    assert_eq!(
        words(&asked["game"]["question"]["text"]),
        "alice offers a rematch."
    );
    let begun = other.press(&asked, "Accept").await.unwrap();
    assert_eq!(begun["screen"]["game"]["id"], 2);
    assert_eq!(page.next(&offered).await.unwrap()["game"]["sequel"], 2);
    assert_eq!(
        page.look("game=2").await.unwrap()["game"]["players"][1]["isYou"],
        true
    );
}

async fn a_link_reaches_one_game_as_one_person(database: Database) {
    let club = Club::open_with(database, &PROXIED).await;
    let board = club.start("hex-5").await;
    club.start("hex-6").await;
    let (alice, game) = open(&club, &club.alice, &board).await;
    let (bob, _) = open(&club, &club.bob, &board).await;
    let (carol, watched) = open(&club, &club.carol, &board).await;

    assert_refused(bob.touch(&game, "c3").await, "not your turn");
    assert_eq!(watched["takesACell"], false);
    assert!(!watched["main"].to_string().contains("Resign"));
    assert_refused(carol.touch(&game, "c3").await, "only watches");

    let other = json!({ "address": [["game", "2"]] });
    assert_refused(alice.look("game=2").await, "This link is for game 1");
    assert_refused(alice.send(&other, "c3").await, "This link is for game 1");
    for line in [
        "board #2",
        "analyse #2",
        "puzzle",
        "challenge",
        "games",
        "me delete",
        "settings",
    ] {
        assert_refused(alice.send(&game, line).await, "This link is for game 1");
    }
    assert_refused(alice.send(&game, "c3 #2").await, "not on show");
    for id in ["delete-data", "open:1:2"] {
        let pressed = alice.give(&game, json!({ "button": id }));
        assert_refused(pressed.await, "This link is for game 1");
    }
    let analysis = carol.send(&Value::Null, "analyse").await.unwrap()["screen"].take();
    assert_eq!(analysis["position"]["board"], "hex-5");
    let line = carol.touch(&analysis, "a1").await.unwrap();
    assert_eq!(moves(&line), ["a1"]);
    // With no game named, Alice has two to choose from, and the link has chosen.
    let answer = alice.send(&Value::Null, "c3").await.unwrap();
    assert_eq!(answer["screen"]["game"]["id"], 1);
    assert_eq!(club.stored_moves().await, 1);

    let stranger = Page::new(&alice.address, None);
    assert_refused(stranger.look("").await, "Open board");
    assert_refused(stranger.send(&game, "c3").await, "Open board");
    let guessed = Page::new(&alice.address, Some(&"0".repeat(32)));
    assert_refused(guessed.look("game=1").await, "expired");
}

async fn a_link_expires_and_dies_with_its_persons_data(database: Database) {
    let club = Club::open_with(database, &PROXIED).await;
    let board = club.start("hex-5").await;
    let (old, game) = open(&club, &club.alice, &board).await;
    let a_day_passes = "UPDATE links SET expires_at = expires_at - 86400000";
    club.database.execute(a_day_passes).await;
    assert_refused(old.touch(&game, "c3").await, "expired");

    let (carol, _) = open(&club, &club.carol, &board).await;
    assert_eq!(club.database.count("links").await, 1);
    let leave = async {
        let question = club.carol.slash("me delete", []).await;
        club.carol.click(&question, "Delete my data").await;
        club.play("c3").await
    };
    assert_refused(tokio::join!(carol.next(&game), leave).0, "expired");
    assert_eq!(club.database.count("links").await, 0);
}

on_both_databases!(
    moves_pass_between_a_page_and_the_channel,
    a_link_reaches_one_game_as_one_person,
    a_link_expires_and_dies_with_its_persons_data,
);

#[tokio::test]
async fn a_page_judges_no_clock_while_the_downtime_is_unaccounted_for() {
    let mut club = Club::open_with(Database::sqlite(), &PROXIED).await;
    let board = club.start("hex-5").await;
    let link = link(&club.alice, &board).await;
    club.bot.kill();
    club.database.execute("UPDATE shards SET seen_at = 1").await;
    // This process has the other of two shards.
    let other = 1 - (club.discord.guild().0 >> 22) % 2;
    club.bot.set_env("CROSSCAP_SHARDS", &format!("{other}/2"));
    club.bot.start().await;
    let page = Page::new(&address(&club.bot), link.split(['=', '&']).nth(1));
    let game = page.look("").await.unwrap();
    assert_refused(page.touch(&game, "c3").await, "clocks stand still");
}

#[tokio::test]
async fn a_page_judges_no_clock_while_the_bot_is_away_from_the_server() {
    let club = Club::open_with(Database::sqlite(), &PROXIED).await;
    let board = club.start("hex-5").await;
    let (page, game) = open(&club, &club.alice, &board).await;
    club.discord.remove_guild(club.discord.guild());
    club.database.reaches("departures", 1).await;
    assert_refused(page.touch(&game, "c3").await, "clocks stand still");
    let stopped = page.look("").await.unwrap()["game"].take();
    assert!(words(&stopped["question"]["text"]).contains("out of reach"));
    assert_eq!(stopped["players"][0]["isClockRunning"], false);
}

#[tokio::test]
async fn a_live_clock_stands_still_until_discord_takes_the_board() {
    let mut club = Club::open_with(Database::sqlite(), &PROXIED).await;
    let challenge = club.challenge(&[("clock", "10m+0s")]).await;
    let board = board_of(club.bob.click(&challenge, "Accept")).await;
    let (page, game) = open(&club, &club.alice, &board).await;
    (club.discord).fail_all(Route::ChannelMessage, Fault::ServerError);
    let held = page.touch(&game, "c3").await.unwrap();
    let blue = &held["game"]["players"][1];
    assert_eq!(blue["isClockRunning"], false);
    assert_eq!(blue["millisLeft"], 600_000);

    club.discord.heal();
    club.notice().await.assert_says("🔵 **10:00**");
    club.database
        .reaches("games WHERE held_for IS NULL", 1)
        .await;
    let running = page.next(&held).await.unwrap();
    assert_eq!(running["game"]["players"][1]["isClockRunning"], true);

    club.bot.kill();
    club.database.execute(A_YEAR_PASSES).await;
    club.bot.start().await;
    assert!(
        club.notice()
            .await
            .assert_says("time ran out")
            .pings(&club.bob)
    );
}

#[tokio::test]
async fn the_page_is_off_unless_both_variables_are_set() {
    let club = Club::open(Database::sqlite()).await;
    assert!(
        !club
            .start("hex-5")
            .await
            .labels()
            .contains(&"Open board".into())
    );

    let mut bot = Bot::new(&Discord::start().await, [PROXIED[0]]);
    bot.launch();
    assert!(!bot.exit_status().await.success());
    assert!(bot.log().contains("set both"));
}

#[tokio::test]
async fn a_spectators_link_ends_with_the_share() {
    let club = Club::open_with(Database::sqlite(), &PROXIED).await;
    let board = club.start("hex-2").await;
    let (player, _) = open(&club, &club.bob, &board).await;
    club.play("a1 b1 a2").await;
    club.alice.slash("game share", []).await;
    let carol = club
        .carol
        .at(club.discord.add_channel(club.discord.guild(), "other"));
    let (spectator, _) = open(&club, &carol, &carol.slash("board", [("game", "1")]).await).await;
    club.alice.slash("game share", [("shown", "false")]).await;
    assert_refused(spectator.look("").await, "expired");
    player.look("").await.unwrap();
}

#[tokio::test]
async fn a_spectators_link_changes_nothing() {
    let club = Club::open_with(Database::sqlite(), &PROXIED).await;
    let board = club.start("hex-4").await;
    club.play("a1 b2 a2 c1 a3 d1 a4").await;
    let (carol, game) = open(&club, &club.carol, &board).await;
    let review = carol.press(&game, "Review").await.unwrap()["screen"].take();
    assert!(review["chart"].is_object() && !review.to_string().contains("Try again"));
    for id in [
        "practise:1:7:2",
        "rematch:1:7",
        "share:1:7",
        "post:1:7:flat",
        "from-game:1:7:2",
    ] {
        let pressed = carol.give(&game, json!({ "button": id }));
        assert_refused(pressed.await, "This link");
    }
    assert_eq!(club.database.count("games").await, 1);
}
