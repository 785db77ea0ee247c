//! The kinds of game in a study, and playing one.

use fastrand::Rng;

use super::Settings;
use crate::board::{Board, Cell, Colour};
use crate::engine::{Budget, Method, Player, Search, Stop, opening};
use crate::rules::{IllegalMove, Move, Position, Status};

/// How a game departs from the engine's own play. No game uses the swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trial {
    /// Red must open here.
    Opening(Cell),
    /// The engine plays freely. The network varies its first stones, as a level does.
    Free,
    /// This colour's second stone falls on a random cell.
    Slip(Colour),
}

impl Trial {
    pub fn name(self, board: &Board) -> &str {
        match self {
            Self::Opening(cell) => board.name(cell),
            Self::Free => "free",
            Self::Slip(Colour::Red) => "red-slips",
            Self::Slip(Colour::Blue) => "blue-slips",
        }
    }

    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        let openings = board.cells().map(Self::Opening);
        (openings.chain([Self::Free])).chain(Colour::ALL.map(Self::Slip))
    }

    fn imposed_cell(self, position: &Position, rng: &mut Rng) -> Option<Cell> {
        match (self, position.moves().len()) {
            (Self::Opening(cell), 0) => Some(cell),
            (Self::Slip(colour), 2 | 3) if colour == position.to_play() => {
                rng.choice(Vec::from_iter(position.empty_cells()))
            }
            _ => None,
        }
    }
}

/// One game of a study. With the settings it fixes every move, whichever thread plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GameId {
    pub trial: Trial,
    pub number: u32,
}

impl GameId {
    pub fn play(self, settings: &Settings) -> Result<Position, IllegalMove> {
        let name = self.trial.name(&settings.board).bytes().map(u64::from);
        let mix = |seed, part| Rng::with_seed(seed).u64(..) ^ part;
        let mut rng = Rng::with_seed(name.chain([self.number.into()]).fold(settings.seed, mix));
        let search = Search::new(Budget::Simulations(settings.simulations)).seed(rng.u64(..));
        let search = search.method(settings.engine.method);
        let (mut player, stop) = (Player::new(search), Stop::default());
        let mut position = Position::new(settings.board.clone());
        // Playouts vary by chance, but the network has a few favourite lines.
        let would_repeat_itself = settings.engine.method == Method::Network;
        while position.status() == Status::Open {
            let mut cell = self.trial.imposed_cell(&position, &mut rng);
            if cell.is_none() && would_repeat_itself && opening::has_many_good_moves(&position) {
                cell = opening::varied(&position, search, &mut rng, &stop).map(|it| it.cell);
            }
            let search = || player.choose(&position, false, &stop);
            let Some(mv) = cell.map(Move::Place).or_else(search) else {
                break;
            };
            position.play(mv)?;
        }
        Ok(position)
    }
}
