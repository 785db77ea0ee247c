//! Why a file is no record, or some text no list of moves.

use crate::board::{CellError, MeshError, Name, UnknownBoard};
use crate::rules::IllegalMove;
use crate::words::{Text, ToText};

/// Far more than any game has. Each setup between two moves costs a pass over the board.
pub(super) const MOST_STEPS: usize = 5_000;

/// Its message is fit to show to a player, and repeats at most a cell's name from the file.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum RecordError {
    TooLarge,
    NotSgf,
    Syntax {
        line: usize,
        moves: usize,
        cause: SyntaxFault,
    },
    OtherGame,
    OtherLittleGolemGame,
    BadSize,
    Oblong(u32, u32),
    Board(UnknownBoard),
    Mesh(MeshError),
    NoMesh,
    WrongMesh,
    TooLong,
    BadTurn,
    Setup {
        moves: usize,
        cause: MoveFault,
    },
    Move {
        number: usize,
        cause: MoveFault,
    },
}

impl ToText for RecordError {
    fn to_text(&self) -> Text {
        match self {
            Self::TooLarge => text!("record-too-large"),
            Self::NotSgf => text!("not-sgf"),
            Self::Syntax {
                line,
                moves: 0,
                cause,
            } => text!("record-damaged-at-start", line, cause),
            Self::Syntax { line, moves, cause } => text!("record-damaged", line, moves, cause),
            Self::OtherGame => text!("record-of-go"),
            Self::OtherLittleGolemGame => text!("record-of-other-game"),
            Self::BadSize => text!("record-bad-size"),
            Self::Oblong(width, height) => text!("record-oblong", width, height),
            Self::Board(why) => text!("record-bad-board", why),
            Self::Mesh(why) => text!("record-bad-mesh", why),
            Self::NoMesh => text!("record-no-mesh"),
            Self::WrongMesh => text!("record-wrong-mesh"),
            Self::TooLong => text!("record-too-long", limit = MOST_STEPS),
            Self::BadTurn => text!("record-bad-turn"),
            Self::Setup { moves: 0, cause } => text!("record-bad-first-setup", cause),
            Self::Setup { moves, cause } => text!("record-bad-setup", moves, cause),
            Self::Move { number, cause } => text!("record-bad-move", number, cause),
        }
    }
}

/// Its message is fit to show to a player, and repeats at most a cell's name or a number.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_text())]
pub(crate) enum PasteError {
    TooLong,
    NoBoard,
    Numbering { expected: usize, found: usize },
    SetupWords,
    OtherLink,
    DamagedLink,
    MovesBeforeLink,
    Oblong(u32, u32),
    Board(UnknownBoard),
    OtherGame(String),
    Record(#[from] RecordError),
    MovesRoundRecord,
    PastedMesh,
    SideLine(Name),
    Setup(MoveFault),
    Move { number: usize, cause: MoveFault },
}

impl ToText for PasteError {
    fn to_text(&self) -> Text {
        match self {
            Self::TooLong => text!("paste-too-long", limit = MOST_STEPS),
            Self::NoBoard => text!("paste-no-board"),
            Self::Numbering { expected, found } => text!("paste-numbering", expected, found),
            Self::SetupWords => text!("paste-setup-words"),
            Self::OtherLink => text!("paste-other-link"),
            Self::DamagedLink => text!("paste-damaged-link"),
            Self::MovesBeforeLink => text!("paste-moves-before-link"),
            Self::Oblong(width, height) => text!("paste-oblong", width, height),
            Self::Board(why) => text!("paste-bad-board", why),
            Self::OtherGame(board) => text!("paste-other-game", board),
            Self::Record(why) => why.to_text(),
            Self::MovesRoundRecord => text!("paste-moves-round-record"),
            Self::PastedMesh => text!("paste-mesh"),
            Self::SideLine(cell) => text!("paste-side-line", cell),
            Self::Setup(why) => text!("paste-bad-setup", why),
            Self::Move { number, cause } => text!("paste-bad-move", number, cause),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum SyntaxFault {
    OpenValue,
    OpenTree,
    Stray,
}

impl ToText for SyntaxFault {
    fn to_text(&self) -> Text {
        match self {
            Self::OpenValue => text!("syntax-open-value"),
            Self::OpenTree => text!("syntax-open-tree"),
            Self::Stray => text!("syntax-stray"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum MoveFault {
    Cell(#[from] CellError),
    Illegal(#[from] IllegalMove),
    OutOfTurnAfterSwap,
    NoMirror,
}

impl ToText for MoveFault {
    fn to_text(&self) -> Text {
        match self {
            Self::Cell(why) => why.to_text(),
            Self::Illegal(why) => why.to_text(),
            Self::OutOfTurnAfterSwap => text!("out-of-turn-after-swap"),
            Self::NoMirror => text!("no-mirror"),
        }
    }
}
