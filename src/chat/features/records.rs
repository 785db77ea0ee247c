//! A game's moves, as a list and as SGF.

use std::time::{Duration, SystemTime};

use super::prelude::*;
use crate::board::{ByColour, Colour};
use crate::chat::command::{PAGE, Upload};
use crate::chat::widgets::describe::header;
use crate::chat::widgets::pages::paged;
use crate::game::{Ending, Entry, Event, NotAllowed, Seat, Span, TimeControl};
use crate::record::{self, Record, SwapRule, TimeLimit};
use crate::rules::Move;
use crate::store::Occupant;
use crate::words::{Content, ToText};

const MOVES_A_LINE: usize = 10;
/// A longer one would be cut short with its message.
const LONGEST_LINK: usize = 1500;

pub static EXPORT: Definition =
    Definition::new(Handler::OnGame(Purpose::Recall, &export), Cost::Seconds(1))
        .slash("export", &[GAME])
        .button("export", &[])
        .by_link(ByLink::Anyone);

pub static MOVES: Definition = Definition::new(Handler::OnGame(Purpose::Recall, &list), Cost::Free)
    .slash("game moves", &[GAME])
    .button("moves", &[PAGE])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Anyone);

async fn export(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let game = &stored.game;
    if !game.has_started() {
        return Err(NotAllowed::NotStarted.into());
    }
    let colour = |seat: Seat| game.colour_of(seat).unwrap_or(Colour::Red);
    let name = |seat: Seat| match &stored.seating.seats[seat] {
        Occupant::Vacant => text!("anonymous").plain(),
        occupant => occupant.to_text().plain(),
    };
    let is_start = |entry: &&Entry| matches!(entry.event, Event::Accepted { .. });
    let start = game.history().iter().find(is_start);
    let record = Record {
        date: start.map(|entry| SystemTime::UNIX_EPOCH + Duration::from(Span(entry.at.0))),
        swap_rule: Some(SwapRule::on_if(game.terms().swap)),
        clock: time_limit(game.terms().clock),
        names: ByColour::from_fn(|colour| game.seat_of(colour).map(name)),
        outcome: game.ending().and_then(|ending| match ending {
            Ending::Won { .. } | Ending::Drawn => None,
            Ending::Resigned { loser } => Some(record::Outcome::Resigned(colour(loser))),
            Ending::Forfeited { loser } => Some(record::Outcome::Forfeited(colour(loser))),
            Ending::OutOfTime { loser } => Some(record::Outcome::OutOfTime(colour(loser))),
            _ => Some(record::Outcome::Void),
        }),
        ..game.position().clone().into()
    };
    let message = as_file(cx, record, &format!("game-{}", stored.id)).await?;
    Ok(message.headed(header(&stored, game.position())).into())
}

fn time_limit(clock: TimeControl) -> Option<TimeLimit> {
    let start = clock.time()?.into();
    Some(match clock.increment().map(Duration::from) {
        Some(bonus) => TimeLimit::Fischer { start, bonus },
        None => TimeLimit::PerMove(start),
    })
}

/// A message with the record attached, and for classic Hex its link.
pub async fn as_file(cx: Context<'_>, record: Record, stem: &str) -> Result<Message> {
    let mut lines = vec![text!("here-is-record")];
    let link = record
        .hexworld_link()
        .filter(|link| link.len() <= LONGEST_LINK);
    lines.extend(link.map(|link| text!("on-hexworld", link = Content::Link(link))));
    Ok(Message::new(Text::lines(lines)).with_file(File {
        name: format!("{stem}.sgf"),
        bytes: cx.slow_pool.run(move || record.to_sgf()).await?.into(),
        alt_text: None,
    }))
}

pub async fn read(cx: Context<'_>, file: Upload) -> Result<Record> {
    // A custom board's text is slow to make, so make it here and not in a transaction.
    let read = move || Record::read(&file.bytes).inspect(|it| _ = it.position.board().obj());
    Ok(cx.slow_pool.run(read).await??)
}

async fn list(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let position = stored.game.position();
    let numbered = |(mv, number): (&Move, usize)| {
        layout!(
            "`{number} {cell}`",
            number,
            cell = mv.name(position.board())
        )
    };
    let moves = Vec::from_iter(position.moves().iter().zip(1..).map(numbered));
    let lines = moves.chunks(MOVES_A_LINE).map(<[Text]>::to_vec);
    let lines = Vec::from_iter(lines.map(|line| Text::join(line, " ")));
    let title = match moves.is_empty() {
        true => text!("no-moves-yet"),
        false => text!("moves-title"),
    };
    let page = paged(title, &lines, cx.page(), &MOVES.on(&stored));
    Ok(page.headed(header(&stored, position)).into())
}
