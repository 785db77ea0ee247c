//! Making a challenge.

use super::{Club, Request, Response, Result};
use crate::chat::Refusal;
use crate::chat::language::{Challenge, Invitee};
use crate::game::{BySeat, Game, Terms};
use crate::store::{Occupant, ServerId, Table, Thread};

impl Club {
    pub(super) async fn challenge(
        &self,
        request: &Request,
        challenge: Challenge,
    ) -> Result<Response> {
        let opponent = opponent(request, &challenge)?;
        let board = self
            .choose_board(request, challenge.board.as_deref())
            .await?;
        let may_swap = board.variant().allows_swap();
        if challenge.swap == Some(true) && !may_swap {
            return Err(Refusal::NoSwapInHexKb.into());
        }
        let terms = Terms {
            board: board.id().to_owned(),
            colour: challenge.colour,
            swap: challenge.swap.unwrap_or(may_swap),
            clock: challenge.clock.unwrap_or_default(),
            rated: false,
            opening: Vec::new(),
        };
        let table = Table {
            place: request.place,
            thread: Thread::None,
            seats: BySeat {
                challenger: Occupant::Person(request.person.clone()),
                opponent,
            },
        };
        let game = Game::challenge(board, terms, self.now())?;
        let commit = self.commit_for(Some(request), &table, &game);
        let (stored, leased) = self.store.create(table, game, None, commit).await?;
        Ok(self.announce(request, &stored, leased).await)
    }
}

fn opponent(request: &Request, challenge: &Challenge) -> std::result::Result<Occupant, Refusal> {
    match &challenge.opponent {
        Some(Invitee::OtherBot | Invitee::Crosscap) => Err(Refusal::ChallengedBot),
        _ if request.place.server == ServerId::DIRECT => Err(Refusal::NeedsServer),
        Some(Invitee::Person(person)) if person.id == request.person.id => {
            Err(Refusal::ChallengedSelf)
        }
        Some(Invitee::Person(person)) => Ok(Occupant::Person(person.clone())),
        None => Ok(Occupant::Nobody),
    }
}
