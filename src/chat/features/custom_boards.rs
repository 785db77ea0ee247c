//! The boards that a server adds.

use super::prelude::*;
use super::settings;
use crate::board::Family;
use crate::chat::services::read_mesh;
use crate::render::Caption;
use crate::rules::Position;
use crate::store::meshes;
use crate::words::ToText;

const MOST_BOARDS: usize = 20;

const NAME: Opt = Opt::new("name", Kind::Text, "option-new-board").required();
const FILE: Opt = Opt::new("file", Kind::File, "option-file").required();
/// The board's name.
const OWN_BOARD: Opt = Opt::new("name", Kind::OwnBoard, "option-own-board").required();

pub static ADD: Definition = Definition::new(Handler::Plain(&add), Cost::Seconds(10))
    .slash("settings add-board", &[NAME, FILE])
    .access(Access::Managers);

pub static REMOVE: Definition = Definition::new(Handler::Plain(&remove), Cost::Free)
    .slash("settings remove-board", &[OWN_BOARD])
    .access(Access::Managers);

async fn add(cx: Context<'_>) -> Result<Outcome> {
    let server = cx.request.place.server;
    let name = cx.given.text(&NAME).unwrap_or_default().to_lowercase();
    check_name(&name)?;
    let others = meshes::named_boards(&cx.store, server).await?;
    if others.iter().any(|other| other.name == name) {
        refuse!("board-name-taken", name);
    }
    if others.len() >= MOST_BOARDS {
        refuse!("too-many-boards", limit = MOST_BOARDS);
    }
    let file = cx.given.file(&FILE).unwrap_or_default();
    let (board, recut) = cx.slow_pool.run(move || read_mesh(&file.bytes)).await??;
    if let Some(twin) = others.iter().find(|other| other.id == board.id()) {
        refuse!("board-already-here", name = twin.name);
    }
    meshes::add_board(&cx.store, server, &name, &board).await?;
    cx.boards.keep_at_hand(&board);

    let cells = board.cell_count();
    let mut lines = vec![text!("board-added", cells, name)];
    lines.extend(recut.map(|recut| recut.to_text()));
    lines.push(board.goal_text());
    let message = Message::new(Text::lines(lines)).showing(Position::new(board));
    let message = cx
        .pictures
        .attach(message, Caption::new(cx.request.language), "board");
    Ok(message.await.into())
}

fn check_name(name: &str) -> Result<()> {
    let stem = name
        .split(|c: char| !c.is_ascii_lowercase())
        .next()
        .unwrap_or_default();
    let is_reserved = stem == "mesh" || Family::all().iter().any(|known| known.name() == stem);
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if stem.len() < 2 || name.len() > 24 || !is_plain || is_reserved {
        refuse!("bad-board-name");
    }
    Ok(())
}

async fn remove(cx: Context<'_>) -> Result<Outcome> {
    let (server, name) = (
        cx.request.place.server,
        cx.given.text(&OWN_BOARD).unwrap_or_default(),
    );
    let Some(board) = cx.boards.named(server, &name).await? else {
        refuse!("no-own-board", name = Text::echo(&name));
    };
    meshes::remove_board(&cx.store, server, &board).await?;
    settings::show(cx).await
}
