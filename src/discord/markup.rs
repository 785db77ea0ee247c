//! Text in Discord's Markdown.

use crate::words::{Content, Language, Text};

pub fn markup(text: &Text, language: Language) -> String {
    let (mut markup, mut is_bold) = (String::new(), false);
    for part in text.parts(language) {
        if std::mem::replace(&mut is_bold, part.is_bold) != is_bold {
            markup += "**";
        }
        markup += &match &part.content {
            Content::Words(words) => words.clone(),
            Content::Code(code) | Content::Command(code) => format!("`{code}`"),
            Content::Name(name) => isolated(name, name.chars().map(escape).collect()),
            Content::Mention(person) => isolated(&person.name, format!("<@{}>", person.id)),
            Content::Channel(channel) => format!("<#{channel}>"),
            // The brackets keep Discord from fetching a preview.
            Content::Link(url) => format!("<{url}>"),
            Content::Time(time) => format!("<t:{}:R>", time.unix_seconds()),
        };
    }
    markup + if is_bold { "**" } else { "" }
}

/// Keeps a name that may run from right to left from turning its neighbours round.
fn isolated(name: &str, markup: String) -> String {
    match name.is_ascii() {
        true => markup,
        false => format!("\u{2068}{markup}\u{2069}"),
    }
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
