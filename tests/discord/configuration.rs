//! `.env` and the environment, as people really fill them in.

use crate::stand_in::{Bot, Discord, TOKEN};

fn bot_with_env_file(discord: &Discord, bytes: impl AsRef<[u8]>) -> Bot {
    let mut bot = Bot::new(discord, []);
    bot.unset_env("DISCORD_TOKEN");
    bot.unset_env("DATABASE_URL");
    std::fs::write(bot.folder().join(".env"), bytes).unwrap();
    bot
}

#[tokio::test]
async fn the_env_file_works_however_it_was_saved() {
    let clean = format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite://our club/hex.db\n");
    let utf16 = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let example = include_str!("../../.env.example");
    for saved in [
        clean.clone().into_bytes(),
        utf16.clone().into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (clean.replace('=', " = \"").replace('\n', "\" \n\n")).into_bytes(),
        clean.replace("TOKEN=", "TOKEN=Bot ").into_bytes(),
        format!("{example}{}", clean.trim_end()).into_bytes(),
    ] {
        let discord = Discord::start().await;
        let mut bot = bot_with_env_file(&discord, saved);
        bot.start().await;
        assert!(bot.folder().join("our club/hex.db").exists());
    }
}

#[tokio::test]
async fn the_environment_overrides_the_file() {
    let discord = Discord::start().await;
    let mut bot = bot_with_env_file(&discord, "DISCORD_TOKEN=an.old.token");
    bot.set_env("DISCORD_TOKEN", TOKEN);
    bot.start().await;
    assert!(bot.folder().join("data/games.db").exists());
}

#[tokio::test]
async fn a_wrong_value_is_named_and_never_shown() {
    let discord = Discord::start().await;
    let taken_port = discord.url().replace("http://", "");
    for (name, value) in [
        ("DISCORD_TOKEN", ""),
        ("DISCORD_TOKEN", "<secret>"),
        ("DISCORD_TOKEN", "my secret token"),
        ("DATABASE_URL", "mysql://me:secret@localhost/games"),
        ("DATABASE_URL", "postgres://me:secret@127.0.0.1:port/games"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("CROSSCAP_SHARDS", "2/2"),
        ("CROSSCAP_SHARDS", "all"),
        ("CROSSCAP_TIMEOUT", "0"),
        ("CROSSCAP_HEALTH", "yes"),
        ("CROSSCAP_HEALTH", &taken_port),
        ("CROSSCAP_LOG", "loud"),
        ("CROSSCAP_LOG_FORMAT", "xml"),
    ] {
        let mut bot = Bot::new(&discord, [(name, value)]);
        bot.launch();
        assert_eq!(bot.exit_status().await.code(), Some(1));
        let log = bot.log();
        assert!(
            log.contains(name) && !log.contains("secret"),
            "{name}={value}"
        );
    }
    assert!(discord.dials().is_empty());
}

#[tokio::test]
async fn a_misspelt_variable_is_pointed_out() {
    let discord = Discord::start().await;
    let file = format!("DISCORD_TOKEN={TOKEN}\nCROSSCAP_SHARD=0/2\n");
    let mut bot = bot_with_env_file(&discord, file);
    bot.start().await;
    assert!(bot.log().contains("CROSSCAP_SHARD "));
}
