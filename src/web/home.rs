//! The first screen at this machine: the games so far, and the boards to pick from.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::wire::Wire;
use crate::board::{Board, Family};
use crate::chat::{Club, Failure, browser};
use crate::engine::Level;
use crate::ids::GameId;
use crate::render::{self, Caption, Diagram};
use crate::rules::Position;
use crate::words::{Text, ToText};

/// For each family, the won game with which its rules begin.
static SAMPLES: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let sample = |family: &Family| {
        let board = Board::builtin(family.name()).ok()?;
        Some(render::tour(&board).first()?.position().clone())
    };
    Family::all().iter().filter_map(sample).collect()
});

pub async fn home(club: &Club, wire: Wire<'_>) -> Result<Value, Failure> {
    let samples = tokio::task::spawn_blocking(|| &*SAMPLES).await;
    let samples = samples.map_err(|panic| Failure::Fault(panic.into()))?;
    let families = Family::all().iter().zip(samples);
    let listed = |(id, line): (GameId, Text)| json!({ "id": id, "text": wire.text(&line) });
    let lists = browser::local_games(club).await?;
    let [active, finished] = lists.map(|games| Value::from_iter(games.into_iter().map(listed)));
    Ok(json!({
        "families": Value::from_iter(families.map(|(it, sample)| family(it, sample, wire))),
        "ownBoards": browser::local_boards(club).await?,
        "levels": Level::ALL.map(Level::id),
        "active": active,
        "finished": finished,
    }))
}

fn family(family: &Family, sample: &Position, wire: Wire) -> Value {
    let usual = sample.board();
    let size = |board: Arc<Board>| {
        let cells = board.cell_count();
        let words = match 10 * cells / usual.cell_count() {
            _ if board.id() == usual.id() => text!("page-size-usual", cells),
            ..3 => text!("page-size-tiny", cells),
            3..10 => text!("page-size-small", cells),
            10.. => text!("page-size-large", cells),
        };
        json!([board.id(), wire.words(&words)])
    };
    json!({
        "name": family.name(),
        "title": wire.words(&family.title_text()),
        "game": wire.words(&family.variant().to_text()),
        "course": family.variant().id(),
        "goal": wire.words(&usual.goal_text()),
        "sizes": Value::from_iter(family.boards().map(size)),
        "sample": wire.position(sample, &Diagram::new(), &Caption::default()),
    })
}
