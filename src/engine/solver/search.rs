//! The best-first search for a proof. Its tree holds only the positions that are still open.

use fastrand::Rng;

use super::cells::{Cells, Numbering};
use super::inferior::Inferior;
use super::links::Links;
use super::node::{Filled, Unproved};
use super::table::{Entry, Holding, Table};
use super::threats::{Threats, Wins};
use crate::board::{Board, Cell, Colour, Symmetry};
use crate::engine::graph::Graph;
use crate::engine::network::{Model, Network};
use crate::engine::stones::Stones;

/// With a lower chance than this, the mover's links are not worth finding.
const WORTH_A_LOOK: f32 = 0.3;
/// Apart from its links, a position takes about as long as so many pairs of them.
const WORK_OF_A_POSITION: u64 = 10_000;

/// `winner` wins, even if the opponent is given every empty cell that it does not need.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub winner: Colour,
    pub needs: Cells,
    /// A move that wins, if the winner is to play and needed a search to find it.
    pub key: Option<Cell>,
}

pub(super) enum State {
    Open(Box<Unproved>),
    Proved(Proof),
}

pub(super) struct Search {
    pub numbering: Numbering,
    graph: Graph,
    links: Links,
    table: Table,
    network: Network,
    model: &'static Model,
    /// Where each symmetry of the board takes each cell.
    symmetries: Vec<Vec<Cell>>,
    /// How many more nodes the tree has room for.
    room: isize,
    positions_seen: u64,
}

impl Search {
    /// Every face of `board` must be a triangle.
    pub fn new(board: &Board, in_play: Vec<Cell>, memory: usize) -> Self {
        // A node has up to a branch and a few carriers for each cell.
        let node_bytes = size_of::<Unproved>() + board.cell_count() + in_play.len() * 64;
        Self {
            numbering: Numbering::new(board, in_play),
            graph: Graph::new(board),
            links: Links::default(),
            table: Table::new(memory / 4 * 3),
            network: Network::new(board, Rng::with_seed(0)),
            model: Model::trained(),
            symmetries: vec![board.cells().collect()],
            room: (memory / 4 / node_bytes) as isize,
            positions_seen: 0,
        }
    }

    /// Finding them takes longer than a short search does.
    pub fn with_symmetries(self, board: &Board) -> Self {
        let images =
            |symmetry: Symmetry| symmetry.values().filter_map(|image| image.cell()).collect();
        Self {
            symmetries: board.symmetries().into_iter().map(images).collect(),
            ..self
        }
    }

    pub fn begin(&mut self, stones: Stones) -> State {
        self.look(stones, 0, true).0
    }

    /// Begins a search that proves the mover's win by a move, and so can name it.
    pub fn begin_with_moves(&mut self, stones: Stones) -> State {
        self.look(stones, 0, false).0
    }

    /// The work so far. It is a count, so it repeats, and it is roughly in proportion to the time.
    pub fn work(&self) -> u64 {
        self.links.pairs_tried + self.positions_seen * WORK_OF_A_POSITION
    }

