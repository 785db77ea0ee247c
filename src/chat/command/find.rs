//! Which games a command could mean, and who may see them.

use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::request::{Request, Via};
use crate::chat::services::club::Club;
use crate::chat::services::{Membership, no_such_game};
use crate::game::Time;
use crate::ids::{GameId, Posted};
use crate::store::{Occupant, Phase, Store, Summary, games, posts, tournaments};
use crate::words::{Content, Text, ToText};

/// How many of a channel's games are considered for someone who plays in none.
const MOST_OFFERED: usize = 25;

/// What a command wants with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Accept,
    Decline,
    Withdraw,
    /// To take one's turn.
    Move,
    /// To take back one's last.
    Undo,
    /// To prepare replies, most likely while waiting.
    Plan,
    /// Anything else that a player does while it lasts.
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
    pub fn only_looks(self) -> bool {
        matches!(self, Self::Watch | Self::Recall | Self::LookBack)
    }

    fn none_found(self) -> Refusal {
        Refusal(match self {
            Self::Accept | Self::Decline => {
                text!("nothing-to-answer")
            }
            Self::Withdraw => text!("nothing-to-withdraw"),
            Self::Move | Self::Undo | Self::Plan | Self::Play => text!("no-game-going"),
            Self::Watch | Self::Recall | Self::Cancel => {
                text!("no-game-here")
            }
            Self::LookBack | Self::Rematch => text!("no-game-ended"),
        })
    }
}

/// The games that a command could mean: at least one.
pub async fn find(
    club: &Club,
    request: &Request,
    number: Option<GameId>,
    purpose: Purpose,
) -> Result<Vec<Summary>> {
    let store = &club.store;
    let games = match number {
        Some(id) => vec![by_number(club, request, id, purpose).await?],
        None => candidates(store, request, purpose).await?,
    };
    if !games.is_empty() {
        return Ok(games);
    }
    let mut why = purpose.none_found();
    if matches!(purpose, Purpose::Move | Purpose::Undo | Purpose::Play) {
        why = elsewhere(store, request).await?.unwrap_or(why);
    }
    Err(why.into())
}

/// Leads a player to their games in the server's other channels, if they have any.
async fn elsewhere(store: &Store, request: &Request) -> Result<Option<Refusal>> {
    const MOST_LINKED: usize = 3;
    let (user, server) = (request.person.id, request.place.server);
    let mut own = games::active_games(store, user).await?;
    own.retain(|game| game.phase == Phase::UnderWay && game.seating.place.server == server);
    // A conversation cannot be linked to as a channel can.
    own.retain(|_| server.guild().is_some());
    own.sort_by_key(|game| !game.awaits_move_of(user));
    let link = |game: &Summary| {
        let (id, channel) = (game.id, Content::Channel(game.seating.game_channel()));
        text!("game-is-in", id, channel)
    };
    let links = match request.via {
        // Its answer is public, and another channel may be private.
        Via::Text => text!("others-in-private"),
        _ => Text::join(own.iter().take(MOST_LINKED).map(link), " "),
    };
    Ok((!own.is_empty()).then(|| refusal!("no-game-going-but", links)))
}

/// Outside its channel a game exists only for its players, unless one of them has shared it.
/// Outside its server it exists only for its players at home.
async fn by_number(
    club: &Club,
    request: &Request,
    id: GameId,
    purpose: Purpose,
) -> Result<Summary> {
    let store = &club.store;
    let game = games::summary(store, id)
        .await?
        .ok_or_else(|| no_such_game(id))?;
    let server = game.seating.place.server;
    if !game.seating.is_at(request.place) && (server != request.place.server || server.is_guest()) {
        return from_home(club, request, game).await;
    }
    // A rematch that is asked for in a thread is offered in the channel above.
    let is_offered_above =
        game.phase == Phase::Challenge && request.parent == Some(game.seating.place.channel);
    match game.seating.seat_of(request.person.id) {
        _ if game.seating.is_at(request.place) || purpose == Purpose::Cancel => Ok(game),
        None if game.is_shared && purpose.only_looks() => Ok(game),
        None if request.is_manager
            && purpose.only_looks()
            && tournaments::has_game(store, id).await? =>
        {
            Ok(game)
        }
        None => Err(no_such_game(id).into()),
        Some(_) if purpose.only_looks() || is_offered_above => Ok(game),
        Some(_) if request.via == Via::Text => {
            refuse!("game-elsewhere-private", id)
        }
        Some(_) => {
            let channel = Content::Channel(game.seating.game_channel());
            refuse!("game-elsewhere", id, channel)
        }
    }
}

