//! The first screen at this machine: the boards to pick from, and the unfinished games.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::wire;
use crate::board::{Board, Family};
use crate::chat::{Club, Failure, browser};
use crate::engine::Level;
use crate::render::{self, Caption};

static FAMILIES: LazyLock<Value> =
    LazyLock::new(|| Family::all().iter().filter_map(family).collect());

pub async fn home(club: &Club) -> Result<Value, Failure> {
    let families = tokio::task::spawn_blocking(|| &*FAMILIES).await;
    let games = browser::local_games(club).await?.into_iter();
    Ok(json!({
        "families": families.map_err(|panic| Failure::Fault(panic.into()))?,
        "ownBoards": browser::local_boards(club).await?,
        "levels": Level::ALL.map(Level::id),
        "games": Value::from_iter(games.map(|(id, line)| json!({ "id": id, "text": wire::text(&line) }))),
    }))
}

/// Its picture is the won game with which its rules begin.
fn family(family: &Family) -> Option<Value> {
    let (name, board) = (family.name(), Board::builtin(family.name()).ok()?);
    let ids = family.sizes().iter().map(|size| format!("{name}-{size}"));
    Some(json!({
        "name": name,
        "title": family.title(),
        "game": family.variant().to_string(),
        "goal": board.goal(),
        "ids": Value::from_iter(ids),
        "sample": wire::position(render::tour(&board).first()?.position(), &Caption::default(), &[]),
    }))
}
