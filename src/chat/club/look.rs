//! Showing a game, which changes nothing.

use super::{Club, Request, Response, Result};
use crate::chat::say::card::{caption, card};
use crate::chat::{File, Message};
use crate::render::{self, Caption};
use crate::rules::Position;
use crate::store::StoredGame;

impl Club {
    pub(super) async fn show(&self, stored: &StoredGame) -> Response {
        Response::Public(self.illustrate(stored, card(stored)).await)
    }

    pub(super) async fn rules(
        &self,
        request: &Request,
        board: Option<String>,
        _page: usize,
    ) -> Result<Response> {
        let board = self.choose_board(request, board.as_deref()).await?;
        let mut message = Message::new(format!(
            "**{}** on `{}`\nRed moves first. Take turns to put a stone on an empty cell. The faded \
             margin shows what lies across each edge.\n{}",
            board.variant(),
            board.id(),
            board.goal()
        ));
        message.position = Some(Position::new(board));
        Ok(Response::Page(
            self.draw(message, Caption::default(), "rules".to_owned())
                .await,
        ))
    }

    /// Attaches the picture of the message's position.
    pub(super) async fn illustrate(&self, stored: &StoredGame, message: Message) -> Message {
        self.draw(message, caption(stored), format!("game-{}", stored.id))
            .await
    }

    /// If drawing fails the message goes without a picture, and shows its board as text.
    async fn draw(&self, mut message: Message, caption: Caption, name: String) -> Message {
        let Some(position) = message.position.clone() else {
            return message;
        };
        let file = self.easel.run(move || File {
            name: format!("{name}.png"),
            bytes: render::png(&position, &caption),
            alt_text: Some(render::alt_text(&position)),
        });
        message.file = file
            .await
            .inspect_err(|error| tracing::error!(%error, "drew no picture"))
            .ok();
        message
    }
}
