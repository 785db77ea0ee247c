//! The command catalogue as Discord's slash commands.

use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CommandType, InstallationContext,
    InteractionContext, Permissions,
};

use super::rest::Rest;
use super::trouble::Trouble;
use crate::chat::{Access, COMMANDS, Kind, Opt, Slash, about};
use crate::engine::Level;

/// Replaces the application's commands by ours. An Activity's entry point stays, since Discord
/// refuses a list without it.
pub async fn register(rest: &Rest, application: ApplicationId) -> Result<(), Trouble> {
    let mut commands = rest.commands(application).await?;
    commands.retain(|command| command["type"] == json!(CommandType::PrimaryEntryPoint));
    commands.extend(slash_commands());
    rest.set_commands(application, commands).await
}

pub fn slash_commands() -> Vec<Value> {
    let members = |group: Option<&'static str>| {
        COMMANDS
            .slashes()
            .filter(move |(_, it)| it.words().0 == group)
    };
    let groups = COMMANDS.groups.iter().map(|&name| {
        let subcommands = members(Some(name)).map(|(_, slash)| {
            let mut subcommand = command(slash);
            subcommand["type"] = json!(CommandOptionType::SubCommand);
            subcommand
        });
        let options: Value = subcommands.collect();
        let mut group =
            json!({ "name": name, "description": about(name).plain(), "options": options });
        if members(Some(name)).all(|(command, _)| command.access == Access::Managers) {
            // This only hides it from others. The bot checks the permission itself.
            group["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
        }
        group
    });
    // Installed for a user alone, the bot would be asked where it can never post.
    let only_where_the_bot_is = |mut command: Value| {
        command["integration_types"] = json!([InstallationContext::Guild]);
        command["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
        command
    };
    members(None)
        .map(|(_, slash)| command(slash))
        .chain(groups)
        .map(only_where_the_bot_is)
        .collect()
}

fn command(slash: &Slash) -> Value {
    let options: Value = slash.options.iter().map(option).collect();
    json!({ "name": slash.words().1, "description": about(slash.name).plain(), "options": options })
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
    let mut json = json!({
        "name": option.name,
        "description": option.about().plain(),
        "type": kind,
        "required": option.required,
    });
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
    json!({ "name": word, "value": word })
}
