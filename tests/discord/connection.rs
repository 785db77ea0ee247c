//! The gateway connection: replaced when it fails, and never at the cost of the token.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::club::{Club, IMPATIENT, place};
use crate::database::Database;
use crate::stand_in::{Bot, Discord, Fault, GatewayFault, Route};

const PROMISED: Duration = Duration::from_secs(30);

async fn identifies(discord: &Discord, count: usize) {
    let enough = || discord.identifies().len() >= count;
    discord.until("the bot identifies", enough).await;
}

async fn assert_answers(discord: &Discord) {
    let connected = || !discord.connected().is_empty() && !discord.commands().is_empty();
    discord.until("the bot is connected", connected).await;
    let help = discord.person("alice").slash("help", []).await;
    help.assert_says("Your first game");
}

/// Lets one more connection stall, and expects the next in time.
async fn assert_stall_is_replaced(discord: &Discord, earlier_dials: usize) {
    let stalled = || discord.dials().len() > earlier_dials;
    discord.until("the bot dials", stalled).await;
    discord.heal();
    assert_answers(discord).await;
    let dials = &discord.dials()[earlier_dials..];
    assert!(dials.len() == 2 && dials[1] - dials[0] < PROMISED);
}

#[tokio::test]
async fn a_stalled_connection_is_replaced() {
    let discord = Discord::start().await;
    discord.set_gateway_fault(GatewayFault::StallUpgrade);
    let mut bot = Bot::new(&discord, []);
    bot.launch();
    assert_stall_is_replaced(&discord, 0).await;
}

#[tokio::test]
async fn a_stalled_reconnection_is_replaced() {
    let discord = Discord::start().await;
    let _bot = Bot::spawn(&discord, [IMPATIENT]).await;
    discord.set_gateway_fault(GatewayFault::StallUpgrade);
    discord.drop_sockets();
    assert_stall_is_replaced(&discord, 1).await;
}

#[tokio::test]
async fn a_silent_connection_is_replaced_within_two_heartbeats() {
    const HEARTBEAT: Duration = Duration::from_secs(5);
    // Serenity looks at its watch twice a second, and a busy machine takes a moment to dial.
    const SLACK: Duration = Duration::from_secs(4);
    let discord = Discord::start().await;
    discord.set_heartbeat(HEARTBEAT);
    let _bot = Bot::spawn(&discord, []).await;
    discord.set_gateway_fault(GatewayFault::IgnoreHeartbeats);
    identifies(&discord, 2).await;
    discord.heal();
    let logins = discord.identifies();
    assert!(logins[1].at - logins[0].at < 2 * HEARTBEAT + SLACK);
    assert_answers(&discord).await;
}

#[tokio::test]
async fn a_dropped_socket_resumes_and_misses_nothing() {
    let club = Club::open(Database::sqlite()).await;
    club.start("hex-5").await;
    club.discord.drop_sockets();
    let meanwhile = club.alice.say("@Crosscap a1");
    meanwhile.await.assert_says("played **a1**");
    club.discord.close_sockets(4000);
    place(&club.bob, "b1").await.assert_says("played **b1**");
    assert_eq!(club.discord.resumes_at_their_url(), 2);
    assert_eq!(club.discord.identifies().len(), 1);
}

#[tokio::test]
async fn a_bot_that_stops_closes_with_1000() {
    let discord = Discord::start().await;
    let mut bot = Bot::spawn(&discord, []).await;
    assert!(bot.terminate().await.success());
    assert_eq!((discord.closes(), discord.dials().len()), (vec![1000], 1));
}

#[tokio::test]
async fn a_session_that_timed_out_is_replaced() {
    let discord = Discord::start().await;
    let _bot = Bot::spawn(&discord, []).await;
    discord.close_sockets(4009);
    assert_answers(&discord).await;
    assert_eq!(discord.identifies().len(), 2);
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_and_says_what_to_change() {
    for (code, advice) in [
        (4004, "DISCORD_TOKEN"),
        (4013, "Upgrade Crosscap"),
        (4014, "Message Content Intent"),
    ] {
        for at_login in [true, false] {
            let discord = Discord::start().await;
            let mut bot = Bot::new(&discord, []);
            if at_login {
                discord.set_gateway_fault(GatewayFault::CloseWith(code));
                bot.launch();
            } else {
                bot.start().await;
                discord.close_sockets(code);
            }
            assert_eq!(bot.exit_status().await.code(), Some(1));
            assert!(bot.log().lines().last().unwrap().contains(advice));
            assert_eq!(discord.identifies().len(), 1);
        }
    }
}

#[tokio::test]
async fn a_wrong_token_costs_one_request() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, [("DISCORD_TOKEN", "not.the.token")]);
    bot.launch();
    assert_eq!(bot.exit_status().await.code(), Some(1));
    assert!(bot.log().contains("Discord refused the token"));
    assert_eq!(discord.requests(Route::GatewayBot).len(), 1);
    assert!(discord.dials().is_empty());
}

async fn assert_logins_back_off(code: u16) {
    let discord = Discord::start().await;
    discord.set_gateway_fault(GatewayFault::CloseWith(code));
    let mut bot = Bot::new(&discord, []);
    bot.launch();
    identifies(&discord, 2).await;
    bot.kill();
    bot.launch();
    identifies(&discord, 3).await;
    let logins = discord.identifies();
    // The gaps are 5 s and 10 s, less the time from deciding to log in until identifying.
    assert!(logins[1].at - logins[0].at > Duration::from_secs(3));
    assert!(logins[2].at - logins[1].at > Duration::from_secs(8));

    if cfg!(target_os = "linux") {
        sleep(Duration::from_secs(6)).await;
        let before = bot.cpu_time();
        sleep(Duration::from_secs(2)).await;
        assert!(bot.cpu_time() - before < Duration::from_millis(200));
    }
    assert_eq!(discord.identifies().len(), 3);
}

#[tokio::test]
async fn other_refusals_back_off_across_restarts_and_leave_the_processor_idle() {
    futures_util::future::join_all([4010, 4011, 4012].map(assert_logins_back_off)).await;
}

#[tokio::test]
async fn a_shard_that_is_turned_away_later_says_so_and_comes_back() {
    let discord = Discord::start().await;
    let bot = Bot::spawn(&discord, []).await;
    let closed = Instant::now();
    discord.close_sockets(4011);
    bot.logs("CROSSCAP_SHARDS").await;
    assert_answers(&discord).await;
    assert!(closed.elapsed() < PROMISED);
}

#[tokio::test]
async fn a_failed_look_for_the_gateway_leads_nowhere_else() {
    let discord = Discord::start().await;
    discord.set_faults(|_| Some(Fault::ServerError));
    let mut bot = Bot::new(&discord, []);
    bot.launch();
    let asked_again = || discord.requests(Route::GatewayBot).len() >= 2;
    discord.until("the bot asks again", asked_again).await;
    assert!(discord.dials().is_empty());
    discord.heal();
    assert_answers(&discord).await;
    assert!(discord.requests(Route::Gateway).is_empty());
    assert!(!bot.log().contains("stalled") && !bot.log().contains("session ended"));
}

#[tokio::test]
async fn a_proxy_needs_only_the_plain_gateway_route() {
    let discord = Discord::start().await;
    discord.fail_all(Route::GatewayBot, Fault::Forbidden);
    let _bot = Bot::spawn(&discord, []).await;
    assert_answers(&discord).await;
}
