//! Why a file is no record, or some text no list of moves.

use crate::board::{CellError, MeshError, Name, UnknownBoard};
use crate::rules::IllegalMove;

/// Far more than any game has. Each setup between two moves costs a pass over the board.
pub(super) const MOST_STEPS: usize = 5_000;

/// Its message is fit to show to a player, and repeats at most a cell's name from the file.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("The record is too large: the limit is 1 MB.")]
    TooLarge,
    #[error("That is not an SGF record, which starts with \"(;\".")]
    NotSgf,
    #[error("The record is damaged on line {line}, {}: {cause}", place(*moves))]
    Syntax {
        line: usize,
        moves: usize,
        cause: SyntaxFault,
    },
    #[error("That is a record of another game, such as Go: Hex records have GM[11], and no komi.")]
    OtherGame,
    #[error("That is not Hex, but Little Golem's record of another game.")]
    OtherLittleGolemGame,
    #[error("The record's size, SZ, is not a number.")]
    BadSize,
    #[error("The record's board is {0} by {1}, and only Hex boards with equal sides can be read.")]
    Oblong(u32, u32),
    #[error("The record's board cannot be used. {0}")]
    Board(UnknownBoard),
    #[error("The record's custom board cannot be used. {0}")]
    Mesh(MeshError),
    #[error("The record is of a custom board, but its MESH property is missing.")]
    NoMesh,
    #[error("The record's MESH is not the board that its BOARD names: one has been changed.")]
    WrongMesh,
    #[error("The record has more than {MOST_STEPS} moves and stones.")]
    TooLong,
    #[error("The record's PL, which says who is to play, is neither B nor W.")]
    BadTurn,
    #[error("The stones that the record sets up {} cannot be placed. {cause}", place(*moves))]
    Setup { moves: usize, cause: MoveFault },
    #[error("Move {number}: {cause}")]
    Move { number: usize, cause: MoveFault },
}

/// Its message is fit to show to a player, and repeats at most a cell's name or a number.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PasteError {
    #[error("That is more than {MOST_STEPS} moves and stones.")]
    TooLong,
    #[error("Those moves need a board to be played on.")]
    NoBoard,
    #[error("The moves are numbered out of order: {found} stands where {expected} should.")]
    Numbering { expected: usize, found: usize },
    #[error(
        "Write the stones to set up like this: setup red b1 b2 blue a1, and any moves after \"then\"."
    )]
    SetupWords,
    #[error(
        "That link holds no moves. Only the boards of hexworld.org and trmph.com put them in the \
         link, after a #. From any other site, download the game as SGF."
    )]
    OtherLink,
    #[error("That link is damaged: it should end like #11,f6e7.")]
    DamagedLink,
    #[error("A link holds a whole game, so no moves can come before it.")]
    MovesBeforeLink,
    #[error("That link's board is {0} by {1}, and only Hex boards with equal sides can be read.")]
    Oblong(u32, u32),
    #[error("That link's board cannot be used. {0}")]
    Board(UnknownBoard),
    #[error("That is another game, on {0}.")]
    OtherGame(String),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("A pasted record is a whole game, so no moves can come before or after it.")]
    MovesRoundRecord,
    #[error("The record of a custom board can't be pasted. Give it as a file.")]
    PastedMesh,
    #[error(
        "{0} is in brackets, as a side line is. Take out the side line, or only its brackets if it \
         was played."
    )]
    SideLine(Name),
    #[error("The stones cannot be set up. {0}")]
    Setup(MoveFault),
    #[error("move {number}: {cause}")]
    Move { number: usize, cause: MoveFault },
}

fn place(moves: usize) -> String {
    match moves {
        0 => "before the first move".to_owned(),
        _ => format!("after move {moves}"),
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SyntaxFault {
    #[error("a \"[\" is never closed.")]
    OpenValue,
    #[error("it stops before its last \")\".")]
    OpenTree,
    #[error("expected a property, such as B[f3].")]
    Stray,
}

#[derive(Debug, thiserror::Error)]
pub enum MoveFault {
    #[error(transparent)]
    Cell(#[from] CellError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("It is still W's turn after swap-sides, but the record gives the move to B.")]
    OutOfTurnAfterSwap,
    #[error("Only classic Hex has swap-pieces. On this board the swap is swap-sides.")]
    NoMirror,
}
