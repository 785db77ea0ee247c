//! The illustrated tour of the rules.

use super::{Club, Request, Response, Result};
use crate::chat::File;
use crate::chat::say::views::tour_page;
use crate::render;

impl Club {
    /// With no board named, that of the asker's newest game here.
    pub(super) async fn rules(
        &self,
        request: &Request,
        board: Option<String>,
        page: usize,
    ) -> Result<Response> {
        let playing = self
            .store
            .active_games_at(request.person.id, request.place)
            .await?
            .pop();
        let board = board.or(playing.map(|game| game.board));
        // A game names its board by id, and the server may have removed it since.
        let board = match &board {
            Some(id) if !id.contains('\0') && self.store.mesh(id).await?.is_some() => {
                self.stored_board(id).await?
            }
            typed => self.choose_board(request, typed.as_deref()).await?,
        };
        let draw = move || {
            let pages = render::tour(&board);
            let page = page.min(pages.len() - 1);
            let mut message = tour_page(&board, &pages, page);
            message.files.push(File::picture(
                &format!("rules-{}", pages[page].name()),
                pages[page].picture(),
            ));
            message
        };
        Ok(Response::Page(self.studio.run(draw).await?))
    }
}
