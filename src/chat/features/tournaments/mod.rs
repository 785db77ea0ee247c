//! Creating, joining and following a tournament.

mod director;
mod messages;
mod standings;
mod start_time;

pub use director::advance;
pub use messages::{announce_end, overview, trophies};

use super::prelude::*;
use crate::board::Colour;
use crate::chat::command::{BOARD, CLOCK, Command, PAGE};
use crate::chat::play::limits::{SMALLEST_RATED_BOARD, check_channel};
use crate::chat::services::club::Club;
use crate::game::{Terms, TimeControl};
use crate::ids::{ChannelId, Server, TournamentId, UserId};
use crate::store::tournaments::{self, Change, Progress, Proposal, Tournament};
use crate::store::{StoreError, outbox, settings};
use director::FEWEST_PLAYERS;

const MOST_PLAYERS: usize = 200;
const LONGEST_NAME: usize = 50;

const NAME: Opt = Opt::new("name", Kind::Text, "option-tournaments-name").required();
const START_TIME: Opt = Opt::new("start", Kind::Text, "option-start");
/// The one whose button was pressed.
const WHICH: Opt = Opt::field("tournament", Kind::Number);
/// Whether the question has been answered.
const CONFIRMED: Opt = Opt::field("confirmed", Kind::Flag);

pub static CREATE: Definition = Definition::new(Handler::Plain(&create), Cost::Seconds(5))
    .slash("tournament create", &[NAME, BOARD, CLOCK, START_TIME])
    .access(Access::Organisers);

pub static JOIN: Definition = Definition::new(Handler::Plain(&join), Cost::Seconds(5))
    .slash("tournament join", &[])
    .button("tournament-join", &[WHICH]);

pub static START: Definition = Definition::new(Handler::Plain(&start), Cost::Free)
    .slash("tournament start", &[])
    .access(Access::Organisers);

pub static STANDINGS: Definition =
    Definition::new(Handler::Plain(&messages::tables), Cost::Seconds(1))
        .slash("tournament standings", &[])
        .button("tournament-standings", &[WHICH, PAGE])
        .audience(|_| Audience::Page);

pub static WITHDRAW: Definition = Definition::new(Handler::Plain(&withdraw), Cost::Seconds(1))
    .slash("tournament withdraw", &[])
    .button("tournament-withdraw", &[WHICH, CONFIRMED])
    .audience(|_| Audience::Page);

pub static CANCEL: Definition = Definition::new(Handler::Plain(&cancel), Cost::Free)
    .slash("tournament cancel", &[])
    .button("tournament-cancel", &[WHICH, CONFIRMED])
    .access(Access::Organisers)
    .audience(|_| Audience::Page);

/// Whether it is the request's channel, or the one above that.
fn is_here(cx: Context<'_>, channel: ChannelId) -> bool {
    cx.request.place.channel == channel || cx.request.parent == Some(channel)
}

pub async fn withdraw_everywhere(club: &Club, player: UserId) -> Result<()> {
    for id in tournaments::entered_by(&club.store, player).await? {
        let change = Change::begin(&club.store, id, club.now()).await?;
        change.withdraw(player).await?;
    }
    Ok(())
}

pub async fn cancel_under(club: &Club, channel: ChannelId) -> Result<()> {
    for id in tournaments::under(&club.store, channel).await? {
        let change = Change::begin(&club.store, id, club.now()).await?;
        if !change.tournament.progress.is_over() {
            change.cancel().await?;
        }
    }
    Ok(())
}

fn on(definition: &'static Definition, tournament: &Tournament) -> Command {
    definition.command().with(&WHICH, tournament.id.0 as usize)
}

async fn create(cx: Context<'_>) -> Result<Outcome> {
    let (request, given, place) = (cx.request, cx.given, cx.request.place);
    if place.server == Server::DirectMessages {
        refuse!("tournament-needs-server");
    }
    check_channel(&cx.store, place, request.parent).await?;
    request.check_can_post()?;
    let name = given.text(&NAME).unwrap_or_default();
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        refuse!("bad-tournament-name", limit = LONGEST_NAME);
    }
    let starts_at = given
        .text(&START_TIME)
        .map(|typed| start_time::read(&typed, cx.now()));
    let (starts_at, terms) = (starts_at.transpose()?, terms(cx).await?);
    let proposal = Proposal {
        name,
        place,
        parent: request.parent,
        terms,
        starts_at,
    };
    match tournaments::create(&cx.store, proposal, cx.now()).await {
        Err(StoreError::Conflict) => refuse!("tournament-under-way"),
        created => created?,
    }
    done(cx, text!("tournament-open"))
}

