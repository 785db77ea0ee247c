//! The bot in a terminal, for two people at one keyboard or a piped script.

mod keyboard;
mod screen;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::board::looks_like_cell;
use crate::chat::delivery::{self, Attempt, Courier, Undelivered};
use crate::chat::shared_keyboard::{self, PLAYERS, player};
use crate::chat::{
    self, Club, Command, Form, Message, Pace, Response, Via, engine_moves, operations, upkeep,
};
use crate::ids::{ChannelId, Person, Posted, Scope};
use crate::words::Text;
use keyboard::Input;
use screen::Screen;

const CLOCKS_EVERY: Duration = Duration::from_millis(400);

/// Plays until the input ends. Pictures are saved in the folder `pictures`. `changed` is told when
/// a game was changed from elsewhere.
pub async fn chat(club: Arc<Club>, pictures: PathBuf, changed: &Notify) -> anyhow::Result<()> {
    let mut terminal = Terminal {
        club,
        screen: Screen::new(pictures),
        speaker: player(PLAYERS[0]),
        form: None,
    };
    terminal.show(Message::new(text!("welcome")))?;
    if let Some(command) = shared_keyboard::resume(&terminal.club).await? {
        terminal.run(None, command).await?;
    }
    let mut lines = keyboard::lines();
    loop {
        terminal.catch_up().await?;
        terminal.screen.prompt()?;
        let next = loop {
            tokio::select! {
                next = lines.recv() => break next,
                () = sleep(CLOCKS_EVERY) => terminal.watch_clocks().await?,
                () = changed.notified() => {
                    terminal.screen.end_prompt()?;
                    terminal.catch_up().await?;
                    terminal.screen.prompt()?;
                }
            }
        };
        let Some(line) = next.transpose()? else {
            break;
        };
        let task = terminal
            .screen
            .cell_form
            .clone()
            .filter(|_| looks_like_cell(&line));
        let input = match terminal.form.take().map(|form| form.id).or(task) {
            Some(form) => Input::fill_in(&form, &line),
            None => Input::read(&line, terminal.screen.buttons()),
        };
        match input {
            Ok(Input::Blank) => {}
            Ok(Input::Quit) => break,
            Ok(Input::Command(speaker, command)) => {
                // A flag may have fallen while the prompt waited.
                terminal.catch_up().await?;
                terminal.run(speaker, command).await?;
            }
            Err(refusal) => terminal.show(refusal.into())?,
        }
    }
    operations::close(&terminal.club).await;
    Ok(())
}

struct Terminal {
    club: Arc<Club>,
    screen: Screen,
    /// Who spoke last, and so speaks again unless the command says otherwise.
    speaker: Person,
    /// The form that the next line fills in.
    form: Option<Form>,
}

impl Terminal {
    async fn run(&mut self, named: Option<Person>, command: Command) -> anyhow::Result<()> {
        self.speaker = match named {
            Some(person) => person,
            None => match shared_keyboard::speaker(&self.club, &command, &self.speaker).await {
                Ok(person) => person,
                Err(question) => return self.show(question),
            },
        };
        let request =
            shared_keyboard::request(self.speaker.clone(), Via::Terminal, self.screen.language);
        match chat::answer(&self.club, &request, command).await {
            Response::Announcement(notice, message) => {
                self.show(message)?;
                delivery::delivered(&self.club, notice, None).await;
            }
            Response::Reply(_, message) => self.show(message)?,
            Response::Form(form) => {
                let (label, example) = (&form.label, &form.example);
                self.show(Message::new(text!("form-question", label, example)))?;
                self.form = Some(form);
            }
            Response::Nothing => {}
        }
        Ok(())
    }

    /// Shows what happened without a command.
    async fn catch_up(&mut self) -> anyhow::Result<()> {
        upkeep::run_chores(&self.club, &Scope::Local).await?;
        self.show_notices().await?;
        for pace in Pace::ALL {
            while engine_moves::play_round(&self.club, &Scope::Local, pace).await? {
                self.show_notices().await?;
            }
        }
        Ok(())
    }

    /// Shows a flag that falls while the prompt waits.
    async fn watch_clocks(&mut self) -> anyhow::Result<()> {
        upkeep::run_live_clocks(&self.club, &Scope::Local).await?;
        if self.show_notices().await? {
            self.screen.prompt()?;
        }
        Ok(())
    }

    /// Says whether there were any.
    async fn show_notices(&mut self) -> anyhow::Result<bool> {
        let (sender, mut messages) = unbounded_channel();
        let (inbox, never) = (Arc::new(Inbox(sender)), CancellationToken::new());
        delivery::flush(&self.club, inbox, &Scope::Local, never).await;
        let were_any = !messages.is_empty();
        while let Ok(message) = messages.try_recv() {
            self.show(message)?;
        }
        Ok(were_any)
    }

    fn show(&mut self, message: Message) -> anyhow::Result<()> {
        Ok(self.screen.show(message, self.club.now())?)
    }
}

/// Takes notices for the screen.
struct Inbox(UnboundedSender<Message>);

impl Courier for Inbox {
    async fn has_room(&self) {}

    async fn post(&self, _: ChannelId, message: Message, _: &str) -> Attempt<Option<Posted>> {
        let sent = self.0.send(message).map(|()| None);
        sent.map_err(|closed| Undelivered::ForNow(closed.to_string()))
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Attempt<Result<ChannelId, Text>> {
        Ok(Err(text!("terminal-has-no-threads")))
    }
}
