//! Looking before moving: the board after some moves that are not played.

use super::{Club, Request, Response, Result};
use crate::chat::say::card::{button, header, near_misses};
use crate::chat::{GameCommand, Message, Refusal};
use crate::render::Caption;
use crate::rules::{Move, Position, Status};
use crate::store::StoredGame;

impl Club {
    pub(super) async fn try_moves(
        &self,
        request: &Request,
        stored: &StoredGame,
        typed: &str,
    ) -> Result<Response> {
        let now = stored.game.position();
        let mut position = now.clone();
        for (word, number) in words(typed).iter().zip(1..) {
            play(&mut position, word, stored.game.terms().swap).map_err(|cause| {
                Refusal::InTrial {
                    number,
                    cause: Box::new(cause),
                }
            })?;
        }
        let tried: Vec<&str> = position.moves()[now.moves().len()..]
            .iter()
            .map(|mv| mv.name(now.board()))
            .collect();
        let mut lines = vec![format!(
            "{}This is only a try: **{}**",
            header(stored, now),
            tried.join(" ")
        )];
        lines.extend(near_misses(&position));
        if let (Status::Won(colour), Some(proof)) = (position.status(), position.proof()) {
            lines.push(format!("{colour} would win: {}.", proof.win_type()));
        }
        let mut message = Message::new(lines.join("\n"));
        let seat = stored.table.seat_of(request.person.id);
        if let Some(&first) = tried
            .first()
            .filter(|_| seat.is_some_and(|seat| stored.game.check_turn(seat).is_ok()))
        {
            message.buttons.push(
                button(
                    stored,
                    format!("Play {first}"),
                    GameCommand::Move(first.to_owned()),
                )
                .primary(),
            );
        }
        message.position = Some(position);
        let caption = Caption::default().game(stored.id).outcome("Only a try");
        Ok(Response::Private(
            self.draw(message, caption, format!("try-{}", stored.id))
                .await,
        ))
    }
}

fn play(position: &mut Position, word: &str, may_swap: bool) -> std::result::Result<(), Refusal> {
    let mv = Move::parse(position.board(), word)?;
    position.play(mv).map_err(crate::game::Refusal::from)?;
    if mv == Move::Swap && !may_swap {
        Err(crate::game::Refusal::SwapIsOff.into())
    } else {
        Ok(())
    }
}

/// One word for each move, at least one. A phone may put a space inside a cell's name.
fn words(typed: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in typed
        .split([' ', ',', ';', '\n', '\t', '\u{a0}'])
        .filter(|word| word.contains(char::is_alphanumeric))
    {
        match words.last_mut() {
            Some(letter)
                if !letter.contains(char::is_numeric) && word.starts_with(char::is_numeric) =>
            {
                letter.push_str(word)
            }
            _ => words.push(word.to_owned()),
        }
    }
    if words.is_empty() {
        vec![typed.to_owned()]
    } else {
        words
    }
}