async fn terms(cx: Context<'_>) -> Result<Terms> {
    let server = cx.request.place.server;
    let board = cx
        .boards
        .choose(server, cx.given.text(&BOARD).as_deref())
        .await?;
    let usual = settings::defaults(&cx.store, server).await?.clock;
    let usual = usual.filter(|&clock| clock != TimeControl::NoClock);
    let clock = cx.given.clock(&CLOCK).or(usual).unwrap_or_default();
    if clock == TimeControl::NoClock {
        refuse!("tournament-needs-clock");
    }
    Ok(Terms {
        board: board.id().to_owned(),
        board_name: (cx.boards.named(server, board.id()).await?).map(|own| own.name),
        colour: Some(Colour::Red),
        swap: board.variant().allows_swap(),
        clock,
        rated: board.cell_count() >= SMALLEST_RATED_BOARD,
        opening: Vec::new(),
        tournament: None,
        limits_first_move: false,
    })
}

async fn join(cx: Context<'_>) -> Result<Outcome> {
    let (change, person) = (lock(cx).await?, &cx.request.person);
    let (tournament, name) = (&change.tournament, standings::name(&change.tournament));
    if tournament
        .entrant(person.id)
        .is_some_and(|it| !it.has_withdrawn)
    {
        refuse!("joined-already", name);
    } else if tournament.progress != Progress::Open {
        refuse!("too-late-to-join", name);
    } else if tournament.entrants.len() >= MOST_PLAYERS {
        refuse!("tournament-full", name, limit = MOST_PLAYERS);
    }
    change.join(person).await?;
    done(cx, text!("joined", name))
}

async fn start(cx: Context<'_>) -> Result<Outcome> {
    let board = cx.boards.stored(&find(cx).await?.terms.board).await?;
    cx.request.check_can_post()?;
    let change = lock(cx).await?;
    let (players, name) = (
        change.tournament.entrants.len(),
        standings::name(&change.tournament),
    );
    if change.tournament.progress != Progress::Open {
        refuse!("begun-already", name);
    } else if players < FEWEST_PLAYERS {
        refuse!("too-few-players", name, limit = FEWEST_PLAYERS, players);
    }
    change.start(board.variant()).await?;
    done(cx, text!("tournament-begins", name, players))
}

async fn withdraw(cx: Context<'_>) -> Result<Outcome> {
    let (change, player) = (lock(cx).await?, cx.request.person.id);
    let (tournament, name) = (&change.tournament, standings::name(&change.tournament));
    if tournament.entrant(player).is_none_or(|it| it.has_withdrawn) {
        refuse!("not-entered", name);
    }
    let question = text!("leave-question", name);
    if let Some(question) = confirm(
        cx,
        tournament,
        &WITHDRAW,
        question,
        text!("button-withdraw"),
    ) {
        return Ok(question.into());
    }
    change.withdraw(player).await?;
    done(cx, text!("left-tournament", name))
}

async fn cancel(cx: Context<'_>) -> Result<Outcome> {
    let change = lock(cx).await?;
    let name = standings::name(&change.tournament);
    let question = text!("cancel-question", name);
    if let Some(question) = confirm(
        cx,
        &change.tournament,
        &CANCEL,
        question,
        text!("button-cancel-the-tournament"),
    ) {
        return Ok(question.into());
    }
    change.cancel().await?;
    done(cx, text!("named-tournament-cancelled", name))
}

/// The question to ask first, if games are at stake and it has not been answered.
fn confirm(
    cx: Context<'_>,
    tournament: &Tournament,
    command: &'static Definition,
    question: Text,
    label: Text,
) -> Option<Message> {
    let must_ask = tournament.progress == Progress::Running && !cx.given.has(&CONFIRMED);
    let button = on(command, tournament)
        .with(&CONFIRMED, true)
        .button(label)
        .danger();
    must_ask.then(|| Message::new(question).with_buttons([button]))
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
        refuse!(
            "tournament-over",
            name = standings::name(&change.tournament)
        );
    }
    Ok(change)
}

fn done(cx: Context<'_>, words: Text) -> Result<Outcome> {
    cx.wakeups.outbox.notify_one();
    Ok(Message::new(words).into())
}
