//! How a run changes as it goes on: its boards, its rate of learning and the games that it keeps.

const RATE: f32 = 0.004;
/// Over this last share of the run, the rate falls to a twentieth.
const COOLING: f32 = 0.5;
/// Small boards teach a new network the most for their cost, so boards may have this many cells
/// at first, and one more after every so many games.
const FIRST_CELLS: usize = 50;
const GAMES_PER_CELL: usize = 100;
/// Trained weights would be spoiled by fitting a few games closely. So their rate rises from
/// nothing over this many games, none of which is dropped before then.
const WARMING_GAMES: usize = 3_000;
/// The games that are kept are saved after every round, so there must not be too many.
const MOST_KEPT: usize = 16_000;

/// What a run starts from.
#[derive(Clone, Copy)]
pub(super) enum Schedule {
    FromNothing,
    FromTrainedWeights,
}

impl Schedule {
    pub fn most_cells(self, played: usize) -> usize {
        match self {
            Self::FromNothing => FIRST_CELLS + played / GAMES_PER_CELL,
            Self::FromTrainedWeights => usize::MAX,
        }
    }

    pub fn rate(self, played: usize, total: usize) -> f32 {
        let left = 1.0 - played as f32 / total as f32;
        let warmth = match self {
            Self::FromNothing => 1.0,
            Self::FromTrainedWeights => 0.5 * (played as f32 / WARMING_GAMES as f32).min(1.0),
        };
        RATE * warmth * (left / COOLING).clamp(0.05, 1.0)
    }

    /// How many of the newest games the lessons come from.
    pub fn games_kept(self, played: usize) -> usize {
        match self {
            Self::FromNothing => (played / 4).clamp(500, MOST_KEPT),
            Self::FromTrainedWeights => (played / 2).clamp(WARMING_GAMES, MOST_KEPT),
        }
    }
}
