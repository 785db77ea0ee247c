//! What a player does: joining, coming back and leaving.

use super::{CONFIRMED, WHICH, ask, done, invitation, lock, on, wording};
use crate::chat::features::prelude::*;
use crate::chat::services::club::Club;
use crate::ids::UserId;
use crate::store::tournaments::{self, Change, Progress};
use crate::tournament::Format;

const MOST_PLAYERS: usize = 200;

pub static JOIN: Definition = Definition::new(Handler::Plain(&join), Cost::Seconds(5))
    .slash("tournament join", &[])
    .not_as_a_guest()
    .button("tournament-join", &[WHICH]);

pub static RETURN: Definition = Definition::new(Handler::Plain(&come_back), Cost::Seconds(1))
    .button("tournament-return", &[WHICH]);

pub static WITHDRAW: Definition = Definition::new(Handler::Plain(&withdraw), Cost::Seconds(1))
    .slash("tournament withdraw", &[])
    .not_as_a_guest()
    .button("tournament-withdraw", &[WHICH, CONFIRMED])
    .audience(|_| Audience::Page);

pub async fn withdraw_everywhere(club: &Club, player: UserId) -> Result<()> {
    for id in tournaments::entered_by(&club.store, player).await? {
        let change = Change::begin(&club.store, id, club.now()).await?;
        change.withdraw(player).await?;
    }
    Ok(())
}

async fn join(cx: Context<'_>) -> Result<Outcome> {
    let (change, person) = (lock(cx).await?, &cx.request.person);
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    let schedule = &tournament.schedule;
    match (tournament.entrant(person.id), schedule.format) {
        (Some(entrant), _) if entrant.has_withdrawn => refuse!("out-for-good", name),
        (Some(entrant), _) if tournament.is_away(entrant) => return bring_back(cx, change).await,
        (Some(_), _) => refuse!("joined-already", name),
        _ if tournament.entrants.len() >= MOST_PLAYERS => {
            refuse!("tournament-full", name, limit = MOST_PLAYERS)
        }
        _ if tournament.takes_entries() => {}
        (None, Format::Swiss(_)) if schedule.rounds_paired() > 1 => refuse!("half-over", name),
        (None, _) => refuse!("too-late-to-join", name),
    }
    let welcome = match schedule.rounds_paired() {
        0 => text!("joined", name),
        missed => text!("joined-late", name, round = missed + 1),
    };
    let welcome = Text::sentences(
        [welcome]
            .into_iter()
            .chain(invitation::first_move(tournament)),
    );
    change.join(person).await?;
    done(cx, welcome)
}

async fn come_back(cx: Context<'_>) -> Result<Outcome> {
    let change = lock(cx).await?;
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    match tournament.entrant(cx.request.person.id) {
        None => refuse!("not-entered", name),
        Some(entrant) if entrant.has_withdrawn => refuse!("out-for-good", name),
        Some(entrant) if tournament.is_away(entrant) => bring_back(cx, change).await,
        Some(_) => refuse!("not-left-out", name),
    }
}

async fn bring_back(cx: Context<'_>, change: Change) -> Result<Outcome> {
    let name = wording::name(&change.tournament);
    change.bring_back(cx.request.person.id).await?;
    done(cx, text!("welcome-back", name))
}

async fn withdraw(cx: Context<'_>) -> Result<Outcome> {
    let (change, player) = (lock(cx).await?, cx.request.person.id);
    let (tournament, name) = (&change.tournament, wording::name(&change.tournament));
    if tournament.entrant(player).is_none_or(|it| it.has_withdrawn) {
        refuse!("not-entered", name);
    }
    if tournament.progress == Progress::Running && !cx.given.has(&CONFIRMED) {
        let (question, label) = (text!("leave-question", name), text!("button-leave"));
        return ask(question, on(&WITHDRAW, tournament), label);
    }
    change.withdraw(player).await?;
    done(cx, text!("left-tournament", name))
}
