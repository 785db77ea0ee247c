//! Messages, forms and suggestions as the JSON that Discord takes, within its limits.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
    MessageFlags,
};

use super::markup::markup;
use crate::chat::{Button, Emphasis, File, Form, Message, Suggestion};
use crate::render;
use crate::words::{Language, Text, ToText};

const MAX_CONTENT: usize = 2000;
const MAX_ALT_TEXT: usize = 1024;
const MAX_LABEL: usize = 80;
const MAX_CHOICE: usize = 100;
/// For a form's title, and its field's label.
const MAX_HEADING: usize = 45;
const ROWS: usize = 5;
const BUTTONS_IN_ROW: usize = 5;

/// Why a message goes without its files, in words for its readers.
#[derive(Clone, Copy, Debug)]
pub enum NoFiles {
    Permission,
    Limited,
    Filtered,
}

impl ToText for NoFiles {
    fn to_text(&self) -> Text {
        match self {
            Self::Permission => text!("no-files-permission"),
            Self::Limited => text!("no-files-limited"),
            Self::Filtered => text!("no-files-filtered"),
        }
    }
}

pub struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

impl Body {
    pub fn of(message: &Message) -> Self {
        if message.files.is_empty() {
            return Self::as_text(message, "");
        }
        let describe = |(id, file): (usize, &File)| {
            let mut attachment = json!({ "id": id, "filename": file.name });
            if let Some(alt_text) = &file.alt_text {
                attachment["description"] = clip(alt_text, MAX_ALT_TEXT).into();
            }
            attachment
        };
        let mut body = Self::plain(
            message,
            clip(&markup(&message.text, message.language), MAX_CONTENT),
        );
        body.json["attachments"] = message.files.iter().enumerate().map(describe).collect();
        body.files.clone_from(&message.files);
        body
    }

    /// With the board as text.
    pub fn without_files(message: &Message, why: NoFiles) -> Self {
        match message.files.is_empty() {
            true => Self::of(message),
            false => Self::as_text(
                message,
                &format!("\n{}", markup(&why.to_text(), message.language)),
            ),
        }
    }

    fn as_text(message: &Message, excuse: &str) -> Self {
        let board = message.position.as_ref().map(|position| {
            format!(
                "\n```\n{}\n```",
                render::text_in(position, message.language).trim_end()
            )
        });
        let tail = format!("{excuse}{}", board.unwrap_or_default());
        let text = clip(
            &markup(&message.text, message.language),
            MAX_CONTENT.saturating_sub(tail.encode_utf16().count()),
        );
        Self::plain(message, text + &tail)
    }

    fn plain(message: &Message, content: String) -> Self {
        let runs = message.buttons.chunk_by(|_, next| !next.starts_a_row);
        let rows = runs.flat_map(|run| run.chunks(BUTTONS_IN_ROW)).take(ROWS);
        let mut rows =
            Vec::from_iter(rows.map(|row| {
                Vec::from_iter(row.iter().filter_map(|it| button(it, message.language)))
            }));
        if rows.iter().map(Vec::len).sum::<usize>() < message.buttons.len() {
            tracing::error!("left out a button that Discord would refuse");
        }
        rows.retain(|row| !row.is_empty());
        let users: Vec<String> = message.pinged().iter().map(ToString::to_string).collect();
        Self::json(json!({
            "content": content,
            "allowed_mentions": { "parse": [], "users": users },
            "components": Vec::from_iter(rows.into_iter().map(CreateActionRow::Buttons)),
            "attachments": [],
        }))
    }

    /// The field is in an action row, since serenity drops the value of one that is in a Label.
    pub fn form(form: Form, language: Language) -> Self {
        let words = |text: Text, most| clip(&text.words(language), most);
        let field = CreateInputText::new(
            InputTextStyle::Short,
            words(form.label, MAX_HEADING),
            "text",
        )
        .placeholder(words(form.example, MAX_CHOICE))
        .max_length(2000);
        let modal = CreateModal::new(form.id, words(form.title, MAX_HEADING));
        Self::json(json!(
            modal.components(vec![CreateActionRow::InputText(field)])
        ))
    }

    pub fn suggestions(suggestions: &[Suggestion]) -> Self {
        let choice = |Suggestion { label, value }: &Suggestion| {
            let name = clip(label, MAX_CHOICE);
            json!({ "name": name, "value": value })
        };
        Self::json(json!({ "choices": suggestions.iter().map(choice).collect::<Vec<_>>() }))
    }

    /// The body of a deferral.
    pub fn empty() -> Self {
        Self::json(json!({ "allowed_mentions": { "parse": [] } }))
    }

    pub fn private(self) -> Self {
        self.with("flags", json!(MessageFlags::EPHEMERAL))
    }

    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.json[key] = value;
        self
    }

    pub fn upload_size(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }

    pub fn json(json: Value) -> Self {
        Self {
            json,
            files: Vec::new(),
        }
    }
}

fn button(button: &Button, language: Language) -> Option<CreateButton> {
    let style = match button.emphasis {
        Emphasis::Plain => ButtonStyle::Secondary,
        Emphasis::Primary => ButtonStyle::Primary,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    let id = Some(&button.id).filter(|id| id.len() <= Button::LONGEST_ID)?;
    Some(
        CreateButton::new(id)
            .label(clip(&button.label.words(language), MAX_LABEL))
            .style(style),
    )
}

/// Counts UTF-16 units, which is the stricter way to count characters.
fn clip(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
