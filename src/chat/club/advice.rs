//! The engine as an adviser: hints, and the review of a finished game.

use super::play::seat;
use super::{Club, Request, Response, Result};
use crate::chat::say::advice::{heat_map, hint, review};
use crate::chat::say::card::caption;
use crate::chat::say::news::rooms;
use crate::chat::{File, Refusal};
use crate::engine;
use crate::game::Action;
use crate::render::{Caption, better_move, chances_chart};
use crate::store::StoredGame;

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
        let told = match stored.table.engine() {
            Some(_) => Vec::new(),
            None => rooms(&stored.table, &stored.game),
        };
        self.save_and_post(request.cause, &mut stored, told).await?;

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
}
