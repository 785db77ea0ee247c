//! A running bot, and three people to play with it.

use crate::database::Database;
use crate::stand_in::{Bot, Discord, Form, Message, Pending, Person};

/// Makes every live game a year older, so that its clock has run out.
pub const A_YEAR_PASSES: &str = "UPDATE events SET at = at - 365 * CAST(86400000 AS BIGINT);
    UPDATE games SET due_at = 1, deadline = 1 WHERE phase = 'live'";

/// Makes the bot give up on a request after 3 s, and on a lease or a connection after 7.5 s.
pub const IMPATIENT: (&str, &str) = ("CROSSCAP_TIMEOUT", "3");

/// SQL that adds an overdue notice for each event of the `games` that meet a condition.
pub fn announce_again(condition: &str) -> String {
    format!(
        r#"INSERT INTO notices (subject, game, server, channel, created_at, due_at, attempts)
        SELECT '{{"about":"events","game":' || id || ',"first":' || events.sequence || ',"last":'
            || events.sequence || ',"room":"game"}}', id, server, channel, 0, 0, 0
        FROM games JOIN events ON game = id WHERE {condition}"#
    )
}

/// Alice challenges, Bob accepts, and Carol looks on.
pub struct Club {
    pub discord: Discord,
    pub bot: Bot,
    pub database: Database,
    pub alice: Person,
    pub bob: Person,
    pub carol: Person,
}

impl Club {
    pub async fn open(database: Database) -> Self {
        Self::open_with(database, &[]).await
    }

    pub async fn open_with(database: Database, env: &[(&str, &str)]) -> Self {
        Self::open_on(Discord::start().await, database, env).await
    }

    /// On a Discord that the test has set up first.
    pub async fn open_on(discord: Discord, database: Database, env: &[(&str, &str)]) -> Self {
        let env = env
            .iter()
            .copied()
            .chain([("DATABASE_URL", database.url.as_str())]);
        let bot = Bot::spawn(&discord, env).await;
        let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| discord.person(name));
        Self {
            discord,
            bot,
            database,
            alice,
            bob,
            carol,
        }
    }

    /// Alice challenges Bob, and takes Red.
    pub async fn challenge(&self, options: &[(&str, &str)]) -> Message {
        let options = [("opponent", "bob"), ("colour", "red")]
            .iter()
            .chain(options);
        board_of(self.alice.slash("challenge", options.copied())).await
    }

    /// Starts a game in which Alice is Red, and gives its first board.
    pub async fn start(&self, board: &str) -> Message {
        let challenge = self.challenge(&[("board", board)]).await;
        board_of(self.bob.click(&challenge, "Accept")).await
    }

    /// Plays the cells in turn from Alice on, and gives the last board.
    pub async fn play(&self, cells: &str) -> Message {
        let mut board = Message::default();
        for (player, cell) in [&self.alice, &self.bob]
            .into_iter()
            .cycle()
            .zip(cells.split(' '))
        {
            board = board_of(place(player, cell)).await;
            board.assert_says(&format!("played **{cell}**"));
        }
        board
    }

    /// Stops the bot once it has done all that it was sent, and delivered all that is due.
    pub async fn finish(&mut self) {
        // Events arrive in order, so the earlier ones are in hand when this one is answered.
        self.carol.in_dm().slash("help", []).await;
        assert!(self.bot.terminate().await.success());
    }

    /// The next message that the bot posts by itself in the first channel.
    pub async fn notice(&self) -> Message {
        self.discord.next_message(self.discord.channel()).await
    }

    pub async fn stored_moves(&self) -> i64 {
        self.database
            .count("events WHERE body LIKE '%\"moved\"%'")
            .await
    }
}

pub fn place(player: &Person, cell: &str) -> Pending {
    player.slash("move", [("cell", cell)])
}

/// Opens the pad under a board, and from there the form.
pub async fn form_under(player: &Person, board: &Message) -> Form {
    let pad = player.click(board, "Move").await;
    player.click(&pad, "Type").form().await
}

/// The answer, or the board that follows it if a busy machine made the bot defer.
pub async fn board_of(command: Pending) -> Message {
    match command.clone().await {
        answer if answer.content.contains("The board follows") => command.next_message().await,
        answer => answer,
    }
}

/// Fails unless the answer is a private refusal that says `words`.
#[track_caller]
pub fn assert_refused(answer: &Message, words: &str) {
    answer.assert_says(words);
    assert!(answer.private && answer.pinged.is_empty(), "{answer:#?}");
}

/// The shortest reference game on `board` that can only be won with `win_type`.
pub fn reference_game(board: &str, win_type: &str) -> String {
    let games = include_str!("../data/games.jsonl").lines();
    let games = games.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let fitting = games
        .filter(|game| game["board"] == board && game["types"] == serde_json::json!([win_type]));
    fitting
        .map(|game| game["moves"].as_str().unwrap().to_owned())
        .min_by_key(String::len)
        .unwrap()
}
