//! From a board's name or id to the board.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::pool::Pool;
use crate::board::{Board, MeshError, Recut, UnknownBoard};
use crate::chat::message::refusal::{Refusal, Result};
use crate::ids::Server;
use crate::store::meshes::{self, NamedBoard};
use crate::store::{Store, StoreError, settings};
use crate::words::Text;

const DEFAULT_BOARD: &str = "icosa";
const MESHES_AT_HAND: usize = 96;

pub struct Boards {
    store: Store,
    mesh_pool: Pool,
    /// The custom boards in use, by id, since reading one takes far longer than a move.
    meshes: Cache<String, Arc<Board>>,
}

impl Boards {
    pub fn new(store: Store, mesh_pool: Pool) -> Self {
        Self {
            store,
            mesh_pool,
            meshes: Cache::new(MESHES_AT_HAND),
        }
    }

    /// The board that a player named, or the server's default.
    pub async fn choose(&self, server: Server, typed: Option<&str>) -> Result<Arc<Board>> {
        let id = match typed.filter(|typed| !typed.is_empty()) {
            None => settings::defaults(&self.store, server).await?.board,
            Some(typed) => match Board::builtin(typed) {
                Ok(board) => return Ok(board),
                Err(unknown) => match self.named(server, typed).await? {
                    Some(own) => Some(own.id),
                    None => {
                        return Ok(by_game_or_size(typed).ok_or_else(|| blame(typed, &unknown))?);
                    }
                },
            },
        };
        self.stored(id.as_deref().unwrap_or(DEFAULT_BOARD)).await
    }

    /// The board with an id that we stored.
    pub async fn stored(&self, id: &str) -> Result<Arc<Board>> {
        if let Ok(board) = Board::builtin(id) {
            return Ok(board);
        }
        let unreadable = || StoreError::Unreadable(format!("the board {id} is missing or damaged"));
        let read = async {
            let obj = meshes::mesh(&self.store, id)
                .await?
                .ok_or_else(unreadable)?;
            let board = self.mesh_pool.run(move || read_mesh(obj.as_bytes()));
            Ok(board.await?.map_err(|_| unreadable())?.0)
        };
        self.meshes.get_or_insert_async(id, read).await
    }

    /// One of the server's own boards, by its name or its id.
    pub async fn named(&self, server: Server, typed: &str) -> Result<Option<NamedBoard>> {
        let mut boards = meshes::named_boards(&self.store, server).await?.into_iter();
        Ok(boards.find(|board| board.name.eq_ignore_ascii_case(typed) || board.id == typed))
    }

    pub fn keep_at_hand(&self, mesh: &Arc<Board>) {
        self.meshes.insert(mesh.id().to_owned(), Arc::clone(mesh));
    }
}

/// The board that someone means by a game's name, or by a size such as `13x13`.
fn by_game_or_size(typed: &str) -> Option<Arc<Board>> {
    let typed = typed.to_lowercase().replace('×', "x");
    let typed: String = typed.chars().filter(|c| c.is_alphanumeric()).collect();
    let id = match typed.as_str() {
        "hexkb" | "kb" | "kleinbottle" => "klein".to_owned(),
        "projectivehex" | "projective" => "icosa".to_owned(),
        "classichex" | "classic" => "hex".to_owned(),
        size => {
            let sides = size.trim_start_matches("hex").split_once('x');
            format!("hex-{}", sides.filter(|(a, b)| a == b)?.0)
        }
    };
    Board::builtin(&id).ok()
}

/// In text, all the words that fit no option come as the board, so one of them may be a stray.
fn blame(typed: &str, why: &UnknownBoard) -> Refusal {
    let words = Vec::from_iter(typed.split_whitespace());
    let is_stray = |&index: &usize| {
        let rest = [&words[..index], &words[index + 1..]].concat().join(" ");
        !words[index].contains(char::is_numeric) && Board::builtin(&rest).is_ok()
    };
    match (0..words.len()).rev().find(is_stray) {
        Some(index) => refusal!("stray-board-word", word = Text::echo(words[index])),
        None => refusal!("cannot-play-on", board = Text::echo(typed), why),
    }
}

/// Also lays the board out and writes its text, which would else be done in a transaction.
pub fn read_mesh(obj: &[u8]) -> Result<(Arc<Board>, Option<Recut>), MeshError> {
    Board::read_obj(obj).inspect(|(board, _)| _ = board.obj())
}
