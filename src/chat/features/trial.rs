//! Looking before moving: the board after some moves that are not played.

use super::plans;
use super::play::move_button;
use super::prelude::*;
use crate::chat::describe::{header, near_misses, stone};
use crate::chat::refusal::Refusal;
use crate::chat::typed_moves::{play, words};
use crate::render::Caption;
use crate::rules::Status;

const MOVES: Opt = Opt::new(
    "moves",
    Kind::Text,
    "Cells for both sides in turn, such as b2 c2 d1",
)
.required();

pub static TRY: Definition = Definition {
    slash: slash(
        "try",
        "See moves on the board before you play them",
        &[MOVES, GAME],
    ),
    button: button("try", &[MOVES]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Watch, |cx, game| Box::pin(try_moves(cx, game))),
};

async fn try_moves(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let now = stored.game.position();
    let (mut position, mut tried) = (now.clone(), Vec::new());
    for (word, number) in words(&cx.given.text(&MOVES).unwrap_or_default())
        .iter()
        .zip(1..)
    {
        let stone = stone(position.to_play());
        match play(&stored.game, &mut position, word) {
            Ok(mv) => tried.push(text!(
                "{stone} **{cell}**",
                stone,
                cell = mv.name(now.board())
            )),
            Err(Refusal(why)) => refuse!("Move {number} of your try: {why}", number, why),
        }
    }
    let tried = text!(
        "This is only a try: {moves}",
        moves = Text::join(tried, " ")
    );
    let mut lines = vec![header(&stored, now), tried];
    lines.extend(near_misses(&position));
    if let (Status::Won(colour), Some(proof)) = (position.status(), position.proof()) {
        lines.push(text!(
            "{colour} would win: {kind}.",
            colour,
            kind = proof.win_type()
        ));
    }
    let mut message = Message::new(Text::lines(lines));
    let seat = stored.table.seat_of(cx.request.person.id);
    if seat.is_some_and(|seat| stored.game.check_turn(seat).is_ok()) {
        let first = position.moves()[now.moves().len()].name(now.board());
        message.buttons.push(move_button(&stored, first).primary());
    }
    message
        .buttons
        .extend(plans::button_for(cx, &stored, &position));
    let caption = Caption::default().game(stored.id).outcome("Only a try");
    let (message, name) = (message.showing(position), format!("try-{}", stored.id));
    Ok(cx.pictures.attach(message, caption, &name).await.into())
}
