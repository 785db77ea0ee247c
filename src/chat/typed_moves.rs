//! Moves for both sides in turn, typed to follow a game's last.

use super::refusal::Refusal;
use super::text::Text;
use crate::game::{Game, NotAllowed};
use crate::record::{PasteError, Pasted};
use crate::rules::Position;

/// The game's position with the typed moves after it. A refusal speaks of them as `called`.
pub fn read(game: &Game, typed: &str, called: Text) -> Result<Position, Refusal> {
    let (now, played) = (game.position(), game.position().moves().len());
    let end = match Pasted::read(Some(now.clone()), typed) {
        Ok(pasted) => pasted.record.position,
        Err(PasteError::Move { number, cause }) if !Pasted::is_whole_game(typed) && number > played => {
            let number = number - played;
            refuse!("Move {number} of {called}: {cause}", number, called, cause)
        }
        Err(why) => return Err(why.into()),
    };
    if end.is_swapped() && !now.is_swapped() && !game.terms().swap {
        return Err(NotAllowed::SwapIsOff.into());
    }
    Ok(end)
}
