//! What the engine has found in a position, in words and as a picture.

use crate::board::{Board, Cell};
use crate::engine::{Candidate, Reason, swap};
use crate::render::Diagram;
use crate::rules::{Move, Position};
use crate::words::{Text, ToText};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 8;

/// A move as it is called in a sentence.
pub fn move_name(board: &Board, mv: Move) -> Text {
    mv.cell()
        .map_or(text!("the-swap"), |cell| board.name(cell).to_text())
}

/// Such as "**c3** (62%)".
pub fn rated(board: &Board, candidate: &Candidate) -> Text {
    let (name, odds) = (move_name(board, candidate.to_move()), candidate.prospect());
    layout!("**{name}** ({odds})", name, odds)
}

/// Why the strongest cells are not advised, if that is because of the swap.
pub fn swap_warning(position: &Position, may_swap: bool) -> Option<Text> {
    (may_swap && swap::is_opening(position)).then(|| text!("even-opening"))
}

/// It speaks to the colour to play.
pub fn in_words(position: &Position, reason: &Reason) -> Text {
    let (board, opponent) = (position.board(), position.to_play().opponent());
    let name = |cell: Cell| layout!("**{cell}**", cell = board.name(cell));
    let list = |cells: &[Cell]| Text::join(cells.iter().copied().map(name), ", ");
    match reason {
        Reason::Wins { cell, net } if net.len() == 1 => {
            text!("wins-at-once", cell = name(*cell))
        }
        Reason::Wins { cell, .. } => text!("wins-within-net", cell = name(*cell), opponent),
        Reason::SwapWins { .. } => text!("swap-wins", opponent),
        Reason::DoubleThreat { cells } => match cells[..] {
            [one, other] => text!(
                "double-threat",
                opponent,
                one = name(one),
                other = name(other)
            ),
            _ => text!("many-threats", opponent, cells = list(cells)),
        },
        Reason::Loses { .. } => text!("loses-within-net", opponent),
        Reason::MustPlay { cells, net } => match cells[..] {
            [cell] if net.len() == 1 => text!("must-block", cell = name(cell), opponent),
            [cell] => text!("must-play", cell = name(cell), opponent),
            _ if cells.len() <= MOST_NAMED => text!(
                "must-play-one-of",
                opponent,
                count = cells.len(),
                cells = list(cells)
            ),
            _ => text!("must-play-gold", opponent),
        },
    }
}

/// The net of the win, or of the threat.
pub fn diagram(position: &Position, reason: &Reason) -> Diagram {
    let (mover, opponent) = (position.to_play(), position.to_play().opponent());
    let (title, winner, net) = match reason {
        Reason::Wins { cell, net } => (
            text!("diagram-wins", cell = position.board().name(*cell)),
            mover,
            net,
        ),
        Reason::SwapWins { net } => (text!("diagram-swap-wins"), opponent, net),
        Reason::DoubleThreat { cells: net } | Reason::Loses { net } => {
            (text!("diagram-can-force", opponent), opponent, net)
        }
        Reason::MustPlay { net, .. } => (text!("diagram-threat", opponent), opponent, net),
    };
    Diagram::new().title(title).net(winner, net.iter().copied())
}
