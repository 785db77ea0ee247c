//! What the engine has found in a position, in words and as a picture.

use crate::board::{Board, Cell};
use crate::chat::message::text::Text;
use crate::engine::{Candidate, Reason, swap};
use crate::render::Diagram;
use crate::rules::{Move, Position};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 8;

/// A move as it is called in a sentence.
pub fn move_name(board: &Board, mv: Move) -> &str {
    mv.cell().map_or("swap", |cell| board.name(cell))
}

/// Such as "**c3** (62%)".
pub fn rated(board: &Board, candidate: &Candidate) -> Text {
    let (name, odds) = (move_name(board, candidate.to_move()), candidate.prospect());
    text!("**{name}** ({odds})", name, odds)
}

/// Why the strongest cells are not advised, if that is because of the swap.
pub fn swap_warning(position: &Position, may_swap: bool) -> Option<Text> {
    (may_swap && swap::is_opening(position))
        .then(|| text!("The second player may swap, so the best opening is the most even one."))
}

/// It speaks to the colour to play.
pub fn in_words(position: &Position, reason: &Reason) -> Text {
    let (board, opponent) = (position.board(), position.to_play().opponent());
    let name = |cell: Cell| text!("**{cell}**", cell = board.name(cell));
    let list = |cells: &[Cell]| Text::join(cells.iter().copied().map(name), ", ");
    match reason {
        Reason::Wins { cell, net } if net.len() == 1 => {
            text!("{cell} wins at once.", cell = name(*cell))
        }
        Reason::Wins { cell, .. } => text!(
            "{cell} wins, whatever {opponent} does. You need only the gold cells.",
            cell = name(*cell),
            opponent
        ),
        Reason::SwapWins { .. } => text!(
            "**Swap** wins: with best play {opponent} wins, and needs only the gold cells.",
            opponent
        ),
        Reason::DoubleThreat { cells } => match cells[..] {
            [one, other] => text!(
                "{opponent} wins at {one} or {other}, and you can't stop both.",
                opponent,
                one = name(one),
                other = name(other)
            ),
            _ => text!(
                "{opponent} wins at any of {cells}, and you can't stop them all.",
                opponent,
                cells = list(cells)
            ),
        },
        Reason::Loses { .. } => text!(
            "With best play {opponent} wins, whatever you do, and needs only the gold cells.",
            opponent
        ),
        Reason::MustPlay { cells, net } => match cells[..] {
            [cell] if net.len() == 1 => text!(
                "You must play {cell}, or {opponent} wins there at once.",
                cell = name(cell),
                opponent
            ),
            [cell] => text!(
                "You must play {cell}: {opponent} threatens to win with the gold cells.",
                cell = name(cell),
                opponent
            ),
            _ if cells.len() <= MOST_NAMED => text!(
                "{opponent} threatens to win with the gold cells. You must play in one of these {count}: {cells}.",
                opponent,
                count = cells.len(),
                cells = list(cells)
            ),
            _ => text!(
                "{opponent} threatens to win with the gold cells. You must play in one of them.",
                opponent
            ),
        },
    }
}

/// The net of the win, or of the threat.
pub fn diagram(position: &Position, reason: &Reason) -> Diagram {
    let (mover, opponent) = (position.to_play(), position.to_play().opponent());
    let (title, winner, net) = match reason {
        Reason::Wins { cell, net } => {
            (format!("{} wins", position.board().name(*cell)), mover, net)
        }
        Reason::SwapWins { net } => ("The swap wins".to_owned(), opponent, net),
        Reason::DoubleThreat { cells: net } | Reason::Loses { net } => {
            (format!("{opponent} can force a win"), opponent, net)
        }
        Reason::MustPlay { net, .. } => (format!("{opponent}'s threat"), opponent, net),
    };
    Diagram::new().title(title).net(winner, net.iter().copied())
}
