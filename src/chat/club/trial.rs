//! Looking before moving: the board after some moves that are not played.

use super::{Club, Request, Response, Result};
use crate::chat::markup::stone;
use crate::chat::say::card::{button, header, near_misses};
use crate::chat::{GameCommand, Message, Refusal};
use crate::game::Game;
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
        let mut tried = Vec::new();
        for (word, number) in words(typed).iter().zip(1..) {
            let colour = position.to_play();
            let mv = play(&stored.game, &mut position, word).map_err(|cause| Refusal::InTrial {
                number,
                cause: Box::new(cause),
            })?;
            tried.push((colour, mv.name(now.board())));
        }
        let shown = tried
            .iter()
            .map(|&(colour, name)| format!("{} **{name}**", stone(colour)));
        let mut lines = vec![format!(
            "{}This is only a try: {}",
            header(stored, now),
            Vec::from_iter(shown).join(" ")
        )];
        lines.extend(near_misses(&position));
        if let (Status::Won(colour), Some(proof)) = (position.status(), position.proof()) {
            lines.push(format!("{colour} would win: {}.", proof.win_type()));
        }
        let mut message = Message::new(lines.join("\n"));
        let seat = stored.table.seat_of(request.person.id);
        if let Some(&(_, first)) = tried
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

fn play(game: &Game, line: &mut Position, word: &str) -> std::result::Result<Move, Refusal> {
    let mv = Move::parse(line.board(), word)?;
    game.try_move(line, mv)?;
    Ok(mv)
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
