//! Moves while many pages are open, each following a game in which those moves are made.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::task::JoinSet;

use crate::drive::{Driver, Pace};
use crate::seed::{Templates, execute};
use crate::stand_in::{Bot, Discord};

const PAGES: usize = 2000;
const ADDRESS: &str = "127.0.0.1:18737";
/// Longer than a page waits, so that each is answered and asks again.
const STEADY: Pace = Pace::Fixed {
    rate: 100,
    moves: 3000,
};

pub async fn run(discord: &Discord, templates: &Templates) {
    let url = format!("http://{ADDRESS}");
    let bot = Bot::new(
        discord,
        [("CROSSCAP_WEB", ADDRESS), ("CROSSCAP_WEB_URL", &url)],
    );
    let games = templates.multiply(discord, &bot, PAGES, PAGES).await;
    let link = |game: usize| {
        format!(
            "('{:x}', {game}, 1, {})",
            Sha256::digest(game.to_string()),
            i64::MAX
        )
    };
    let links = Vec::from_iter((1..=PAGES).map(link)).join(",");
    let insert = format!("INSERT INTO links (hash, game, player, expires_at) VALUES {links}");
    execute(&bot.database(), &insert).await;
    let mut driver = Driver::start(discord, bot, games).await;
    driver.report("no pages", STEADY).await;

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let (mut pages, shown) = (JoinSet::new(), Arc::new(AtomicUsize::new(0)));
    let all_show = async |count| {
        discord
            .until("the pages show their games", || {
                shown.load(Ordering::Relaxed) >= count
            })
            .await
    };
    for game in 1..=PAGES {
        pages.spawn(follow(client.clone(), game, Arc::clone(&shown)));
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    all_show(PAGES).await;
    driver.report(&format!("{PAGES} pages"), STEADY).await;
    all_show(PAGES + 3000).await;
}

/// Asks as the page does, through a proxy that names each client.
async fn follow(client: reqwest::Client, game: usize, shown: Arc<AtomicUsize>) {
    let mut question = json!({ "key": game.to_string() });
    loop {
        let request = client
            .post(format!("http://{ADDRESS}/api/look"))
            .json(&question);
        let request = request.header("x-forwarded-for", format!("2001:db8:{game:x}::1"));
        let answer = request
            .header("accept-encoding", "gzip")
            .send()
            .await
            .unwrap();
        let is_packed = answer.headers().contains_key("content-encoding");
        let bytes = answer.error_for_status().unwrap().bytes().await.unwrap();
        let answer: Value = match is_packed {
            true => serde_json::from_reader(std::io::BufReader::new(flate2::read::GzDecoder::new(
                &*bytes,
            )))
            .unwrap(),
            false => serde_json::from_slice(&bytes).unwrap(),
        };
        question["words"] = json!("en");
        if let Some(screen) = answer.get("screen") {
            question["version"] = screen["game"]["version"].clone();
            question["boards"] = json!([screen["position"]["board"]]);
            shown.fetch_add(1, Ordering::Relaxed);
        }
    }
}
