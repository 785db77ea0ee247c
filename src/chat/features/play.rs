//! Moving: by typing, and by the pad.

use super::prelude::*;
use crate::board::Cell;
use crate::chat::message::Form;
use crate::chat::message::refusal::{Failure, Refusal};
use crate::chat::message::request::Via;
use crate::chat::play::act::{act, catch_up, seat};
use crate::chat::widgets::describe::{caption, header};
use crate::chat::widgets::pad::{self, PART};
use crate::game::Action;
use crate::render::Diagram;
use crate::rules::Move;
use crate::store::settings;

const CELL: Opt = Opt::new("cell", Kind::Cell, "option-cell").required();

pub static MOVE: Definition = Definition::new(Handler::OnGame(Purpose::Move, &typed), Cost::Free)
    .slash("move", &[CELL, GAME])
    .button("typed", &[CELL])
    .by_link(ByLink::Players);

/// A move on a button, which needs no second look.
pub static PLAY: Definition = Definition::new(Handler::OnGame(Purpose::Move, &place), Cost::Free)
    .button("move", &[CELL])
    .by_link(ByLink::Players);

pub static PAD: Definition = Definition::new(Handler::OnGame(Purpose::Play, &show_pad), Cost::Free)
    .button("pad", &[PART])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Players);

pub static CHOOSE: Definition =
    Definition::new(Handler::OnGame(Purpose::Play, &choose), Cost::Free)
        .button("choose", &[CELL])
        .audience(|_| Audience::Page)
        .by_link(ByLink::Players);

/// Plays the chosen cell, and so closes the pad.
pub static CONFIRM: Definition =
    Definition::new(Handler::OnGame(Purpose::Move, &place), Cost::Free)
        .button("confirm", &[CELL])
        .audience(|_| Audience::Page)
        .by_link(ByLink::Players);

pub static FORM: Definition = Definition::new(Handler::OnGame(Purpose::Play, &form), Cost::Free)
    .button("form", &[])
    .by_link(ByLink::Players);

pub static SWAP: Definition = Definition::new(
    Handler::Act(Purpose::Move, Action::Play(Move::Swap)),
    Cost::Free,
)
.slash("swap", &[GAME])
.button("swap", &[])
.by_link(ByLink::Players);

pub fn move_button(stored: &StoredGame, cell: &str) -> Button {
    let command = PLAY.on(stored).with(&CELL, cell);
    command.button(text!("button-play-cell", cell))
}

pub fn button_for(stored: &StoredGame, mv: Move) -> Button {
    match mv {
        Move::Place(cell) => move_button(stored, stored.game.position().board().name(cell)),
        Move::Swap => SWAP.on(stored).button(text!("button-swap")),
    }
}

async fn typed(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let outcome = match settings::confirms_moves(&cx.store, cx.request.person.id).await? {
        true => choose(cx, stored).await,
        false => place(cx, stored).await,
    };
    match outcome {
        Err(Failure::Refused(Refusal(why))) if cx.request.via == Via::Text => {
            refuse!("no-edits", why)
        }
        outcome => outcome,
    }
}

async fn place(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let mv = named_move(cx, &stored)?;
    act(cx, stored, Action::Play(mv)).await
}

fn named_move(cx: Context<'_>, stored: &StoredGame) -> Result<Move> {
    stored.game.check_turn(seat(cx.request, stored)?)?;
    let typed = cx.given.text(&CELL).unwrap_or_default();
    Ok(Move::parse(stored.game.position().board(), &typed)?)
}

async fn show_pad(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    stored.game.check_turn(seat(cx.request, &stored)?)?;
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let (id, position) = (stored.id, stored.game.position());
    let choose = |cell: &str| CHOOSE.on(&stored).with(&CELL, cell);
    let extra = vec![FORM.on(&stored).button(text!("button-type"))];
    let buttons = pad::buttons(position, cx.given, &PAD.on(&stored), choose, extra);
    let words = text!("choose-a-cell", id, colour = position.to_play());
    let message = Message::new(words)
        .with_buttons(buttons)
        .showing(position.clone());
    let name = format!("game-{id}");
    Ok(cx
        .pictures
        .attach(
            message,
            caption(&stored).in_language(cx.request.language),
            &name,
        )
        .await
        .into())
}

/// Shows the stone where it would go.
async fn choose(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let mv = named_move(cx, &stored)?;
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    (stored.game).decide(seat(cx.request, &stored)?, Action::Play(mv))?;
    match mv {
        Move::Place(cell) => Ok(preview(cx, &stored, cell).await.into()),
        Move::Swap => place(cx, stored).await,
    }
}

async fn preview(cx: Context<'_>, stored: &StoredGame, cell: Cell) -> Message {
    let position = stored.game.position();
    let name = position.board().name(cell);
    let confirm = CONFIRM.on(stored).with(&CELL, name);
    let message = Message::new(text!("not-played-yet", name))
        .headed(header(stored, position))
        .showing(position.clone())
        .with_buttons([
            confirm
                .button(text!("button-play-cell", cell = name))
                .primary(),
            PAD.on(stored).button(text!("button-back")).for_touch(),
            FORM.on(stored).button(text!("button-type")).for_touch(),
        ]);
    let (diagram, caption) = (
        Diagram::new().chosen(cell),
        caption(stored).in_language(cx.request.language),
    );
    let draw = move |position: &_| Some(diagram.draw(position, &caption));
    let name = format!("game-{}-{name}", stored.id);
    cx.pictures.attach_drawn(message, &name, draw).await
}

async fn form(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    stored.game.check_turn(seat(cx.request, &stored)?)?;
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let position = stored.game.position();
    let example = position.empty_cells().next();
    let example = example.map_or("", |cell| position.board().name(cell));
    Ok(Outcome::Form(Form {
        title: text!(
            "move-form-title",
            id = stored.id,
            colour = position.to_play()
        ),
        label: text!("move-form-label"),
        example: text!("move-form-example", example),
        id: MOVE.on(&stored).form_id(),
    }))
}
