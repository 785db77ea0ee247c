//! What someone at a browser may do and see: anything at this machine, or one game by a link.

use std::ptr;

use super::dispatch::{self, Response};
use super::shared_keyboard::{self, PLAYERS, player};
use crate::chat::announce::card::standing;
use crate::chat::command::{Arguments, ByLink, Command, GAME, SEEN};
use crate::chat::features::{COMMANDS, analysis, answers, endings, offers, play};
use crate::chat::message::refusal::Result;
use crate::chat::message::request::{Request, Via};
use crate::chat::message::{Button, Message};
use crate::chat::services::club::Club;
use crate::chat::services::no_such_game;
use crate::chat::widgets::describe::{caption, names};
use crate::chat::widgets::game_list::line;
use crate::game::{Seat, Sequence, Stage};
use crate::ids::{GameId, Person, Place, Server};
use crate::render::Caption;
use crate::store::links::{self, Link};
use crate::store::{Phase, Seating, StoredGame, games, meshes};
use crate::words::Text;

#[derive(Clone, Copy, Debug)]
pub enum Visitor {
    /// Either of the people at this machine.
    Local,
    Invited(Link),
}

/// A game as one visitor sees it.
pub struct GameView {
    pub stored: StoredGame,
    pub own_seat: Option<Seat>,
    pub card: Message,
    pub caption: Caption,
}

impl Visitor {
    pub async fn with_key(club: &Club, key: &str) -> Result<Self> {
        match links::find(&club.store, key, club.now()).await? {
            Some(link) => Ok(Self::Invited(link)),
            None => refuse!("link-expired"),
        }
    }

    /// The game that is asked for, or else a link's own.
    pub fn game(self, asked: Option<GameId>) -> Result<Option<GameId>> {
        match self {
            Self::Local => Ok(asked),
            Self::Invited(Link { game, .. }) if asked.is_none_or(|id| id == game) => Ok(Some(game)),
            Self::Invited(Link { game, .. }) => refuse!("link-for-one-game", game),
        }
    }

    pub async fn see(self, club: &Club, id: GameId) -> Result<GameView> {
        self.game(Some(id))?;
        let summary = club.games.summary(id).await?;
        let own_seat = match self {
            Self::Invited(link) => summary.seating.seat_of(link.person),
            Self::Local if summary.seating.place.server == Server::Local => None,
            Self::Local => return Err(no_such_game(id).into()),
        };
        let stored = club.games.load(summary).await?;
        let mut card = standing(&stored, &names(&stored.seating, &[]), None);
        card.buttons.retain(|button| !button.is_for_touch);
        if stored.game.stage() == Stage::Playing {
            // In Discord these are typed, which is no way to play on a touch screen.
            card.buttons
                .push(offers::UNDO.on(&stored).button(text!("button-undo")));
            card.buttons
                .push(endings::RESIGN.on(&stored).button(text!("button-resign")));
        }
        self.keep_usable(&stored.seating, &mut card.buttons);
        let mover = match self {
            Self::Local => (stored.game.to_play()).filter(|_| stored.engine_to_play().is_none()),
            Self::Invited(_) => own_seat,
        };
        if mover.is_some_and(|seat| stored.game.check_turn(seat).is_ok()) {
            card = card.taking_a_cell(play::PLAY.on(&stored).form_id());
        }
        Ok(GameView {
            caption: caption(&stored),
            stored,
            own_seat,
            card,
        })
    }

    /// Runs a command. If it names no game, it is for the one on show, as that was `seen`.
    pub async fn give(
        self,
        club: &Club,
        mut command: Command,
        shown: Option<(GameId, Sequence)>,
    ) -> Result<Response> {
        if command.given.upload().is_some() {
            refuse!("page-reads-no-files");
        }
        let is_bare = command.given == Arguments::default();
        if let Some((game, seen)) = shown.filter(|_| !command.given.has(&GAME))
            && (command.definition.purpose().is_some() || (is_bare && analyses(&command)))
        {
            command = command.with(&GAME, game).with(&SEEN, seen.0);
        }
        match self {
            Self::Local => give_locally(club, command).await,
            Self::Invited(link) => self.give_by_link(club, link, command).await,
        }
    }

