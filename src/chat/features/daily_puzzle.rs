//! One puzzle a day, the same for everyone, posted where a server's managers want it.

use super::prelude::*;
use super::puzzles::start_of;
use crate::chat::services::club::Club;
use crate::puzzle;
use crate::render::Caption;
use crate::store::daily_puzzles;
use crate::words::{Content, Language};

const POST: Opt = Opt::new("post", Kind::Flag, "option-post").required();
const CHANNEL: Opt = Opt::new("channel", Kind::Channel, "option-daily-puzzle-channel");

pub static SET: Definition = Definition::new(Handler::Plain(&set), Cost::Free)
    .slash("settings daily-puzzle", &[POST, CHANNEL])
    .access(Access::Managers);

async fn set(cx: Context<'_>) -> Result<Outcome> {
    let place = cx.request.place;
    let channel = cx.given.channel(&CHANNEL).unwrap_or(place.channel);
    let channel = (cx.given.flag(&POST) == Some(true)).then_some(channel);
    if channel.is_some() {
        cx.request.check_can_post()?;
    }
    daily_puzzles::set_channel(
        &cx.store,
        place.server,
        channel,
        cx.language_in(place.server).await?,
    )
    .await?;
    let words = match channel.map(Content::Channel) {
        Some(channel) => text!("daily-on", channel),
        None => text!("daily-off"),
    };
    Ok(Message::new(words).into())
}

pub async fn announcement(club: &Club, day: usize, language: Language) -> Message {
    let puzzle = puzzle::daily(day);
    let position = puzzle.position();
    let (colour, variant) = (position.to_play(), position.board().variant());
    let words = text!("daily-puzzle", variant, board = puzzle.board, colour);
    let message = Message::new(words)
        .in_language(language)
        .with_buttons([start_of(puzzle).button(text!("button-solve")).primary()]);
    let caption = Caption::new(language).ending(text!("to-play-and-win", colour));
    (club
        .pictures
        .attach(message.showing(position), caption, "daily-puzzle"))
    .await
}
