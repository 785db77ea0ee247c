//! The engine as an adviser: hints, and the review of a finished game.

use super::play::seat;
use super::{Club, Request, Response, Result};
use crate::board::Cell;
use crate::chat::say::advice::{heat_map, hint, review};
use crate::chat::say::card::caption;
use crate::chat::{File, Refusal};
use crate::engine;
use crate::game::Action;
use crate::render::{Caption, better_move, chances_chart};
use crate::rules::{Move, Position};
use crate::store::{Phase, StoredGame};

/// Two games that share fewer stones than this may do so by chance.
const TELLING_STONES: usize = 4;

impl Club {
    pub(super) async fn hint(&self, request: &Request, mut stored: StoredGame) -> Result<Response> {
        let event = stored
            .game
            .decide(seat(request, &stored)?, Action::TakeHint)?;
        let (position, caption) = (stored.game.position().clone(), caption(&stored));
        self.check_fair_play(request, &position).await?;
        let think = move || {
            let best = engine::hint(&position, fastrand::u64(..));
            (heat_map(&best).draw(&position, &caption), best)
        };
        let (picture, best) = self.studio.run(think).await?;

        stored.record(event, self.now())?;
        let mut commit = self.commit_for(Some(request), &stored.table, &stored.game);
        commit.answering_in = None;
        if stored.table.engine().is_some() {
            commit.rooms.clear();
        }
        self.store.commit(&mut stored, commit).await?;
        self.ring_for_mail();

        let mut message = hint(&stored, &best);
        message
            .files
            .push(File::picture(&format!("game-{}-hint", stored.id), picture));
        Ok(Response::Private(message))
    }

    pub(super) async fn review(&self, request: &Request, stored: &StoredGame) -> Result<Response> {
        if stored.game.ending().is_none() || !stored.game.has_started() {
            return Err(Refusal::NotOverYet(stored.id).into());
        }
        let (id, game, caption) = (stored.id, stored.game.position().clone(), caption(stored));
        self.check_fair_play(request, &game).await?;
        let think = move || {
            // Seeded by the game, so that both players get the same review.
            let found = engine::review(&game, id.0.unsigned_abs());
            let chart = chances_chart(
                &game,
                &found.red_chances,
                found.turning_point.map(|point| point.number),
                &caption,
            );
            let mut files = vec![File::picture(&format!("game-{id}-chances"), chart)];
            files.extend(found.turning_point.map(|point| {
                let picture = better_move(
                    &game.after(point.number),
                    point.better,
                    &Caption::default().game(id),
                );
                File::picture(&format!("game-{id}-turning-point"), picture)
            }));
            (found, files)
        };
        let (found, files) = self.studio.run(think).await?;
        let mut message = review(stored, &found);
        message.files = files;
        Ok(Response::Private(message))
    }

    /// Refuses a line of play that reaches the position of one of the asker's live rated games.
    pub(super) async fn check_fair_play(&self, request: &Request, line: &Position) -> Result<()> {
        for game in self.store.active_games(request.person.id).await? {
            if game.rated
                && game.phase == Phase::Live
                && game.board == line.board().id()
                && reaches(line, self.load(game).await?.game.position())
            {
                return Err(Refusal::OwnRatedPosition.into());
            }
        }
        Ok(())
    }
}

/// Whether `line` ends in the same stones as `position`, or passes through them, in any order.
fn reaches(line: &Position, position: &Position) -> bool {
    let (played, stones) = (placements(line), placements(position).len());
    let is_telling = stones >= TELLING_STONES || (stones > 0 && stones == played.len());
    is_telling
        && played.get(..stones).is_some_and(|cells| {
            cells
                .iter()
                .all(|&cell| position.stone(cell) == line.stone(cell))
        })
}

fn placements(position: &Position) -> Vec<Cell> {
    let cell = |mv: &Move| match *mv {
        Move::Place(cell) => Some(cell),
        Move::Swap => None,
    };
    position.moves().iter().filter_map(cell).collect()
}
