//! The command catalogue as Discord's slash commands.

use serde_json::{Map, Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, InstallationContext, InteractionContext,
    Permissions,
};

use super::rest::Rest;
use super::trouble::Trouble;
use super::user_install_link;
use crate::chat::{Access, COMMANDS, Definition, Kind, Opt, Slash, about, choice_name};
use crate::engine::Level;
use crate::words::{Language, Text};

/// Discord refuses a translation for any other.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru \
    sv-SE th tr uk vi zh-CN zh-TW";

/// Replaces the application's commands by ours. An Activity's entry point stays, since Discord
/// refuses a list without it.
pub async fn register(rest: &Rest) -> Result<(), Trouble> {
    let application = rest.application().await?;
    let mut commands = rest.commands(application.id).await?;
    commands.retain(|command| command["type"] == json!(CommandType::PrimaryEntryPoint));
    commands.extend(slash_commands(application.allows_user_installs()));
    rest.set_commands(application.id, commands).await?;
    match application.allows_user_installs() {
        true => {
            let install = user_install_link(application.id);
            tracing::info!(%install, "open this link to add the commands to your own account");
        }
        false => tracing::info!("User Install is off, so games need a server that has the bot"),
    }
    Ok(())
}

/// Discord refuses commands for user installs unless the application allows them.
pub fn slash_commands(for_user_installs: bool) -> Vec<Value> {
    let members = |group: Option<&'static str>| {
        COMMANDS
            .slashes()
            .filter(move |(_, it)| it.words().0 == group)
    };
    let is_for_guests = |(it, _): (&Definition, &Slash)| for_user_installs && it.works_as_a_guest();
    let groups = COMMANDS.groups.iter().map(|&name| {
        let subcommands = members(Some(name)).map(|(_, slash)| {
            let mut subcommand = command(slash);
            subcommand["type"] = json!(CommandOptionType::SubCommand);
            subcommand
        });
        let mut group = described(name, &about(name));
        group["options"] = subcommands.collect();
        if members(Some(name)).all(|(command, _)| command.access == Access::Managers) {
            // This only hides it from others. The bot checks the permission itself.
            group["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
        }
        with_contexts(group, members(Some(name)).any(is_for_guests))
    });
    let plain = members(None).map(|it| with_contexts(command(it.1), is_for_guests(it)));
    plain.chain(groups).collect()
}

fn with_contexts(mut command: Value, is_for_guests: bool) -> Value {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    (command["integration_types"], command["contexts"]) = match is_for_guests {
        true => (
            json!([InstallationContext::Guild, InstallationContext::User]),
            json!([Guild, BotDm, PrivateChannel]),
        ),
        false => (json!([InstallationContext::Guild]), json!([Guild, BotDm])),
    };
    command
}

fn described(name: &str, about: &Text) -> Value {
    json!({ "name": name, "description": about.plain(), "description_localizations": translations(about) })
}

fn translations(text: &Text) -> Map<String, Value> {
    let translation = |locale: &str| {
        let words = text.words(Language::nearest(locale)?);
        (words != text.plain()).then(|| (locale.to_owned(), words.into()))
    };
    LOCALES.split(' ').filter_map(translation).collect()
}

fn command(slash: &Slash) -> Value {
    let mut command = described(slash.words().1, &about(slash.name));
    command["options"] = slash.options.iter().map(option).collect();
    command
}

fn option(option: &Opt) -> Value {
    use ChannelType::{Forum, News, Text, Voice};
    let kind = match option.kind {
        Kind::Person => CommandOptionType::User,
        Kind::Number => CommandOptionType::Integer,
        Kind::Channel | Kind::ChannelOrForum => CommandOptionType::Channel,
        Kind::File => CommandOptionType::Attachment,
        Kind::Flag => CommandOptionType::Boolean,
        _ => CommandOptionType::String,
    };
    let mut json = described(option.name, &option.about());
    (json["type"], json["required"]) = (json!(kind), option.required.into());
    match option.kind {
        Kind::Choice(choices) => json["choices"] = choices.iter().copied().map(choice).collect(),
        Kind::Level => {
            let names = Level::NAMED.map(|(name, _)| name);
            json["choices"] = Level::ALL
                .map(Level::id)
                .into_iter()
                .chain(names)
                .map(choice)
                .collect();
        }
        kind if kind.has_autocomplete() => json["autocomplete"] = true.into(),
        Kind::Channel => json["channel_types"] = json!([Text, News, Voice]),
        Kind::ChannelOrForum => json["channel_types"] = json!([Text, News, Voice, Forum]),
        _ => {}
    }
    json
}

fn choice(word: &str) -> Value {
    json!({ "name": word, "value": word, "name_localizations": translations(&choice_name(word)) })
}
