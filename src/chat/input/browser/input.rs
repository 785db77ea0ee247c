//! What a tap, a press or a typed line does. It is read against the screen at its address, so it
//! can act on nothing that is not shown.

use serde::Deserialize;

use super::{Address, Screen, Visitor};
use crate::chat::command::{Arguments, BOARD, Command, GAME, Outcome, SEEN, Subject, Typed};
use crate::chat::features::{COMMANDS, advice, analysis, help, lists, play, puzzles, rules, views};
use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::{Button, Message};
use crate::chat::play::line::MOVE;
use crate::game::Sequence;
use crate::ids::GameId;
use crate::store::StoredGame;
use crate::words::Text;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Cell(String),
    /// A button of the screen, by its English label, since its id changes from move to move.
    Action(String),
    /// A button under a question, by its id, which names what it acts on.
    Button(String),
    Text(String),
}

#[derive(Default)]
pub struct Reply {
    pub screen: Option<Screen>,
    /// Whether the screen adds advice or a verdict, which looking again would not show.
    pub is_aside: bool,
    /// A question, a list or a picture, to show over the screen.
    pub sheet: Option<Message>,
    pub remark: Option<Text>,
}

impl Visitor<'_> {
    /// `seen` is how far the game had got when the page last saw it.
    pub async fn act(
        &self,
        address: &Address,
        seen: Option<Sequence>,
        input: Input,
    ) -> Result<Reply> {
        let screen = self.look(address).await?;
        let mut command = match (input, &screen) {
            (Input::Button(id), _) => return self.carry_out(COMMANDS.pressed(&id)?, screen).await,
            (Input::Cell(name), Some(screen)) => cell(screen, &name)?,
            (Input::Action(name), Some(screen)) => {
                let button = screen.buttons().find(|it| it.label.plain() == name);
                press(button.ok_or_else(|| refusal!("page-no-longer"))?)?
            }
            (Input::Text(line), _) => self.read(&line, screen.as_ref())?,
            (_, None) => return Err(Refusal::outdated().into()),
        };
        if let Some(seen) = seen.filter(|_| command.given.game(&GAME) == self.game_at(address)) {
            command.given.set(&SEEN, seen.0);
        }
        self.carry_out(command, screen).await
    }

    fn read(&self, line: &str, screen: Option<&Screen>) -> Result<Command> {
        let typed = Typed {
            line,
            mentioned: &[],
            attachment: None,
        }
        .command(&COMMANDS);
        let Some(screen) = screen else {
            return Ok(typed?);
        };
        let is_named = |button: &&Button| {
            let labels = [button.label.plain(), button.label.words(self.language)];
            labels
                .map(|it| it.to_lowercase())
                .contains(&line.trim().to_lowercase())
        };
        if let Some(button) = screen.buttons().find(is_named) {
            return press(button);
        }
        let takes_lines = matches!(
            screen.exhibit.subject,
            Subject::Analysis(_) | Subject::Review(_)
        );
        let command = match typed {
            Err(_) if takes_lines => return cell(screen, line),
            typed => typed?,
        };
        let shown = screen
            .address
            .game
            .filter(|_| screen.address.is_of_a_game());
        let named = command.given.game(&GAME).filter(|&id| Some(id) != shown);
        let only_looks = command
            .definition
            .purpose()
            .is_none_or(|it| it.only_looks());
        match (named, shown) {
            (Some(_), _) if only_looks => Ok(command),
            (Some(id), _) => refuse!("page-other-game", id),
            _ if command.is_one_of(&[&play::MOVE, &puzzles::ANSWER]) => cell(
                screen,
                &command.given.text(&puzzles::CELL).unwrap_or_default(),
            ),
            (_, None) if command.is_one_of(&[&play::SWAP]) => cell(screen, "swap"),
            _ => aim(command, screen, shown),
        }
    }

    async fn carry_out(&self, mut command: Command, from: Option<Screen>) -> Result<Reply> {
        if command.given.upload().is_some() {
            refuse!("page-reads-no-files");
        }
        self.check(&command)?;
        if command.is_one_of(&[&help::HELP, &lists::GAMES]) {
            refuse!("page-typing-help");
        }
        let address = from
            .as_ref()
            .map(|it| it.address.clone())
            .unwrap_or_default();
        let at_game = |id: GameId, at| Address {
            subject: Some(Subject::Game(id)),
            game: Some(id),
            at,
        };
        let after_change = |stored: &StoredGame| match address.game {
            // An offered rematch is answered under the old game, and a request from anywhere.
            Some(_) if !stored.game.has_started() => address.clone(),
            Some(id) if id == stored.id && !address.is_of_a_game() => address.clone(),
            _ => at_game(stored.id, None),
        };
        let mut reply = Reply::default();
        let next = match self.give(command.clone()).await? {
            Outcome::Saved(saved) => after_change(&saved.stored),
            Outcome::Card(stored, remark) => {
                reply.remark = remark;
                at_game(stored.id, None)
            }
            Outcome::Reply(Message {
                position: Some(shown),
                ..
            }) if command.is_one_of(&[&views::BOARD]) => {
                let game = command.given.game(&GAME).or(address.game);
                at_game(
                    game.ok_or_else(Refusal::outdated)?,
                    Some(shown.moves().len()),
                )
            }
            Outcome::Exhibit(mut exhibit) => {
                // Advice keeps the buttons that the screen had.
                if let Some(from) = from.filter(|_| command.is_one_of(&[&analysis::BEST])) {
                    exhibit.buttons = from.buttons().cloned().collect();
                }
                (reply.screen, reply.is_aside) =
                    (Some(self.present(*exhibit, &address).await?), true);
                return Ok(reply);
            }
            Outcome::Reply(mut message) | Outcome::Question(mut message) => {
                message.buttons.retain(|button| self.may_press(button));
                reply.sheet = Some(message);
                return Ok(reply);
            }
            Outcome::Form(_) => return Err(Refusal::outdated().into()),
        };
        reply.screen = self.look(&next).await?;
        Ok(reply)
    }
}

