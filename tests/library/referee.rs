//! A slow, plain referee that shares no code with the rules. It reads only a board's faces.
//!
//! It never uses the board's twists: a loop is one-sided when someone walking along it with a
//! hand on its left-hand faces comes back on the other side.

use std::collections::{BTreeMap, BTreeSet};

use crosscap::board::{Board, Colour, Node, Segment};
use crosscap::rules::{Position, Proof, WinType};

pub fn segments(colour: Colour) -> [Node; 2] {
    Segment::pair(colour).map(Node::Segment)
}

pub fn owner(position: &Position, node: Node) -> Option<Colour> {
    match node {
        Node::Cell(cell) => position.stone(cell),
        Node::Segment(segment) => Some(segment.colour()),
    }
}

fn edges(polygon: &[Node]) -> impl Iterator<Item = BTreeSet<Node>> {
    (0..polygon.len()).map(|i| [polygon[i], polygon[(i + 1) % polygon.len()]].into())
}

/// A closed surface: the board, with its window bridged for one colour.
pub struct Surface {
    faces: Vec<Vec<Node>>,
    beside: BTreeMap<BTreeSet<Node>, Vec<usize>>,
}

impl Surface {
    pub fn new(board: &Board, colour: Colour) -> Self {
        let mut faces = board.faces().to_vec();
        if board.has_window() {
            let [a, b] = segments(colour);
            faces.extend(segments(colour.opponent()).map(|c| vec![a, b, c]));
        }
        let mut beside = BTreeMap::<_, Vec<_>>::new();
        for (index, face) in faces.iter().enumerate() {
            edges(face).for_each(|edge| beside.entry(edge).or_default().push(index));
        }
        Self { faces, beside }
    }

    fn across(&self, edge: &BTreeSet<Node>, face: usize) -> usize {
        self.beside[edge].iter().sum::<usize>() - face
    }

    pub fn is_one_sided(&self, closed_loop: &[Node]) -> bool {
        let steps: Vec<_> = edges(closed_loop).collect();
        let start = self.beside[&steps[0]][0];
        let (mut face, mut edge) = (start, steps[0].clone());
        for i in (1..steps.len()).chain([0]) {
            // Turn about the next node, face by face, until the loop goes on.
            loop {
                edge = edges(&self.faces[face])
                    .find(|other| other.contains(&closed_loop[i]) && *other != edge)
                    .unwrap();
                if edge == steps[i] {
                    break;
                }
                face = self.across(&edge, face);
            }
        }
        face != start
    }

    /// The type of a bridged path, by the size of the piece that holds the first face.
    pub fn path_type(&self, path: &[Node]) -> WinType {
        if self.is_one_sided(path) {
            return WinType::Mobius;
        }
        let cut: BTreeSet<_> = edges(path).collect();
        let (mut piece, mut frontier) = (BTreeSet::new(), vec![0]);
        while let Some(face) = frontier.pop() {
            if piece.insert(face) {
                let open = edges(&self.faces[face]).filter(|edge| !cut.contains(edge));
                frontier.extend(open.map(|edge| self.across(&edge, face)));
            }
        }
        let nodes: BTreeSet<_> = piece.iter().flat_map(|&face| &self.faces[face]).collect();
        // With triangles only, 2E = 3F + the length of the cut.
        if piece.len() == self.faces.len() {
            WinType::Cylinder
        } else if 2 * nodes.len() == piece.len() + path.len() {
            WinType::DoubleMobius
        } else {
            WinType::Simple
        }
    }
}

/// Fails unless `nodes` are distinct, of `colour`, and each beside the next.
fn assert_chain(position: &Position, colour: Colour, nodes: &[Node], closed: bool) {
    let distinct: BTreeSet<_> = nodes.iter().collect();
    assert!(nodes.len() >= 3, "{position:?}");
    assert_eq!(distinct.len(), nodes.len(), "a repeat in {position:?}");
    for &node in nodes {
        assert_eq!(owner(position, node), Some(colour), "{position:?}");
    }
    for step in edges(nodes).take(nodes.len() - usize::from(!closed)) {
        let mut faces = position.board().faces().iter();
        let is_edge = faces.any(|face| edges(face).any(|edge| edge == step));
        assert!(is_edge, "a gap at {step:?} in {position:?}");
    }
}

pub fn assert_one_sided_loop(position: &Position, colour: Colour, nodes: &[Node]) {
    assert_chain(position, colour, nodes, true);
    let surface = Surface::new(position.board(), colour);
    assert!(surface.is_one_sided(nodes), "{position:?}");
}

pub fn assert_path(position: &Position, colour: Colour, nodes: &[Node], expected: WinType) {
    assert_chain(position, colour, nodes, false);
    assert_eq!([nodes[0], nodes[nodes.len() - 1]], segments(colour));
    let surface = Surface::new(position.board(), colour);
    assert_eq!(surface.path_type(nodes), expected, "{position:?}");
}

/// Fails unless `proof` is a real path or loop of the winner's stones, of the announced type.
pub fn assert_proof(position: &Position, proof: &Proof) {
    let (winner, path, closed_loop) = (proof.winner(), proof.path(), proof.closed_loop());
    match proof.win_type() {
        WinType::GlobalLoop => assert!(path.is_empty() && !position.board().has_window()),
        win_type => assert_path(position, winner, path, win_type),
    }
    match proof.win_type() {
        WinType::GlobalLoop | WinType::Mobius => {
            assert_one_sided_loop(position, winner, closed_loop);
        }
        _ => assert!(closed_loop.is_empty()),
    }
    let shared = path.iter().filter(|node| closed_loop.contains(node));
    assert!(shared.count() <= 1, "{position:?}");
}

/// Whether the nodes for which `owns` holds win for `colour`, from one spanning forest: the
/// path in it between the segments, and the loop that each further edge closes.
pub fn wins(board: &Board, colour: Colour, owns: impl Fn(Node) -> bool) -> bool {
    let surface = Surface::new(board, colour);
    let [first, second] = segments(colour);
    let ends = [first, second].into_iter().filter(|_| board.has_window());
    let mut routes = BTreeMap::<Node, Vec<Node>>::new();
    let mut has_loop = false;
    for root in ends.chain(board.cells().map(Node::Cell)) {
        if !owns(root) || routes.contains_key(&root) {
            continue;
        }
        routes.insert(root, vec![root]);
        let mut frontier = vec![root];
        while let Some(node) = frontier.pop() {
            let route = routes[&node].clone();
            for next in board.neighbours(node).iter().filter(|next| owns(next.node)) {
                if let Some(other) = routes.get(&next.node) {
                    let fork = route.iter().zip(other).take_while(|(a, b)| a == b).count();
                    let back = other[fork..].iter().rev();
                    let cycle: Vec<_> = route[fork - 1..].iter().chain(back).copied().collect();
                    has_loop = has_loop || cycle.len() > 2 && surface.is_one_sided(&cycle);
                } else {
                    routes.insert(next.node, [&route[..], &[next.node]].concat());
                    frontier.push(next.node);
                }
            }
        }
    }
    match routes.get(&second) {
        None => has_loop,
        Some(path) => path[0] == first && (has_loop || !surface.is_one_sided(path)),
    }
}
