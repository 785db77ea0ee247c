//! What messages and pictures call players, games and positions.

use crate::board::Colour;
use crate::chat::message::refusal::Refusal;
use crate::game::{BySeat, Ending, Game, Seat, Span};
use crate::ids::ChannelId;
use crate::render::Caption;
use crate::rules::{Move, NearMiss, Position};
use crate::store::{Occupant, Seating, StoredGame};
use crate::words::{Content, Text, ToText};

/// What a message calls each player.
pub type Names = BySeat<Text>;

impl ToText for Occupant {
    fn to_text(&self) -> Text {
        match self {
            Self::Person(person) => person.to_text(),
            Self::Engine(level) => text!("the-bot", level),
            Self::Open => text!("anyone"),
            Self::Vacant => text!("former-player"),
        }
    }
}

/// Mentions only those whom the message pings, since any other mention can show as a bare number.
pub fn names(seating: &Seating, pinged: &[Seat]) -> Names {
    BySeat::from_fn(|seat| match &seating.seats[seat] {
        Occupant::Person(person) if pinged.contains(&seat) => {
            Content::Mention(person.clone()).to_text()
        }
        occupant => occupant.to_text(),
    })
}

pub fn channels(channels: &[ChannelId]) -> Text {
    Text::join(channels.iter().copied().map(Content::Channel), " ")
}

pub fn rated_or_not(is_rated: bool) -> Text {
    if is_rated {
        text!("term-rated")
    } else {
        text!("term-unrated")
    }
}

pub fn stone(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "🔴",
        Colour::Blue => "🔵",
    }
}

/// The moves after the first `skipped`, numbered as a diagram numbers them.
pub fn numbered_line(position: &Position, skipped: usize) -> Text {
    let step = |(number, mv): (usize, &Move)| {
        let (stone, cell) = (
            stone(position.after(skipped + number - 1).to_play()),
            mv.name(position.board()),
        );
        layout!("{number}\u{a0}{stone}\u{a0}**{cell}**", number, stone, cell)
    };
    Text::join((1..).zip(&position.moves()[skipped..]).map(step), " · ")
}

/// Such as "Hex KB on `klein-12`".
pub fn game_on(game: &Game) -> Text {
    let (terms, variant) = (game.terms(), game.position().board().variant());
    let board = terms.board_name.as_ref().unwrap_or(&terms.board);
    text!("game-on-board", variant, board)
}

/// The game's number and board, the move number, and the players.
pub fn header(stored: &StoredGame, position: &Position) -> Text {
    header_naming(stored, position, &names(&stored.seating, &[]))
}

pub fn header_naming(stored: &StoredGame, position: &Position, names: &Names) -> Text {
    let (id, game) = (stored.id, game_on(&stored.game));
    let title = match position.moves().len() {
        0 => text!("header-before-first-move", id, game),
        moves => text!("header-at-move", id, game, moves),
    };
    let Some(red_now) = stored.game.seat_of(Colour::Red) else {
        return title;
    };
    let (red, blue) = match position.is_swapped() == stored.game.position().is_swapped() {
        true => (&names[red_now], &names[red_now.other()]),
        false => (&names[red_now.other()], &names[red_now]),
    };
    text!("header-players", title, red, blue)
}

/// The position after so many of its moves, or all of them.
pub fn after(whole: &Position, moves: Option<usize>) -> Result<Position, Refusal> {
    let played = whole.moves().len();
    match moves.unwrap_or(played) {
        moves if moves <= played => Ok(whole.after(moves)),
        _ => Err(refusal!("game-has-only", count = played)),
    }
}

/// A Möbius path that has not won looks like a broken bot, unless we say what it lacks.
pub fn near_misses(position: &Position) -> impl Iterator<Item = Text> {
    Colour::ALL.into_iter().filter_map(|colour| {
        Some(match position.near_miss(colour)? {
            NearMiss::MobiusPath(_) => text!("near-miss-path", colour),
            NearMiss::MobiusLoop(_) => text!("near-miss-loop", colour),
        })
    })
}

/// What the picture says of the game beyond its position.
pub fn caption(stored: &StoredGame) -> Caption {
    let caption = Caption::default().game(stored.id);
    let colour = |seat: Seat| stored.game.colour_of(seat).unwrap_or(Colour::Red);
    caption.clone().ending(match stored.game.ending() {
        None | Some(Ending::Won { .. } | Ending::Drawn) => return caption,
        Some(Ending::Resigned { loser }) => text!("outcome-resigned", colour = colour(loser)),
        Some(Ending::Forfeited { loser }) => text!("outcome-forfeited", colour = colour(loser)),
        Some(Ending::OutOfTime { loser }) => text!("outcome-out-of-time", colour = colour(loser)),
        Some(_) => text!("outcome-cancelled"),
    })
}

/// Both players' time, under a live clock.
pub fn clock_faces(stored: &StoredGame) -> Option<Text> {
    let face = |colour: Colour| {
        let left = stored.time_left(stored.game.seat_of(colour)?)?;
        Some(layout!(
            "{stone} **{left}**",
            stone = stone(colour),
            left = digits(left)
        ))
    };
    let (red, blue) = (face(Colour::Red)?, face(Colour::Blue)?);
    (stored.game.terms().clock.is_live()).then(|| layout!("⏱️ {red} · {blue}", red, blue))
}

/// Rounded up, so that it shows 0:00 only when the flag has fallen.
fn digits(left: Span) -> String {
    let seconds = left.0.unsigned_abs().div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
