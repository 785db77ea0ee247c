//! The messages that show a tournament, with their buttons.

use super::{JOIN, STANDINGS, WITHDRAW, find, is_here, on, standings};
use crate::chat::command::PAGE;
use crate::chat::features::prelude::*;
use crate::chat::widgets::pages::page_buttons;
use crate::ids::UserId;
use crate::store::tournaments::{self, Progress, Tournament};
use crate::words::Content;

const WINS_ON_A_PROFILE: usize = 3;

/// The public message, which is kept up to date.
pub fn overview(tournament: &Tournament) -> Message {
    let button = |command, label| on(command, tournament).button(label);
    let buttons = match tournament.progress {
        Progress::Open => vec![
            button(&JOIN, text!("button-join")).primary(),
            button(&WITHDRAW, text!("button-leave")),
        ],
        _ if tournament.schedule.all_groups().count() > 1 => {
            vec![button(&STANDINGS, text!("button-tables"))]
        }
        _ => Vec::new(),
    };
    Message::new(standings::overview(tournament)).with_buttons(buttons)
}

pub fn announce_end(tournament: &Tournament) -> Message {
    let (name, result) = (
        standings::name(tournament),
        standings::result(tournament, true),
    );
    Message::new(layout!("{name} · {result}", name, result))
}

/// One group a page, starting at the asker's latest.
pub async fn tables(cx: Context<'_>) -> Result<Outcome> {
    let tournament = find(cx).await?;
    let groups = Vec::from_iter(tournament.schedule.all_groups());
    if groups.len() <= 1 {
        return Ok(overview(&tournament).into());
    }
    let seed = tournament
        .entrant(cx.request.person.id)
        .and_then(|it| it.seed);
    let own = seed.and_then(|seed| {
        groups
            .iter()
            .rposition(|group| group.players().contains(&seed))
    });
    let latest = groups.len() - tournament.schedule.groups().len();
    let page = (cx.given.number(&PAGE).or(own)).map_or(latest, |page| page.min(groups.len() - 1));
    let lines = [
        standings::title(&tournament),
        standings::cross_table(&tournament, groups[page]),
    ];
    let buttons = page_buttons(page, groups.len(), |page| {
        on(&STANDINGS, &tournament).with(&PAGE, page)
    });
    Ok(Message::new(Text::lines(lines))
        .with_buttons(buttons)
        .into())
}

/// The line on a profile. It names only this channel's, since another may be private.
pub async fn trophies(cx: Context<'_>, player: UserId) -> Result<Option<Text>> {
    let won = tournaments::won_by(&cx.store, player, cx.request.place.server).await?;
    let count = won.len();
    let here = won.into_iter().filter(|&(_, channel)| is_here(cx, channel));
    let names = Vec::from_iter(
        here.take(WINS_ON_A_PROFILE)
            .map(|(name, _)| Content::Name(name)),
    );
    let (more, names) = (count - names.len(), Text::join(names, ", "));
    Ok(match more {
        _ if count == 0 => None,
        _ if more == count => Some(text!("trophies-counted", count)),
        0 => Some(text!("trophies-named", names)),
        _ => Some(text!("trophies-named-and-more", names, more)),
    })
}
