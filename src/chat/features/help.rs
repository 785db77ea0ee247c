//! What a newcomer reads first, and the lists of commands and boards.

use super::learn::LEARN;
use super::prelude::*;
use super::rules::{self, RULES};
use crate::board::Family;
use crate::chat::command::about;
use crate::chat::command::{Catalogue, Slash};

const TOPIC: Opt = Opt::new("topic", Kind::Text, "option-topic");

pub static HELP: Definition = Definition::new(Handler::Plain(&help), Cost::Free)
    .slash("help", &[TOPIC])
    .button("help", &[])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Anyone);

pub static ALL_COMMANDS: Definition =
    Definition::new(Handler::Plain(&help_on_commands), Cost::Free)
        .button("commands", &[TOPIC])
        .audience(|_| Audience::Page);

pub static ALL_BOARDS: Definition = Definition::new(Handler::Plain(&all_boards), Cost::Free)
    .button("boards", &[])
    .audience(|_| Audience::Page);

async fn help(cx: Context<'_>) -> Result<Outcome> {
    let topic = cx.given.text(&TOPIC).unwrap_or_default().to_lowercase();
    let topic = topic.trim_matches(|c: char| !c.is_alphanumeric());
    let is_group = cx.catalogue.groups.contains(&topic);
    let named = (cx.catalogue.slashes()).find(|(_, it)| it.name == topic || it.words().1 == topic);
    match named {
        Some((_, slash)) => Ok(on(slash).into()),
        None if topic == "boards" => all_boards(cx).await,
        None if topic == "commands" => Ok(commands(cx.catalogue, None).into()),
        None if is_group => Ok(commands(cx.catalogue, Some(topic)).into()),
        None => Ok(introduction().into()),
    }
}

fn introduction() -> Message {
    let words = text!("introduction");
    Message::new(words).with_buttons([
        LEARN.command().button(text!("button-learn")).primary(),
        RULES.command().button(text!("button-how-to-win")),
        ALL_BOARDS.command().button(text!("button-boards")),
        ALL_COMMANDS.command().button(text!("button-all-commands")),
    ])
}

fn on(slash: &Slash) -> Message {
    let option = |option: &Opt| match (option.name, option.about(), option.kind) {
        (name, about, Kind::Choice(choices)) => {
            let choices = Text::either(choices.iter().copied());
            text!("help-option-with-choices", name, about, choices)
        }
        (name, about, _) => text!("help-option", name, about),
    };
    let (usage, about) = (slash.usage(), about(slash.name));
    let options = Text::lines(slash.options.iter().map(option));
    Message::new(text!("help-command", usage, about, options))
}

async fn help_on_commands(cx: Context<'_>) -> Result<Outcome> {
    Ok(commands(cx.catalogue, cx.given.text(&TOPIC).as_deref()).into())
}

/// Those of one group, or those of none, with a button for each other list.
fn commands(catalogue: &Catalogue, group: Option<&str>) -> Message {
    let members = catalogue.slashes().filter(|(_, it)| it.words().0 == group);
    let line = |(_, &Slash { name, .. })| layout!("`/{name}` {about}", name, about = about(name));
    let lines = Text::lines(members.map(line));
    let words = text!("help-commands", lines);
    let others = catalogue.groups.iter().filter(|it| Some(**it) != group);
    let others =
        others.map(|&name| (ALL_COMMANDS.command().with(&TOPIC, name)).button(format!("/{name}")));
    let above = if group.is_some() {
        &ALL_COMMANDS
    } else {
        &HELP
    };
    Message::new(words).with_buttons(others.chain([above.command().button(text!("button-back"))]))
}

async fn all_boards(_: Context<'_>) -> Result<Outcome> {
    let line = |family: &Family| {
        let (name, game, title) = (family.name(), family.variant(), family.title_text());
        let (sizes, usual) = (family.sizes_text(), family.default_size());
        text!("help-family", name, game, title, sizes, usual)
    };
    let lines = Text::lines(Family::all().iter().map(line));
    let words = text!("help-boards", lines);
    let buttons =
        (Family::all().iter()).map(|family| rules::button_for(family.name(), family.name()));
    Ok(Message::new(words).with_buttons(buttons).into())
}
