//! What the engine has found in a position, in words and as a picture.

use crate::board::{Board, Cell};
use crate::engine::cause::Cause;
use crate::engine::{Advice, Candidate, Mistake, Reason, swap};
use crate::render::Diagram;
use crate::rules::{Loop, LoopType, Move, Position};
use crate::words::{Text, ToText};

/// How many of the best moves are shown.
pub const NAMED_MOVES: usize = 3;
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

/// The best few moves, and the net of any win or threat.
pub fn diagram(position: &Position, advice: &Advice) -> Diagram {
    let (mover, opponent) = (position.to_play(), position.to_play().opponent());
    let diagram = Diagram::new().best(advice.best.iter().take(NAMED_MOVES).map(|it| it.cell));
    let (title, winner, net) = match &advice.reason {
        None => return diagram,
        Some(Reason::Wins { cell, net }) => (
            text!("diagram-wins", cell = position.board().name(*cell)),
            mover,
            net,
        ),
        Some(Reason::SwapWins { net }) => (text!("diagram-swap-wins"), opponent, net),
        Some(Reason::DoubleThreat { cells: net } | Reason::Loses { net }) => {
            (text!("diagram-can-force", opponent), opponent, net)
        }
        Some(Reason::MustPlay { net, .. }) => (text!("diagram-threat", opponent), opponent, net),
    };
    diagram.titled(title).net(winner, net.iter().copied())
}

/// One true sentence on why a move was a mistake, and the cells that it speaks of.
pub fn why_wrong(board: &Board, mistake: &Mistake) -> (Text, Vec<Cell>) {
    let (played, better) = (
        board.name(mistake.played.cell),
        board.name(mistake.better.cell),
    );
    let opponent = mistake.colour.opponent();
    match mistake.cause.clone() {
        Cause::MissedWin { net } if net.len() == 1 => (text!("cause-missed-win-now", better), net),
        Cause::MissedWin { net } => (text!("cause-missed-win", better), net),
        Cause::IgnoredThreat { net } => (text!("cause-threat", opponent, played), net),
        Cause::BridgeLost { taken, other } => {
            let words = text!("cause-bridge", opponent, taken = board.name(taken), better);
            (words, vec![taken, other])
        }
        Cause::DeadCell => (text!("cause-dead", played), Vec::new()),
        Cause::SeamContact { stone } => (
            text!("cause-seam", better, stone = board.name(stone)),
            vec![stone],
        ),
        Cause::WeakCell { neighbours } => (text!("cause-weak", played, neighbours), Vec::new()),
        Cause::Judgement if mistake.invites_swap => (text!("cause-swap", played), Vec::new()),
        Cause::Judgement if mistake.better.is_swap => (text!("cause-no-swap", better), Vec::new()),
        Cause::Judgement => (text!("cause-judgement"), Vec::new()),
    }
}

/// The loop that the last stone has closed in an open game, or the path that it has completed.
fn unfinished_loop(position: &Position) -> Option<Loop> {
    Loop::latest(position).filter(|_| position.proof().is_none())
}

pub fn latest_loop(position: &Position) -> Option<Text> {
    let found = unfinished_loop(position)?;
    let (colour, kind) = (found.colour, found.name());
    let why = match found.kind {
        LoopType::Simple if !position.board().has_window() => {
            return Some(text!("closed-a-ring", colour));
        }
        LoopType::Simple => text!("loop-why-simple"),
        LoopType::Cylinder => text!("loop-why-cylinder"),
        LoopType::Mobius => text!("loop-why-mobius"),
        LoopType::DoubleMobius => text!("loop-why-double-mobius"),
    };
    Some(text!("completed", colour, kind, why))
}

/// A near miss is drawn anyway, with what it lacks.
pub fn with_latest_loop(diagram: Diagram, position: &Position) -> Diagram {
    match unfinished_loop(position).filter(|it| it.kind != LoopType::Mobius) {
        Some(found) if position.board().has_window() => {
            diagram.chain(found.colour, found.line(), found.name())
        }
        Some(found) => diagram.chain(found.colour, found.line(), text!("diagram-ring")),
        None => diagram,
    }
}
