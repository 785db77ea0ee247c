//! A server's settings, which only its managers may see or change.

use super::prelude::*;
use crate::chat::command::{BOARD, CLOCK, choice_name, choices};
use crate::chat::widgets::describe;
use crate::store::settings::{self, Defaults, OldBoards};
use crate::store::{daily_puzzles, meshes};
use crate::words::Language;

const MOST_CHANNELS: usize = 40;

const THREADS: Opt = Opt::new("threads", Kind::Flag, "option-threads");
const WHICH: Opt = Opt::new("channel", Kind::ChannelOrForum, "option-channel").required();
const ALLOWED: Opt = Opt::new("allowed", Kind::Flag, "option-allowed").required();
const FATE: Opt = Opt::new("choice", choices!(OldBoards::ALL), "option-choice").required();
const LANGUAGE: Opt = Opt::new("language", Kind::Language, "option-language").required();
/// The choice of no one language for the whole server.
pub const ANY_LANGUAGE: &str = "auto";

pub static SHOW: Definition = Definition::new(Handler::Plain(&show), Cost::Free)
    .slash("settings show", &[])
    .access(Access::Managers);

pub static DEFAULTS: Definition = Definition::new(Handler::Plain(&defaults), Cost::Free)
    .slash("settings defaults", &[BOARD, CLOCK, THREADS])
    .access(Access::Managers);

pub static OLD_BOARDS: Definition = Definition::new(Handler::Plain(&old_boards), Cost::Free)
    .slash("settings old-boards", &[FATE])
    .access(Access::Managers);

pub static SET_LANGUAGE: Definition = Definition::new(Handler::Plain(&language), Cost::Seconds(5))
    .slash("settings language", &[LANGUAGE])
    .access(Access::Managers);

pub static CHANNEL: Definition = Definition::new(Handler::Plain(&channel), Cost::Free)
    .slash("settings channel", &[WHICH, ALLOWED])
    .access(Access::Managers);

pub static ALL_CHANNELS: Definition = Definition::new(Handler::Plain(&all_channels), Cost::Free)
    .slash("settings all-channels", &[])
    .access(Access::Managers);

pub async fn show(cx: Context<'_>) -> Result<Outcome> {
    let server = cx.request.place.server;
    let defaults = settings::defaults(&cx.store, server).await?;
    let channels = match &settings::game_channels(&cx.store, server).await?[..] {
        [] => text!("every-channel"),
        channels => describe::channels(channels),
    };
    let own = meshes::named_boards(&cx.store, server).await?;
    let board = cx.boards.choose(server, None).await?;
    let named = own.iter().find(|own| own.id == board.id());
    let old_boards = settings::old_boards(&cx.store, server).await?;
    let daily = daily_puzzles::channel(&cx.store, server).await?;
    let language = settings::language(&cx.store, server).await?;
    let words = text!(
        "settings",
        language = language.map_or(text!("any-language"), |it| it.name().to_text()),
        old = choice_name(old_boards.id()),
        daily = daily.map_or(text!("no-daily-channel"), |channel| describe::channels(&[
            channel
        ])),
        board = named.map_or(board.id(), |own| &own.name),
        clock = defaults.clock.unwrap_or_else(|| cx.request.usual_clock()),
        threads = if defaults.threads == Some(true) {
            text!("threads-on")
        } else {
            text!("threads-off")
        },
        channels,
        own = match own.is_empty() {
            true => text!("no-own-boards"),
            false => Text::join(
                own.iter().map(|own| layout!("`{name}`", name = own.name)),
                " "
            ),
        },
    );
    Ok(Message::new(words).into())
}

async fn defaults(cx: Context<'_>) -> Result<Outcome> {
    let server = cx.request.place.server;
    let changes = Defaults {
        board: match cx.given.text(&BOARD) {
            Some(typed) => Some(cx.boards.choose(server, Some(&typed)).await?.id().into()),
            None => None,
        },
        clock: cx.given.clock(&CLOCK),
        threads: cx.given.flag(&THREADS),
    };
    settings::change_defaults(&cx.store, server, changes).await?;
    show(cx).await
}

async fn old_boards(cx: Context<'_>) -> Result<Outcome> {
    let choice = cx.given.choice(&FATE, &OldBoards::ALL).unwrap_or_default();
    settings::set_old_boards(&cx.store, cx.request.place.server, choice).await?;
    show(cx).await
}

async fn language(cx: Context<'_>) -> Result<Outcome> {
    let typed = cx.given.text(&LANGUAGE).unwrap_or_default().to_lowercase();
    let named = Language::all().find(|it| it.name().to_lowercase() == typed);
    let language = named.or_else(|| Language::nearest(&typed));
    if language.is_none() && !typed.starts_with(ANY_LANGUAGE) {
        let choices = Text::either(Language::all().map(Language::tag).chain([ANY_LANGUAGE]));
        refuse!(
            "takes-a-choice",
            name = LANGUAGE.name,
            echo = Text::echo(&typed),
            choices
        );
    }
    settings::set_language(&cx.store, cx.request.place.server, language).await?;
    show(cx).await
}

async fn channel(cx: Context<'_>) -> Result<Outcome> {
    let (server, allowed) = (
        cx.request.place.server,
        cx.given.flag(&ALLOWED) == Some(true),
    );
    let channel = cx.given.channel(&WHICH).unwrap_or(cx.request.place.channel);
    let listed = settings::game_channels(&cx.store, server).await?;
    if allowed && listed.len() >= MOST_CHANNELS {
        refuse!("too-many-channels", limit = MOST_CHANNELS);
    }
    if !allowed && listed.is_empty() {
        refuse!("channel-list-empty");
    }
    // An empty list opens every channel, which is the opposite of what was asked.
    if !allowed && listed == [channel] {
        refuse!("last-channel");
    }
    settings::set_game_channel(&cx.store, server, channel, allowed).await?;
    show(cx).await
}

async fn all_channels(cx: Context<'_>) -> Result<Outcome> {
    settings::allow_games_everywhere(&cx.store, cx.request.place.server).await?;
    show(cx).await
}
