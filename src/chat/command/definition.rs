//! All that there is to know about a command, and what its handler is given and gives back.

use std::ops::Deref;

use futures_util::future::BoxFuture;

use super::arguments::{Arguments, Value};
use super::option::{GAME, Kind, Opt, PAGE, SEEN};
use crate::chat::club::Club;
use crate::chat::find::Purpose;
use crate::chat::message::{Button, Emphasis, Form, Message};
use crate::chat::refusal::{Refusal, Result};
use crate::chat::request::Request;
use crate::chat::services::Cost;
use crate::chat::text::Text;
use crate::game::Sequence;
use crate::ids::ChannelId;
use crate::store::commit::Saved;
use crate::store::{StoredGame, Summary};

/// Its names, options and button id are a promise to players and scripts.
pub struct Definition {
    pub slash: Option<Slash>,
    pub button: Option<ButtonId>,
    pub access: Access,
    pub cost: fn(&Arguments) -> Cost,
    pub audience: fn(&Arguments) -> Audience,
    pub handler: Handler,
}

/// How it is typed, after a slash or as text.
pub struct Slash {
    /// One word, or a group's word and one more.
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [Opt],
}

/// An id is the verb and the fields' values, with colons between, such as `move:12:3:f7`. For a
/// command on a game, its number and the sequence that the player saw come before the fields.
pub struct ButtonId {
    verb: &'static str,
    fields: &'static [Opt],
}

pub const fn slash(
    name: &'static str,
    about: &'static str,
    options: &'static [Opt],
) -> Option<Slash> {
    Some(Slash {
        name,
        about,
        options,
    })
}

pub const fn button(verb: &'static str, fields: &'static [Opt]) -> Option<ButtonId> {
    Some(ButtonId { verb, fields })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anyone,
    /// Not as text in a channel, which cannot be answered privately.
    Privately,
    Managers,
}

/// Who sees the answer. A refusal is always private, and a change to a game is announced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Asker,
    /// The asker, in place of the private message whose button they pressed.
    Page,
    Channel,
}

type Work<'a> = BoxFuture<'a, Result<Outcome>>;

pub enum Handler {
    Plain(for<'a> fn(Context<'a>) -> Work<'a>),
    /// Gets the game that is meant, and is run again if another change to it comes first.
    OnGame(Purpose, for<'a> fn(Context<'a>, StoredGame) -> Work<'a>),
    /// The same, for one that must work on a game that cannot be loaded.
    OnSummary(Purpose, for<'a> fn(Context<'a>, Summary) -> Work<'a>),
}

/// What a handler is given. The club's services are reached through it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub club: &'a Club,
    pub request: &'a Request,
    pub given: &'a Arguments,
    pub catalogue: &'static Catalogue,
}

pub enum Outcome {
    Reply(Message),
    /// The game as it stands, with its buttons, and perhaps a line above.
    Card(StoredGame, Option<Text>),
    /// A change, which is to be announced.
    Saved(Saved),
    Form(Form),
}

/// A command with its arguments.
#[derive(Clone)]
pub struct Command {
    pub definition: &'static Definition,
    pub given: Arguments,
}

pub struct Catalogue {
    /// The words that group commands, and what each group is for.
    pub groups: &'static [(&'static str, &'static str)],
    pub commands: &'static [&'static Definition],
}

impl Definition {
    pub fn command(&'static self) -> Command {
        Command {
            definition: self,
            given: Arguments::default(),
        }
    }

    /// The command for this game, as it stands.
    pub fn on(&'static self, stored: &StoredGame) -> Command {
        let seen = stored.game.sequence().0;
        self.command().with(&GAME, stored.id).with(&SEEN, seen)
    }

    /// What it wants with a game, if it is for one.
    pub fn purpose(&self) -> Option<Purpose> {
        match self.handler {
            Handler::Plain(_) => None,
            Handler::OnGame(purpose, _) | Handler::OnSummary(purpose, _) => Some(purpose),
        }
    }

