//! The stones on a board, judged move by move.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::groups::Groups;
use super::network::Network;
use super::window::WindowBridge;
use super::{IllegalMove, Move, NearMiss, Proof, slot, slot_count};
use crate::board::{Board, ByColour, Cell, Colour, Node};

/// Whether the stones have decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Play goes on.
    Open,
    /// The last move won.
    Won(Colour),
    /// The board is full and nobody has won, which needs a face larger than a triangle.
    Drawn,
}

/// A board and the legal moves that have been made on it.
#[derive(Clone)]
pub struct Position {
    board: Arc<Board>,
    moves: Vec<Move>,
    stones: Vec<Option<Colour>>,
    groups: Groups,
    bridges: ByColour<Option<WindowBridge>>,
    owns_one_sided_loop: ByColour<bool>,
    empty_count: usize,
    to_play: Colour,
    status: Status,
    /// Found when first asked for. No move follows a win, so it never goes stale.
    proof: OnceLock<Option<Proof>>,
}

impl Position {
    /// The empty board, with Red to play.
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            moves: Vec::with_capacity(board.cell_count() + 1),
            stones: vec![None; board.cell_count()],
            groups: Groups::new(slot_count(&board)),
            bridges: ByColour::from_fn(|colour| WindowBridge::of(&board, colour)),
            owns_one_sided_loop: ByColour::from_fn(|_| false),
            empty_count: board.cell_count(),
            to_play: Colour::Red,
            status: Status::Open,
            proof: OnceLock::new(),
            board,
        }
    }

    /// The board that the stones lie on.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Makes a move for the colour to play. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.apply(mv);
        Ok(())
    }

    /// The moves so far. The swap counts as one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The colour of the next stone. It is still Blue after a swap, when the players exchange
    /// colours.
    pub fn to_play(&self) -> Colour {
        self.to_play
    }

    /// The stone on `cell`, if any.
    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        self.stones.get(cell.index()).copied().flatten()
    }

    /// The cells without a stone, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.board.cells();
        cells.filter(|&cell| self.stone(cell).is_none())
    }

    /// The cell that was claimed last.
    pub fn last_stone(&self) -> Option<Cell> {
        self.moves.iter().rev().find_map(|&mv| match mv {
            Move::Place(cell) => Some(cell),
            Move::Swap => None,
        })
    }

    /// Whether the rules allow a swap now.
    pub fn can_swap(&self) -> bool {
        self.check(Move::Swap).is_ok()
    }

    /// Whether the second player took over Red.
    pub fn is_swapped(&self) -> bool {
        self.moves.get(1) == Some(&Move::Swap)
    }

    /// The position after the first `moves` moves, or after all of them if there are fewer.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = Self::new(self.board.clone());
        for &mv in self.moves.iter().take(moves) {
            earlier.apply(mv);
        }
        earlier
    }

    /// Whether the game is open, won or drawn.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The winning path or loop, once there is one.
    pub fn proof(&self) -> Option<Proof> {
        match self.status {
            Status::Won(winner) => self.proof.get_or_init(|| Proof::find(self, winner)).clone(),
            Status::Open | Status::Drawn => None,
        }
    }

    /// The half of a Möbius win that `colour` holds in an open game, if any.
    pub fn near_miss(&self, colour: Colour) -> Option<NearMiss> {
        let bridge = self.bridges[colour].filter(|_| self.status == Status::Open)?;
        let network = || Network::of(self, colour);
        if self.owns_one_sided_loop[colour] {
            network().one_sided_loop().map(NearMiss::MobiusLoop)
        } else {
            let twisted = self.connection_twist(bridge)?;
            let path = network().path(bridge.ends, twisted);
            path.map(NearMiss::MobiusPath)
        }
    }

    /// Who holds `node`. A segment acts as a stone that is there from the start.
    pub(crate) fn owner(&self, node: Node) -> Option<Colour> {
        match node {
            Node::Cell(cell) => self.stone(cell),
            Node::Segment(segment) => Some(segment.colour()),
        }
    }

    /// A copy in which `to_play` moves next, even out of turn: for spotting threats, and for
    /// setting up a board. [`Self::after`] does not replay such a change of turn.
    pub(crate) fn with_turn(&self, to_play: Colour) -> Self {
        Self {
            to_play,
            ..self.clone()
        }
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let variant = self.board.variant();
        match mv {
            _ if self.status != Status::Open => Err(IllegalMove::GameOver),
            Move::Swap if !variant.allows_swap() => Err(IllegalMove::NoSwapIn(variant)),
            Move::Swap if self.moves.len() != 1 || self.to_play != Colour::Blue => {
                Err(IllegalMove::NoSwapNow)
            }
            Move::Swap => Ok(()),
            Move::Place(cell) => match self.stones.get(cell.index()) {
                None => Err(IllegalMove::OffBoard),
                Some(None) => Ok(()),
                Some(&Some(by)) => Err(IllegalMove::Taken {
                    cell: self.board.name(cell).to_owned(),
                    by,
                }),
            },
        }
    }

    fn apply(&mut self, mv: Move) {
        let colour = self.to_play();
        self.moves.push(mv);
        let Move::Place(cell) = mv else { return };
        self.stones[cell.index()] = Some(colour);
        self.empty_count -= 1;
        self.to_play = colour.opponent();
        for next in self.board.neighbours(cell) {
            if self.owner(next.node) == Some(colour) {
                let other = slot(&self.board, next.node);
                self.owns_one_sided_loop[colour] |=
                    self.groups.join(cell.index(), other, next.twisted);
            }
        }
        if self.has_won(colour) {
            self.status = Status::Won(colour);
        } else if self.empty_count == 0 {
            self.status = Status::Drawn;
        }
    }

    fn has_won(&self, colour: Colour) -> bool {
        let owns_loop = self.owns_one_sided_loop[colour];
        match self.bridges[colour] {
            None => owns_loop,
            Some(bridge) => self
                .connection_twist(bridge)
                .is_some_and(|twisted| owns_loop || twisted == bridge.twisted),
        }
    }

    fn connection_twist(&self, bridge: WindowBridge) -> Option<bool> {
        let [from, to] = bridge.ends.map(|end| slot(&self.board, end));
        self.groups.twist_between(from, to)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.board.id())?;
        for mv in &self.moves {
            write!(f, " {}", mv.name(&self.board))?;
        }
        Ok(())
    }
}
