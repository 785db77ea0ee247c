//! What a newcomer reads first, and the lists of commands and boards.

use super::prelude::*;
use super::rules::{self, RULES};
use crate::board::Family;
use crate::chat::command::{Catalogue, Slash};

const TOPIC: Opt = Opt::new(
    "topic",
    Kind::Text,
    "A command's name, or commands, or boards",
);

pub static HELP: Definition = Definition::new(Handler::Plain(&help), Cost::Free)
    .slash("help", "How to play your first game", &[TOPIC])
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
    let is_group = cx.catalogue.groups.iter().any(|(group, _)| *group == topic);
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
    let words = text!(
        "Red and Blue take turns to put a stone on an empty cell. The board's edges are glued \
together, so a chain can leave on one side and come back on another.

**Your first game**
1. `/challenge` a friend, or play me now: `/challenge level:1`.
2. On your turn, press **Move** and choose a cell, or type `/move b2`.
3. I post the board, and ping whoever is next. Take days if you like.

**Three games**, chosen by the board: `/challenge board:klein`
`icosa` · Projective Hex. Make a loop, out at the rim and back in opposite.
`klein` · Hex KB. Join your two sides of the hole in the middle.
`hex` · Classic Hex. Join your two edges.

`/try b2` previews a move, `/games` lists your games, and `/puzzle` gives you a position to win."
    );
    Message::new(words).with_buttons([
        RULES.command().button("How to win").primary(),
        ALL_BOARDS.command().button("Boards"),
        ALL_COMMANDS.command().button("All commands"),
    ])
}

fn on(slash: &Slash) -> Message {
    let option = |&Opt {
                      name, about, kind, ..
                  }: &Opt| match kind {
        Kind::Choice(choices) => text!(
            "`{name}` {about}: {choices}.",
            name,
            about,
            choices = Text::either(choices.iter().copied())
        ),
        _ => text!("`{name}` {about}.", name, about),
    };
    let (usage, about) = (slash.usage(), slash.about);
    let options = Text::lines(slash.options.iter().map(option));
    Message::new(text!(
        "{usage}\n{about}.\n\n{options}",
        usage,
        about,
        options
    ))
}

async fn help_on_commands(cx: Context<'_>) -> Result<Outcome> {
    Ok(commands(cx.catalogue, cx.given.text(&TOPIC).as_deref()).into())
}

/// Those of one group, or those of none, with a button for each other list.
fn commands(catalogue: &Catalogue, group: Option<&str>) -> Message {
    let members = catalogue.slashes().filter(|(_, it)| it.words().0 == group);
    let line = |(_, &Slash { name, about, .. })| text!("`/{name}` {about}", name, about);
    let lines = Text::lines(members.map(line));
    let words = text!(
        "{lines}\n\nThey also work as text after a mention of me: `move b2`, or just `b2`.",
        lines
    );
    let others = catalogue.groups.iter().filter(|it| Some(it.0) != group);
    let others = others
        .map(|&(name, _)| (ALL_COMMANDS.command().with(&TOPIC, name)).button(format!("/{name}")));
    let above = if group.is_some() {
        &ALL_COMMANDS
    } else {
        &HELP
    };
    Message::new(words).with_buttons(others.chain([above.command().button("Back")]))
}

async fn all_boards(_: Context<'_>) -> Result<Outcome> {
    let line = |family: &Family| {
        let (name, game, title) = (family.name(), family.variant(), family.title());
        let (sizes, usual) = (family.sizes_in_words(), family.default_size());
        text!(
            "`{name}` · {game} · {title} · sizes {sizes}, usually {usual}",
            name,
            game,
            title,
            sizes,
            usual
        )
    };
    let lines = Text::lines(Family::all().iter().map(line));
    let words = text!(
        "**Boards**\n{lines}\n\nA smaller size makes a quicker game: `/challenge board:icosa-2`.",
        lines
    );
    let buttons =
        (Family::all().iter()).map(|family| rules::button_for(family.name(), family.name()));
    Ok(Message::new(words).with_buttons(buttons).into())
}
