//! The list of one's own games, at home from everywhere, and of those in the channel that one could join or watch.

use std::collections::{HashMap, HashSet};

use futures_util::future::join_all;

use super::prelude::*;
use super::{answers, views};
use crate::chat::command::PAGE;
use crate::chat::command::find::link_to;
use crate::chat::message::request::Via;
use crate::chat::services::Membership;
use crate::chat::services::club::Club;
use crate::chat::widgets::describe::rated_or_not;
use crate::chat::widgets::game_list::{self, waits_on};
use crate::chat::widgets::pages::{on_page, page_of};
use crate::ids::{GameId, UserId};
use crate::store::{Occupant, Phase, Summary, games};
use crate::words::Content;

/// The newest of a channel's challenges, and as many of its games.
const MOST_IN_CHANNEL: usize = 200;

pub static GAMES: Definition = Definition::new(Handler::Plain(&list), Cost::Free)
    .slash("games", &[])
    .button("games", &[PAGE])
    .audience(|_| Audience::Page);

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Own,
    /// The asker's own games that cannot be played from here.
    OutOfReach,
    Open,
    UnderWay,
}

impl Section {
    fn heading(self) -> Text {
        match self {
            Self::Own => text!("your-games"),
            Self::OutOfReach => text!("games-out-of-reach"),
            Self::Open => text!("open-challenges"),
            Self::UnderWay => text!("under-way"),
        }
    }
}

async fn list(cx: Context<'_>) -> Result<Outcome> {
    let mut all = entries(cx).await?;
    // The answer to a text command is public, and another channel may be private.
    let is_secret = |(_, game): &mut (Section, Summary)| {
        cx.request.via == Via::Text
            && !cx.request.is_at_home()
            && !game.seating.is_at(cx.request.place)
    };
    let elsewhere = (all.extract_if(.., is_secret).count() > 0).then(|| text!("games-elsewhere"));
    let shown = on_page(&all, cx.page());
    let Some(&(first, _)) = shown.first() else {
        let none = text!("no-games-to-list");
        return Ok(Message::new(elsewhere.unwrap_or(none)).into());
    };
    let (mut lines, mut buttons, mut above) = (Vec::new(), Vec::new(), first);
    for (section, game) in shown {
        let mut line = line(cx, *section, game);
        if let Some((terms, accept)) = invitation(cx, *section, game).await? {
            line = layout!("{line} · {terms}", line, terms);
            buttons.push(accept);
        } else if *section == Section::OutOfReach {
            let link = link_to(&cx.store, game).await?;
            line = layout!("{line} · {link}", line, link);
        } else if cx.request.is_at_home() {
            buttons.push(open(game.id, text!("button-game-id", id = game.id)));
        } else if *section == Section::UnderWay {
            buttons.push(
                views::LOOK
                    .command()
                    .with(&GAME, game.id)
                    .button(text!("button-watch-id", id = game.id)),
            );
        }
        lines.push(match std::mem::replace(&mut above, *section) == *section {
            true => line,
            false => Text::lines([section.heading(), line]),
        });
    }
    lines.extend(elsewhere);
    let page = page_of(
        first.heading(),
        &lines,
        all.len(),
        cx.page(),
        &GAMES.command(),
    );
    Ok(page.with_buttons(buttons).into())
}

/// The asker's own come first, and among them those that wait on the asker.
async fn entries(cx: Context<'_>) -> Result<Vec<(Section, Summary)>> {
    let (user, place) = (cx.request.person.id, cx.request.place);
    let mut own = games::active_games(&cx.store, user).await?;
    own.sort_by_key(|it| (!waits_on(it, user), it.deadline.is_none(), it.deadline));
    if cx.request.is_at_home() {
        return Ok(from_home(&cx, user, own).await);
    }
    let is_in_server =
        |game: &Summary| place.server.is_guild() && game.seating.place.server == place.server;
    own.retain(|game| is_in_server(game) || game.seating.is_at(place));
    let mut all = Vec::from_iter(own.into_iter().map(|game| (Section::Own, game)));
    for (section, phase) in [
        (Section::Open, Phase::Challenge),
        (Section::UnderWay, Phase::UnderWay),
    ] {
        let mut others = games::games_in(&cx.store, place.channel, phase, MOST_IN_CHANNEL).await?;
        others.retain(|game| game.seating.is_at(place) && game.seating.seat_of(user).is_none());
        others.retain(|game| {
            phase == Phase::UnderWay || game.seating.seats.opponent == Occupant::Open
        });
        all.extend(others.into_iter().map(|game| (section, game)));
    }
    Ok(all)
}

/// Leaves out the games of servers that the player has left, and puts those out of reach last.
async fn from_home(club: &Club, user: UserId, own: Vec<Summary>) -> Vec<(Section, Summary)> {
    let servers = HashSet::<_>::from_iter(own.iter().map(|game| game.seating.place.server));
    let ask = |server| async move { (server, club.membership(server, user).await) };
    let memberships = HashMap::<_, _>::from_iter(join_all(servers.into_iter().map(ask)).await);
    let sort = |game: Summary| match memberships[&game.seating.place.server] {
        Membership::Member => Some((Section::Own, game)),
        Membership::Unknown => Some((Section::OutOfReach, game)),
        Membership::Left => None,
    };
    let mut all = Vec::from_iter(own.into_iter().filter_map(sort));
    all.sort_by_key(|&(section, _)| section != Section::Own);
    all
}

/// For a player at home, the button for the most urgent game that waits on them.
pub async fn next_waiting(club: &Club, user: UserId) -> Option<Button> {
    let mut own = games::active_games(&club.store, user).await.ok()?;
    own.retain(|game| waits_on(game, user));
    own.sort_by_key(|game| game.deadline);
    let (section, game) = from_home(club, user, own).await.into_iter().next()?;
    (section == Section::Own)
        .then(|| open(game.id, text!("button-next-game", id = game.id)).primary())
}

fn open(id: GameId, label: Text) -> Button {
    views::BOARD.command().with(&GAME, id).button(label)
}

fn line(cx: Context<'_>, section: Section, game: &Summary) -> Text {
    let (line, channel) = (
        game_list::line(game, Some(cx.request.person.id)),
        game.seating.game_channel(),
    );
    let is_elsewhere = channel != cx.request.place.channel;
    let is_linked = section == Section::Own || (is_elsewhere && section != Section::OutOfReach);
    match game.seating.place.server.is_guild() && is_linked {
        true => layout!(
            "{line} · {channel}",
            line,
            channel = Content::Channel(channel)
        ),
        false => line,
    }
}

/// For a challenge that the asker could accept here, what they would agree to and the button.
async fn invitation(
    cx: Context<'_>,
    section: Section,
    game: &Summary,
) -> Result<Option<(Text, Button)>> {
    let is_asked = section == Section::Open || game.awaits_answer_of(cx.request.person.id);
    if game.phase != Phase::Challenge || !is_asked || !game.seating.is_at(cx.request.place) {
        return Ok(None);
    }
    let Some(stored) = cx.games.load_unless_damaged(game.clone()).await? else {
        return Ok(None);
    };
    let (clock, rated) = (stored.game.terms().clock, rated_or_not(game.rated));
    let terms = layout!("{clock} · {rated}", clock, rated);
    let accept = answers::ACCEPT
        .on(&stored)
        .button(text!("button-accept-id", id = game.id));
    Ok(Some((terms, accept)))
}
