//! The JSON that Discord sends, with the fields that its documentation lists.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::message::Message;
use super::places::{ChannelId, GuildId, permission};
use super::world::{BOT_ID, BOT_NAME, BOT_ROLE, User, World};

pub(super) const EPHEMERAL: u64 = 1 << 6;

const HASH: &str = "0123456789abcdef0123456789abcdef";

static SAMPLES: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../data/payloads.json")).unwrap());

/// The sample payload `name`, with `fields` in place of its own.
pub(super) fn sample(name: &str, fields: Value) -> Value {
    merged(SAMPLES[name].clone(), fields)
}

pub(super) fn merged(mut object: Value, fields: Value) -> Value {
    if let (Some(object), Value::Object(fields)) = (object.as_object_mut(), fields) {
        object.extend(fields);
    }
    object
}

/// The items of an array that may be absent.
pub(super) fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// A string that may be absent.
pub(super) fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}

/// An id, which may be written as a string or as a number.
pub(super) fn id(id: &Value) -> Option<u64> {
    id.as_u64().or_else(|| id.as_str()?.parse().ok())
}

pub(super) fn user(user: &User) -> Value {
    let sku = (!user.has_unlisted_decoration).then_some("900");
    json!({
        "id": user.id.to_string(), "username": user.name, "discriminator": "0",
        "global_name": null, "avatar": HASH, "bot": user.is_bot, "public_flags": 0,
        "avatar_decoration_data": { "asset": HASH, "sku_id": sku },
        "collectibles": {
            "nameplate": { "asset": "nameplates/sky/", "label": "", "palette": "sky", "sku_id": sku },
        },
        "primary_guild": {
            "identity_guild_id": null, "identity_enabled": false, "tag": null, "badge": null,
        },
    })
}

/// A member without its user, as messages and resolved options carry it.
pub(super) fn partial_member(person: &User) -> Value {
    json!({
        "nick": person.nickname, "avatar": null, "banner": null, "roles": [], "flags": 0,
        "joined_at": "2026-01-01T00:00:00.000000+00:00", "premium_since": null, "pending": false,
        "communication_disabled_until": null, "avatar_decoration_data": null, "collectibles": null,
    })
}

pub(super) fn member(person: &User, permissions: u64) -> Value {
    let rest = json!({
        "user": user(person), "permissions": permissions.to_string(), "deaf": false, "mute": false,
    });
    merged(partial_member(person), rest)
}

pub(super) fn application() -> Value {
    json!({
        "id": BOT_ID.to_string(), "name": BOT_NAME, "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false, "flags": 0,
        "interactions_endpoint_url": null,
        "integration_types_config": {
            "0": { "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } },
        },
    })
}

impl World {
    pub fn guild_json(&self, guild: GuildId) -> Value {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for (&id, channel) in &self.channels {
            if channel.guild == Some(guild) && !channel.deleted && !channel.archived {
                let list = channel.parent.map_or(&mut channels, |_| &mut threads);
                list.push(self.channel_json(id));
            }
        }
        let id = guild.0.to_string();
        let fields = json!({ "id": id, "channels": channels, "threads": threads, "members": [] });
        let mut data = sample("guild_create", fields);
        data["roles"][0]["id"] = json!(id);
        data["roles"][0]["permissions"] = json!(permission::USUAL.to_string());
        let managed = json!({
            "id": BOT_ROLE.to_string(), "name": BOT_NAME, "managed": true,
            "tags": { "bot_id": BOT_ID.to_string() },
        });
        data["roles"] = json!([data["roles"][0], merged(data["roles"][0].clone(), managed)]);
        data
    }

    pub fn channel_json(&self, id: ChannelId) -> Value {
        let channel = &self.channels[&id];
        let Some(guild) = channel.guild.map(|guild| guild.0.to_string()) else {
            let recipients = Vec::from_iter(channel.recipient.map(|id| user(&self.users[&id])));
            return json!({ "id": id.0.to_string(), "type": 1, "recipients": recipients });
        };
        let overwrite = |id: &str, kind: u8, allow: u64, deny: u64| json!({ "id": id, "type": kind, "allow": allow.to_string(), "deny": deny.to_string() });
        let hidden = if channel.private { permission::VIEW } else { 0 };
        let overwrites = [
            overwrite(&guild, 0, 0, hidden),
            overwrite(&BOT_ROLE.to_string(), 0, hidden, 0),
            overwrite(&BOT_ID.to_string(), 1, 0, channel.denied),
        ];
        let particular = match channel.parent {
            Some(parent) => json!({
                "type": if channel.private { Some(12) } else { self.channels[&parent].kind.thread_type() },
                "parent_id": parent.0.to_string(),
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 10080,
                },
            }),
            None => json!({ "permission_overwrites": overwrites }),
        };
        let common = json!({
            "id": id.0.to_string(), "type": channel.kind as u8, "guild_id": guild,
            "name": channel.name, "parent_id": null, "position": 0, "topic": null, "nsfw": false,
            "flags": 0, "last_message_id": null, "rate_limit_per_user": 0,
        });
        merged(common, particular)
    }

    pub fn attachment_json(&self, id: u64, name: &str, size: usize) -> Value {
        let url = format!("{}/attachments/{id}/{name}", self.rest_url);
        json!({
            "id": id.to_string(), "filename": name, "size": size, "url": url, "proxy_url": url,
            "content_type": "application/octet-stream", "height": null, "width": null, "flags": 0,
        })
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let files = message.files.iter();
        let files = files.map(|file| self.attachment_json(file.id, &file.name, file.size));
        let guild = self.channels[&message.channel].guild;
        let fields = json!({
            "id": message.id.to_string(),
            "channel_id": message.channel.0.to_string(),
            "guild_id": guild.map(|guild| guild.0.to_string()),
            "author": user(&self.users[&BOT_ID]),
            "content": message.content,
            "attachments": Vec::from_iter(files),
            "components": message.rows,
            "edited_timestamp": null,
            "flags": if message.private { EPHEMERAL } else { 0 },
        });
        sample("message", fields)
    }
}
