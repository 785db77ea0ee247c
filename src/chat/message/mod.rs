//! What passes to and from a front end: a request, and a message apart from how it is shown.

#[macro_use]
pub mod refusal;
pub mod request;

use crate::ids::UserId;
use crate::render::Picture;
use crate::rules::Position;
use crate::words::{Content, Language, Text, ToText};
use refusal::Refusal;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: Text,
    pub buttons: Vec<Button>,
    pub files: Vec<File>,
    /// The position on show, for where a picture cannot go.
    pub position: Option<Position>,
    /// At a prompt, a bare cell completes this button's id, and is no move in a game.
    pub cell_form: Option<String>,
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: Text,
    /// Spells the command that it gives.
    pub id: String,
    pub emphasis: Emphasis,
    pub reach: Reach,
    pub starts_a_row: bool,
}

/// Where a button is of use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Everywhere,
    /// The page has its own way to do it, or none.
    Chats,
    /// It only spares typing.
    Discord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Plain,
    /// The likely next step.
    Primary,
    Danger,
}

/// A form with one field.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: Text,
    pub label: Text,
    pub example: Text,
    /// A button's id, which lacks only the field's text at its end.
    pub id: String,
}

impl Message {
    pub fn new(text: impl ToText) -> Self {
        Self {
            text: text.to_text(),
            ..Self::default()
        }
    }

    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    pub fn with_file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    pub fn showing(mut self, position: Position) -> Self {
        self.position = Some(position);
        self
    }

    pub fn in_language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Puts a line above the text.
    pub fn headed(mut self, line: Text) -> Self {
        self.text = Text::lines([line, self.text]);
        self
    }

    /// The only people whom the message may ping.
    pub fn pinged(&self) -> Vec<UserId> {
        let mut people = Vec::new();
        for part in self.text.parts(Language::ENGLISH) {
            if let Content::Mention(person) = &part.content {
                people.push(person.id);
            }
        }
        people.sort();
        people.dedup();
        people
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.0)
    }
}

impl File {
    pub fn picture(stem: &str, picture: Picture) -> Self {
        Self {
            name: format!("{stem}.{}", picture.format.extension()),
            bytes: picture.bytes,
            alt_text: Some(picture.alt_text),
        }
    }
}

impl Button {
    /// Discord's limit.
    pub const LONGEST_ID: usize = 100;

    pub fn primary(mut self) -> Self {
        self.emphasis = Emphasis::Primary;
        self
    }

    pub fn danger(mut self) -> Self {
        self.emphasis = Emphasis::Danger;
        self
    }

    pub fn for_touch(mut self) -> Self {
        self.reach = Reach::Discord;
        self
    }

    pub fn for_chats(mut self) -> Self {
        self.reach = Reach::Chats;
        self
    }
}
