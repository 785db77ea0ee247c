//! Keeping the engine away from a player's own rated games.

use std::cell::LazyCell;

use super::command::Context;
use super::refusal::Result;
use crate::board::Cell;
use crate::rules::{Move, Position};
use crate::store::{Phase, games};

/// Two games that share fewer stones than this may do so by chance.
const TELLING_STONES: usize = 4;

/// Refuses a line of play that reaches the position of one of the asker's live rated games.
pub async fn check(cx: Context<'_>, line: &Position) -> Result<()> {
    let mut rated = Vec::new();
    for game in games::active_games(&cx.store, cx.request.person.id).await? {
        if !game.rated || game.phase != Phase::Live || game.board != line.board().id() {
            continue;
        }
        match cx.games.load(game).await {
            Err(failure) if failure.is_unreadable() => {}
            loaded => rated.push(loaded?.game.position().clone()),
        }
    }
    if reaches(line, &rated) {
        refuse!(
            "That line reaches the position of a rated game that you are playing, so I won't analyse it."
        );
    }
    Ok(())
}

/// Whether `line` ends in the same stones as one of `positions`, or passes through them: in any
/// order, and however the board is turned or mirrored.
fn reaches(line: &Position, positions: &[Position]) -> bool {
    let played = placements(line);
    let symmetries = LazyCell::new(|| line.board().symmetries());
    positions.iter().any(|position| {
        let stones = placements(position).len();
        let Some(cells) = played.get(..stones) else {
            return false;
        };
        if stones < TELLING_STONES {
            let is_alike = |&cell: &Cell| position.stone(cell) == line.stone(cell);
            return stones > 0 && stones == played.len() && cells.iter().all(is_alike);
        }
        symmetries.iter().any(|image| {
            let is_alike = |&cell: &Cell| position.owner(image[&cell.into()]) == line.stone(cell);
            cells.iter().all(is_alike)
        })
    })
}

fn placements(position: &Position) -> Vec<Cell> {
    let cell = |mv: &Move| match *mv {
        Move::Place(cell) => Some(cell),
        Move::Swap => None,
    };
    position.moves().iter().filter_map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    fn hex(moves: &str) -> Position {
        let mut position = Position::new(Board::builtin("hex-11").unwrap());
        for name in moves.split_whitespace() {
            let mv = Move::parse(position.board(), name).unwrap();
            position.play(mv).unwrap();
        }
        position
    }

    #[test]
    fn a_turned_board_hides_nothing() {
        let rated = [hex("a1 b3 c2 d5")];
        assert!(reaches(&hex("k11 j9 i10 h7"), &rated));
        assert!(reaches(&hex("i10 h7 k11 j9 f6"), &rated));
        assert!(!reaches(&hex("k11 j9 i10 d5"), &rated));
        assert!(!reaches(&hex("j9 k11 h7 i10"), &rated));
    }

    #[test]
    fn a_few_stones_count_only_if_they_are_the_very_same() {
        let rated = [hex("a1 b3")];
        assert!(reaches(&hex("a1 b3"), &rated));
        assert!(!reaches(&hex("k11 j9"), &rated));
        assert!(!reaches(&hex("a1 b3 c2"), &rated));
        assert!(!reaches(&hex(""), &[hex("")]));
    }
}
