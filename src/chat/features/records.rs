//! A game's moves, as a list and as SGF.

use super::prelude::*;
use crate::board::{ByColour, Colour};
use crate::chat::command::PAGE;
use crate::chat::describe::header;
use crate::chat::pages::paged;
use crate::chat::text::ToText;
use crate::game::{Ending, NotAllowed, Seat};
use crate::record::{self, Record};
use crate::rules::Move;
use crate::store::Occupant;

const MOVES_A_LINE: usize = 10;

pub static EXPORT: Definition = Definition {
    slash: slash("export", "Get a game's record as SGF", &[GAME]),
    button: button("export", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Recall, |cx, game| Box::pin(export(cx, game))),
};

pub static MOVES: Definition = Definition {
    slash: slash("game moves", "List the moves", &[GAME]),
    button: button("moves", &[PAGE]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Page,
    handler: Handler::OnGame(Purpose::Recall, |cx, game| Box::pin(list(cx, game))),
};

async fn export(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let game = &stored.game;
    if !game.has_started() {
        return Err(NotAllowed::NotStarted.into());
    }
    let colour = |seat: Seat| game.colour_of(seat).unwrap_or(Colour::Red);
    let name = |seat: Seat| match &stored.table.seats[seat] {
        Occupant::Vacant => "Anonymous".to_owned(),
        occupant => occupant.to_text().plain(),
    };
    let record = Record {
        stated_winner: None,
        position: game.position().clone(),
        names: ByColour::from_fn(|colour| game.seat_of(colour).map(name)),
        outcome: game.ending().and_then(|ending| match ending {
            Ending::Won { .. } | Ending::Drawn => None,
            Ending::Resigned { loser } => Some(record::Outcome::Resigned(colour(loser))),
            Ending::OutOfTime { loser } => Some(record::Outcome::OutOfTime(colour(loser))),
            _ => Some(record::Outcome::Void),
        }),
    };
    let file = File {
        name: format!("game-{}.sgf", stored.id),
        bytes: cx.slow_pool.run(move || record.to_sgf()).await?.into(),
        alt_text: None,
    };
    let message = Message::new("Here is its record, as SGF.").with_file(file);
    Ok(message.headed(header(&stored, game.position())).into())
}

async fn list(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let position = stored.game.position();
    let numbered = |(mv, number): (&Move, usize)| {
        text!(
            "`{number} {cell}`",
            number,
            cell = mv.name(position.board())
        )
    };
    let moves = Vec::from_iter(position.moves().iter().zip(1..).map(numbered));
    let lines = moves.chunks(MOVES_A_LINE).map(<[Text]>::to_vec);
    let lines = Vec::from_iter(lines.map(|line| Text::join(line, " ")));
    let title = match moves.is_empty() {
        true => text!("No moves yet."),
        false => text!("**Moves**"),
    };
    let page = paged(title, &lines, cx.page(), &MOVES.on(&stored));
    Ok(page.headed(header(&stored, position)).into())
}
