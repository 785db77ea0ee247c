//! A win that is easy to read, on any board.

use std::sync::Arc;

use crate::board::{Board, Cell, Colour};
use crate::rules::{Move, Position, Proof, WinType};

const TRIES: u64 = 60;

/// The shortest plain win that Red finds in some random games, with Blue's stones scattered.
/// The board is left empty if there is none.
pub(super) fn plain_win(board: &Arc<Board>) -> Position {
    let shuffled = |seed| {
        let mut cells: Vec<Cell> = board.cells().collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut cells);
        cells
    };
    let is_plain = |proof: &Proof| {
        proof.winner() == Colour::Red
            && matches!(proof.win_type(), WinType::Simple | WinType::GlobalLoop)
    };
    let stones = |proof: Proof| -> Vec<Cell> {
        proof
            .path()
            .iter()
            .chain(proof.closed_loop())
            .filter_map(|node| node.cell())
            .collect()
    };
    // A stone in a portal's frame shows twice, which a first picture can do without.
    let is_in_a_frame =
        |cell: &&Cell| board.has_window() && board.aliases().any(|(_, own)| own == **cell);
    let detours = |cells: &[Cell]| 5 * cells.iter().filter(is_in_a_frame).count();
    let proofs = (0..TRIES).filter_map(|seed| play(board, shuffled(seed)).proof());
    let red = proofs
        .filter(is_plain)
        .map(stones)
        .min_by_key(|cells| cells.len() + detours(cells))
        .unwrap_or_default();
    let blue = shuffled(TRIES)
        .into_iter()
        .filter(|cell| !red.contains(cell));
    // Red moves first and last, so after its first stone the moves pair up as Blue's, then Red's.
    let replies = blue
        .zip(red.iter().skip(1))
        .flat_map(|(blue, &red)| [blue, red]);
    play(board, red.first().copied().into_iter().chain(replies))
}

/// Plays the cells in turn, until the game is over.
fn play(board: &Arc<Board>, cells: impl IntoIterator<Item = Cell>) -> Position {
    let mut position = Position::new(Arc::clone(board));
    for cell in cells {
        if position.play(Move::Place(cell)).is_err() {
            break;
        }
    }
    position
}
