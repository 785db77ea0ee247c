//! The first day: `crosscap doctor`, and a log that names the cause.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

use crate::stand_in::{Bot, Discord, Fault, Route, TOKEN, permission, untrusted_acceptor};

/// Fails unless just this check fails, and says `advice`.
async fn assert_fails(bot: &Bot, args: &[&str], check: &str, advice: &str) {
    let (passed, report) = bot.doctor(args).await;
    let failures = Vec::from_iter(report.lines().filter(|line| line.starts_with("FAILED")));
    assert!(!passed && failures.len() == 1, "{report}");
    assert!(
        failures[0].contains(&format!("{check}:")) && failures[0].contains(advice),
        "{report}"
    );
    assert!(!report.contains(TOKEN));
}

/// With an application whose owner has followed the manual.
async fn set_up() -> Discord {
    let discord = Discord::start().await;
    let install = json!({ "scopes": ["applications.commands", "bot"], "permissions": "0" });
    let config = json!({ "0": { "oauth2_install_params": install } });
    discord.set_application("integration_types_config", config);
    discord
}

#[tokio::test]
async fn an_add_app_button_without_the_bot_is_found() {
    let bot = Bot::spawn(&Discord::start().await, []).await;
    assert_fails(&bot, &[], "install", "add the scope `bot`").await;
}

/// The server here only answers PostgreSQL's request for TLS, and says if the handshake succeeds.
#[tokio::test]
async fn the_systems_certificates_are_trusted_for_the_database_too() {
    let mut bot = Bot::new(&set_up().await, []);
    let (acceptor, certificate) = untrusted_acceptor();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!(
        "postgres://a@{}/b?sslmode=verify-full",
        listener.local_addr().unwrap()
    );
    bot.set_env("DATABASE_URL", &url);
    std::fs::write(bot.folder().join("ours.pem"), certificate).unwrap();
    let shakes_hands = async || {
        let (mut stream, _) = listener.accept().await.unwrap();
        stream.read_u64().await.unwrap();
        stream.write_u8(b'S').await.unwrap();
        acceptor.accept(stream).await.is_ok()
    };
    assert!(!tokio::join!(shakes_hands(), bot.doctor(&[])).0);
    bot.set_env("SSL_CERT_FILE", "ours.pem");
    assert!(tokio::join!(shakes_hands(), bot.doctor(&[])).0);
}

#[tokio::test]
async fn a_good_set_up_passes_and_leaves_nothing_behind() {
    let discord = set_up().await;
    let bot = Bot::spawn(&discord, []).await;
    let channel = discord.channel();
    let (passed, report) = bot.doctor(&["--channel", &channel.0.to_string()]).await;
    assert!(passed && report.lines().count() == 8, "{report}");
    assert_eq!(discord.requests(Route::ChannelMessage).len(), 1);
    assert!(discord.messages(channel).is_empty());
    assert_eq!(discord.identifies().len(), 1);
}

#[tokio::test]
async fn each_failure_says_what_to_change() {
    let discord = set_up().await;
    let mut bot = Bot::new(&discord, []);
    assert_fails(&bot, &[], "commands", "Start `crosscap serve`").await;
    bot.start().await;

    let channel = discord.channel().0.to_string();
    for (denied, advice) in [
        (permission::ATTACH, "Attach Files"),
        (permission::VIEW, "View Channel"),
    ] {
        discord.deny(discord.channel(), denied);
        assert_fails(&bot, &["--channel", &channel], "channel", advice).await;
    }
    assert_fails(&bot, &["--channel", "1"], "channel", "Copy Channel ID").await;

    bot.set_env("CROSSCAP_PREFIX", "!");
    assert_fails(&bot, &[], "intents", "Turn on Message Content Intent").await;
    discord.set_application("flags", (1 << 19).into());
    discord.set_application(
        "interactions_endpoint_url",
        "https://example.invalid".into(),
    );
    assert_fails(&bot, &[], "gateway", "Clear Interactions Endpoint URL").await;
    discord.set_application("interactions_endpoint_url", ().into());

    discord.rename_command("move", "place");
    assert_fails(&bot, &[], "commands", "outdated: /move.").await;
    discord.rename_command("place", "move");

    bot.set_env("DATABASE_URL", "sqlite://log/games.db");
    assert_fails(&bot, &[], "database", "DATABASE_URL").await;
    bot.unset_env("DATABASE_URL");
    bot.set_env("DISCORD_TOKEN", "not.the.token");
    assert_fails(&bot, &[], "token", "Reset it").await;
    bot.unset_env("DISCORD_TOKEN");
    assert_fails(&bot, &[], "token", "DISCORD_TOKEN is not set").await;
}

#[tokio::test]
async fn an_untrusted_certificate_is_named_and_one_of_the_systems_is_trusted() {
    for check in ["token", "gateway"] {
        let discord = set_up().await;
        let mut bot = Bot::spawn(&discord, []).await;
        bot.kill();
        let certificate = match check {
            "token" => discord.secure_rest().await,
            _ => discord.secure_gateway().await,
        };
        assert_fails(&bot, &[], check, "invalid peer certificate").await;
        bot.launch();
        bot.logs("UnknownIssuer").await;

        std::fs::write(bot.folder().join("ours.pem"), certificate).unwrap();
        bot.set_env("SSL_CERT_FILE", "ours.pem");
        bot.restart().await;
        discord
            .person("alice")
            .slash("help", [])
            .await
            .assert_says("Your first game");
    }
}

#[tokio::test]
async fn the_log_keeps_all_that_discord_says_of_a_refusal() {
    let discord = set_up().await;
    let bot = Bot::spawn(&discord, []).await;
    discord.fail_next(Route::Callback, Fault::Invalid);
    discord.person("alice").slash("help", []);
    for words in ["code 50035", "Invalid Form Body", "a rule that is new"] {
        bot.logs(words).await;
    }
}
