//! The commands of a game as buttons, for a friend who has not installed them.

use super::prelude::*;
use super::{endings, offers, privacy, views};
use crate::game::Stage;

pub static MENU: Definition =
    Definition::new(Handler::OnGame(Purpose::Watch, &menu), Cost::Free).button("more", &[]);

pub fn offer(stored: &StoredGame) -> Option<Button> {
    (stored.seating.place.server.is_guest()).then(|| MENU.on(stored).button(text!("button-more")))
}

async fn menu(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let mut buttons = vec![views::BOARD.on(&stored).button(text!("button-board"))];
    let is_player = stored.seating.seat_of(cx.request.person.id).is_some();
    if is_player && stored.game.stage() == Stage::Playing {
        buttons.extend([
            offers::UNDO.on(&stored).button(text!("button-undo")),
            offers::CALL_OFF
                .on(&stored)
                .button(text!("button-call-off")),
            endings::RESIGN.on(&stored).button(text!("button-resign")),
        ]);
    }
    buttons.push(
        privacy::DELETE
            .command()
            .button(text!("button-delete-my-data")),
    );
    let menu = Message::new(text!("game-menu", id = stored.id));
    Ok(menu.with_buttons(buttons).into())
}
