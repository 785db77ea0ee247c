//! Which game a command means, and who may see it. With several to choose from, we ask.

use super::{Club, Request, Result};
use crate::chat::markup::Link;
use crate::chat::{GameCommand, Refusal, Target};
use crate::game::{Game, Sequence};
use crate::render::View;
use crate::store::{GameId, Occupant, Phase, StoredGame, Summary};

/// How many of a channel's games are considered for someone who plays in none.
const MOST_OFFERED: usize = 25;

/// What a command wants with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Accept,
    Decline,
    Withdraw,
    Play,
    /// To see it, most likely while it lasts.
    Watch,
    /// To have its moves, as likely after its end as before.
    Recall,
    /// To study it after its end.
    LookBack,
    Rematch,
    Cancel,
}

impl Purpose {
    pub fn of(command: &GameCommand) -> Self {
        match command {
            GameCommand::Accept => Self::Accept,
            GameCommand::Decline => Self::Decline,
            GameCommand::Withdraw => Self::Withdraw,
            GameCommand::Look(look) if look.view == View::Replay => Self::Recall,
            GameCommand::Export | GameCommand::Moves { .. } => Self::Recall,
            GameCommand::Board | GameCommand::Look(_) | GameCommand::Try(_) => Self::Watch,
            GameCommand::Why | GameCommand::Review => Self::LookBack,
            GameCommand::Rematch => Self::Rematch,
            GameCommand::Cancel => Self::Cancel,
            _ => Self::Play,
        }
    }

    pub fn only_looks(self) -> bool {
        matches!(self, Self::Watch | Self::Recall | Self::LookBack)
    }

    fn none_found(self) -> Refusal {
        match self {
            Self::Accept | Self::Decline => Refusal::NothingToAnswer,
            Self::Withdraw => Refusal::NothingToWithdraw,
            Self::Play => Refusal::NoGameOfYours,
            Self::Watch | Self::Recall | Self::Cancel => Refusal::NoGameHere,
            Self::LookBack | Self::Rematch => Refusal::NothingEnded,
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
            (Some(_), _) if purpose.only_looks() => Ok(game),
            // A rematch that is asked for in a thread is offered in the channel above.
            (Some(_), _)
                if game.phase == Phase::Challenge
                    && request.parent == Some(game.table.place.channel) =>
            {
                Ok(game)
            }
            (Some(_), _) => Err(Refusal::Elsewhere(id, Link(game.table.game_channel())).into()),
        }
    }

    pub(super) async fn candidates(
        &self,
        request: &Request,
        purpose: Purpose,
    ) -> Result<Vec<Summary>> {
        let (user, place) = (request.person.id, request.place);
        let in_channel = |phase: Phase| self.store.games_in(place.channel, phase, MOST_OFFERED);
        let mut own = self.store.active_games_at(user, place).await?;
        let is_asked = |game: &Summary| game.awaits_answer_of(user);
        match purpose {
            Purpose::Accept | Purpose::Decline => own.retain(is_asked),
            Purpose::Withdraw => own.retain(|game| game.to_answer().is_some() && !is_asked(game)),
            Purpose::Play | Purpose::Watch | Purpose::Recall => {
                if !own.iter().any(|game| game.phase == Phase::Live) {
                    return self.without_live_game(request, purpose, own.pop()).await;
                }
                own.retain(|game| game.phase == Phase::Live);
            }
            Purpose::LookBack | Purpose::Rematch => {
                own = Vec::from_iter(self.store.last_ended_at(user, place).await?)
            }
            Purpose::Cancel => {
                own = [
                    in_channel(Phase::Live).await?,
                    in_channel(Phase::Challenge).await?,
                ]
                .concat()
            }
        }
        if purpose == Purpose::Accept {
            own.extend(
                in_channel(Phase::Challenge)
                    .await?
                    .into_iter()
                    .filter(|game| {
                        game.table.seats.opponent == Occupant::Nobody
                            && game.table.seat_of(user).is_none()
                    }),
            );
        }
        Ok(own)
    }

    /// The candidates for someone who plays no game here, but may have a `challenge` open.
    async fn without_live_game(
        &self,
        request: &Request,
        purpose: Purpose,
        challenge: Option<Summary>,
    ) -> Result<Vec<Summary>> {
        let (user, place) = (request.person.id, request.place);
        if purpose == Purpose::Play {
            // A game that has not started explains itself better than "no game" would.
            return Ok(Vec::from_iter(challenge));
        }
        let mut games = self
            .store
            .games_in(place.channel, Phase::Live, MOST_OFFERED)
            .await?;
        if purpose == Purpose::Watch {
            games.extend(challenge);
        }
        if games.is_empty() || purpose == Purpose::Recall {
            let ended = self.store.last_ended_at(user, place).await?;
            let fits = |game: &Summary| games.is_empty() || game.table.seat_of(user).is_some();
            let ended = ended.filter(fits);
            games.splice(..0, ended);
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
