//! Runs a command: checks who gave it, finds its game, and calls its handler.

use super::language;
use super::response::{Response, respond};
use crate::chat::command::find::{Purpose, find};
use crate::chat::command::{
    Access, Audience, Command, Context, Cost, GAME, Handler, Outcome, SEEN,
};
use crate::chat::features::COMMANDS;
use crate::chat::message::Message;
use crate::chat::message::refusal::{Failure, Refusal, Result, catch_panic};
use crate::chat::message::request::{Request, Via};
use crate::chat::outbox::delivery;
use crate::chat::play::act::act;
use crate::chat::services::RETRIES;
use crate::chat::services::club::Club;
use crate::chat::widgets::game_list::which_game;
use crate::ids::Place;
use crate::store::{StoreError, StoredGame, Summary, games};

pub async fn answer(club: &Club, request: &Request, command: Command) -> Response {
    let work = async {
        let language = language::of_answer(club, request, command.audience()).await;
        let public = &Request {
            language,
            ..request.clone()
        };
        Ok(match obey(club, public, command.clone()).await? {
            question @ Outcome::Question(_) => {
                respond(club, request, Audience::Asker, question).await
            }
            outcome => respond(club, public, command.audience(), outcome).await,
        })
    };
    let refusal = match catch_panic(work).await {
        Ok(response) => return response,
        Err(Failure::Refused(refusal)) => refusal,
        Err(Failure::Busy | Failure::Raced) => Refusal::busy(),
        Err(Failure::Fault(error)) => {
            let Place { server, channel } = request.place;
            tracing::error!(?server, %channel, error = format!("{error:#}"), "a command failed");
            return Response::private(apology(&error), request.language);
        }
    };
    // An event that comes twice is refused the second time, and must not be answered.
    match request.cause {
        Some(cause) if games::has_seen(&club.store, cause).await.unwrap_or(false) => {
            Response::Nothing
        }
        _ => Response::private(refusal, request.language),
    }
}

/// A fault's details are for the log alone.
fn apology(fault: &anyhow::Error) -> Message {
    Message::new(match fault.downcast_ref() {
        Some(StoreError::Unconfirmed(_)) => text!("commit-unconfirmed"),
        _ => text!("apology"),
    })
}

pub(super) async fn obey(club: &Club, request: &Request, mut command: Command) -> Result<Outcome> {
    admit(club, request, &command)?;
    let Some(purpose) = command.definition.purpose() else {
        return handle(club, request, &command, None).await;
    };
    if !purpose.only_looks() {
        club.downtime.settle(request.place.server).await?;
    }
    let found = find(club, request, command.given.game(&GAME), purpose).await?;
    let mut game = match <[_; 1]>::try_from(found) {
        Ok([game]) => game,
        Err(several) => return Ok(ask_which(request, &several, &command, purpose)),
    };
    let server = game.seating.place.server;
    if server != request.place.server && server.is_guild() && !purpose.only_looks() {
        // From home, a game may be another shard's, and in another process.
        club.downtime.settle(server).await?;
        club.downtime.check_accounted(server).await?;
        game = club.games.summary(game.id).await?;
    }
    let (id, seen) = (game.id, command.given.number(&SEEN));
    command.given.set(&SEEN, seen.unwrap_or(game.sequence.0));
    let mut outcome = handle(club, request, &command, Some(game)).await;
    for _ in 0..RETRIES {
        if matches!(outcome, Err(Failure::Raced)) {
            let game = club.games.summary(id).await?;
            outcome = handle(club, request, &command, Some(game)).await;
        }
    }
    // A move replaces the game's parked notices; any other command has them tried again.
    if purpose != Purpose::Move || !matches!(outcome, Ok(Outcome::Saved(_))) {
        delivery::retry_game(club, id).await;
    }
    outcome
}

fn admit(club: &Club, request: &Request, command: &Command) -> Result<()> {
    let Command { definition, given } = command;
    let mut options = definition.slash.iter().flat_map(|slash| slash.options);
    if let Some(missing) = options.find(|option| option.required && !given.has(option)) {
        let (option, about) = (missing.name, missing.about());
        refuse!("missing-option", option, about);
    }
    // A page draws its own boards, which is most of what a cheap command costs.
    if request.via != Via::Browser || !matches!(command.cost(), Cost::Seconds(1)) {
        club.allowances.spend(request, command.cost())?;
    }
    if request.place.server.is_guest() && !definition.works_as_a_guest() {
        request.check_can_post()?;
    }
    if definition.access != Access::Anyone && request.via == Via::Text {
        refuse!("slash-only");
    }
    if definition.access == Access::Managers && !request.is_manager {
        refuse!("managers-only");
    }
    if definition.access == Access::Organisers && !(request.is_manager || request.manages_events) {
        refuse!("organisers-only");
    }
    Ok(())
}

async fn handle(
    club: &Club,
    request: &Request,
    command: &Command,
    game: Option<Summary>,
) -> Result<Outcome> {
    let cx = Context {
        club,
        request,
        given: &command.given,
        catalogue: &COMMANDS,
    };
    match (command.definition.handler, game) {
        (Handler::Plain(handler), _) => handler.run(cx).await,
        (Handler::OnSummary(_, handler), Some(game)) => handler.run(cx, game).await,
        (Handler::OnGame(purpose, handler), Some(game)) => {
            handler.run(cx, load(club, game, purpose).await?).await
        }
        (Handler::Act(purpose, action), Some(game)) => {
            act(cx, load(club, game, purpose).await?, action).await
        }
        (_, None) => Err(Refusal::outdated().into()),
    }
}

async fn load(club: &Club, game: Summary, purpose: Purpose) -> Result<StoredGame> {
    let stored = club.games.load(game).await?;
    // Clocks are checked only at intervals, so one may have run out unnoticed.
    match !purpose.only_looks() && stored.deadline().is_some_and(|at| at <= club.now()) {
        true => club.games.catch_up_clock(stored).await,
        false => Ok(stored),
    }
}

/// The answer to a text command is public, so it has no button that would act for someone else.
fn ask_which(request: &Request, games: &[Summary], command: &Command, purpose: Purpose) -> Outcome {
    let user = request.person.id;
    let may_press = |game: &Summary| {
        request.via != Via::Text
            || purpose.only_looks()
            || (purpose == Purpose::Move && game.awaits_move_of(user))
    };
    Outcome::Question(which_game(games, Some(user), command, may_press))
}
