//! Deleting a player's data.

use super::{Club, Request, Response, Result};
use crate::chat::{Button, Command, Message};
use crate::game::{Action, Seat, Stage};

const QUESTION: &str = "\
Delete your data, in every server? Your live games are resigned and your ratings are deleted. \
Finished games stay for your opponents, without your name. This cannot be undone.";

impl Club {
    pub(super) async fn delete_data(&self, request: &Request, confirmed: bool) -> Result<Response> {
        request.check_not_text()?;
        if !confirmed {
            let button = Button::new("Delete my data", Command::DeleteData { confirmed: true });
            return Ok(Response::Private(
                Message::new(QUESTION).with_buttons([button.danger()]),
            ));
        }
        let player = request.person.id;
        for game in self.store.active_games(player).await? {
            let Some(seat) = game.table.seat_of(player) else {
                continue;
            };
            self.end(game.id, |stored| {
                stored.game.decide(
                    seat,
                    match (stored.game.stage(), seat) {
                        (Stage::Challenge, Seat::Challenger) => Action::Withdraw,
                        (Stage::Challenge, Seat::Opponent) => Action::Decline,
                        _ => Action::Resign,
                    },
                )
            })
            .await?;
        }
        self.store.erase_player(player).await?;
        self.ring_for_mail();
        Ok(Response::Page(Message::new("Your data is deleted.")))
    }
}
