//! Messages and games as the JSON that `page/protocol.js` describes.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::board::Colour;
use crate::chat::browser::GameView;
use crate::chat::{Button, Emphasis, File, Form, Message};
use crate::game::TimeControl;
use crate::render::{Annotations, Caption, Geometry};
use crate::rules::{Move, Position, Status};
use crate::words::{Content, Language, Text, ToText};

/// `known` are the boards whose geometry the page has already.
pub fn game(view: &GameView, known: &[String]) -> Value {
    let (stored, game) = (&view.stored, &view.stored.game);
    let has_clock = game.terms().clock != TimeControl::NoClock;
    let player = |colour| {
        let seat = game.seat_of(colour)?;
        let is_to_play = game.to_play() == Some(seat);
        Some(json!({
            "name": stored.seating.seats[seat].to_text().plain(),
            "colour": colour,
            "isYou": view.own_seat == Some(seat),
            "isToPlay": is_to_play,
            "millisLeft": stored.time_left(seat).filter(|_| has_clock).map(|left| left.0),
            "isClockRunning": is_to_play && !game.is_paused() && !stored.is_held(),
        }))
    };
    json!({
        "id": stored.id,
        "sequence": game.sequence().0,
        "isClockHeld": stored.is_held(),
        "players": Value::from_iter(Colour::ALL.into_iter().filter_map(player)),
        "message": message(&view.card, &view.caption, known),
    })
}

pub fn message(message: &Message, caption: &Caption, known: &[String]) -> Value {
    json!({
        "text": text(&message.text),
        "buttons": Value::from_iter(message.buttons.iter().map(button)),
        "files": Value::from_iter(message.files.iter().map(file)),
        "position": message.position.as_ref().map(|shown| position(shown, caption, known)),
        "cellForm": message.cell_form,
    })
}

pub fn form(form: &Form) -> Value {
    json!({ "id": form.id, "title": form.title.plain(), "label": form.label.plain(), "example": form.example.plain() })
}

pub fn text(text: &Text) -> Value {
    let parts = text.parts(Language::ENGLISH).into_iter().map(|part| {
        let (kind, text) = match &part.content {
            Content::Words(words) | Content::Link(words) => ("words", words.clone()),
            Content::Code(code) | Content::Command(code) => ("code", code.clone()),
            Content::Name(name) => ("name", name.clone()),
            Content::Mention(person) => ("name", person.name.clone()),
            Content::Channel(_) => ("words", text!("its-channel").plain()),
            Content::Time(time) => ("time", time.0.to_string()),
        };
        json!({ "kind": kind, "text": text, "isBold": part.is_bold })
    });
    parts.collect()
}

pub fn position(position: &Position, caption: &Caption, known: &[String]) -> Value {
    let board = position.board();
    let is_known = known.iter().any(|id| id == board.id());
    let moves = position.moves().iter().map(|&mv| match mv {
        Move::Place(cell) => json!({ "name": board.name(cell), "cell": cell.index() }),
        Move::Swap => json!({ "name": "swap", "cell": null }),
    });
    let mut shown = json!(Annotations::of(position, caption));
    shown["board"] = json!(board.id());
    shown["geometry"] = json!((!is_known).then(|| Geometry::of(board)));
    shown["stones"] = json!(Vec::from_iter(
        board.cells().map(|cell| position.stone(cell))
    ));
    shown["moves"] = moves.collect();
    shown["toPlay"] = json!(position.to_play());
    shown["isWon"] = json!(matches!(position.status(), Status::Won(_)));
    shown
}

fn button(button: &Button) -> Value {
    let style = match button.emphasis {
        Emphasis::Plain => "plain",
        Emphasis::Primary => "primary",
        Emphasis::Danger => "danger",
    };
    json!({ "label": button.label.plain(), "style": style, "id": button.id, "isForTouch": button.is_for_touch })
}

fn file(file: &File) -> Value {
    let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
    let url = format!("data:{kind};base64,{}", BASE64_STANDARD.encode(&file.bytes));
    json!({ "name": file.name, "url": url, "altText": file.alt_text })
}
