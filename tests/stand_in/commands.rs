//! Slash commands: checking their registration, and filling one in as Discord's client would.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::payloads::{self, items, merged, text};
use super::refusal::{Refusal, require};
use super::world::{BOT_ID, World};
use super::{Discord, limits};

/// The type of the command that starts an Activity.
const ENTRY_POINT: u64 = 4;

const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ATTACHMENT: u64 = 11;

fn is_subcommand(option: &Value) -> bool {
    option["type"] == SUBCOMMAND || option["type"] == GROUP
}

/// Checks a list of commands, or of one command's options, and all below them.
fn check_list(list: &Value, longest: usize) -> Result<(), Refusal> {
    limits::count("commands or options", list, 0..=longest)?;
    let mut names = HashSet::new();
    for entry in items(list) {
        let name = text(&entry["name"]);
        let is_allowed = |c: char| c.is_lowercase() || c.is_numeric() || "-_".contains(c);
        let check = |holds, fault| require(holds, &format!("{name:?} {fault}"));
        limits::length(&format!("the name {name:?}"), &entry["name"], 1..=32)?;
        check(name.chars().all(is_allowed), "is not a valid name")?;
        check(names.insert(name), "is repeated")?;
        let description = format!("the description of {name:?}");
        limits::length(&description, &entry["description"], 1..=100)?;
        limits::check_choices(&entry["choices"])?;
        check_translations(&entry["description_localizations"])?;
        for choice in items(&entry["choices"]) {
            check_translations(&choice["name_localizations"])?;
        }
        let has_both = entry["autocomplete"] == true && !items(&entry["choices"]).is_empty();
        check(!has_both, "has both choices and autocomplete")?;

        let options = items(&entry["options"]);
        let required_first = options.is_sorted_by_key(|option| option["required"] != true);
        check(required_first, "has a required option after an optional")?;
        let mixed = options.iter().any(is_subcommand) && !options.iter().all(is_subcommand);
        check(!mixed, "mixes subcommands and options")?;
        check_list(&entry["options"], 25)?;
    }
    Ok(())
}

fn check_translations(translations: &Value) -> Result<(), Refusal> {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
        sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
    for (locale, words) in translations.as_object().into_iter().flatten() {
        require(
            LOCALES.split(' ').any(|it| it == locale),
            &format!("{locale} is no locale"),
        )?;
        limits::length(&format!("the translation {words}"), words, 1..=100)?;
    }
    Ok(())
}

/// The characters of a command, counting each field's longest translation.
fn size(entry: &Value) -> usize {
    let longest = |field: &str| {
        let others = entry[format!("{field}_localizations")]
            .as_object()
            .into_iter()
            .flatten();
        let all = others.map(|(_, words)| words).chain([&entry[field]]);
        all.map(|words| text(words).chars().count()).max().unwrap()
    };
    let below = items(&entry["options"])
        .iter()
        .chain(items(&entry["choices"]));
    ["name", "description", "value"]
        .map(longest)
        .into_iter()
        .chain(below.map(size))
        .sum()
}

fn find<'a>(list: &'a [Value], name: &str) -> &'a Value {
    let entry = list.iter().find(|entry| entry["name"] == name);
    entry.unwrap_or_else(|| panic!("the bot has not registered {name:?}"))
}

