//! Screens and messages as the JSON that `page/protocol.js` describes.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use crate::chat::browser::{GameView, Player, Reply, Screen};
use crate::chat::{Button, Emphasis, File, Message};
use crate::engine::Review;
use crate::render::{Annotations, Caption, Diagram, Geometry};
use crate::rules::{Position, Status};
use crate::words::{self, Content, Language, Part, Text};

#[derive(Clone, Copy)]
pub struct Wire<'a> {
    pub language: Language,
    /// Those whose geometry the page has already.
    pub known_boards: &'a [String],
}

impl Wire<'_> {
    pub fn own_words(self) -> Value {
        let words =
            words::patterns(self.language, "ui-").map(|(id, it)| (id.to_owned(), it.into()));
        json!({
            "language": self.language.tag(),
            "languages": Value::from_iter(Language::all().map(|it| json!([it.tag(), it.name()]))),
            "messages": Map::from_iter(words),
        })
    }

    pub fn reply(self, reply: &Reply) -> Value {
        json!({
            "screen": reply.screen.as_ref().map(|screen| self.screen(screen)),
            "isAside": reply.is_aside,
            "sheet": reply.sheet.as_ref().map(|sheet| self.message(sheet)),
            "remark": reply.remark.as_ref().map(|remark| self.text(remark)),
        })
    }

    pub fn screen(
        self,
        Screen {
            address,
            exhibit,
            main,
            game,
        }: &Screen,
    ) -> Value {
        let (line, board) = (&exhibit.line, exhibit.line.board());
        let moves = line.turns().map(|(colour, mv)| {
            let name = mv.cell().map_or("swap", |cell| board.name(cell));
            json!({ "name": name, "cell": mv.cell().map(|it| it.index()), "colour": colour })
        });
        let button = |button: &Button| self.button(button, "action", button.label.plain());
        json!({
            "address": address.fields(),
            "detail": self.words(&exhibit.title),
            "words": self.lines(&exhibit.words),
            "position": self.position(&exhibit.position(), &exhibit.diagram, &exhibit.caption),
            "moves": Value::from_iter(moves),
            "at": exhibit.at,
            "takesACell": exhibit.cell_form.is_some(),
            "main": Value::from_iter(main.iter().map(|place| place.as_ref().map(button))),
            "further": Value::from_iter(exhibit.buttons.iter().map(button)),
            "chart": exhibit.review.as_deref().map(chart),
            "game": game.as_ref().map(|game| self.game(game)),
        })
    }

    fn game(self, view: &GameView) -> Value {
        let player = |player: Player| {
            json!({
                "name": self.words(&player.name),
                "colour": player.colour,
                "isYou": player.is_you,
                "isToPlay": player.is_to_play,
                "millisLeft": player.time_left.map(|left| left.0),
                "isClockRunning": player.is_clock_running,
            })
        };
        json!({
            "id": view.stored.id,
            "sequence": view.stored.game.sequence().0,
            "version": view.version,
            "isOver": view.stored.game.ending().is_some(),
            "players": Value::from_iter(view.players().into_iter().map(player)),
            "news": self.lines(&view.news()[..view.news().len().min(1)]),
            "question": view.question().map(|it| self.message(&it)),
            "sequel": view.sequel(),
        })
    }

    pub fn position(self, position: &Position, diagram: &Diagram, caption: &Caption) -> Value {
        let (board, caption) = (position.board(), caption.clone().in_language(self.language));
        let is_known = self.known_boards.iter().any(|id| id == board.id());
        let mut shown = json!(Annotations::of(position, diagram, &caption));
        shown["board"] = json!(board.id());
        shown["geometry"] = json!((!is_known).then(|| Geometry::of(board)));
        shown["stones"] = json!(Vec::from_iter(
            board.cells().map(|cell| position.stone(cell))
        ));
        shown["toPlay"] = json!(position.to_play());
        shown["isWon"] = json!(matches!(position.status(), Status::Won(_)));
        shown
    }

    fn message(self, message: &Message) -> Value {
        let button = |button: &Button| self.button(button, "button", button.id.clone());
        json!({
            "text": self.text(&message.text),
            "buttons": Value::from_iter(message.buttons.iter().map(button)),
            "files": Value::from_iter(message.files.iter().map(file)),
        })
    }

    fn button(self, button: &Button, kind: &str, name: String) -> Value {
        let style = match button.emphasis {
            Emphasis::Plain => "plain",
            Emphasis::Primary => "primary",
            Emphasis::Danger => "danger",
        };
        json!({ "label": self.words(&button.label), "style": style, "input": { kind: name } })
    }

    pub fn words(self, text: &Text) -> String {
        text.on_page().words(self.language)
    }

    /// Some have nothing to say on the page.
    fn lines(self, lines: &[Text]) -> Value {
        let said = lines.iter().filter(|line| !self.words(line).is_empty());
        self.text(&Text::lines(said))
    }

    pub fn text(self, text: &Text) -> Value {
        let part = |Part { content, is_bold }| {
            let (kind, text) = match content {
                Content::Words(words) | Content::Link(words) => ("words", words),
                // The field under the board takes it with no slash.
                Content::Command(code) => ("code", code.replace('/', "")),
                Content::Code(code) => ("code", code),
                Content::Name(name) => ("name", name),
                Content::Mention(person) => ("name", person.name),
                Content::Channel(_) => ("words", "Discord".to_owned()),
                Content::Time(time) => ("time", time.0.to_string()),
            };
            json!({ "kind": kind, "text": text, "isBold": is_bold })
        };
        text.on_page()
            .parts(self.language)
            .into_iter()
            .map(part)
            .collect()
    }
}

fn chart(review: &Review) -> Value {
    let percents = review
        .red_chances
        .iter()
        .map(|it| (it * 100.0).round() as u8);
    json!({
        "redChances": Value::from_iter(percents),
        "mistakes": Value::from_iter(review.mistakes.iter().map(|it| it.number)),
    })
}

fn file(file: &File) -> Value {
    let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
    let url = format!("data:{kind};base64,{}", BASE64_STANDARD.encode(&file.bytes));
    json!({ "name": file.name, "url": url, "altText": file.alt_text })
}
