//! Which game a command means, and who may see it. With several to choose from, we ask.

use super::{Club, Request, Result};
use crate::chat::say::markup::Link;
use crate::chat::{GameCommand, Refusal, Target};
use crate::game::{BadHistory, Game, Sequence};
use crate::store::{GameId, Occupant, Phase, StoreError, StoredGame, Summary};

/// How many of a channel's games are considered for someone who plays in none.
const MOST_OFFERED: usize = 25;

/// What a command wants with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Accept,
    Decline,
    Withdraw,
    Play,
    Watch,
    /// Anything that follows a game.
    LookBack,
    Cancel,
}

impl Purpose {
    pub fn of(command: &GameCommand) -> Self {
        match command {
            GameCommand::Accept => Self::Accept,
            GameCommand::Decline => Self::Decline,
            GameCommand::Withdraw => Self::Withdraw,
            GameCommand::Board
            | GameCommand::Look(_)
            | GameCommand::Export
            | GameCommand::Try(_)
            | GameCommand::Moves { .. } => Self::Watch,
            GameCommand::Rematch | GameCommand::Why | GameCommand::Review => Self::LookBack,
            GameCommand::Cancel => Self::Cancel,
            _ => Self::Play,
        }
    }

    fn none_found(self) -> Refusal {
        match self {
            Self::Accept | Self::Decline => Refusal::NothingToAnswer,
            Self::Withdraw => Refusal::NothingToWithdraw,
            Self::Play => Refusal::NoGameOfYours,
            Self::Watch | Self::Cancel => Refusal::NoGameHere,
            Self::LookBack => Refusal::NothingEnded,
        }
    }
}

impl Club {
    /// The games that the command could mean: at least one.
    pub(super) async fn find(
        &self,
        request: &Request,
        target: Target,
        purpose: Purpose,
    ) -> Result<Vec<Summary>> {
        let games = match target.game {
            Some(id) => vec![self.find_by_number(request, id, purpose).await?],
            None => self.candidates(request, purpose).await?,
        };
        if games.is_empty() {
            Err(purpose.none_found().into())
        } else {
            Ok(games)
        }
    }

    /// Outside its channel a game exists only for its players, and outside its server for nobody.
    async fn find_by_number(
        &self,
        request: &Request,
        id: GameId,
        purpose: Purpose,
    ) -> Result<Summary> {
        let game = self.store.summary(id).await?;
        let game = game.filter(|game| game.table.place.server == request.place.server);
        let game = game.ok_or(Refusal::NoSuchGame(id))?;
        match (game.table.seat_of(request.person.id), purpose) {
            _ if game.table.is_at(request.place) => Ok(game),
            (_, Purpose::Cancel) => Ok(game),
            (None, _) => Err(Refusal::NoSuchGame(id).into()),
            (Some(_), Purpose::Watch | Purpose::LookBack) => Ok(game),
            (Some(_), _) => Err(Refusal::Elsewhere(id, Link(game.table.game_channel())).into()),
        }
    }

    async fn candidates(&self, request: &Request, purpose: Purpose) -> Result<Vec<Summary>> {
        let (user, place) = (request.person.id, request.place);
        let own = self.store.active_games_at(user, place).await?;
        let suits = |game: &Summary| {
            let seat = game.table.seat_of(user);
            match purpose {
                Purpose::Accept | Purpose::Decline => game.to_answer() == seat,
                Purpose::Withdraw => game.to_answer().is_some_and(|asked| Some(asked) != seat),
                Purpose::Play | Purpose::Watch => game.phase == Phase::Live,
                Purpose::LookBack | Purpose::Cancel => false,
            }
        };
        let (mut games, mut others): (Vec<_>, Vec<_>) = own.into_iter().partition(suits);
        if purpose == Purpose::Accept {
            let challenges = self
                .store
                .games_in(place.channel, Phase::Challenge, MOST_OFFERED)
                .await?;
            games.extend(challenges.into_iter().filter(|game| {
                game.table.seats.opponent == Occupant::Nobody && game.table.seat_of(user).is_none()
            }));
        }
        if games.is_empty() && matches!(purpose, Purpose::Watch | Purpose::Cancel) {
            games = self
                .store
                .games_in(place.channel, Phase::Live, MOST_OFFERED)
                .await?;
        }
        if games.is_empty() && matches!(purpose, Purpose::Play | Purpose::Watch) {
            // A game that has not started explains itself better than "no game" would.
            games.extend(others.pop());
        }
        if games.is_empty() && matches!(purpose, Purpose::Watch | Purpose::LookBack) {
            games.extend(self.store.last_ended_at(user, place).await?);
        }
        Ok(games)
    }

    pub(super) async fn load(&self, summary: Summary) -> Result<StoredGame> {
        let sequence = summary.sequence;
        self.load_at(summary, sequence).await
    }

    /// The game as it stood after `sequence` events.
    pub(super) async fn load_at(&self, summary: Summary, sequence: Sequence) -> Result<StoredGame> {
        let history = self.store.history(summary.id, sequence).await?;
        let game = Game::replay(self.stored_board(&summary.board).await?, history)?;
        let mut stored = StoredGame::new(summary, game);
        if stored.game.ending().is_some() {
            stored.rating_changes = self.store.rating_changes(stored.id).await?;
        }
        Ok(stored)
    }

    pub(super) async fn reload(&self, id: GameId) -> Result<StoredGame> {
        self.load(
            self.store
                .summary(id)
                .await?
                .ok_or(Refusal::NoSuchGame(id))?,
        )
        .await
    }
}

/// Whether a fault in loading a game lies in that game, and will not pass.
pub fn is_unreadable(fault: &anyhow::Error) -> bool {
    fault.is::<BadHistory>() || matches!(fault.downcast_ref(), Some(StoreError::Unreadable(_)))
}
