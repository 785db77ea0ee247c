//! The routes of `crosscap web`. `tests/page` drives the page itself.

use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::page::{Page, assert_refused, moves, words};
use crate::run::crosscap;

/// Serves until the child is dropped.
async fn serve(folder: &Path) -> (Child, Page) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_crosscap"))
        .args(["web", "--listen", "127.0.0.1:0"])
        .env_clear()
        .current_dir(folder)
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = lines.next_line().await.unwrap().unwrap();
    let address = line.split(' ').find(|word| word.starts_with("http://"));
    (child, Page::new(address.unwrap(), None))
}

async fn start(page: &Page, terms: &str) -> Value {
    let line = format!("challenge red {terms}");
    page.send(&Value::Null, &line).await.unwrap()["screen"].take()
}

#[tokio::test]
async fn two_people_play_at_one_screen_and_the_game_is_kept() {
    let folder = TempDir::new().unwrap();
    let (mut server, page) = serve(folder.path()).await;
    let mut game = start(&page, "icosa-1").await;
    for cell in ["b2", "b4", "a1"] {
        game = page.touch(&game, cell).await.unwrap();
    }
    server.kill().await.unwrap();

    let (_server, page) = serve(folder.path()).await;
    let home = page.look("").await.unwrap();
    assert_eq!(home["active"][0]["id"], game["game"]["id"]);
    for cell in ["b5", "b1", "b3"] {
        game = page.touch(&game, cell).await.unwrap();
    }
    let position = &game["position"];
    assert_eq!(position["title"], "Blue wins: global loop");
    assert_eq!(position["trails"][0]["cells"].as_array().unwrap().len(), 4);
    assert_eq!(game["takesACell"], false);
    assert_eq!(page.look("").await.unwrap()["finished"][0]["id"], 1);

    let rematch = page.press(&game, "Rematch").await.unwrap();
    assert_eq!(rematch["screen"]["game"]["players"][0]["name"], "Player 2");
    let again = page
        .press(&page.look("game=1").await.unwrap(), "Rematch")
        .await;
    assert_eq!(again.unwrap()["screen"]["game"]["id"], 2);
}

#[tokio::test]
async fn every_input_acts_on_what_is_shown_and_never_on_a_hidden_game() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    let mut game = start(&page, "hex-5").await;
    for cell in ["a1", "b2", "c3"] {
        game = page.touch(&game, cell).await.unwrap();
    }
    let earlier = page.look("game=1&at=1").await.unwrap();
    assert_refused(page.touch(&earlier, "e5").await, "go to the last move");
    let analysis = page.press(&earlier, "Analyse").await.unwrap()["screen"].take();
    assert_eq!(analysis["at"], 1);
    for typed in ["c5.", "c 5"] {
        assert_eq!(
            moves(&page.send(&analysis, typed).await.unwrap()["screen"]),
            ["a1", "c5"]
        );
    }
    let pasted = page.send(&analysis, "d4 e4 d5").await.unwrap();
    assert_eq!(moves(&pasted["screen"]), ["a1", "d4", "e4", "d5"]);
    assert_refused(page.send(&analysis, "d4 z9 d5").await, "z9");
    let best = page.press(&analysis, "Best moves").await.unwrap()["screen"].take();
    assert!(
        best["takesACell"] == true && best["position"]["stones"] == analysis["position"]["stones"]
    );

    let puzzle = page.send(&game, "puzzle").await.unwrap()["screen"].take();
    for screen in [&analysis, &puzzle] {
        for word in ["undo", "resign", "abort"] {
            assert_refused(page.send(screen, word).await, "no game is on show");
        }
    }
    assert_eq!(
        page.look("game=1").await.unwrap()["game"]["sequence"],
        game["game"]["sequence"]
    );

    let question = page.press(&game, "Resign").await.unwrap();
    assert!(words(&question["sheet"]["text"]).contains("Player 2 loses"));
    let over = page.answer(&game, &question, "Resign").await.unwrap();
    assert_eq!(over["screen"]["game"]["isOver"], true);
}

#[tokio::test]
async fn the_page_speaks_the_first_of_the_readers_languages_that_it_knows() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    let question =
        json!({ "languages": ["ko", "de-AT", "fr"], "input": { "text": "challenge red" } });
    let answer = page.ask("act", question).await.unwrap();
    assert_eq!(answer["words"]["messages"]["red"], "Rot");
    assert_eq!(answer["screen"]["game"]["players"][1]["name"], "Person 2");
    assert!(
        answer["screen"]["position"]["title"]
            .as_str()
            .unwrap()
            .contains("Rot")
    );
}

