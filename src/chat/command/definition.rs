//! All that there is to know about a command.

use super::arguments::{Arguments, Value};
use super::find::Purpose;
use super::handler::Handler;
use super::option::{GAME, Kind, Opt, SEEN};
use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::{Button, Emphasis, Reach};
use crate::chat::services::Cost;
use crate::ids::ChannelId;
use crate::store::StoredGame;
use crate::words::{Text, ToText};

/// Begins with a handler and a cost. All else has a default, which its methods change.
pub struct Definition {
    pub slash: Option<Slash>,
    pub button: Option<ButtonId>,
    pub access: Access,
    pub by_link: ByLink,
    needs_a_member: bool,
    cost: Cost,
    /// Another cost, for some of its arguments.
    special_cost: fn(&Arguments) -> Option<Cost>,
    audience: fn(&Arguments) -> Audience,
    pub handler: Handler,
}

/// How it is typed, after a slash or as text.
pub struct Slash {
    /// One word, or a group's word and one more.
    pub name: &'static str,
    pub options: &'static [Opt],
}

/// An id is the verb and the fields' values, with colons between, such as `move:12:3:f7`. For a
/// command on a game, its number and the sequence that the player saw come before the fields.
pub struct ButtonId {
    verb: &'static str,
    fields: &'static [Opt],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anyone,
    /// Not as text in a channel, which cannot be answered privately.
    Privately,
    /// Managers, and those who have Manage Events.
    Organisers,
    Managers,
}

/// Who may give it on the page that an **Open board** link opens. A link is not a login.
#[derive(Clone, Copy, PartialEq)]
pub enum ByLink {
    Nobody,
    Players,
    Anyone,
}

/// Who sees the answer. A refusal is always private, and a change to a game is announced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Asker,
    /// The asker, in place of the private message whose button they pressed.
    Page,
    Channel,
}

/// A command with its arguments.
#[derive(Clone)]
pub struct Command {
    pub definition: &'static Definition,
    pub given: Arguments,
}

pub struct Catalogue {
    /// The words that group commands.
    pub groups: &'static [&'static str],
    pub commands: &'static [&'static Definition],
}

impl Definition {
    pub const fn new(handler: Handler, cost: Cost) -> Self {
        Self {
            slash: None,
            button: None,
            access: Access::Anyone,
            by_link: ByLink::Nobody,
            needs_a_member: false,
            cost,
            special_cost: |_| None,
            audience: |_| Audience::Asker,
            handler,
        }
    }

    pub const fn slash(mut self, name: &'static str, options: &'static [Opt]) -> Self {
        self.slash = Some(Slash { name, options });
        self
    }

    pub const fn button(mut self, verb: &'static str, fields: &'static [Opt]) -> Self {
        self.button = Some(ButtonId { verb, fields });
        self
    }

    pub const fn access(self, access: Access) -> Self {
        Self { access, ..self }
    }

    pub const fn by_link(self, by_link: ByLink) -> Self {
        Self { by_link, ..self }
    }

    /// For a command that is of no use where the bot is only a guest.
    pub const fn not_as_a_guest(self) -> Self {
        Self {
            needs_a_member: true,
            ..self
        }
    }

    /// Where the bot is a guest, a server's managers have nothing to manage.
    pub fn works_as_a_guest(&self) -> bool {
        !self.needs_a_member && matches!(self.access, Access::Anyone | Access::Privately)
    }

    pub const fn special_cost(self, special_cost: fn(&Arguments) -> Option<Cost>) -> Self {
        Self {
            special_cost,
            ..self
        }
    }

    pub const fn audience(self, audience: fn(&Arguments) -> Audience) -> Self {
        Self { audience, ..self }
    }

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
            Handler::OnGame(purpose, _)
            | Handler::OnSummary(purpose, _)
            | Handler::Act(purpose, _) => Some(purpose),
        }
    }

    fn id_layout(&self) -> Option<(&'static str, Vec<&'static Opt>)> {
        let ButtonId { verb, fields } = self.button.as_ref()?;
        let game: &[Opt] = self.purpose().map_or(&[], |_| &[GAME, SEEN]);
        Some((verb, game.iter().chain(*fields).collect()))
    }
}

/// What the command or the group of this name is for.
pub fn about(name: &str) -> Text {
    Text::named(format!("command-{}", name.replace(' ', "-")))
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
        layout!(
            "`/{name}{options}`",
            name = self.name,
            options = String::from_iter(options)
        )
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

    pub fn is_one_of(&self, definitions: &[&Definition]) -> bool {
        definitions
            .iter()
            .any(|&it| std::ptr::eq(it, self.definition))
    }

    pub fn access(&self) -> Access {
        self.definition.access
    }

    pub fn cost(&self) -> Cost {
        (self.definition.special_cost)(&self.given).unwrap_or(self.definition.cost)
    }

    pub fn audience(&self) -> Audience {
        (self.definition.audience)(&self.given)
    }

    pub fn button(&self, label: impl ToText) -> Button {
        let layout = self.definition.id_layout();
        let (verb, fields) = layout.expect("a command that goes on a button has an id");
        let field = |id: String, option: &Opt| format!("{id}:{}", self.given.field(option));
        let id = fields.into_iter().fold(verb.to_owned(), field);
        Button {
            label: label.to_text(),
            id: id.trim_end_matches(':').to_owned(),
            emphasis: Emphasis::Plain,
            reach: Reach::Everywhere,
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
