//! Keeping the engine away from a player's own rated games.

use std::cell::LazyCell;

use crate::board::{Board, Cell, Colour, Recolouring, Symmetry};
use crate::chat::command::Context;
use crate::chat::message::refusal::Result;
use crate::rules::Position;
use crate::store::{Phase, games};

/// Two games that share fewer stones than this may do so by chance.
const TELLING_STONES: usize = 4;

/// Refuses a line of play that reaches the position of one of the asker's unfinished rated games.
pub async fn check(cx: Context<'_>, line: &Position) -> Result<()> {
    let mut rated = Vec::new();
    for game in games::active_games(&cx.store, cx.request.person.id).await? {
        if !game.rated || game.phase != Phase::UnderWay || game.board != line.board().id() {
            continue;
        }
        let stored = cx.games.load_unless_damaged(game).await?;
        rated.extend(stored.map(|it| it.game.position().clone()));
    }
    if reaches(line, &rated) {
        refuse!("own-rated-game");
    }
    Ok(())
}

/// Whether `line` passes through the position of one of `games`, or is mostly made of the stones
/// that such a game has or once had. Their order hides nothing, nor does a symmetry of the board.
fn reaches(line: &Position, games: &[Position]) -> bool {
    let placed = placements(line);
    let disguises = LazyCell::new(|| disguises(line.board()));
    games.iter().any(|game| {
        let stones = placements(game);
        if stones.len() < TELLING_STONES {
            let first = &placed[..placed.len().min(TELLING_STONES)];
            let is_alike =
                |cell: &Cell| first.contains(cell) && game.stone(*cell) == line.stone(*cell);
            return !stones.is_empty() && stones.iter().all(is_alike);
        }
        disguises.iter().any(|(image, recolour)| {
            let is_shared =
                |cell: &Cell| line.owner(image[&(*cell).into()]) == game.stone(*cell).map(recolour);
            let is_from_game =
                |cell: &Cell| game.owner(image[&(*cell).into()]) == line.stone(*cell).map(recolour);
            let passes_through =
                (placed.get(..stones.len())).is_some_and(|first| first.iter().all(is_from_game));
            // One stone in eight may be missing, and half of the line may be new.
            let mut missing = 0;
            passes_through
                || (1..).zip(&stones).any(|(so_far, cell)| {
                    missing += usize::from(!is_shared(cell));
                    so_far >= TELLING_STONES && missing <= so_far / 8 && placed.len() <= 2 * so_far
                })
        })
    })
}

/// Each symmetry of the board, with what it does to the colours.
fn disguises(board: &Board) -> Vec<(Symmetry, Recolouring)> {
    let recolourings: [Recolouring; 2] = [|colour| colour, Colour::opponent];
    let with = |recolour| {
        (board.symmetries_with(recolour).into_iter()).map(move |image| (image, recolour))
    };
    recolourings.into_iter().flat_map(with).collect()
}

fn placements(position: &Position) -> Vec<Cell> {
    let set_up = position.setup_stones().map(|(cell, _)| cell);
    set_up
        .chain(position.moves().iter().filter_map(|mv| mv.cell()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Pasted;

    fn hex(moves: &str) -> Position {
        let start = Position::new(Board::builtin("hex-11").unwrap());
        Pasted::read(Some(start), moves).unwrap().record.position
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
    fn nor_does_a_setup_an_earlier_move_or_an_exchange_of_colours() {
        let rated = [hex("a1 b3 c2 d5 e3 f7 g4 h9")];
        for line in [
            "setup red a1 c2 e3 g4 blue b3 d5 f7 h9",
            "k1 k2 a1 b3 c2 d5 e3 f7 g4 h9",
            "a1 b3 c2 d5 e3",
            "a1 b3 c2 d5 e3 f8",
            "pass b3 c2 d5 e3 f7 g4 h9",
            "pass a1 c2 b3 e4 c5 g6 d7 i8",
        ] {
            assert!(reaches(&hex(line), &rated), "{line}");
        }
        for line in ["a1 b3 c2 f6 g6", "a1 b3 c2 d5 k1 k2 k3 k4 k5 k6"] {
            assert!(!reaches(&hex(line), &rated), "{line}");
        }
    }

    #[test]
    fn a_few_stones_count_only_if_they_are_the_very_same() {
        let rated = [hex("a1 b3")];
        assert!(reaches(&hex("a1 b3"), &rated));
        assert!(!reaches(&hex("k11 j9"), &rated));
        assert!(reaches(&hex("a1 b3 c2"), &rated));
        assert!(reaches(&hex("c2 b3 a1 d5 e3 f7"), &rated));
        assert!(!reaches(&hex("c2 d5 e3 f7 a1 b3"), &rated));
        assert!(!reaches(&hex(""), &[hex("")]));
    }
}