    async fn give_by_link(self, club: &Club, link: Link, command: Command) -> Result<Response> {
        let seating = club.games.summary(link.game).await?.seating;
        self.check(&seating, &command)?;
        let purpose = command.definition.purpose();
        if purpose.is_some_and(|purpose| !purpose.only_looks()) {
            club.downtime.check_accounted(seating.place.server).await?;
        }
        let seated = seating.seat_of(link.person);
        let person = seated.and_then(|seat| seating.seats[seat].person().cloned());
        let channel = seating.game_channel();
        let request = Request {
            person: person.unwrap_or(Person {
                id: link.person,
                name: text!("spectator").plain(),
            }),
            place: Place {
                channel,
                ..seating.place
            },
            parent: (channel != seating.place.channel)
                .then_some(seating.place.channel)
                .or(seating.parent),
            via: Via::Browser,
            is_manager: false,
            manages_events: false,
            cause: None,
            obstacle: None,
        };
        let takes_a_game = purpose.is_some() || analyses(&command);
        let command = command.with_some(&GAME, takes_a_game.then_some(link.game));
        Ok(match dispatch::answer(club, &request, command).await {
            Response::Game(id, _) if id != link.game => refusal!("link-other-game", id).into(),
            Response::Reply(audience, mut message) => {
                self.keep_usable(&seating, &mut message.buttons);
                Response::Reply(audience, message)
            }
            response => response,
        })
    }

    fn check(self, seating: &Seating, command: &Command) -> Result<()> {
        let Self::Invited(Link { game, person }) = self else {
            return Ok(());
        };
        self.game(command.given.game(&GAME))?;
        match command.definition.by_link {
            ByLink::Players if seating.seat_of(person).is_none() => {
                refuse!("link-only-watches", game)
            }
            ByLink::Players | ByLink::Anyone => Ok(()),
            ByLink::Nobody => refuse!("link-cannot", game),
        }
    }

    fn keep_usable(self, seating: &Seating, buttons: &mut Vec<Button>) {
        let is_allowed = |command| self.check(seating, &command).is_ok();
        buttons.retain(|button| COMMANDS.pressed(&button.id).is_ok_and(is_allowed));
    }
}

/// That command finds its own game, among all those in the channel.
fn analyses(command: &Command) -> bool {
    ptr::eq(command.definition, &analysis::ANALYSE)
}

/// Two people at one screen need not ask each other for a game.
async fn give_locally(club: &Club, command: Command) -> Result<Response> {
    let give =
        async |command| match shared_keyboard::speaker(club, &command, &player(PLAYERS[0])).await {
            Ok(person) => {
                let request = shared_keyboard::request(person, Via::Browser);
                dispatch::answer(club, &request, command).await
            }
            Err(question) => Response::private(question),
        };
    Ok(match give(command).await {
        Response::Game(id, None) if club.games.summary(id).await?.phase == Phase::Challenge => {
            give(answers::ACCEPT.command().with(&GAME, id)).await
        }
        response => response,
    })
}

/// This machine's unfinished games, the newest first, each with a line about it.
pub async fn local_games(club: &Club) -> Result<Vec<(GameId, Text)>> {
    let games = shared_keyboard::active_games(club).await?.into_iter().rev();
    Ok(games.map(|game| (game.id, line(&game, None))).collect())
}

/// The names of the custom boards that were added at this machine.
pub async fn local_boards(club: &Club) -> Result<Vec<String>> {
    let boards = meshes::named_boards(&club.store, Server::Local).await?;
    Ok(boards.into_iter().map(|board| board.name).collect())
}

/// How far each of these games has got, whichever process changed it. A deleted one is left out.
pub async fn sequences(club: &Club, ids: &[GameId]) -> anyhow::Result<Vec<(GameId, Sequence)>> {
    Ok(games::sequences(&club.store, ids).await?)
}
