//! The page: who is at it, what it shows, and what a tap or a typed line does there.

mod address;
mod game;
mod input;
mod screen;

use super::dispatch;
use super::shared_keyboard::{self, PLAYERS, player};
use crate::chat::command::{ByLink, Command, GAME, Outcome};
use crate::chat::features::{analysis, answers};
use crate::chat::message::refusal::Result;
use crate::chat::message::request::{Request, Via};
use crate::chat::services::club::Club;
use crate::chat::services::no_such_game;
use crate::chat::widgets::game_list::line;
use crate::game::Stage;
use crate::ids::{GameId, Person, Place, Server};
use crate::store::links::{self, Link};
use crate::store::{Phase, StoreError, Summary, games, meshes, versions};
use crate::words::{Language, Text};

pub use address::Address;
pub use game::{GameView, Player};
pub use input::{Input, Reply};
pub use screen::Screen;

/// How many finished games the first screen lists.
const FINISHED_GAMES: usize = 10;

pub struct Visitor<'a> {
    club: &'a Club,
    language: Language,
    /// `None` for either of the people at this machine.
    invitation: Option<Invitation>,
}

struct Invitation {
    link: Link,
    game: Summary,
}

/// Changes whenever a page should look at its game again.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Version(String);

impl<'a> Visitor<'a> {
    pub fn local(club: &'a Club, language: Language) -> Self {
        Self {
            club,
            language,
            invitation: None,
        }
    }

    pub async fn with_key(club: &'a Club, language: Language, key: &str) -> Result<Self> {
        let Some(link) = links::find(&club.store, key, club.now()).await? else {
            refuse!("link-expired");
        };
        let game = club.games.summary(link.game).await?;
        let invitation = Some(Invitation { link, game });
        Ok(Self {
            club,
            language,
            invitation,
        })
    }

    fn has_a_link(&self) -> bool {
        self.invitation.is_some()
    }

    /// The game whose changes the page at an address waits for.
    pub async fn watched(&self, address: &Address) -> Result<GameId> {
        let id = self
            .game_at(address)
            .ok_or_else(|| refusal!("address-leads-nowhere"))?;
        Ok(self.reach(id).await?.id)
    }

    /// The game that is asked for, or else a link's own.
    fn game_at(&self, address: &Address) -> Option<GameId> {
        address
            .game
            .or(self.invitation.as_ref().map(|it| it.link.game))
    }

    /// A link reaches its own game, and a player's also that pair's rematches.
    async fn reach(&self, id: GameId) -> Result<Summary> {
        let Some(Invitation { link, game }) = &self.invitation else {
            let game = self.club.games.summary(id).await?;
            return match game.seating.place.server {
                Server::Local => Ok(game),
                _ => Err(no_such_game(id).into()),
            };
        };
        let mut game = game.clone();
        while game.id < id
            && game.seating.seat_of(link.person).is_some()
            && let Some(next) = games::rematch_of(&self.club.store, game.id).await?
        {
            game = next;
        }
        if game.id != id {
            refuse!("link-for-one-game", game = link.game);
        }
        Ok(game)
    }

    fn check(&self, command: &Command) -> Result<()> {
        let Some(Invitation { link, game }) = &self.invitation else {
            return Ok(());
        };
        match command.definition.by_link {
            ByLink::Players if game.seating.seat_of(link.person).is_none() => {
                refuse!("link-only-watches", game = link.game)
            }
            ByLink::Players | ByLink::Anyone => Ok(()),
            ByLink::Nobody => refuse!("link-cannot", game = link.game),
        }
    }

    async fn give(&self, command: Command) -> Result<Outcome> {
        self.check(&command)?;
        let Some(invitation) = &self.invitation else {
            return self.give_locally(command).await;
        };
        let game = command.given.game(&GAME).unwrap_or(invitation.link.game);
        let seating = &self.reach(game).await?.seating;
        // With no game named, these would look among all the games of the channel.
        let takes_a_game =
            command.definition.purpose().is_some() || command.is_one_of(&[&analysis::ANALYSE]);
        let command = command.with_some(&GAME, takes_a_game.then_some(game));
        if (command.definition.purpose()).is_some_and(|purpose| !purpose.only_looks()) {
            self.club
                .downtime
                .check_accounted(seating.place.server)
                .await?;
        }
        let (id, channel) = (invitation.link.person, seating.game_channel());
        let seated = seating
            .seat_of(id)
            .and_then(|seat| seating.seats[seat].person().cloned());
        let name = text!("spectator").words(self.language);
        let request = Request {
            person: seated.unwrap_or(Person { id, name }),
            place: Place {
                channel,
                ..seating.place
            },
            parent: (channel != seating.place.channel)
                .then_some(seating.place.channel)
                .or(seating.parent),
            via: Via::Browser,
            language: self.language,
            is_manager: false,
            manages_events: false,
            cause: None,
            obstacle: None,
        };
        dispatch::obey(self.club, &request, command).await
    }

    /// Two people at one screen need not ask each other for a game.
    async fn give_locally(&self, command: Command) -> Result<Outcome> {
        let give = async |command| match shared_keyboard::speaker(
            self.club,
            &command,
            &player(PLAYERS[0]),
        )
        .await
        {
            Ok(person) => {
                let request = shared_keyboard::request(person, Via::Browser, self.language);
                dispatch::obey(self.club, &request, command).await
            }
            Err(question) => Ok(Outcome::Question(question)),
        };
        match give(command).await? {
            Outcome::Saved(saved) if saved.stored.game.stage() == Stage::Challenge => {
                give(answers::ACCEPT.on(&saved.stored)).await
            }
            outcome => Ok(outcome),
        }
    }
}

/// This machine's unfinished games and its last finished ones, the newest first, each with a line
/// about it.
pub async fn local_games(club: &Club) -> Result<[Vec<(GameId, Text)>; 2]> {
    let mut active = shared_keyboard::active_games(club).await?;
    active.sort_by_key(|game| std::cmp::Reverse(game.id));
    let finished = games::games_in(
        &club.store,
        Place::LOCAL.channel,
        Phase::Finished,
        FINISHED_GAMES,
    );
    let lines = |games: Vec<Summary>| games.iter().map(|it| (it.id, line(it, None))).collect();
    Ok([active, finished.await?].map(lines))
}

/// The names of the custom boards that were added at this machine.
pub async fn local_boards(club: &Club) -> Result<Vec<String>> {
    let boards = meshes::named_boards(&club.store, Server::Local).await?;
    Ok(boards.into_iter().map(|board| board.name).collect())
}

/// Whichever process changed them. A deleted game is left out.
pub async fn versions(club: &Club, ids: &[GameId]) -> Result<Vec<(GameId, Version)>, StoreError> {
    let version = |(id, server, stored)| {
        (
            id,
            Version(format!("{stored} {}", club.downtime.is_cut_off(server))),
        )
    };
    Ok(versions::of(&club.store, ids)
        .await?
        .into_iter()
        .map(version)
        .collect())
}
