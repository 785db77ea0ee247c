//! What an organiser does, from creating a tournament to ending it.

use super::director::FEWEST_PLAYERS;
use super::{CONFIRMED, WHICH, ask, done, find, lock, on, start_time, wording};
use crate::board::{Board, Colour};
use crate::chat::command::{BOARD, CLOCK, Invitee};
use crate::chat::features::prelude::*;
use crate::chat::play::limits::{SMALLEST_RATED_BOARD, check_channel};
use crate::chat::services::club::Club;
use crate::game::{Terms, Time, TimeControl};
use crate::ids::{ChannelId, Person, UserId};
use crate::store::tournaments::{self, Change, Progress, Proposal};
use crate::store::{StoreError, settings};
use crate::tournament::{CannotFinish, EarlyEnd, MOST_ROUNDS, is_quick, usual_game_length};
use crate::words::Content;

const LONGEST_NAME: usize = 50;

const NAME: Opt = Opt::new("name", Kind::Text, "option-tournaments-name").required();
const START_TIME: Opt = Opt::new("start", Kind::Text, "option-start");
const ROUNDS: Opt = Opt::new("rounds", Kind::Number, "option-rounds");
const PLAYER: Opt = Opt::new("player", Kind::Person, "option-entrant");
/// The id of the `PLAYER`.
const ENTRANT: Opt = Opt::field("entrant", Kind::Text);

pub static CREATE: Definition = Definition::new(Handler::Plain(&create), Cost::Seconds(5))
    .slash(
        "tournament create",
        &[NAME, BOARD, CLOCK, START_TIME, ROUNDS],
    )
    .access(Access::Organisers);

pub static CHANGE: Definition = Definition::new(Handler::Plain(&replan), Cost::Seconds(5))
    .slash("tournament change", &[START_TIME, ROUNDS])
    .access(Access::Organisers);

pub static START: Definition = Definition::new(Handler::Plain(&start), Cost::Free)
    .slash("tournament start", &[])
    .access(Access::Organisers);

pub static REMOVE: Definition = Definition::new(Handler::Plain(&ask_to_remove), Cost::Free)
    .slash("tournament remove", &[PLAYER.required()])
    .access(Access::Organisers);

/// Its answer is how the player hears of it.
pub static CONFIRM_REMOVAL: Definition = Definition::new(Handler::Plain(&remove), Cost::Free)
    .button("tournament-remove", &[WHICH, ENTRANT])
    .access(Access::Organisers)
    .audience(|_| Audience::Channel);

pub static FINISH: Definition = Definition::new(Handler::Plain(&finish), Cost::Free)
    .slash("tournament finish", &[])
    .button("tournament-finish", &[WHICH, CONFIRMED])
    .access(Access::Organisers)
    .audience(|_| Audience::Page);

pub static CANCEL: Definition = Definition::new(Handler::Plain(&cancel), Cost::Free)
    .slash("tournament cancel", &[])
    .button("tournament-cancel", &[WHICH, CONFIRMED])
    .access(Access::Organisers)
    .audience(|_| Audience::Page);

pub async fn cancel_under(club: &Club, channel: ChannelId) -> Result<()> {
    for id in tournaments::under(&club.store, channel).await? {
        let change = Change::begin(&club.store, id, club.now()).await?;
        if !change.tournament.progress.is_over() {
            change.cancel().await?;
        }
    }
    Ok(())
}

async fn create(cx: Context<'_>) -> Result<Outcome> {
    let (request, given, place) = (cx.request, cx.given, cx.request.place);
    if request.is_at_home() {
        refuse!("tournament-needs-server");
    }
    check_channel(&cx.store, place, request.parent).await?;
    request.check_can_post()?;
    let name = given.text(&NAME).unwrap_or_default();
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        refuse!("bad-tournament-name", limit = LONGEST_NAME);
    }
    let (starts_at, rounds) = plan(cx)?;
    let board = given.text(&BOARD);
    let board = cx.boards.choose(place.server, board.as_deref()).await?;
    let proposal = Proposal {
        name,
        place,
        parent: request.parent,
        language: cx.language_in(place.server).await?,
        terms: terms(cx, &board).await?,
        game_length: usual_game_length(board.cell_count()),
        starts_at,
        rounds,
    };
    match tournaments::create(&cx.store, proposal, cx.now()).await {
        Err(StoreError::Conflict) => refuse!("tournament-under-way"),
        created => created?,
    }
    done(cx, text!("tournament-open"))
}

/// The start and the rounds, where they are given.
fn plan(cx: Context<'_>) -> Result<(Option<Time>, Option<usize>)> {
    let (start, rounds) = (cx.given.text(&START_TIME), cx.given.number(&ROUNDS));
    if rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)) {
        refuse!("bad-rounds", limit = MOST_ROUNDS);
    }
    let starts_at = start.map(|typed| start_time::read(&typed, cx.now()));
    Ok((starts_at.transpose()?, rounds))
}