    /// Searches until there is a proof. Before each position it asks `goes_on`, and tells it
    /// the work so far.
    pub fn finish(
        &mut self,
        mut state: State,
        goes_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<Proof> {
        loop {
            state = match state {
                State::Proved(proof) => return Some(proof),
                State::Open(node) if goes_on(self.work()) => self.advance(node).0,
                State::Open(node) => {
                    self.room += node.size() as isize;
                    return None;
                }
            };
        }
    }

    /// Proves a new position at a glance, or else makes its node. Also gives the mover's chance.
    fn look(&mut self, mut stones: Stones, played: Cells, may_skip_move: bool) -> (State, f32) {
        self.positions_seen += 1;
        let captured = self.inferior().fill_in(&mut stones);
        let position = Filled {
            stones,
            played,
            captured,
        };
        let (mover, opponent) = (
            position.stones.to_play(),
            position.stones.to_play().opponent(),
        );
        let certain = |proof: Proof| (State::Proved(proof), f32::from(proof.winner == mover));
        self.graph.read(&position.stones);
        let empty = self.numbering.of_all(self.graph.cells.iter().copied());
        let known = self.known_wins(&position, empty, opponent);
        let own = || {
            self.known_wins(&position, empty, mover)
                .smallest()
                .filter(|_| may_skip_move)
        };
        let has_won = Colour::ALL
            .into_iter()
            .find(|&colour| self.graph.has_won(colour));
        let recalled = (has_won.map(|winner| (winner, 0)))
            .or(known.sure.map(|needs| (opponent, needs)))
            .or_else(|| Some((mover, own()?)));
        if let Some((winner, needs)) = recalled {
            return certain(self.conclude(&position, winner, needs, 0));
        }

        let mut threats = Threats::new(empty, self.inferior().vulnerable(&position.stones));
        let found = self.links.find_wins(&self.graph, &self.numbering, opponent);
        (found.threats.into_iter().chain(known.threats)).for_each(|carrier| threats.add(carrier));
        let must_play = threats.must_play();
        if let Some(needs) = found
            .sure
            .or_else(|| (must_play == 0).then(|| threats.needs()))
        {
            return certain(self.conclude(&position, opponent, needs, 1));
        }
        let (chance, mut moves) = self.network.rate(self.model, &position.stones);
        if may_skip_move
            && chance > WORTH_A_LOOK
            && let Some(needs) = self
                .links
                .find_wins(&self.graph, &self.numbering, mover)
                .smallest()
        {
            return certain(self.conclude(&position, mover, needs, 1));
        }
        moves.retain(|&(cell, _)| self.numbering.of(cell) & must_play != 0);
        self.room -= 1;
        (
            State::Open(Unproved::new(position, threats, chance, moves)),
            chance,
        )
    }

    /// Searches one more position below `node`. Also gives the mover's chance there.
    fn advance(&mut self, mut node: Box<Unproved>) -> (State, f32) {
        let (index, mover) = (node.select(self.room > 0), node.position.stones.to_play());
        let (branch, position) = (&mut node.branches[index], &node.position);
        let (cell, set) = (branch.cell, self.numbering.of(branch.cell));
        let (below, chance) = match branch.node.take() {
            Some(below) => self.advance(below),
            None => self.look(position.stones.after(cell), position.played | set, true),
        };
        let chance = 1.0 - chance;
        node.work += 1;
        let (winner, needs) = match below {
            State::Open(below) => {
                branch.node = Some(below);
                branch.chances.add(chance);
                node.chances.add(chance);
                return (State::Open(node), chance);
            }
            State::Proved(proof) if proof.winner == mover => (mover, proof.needs | set),
            State::Proved(proof) => {
                self.refute(&mut node, proof.needs);
                if !node.branches.is_empty() {
                    return (State::Open(node), chance);
                }
                (proof.winner, node.threats.needs())
            }
        };
        self.room += node.size() as isize;
        let proof = self.conclude(&node.position, winner, needs, node.work);
        let key = (winner == mover).then_some(cell);
        (State::Proved(Proof { key, ..proof }), chance)
    }

    /// Drops the moves that fail to stop the opponent's win, or its image under a symmetry.
    fn refute(&mut self, node: &mut Unproved, needs: Cells) {
        let stones = &node.position.stones;
        for images in &self.symmetries {
            if (images.iter().enumerate())
                .all(|(cell, to)| stones.at(cell) == stones.at(to.index()))
            {
                let image = self.numbering.iter(needs).map(|cell| images[cell.index()]);
                node.threats.add(self.numbering.of_all(image));
            }
        }
        let must_play = node.threats.must_play();
        for dropped in node
            .branches
            .extract_if(.., |b| self.numbering.of(b.cell) & must_play == 0)
        {
            node.chances.remove(dropped.chances);
            self.room += dropped.node.map_or(0, |below| below.size() as isize);
        }
    }

    /// Remembers a win that took some `work`, and restates it for the position before filling in.
    fn conclude(&mut self, position: &Filled, winner: Colour, needs: Cells, work: u64) -> Proof {
        self.graph.read(&position.stones);
        let stones = self.inferior().stones_used(&position.stones, winner, needs);
        if work > 0 {
            let needs_first_move = winner == position.stones.to_play();
            let entry = Entry {
                stones,
                needs,
                needs_first_move,
                work,
            };
            self.table.insert(self.holding(position, winner), entry);
        }
        Proof {
            winner,
            needs: needs | stones & position.captured[winner],
            key: None,
        }
    }

    fn known_wins(&self, position: &Filled, empty: Cells, colour: Colour) -> Wins {
        self.table.find_wins(self.holding(position, colour), empty)
    }

    fn holding(&self, position: &Filled, colour: Colour) -> Holding {
        let is_held = |cell: &Cell| position.stones.at(cell.index()) == Some(colour);
        let stones = self
            .numbering
            .of_all(self.numbering.in_play().iter().copied().filter(is_held));
        Holding {
            colour,
            stones,
            played: position.played & stones,
        }
    }

    fn inferior(&self) -> Inferior<'_> {
        Inferior {
            graph: &self.graph,
            numbering: &self.numbering,
        }
    }
}
