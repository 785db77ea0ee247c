//! The processor time that commands take. The programs run at the same time, each with a Discord
//! of its own, so that whatever else the machine does slows them alike.

use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::interval;

use crate::drive::{Driver, Pace, WARM_UP};
use crate::script::random_game;
use crate::seed::{Templates, execute};
use crate::stand_in::{Bot, Discord, Route};

const GAMES: usize = 1000;
/// Within Discord's limit on requests, so that tidying keeps up.
const RATE: u32 = 40;
const MOVES_A_LEG: usize = 400;
const LEGS: usize = 3;
const UNDOS: [usize; 3] = [0, 100, 1000];
const LONG_GAMES: usize = 4;
const MOVES_A_LONG_GAME: usize = 60;

/// Moves in many games, of which each outdates a board that is then shrunk.
pub async fn of_a_move(programs: &[PathBuf]) {
    let mut tables = join_all(programs.iter().map(|it| with_a_board_in_each_game(it))).await;
    println!("\n| Moves | CPU ms a move | The baseline's | Ratio |\n|---|--:|--:|--:|");
    for leg in 0..LEGS {
        let costs = (tables.iter_mut()).map(|(discord, driver)| tidied_moves(discord, driver));
        let name = format!("{} to {}", leg * MOVES_A_LEG + 1, (leg + 1) * MOVES_A_LEG);
        print_row(&name, MOVES_A_LEG, &join_all(costs).await);
    }
}

async fn with_a_board_in_each_game(program: &Path) -> (Discord, Driver) {
    let discord = Discord::start().await;
    discord.discard_file_bytes();
    let templates = Templates::play(&discord, program.into()).await;
    let mut bot = Bot::new(&discord, []);
    bot.set_program(program.into());
    let games = templates.multiply(&discord, &bot, GAMES, GAMES).await;
    let mut driver = Driver::start(&discord, bot, games).await;
    let moves = GAMES - WARM_UP;
    driver.run(Pace::FlatOut { moves }).await;
    (discord, driver)
}

async fn tidied_moves(discord: &Discord, driver: &mut Driver) -> Duration {
    let (rate, moves, before) = (RATE, MOVES_A_LEG, driver.bot.cpu_time());
    driver.run(Pace::Fixed { rate, moves }).await;
    all_are_shrunk(discord, moves).await;
    driver.bot.cpu_time() - before
}

/// Moves in games that undos have made long.
pub async fn of_a_long_game(programs: &[PathBuf]) {
    println!("\n| Earlier events | CPU ms a move | The baseline's | Ratio |\n|---|--:|--:|--:|");
    for undos in UNDOS {
        let costs = join_all(programs.iter().map(|it| moves_after_undos(it, undos))).await;
        let moves = LONG_GAMES * MOVES_A_LONG_GAME;
        print_row(&(2 + 3 * undos).to_string(), moves, &costs);
    }
}

async fn moves_after_undos(program: &Path, undos: usize) -> Duration {
    let discord = Discord::start().await;
    discord.discard_file_bytes();
    let mut bot = Bot::new(&discord, []);
    bot.set_program(program.into());
    bot.start().await;
    let mut tables = Vec::new();
    for _ in 0..LONG_GAMES {
        let channel = discord.add_channel(discord.guild(), "table");
        let [red, blue] = ["red", "blue"].map(|name| discord.person(name).at(channel));
        let terms = [("opponent", "blue"), ("colour", "red"), ("board", "hex")];
        let challenge = red.slash("challenge", terms).await;
        blue.click(&challenge, "Accept").await;
        tables.push([red, blue]);
    }
    // A player may ask for only one undo a second, so these go straight into the database.
    execute(&bot.database(), &add_undos(undos)).await;
    let script = random_game("hex", &mut fastrand::Rng::with_seed(1));
    let (before, mut schedule) = (bot.cpu_time(), interval(Duration::from_secs(1) / RATE));
    for (turn, cell) in script[..MOVES_A_LONG_GAME].iter().enumerate() {
        for players in &tables {
            schedule.tick().await;
            let answer = players[turn % 2].slash("move", [("cell", &**cell)]).await;
            answer.assert_says("played");
        }
    }
    all_are_shrunk(&discord, LONG_GAMES * (1 + MOVES_A_LONG_GAME)).await;
    bot.cpu_time() - before
}

/// SQL in which Red moves and takes it back so many times, in every game.
fn add_undos(undos: usize) -> String {
    let last = 2 + 3 * undos;
    format!(
        r#"WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers LIMIT 3 * {undos})
        INSERT INTO events (game, sequence, version, at, body)
        SELECT game, n, 1, at, CASE n % 3
            WHEN 0 THEN '{{"type":"moved","name":"a1"}}'
            WHEN 1 THEN '{{"type":"offered","by":"challenger","offer":"undo"}}'
            ELSE '{{"type":"undone","moves":1}}' END
        FROM events CROSS JOIN numbers WHERE sequence = 2;
        UPDATE games SET sequence = {last}"#
    )
}

async fn all_are_shrunk(discord: &Discord, boards: usize) {
    let is_tidy = || discord.requests(Route::Revision).len() >= boards;
    discord.until("the old boards are shrunk", is_tidy).await;
}

fn print_row(name: &str, moves: usize, costs: &[Duration]) {
    let each = |cost: Duration| cost.as_secs_f64() * 1e3 / moves as f64;
    let own = each(costs[0]);
    match costs.get(1).copied().map(each) {
        Some(baseline) => println!(
            "| {name} | {own:.2} | {baseline:.2} | {:.2} |",
            own / baseline
        ),
        None => println!("| {name} | {own:.2} | | |"),
    }
}
