//! Finding out whether the bot can post in a channel. It can answer an interaction even where
//! it cannot post.

use serenity::all::Permissions;

use super::payloads::Overwrite;
use super::read::Asked;
use super::trouble::{Code, Trouble};
use super::{Bot, invite_link};
use crate::chat::Obstacle;
use crate::ids::{ChannelId, GuildId, Place, Server};

/// What keeps the bot from posting where it was asked something.
pub async fn here(bot: &Bot, asked: &Asked) -> Option<Obstacle> {
    let Place { server, channel } = asked.request.place;
    if !server.is_guild() {
        return asked.request.obstacle.clone();
    }
    if !bot.intake.servers().contains(&server) {
        let invite = invite_link(asked.ticket.application);
        return Some(Obstacle::NotInServer { invite });
    }
    let lacking = lacks(asked.permissions, channel, asked.request.parent.is_some());
    if lacking.is_some() || !asked.is_in_private_thread {
        return lacking;
    }
    let trouble = bot.rest.channel(channel).await.err()?;
    trouble
        .is(Code::MISSING_ACCESS)
        .then_some(Obstacle::NotInPrivateThread)
}

/// What keeps the bot from posting in a channel that a command names. The interaction tells that,
/// but serenity drops the field, so it is worked out from the roles.
pub async fn elsewhere(bot: &Bot, guild: GuildId, channel: ChannelId) -> Option<Obstacle> {
    match permissions_in(bot, guild, channel).await {
        Ok(granted) => lacks(granted, channel, false),
        Err(trouble) if trouble.is(Code::MISSING_ACCESS) => {
            lacks(Permissions::empty(), channel, false)
        }
        Err(trouble) => {
            tracing::warn!(server = ?Server::Guild(guild), %channel, %trouble, "could not check a channel");
            None
        }
    }
}

async fn permissions_in(
    bot: &Bot,
    guild: GuildId,
    channel: ChannelId,
) -> Result<Permissions, Trouble> {
    let Some(&me) = bot.me.get() else {
        return Ok(Permissions::all());
    };
    let overwrites = bot
        .rest
        .channel(channel)
        .await?
        .permission_overwrites
        .unwrap_or_default();
    let (roles, member) = tokio::try_join!(bot.rest.roles(guild), bot.rest.member(guild, me))?;
    // The role of `@everyone` has the server's id.
    let (everyone, own) = (
        [guild.0],
        Vec::from_iter(member.roles.into_iter().map(i64::from)),
    );
    let held = (roles.iter()).filter(|role| {
        everyone
            .iter()
            .chain(&own)
            .any(|&id| id == i64::from(role.id))
    });
    let mut granted = Permissions::from_iter(held.map(|role| role.permissions));
    // Each step overrides the one before, and within a step an allowance beats a denial.
    for ids in [&everyone[..], &own, &[me.0]] {
        let applies = |overwrite: &&Overwrite| ids.contains(&overwrite.id.into());
        let step = || overwrites.iter().filter(applies);
        granted.remove(step().map(|overwrite| overwrite.deny).collect());
        granted.insert(step().map(|overwrite| overwrite.allow).collect());
    }
    Ok(granted)
}

fn lacks(granted: Permissions, channel: ChannelId, is_thread: bool) -> Option<Obstacle> {
    let send = match is_thread {
        true => (
            Permissions::SEND_MESSAGES_IN_THREADS,
            text!("permission-send-in-threads"),
        ),
        false => (Permissions::SEND_MESSAGES, text!("permission-send")),
    };
    let mut needed = [(Permissions::VIEW_CHANNEL, text!("permission-view")), send].into_iter();
    let (_, permission) =
        needed.find(|&(bit, _)| !granted.intersects(bit | Permissions::ADMINISTRATOR))?;
    Some(Obstacle::Lacks {
        permission,
        channel,
    })
}