fn press(button: &Button) -> Result<Command> {
    Ok(COMMANDS.pressed(&button.id)?)
}

/// The command for a cell, or for some moves, in the position on show.
fn cell(screen: &Screen, typed: &str) -> Result<Command> {
    let is_latest = screen.address.at.is_none();
    let form = match (
        &screen.exhibit.cell_form,
        &screen.exhibit.subject,
        &screen.game,
    ) {
        (Some(form), ..) => form.clone(),
        // The game says why it takes no move.
        (None, Subject::Game(_), Some(view)) if is_latest => play::PLAY.on(&view.stored).form_id(),
        _ if is_latest => refuse!("page-takes-no-move"),
        _ => refuse!("page-go-to-the-end"),
    };
    Ok(COMMANDS.pressed(&format!("{form}{typed}"))?)
}

/// Points a typed command at what is shown.
fn aim(command: Command, screen: &Screen, shown: Option<GameId>) -> Result<Command> {
    let is_bare = command.given == Arguments::default();
    if is_bare && command.is_one_of(&[&rules::RULES]) {
        return Ok(command.with(&BOARD, screen.exhibit.line.board().id()));
    }
    let is_for_a_game = command.definition.purpose().is_some()
        || (is_bare && command.is_one_of(&[&analysis::ANALYSE]));
    match shown {
        _ if !is_for_a_game => Ok(command),
        None => refuse!("page-not-a-game"),
        Some(id) if command.is_one_of(&[&analysis::ANALYSE, &advice::HINT]) => {
            Ok(command.with(&GAME, id).with(&MOVE, screen.exhibit.at))
        }
        Some(id) => Ok(command.with(&GAME, id)),
    }
}
