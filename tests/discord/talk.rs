//! What people write to the bot, in the ways that they really write it.

use crate::club::{Club, assert_refused, board_of, place};
use crate::database::Database;

async fn open() -> Club {
    let club = Club::open(Database::sqlite()).await;
    club.discord
        .shrink_buckets(100, std::time::Duration::from_secs(1));
    club
}

#[tokio::test]
async fn a_cell_among_harmless_words_is_played() {
    let club = open().await;
    club.start("hex-11").await;
    let mut players = [&club.alice, &club.bob].into_iter().cycle();
    for (line, cell) in [
        ("f7 @Crosscap", "f7"),
        ("@Crosscap f8 good luck!", "f8"),
        ("@Crosscap f9 gl 🙂", "f9"),
        ("@Crosscap I play g7", "g7"),
        ("@Crosscap I’ll play G 8, have fun", "g8"),
        ("@Crosscap move g9 please", "g9"),
        ("h7 @Crosscap please", "h7"),
        ("@Crosscap ｍｏｖｅ　ｈ８ ＃１", "h8"),
    ] {
        let board = players.next().unwrap().say(line).await;
        board.assert_says(&format!("played **{cell}**"));
    }
}

#[tokio::test]
async fn a_mention_of_the_bots_role_moves_if_discord_shows_its_text() {
    for (env, words) in [
        (&[][..], "hid its text"),
        (&[("CROSSCAP_PREFIX", "!")], "played **f7**"),
    ] {
        let club = Club::open_with(Database::sqlite(), env).await;
        club.start("hex-11").await;
        club.alice.mention_role("f7").await.assert_says(words);
    }
}

#[tokio::test]
async fn a_reply_to_a_board_moves_in_that_game() {
    let club = open().await;
    club.start("hex-11").await;
    let second = club.start("hex-11").await;
    let board = club.alice.reply(&second, "f7").await;
    board.assert_says("played **f7**").assert_says("**Game 2**");
}

#[tokio::test]
async fn a_player_on_turn_is_told_when_no_move_was_made() {
    let mut club = open().await;
    club.start("hex-11").await;
    let mut answer = Default::default();
    for (line, words, buttons) in [
        ("@Crosscap gg", "still your move", vec![]),
        ("@Crosscap hmm let me think", "no move", vec![]),
        ("@Crosscap mvoe f7", "no move yet", vec!["Play f7"]),
        ("hey @Crosscap f7", "no move", vec!["Play f7"]),
        ("@Crosscap is f7 good?", "no move", vec!["Play f7"]),
        ("@Crosscap f7 or g8", "no move", vec!["Play f7", "Play g8"]),
    ] {
        answer = club.alice.say(line).await;
        assert_eq!(answer.assert_says(words).labels(), buttons, "{line}");
    }
    let typo = club.alice.say("@Crosscap f77");
    typo.clone()
        .await
        .assert_says("f77")
        .assert_says("new message");
    club.alice.edit(&typo, "<@100> f7");
    club.finish().await;
    assert_eq!(club.stored_moves().await, 0);
    club.bot.start().await;
    board_of(club.alice.click(&answer, "Play g8"))
        .await
        .assert_says("played **g8**");
}

#[tokio::test]
async fn newcomers_are_understood_and_an_error_blames_the_word_at_fault() {
    let mut club = open().await;
    for (line, words) in [
        ("hi", "Your first game"),
        ("play", "Your first game"),
        ("challenge @bob @carol", "takes one `opponent`"),
        ("challenge hex kb", "`klein-12`"),
        ("challenge projective hex", "`icosa-4`"),
        ("challenge 13x13", "`hex-13`"),
        (
            "ｃｈａｌｌｅｎｇｅ １３ｘ１３ １０ｍ＋５ｓ",
            "10 minutes plus 5 seconds",
        ),
        ("challenge klein 1+1", "from 3 minutes"),
        ("challenge klien", "`klien`"),
        ("challenge klein tomorrow", "what `tomorrow` means"),
    ] {
        club.alice
            .say(&format!("@Crosscap {line}"))
            .await
            .assert_says(words);
    }
    let before = club.discord.messages(club.discord.channel()).len();
    club.alice.say("@Crosscap gg");
    club.alice.say("@Crosscap thanks!");
    club.finish().await;
    assert_eq!(club.discord.messages(club.discord.channel()).len(), before);
}

#[tokio::test]
async fn a_move_that_misses_says_what_was_meant_or_where() {
    let club = open().await;
    club.start("klein").await;
    assert_refused(&place(&club.alice, "16").await, "mean l6 or i6?");
    // On this board i5 lies in the window.
    assert_refused(&place(&club.alice, "15").await, "mean l5?");
    let side = club.discord.add_channel(club.discord.guild(), "side");
    let link = format!("Game 1 is in <#{}>", club.discord.channel().0);
    assert_refused(&place(&club.alice.at(side), "a1").await, &link);
    for line in ["@Crosscap move a1", "@Crosscap resign #1"] {
        let public = club.alice.at(side).say(line).await;
        assert!(!public.assert_says("`/games`").content.contains("<#"));
    }
}

#[tokio::test]
async fn a_suggestions_label_means_what_its_value_does() {
    let club = open().await;
    let manager = club.alice.as_manager();
    club.discord
        .upload("q.obj", &include_bytes!("../../boards/quad-sphere.obj")[..]);
    manager
        .slash("settings add-board", [("name", "quads"), ("file", "q.obj")])
        .await;
    club.start("hex-11").await;
    club.play("a1 b1").await;
    club.alice
        .click(&club.alice.slash("resign", []).await, "Resign")
        .await;
    for (command, option, typed, words) in [
        ("board", "game", "", "**Game 1**"),
        ("rules", "board", "klein", "Hex KB"),
        ("analyse", "board", "quads", "`quads`"),
        ("challenge", "clock", "5+3", "5 minutes plus 3 seconds"),
        ("settings hide-player", "player", "bob", "bob"),
        ("settings remove-board", "name", "", "own: none"),
    ] {
        let label = manager
            .autocomplete(command, [(option, typed)])
            .await
            .remove(0)
            .name;
        board_of(manager.slash(command, [(option, &*label)]))
            .await
            .assert_says(words);
    }
}

#[tokio::test]
async fn a_name_that_runs_from_right_to_left_is_isolated() {
    let mut club = open().await;
    club.alice = club.alice.with_nickname("שרה");
    club.start("hex-11").await;
    club.play("a1 b1")
        .await
        .assert_says(&format!("\u{2068}{}\u{2069}", club.alice.mention()));
    let result = club
        .alice
        .click(&club.alice.slash("resign", []).await, "Resign");
    result.await;
    club.carol
        .slash("board", [])
        .await
        .assert_says("\u{2068}שרה\u{2069} 1338");
}
