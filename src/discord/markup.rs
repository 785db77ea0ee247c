//! Text in Discord's Markdown.

use crate::chat::{Content, Text};

pub fn markup(text: &Text) -> String {
    let (mut markup, mut is_bold) = (String::new(), false);
    for part in text.parts() {
        if std::mem::replace(&mut is_bold, part.is_bold) != is_bold {
            markup += "**";
        }
        markup += &match &part.content {
            Content::Words(words) => words.clone(),
            Content::Code(code) | Content::Command(code) => format!("`{code}`"),
            Content::Name(name) => name.chars().map(escape).collect(),
            Content::Mention(person) => format!("<@{}>", person.id),
            Content::Channel(channel) => format!("<#{channel}>"),
            // The brackets keep Discord from fetching a preview.
            Content::Link(url) => format!("<{url}>"),
            Content::Time(time) => format!("<t:{}:R>", time.unix_seconds()),
        };
    }
    markup + if is_bold { "**" } else { "" }
}

/// Leaves nothing that Discord would take for markup or a link, or that would turn the rest of
/// the line round.
fn escape(c: char) -> String {
    match c {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => String::new(),
        '@' => "@\u{200b}".to_owned(),
        _ if c.is_ascii_punctuation() => format!("\\{c}"),
        _ => c.to_string(),
    }
}
