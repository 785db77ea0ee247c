//! Has the boards that go with moves drawn, off the async threads.

use super::pool::{Pool, Priority};
use crate::chat::message::{File, Message};
use crate::render::{self, Caption, Picture, View};
use crate::rules::Position;

pub struct Pictures {
    picture_pool: Pool,
    /// For a built-in board's first picture, which takes many times as long as the next.
    first_picture_pool: Pool,
    /// For custom boards, which can be far slower than any built-in one.
    mesh_pool: Pool,
}

impl Pictures {
    pub fn new(cores: usize, mesh_pool: Pool) -> Self {
        Self {
            picture_pool: Pool::new(cores, 2048, Priority::Normal),
            first_picture_pool: Pool::new(1, 2048, Priority::Normal),
            mesh_pool,
        }
    }

    /// Attaches the picture of the message's position. If that fails, the board goes as text.
    pub async fn attach(&self, message: Message, caption: Caption, name: &str) -> Message {
        let draw = move |position: &Position| render::draw(position, View::Flat, &caption).ok();
        self.attach_drawn(message, name, draw).await
    }

    /// The same, for the usual picture with further marks on it.
    pub async fn attach_drawn(
        &self,
        mut message: Message,
        name: &str,
        draw: impl FnOnce(&Position) -> Option<Picture> + Send + 'static,
    ) -> Message {
        let Some(position) = message.position.clone() else {
            return message;
        };
        let pool = match position.board() {
            board if board.obj().is_some() => &self.mesh_pool,
            board if render::is_prepared(board) => &self.picture_pool,
            _ => &self.first_picture_pool,
        };
        match pool.run(move || draw(&position)).await {
            Ok(drawn) => (message.files).extend(drawn.map(|picture| File::picture(name, picture))),
            Err(error) => tracing::error!(%error, "drew no picture"),
        }
        message
    }
}
