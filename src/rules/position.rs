//! The stones on a board, judged move by move.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::groups::Groups;
use super::stone_graph::StoneGraph;
use super::window::WindowBridge;
use super::{IllegalMove, Move, NearMiss, Proof, slot, slot_count};
use crate::board::{Board, ByColour, Cell, Colour, Node};

/// Whether the stones have decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Play goes on.
    Open,
    /// The last move won, or the stones that were set up had won already.
    Won(Colour),
    /// The board is full and nobody has won, which needs a face larger than a triangle.
    Drawn,
}

/// A board, any stones that were set up on it, and the legal moves that have been made since.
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

    /// A position that starts with these stones, as a puzzle or a handicap game does. They are
    /// not moves, and may have won already. It refuses a cell that is off the board or named twice.
    ///
    /// ```
    /// use crosscap::board::{Board, Colour};
    /// use crosscap::rules::{Move, Position, Status};
    ///
    /// let board = Board::builtin("hex-2")?;
    /// let stones = [(board.parse_cell("a1")?, Colour::Blue)];
    /// let mut position = Position::set_up(board.clone(), stones, Colour::Blue)?;
    /// position.play(Move::parse(&board, "b1")?)?;
    /// assert_eq!(position.status(), Status::Won(Colour::Blue));
    /// assert_eq!(position.moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_up(
        board: Arc<Board>,
        stones: impl IntoIterator<Item = (Cell, Colour)>,
        to_play: Colour,
    ) -> Result<Self, IllegalMove> {
        let mut position = Self::new(board);
        for (cell, colour) in stones {
            position.check_empty(cell)?;
            position.put(cell, colour);
        }
        position.to_play = to_play;
        Ok(position)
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

    /// The moves so far. The swap counts as one; a pass, or a stone that was set up, does not.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the colour that made it. After a pass the colours do not alternate.
    pub fn turns(&self) -> impl Iterator<Item = (Colour, Move)> {
        let stone = |mv: Move| self.stone(mv.cell()?);
        (self.moves.iter()).map(move |&mv| (stone(mv).unwrap_or(Colour::Blue), mv))
    }

    /// The stones that were there before the first move, in reading order.
    pub fn setup_stones(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let mut stones = self.stones.clone();
        for cell in self.moves.iter().filter_map(|mv| mv.cell()) {
            stones[cell.index()] = None;
        }
        (self.board.cells().zip(stones)).filter_map(|(cell, stone)| Some((cell, stone?)))
    }

    /// Whether this is how an ordinary game starts: an empty board, with Red to play.
    pub(crate) fn is_start(&self) -> bool {
        self.stone_count() == 0 && self.to_play == Colour::Red
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.board.cell_count() - self.empty_count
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

    /// Some cells, and the groups of `colour` that touch them.
    pub(crate) fn with_groups(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        colour: Colour,
    ) -> BTreeSet<Cell> {
        let (mut region, mut pending) = (BTreeSet::new(), Vec::from_iter(cells));
        while let Some(cell) = pending.pop() {
            if region.insert(cell) {
                let neighbours = self
                    .board
                    .neighbours(cell)
                    .iter()
                    .filter_map(|it| it.node.cell());
                pending.extend(neighbours.filter(|&next| self.stone(next) == Some(colour)));
            }
        }
        region
    }

    /// The cell that was claimed last.
    pub fn last_stone(&self) -> Option<Cell> {
        self.moves.iter().rev().find_map(|mv| mv.cell())
    }

    /// Whether the rules allow a swap now.
    pub fn can_swap(&self) -> bool {
        self.check(Move::Swap).is_ok()
    }

    /// Whether the second player took over Red.
    pub fn is_swapped(&self) -> bool {
        self.moves.get(1) == Some(&Move::Swap)
    }

    /// The position after the first `moves` moves, or after all of them if there are fewer. The
    /// colour to play in it is the one that made the next move.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = Self::new(self.board.clone());
        for (cell, colour) in self.setup_stones() {
            earlier.put(cell, colour);
        }
        let mut turns = self.turns();
        for (colour, mv) in turns.by_ref().take(moves) {
            earlier.to_play = colour;
            earlier.apply(mv);
        }
        earlier.to_play = turns.next().map_or(self.to_play, |(colour, _)| colour);
        earlier
    }

    /// Whether `later` is this position with no more than further moves.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        self.board.id() == later.board.id()
            && self.setup_stones().eq(later.setup_stones())
            && self.turns().eq(later.turns().take(self.moves.len()))
    }

    /// The position in words that the command line reads back: `f7 swap-sides e6`, or
    /// `setup red b1 b2 blue a1 then pass c2`.
    pub(crate) fn notation(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for (colour, word) in [(Colour::Red, "red"), (Colour::Blue, "blue")] {
            let own = self.setup_stones().filter(|&(_, owner)| owner == colour);
            let mut names = own.map(|(cell, _)| self.board.name(cell)).peekable();
            words.extend(names.peek().map(|_| word));
            words.extend(names);
        }
        if !words.is_empty() {
            words.insert(0, "setup");
            words.push("then");
        }
        let moves = self.moves_and_passes(Colour::Red).into_iter();
        words.extend(moves.map(|(_, mv)| mv.map_or("pass", |mv| mv.name(&self.board))));
        words
    }

    /// The turns, starting with one of `first`, and with `None` wherever a colour must have passed.
    pub(crate) fn moves_and_passes(&self, first: Colour) -> Vec<(Colour, Option<Move>)> {
        let (mut turns, mut due) = (Vec::new(), first);
        for (colour, mv) in self.turns() {
            turns.extend((colour != due).then_some((due, None)));
            turns.push((colour, Some(mv)));
            due = mv.cell().map_or(colour, |_| colour.opponent());
        }
        turns.extend((self.to_play != due && self.status == Status::Open).then_some((due, None)));
        turns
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
        let graph = || StoneGraph::of(self, colour);
        if self.owns_one_sided_loop[colour] {
            graph().one_sided_loop().map(NearMiss::MobiusLoop)
        } else {
            let twisted = self.connection_twist(bridge)?;
            let path = graph().path(bridge.ends, twisted);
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

    /// A copy in which `to_play` moves next, even out of turn, as if the other colour had passed.
    #[must_use]
    pub fn with_turn(&self, to_play: Colour) -> Self {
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
            Move::Swap if !self.is_second_move() => Err(IllegalMove::NoSwapNow),
            Move::Swap => Ok(()),
            Move::Place(cell) => self.check_empty(cell),
        }
    }

    /// Whether Blue is to answer the opening move of an ordinary game.
    fn is_second_move(&self) -> bool {
        let movers = self.turns().map(|(colour, _)| colour);
        self.stone_count() == 1 && self.to_play == Colour::Blue && movers.eq([Colour::Red])
    }

    fn check_empty(&self, cell: Cell) -> Result<(), IllegalMove> {
        match self.stones.get(cell.index()) {
            None => Err(IllegalMove::OffBoard),
            Some(None) => Ok(()),
            Some(&Some(by)) => Err(IllegalMove::Taken {
                cell: self.board.name(cell).to_owned(),
                by,
            }),
        }
    }

    fn apply(&mut self, mv: Move) {
        self.moves.push(mv);
        if let Move::Place(cell) = mv {
            self.put(cell, self.to_play);
            self.to_play = self.to_play.opponent();
        }
    }

    /// A further stone never undoes a win, and the two colours cannot both have one.
    fn put(&mut self, cell: Cell, colour: Colour) {
        self.stones[cell.index()] = Some(colour);
        self.empty_count -= 1;
        for next in self.board.neighbours(cell) {
            if self.owner(next.node) == Some(colour) {
                let other = slot(&self.board, next.node);
                self.owns_one_sided_loop[colour] |=
                    self.groups.join(cell.index(), other, next.twisted);
            }
        }
        if self.has_won(colour) {
            self.status = Status::Won(colour);
        } else if self.empty_count == 0 && self.status == Status::Open {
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
        (self.notation().iter()).try_for_each(|word| write!(f, " {word}"))
    }
}
