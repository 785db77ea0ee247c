//! The ladder of strengths at which the engine plays.

use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::attention::Attention;
use super::opening::{self, Varied};
use super::player::Player;
use super::search::{Budget, Method, Search, Stop};
use crate::board::Board;
use crate::rules::{Move, Position, Status};
use crate::words::{Text, ToText};

/// How well the engine plays, from 1 to 12. It displays as "Level 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Level(u8);

/// How a level finds its moves.
#[derive(Clone, Copy)]
enum Skill {
    /// By one look at the position, in which it misses things.
    Glance(Attention),
    /// By a search of so many simulations.
    Search(u32),
}

const fn glance(absorbed: f32, reach: f32, sharpness: f32) -> Skill {
    Skill::Glance(Attention {
        absorbed,
        reach,
        sharpness,
    })
}

/// Tuned so that each beats the one below in about three games of four. The top steps are wider.
const LADDER: [(&str, Skill); 12] = [
    ("1", glance(0.93, 0.3, 0.1)),
    ("2", glance(0.64, 0.3, 0.4)),
    ("3", glance(0.4, 0.35, 0.55)),
    ("4", glance(0.23, 0.43, 0.68)),
    ("5", glance(0.085, 0.52, 0.85)),
    ("6", glance(0.035, 0.62, 1.05)),
    ("7", glance(0.015, 0.75, 1.4)),
    ("8", glance(0.0, 1.0, 3.0)),
    ("9", Skill::Search(8)),
    ("10", Skill::Search(64)),
    ("11", Skill::Search(600)),
    ("12", Skill::Search(8_000)),
];

/// Below this a level leaves the swap alone, since its players are still learning the rules.
const LOWEST_TO_SWAP: Level = Level(3);

#[expect(
    non_upper_case_globals,
    reason = "they read as the names that players use"
)]
impl Level {
    /// A first-time player can beat it.
    pub const Beginner: Self = Self(1);
    /// It connects and blocks, but does not look ahead.
    pub const Casual: Self = Self(6);
    /// It looks at the whole board, and seldom errs at first sight.
    pub const Strong: Self = Self(8);
    /// Full strength, at up to about a second of one core a move.
    pub const Expert: Self = Self(12);
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 12] = {
        let (mut all, mut index) = ([Self(1); 12], 0);
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The levels that have a name as well as a number.
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("beginner", Self::Beginner),
        ("casual", Self::Casual),
        ("strong", Self::Strong),
        ("expert", Self::Expert),
    ];

    /// The level with this number, if it is from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 12.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its number as commands and files write it, such as `5`.
    pub const fn id(self) -> &'static str {
        LADDER[self.0 as usize - 1].0
    }

    /// The next level up.
    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// The next level down.
    pub fn below(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    /// The search behind this level. For one that plays at a glance, that is one simulation.
    pub fn search(self, board: &Board) -> Search {
        match self.skill() {
            Skill::Glance(_) => Search::new(Budget::Simulations(1)).method(Method::Network),
            Skill::Search(simulations) => network_search(board, simulations),
        }
    }

    fn skill(self) -> Skill {
        LADDER[usize::from(self.0) - 1].1
    }
}

impl ToText for Level {
    fn to_text(&self) -> Text {
        text!("level", number = self.0)
    }
}

display_as_text!(Level);

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.id()
    }
}

/// Text that is no level's number or name.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a level is a number from 1 to 12, or beginner, casual, strong or expert")]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads `5`, `level 5` or a name such as `casual`, in any letter case.
    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let text = text.trim().to_lowercase();
        let named = Self::NAMED.into_iter().find(|&(name, _)| name == text);
        let numbered = || Self::new(text.trim_start_matches("level").trim().parse().ok()?);
        named
            .map(|(_, level)| level)
            .or_else(numbered)
            .ok_or(UnknownLevel)
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(text: String) -> Result<Self, UnknownLevel> {
        text.parse()
    }
}

/// The move of `level`, or `None` if the game is over. The same arguments give the same move.
///
/// `may_swap` says whether this game is played with the swap, where its rules have one. From
/// level 3 on, the engine then opens modestly as Red, and takes over a strong opening as Blue.
pub fn choose(position: &Position, level: Level, may_swap: bool, seed: u64) -> Option<Move> {
    level.choose(position, may_swap, seed, &Stop::default())
}

impl Level {
    pub(crate) fn choose(
        self,
        position: &Position,
        may_swap: bool,
        seed: u64,
        stop: &Stop,
    ) -> Option<Move> {
        if position.status() != Status::Open {
            return None;
        }
        let may_swap =
            may_swap && self >= LOWEST_TO_SWAP && position.board().variant().allows_swap();
        let can_swap = may_swap && position.can_swap();
        let search = self.search(position.board()).seed(seed);
        // Mixing in the move number lets one seed serve a whole game.
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position.moves().len() as u64);
        match self.skill() {
            _ if may_swap && position.is_start() => {
                opening::even(position, search, &mut rng, stop).map(Move::Place)
            }
            Skill::Glance(_) if can_swap && search.best(position)?.chance < 0.5 => Some(Move::Swap),
            Skill::Glance(attention) => attention.choose(position, &mut rng).map(Move::Place),
            Skill::Search(_) if opening::has_many_good_moves(position) => {
                let Varied { cell, best_chance } =
                    opening::varied(position, search, &mut rng, stop)?;
                Some(if can_swap && best_chance < 0.5 {
                    Move::Swap
                } else {
                    Move::Place(cell)
                })
            }
            Skill::Search(_) => Player::new(search).choose(position, may_swap, stop),
        }
    }
}

/// A search by the network of `simulations`, or of fewer on a large board, so that it takes no
/// longer there.
pub(super) fn network_search(board: &Board, simulations: u32) -> Search {
    const USUAL_CELLS: u32 = 121;
    let cells = USUAL_CELLS.max(board.cell_count() as u32);
    Search::new(Budget::Simulations(simulations * USUAL_CELLS / cells)).method(Method::Network)
}
