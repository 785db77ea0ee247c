//! Two people at one machine: which of them a command must be from.

use crate::chat::command::find::Purpose;
use crate::chat::command::{Command, GAME, SEAT};
use crate::chat::features::{lists, views};
use crate::chat::message::Message;
use crate::chat::message::request::{Request, Via};
use crate::chat::services::club::Club;
use crate::chat::widgets::game_list::which_game;
use crate::game::Seat;
use crate::ids::{Person, Place, UserId};
use crate::store::{Occupant, StoreError, Summary, games};
use crate::words::Language;

/// No Discord user has these ids, so local games can share the bot's database.
pub const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

pub fn player(id: UserId) -> Person {
    let name = text!("local-player", number = id.0).plain();
    Person { id, name }
}

pub fn request(person: Person, via: Via, language: Language) -> Request {
    let name = text!("local-player", number = person.id.0).words(language);
    Request {
        person: Person { name, ..person },
        place: Place::LOCAL,
        parent: None,
        via,
        language,
        is_manager: true,
        manages_events: false,
        cause: None,
        obstacle: None,
    }
}

/// The command that shows the game that was left unfinished, or the list if there are several.
pub async fn resume(club: &Club) -> anyhow::Result<Option<Command>> {
    Ok(match &active_games(club).await?[..] {
        [] => None,
        [game] => Some(views::BOARD.command().with(&GAME, game.id)),
        _ => Some(lists::GAMES.command()),
    })
}

/// The player who can give the command: a move is by whoever is to play, and so on. Where that
/// depends on the game, the error asks which is meant.
pub async fn speaker(club: &Club, command: &Command, last: &Person) -> Result<Person, Message> {
    let Some(purpose) = command.definition.purpose() else {
        return Ok(player(PLAYERS[0]));
    };
    let (number, seat) = (
        command.given.game(&GAME),
        command.given.choice(&SEAT, &Seat::ALL),
    );
    // If the store is failing, the command itself will say so.
    let games = active_games(club).await.unwrap_or_default().into_iter();
    let (games, speakers): (Vec<Summary>, Vec<Person>) = games
        .filter(|game| number.is_none_or(|id| id == game.id))
        .filter_map(|game| speaker_in(&game, purpose, seat).map(|speaker| (game, speaker)))
        .unzip();
    let first = speakers.first().unwrap_or(last);
    match speakers.iter().all(|speaker| speaker.id == first.id) {
        true => Ok(first.clone()),
        false => Err(which_game(&games, None, command, |_| true)),
    }
}

fn speaker_in(game: &Summary, purpose: Purpose, asked: Option<Seat>) -> Option<Person> {
    let seat = asked.or(match purpose {
        Purpose::Accept | Purpose::Decline => game.to_answer(),
        Purpose::Withdraw => game.to_answer().map(Seat::other),
        Purpose::Undo | Purpose::Plan => game.to_play.map(Seat::other),
        Purpose::Move | Purpose::Play | Purpose::Watch | Purpose::Recall | Purpose::Cancel => {
            game.to_play
        }
        Purpose::Rematch | Purpose::LookBack => None,
    })?;
    match &game.seating.seats[seat] {
        Occupant::Person(person) => Some(person.clone()),
        Occupant::Engine(_) => game.seating.seats.challenger.person().cloned(),
        Occupant::Open | Occupant::Vacant => {
            let mut players = PLAYERS.into_iter().map(player);
            players.find(|player| game.seating.seat_of(player.id).is_none())
        }
    }
}

pub(super) async fn active_games(club: &Club) -> Result<Vec<Summary>, StoreError> {
    let mut active = Vec::new();
    for id in PLAYERS {
        active.extend(games::active_games_at(&club.store, id, Place::LOCAL).await?);
    }
    active.sort_by_key(|game| game.id);
    active.dedup_by_key(|game| game.id);
    Ok(active)
}