impl World {
    pub fn register(&mut self, commands: &Value) -> Result<Value, Refusal> {
        check_list(commands, 100)?;
        for command in items(commands) {
            require(size(command) <= 8000, "a command has over 8,000 characters")?;
            let is_on = |kind: &Value| {
                !self.application["integration_types_config"][kind.to_string()].is_null()
            };
            let types = items(&command["integration_types"]);
            require(
                types.iter().all(is_on),
                "an integration type is not switched on",
            )?;
            let is_for_any_dm = items(&command["contexts"]).contains(&2.into());
            require(
                !is_for_any_dm || types.contains(&1.into()),
                "only a user install reaches any DM",
            )?;
        }
        let has_entry_point = |list: &[Value]| list.iter().any(|c| c["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(items(commands)) {
            let message = "A bulk update cannot remove the Entry Point command";
            return Err(Refusal::new(400, 50240, message).violation_if(true));
        }
        let register = |command: &Value| {
            let id = self.new_id().to_string();
            let application = BOT_ID.to_string();
            let added =
                json!({ "id": id, "application_id": application, "type": 1, "version": id });
            merged(added, command.clone())
        };
        self.commands = items(commands).iter().map(register).collect();
        Ok(json!(self.commands))
    }

    /// The `data` of an interaction for the command at `path`, such as "game undo". It panics at
    /// what Discord's client would not let a person send. The `focused` option is still being
    /// typed, so it is text, and others may be missing.
    pub fn invoke(&mut self, path: &str, given: &[(&str, &str)], focused: Option<&str>) -> Value {
        let commands = std::mem::take(&mut self.commands);
        let mut levels: Vec<&Value> = Vec::new();
        for name in path.split(' ') {
            let list = (levels.last()).map_or(&commands[..], |above| items(&above["options"]));
            levels.push(find(list, name));
        }
        let specs = items(&levels[levels.len() - 1]["options"]);
        assert!(!specs.iter().any(is_subcommand), "/{path} has subcommands");
        for spec in specs.iter().filter(|spec| spec["required"] == true) {
            let is_given = given.iter().any(|(name, _)| spec["name"] == *name);
            let name = &spec["name"];
            assert!(is_given || focused.is_some(), "/{path} requires {name}");
        }

        let mut resolved = json!({});
        let fill_in = |&(name, typed): &(&str, &str)| {
            let spec = find(specs, name);
            let option = json!({ "name": name, "type": spec["type"] });
            if focused == Some(name) {
                assert_eq!(spec["autocomplete"], true, "{name} has no autocomplete");
                merged(option, json!({ "value": typed, "focused": true }))
            } else {
                let value = self.option_value(spec, typed, &mut resolved);
                merged(option, json!({ "value": value }))
            }
        };
        // Where there are no options, or nothing to resolve, Discord may leave out the key.
        let with_options = |mut level: Value, options: Vec<Value>| {
            if !options.is_empty() {
                level["options"] = options.into();
            }
            level
        };
        let mut options = Vec::from_iter(given.iter().map(fill_in));
        for level in levels[1..].iter().rev() {
            options = vec![with_options(
                json!({ "name": level["name"], "type": level["type"] }),
                options,
            )];
        }
        let (id, name) = (&levels[0]["id"], &levels[0]["name"]);
        let mut data = with_options(json!({ "id": id, "name": name, "type": 1 }), options);
        if resolved != json!({}) {
            data["resolved"] = resolved;
        }
        self.commands = commands;
        data
    }

    fn option_value(&mut self, spec: &Value, typed: &str, resolved: &mut Value) -> Value {
        let mut resolve = |kind: &str, entity: Value| {
            let id = entity["id"].clone();
            resolved[kind][text(&id)] = entity;
            id
        };
        let is_within = |size: i64, least: &str, most: &str| {
            spec[least].as_i64().is_none_or(|least| least <= size)
                && spec[most].as_i64().is_none_or(|most| size <= most)
        };
        let value = match spec["type"].as_u64().unwrap() {
            STRING => {
                let length = typed.chars().count() as i64;
                assert!(is_within(length, "min_length", "max_length"), "{spec}");
                json!(typed)
            }
            INTEGER => {
                let number = typed.parse().expect("an integer option");
                assert!(is_within(number, "min_value", "max_value"), "{spec}");
                json!(number)
            }
            BOOLEAN => json!(typed.parse::<bool>().expect("a boolean option")),
            USER => {
                let person = &self.users[self.user_ids.get(typed).expect("the name of a person")];
                let id = resolve("users", payloads::user(person));
                resolved["members"][text(&id)] = payloads::partial_member(person);
                id
            }
            CHANNEL => {
                let channel = self.channels.iter().find(|(_, c)| c.name == typed);
                let (&id, _) = channel.expect("the name of a channel");
                let granted = json!({ "app_permissions": self.bot_permissions(id).to_string() });
                resolve("channels", merged(self.channel_json(id), granted))
            }
            ATTACHMENT => {
                let size = self.uploads.get(typed).expect("an uploaded file").len();
                let id = self.new_id();
                resolve("attachments", self.attachment_json(id, typed, size))
            }
            other => panic!("the stand-in has no options of type {other}"),
        };
        let choices = items(&spec["choices"]);
        let is_offered = choices.is_empty() || choices.iter().any(|c| c["value"] == value);
        assert!(is_offered, "{typed:?} is not a choice of {spec}");
        value
    }
}

impl Discord {
    /// Gives the application the command that Discord adds when Activities are turned on.
    pub fn enable_activities(&self) {
        self.world().commands.push(json!({
            "id": "7", "application_id": BOT_ID.to_string(), "version": "7", "type": ENTRY_POINT,
            "name": "launch", "description": "Launch an activity", "handler": 2,
        }));
    }

    /// Leaves a command as another release might have registered it.
    pub fn rename_command(&self, from: &str, to: &str) {
        let commands = &mut self.world().commands;
        commands
            .iter_mut()
            .find(|command| command["name"] == from)
            .unwrap()["name"] = to.into();
    }
}
