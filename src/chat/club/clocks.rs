//! Time's own commands: reminders, flags, expiries and overdue deletions.

use super::housekeeping::DEPARTURE_DAYS;
use super::{Club, Result, contain};
use crate::chat::refusal::Failure;
use crate::chat::say::news::rooms;
use crate::game::{Event, Span};
use crate::store::{GameId, Scope, Shard, StoredGame};

/// A connected shard that has not been heard from for longer was not really running.
const LONGEST_GAP: Span = Span::seconds(15);
const GAMES_A_ROUND: usize = 500;
const RETRY_AFTER: Span = Span::seconds(300);

impl Club {
    /// Gives the shard's games back any time in which it was not connected.
    /// Call it every few seconds, and before [`Self::run_clocks`].
    pub async fn account_for(&self, shard: Shard, connected: bool) -> anyhow::Result<()> {
        let tolerance = if connected { LONGEST_GAP } else { Span::ZERO };
        Ok(self.store.account_for(shard, self.now(), tolerance).await?)
    }

    pub async fn run_clocks(&self, scope: &Scope) -> anyhow::Result<()> {
        for id in self
            .store
            .due_games(scope, self.now(), GAMES_A_ROUND)
            .await?
        {
            self.unattended(id, self.tick(id)).await?;
        }
        Ok(self
            .store
            .erase_departed(scope, self.now() - Span::days(DEPARTURE_DAYS))
            .await?)
    }

    /// Does work on a game that nobody asked for. If it fails, the game is put off for a while.
    pub(super) async fn unattended(
        &self,
        game: GameId,
        work: impl Future<Output = Result<()>>,
    ) -> anyhow::Result<()> {
        if let Err(Failure::Fault(error)) = contain(work).await {
            tracing::error!(%game, error = format!("{error:#}"), "putting off a game that fails");
            self.store.postpone(game, self.now() + RETRY_AFTER).await?;
        }
        Ok(())
    }

    /// After a long sleep more than one thing can be due: the reminder, and then the flag.
    async fn tick(&self, id: GameId) -> Result<()> {
        let mut stored = self.reload(id).await?;
        while let Some(event) = stored.tick(self.now()) {
            self.befall(&mut stored, event).await?;
        }
        Ok(())
    }

    async fn befall(&self, stored: &mut StoredGame, event: Event) -> Result<()> {
        let late = stored
            .game
            .to_play()
            .and_then(|seat| stored.table.seats[seat].user());
        let unwanted = match (&event, late) {
            (Event::Reminded, Some(player)) => !self.store.wants_reminders(player).await?,
            (event, _) => *event == Event::Reminded,
        };
        stored.record(event, self.now())?;
        let told = match unwanted {
            true => Vec::new(),
            false => rooms(&stored.table, &stored.game),
        };
        self.save_and_post(None, stored, told).await
    }
}