async fn from_home(club: &Club, request: &Request, game: Summary) -> Result<Summary> {
    let (id, user) = (game.id, request.person.id);
    if !request.is_at_home() || game.seating.seat_of(user).is_none() {
        return Err(no_such_game(id).into());
    }
    match club.membership(game.seating.place.server, user).await {
        Membership::Member => Ok(game),
        Membership::Left => Err(no_such_game(id).into()),
        Membership::Unknown => {
            refuse!(
                "game-elsewhere",
                id,
                channel = link_to(&club.store, &game).await?
            )
        }
    }
}

/// A link to the game's newest board, or else to its channel.
pub async fn link_to(store: &Store, game: &Summary) -> Result<Text> {
    let guild = game.seating.place.server.guild();
    let guild = guild.map_or("@me".to_owned(), |guild| guild.to_string());
    let path = match posts::fresh_board(store, game.id, Time::default())
        .await?
        .map(|it| it.at)
    {
        Some(Posted { channel, message }) => format!("{channel}/{message}"),
        None => game.seating.game_channel().to_string(),
    };
    Ok(Content::Link(format!("https://discord.com/channels/{guild}/{path}")).to_text())
}

pub async fn candidates(
    store: &Store,
    request: &Request,
    purpose: Purpose,
) -> Result<Vec<Summary>> {
    let (user, place) = (request.person.id, request.place);
    let in_channel = |phase: Phase| games::games_in(store, place.channel, phase, MOST_OFFERED);
    let mut own = games::active_games_at(store, user, place).await?;
    let is_asked = |game: &Summary| game.awaits_answer_of(user);
    let is_under_way = |game: &Summary| game.phase == Phase::UnderWay;
    match purpose {
        Purpose::Accept => {
            own.retain(is_asked);
            let is_open = |game: &Summary| {
                game.seating.seats.opponent == Occupant::Open
                    && game.seating.seat_of(user).is_none()
            };
            own.extend(
                in_channel(Phase::Challenge)
                    .await?
                    .into_iter()
                    .filter(is_open),
            );
        }
        Purpose::Decline => own.retain(is_asked),
        Purpose::Withdraw => own.retain(|game| game.to_answer().is_some() && !is_asked(game)),
        Purpose::Move
        | Purpose::Undo
        | Purpose::Plan
        | Purpose::Play
        | Purpose::Watch
        | Purpose::Recall
            if own.iter().any(is_under_way) =>
        {
            own.retain(is_under_way)
        }
        // A game that has not started explains itself better than "no game" would.
        Purpose::Move | Purpose::Undo | Purpose::Plan | Purpose::Play => {
            own = Vec::from_iter(own.pop())
        }
        Purpose::Watch | Purpose::Recall => {
            let challenge = own.pop().filter(|_| purpose == Purpose::Watch);
            own = in_channel(Phase::UnderWay).await?;
            own.extend(challenge);
            if own.is_empty() || purpose == Purpose::Recall {
                let ended = games::last_ended_at(store, user, place).await?;
                let ended =
                    ended.filter(|game| own.is_empty() || game.seating.seat_of(user).is_some());
                own.splice(..0, ended);
            }
        }
        Purpose::LookBack | Purpose::Rematch => {
            own = Vec::from_iter(games::last_ended_at(store, user, place).await?)
        }
        Purpose::Cancel => {
            own = in_channel(Phase::UnderWay).await?;
            own.extend(in_channel(Phase::Challenge).await?);
        }
    }
    // A guest must not reach the games of a server that has removed the bot.
    own.retain(|game| game.seating.is_at(place));
    Ok(own)
}
