//! Tournaments: running one, playing in it and following it.

mod bulletins;
mod director;
mod entering;
mod invitation;
mod messages;
mod organising;
mod start_time;
mod tables;
mod wording;

pub use bulletins::{announce, announce_end};
pub use director::advance;
pub use entering::{JOIN, RETURN, WITHDRAW, withdraw_everywhere};
pub use messages::{STANDINGS, overview, trophies};
pub use organising::{
    CANCEL, CHANGE, CONFIRM_REMOVAL, CREATE, FINISH, REMOVE, START, cancel_under,
};

use super::prelude::*;
use crate::chat::command::Command;
use crate::ids::{ChannelId, TournamentId};
use crate::store::outbox;
use crate::store::tournaments::{self, Change, Tournament};

/// The one whose button was pressed.
const WHICH: Opt = Opt::field("tournament", Kind::Number);
/// Whether the question has been answered.
const CONFIRMED: Opt = Opt::field("confirmed", Kind::Flag);

/// Whether it is the request's channel, or the one above that.
fn is_here(cx: Context<'_>, channel: ChannelId) -> bool {
    cx.request.place.channel == channel || cx.request.parent == Some(channel)
}

fn on(definition: &'static Definition, tournament: &Tournament) -> Command {
    definition.command().with(&WHICH, tournament.id.0 as usize)
}

/// A question, with the button that gives the command again as confirmed.
fn ask(question: Text, command: Command, label: Text) -> Result<Outcome> {
    let button = command.with(&CONFIRMED, true).button(label).danger();
    Ok(Message::new(question).with_buttons([button]).into())
}

/// The tournament of the button, or else the latest of this channel or of the one above.
async fn find(cx: Context<'_>) -> Result<Tournament> {
    let channels = [Some(cx.request.place.channel), cx.request.parent];
    let mut id = cx
        .given
        .number(&WHICH)
        .map(|number| TournamentId(number as i64));
    for channel in channels.into_iter().flatten() {
        if id.is_none() {
            id = tournaments::latest_in(&cx.store, channel).await?;
        }
    }
    if let Some(id) = id
        && let Some(tournament) = tournaments::load(&cx.store, id).await?
        && is_here(cx, tournament.place.channel)
    {
        // The bot may since have been allowed to post what it could not.
        for subject in tournament.subjects() {
            outbox::unpark_subject(&cx.store, subject, cx.now()).await?;
        }
        return Ok(tournament);
    }
    refuse!("no-tournament")
}

/// Locks the tournament that is meant, unless it is over.
async fn lock(cx: Context<'_>) -> Result<Change> {
    let change = Change::begin(&cx.store, find(cx).await?.id, cx.now()).await?;
    if change.tournament.progress.is_over() {
        refuse!("tournament-over", name = wording::name(&change.tournament));
    }
    Ok(change)
}

fn done(cx: Context<'_>, words: Text) -> Result<Outcome> {
    cx.wakeups.outbox.notify_one();
    Ok(Message::new(words).into())
}
