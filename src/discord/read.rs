//! From Discord's interactions and messages to our requests and commands.

use serde::Deserialize;
use serde_json::Value as Json;
use serenity::all::{
    ChannelType, CommandOptionType, GuildId, InteractionType, MessageFlags, Permissions, RoleId,
};

use super::guest;
use super::payloads::{
    CommandData, CommandOption, Interaction, Member, Mention, Message, RepliedTo, Resolved, User,
};
use super::rest::Ticket;
use crate::chat::talk::Address;
use crate::chat::{COMMANDS, Command, GAME, Invitee, Opt, Refusal, Request, Typing, Value, Via};
use crate::ids::{self, Cause, ChannelId, GameId, Person, Place, Posted, Server, UserId};
use crate::words::Language;

/// An interaction, in our terms.
pub struct Asked {
    pub ticket: Ticket,
    pub request: Request,
    pub question: Question,
    /// What the bot may do in the channel.
    pub permissions: Permissions,
    pub is_in_private_thread: bool,
    /// Whether a button on a private message was pressed, which the answer may replace.
    pub from_private_page: bool,
}

pub enum Question {
    Command(Result<Command, Refusal>),
    /// With nothing if the command or the option is not one that we know.
    Autocomplete(Option<Typing>),
}

pub fn interaction(interaction: Interaction, me: Option<UserId>) -> Option<Asked> {
    let Interaction {
        kind,
        channel,
        member,
        data,
        ..
    } = &interaction;
    let member = member.as_ref();
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(interaction.user.as_ref())?;
    let channel_id = interaction
        .channel_id
        .or(channel.as_ref().map(|channel| channel.id))?;
    let flags = interaction
        .message
        .as_ref()
        .and_then(|message| message.flags);
    Some(Asked {
        request: Request {
            person: person(user, member),
            place: Place {
                server: guest::server(&interaction),
                channel: ChannelId(channel_id.into()),
            },
            parent: channel.as_ref().and_then(|channel| channel.above()),
            via: Via::Interaction,
            language: (interaction.locale.as_deref())
                .and_then(Language::nearest)
                .unwrap_or_default(),
            is_manager: member
                .and_then(|member| member.permissions)
                .is_some_and(manages),
            manages_events: member
                .and_then(|member| member.permissions)
                .is_some_and(|it| it.contains(Permissions::MANAGE_EVENTS)),
            cause: Some(Cause(interaction.id.into())),
            obstacle: guest::obstacle(&interaction),
        },
        question: question(*kind, data, me),
        permissions: interaction.app_permissions.unwrap_or(Permissions::all()),
        is_in_private_thread: (channel.as_ref())
            .is_some_and(|it| it.kind == ChannelType::PrivateThread),
        from_private_page: matches!(kind, InteractionType::Component | InteractionType::Modal)
            && flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        ticket: Ticket {
            id: interaction.id,
            application: interaction.application_id,
            token: interaction.token,
        },
    })
}

fn manages(permissions: Permissions) -> bool {
    permissions.manage_guild() || permissions.administrator()
}

fn question(kind: InteractionType, data: &Json, me: Option<UserId>) -> Question {
    let text = |pointer| {
        data.pointer(pointer)
            .and_then(Json::as_str)
            .unwrap_or_default()
    };
    Question::Command(match kind {
        InteractionType::Autocomplete => return Question::Autocomplete(typing(data, me)),
        InteractionType::Command => slash(data, me).map(|(command, _)| command),
        InteractionType::Component => COMMANDS.pressed(text("/custom_id")),
        InteractionType::Modal => {
            let id = guest::unmarked(text("/custom_id"));
            COMMANDS.pressed(&[id, text("/components/0/components/0/value")].concat())
        }
        _ => Err(Refusal::outdated()),
    })
}

fn typing(data: &Json, me: Option<UserId>) -> Option<Typing> {
    let (command, focused) = slash(data, me).ok()?;
    focused.map(|(option, so_far)| Typing {
        command,
        option,
        so_far,
    })
}