async fn terms(cx: Context<'_>, board: &Board) -> Result<Terms> {
    let server = cx.request.place.server;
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
        limits_first_move: is_quick(clock),
    })
}

async fn replan(cx: Context<'_>) -> Result<Outcome> {
    let (starts_at, rounds) = plan(cx)?;
    if starts_at.is_none() && rounds.is_none() {
        refuse!("nothing-to-change");
    }
    let change = lock_before_start(cx).await?;
    let name = wording::name(&change.tournament);
    change.replan(starts_at, rounds).await?;
    done(cx, text!("tournament-changed", name))
}

async fn start(cx: Context<'_>) -> Result<Outcome> {
    let board = cx.boards.stored(&find(cx).await?.terms.board).await?;
    let change = lock_before_start(cx).await?;
    let tournament = &change.tournament;
    let (players, name) = (tournament.entrants.len(), wording::name(tournament));
    if players < FEWEST_PLAYERS {
        refuse!("too-few-players", name, limit = FEWEST_PLAYERS, players);
    }
    change.start(board.variant()).await?;
    done(cx, text!("tournament-begins", name, players))
}

async fn lock_before_start(cx: Context<'_>) -> Result<Change> {
    cx.request.check_can_post()?;
    let change = lock(cx).await?;
    if change.tournament.progress != Progress::Open {
        refuse!("begun-already", name = wording::name(&change.tournament));
    }
    Ok(change)
}

async fn ask_to_remove(cx: Context<'_>) -> Result<Outcome> {
    let user = match cx.given.person(&PLAYER) {
        Some(Invitee::Person(person)) => Some(person.id),
        _ => None,
    };
    let (change, player) = lock_with(cx, user).await?;
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    let question = match tournament.progress {
        Progress::Open => text!("remove-early-question", player, name),
        _ => text!("remove-question", player, name),
    };
    let command = on(&CONFIRM_REMOVAL, tournament).with(&ENTRANT, player.id.to_string());
    ask(question, command, text!("button-remove-entrant"))
}

async fn remove(cx: Context<'_>) -> Result<Outcome> {
    let user = cx.given.text(&ENTRANT).and_then(|id| id.parse().ok());
    let (change, player) = lock_with(cx, user.map(UserId)).await?;
    let name = wording::name(&change.tournament);
    change.withdraw(player.id).await?;
    done(
        cx,
        text!("entrant-removed", player = Content::Mention(player), name),
    )
}

/// Locks the tournament, if this user is still in it.
async fn lock_with(cx: Context<'_>, user: Option<UserId>) -> Result<(Change, Person)> {
    let change = lock(cx).await?;
    let entrant = user.and_then(|user| change.tournament.entrant(user));
    match entrant.filter(|it| !it.has_withdrawn).cloned() {
        Some(entrant) => Ok((change, entrant.person)),
        None => refuse!("not-an-entrant", name = wording::name(&change.tournament)),
    }
}

async fn finish(cx: Context<'_>) -> Result<Outcome> {
    let change = lock(cx).await?;
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    let EarlyEnd { verdict, struck } = match tournament.schedule.end_early() {
        Err(CannotFinish::SeveralGroups) => refuse!("finish-needs-final", name),
        Err(CannotFinish::NoResults) => refuse!("finish-needs-results", name),
        Ok(end) => end,
    };
    if !cx.given.has(&CONFIRMED) {
        let question = match tournament.schedule.format.goes_by_rounds() {
            true => text!("finish-rounds-question", name),
            false => text!("finish-games-question", name),
        };
        let names = wording::players(tournament, &verdict.winners);
        let outcome = text!("finish-would-win", count = verdict.winners.len(), names);
        let question = Text::lines([question, outcome]);
        return ask(
            question,
            on(&FINISH, tournament),
            text!("button-finish-now"),
        );
    }
    change.finish(verdict, &struck).await?;
    done(cx, text!("tournament-over", name))
}

async fn cancel(cx: Context<'_>) -> Result<Outcome> {
    let change = lock(cx).await?;
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    if tournament.progress == Progress::Running && !cx.given.has(&CONFIRMED) {
        let mut question = vec![text!("cancel-question", name)];
        question.extend(
            tournament
                .schedule
                .end_early()
                .is_ok()
                .then(|| text!("finish-instead")),
        );
        let label = text!("button-cancel-the-tournament");
        return ask(Text::lines(question), on(&CANCEL, tournament), label);
    }
    change.cancel().await?;
    done(cx, text!("named-tournament-cancelled", name))
}
