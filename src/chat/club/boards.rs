//! From a board's name to the board.

use std::sync::Arc;

use super::{Club, Request, Result};
use crate::board::Board;
use crate::chat::refusal::Failure;

const DEFAULT_BOARD: &str = "icosa";

impl Club {
    /// The board that a player named, or the default.
    pub(super) async fn choose_board(
        &self,
        request: &Request,
        typed: Option<&str>,
    ) -> Result<Arc<Board>> {
        if let Some(typed) = typed.filter(|typed| !typed.is_empty()) {
            return Ok(Board::builtin(typed)?);
        }
        let default = self.store.defaults(request.place.server).await?.board;
        self.stored_board(default.as_deref().unwrap_or(DEFAULT_BOARD))
            .await
    }

    /// The board that a game was stored with.
    pub(super) async fn stored_board(&self, id: &str) -> Result<Arc<Board>> {
        Board::builtin(id).map_err(|error| Failure::Fault(error.into()))
    }
}
