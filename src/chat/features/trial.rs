//! Looking before moving: the board after some moves that are not played.

use super::plans;
use super::play::move_button;
use super::prelude::*;
use crate::chat::play::typed_moves;
use crate::chat::widgets::describe::{header, near_misses, stone};
use crate::render::{Caption, Diagram};
use crate::rules::Status;

const MOVES: Opt = Opt::new("moves", Kind::Text, "option-trial-moves").required();

pub static TRY: Definition = Definition::new(
    Handler::OnGame(Purpose::Watch, &try_moves),
    Cost::Seconds(1),
)
.slash("try", &[MOVES, GAME])
.button("try", &[MOVES])
.by_link(ByLink::Anyone);

async fn try_moves(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let now = stored.game.position();
    let typed = cx.given.text(&MOVES).unwrap_or_default();
    let position = typed_moves::read(&stored.game, &typed)?;
    if !now.leads_to(&position) || position.moves() == now.moves() {
        refuse!("try-needs-moves");
    }
    let turns = Vec::from_iter(position.turns().skip(now.moves().len()));
    let tried = turns.iter().map(|&(colour, mv)| {
        layout!(
            "{stone} **{cell}**",
            stone = stone(colour),
            cell = mv.name(now.board())
        )
    });
    let tried = text!("only-a-try", moves = Text::join(tried, " "));
    let mut lines = vec![header(&stored, now), tried];
    lines.extend(near_misses(&position));
    if let (Status::Won(colour), Some(proof)) = (position.status(), position.proof()) {
        lines.push(text!("would-win", colour, kind = proof.win_type()));
    }
    let mut message = Message::new(Text::lines(lines));
    let seat = stored.seating.seat_of(cx.request.person.id);
    if seat.is_some_and(|seat| stored.game.check_turn(seat).is_ok())
        && let Some(&(colour, first)) = turns.first()
        && colour == now.to_play()
    {
        let first = first.name(now.board());
        message.buttons.push(move_button(&stored, first).primary());
    }
    (message.buttons).extend(plans::button_for(cx, &stored, &position));
    let caption = Caption::new(cx.request.language)
        .game(stored.id)
        .ending(text!("only-a-try-title"));
    let (message, name) = (message.showing(position), format!("try-{}", stored.id));
    let diagram = Diagram::new().line_after(now.moves().len());
    let draw = move |position: &_| Some(diagram.draw(position, &caption));
    Ok(cx.pictures.attach_drawn(message, &name, draw).await.into())
}
