//! Replaying a game from a recent state in memory, so that a long history is read only once.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::boards::Boards;
use crate::chat::message::refusal::Result;
use crate::game::{Game, Sequence};
use crate::ids::GameId;
use crate::store::{Store, Summary, games};

/// A checkpoint stays so many events behind its game, because a notice shows the game as it was.
const LAG: usize = 4;
/// It is moved on once it can gain so many events.
const STEP: usize = 4;
/// About 16 MB.
const MOST_EVENTS: u64 = 100_000;

pub struct Checkpoints(Cache<GameId, Arc<Game>, ByEvents>);

impl Default for Checkpoints {
    fn default() -> Self {
        // A low estimate of the items keeps the cache in one shard, which has room for any game.
        Self(Cache::with_weighter(32, MOST_EVENTS, ByEvents))
    }
}

impl Checkpoints {
    /// The game as it stood after the event `until`.
    pub async fn replay(
        &self,
        store: &Store,
        boards: &Boards,
        Summary { id, board, .. }: &Summary,
        until: Sequence,
    ) -> Result<Game> {
        let kept = self.0.get(id);
        let is_ahead = kept.as_ref().is_some_and(|kept| kept.sequence() > until);
        let kept = kept.filter(|_| !is_ahead);
        let from = kept.as_ref().map_or(Sequence(1), |kept| kept.sequence());
        let mut entries = games::history(store, *id, from..=until).await?.into_iter();
        let mut game = match (kept, entries.next()) {
            (None, first) => Game::replay(boards.stored(board).await?, Vec::from_iter(first))?,
            (Some(kept), first) if first.as_ref() == kept.history().last() => Game::clone(&kept),
            // The database has been restored from a backup, or has lost commits in a failover.
            (Some(_), _) => {
                self.0.remove(id);
                let history = games::history(store, *id, Sequence(1)..=until).await?;
                return Ok(Game::replay(boards.stored(board).await?, history)?);
            }
        };
        for entry in entries {
            game.apply(entry)?;
            let reached = game.sequence().0;
            if reached + LAG == until.0 && reached >= from.0 + STEP && !is_ahead {
                self.0.insert(*id, Arc::new(game.clone()));
            }
        }
        Ok(game)
    }
}

#[derive(Clone)]
struct ByEvents;

impl Weighter<GameId, Arc<Game>> for ByEvents {
    /// A game also keeps its custom board in memory, of which a cell weighs about as much as
    /// an event.
    fn weight(&self, _: &GameId, game: &Arc<Game>) -> u64 {
        let board = game.position().board();
        (game.sequence().0 + board.obj().map_or(0, |_| board.cell_count())) as u64
    }
}
