//! From Discord's interactions and messages to our requests and commands.

use serenity::all::{
    ActionRowComponent, CommandData, CommandDataOptionValue as Given, GuildId, Interaction,
    MessageFlags, ModalInteraction, Permissions, User,
};

use super::rest::{Ticket, thread_parent};
use crate::chat::language::{Arguments, Invitee, Opt, Spec, Text, Value};
use crate::chat::{Command, Refusal, Request, Via};
use crate::store::{Cause, ChannelId, Person, Place, ServerId, UserId};

/// An interaction, in our terms.
pub struct Asked {
    pub ticket: Ticket,
    pub request: Request,
    pub question: Question,
    /// What the bot may do in the channel.
    pub permissions: Permissions,
    /// Whether a button on a private message was pressed, which the answer may replace.
    pub from_private_page: bool,
}

pub enum Question {
    Command(Result<Command, Refusal>),
    Autocomplete(&'static Spec, &'static Opt, Arguments),
}

/// Serenity gives each kind of interaction the same fields, and no trait for them.
macro_rules! asked {
    ($interaction:expr, $question:expr) => {
        Asked {
            question: $question,
            request: Request {
                person: person(&$interaction.user),
                place: place($interaction.guild_id, $interaction.channel_id),
                parent: $interaction
                    .channel
                    .and_then(|channel| thread_parent(channel.kind, channel.parent_id)),
                via: Via::Interaction,
                is_manager: $interaction
                    .member
                    .and_then(|member| member.permissions)
                    .is_some_and(manages),
                cause: Some(Cause($interaction.id.into())),
            },
            permissions: $interaction.app_permissions.unwrap_or(Permissions::all()),
            from_private_page: false,
            ticket: Ticket {
                id: $interaction.id,
                token: $interaction.token,
            },
        }
    };
}

pub fn interaction(interaction: Interaction, me: Option<UserId>) -> Option<Asked> {
    Some(match interaction {
        Interaction::Command(slash) => {
            let command = match slash_options(&slash.data, me) {
                Some((spec, given)) => spec.command(&given),
                None => Err(Refusal::Outdated),
            };
            asked!(slash, Question::Command(command))
        }
        Interaction::Autocomplete(typing) => {
            let (spec, given) = slash_options(&typing.data, me)?;
            let option = spec.option(typing.data.autocomplete()?.name)?;
            asked!(typing, Question::Autocomplete(spec, option, given))
        }
        Interaction::Component(press) => Asked {
            from_private_page: press
                .message
                .flags
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            ..asked!(press, pressed(&press.data.custom_id))
        },
        Interaction::Modal(form) => asked!(
            form,
            pressed(&(form.data.custom_id.clone() + filled_in(&form)))
        ),
        _ => return None,
    })
}

fn manages(permissions: Permissions) -> bool {
    permissions.manage_guild() || permissions.administrator()
}

fn pressed(id: &str) -> Question {
    Question::Command(Command::from_button_id(id).ok_or(Refusal::Outdated))
}

fn filled_in(form: &ModalInteraction) -> &str {
    match form
        .data
        .components
        .first()
        .and_then(|row| row.components.first())
    {
        Some(ActionRowComponent::InputText(field)) => field.value.as_deref().unwrap_or_default(),
        _ => "",
    }
}

fn slash_options(data: &CommandData, me: Option<UserId>) -> Option<(&'static Spec, Arguments)> {
    let (spec, options) = match data
        .options
        .first()
        .map(|first| (&first.name, &first.value))
    {
        Some((word, Given::SubCommand(options))) => {
            (Spec::named(&format!("{} {word}", data.name))?, options)
        }
        _ => (Spec::named(&data.name)?, &data.options),
    };
    let mut given = Arguments::default();
    for option in options {
        let value = match &option.value {
            Given::String(text) | Given::Autocomplete { value: text, .. } => {
                Value::Text(text.clone())
            }
            Given::Integer(number) => Value::Text(number.to_string()),
            Given::Attachment(id) => Value::Text(
                data.resolved
                    .attachments
                    .get(id)
                    .map(|file| file.url.clone())
                    .unwrap_or_default(),
            ),
            Given::Channel(channel) => Value::Text(channel.to_string()),
            Given::Boolean(flag) => Value::Text(flag.to_string()),
            Given::User(id) => Value::Person(match data.resolved.users.get(id) {
                Some(user) => invitee(user, me),
                // While an option is being typed, Discord resolves no users.
                None => Invitee::Person(Person {
                    id: UserId((*id).into()),
                    name: "Player".to_owned(),
                }),
            }),
            _ => continue,
        };
        given.set(spec.option(&option.name)?, value);
    }
    Some((spec, given))
}

/// How a message addresses the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Address {
    Mention,
    Prefix,
    DirectMessage,
}

/// The rest of a message that starts by addressing the bot. Other messages are not for us.
pub fn addressed<'m>(
    message: &'m serenity::all::Message,
    me: UserId,
    prefix: Option<&str>,
) -> Option<(Address, &'m str)> {
    if message.author.bot || message.webhook_id.is_some() {
        return None;
    }
    let content = message.content.trim_start();
    let after = |start: &str| content.strip_prefix(start);
    if let Some(rest) = after(&format!("<@{me}>")).or_else(|| after(&format!("<@!{me}>"))) {
        return Some((Address::Mention, rest.trim_start_matches([',', ':'])));
    }
    match (prefix.and_then(after), message.guild_id) {
        (Some(rest), _) if !rest.trim().is_empty() => Some((Address::Prefix, rest)),
        (_, None) => Some((Address::DirectMessage, content)),
        _ => None,
    }
}

pub fn text_command(
    message: &serenity::all::Message,
    line: &str,
    me: UserId,
) -> (Request, Result<Command, Refusal>) {
    let mentioned: Vec<(UserId, Invitee)> = message
        .mentions
        .iter()
        .map(|user| (UserId(user.id.into()), invitee(user, Some(me))))
        .collect();
    let request = Request {
        person: person(&message.author),
        place: place(message.guild_id, message.channel_id),
        parent: None,
        via: Via::Text,
        is_manager: false,
        cause: Some(Cause(message.id.into())),
    };
    let attachment = message.attachments.first().map(|file| file.url.as_str());
    let text = Text {
        line,
        mentioned: &mentioned,
        attachment,
    };
    let command = text
        .command()
        .and_then(|mut command| match command.upload() {
            // An address that someone typed is never fetched.
            Some(upload) if Some(upload.source.as_str()) != attachment => {
                Err(Refusal::NotAnAttachment)
            }
            _ => Ok(command),
        });
    (request, command)
}

fn place(guild: Option<GuildId>, channel: serenity::all::ChannelId) -> Place {
    Place {
        server: guild.map_or(ServerId::DIRECT, |guild| ServerId(guild.into())),
        channel: ChannelId(channel.into()),
    }
}

fn person(user: &User) -> Person {
    let name = user
        .display_name()
        .chars()
        .filter(|c| !c.is_control())
        .take(32)
        .collect();
    Person {
        id: UserId(user.id.into()),
        name,
    }
}

fn invitee(user: &User, me: Option<UserId>) -> Invitee {
    match person(user) {
        person if Some(person.id) == me => Invitee::Crosscap,
        _ if user.bot => Invitee::OtherBot,
        person => Invitee::Person(person),
    }
}