#[tokio::test]
async fn the_bot_replies_and_an_outdated_tap_or_line_plays_nothing() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    let empty = start(&page, "hex-5 beginner noswap").await;
    let mut game = page.touch(&empty, "c3").await.unwrap();
    if moves(&game).len() == 1 {
        game = page.next(&game).await.unwrap();
    }
    let free = if moves(&game)[1] == "a1" { "a2" } else { "a1" };
    for input in [json!({ "cell": free }), json!({ "text": free })] {
        let late = page.give(&empty, input).await.unwrap();
        assert!(words(&late["remark"]).contains("moved on"), "{late}");
        assert_eq!(moves(&late["screen"]), moves(&game));
    }
}

#[tokio::test]
async fn a_custom_board_is_offered_and_its_geometry_is_sent_once() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("own.obj"),
        include_bytes!("../../boards/geodesic-octahedron.obj"),
    )
    .unwrap();
    let script = folder.path().join("script");
    std::fs::write(&script, "settings add-board own own.obj").unwrap();
    let mut chat = Command::new(env!("CARGO_BIN_EXE_crosscap"));
    let chat = chat.arg("chat").env_clear().current_dir(&folder);
    let added = chat
        .stdin(std::fs::File::open(script).unwrap())
        .output()
        .await;

    let (_server, page) = serve(folder.path()).await;
    let home = page.look("").await.unwrap();
    assert_eq!(home["ownBoards"], json!(["own"]), "{added:?}");
    let game = start(&page, "own").await;
    let position = &game["position"];
    let count = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(
        count(&position["geometry"]["tiles"]),
        count(&position["stones"])
    );
    let again = json!({ "address": { "game": "1" }, "boards": [position["board"]] });
    let again = page.ask("look", again).await.unwrap();
    assert_eq!(
        again["screen"]["position"].get("geometry"),
        Some(&Value::Null)
    );
}

#[tokio::test]
async fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    for within in ["", "board/"] {
        for file in std::fs::read_dir(format!("src/web/page/{within}")).unwrap() {
            let file = file.unwrap();
            let name = file.file_name().into_string().unwrap();
            // The one holds only types, and the other is the folder.
            if name == "protocol.js" || name == "board" {
                continue;
            }
            let url = format!("{}{within}{}", page.address, name.replace("index.html", ""));
            let response = page.client.get(url).send().await.unwrap();
            let policy = response.headers()["content-security-policy"]
                .to_str()
                .unwrap();
            assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
            assert_eq!(response.headers()["referrer-policy"], "no-referrer");
            assert_eq!(
                response.bytes().await.unwrap(),
                std::fs::read(file.path()).unwrap()
            );
        }
    }
}

#[tokio::test]
async fn other_names_other_origins_and_bad_questions_are_refused() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    let post = || page.client.post(format!("{}api/act", page.address));
    let help = json!({ "input": { "text": "rules" } });
    let own = page.address.trim_end_matches('/');
    for (request, status) in [
        (post().json(&help).header("origin", own), 200),
        (post().json(&help).header("host", "localhost:1"), 200),
        (post().json(&help).header("host", "rebound.example"), 403),
        (
            post().json(&help).header("origin", "https://other.example"),
            403,
        ),
        (post().json(&help).header("origin", "null"), 403),
        (post().body(help.to_string()), 415),
        (post().json(&json!({ "address": "one" })), 422),
        (
            post().json(&json!({ "input": { "text": "a".repeat(17_000) } })),
            413,
        ),
    ] {
        let described = format!("{request:?}");
        assert_eq!(
            request.send().await.unwrap().status(),
            status,
            "{described}"
        );
    }
    assert_refused(page.look("game=7").await, "can't find game 7");
    for address in ["game=abc", "foo=", "puzzle=zz", "game=1&at=-1"] {
        assert_refused(page.look(address).await, "Nothing is at this address");
    }
    let waiting = json!({ "address": { "game": "7" }, "version": "old" });
    assert_refused(page.ask("look", waiting).await, "can't find");
    assert_refused(
        page.send(&Value::Null, "challenge data/x.sgf").await,
        "reads no files",
    );
}

#[test]
fn it_listens_only_on_loopback() {
    let run = crosscap(&["web", "--listen", "0.0.0.0:0"], "");
    assert!(!run.succeeded && run.stderr.contains("only on loopback"));
}

#[tokio::test]
async fn next_keeps_its_place_and_a_rated_game_offers_no_advice() {
    let folder = TempDir::new().unwrap();
    let (_server, page) = serve(folder.path()).await;
    for (address, onward) in [("rules=klein-12", "Next"), ("lesson=rim", "Skip")] {
        let first = page.look(address).await.unwrap();
        let second = page.press(&first, onward).await.unwrap()["screen"].take();
        assert!(first["main"][1]["label"] == onward && second["main"][1]["label"] == onward);
    }
    let game = page
        .touch(&start(&page, "hex-11").await, "a1")
        .await
        .unwrap();
    let analysis = page.press(&game, "Analyse").await.unwrap()["screen"].take();
    assert!(analysis["takesACell"] == true && !analysis.to_string().contains("Best moves"));
}
