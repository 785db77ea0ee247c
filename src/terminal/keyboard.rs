//! What a typed line means.

use std::fs::File;
use std::io::Read;
use std::{io, thread};

use tokio::sync::mpsc;

use crate::chat::shared_keyboard::{PLAYERS, player};
use crate::chat::{Button, COMMANDS, Command, Invitee, Refusal, Typed, Upload, refusal};
use crate::ids::Person;
use crate::plumbing::standard_input;
use crate::words::Text;

/// The lines of standard input, which a thread of their own waits for.
pub fn lines() -> mpsc::Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::channel(1);
    thread::spawn(move || standard_input::lines().try_for_each(|line| sender.blocking_send(line)));
    lines
}

pub enum Input {
    Blank,
    Quit,
    /// With the player whom a leading `1:` or `2:` names.
    Command(Option<Person>, Command),
}

impl Input {
    pub fn fill_in(form_id: &str, line: &str) -> Result<Self, Refusal> {
        Ok(match line.trim() {
            "" => Self::Blank,
            text => Self::Command(None, COMMANDS.pressed(&format!("{form_id}{text}"))?),
        })
    }

    pub fn read(line: &str, buttons: &[Button]) -> Result<Self, Refusal> {
        let line = line.trim();
        let named = PLAYERS
            .into_iter()
            .find_map(|id| Some((id, line.strip_prefix(&format!("{id}:"))?)));
        let (speaker, line) =
            named.map_or((None, line), |(id, rest)| (Some(player(id)), rest.trim()));
        if line.is_empty() || line.starts_with('#') {
            return Ok(Self::Blank);
        }
        if ["quit", "exit"].contains(&line.trim_start_matches('/').to_lowercase().as_str()) {
            return Ok(Self::Quit);
        }
        let pressed = line
            .parse::<usize>()
            .ok()
            .and_then(|number| buttons.get(number.checked_sub(1)?));
        let mut command = match pressed {
            Some(button) => COMMANDS.pressed(&button.id)?,
            None => {
                let line = PLAYERS.iter().fold(line.to_owned(), |line, id| {
                    line.replace(&format!("@{id}"), &format!("<@{id}>"))
                });
                let mentioned = PLAYERS.map(|id| (id, Invitee::Person(player(id))));
                Typed {
                    line: &line,
                    mentioned: &mentioned,
                    attachment: None,
                }
                .command(&COMMANDS)?
            }
        };
        if let Some(upload) = command.given.upload() {
            read_file(upload)?;
        }
        Ok(Self::Command(speaker, command))
    }
}

fn read_file(upload: &mut Upload) -> Result<(), Refusal> {
    let mut bytes = Vec::new();
    File::open(&upload.source)
        .and_then(|file| {
            file.take(Upload::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| {
            refusal!(
                "cannot-read-file",
                file = Text::echo(&upload.source),
                why = error.to_string()
            )
        })?;
    upload.append(&bytes)
}
