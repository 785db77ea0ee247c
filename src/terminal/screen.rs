//! Messages as plain text, with their pictures saved to files.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::chat::{Button, File, Message, Reach};
use crate::game::{Span, Time};
use crate::render;
use crate::words::{Content, Language, Text};

pub struct Screen {
    pictures: PathBuf,
    pub language: Language,
    /// Those of the last message that had any.
    buttons: Vec<Button>,
    /// That of the last message with a board, if it was a puzzle or a lesson.
    pub cell_form: Option<String>,
}

impl Screen {
    pub fn new(pictures: PathBuf) -> Self {
        // A script reads the same words on every machine.
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let language = sys_locale::get_locales().find_map(|tag| Language::nearest(&tag));
        Self {
            pictures,
            language: language.filter(|_| is_interactive).unwrap_or_default(),
            buttons: Vec::new(),
            cell_form: None,
        }
    }

    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    pub fn prompt(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if io::stdin().is_terminal() {
            write!(out, "> ")?;
        }
        out.flush()
    }

    pub fn end_prompt(&self) -> io::Result<()> {
        writeln!(io::stdout())
    }

    pub fn show(&mut self, mut message: Message, now: Time) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if let Some(position) = &message.position {
            self.cell_form = message.cell_form.take();
            writeln!(
                out,
                "{}\n",
                render::text_in(position, self.language).trim_end()
            )?;
        }
        writeln!(out, "{}", plain(&message.text, self.language, now))?;
        for file in &message.files {
            let name = self.pictures.join(&file.name).display().to_string();
            let words = match self.save(file) {
                Ok(()) => text!("file-saved", path = name),
                Err(error) => text!("file-not-saved", path = name, why = error.to_string()),
            };
            writeln!(out, "{}", words.words(self.language))?;
        }
        message
            .buttons
            .retain(|button| button.reach != Reach::Discord);
        if message.position.is_some() || !message.buttons.is_empty() {
            self.buttons = message.buttons;
            let numbered = self.buttons.iter().zip(1..).map(|(button, number)| {
                format!("[{number}] {}", button.label.words(self.language))
            });
            if !self.buttons.is_empty() {
                writeln!(out, "{}", numbered.collect::<Vec<_>>().join("  "))?;
            }
        }
        writeln!(out)
    }

    fn save(&self, file: &File) -> io::Result<()> {
        fs::create_dir_all(&self.pictures)?;
        fs::write(self.pictures.join(&file.name), &file.bytes)
    }
}

fn plain(text: &Text, language: Language, now: Time) -> String {
    let parts = text.parts(language);
    let spelt = parts.iter().map(|part| match &part.content {
        Content::Words(words) | Content::Name(words) | Content::Link(words) => words.clone(),
        Content::Code(code) | Content::Command(code) => format!("`{code}`"),
        Content::Mention(person) => person.name.clone(),
        Content::Channel(channel) => {
            text!("channel-numbered", number = channel.to_string()).words(language)
        }
        Content::Time(time) => roughly(*time - now).words(language),
    });
    spelt.collect()
}

fn roughly(span: Span) -> Text {
    match (span + Span::seconds(1800)).0 / Span::hours(1).0 {
        0 | 1 => match (span.0 + 999) / 1000 {
            seconds @ ..120 => text!("in-seconds", seconds),
            seconds => text!("in-minutes", minutes = (seconds + 30) / 60),
        },
        hours @ 2..48 => text!("in-hours", hours),
        hours => text!("in-days", days = (hours + 12) / 24),
    }
}
