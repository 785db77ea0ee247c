//! Showing a game or the rules, which changes nothing.

use super::{Club, Request, Response, Result};
use crate::board::Variant;
use crate::chat::language::Look;
use crate::chat::say::card::{caption, card, header};
use crate::chat::say::views::{self, other_views, tour_page};
use crate::chat::{File, Message, Refusal};
use crate::render::{self, Caption, View};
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
        let view = match &look.centre {
            Some(_) if look.view != View::Flat => return Err(Refusal::CentreOfOtherView.into()),
            Some(typed) => View::Centred(position.board().parse_cell(typed)?),
            None => look.view,
        };
        let mut message = views::look(stored, &position, view, look);
        message
            .files
            .push(self.draw_view(stored, position, view).await?);
        Ok(if look.post {
            Response::Public(message)
        } else {
            Response::Page(message)
        })
    }

    /// Shows why a game is won, and why by that type.
    pub(super) async fn why(&self, stored: &StoredGame) -> Result<Response> {
        let position = stored.game.position();
        let proof = position
            .proof()
            .ok_or(Refusal::NotWonOnTheBoard(stored.id))?;
        let (still, moving) = match position.board().variant() {
            Variant::ProjectiveHex => (View::Globe, Some(View::TurningGlobe)),
            Variant::HexKb => (
                View::Cut,
                View::Tighten.check(position).ok().map(|()| View::Tighten),
            ),
            Variant::Hex => (View::Flat, None),
        };
        let mut lines = vec![format!(
            "{}**{}** · {}",
            header(stored, position),
            proof.win_type(),
            still.explanation(position)
        )];
        lines.extend(
            moving
                .filter(|&view| view == View::Tighten)
                .map(|view| view.explanation(position)),
        );
        let shown: Vec<View> = std::iter::once(still).chain(moving).collect();
        let mut message = Message::new(lines.join("\n"))
            .with_buttons(other_views(stored, position, None, &shown));
        for view in shown {
            message
                .files
                .push(self.draw_view(stored, position.clone(), view).await?);
        }
        Ok(Response::Private(message))
    }

    async fn draw_view(&self, stored: &StoredGame, position: Position, view: View) -> Result<File> {
        view.check(&position)?;
        let is_latest = position.moves().len() == stored.game.position().moves().len();
        let caption = if is_latest {
            caption(stored)
        } else {
            Caption::default().game(stored.id)
        };
        let picture = self
            .studio
            .run(move || render::draw(&position, view, &caption))
            .await??;
        Ok(File::picture(
            &format!("game-{}-{}", stored.id, view.id()),
            picture,
        ))
    }

    pub(super) async fn rules(
        &self,
        request: &Request,
        board: Option<String>,
        page: usize,
    ) -> Result<Response> {
        // A game's Rules button names its board by id, and the server may have removed it since.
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
        match self
            .easel
            .run(move || render::draw(&position, View::Flat, &caption))
            .await
        {
            Ok(picture) => message
                .files
                .extend(picture.map(|picture| File::picture(&name, picture))),
            Err(error) => tracing::error!(%error, "drew no picture"),
        }
        message
    }
}