/// The option that is still being typed, and its text.
type Focused = Option<(&'static Opt, String)>;

fn slash(data: &Json, me: Option<UserId>) -> Result<(Command, Focused), Refusal> {
    let data = CommandData::deserialize(data).map_err(|_| Refusal::outdated())?;
    let (mut name, mut options) = (data.name, data.options.unwrap_or_default());
    if let Some(below) = options.pop_if(|option| option.kind == CommandOptionType::SubCommand) {
        name = format!("{name} {}", below.name);
        options = below.options.unwrap_or_default();
    }
    let (definition, slash) = COMMANDS.named(&name).ok_or_else(Refusal::outdated)?;
    let (mut command, mut focused) = (definition.command(), None);
    let resolved = data.resolved.unwrap_or_default();
    for theirs in &options {
        let ours = slash.option(&theirs.name).ok_or_else(Refusal::outdated)?;
        match (theirs.focused, theirs.value.as_str()) {
            (Some(true), so_far) => focused = Some((ours, so_far.unwrap_or_default().to_owned())),
            _ => command.given.set(ours, value(ours, theirs, &resolved, me)?),
        }
    }
    Ok((command, focused))
}

fn value(
    ours: &Opt,
    theirs: &CommandOption,
    resolved: &Resolved,
    me: Option<UserId>,
) -> Result<Value, Refusal> {
    let text = match (&theirs.value, usize::deserialize(&theirs.value)) {
        (_, Ok(number)) => return Ok(number.into()),
        (&Json::Bool(flag), _) => return Ok(flag.into()),
        (Json::String(text), _) => text,
        (unfit, _) => return Value::read(ours, &unfit.to_string()),
    };
    let user = resolved.users.as_ref().and_then(|all| all.get(text));
    let member = resolved.members.as_ref().and_then(|all| all.get(text));
    let file = resolved.attachments.as_ref().and_then(|all| all.get(text));
    match (theirs.kind, user) {
        (CommandOptionType::User, Some(user)) => Ok(invitee(user, member, me).into()),
        (CommandOptionType::Attachment, _) => Value::read(ours, file.map_or("", |file| &file.url)),
        _ => Value::read(ours, text),
    }
}

/// What a message says to the bot, if it addresses it at all.
pub fn addressed(
    message: &Message,
    me: UserId,
    role: Option<RoleId>,
    prefix: Option<&str>,
) -> Option<(Address, String)> {
    if message.author.bot == Some(true) || message.webhook_id.is_some() {
        return None;
    }
    let content = message.content.trim();
    let mut mentions = vec![format!("<@{me}>"), format!("<@!{me}>")];
    mentions.extend(role.map(|role| format!("<@&{role}>")));
    if let Some(rest) = mentions.iter().find_map(|it| content.strip_prefix(it)) {
        return Some((Address::Direct, rest.trim_start_matches([',', ':']).into()));
    }
    let prefixed = prefix.and_then(|prefix| content.strip_prefix(prefix));
    if let Some(rest) = prefixed.filter(|rest| !rest.is_empty()) {
        return Some((Address::Prefix, rest.into()));
    }
    if message.guild_id.is_none() {
        return Some((Address::Direct, content.into()));
    }
    let replied_to =
        (message.referenced_message.as_ref()).filter(|it| UserId(it.author.id.into()) == me);
    let in_passing = Address::InPassing(replied_to.and_then(game_of));
    match mentions.iter().find_map(|it| content.split_once(it)) {
        Some((before, after)) => Some((in_passing, format!("{before} {after}"))),
        None if content.is_empty() => {
            let roles = message.mention_roles.as_deref().unwrap_or_default();
            let pings_me = |it: &Mention| UserId(it.user.id.into()) == me;
            let is_for_me = role.is_some_and(|role| roles.contains(&role))
                || message.mentions.iter().any(pings_me);
            is_for_me.then_some((Address::Withheld, String::new()))
        }
        None => replied_to.map(|_| (in_passing, content.into())),
    }
}

/// The game that a message of the bot's shows, as its first button tells.
pub fn game_of(message: &RepliedTo) -> Option<GameId> {
    let id = message.components.pointer("/0/components/0/custom_id")?;
    COMMANDS.pressed(id.as_str()?).ok()?.given.game(&GAME)
}

pub fn posted(channel: ChannelId, message: serenity::all::MessageId) -> Posted {
    let message = ids::MessageId(message.into());
    Posted { channel, message }
}

/// Who wrote a message and where, and what its mentions stand for.
pub fn message(message: &Message, me: UserId) -> (Request, Vec<(UserId, Invitee)>) {
    let mentioned: Vec<(UserId, Invitee)> = message
        .mentions
        .iter()
        .map(|Mention { user, member }| {
            (
                UserId(user.id.into()),
                invitee(user, member.as_ref(), Some(me)),
            )
        })
        .collect();
    let request = Request {
        person: person(&message.author, message.member.as_ref()),
        place: Place {
            server: message.guild_id.map_or(Server::DirectMessages, server),
            channel: ChannelId(message.channel_id.into()),
        },
        parent: None,
        via: Via::Text,
        language: Language::default(),
        is_manager: false,
        manages_events: false,
        cause: Some(Cause(message.id.into())),
        obstacle: None,
    };
    (request, mentioned)
}

pub fn server(guild: GuildId) -> Server {
    Server::Guild(ids::GuildId(guild.into()))
}

/// The person under the name that the server shows for them.
fn person(user: &User, member: Option<&Member>) -> Person {
    let nickname = member.and_then(|member| member.nick.as_ref());
    let name = nickname
        .or(user.global_name.as_ref())
        .unwrap_or(&user.username);
    let name = name.chars().filter(|c| !c.is_control()).take(32).collect();
    Person {
        id: UserId(user.id.into()),
        name,
    }
}

fn invitee(user: &User, member: Option<&Member>, me: Option<UserId>) -> Invitee {
    match person(user, member) {
        person if Some(person.id) == me => Invitee::Crosscap,
        _ if user.bot == Some(true) => Invitee::OtherBot,
        person => Invitee::Person(person),
    }
}
