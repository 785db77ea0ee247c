//! Takes a tournament from step to step: its start, its games, its forfeits and its end.

use std::sync::Arc;

use tokio::task::spawn_blocking;

use crate::board::Board;
use crate::chat::message::refusal::{Failure, Result};
use crate::chat::services::club::Club;
use crate::game::{Action, BySeat, Ending, Entry, Event, Game, Seat, Terms};
use crate::ids::{GameId, TournamentId};
use crate::store::commit::{self, Commit};
use crate::store::tournaments::{self, Change, Progress, Tournament};
use crate::store::{Occupant, Seating, Thread};
use crate::tournament::{Pairing, State, Step};

pub const FEWEST_PLAYERS: usize = 2;
/// A transaction starts no more games than this, so that moves can come between.
const GAMES_A_STEP: usize = 16;
/// After so many steps, the clocks and other tournaments get their turn.
const STEPS_AT_ONCE: usize = 12;

/// Takes the steps that are due. If that is cut short, the tournament stays due.
pub async fn advance(club: &Club, id: TournamentId) -> Result<()> {
    let Some(Tournament { terms, .. }) = tournaments::load(&club.store, id).await? else {
        return Ok(());
    };
    let board = club.boards.stored(&terms.board).await?;
    for _ in 0..STEPS_AT_ONCE {
        let change = Change::begin(&club.store, id, club.now()).await?;
        let has_more = step(club, change, &board).await?;
        club.wakeups.outbox.notify_one();
        if !has_more {
            break;
        }
    }
    Ok(())
}

/// Says whether there was a step to take.
async fn step(club: &Club, change: Change, board: &Arc<Board>) -> Result<bool> {
    let (tournament, now) = (&change.tournament, club.now());
    let is_time = tournament.starts_at.is_some_and(|at| at <= now);
    match tournament.progress {
        Progress::Open if is_time && tournament.entrants.len() < FEWEST_PLAYERS => {
            change.cancel().await?
        }
        Progress::Open if is_time => change.start(board.variant()).await?,
        Progress::Running => return run(club, change, board).await,
        Progress::Finished | Progress::Cancelled if games_in_play(tournament).next().is_some() => {
            let games = Vec::from_iter(games_in_play(tournament).take(GAMES_A_STEP));
            // A game's end takes the tournament's lock itself.
            drop(change);
            for game in games {
                club.games
                    .end(game, |game| game.cancel(Ending::CancelledByManager))
                    .await?;
            }
        }
        _ => return rest(change).await,
    }
    Ok(true)
}

/// The same, between its start and its end.
async fn run(club: &Club, change: Change, board: &Arc<Board>) -> Result<bool> {
    let (schedule, now) = (change.tournament.schedule.clone(), club.now());
    // Pairing a large Swiss is too slow for an async thread.
    let next = spawn_blocking(move || schedule.next_step(now)).await;
    match next.map_err(|panic| Failure::Fault(panic.into()))? {
        Some(Step::Break(until)) => change.take_break(until).await?,
        Some(Step::Record(pairings)) => change.record(&pairings).await?,
        Some(Step::Play(pairings)) => play(club, change, board, pairings).await?,
        Some(Step::Finish(verdict)) => change.finish(verdict, &[]).await?,
        Some(Step::Forfeit(game, seat)) => {
            drop(change);
            let resign = |game: &Game| game.decide(seat, Action::Resign);
            club.games.end(game, resign).await?;
        }
        Some(Step::Cancel(game)) => {
            drop(change);
            let cancel = |game: &Game| game.cancel(Ending::BothWithdrew);
            club.games.end(game, cancel).await?;
        }
        None => return rest(change).await,
    }
    Ok(true)
}

async fn rest(change: Change) -> Result<bool> {
    change.rest().await?;
    Ok(false)
}

fn games_in_play(tournament: &Tournament) -> impl Iterator<Item = GameId> {
    let pairings = tournament.schedule.pairings.iter();
    pairings.filter_map(|pairing| match pairing.state {
        State::Playing(game) => Some(game),
        State::Waiting | State::Over(_) => None,
    })
}

/// Starts the first few of the pairings' games.
async fn play(
    club: &Club,
    mut change: Change,
    board: &Arc<Board>,
    mut pairings: Vec<Pairing>,
) -> Result<()> {
    pairings.truncate(GAMES_A_STEP);
    let (tournament, at) = (&change.tournament, club.now());
    let terms = Terms {
        tournament: Some(tournament.id),
        ..tournament.terms.clone()
    };
    let mut game = Game::challenge(Arc::clone(board), terms, at)?;
    game.apply(Entry {
        at,
        event: Event::Accepted {
            red: Seat::Challenger,
        },
    })?;
    for pairing in &mut pairings {
        let seating = seating(tournament, pairing);
        let saved = commit::create(
            &mut change.transaction,
            seating,
            game.clone(),
            None,
            Commit::at(at),
        );
        pairing.state = State::Playing(saved.await?.stored.id);
    }
    Ok(change.record(&pairings).await?)
}

fn seating(tournament: &Tournament, pairing: &Pairing) -> Seating {
    let Tournament {
        place,
        parent,
        language,
        ..
    } = *tournament;
    let player = |seat| tournament.player(pairing.seats[seat]).cloned();
    Seating {
        place,
        parent,
        language,
        thread: match place.server.is_guild() && parent.is_none() {
            true => Thread::Wanted,
            false => Thread::None,
        },
        seats: BySeat::from_fn(|seat| player(seat).map_or(Occupant::Vacant, Occupant::Person)),
    }
}
