//! Filling a database: a few games are played through the bot, and their rows are multiplied.

use std::path::{Path, PathBuf};

use crosscap::board::{Board, Family};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::script::random_game;
use crate::stand_in::{Bot, Discord, Person};

const TEMPLATES_OF_A_BOARD: usize = 6;
/// How many more moves each live game can take without ending.
const MOVES_LEFT: usize = 16;
const GAMES_IN_A_CHANNEL: usize = 10;
const GAMES_IN_A_SERVER: usize = 100;

/// A live game, with the moves that are still to come.
pub struct Game {
    players: [Person; 2],
    script: Vec<String>,
    made: usize,
}

impl Game {
    /// Who moves next, and where. The script starts over for a bot that judges nothing.
    pub fn next_move(&mut self) -> (&Person, &str) {
        let index = self.made % self.script.len();
        self.made += 1;
        (&self.players[index % 2], &self.script[index])
    }
}

struct Template {
    id: i64,
    script: Vec<String>,
    made: usize,
}

/// Games on every default board: some stopped with two fifths of the cells taken, some finished.
pub struct Templates {
    bot: Bot,
    live: Vec<Template>,
    finished: Vec<Template>,
}

impl Templates {
    pub async fn play(discord: &Discord, program: PathBuf) -> Self {
        let mut bot = Bot::new(discord, []);
        bot.set_program(program);
        bot.start().await;
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut live, mut finished) = (Vec::new(), Vec::new());
        let boards =
            (0..=TEMPLATES_OF_A_BOARD).flat_map(|_| Family::all().iter().map(Family::name));
        for (id, board) in (1..).zip(boards) {
            let middle = Board::builtin(board).unwrap().cell_count() * 2 / 5;
            let scripts = std::iter::repeat_with(|| random_game(board, &mut rng));
            let mut scripts = scripts.filter(|script| script.len() > middle + MOVES_LEFT);
            let script = scripts.next().unwrap();
            let (list, made) = match finished.len() < Family::all().len() {
                true => (&mut finished, script.len()),
                false => (&mut live, middle),
            };
            let players = ["red", "blue"].map(|colour| discord.person(&format!("{colour}-{id}")));
            let terms = [
                ("opponent", players[1].name()),
                ("colour", "red"),
                ("board", board),
            ];
            let challenge = players[0].slash("challenge", terms).await;
            players[1].click(&challenge, "Accept").await;
            for (player, cell) in players.iter().cycle().zip(&script[..made]) {
                player
                    .slash("move", [("cell", &**cell)])
                    .await
                    .assert_says("played");
            }
            list.push(Template { id, script, made });
        }
        assert!(bot.terminate().await.success());
        Self {
            bot,
            live,
            finished,
        }
    }

    /// Gives `bot` a database of `stored` games, and returns the `live` ones in random order.
    /// The others are finished games of the same players, in the same channels.
    pub async fn multiply(
        &self,
        discord: &Discord,
        bot: &Bot,
        stored: usize,
        live: usize,
    ) -> Vec<Game> {
        let (mut guild, mut channel) = (discord.guild(), discord.channel());
        let mut games = Vec::new();
        let mut seats = Vec::new();
        for index in 0..live {
            // Half of the games are in one large server.
            if index >= live / 2 && index % GAMES_IN_A_SERVER == 0 {
                guild = discord.add_guild();
            }
            if index % GAMES_IN_A_CHANNEL == 0 {
                channel = discord.add_channel(guild, "games");
            }
            let players =
                ["red", "blue"].map(|c| discord.person(&format!("{c}{index}")).at(channel));
            let [red, blue] = players.each_ref().map(Person::id);
            seats.push(format!("{}, {}, {red}, {blue}", guild.0, channel.0));
            let Template { script, made, .. } = &self.live[index % self.live.len()];
            games.push(Game {
                players,
                script: script.clone(),
                made: *made,
            });
        }
        let plan = (0..stored).map(|index| {
            let templates = if index < stored - live {
                &self.finished
            } else {
                &self.live
            };
            let (place, id) = (index % live, index + 1);
            let template = templates[place % templates.len()].id;
            format!("({id}, {template}, {})", seats[place])
        });
        std::fs::copy(self.bot.database(), bot.database()).unwrap();
        execute(&bot.database(), &copy_rows(&Vec::from_iter(plan).join(","))).await;
        fastrand::Rng::with_seed(1).shuffle(&mut games);
        games
    }
}

/// SQL that replaces the templates by the copies that `plan` lists.
fn copy_rows(plan: &str) -> String {
    format!(
        "CREATE TEMP TABLE plan (id INTEGER PRIMARY KEY, template, server, channel, red, blue);
         INSERT INTO plan VALUES {plan};
         CREATE TEMP TABLE old_events AS SELECT * FROM events;
         CREATE INDEX old_events_by_game ON old_events (game, sequence);
         CREATE TEMP TABLE copies AS
             SELECT games.* FROM plan CROSS JOIN games ON games.id = template ORDER BY plan.id;
         UPDATE copies SET (id, server, channel, challenger, opponent) =
             (SELECT id, server, channel, red, blue FROM plan WHERE plan.id = copies.rowid);
         DELETE FROM games;
         INSERT INTO games SELECT * FROM copies;
         INSERT INTO events (game, sequence, version, at, body, cause)
             SELECT id, sequence, version, at, body, (id * 1000 + sequence) << 22
             FROM plan CROSS JOIN old_events ON game = template"
    )
}

pub async fn execute(file: &Path, sql: &str) {
    let script =
        format!("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN; {sql}; COMMIT");
    let mut database = connect(file).await;
    sqlx::raw_sql(AssertSqlSafe(script))
        .execute(&mut database)
        .await
        .unwrap();
    database.close().await.unwrap();
    // So that the disk has caught up before anything is timed.
    std::fs::File::open(file).unwrap().sync_all().unwrap();
}

pub async fn count_moves(file: &Path) -> i64 {
    count(file, "SELECT SUM(moves) FROM games").await
}

pub async fn count(file: &Path, query: &'static str) -> i64 {
    let mut database = connect(file).await;
    let count = sqlx::query_scalar(query);
    let count = count.fetch_one(&mut database).await.unwrap();
    database.close().await.unwrap();
    count
}

async fn connect(file: &Path) -> SqliteConnection {
    let url = format!("sqlite://{}", file.display());
    SqliteConnection::connect(&url).await.unwrap()
}
