//! The messages that show how a tournament stands, with their buttons.

use super::invitation::invitation;
use super::tables::{self, ROWS_A_PAGE};
use super::{JOIN, RETURN, WHICH, WITHDRAW, find, is_here, on, wording};
use crate::chat::command::PAGE;
use crate::chat::features::prelude::*;
use crate::chat::widgets::pages::page_buttons;
use crate::ids::UserId;
use crate::store::tournaments::{self, Progress, Tournament};
use crate::tournament::{Format, Group, Seed};
use crate::words::Content;

/// With the longest names, each of these still fits in one message.
const MOST_TABLES: usize = 2;
const MOST_LEADERS: usize = 12;
const WINS_ON_A_PROFILE: usize = 3;

pub static STANDINGS: Definition = Definition::new(Handler::Plain(&standings), Cost::Seconds(1))
    .slash("tournament standings", &[])
    .not_as_a_guest()
    .button("tournament-standings", &[WHICH, PAGE])
    .audience(|_| Audience::Page);

/// The public message, which is kept up to date.
pub fn overview(tournament: &Tournament) -> Message {
    let schedule = &tournament.schedule;
    let mut lines = head(tournament);
    match schedule.format {
        _ if schedule.pairings.is_empty() => {}
        Format::Swiss(swiss) => lines.push(tables::swiss_table(tournament, swiss, 0)),
        Format::Groups(_) => lines.extend(latest_groups(tournament)),
    }
    let mut buttons = ways_in(tournament);
    if tournament.progress == Progress::Open {
        buttons.push(on(&WITHDRAW, tournament).button(text!("button-leave")));
    } else if pages(tournament) > 1 {
        buttons.push(standings_button(tournament));
    }
    Message::new(Text::lines(lines)).with_buttons(buttons)
}

pub(super) fn standings_button(tournament: &Tournament) -> Button {
    on(&STANDINGS, tournament).button(text!("button-standings"))
}

/// The buttons that get someone a game, as far as they would work.
pub(super) fn ways_in(tournament: &Tournament) -> Vec<Button> {
    let join = on(&JOIN, tournament).button(text!("button-join")).primary();
    let can_return = !tournament.schedule.away.is_empty() && takes_returns(tournament);
    let join = tournament.takes_entries().then_some(join);
    join.into_iter()
        .chain(can_return.then(|| return_button(tournament)))
        .collect()
}

pub(super) fn takes_returns(tournament: &Tournament) -> bool {
    tournament.progress == Progress::Running && tournament.schedule.has_games_to_come()
}

pub(super) fn return_button(tournament: &Tournament) -> Button {
    on(&RETURN, tournament).button(text!("button-im-back"))
}

/// All that comes before the tables.
fn head(tournament: &Tournament) -> Vec<Text> {
    let (schedule, mut lines) = (&tournament.schedule, vec![wording::title(tournament)]);
    lines.extend(match (tournament.progress, schedule.break_until) {
        (Progress::Open, _) => Some(invitation(tournament)),
        (Progress::Running, Some(when)) => Some(text!(
            "round-begins",
            round = schedule.rounds_paired() + 1,
            when
        )),
        (Progress::Running, None) => match schedule.groups().len() {
            0 => Some(text!("tournament-starting")),
            1 => None,
            _ => Some(text!("winners-go-through")),
        },
        (Progress::Finished | Progress::Cancelled, _) => {
            let winners = wording::players(tournament, &tournament.verdict.winners);
            Some(wording::result(tournament, winners))
        }
    });
    lines
}

fn latest_groups(tournament: &Tournament) -> Vec<Text> {
    let groups = tournament.schedule.groups();
    if groups.len() <= MOST_TABLES {
        let tables = groups.iter().map(|&it| tables::cross_table(tournament, it));
        return tables.chain(tables::key(tournament, &groups)).collect();
    }
    let leaders = groups.iter().map(|&it| tables::leader(tournament, it));
    let rest = text!("tables-explained", count = groups.len());
    leaders.take(MOST_LEADERS).chain([rest]).collect()
}

/// The standings a page at a time, starting at the asker's.
async fn standings(cx: Context<'_>) -> Result<Outcome> {
    let tournament = &find(cx).await?;
    let pages = pages(tournament);
    if pages <= 1 {
        return Ok(overview(tournament).into());
    }
    let asker = tournament.entrant(cx.request.person.id);
    let page = match cx.given.number(&PAGE) {
        Some(page) => page.min(pages - 1),
        None => page_of(tournament, asker.and_then(|it| it.seed)),
    };
    let mut lines = vec![wording::title(tournament)];
    if let Format::Swiss(swiss) = tournament.schedule.format {
        lines.push(tables::swiss_table(tournament, swiss, page));
    } else if let Some(group) = tournament.schedule.all_groups().nth(page) {
        lines.push(tables::cross_table(tournament, group));
        lines.extend(tables::key(tournament, &[group]));
        lines.extend(tables::why_through(tournament, group));
    }
    let buttons = page_buttons(page, pages, |it| on(&STANDINGS, tournament).with(&PAGE, it));
    Ok(Message::new(Text::lines(lines))
        .with_buttons(buttons)
        .into())
}

fn pages(tournament: &Tournament) -> usize {
    let schedule = &tournament.schedule;
    match schedule.format {
        Format::Swiss(_) if schedule.pairings.is_empty() => 0,
        Format::Swiss(_) => schedule.ranking().rows.len().div_ceil(ROWS_A_PAGE),
        Format::Groups(_) => schedule.all_groups().count(),
    }
}

/// The player's latest page, or for an onlooker the first of the latest stage.
fn page_of(tournament: &Tournament, player: Option<Seed>) -> usize {
    let schedule = &tournament.schedule;
    if let Format::Swiss(_) = schedule.format {
        let rank = (schedule.ranking().rows.iter()).position(|it| Some(it.player) == player);
        return rank.unwrap_or(0) / ROWS_A_PAGE;
    }
    let groups = Vec::from_iter(schedule.all_groups());
    let has_player = |group: &Group| player.is_some_and(|it| group.players().contains(&it));
    (groups.iter().rposition(has_player)).unwrap_or(groups.len() - schedule.groups().len())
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