    fn id_layout(&self) -> Option<(&'static str, Vec<&'static Opt>)> {
        let ButtonId { verb, fields } = self.button.as_ref()?;
        let game: &[Opt] = self.purpose().map_or(&[], |_| &[GAME, SEEN]);
        Some((verb, game.iter().chain(*fields).collect()))
    }
}

impl Slash {
    /// The group's word, if any, and the command's own.
    pub fn words(&self) -> (Option<&'static str>, &'static str) {
        let split = self.name.split_once(' ');
        split.map_or((None, self.name), |(group, word)| (Some(group), word))
    }

    pub fn option(&self, name: &str) -> Option<&'static Opt> {
        (self.options.iter()).find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// Such as `/move cell [game]`.
    pub fn usage(&self) -> Text {
        let options = self.options.iter().map(|option| match option.required {
            true => format!(" {}", option.name),
            false => format!(" [{}]", option.name),
        });
        text!(
            "`/{name}{options}`",
            name = self.name,
            options = String::from_iter(options)
        )
    }
}

impl Context<'_> {
    /// How far the game had got when the player last saw it.
    pub fn seen(&self) -> Sequence {
        Sequence(self.given.number(&SEEN).unwrap_or_default())
    }

    pub fn page(&self) -> usize {
        self.given.number(&PAGE).unwrap_or_default()
    }
}

impl Deref for Context<'_> {
    type Target = Club;

    fn deref(&self) -> &Club {
        self.club
    }
}

impl From<Message> for Outcome {
    fn from(message: Message) -> Self {
        Self::Reply(message)
    }
}

impl Command {
    pub fn with(mut self, option: &Opt, value: impl Into<Value>) -> Self {
        self.given.set(option, value);
        self
    }

    pub fn with_some(self, option: &Opt, value: Option<impl Into<Value>>) -> Self {
        value
            .into_iter()
            .fold(self, |command, value| command.with(option, value))
    }

    /// The channel in which it asks the bot to post, if it names one.
    pub fn channel_to_post_in(&self) -> Option<ChannelId> {
        let mut options = self.definition.slash.as_ref()?.options.iter();
        self.given
            .channel(options.find(|option| option.kind == Kind::Channel)?)
    }

    pub fn access(&self) -> Access {
        self.definition.access
    }

    pub fn audience(&self) -> Audience {
        (self.definition.audience)(&self.given)
    }

    pub fn button(&self, label: impl Into<String>) -> Button {
        let layout = self.definition.id_layout();
        let (verb, fields) = layout.expect("a command that goes on a button has an id");
        let field = |id: String, option: &Opt| format!("{id}:{}", self.given.field(option));
        let id = fields.into_iter().fold(verb.to_owned(), field);
        Button {
            label: label.into(),
            id: id.trim_end_matches(':').to_owned(),
            emphasis: Emphasis::Plain,
            is_for_touch: false,
            starts_a_row: false,
        }
    }

    /// The id of a form whose text becomes the first field that has no value.
    pub fn form_id(&self) -> String {
        self.button("").id + ":"
    }
}

impl Catalogue {
    /// The commands that can be typed.
    pub fn slashes(&self) -> impl Iterator<Item = (&'static Definition, &'static Slash)> + use<> {
        (self.commands.iter()).filter_map(|&command| Some((command, command.slash.as_ref()?)))
    }

    pub fn named(&self, name: &str) -> Option<(&'static Definition, &'static Slash)> {
        self.slashes().find(|(_, slash)| slash.name == name)
    }

    /// The command that a button's id spells. Its last field may hold colons.
    pub fn pressed(&self, id: &str) -> Result<Command, Refusal> {
        let (verb, values) = id.split_once(':').unwrap_or((id, ""));
        let mut layouts = self
            .commands
            .iter()
            .filter_map(|&command| Some((command, command.id_layout()?)));
        let found = layouts.find(|(_, layout)| layout.0 == verb);
        let (definition, (_, fields)) = found.ok_or_else(Refusal::outdated)?;
        let mut command = definition.command();
        for (value, option) in values.splitn(fields.len(), ':').zip(fields) {
            if !value.is_empty() {
                let value = Value::read(option, value).map_err(|_| Refusal::outdated())?;
                command.given.set(option, value);
            }
        }
        Ok(command)
    }
}
