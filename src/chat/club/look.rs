//! Showing a game, which changes nothing.

use super::{Club, Request, Response, Result};
use crate::chat::language::Look;
use crate::chat::say::card::{button, caption, card, header};
use crate::chat::say::lists::page_buttons;
use crate::chat::{File, GameCommand, Message, Refusal};
use crate::render::{self, Caption};
use crate::rules::Position;
use crate::store::StoredGame;

impl Club {
    pub(super) async fn show(&self, stored: &StoredGame) -> Response {
        Response::Public(self.illustrate(stored, card(stored)).await)
    }

    pub(super) async fn look(&self, stored: &StoredGame, look: &Look) -> Result<Response> {
        let played = stored.game.position().moves().len();
        let at = look.at.unwrap_or(played);
        if at > played {
            return Err(Refusal::NoSuchMove(played).into());
        }
        let position = stored.game.position().after(at);
        let mut message = Message::new(format!(
            "{}The board after move {at} of {played}.",
            header(stored, &position)
        ));
        let step = |at: usize| {
            GameCommand::Look(Look {
                at: Some(at),
                post: false,
            })
            .on(stored.id, stored.game.sequence())
        };
        if !look.post {
            message.buttons.extend(page_buttons(at, played + 1, step));
            message.buttons.push(button(
                stored,
                "Post",
                GameCommand::Look(Look {
                    at: Some(at),
                    post: true,
                }),
            ));
        }
        message.position = Some(position);
        let message = self
            .draw(
                message,
                Caption::default().game(stored.id),
                format!("game-{}-move-{at}", stored.id),
            )
            .await;
        Ok(if look.post {
            Response::Public(message)
        } else {
            Response::Page(message)
        })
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
    pub(super) async fn draw(
        &self,
        mut message: Message,
        caption: Caption,
        name: String,
    ) -> Message {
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
