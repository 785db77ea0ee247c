//! Messages as plain text, with their pictures saved to files.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::chat::{Button, Content, File, Message, Text};
use crate::game::{Span, Time};
use crate::render;

pub struct Screen {
    pictures: PathBuf,
    /// Those of the last message that had any.
    buttons: Vec<Button>,
}

impl Screen {
    pub fn new(pictures: PathBuf) -> Self {
        Self {
            pictures,
            buttons: Vec::new(),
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
            writeln!(out, "{}\n", render::text(position).trim_end())?;
        }
        writeln!(out, "{}", plain(&message.text, now))?;
        for file in &message.files {
            let path = self.pictures.join(&file.name);
            match self.save(file) {
                Ok(()) => writeln!(out, "Saved {}", path.display())?,
                Err(error) => writeln!(out, "Could not save {}: {error}", path.display())?,
            }
        }
        message.buttons.retain(|button| !button.is_for_touch);
        if message.position.is_some() || !message.buttons.is_empty() {
            self.buttons = message.buttons;
            let numbered = self
                .buttons
                .iter()
                .zip(1..)
                .map(|(button, number)| format!("[{number}] {}", button.label));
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

fn plain(text: &Text, now: Time) -> String {
    let spelt = text.parts().iter().map(|part| match &part.content {
        Content::Words(words) | Content::Name(words) | Content::Link(words) => words.clone(),
        Content::Code(code) | Content::Command(code) => format!("`{code}`"),
        Content::Mention(person) => person.name.clone(),
        Content::Channel(channel) => format!("channel {channel}"),
        Content::Time(time) => format!("in {}", roughly(*time - now)),
    });
    spelt.collect()
}

fn roughly(span: Span) -> String {
    match (span + Span::seconds(1800)).0 / Span::hours(1).0 {
        0 | 1 => match (span.0 + 999) / 1000 {
            seconds @ ..120 => format!("{seconds} s"),
            seconds => format!("{} minutes", (seconds + 30) / 60),
        },
        hours @ 2..48 => format!("{hours} hours"),
        hours => format!("{} days", (hours + 12) / 24),
    }
}
