//! What a step asks for, and how a wrong move fails at it.

use serde::Deserialize;

use crate::board::Cell;
use crate::engine::tactics::{winning_cells, with_stone};
use crate::puzzle::best_line;
use crate::rules::{Loop, LoopType, Move, NearMiss, Position, WinType};
use crate::words::Text;

/// More would cover a small board, on which the player is to try again.
const REPLIES_SHOWN: usize = 3;

/// A task that holds a name is about the stone or stones on those cells.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Task {
    TouchASide,
    TouchAcross(String),
    /// Make two stones one group.
    Join(String, String),
    /// Make a bridge from a stone.
    Bridge(String),
    /// Close a loop that does not win.
    CloseARing,
    MobiusPath,
    Win(WinType),
    /// Leave the opponent no win in one move.
    Block,
    /// Threaten to win at two cells.
    TwoThreats,
    /// Win against any defence.
    Force,
}

/// A wrong move's reason, and the moves that show it.
#[derive(Debug)]
pub(crate) struct Failure {
    pub why: Text,
    pub replies: Vec<Cell>,
}

impl From<Text> for Failure {
    fn from(why: Text) -> Self {
        let replies = Vec::new();
        Self { why, replies }
    }
}

impl Task {
    /// The cells of the bridge or of the threats that an answer makes.
    pub fn result(&self, before: &Position, answer: Cell) -> Vec<Cell> {
        let (board, after) = (before.board(), with_stone(before, answer));
        match (self, after) {
            (Self::TwoThreats, Some(after)) => winning_cells(&after, before.to_play()),
            (Self::Bridge(stone), _) => {
                let ends = Vec::from_iter(board.parse_cell(stone).into_iter().chain([answer]));
                let is_between =
                    |&cell: &Cell| ends.iter().all(|&end| board.edge(cell, end).is_some());
                before.empty_cells().filter(is_between).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn failure(&self, before: &Position, mv: Move) -> Failure {
        let (board, opponent) = (before.board(), before.to_play().opponent());
        let Some((played, after)) = mv.cell().and_then(|it| Some((it, with_stone(before, it)?)))
        else {
            return text!("wrong-swap").into();
        };
        let cell = board.name(played);
        let touches = |name| {
            board
                .parse_cell(name)
                .is_ok_and(|it| board.edge(played, it).is_some())
        };
        let threats = winning_cells(&after, before.to_play());
        match self {
            Self::TouchASide => text!("wrong-no-side", cell).into(),
            Self::TouchAcross(stone) if touches(stone) => {
                text!("wrong-same-side", cell, stone).into()
            }
            Self::TouchAcross(stone) => text!("wrong-no-touch", cell, stone).into(),
            Self::Bridge(stone) if touches(stone) => {
                text!("wrong-bridge-too-near", cell, stone).into()
            }
            Self::Bridge(stone) => text!("wrong-no-bridge", cell, stone).into(),
            Self::Join(one, other) => {
                let joins = |&gap: &Cell| are_joined(with_stone(before, gap), [one, other]);
                let why = text!("wrong-cut", opponent, one, other);
                let replies = before.empty_cells().filter(joins).collect();
                Failure { why, replies }
            }
            Self::CloseARing => text!("wrong-no-ring", cell).into(),
            Self::MobiusPath => text!("wrong-no-path", cell).into(),
            Self::Win(_) => no_win(&after, cell).into(),
            Self::Block => Failure {
                why: text!("wrong-no-block", cell, opponent),
                replies: winning_cells(&after, opponent)
                    .into_iter()
                    .take(1)
                    .collect(),
            },
            Self::TwoThreats => match threats[..] {
                [only] => Failure {
                    why: text!(
                        "wrong-one-threat",
                        cell,
                        opponent,
                        threat = board.name(only)
                    ),
                    replies: threats,
                },
                _ => text!("wrong-no-threat", cell).into(),
            },
            Self::Force => Failure {
                why: text!("wrong-loses", cell, opponent),
                replies: best_line(&after).into_iter().take(REPLIES_SHOWN).collect(),
            },
        }
    }
}

pub(super) fn are_joined(position: Option<Position>, names: [&String; 2]) -> bool {
    position.is_some_and(|position| {
        let [one, other] = names.map(|name| position.board().parse_cell(name).ok());
        let group = position.with_groups(one, position.to_play().opponent());
        other.is_some_and(|cell| group.contains(&cell))
    })
}

fn no_win(after: &Position, cell: &str) -> Text {
    let half = after.near_miss(after.to_play().opponent());
    match (half, Loop::latest(after).map(|it| it.kind)) {
        (Some(NearMiss::MobiusPath(_)), _) => text!("wrong-only-a-path", cell),
        (Some(NearMiss::MobiusLoop(_)), _) => text!("wrong-only-a-loop", cell),
        (None, Some(LoopType::Simple)) => text!("wrong-ring-shrinks", cell),
        (None, _) => text!("wrong-gap", cell),
    }
}
