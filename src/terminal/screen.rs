//! Messages as plain text, with their pictures saved to files.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::keyboard::{PLAYERS, player};
use crate::chat::{Button, Command, File, GameCommand, Message};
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
        // The prompt is the form.
        message
            .buttons
            .retain(|button| !matches!(button.command, Command::Game(_, GameCommand::MoveForm)));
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

/// Spells out Discord's mentions and timestamps, and drops its bold type.
fn plain(text: &str, now: Time) -> String {
    let text = PLAYERS.iter().fold(text.replace("**", ""), |text, &id| {
        text.replace(&format!("<@{id}>"), &player(id).name)
    });
    let mut parts = text.split("<t:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let spelt = part.split_once(":R>").and_then(|(seconds, rest)| {
            let time = Time(seconds.parse::<i64>().ok()?.checked_mul(1000)?);
            Some(format!("in {}{rest}", roughly(time - now)))
        });
        done + &spelt.unwrap_or_else(|| format!("<t:{part}"))
    })
}

fn roughly(span: Span) -> String {
    match (span + Span::seconds(1800)).0 / Span::hours(1).0 {
        0 | 1 => "an hour or less".to_owned(),
        hours @ 2..48 => format!("{hours} hours"),
        hours => format!("{} days", (hours + 12) / 24),
    }
}
