//! Connections that the opponent cannot stop, built from smaller ones: Anshelevich's H-search,
//! on the double cover.
//!
//! A *link* joins two nodes, with a known twist, even if the opponent moves first. A *half link*
//! needs the first move. Each has a *carrier*, the empty cells that it uses. Two links end to end
//! make a link through a group, or a half link through an empty cell. Half links that have no
//! cell in common make a link.

use arrayvec::ArrayVec;

use super::cells::{Cells, Numbering};
use super::threats::Wins;
use crate::board::Colour;
use crate::engine::graph::{Graph, Lift};

/// Only the smallest carriers of each pair of nodes are kept. More find little, and slowly.
const MOST_LINKS: usize = 4;
const MOST_HALF_LINKS: usize = 10;
/// How many older half links may join a new one to make a link.
const MOST_PARTNERS: usize = 3;
/// The largest carrier between two empty cells. Such links are most of the work.
const MOST_BETWEEN_CELLS: u32 = 7;

#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: Lift,
    carrier: Cells,
    is_half: bool,
}

/// What is known between two nodes, with one twist.
#[derive(Default)]
struct Carriers {
    links: ArrayVec<Cells, MOST_LINKS>,
    halves: ArrayVec<Cells, MOST_HALF_LINKS>,
}

/// Room for one search after another.
#[derive(Default)]
pub(super) struct Links {
    /// Each node as a set, which is empty for a group.
    sets: Vec<Cells>,
    /// For each pair of nodes and each twist, its place in `known`. Place 0 stays empty.
    places: Vec<u32>,
    known: Vec<Carriers>,
    /// The links of each node.
    incident: Vec<Vec<(Lift, Cells)>>,
    /// New links by the size of their carriers. Taking the smallest first, none is superseded.
    waiting: Vec<Vec<Link>>,
    /// How many pairs of links have been tried end to end.
    pub pairs_tried: u64,
}

impl Links {
    pub fn find_wins(&mut self, graph: &Graph, numbering: &Numbering, colour: Colour) -> Wins {
        self.start(graph, numbering, colour);
        let goal =
            (graph.sides(colour)).map(|[a, b]| self.place(a.node(), b.twist(a.is_twisted())));
        for size in 0..self.waiting.len() {
            while let Some(link) = self.waiting[size].pop() {
                // A smaller one may have been found since it was proposed.
                if !self.is_new(link) {
                    continue;
                }
                self.record(link);
                let is_win = match goal {
                    Some(goal) => self.place(link.from, link.to) == goal,
                    None => link.from == link.to.node() && self.sets[link.from] == 0,
                };
                match (link.is_half, is_win) {
                    (true, _) => self.combine_halves(link),
                    (false, false) => self.extend(graph, link),
                    (false, true) => return self.wins(graph, colour),
                }
            }
        }
        self.wins(graph, colour)
    }

    fn start(&mut self, graph: &Graph, numbering: &Numbering, colour: Colour) {
        let count = graph.node_count();
        self.sets.clear();
        self.sets
            .extend(graph.cells.iter().map(|&cell| numbering.of(cell)));
        self.sets.resize(count, 0);
        self.places.clear();
        self.places.resize(2 * count * count, 0);
        self.known.clear();
        self.known.push(Carriers::default());
        self.incident
            .resize_with(self.incident.len().max(count), Vec::new);
        self.incident.iter_mut().for_each(Vec::clear);
        self.waiting.resize_with(Cells::BITS as usize + 1, Vec::new);
        self.waiting.iter_mut().for_each(Vec::clear);
        for from in 0..graph.cells.len() {
            for &to in graph.neighbours(from) {
                if to.node() > from && graph.group(to.node()).is_none_or(|g| g.colour == colour) {
                    self.propose(from, to, 0, false);
                }
            }
        }
    }

    #[inline]
    fn place(&self, from: usize, to: Lift) -> usize {
        let (low, high) = (from.min(to.node()), from.max(to.node()));
        2 * (low * self.sets.len() + high) + usize::from(to.is_twisted())
    }

    #[inline]
    fn carriers(&self, from: usize, to: Lift) -> &Carriers {
        &self.known[self.places[self.place(from, to)] as usize]
    }

    /// Whether there is room for the link, and no known one makes it needless.
    #[inline(always)]
    fn is_new(&self, link: Link) -> bool {
        let Carriers { links, halves } = self.carriers(link.from, link.to);
        let beats = |known: &[Cells]| known.iter().all(|known| known & !link.carrier != 0);
        !links.is_full() && beats(links) && (!link.is_half || !halves.is_full() && beats(halves))
    }

    #[inline(always)]
    fn propose(&mut self, from: usize, to: Lift, carrier: Cells, is_half: bool) {
        let link = Link {
            from,
            to,
            carrier,
            is_half,
        };
        let is_loop = from == to.node();
        if (!is_loop || to.is_twisted()) && self.is_new(link) {
            let size = carrier.count_ones();
            let is_between_cells = !is_loop && self.sets[from] != 0 && self.sets[to.node()] != 0;
            if !is_between_cells || size <= MOST_BETWEEN_CELLS {
                self.waiting[size as usize].push(link);
            }
        }
    }

    fn record(&mut self, link: Link) {
        let place = self.place(link.from, link.to);
        if self.places[place] == 0 {
            self.places[place] = self.known.len() as u32;
            self.known.push(Carriers::default());
        }
        let carriers = &mut self.known[self.places[place] as usize];
        match link.is_half {
            true => carriers.halves.push(link.carrier),
            false => carriers.links.push(link.carrier),
        }
    }

    /// Puts a new link end to end with each older one.
    fn extend(&mut self, graph: &Graph, link: Link) {
        let (from, to, twisted) = (link.from, link.to.node(), link.to.is_twisted());
        if from == to {
            return;
        }
        for (start, middle) in [(from, to), (to, from)] {
            // Without a twist, a way through a side is no use: the win could start from there.
            if !graph.is_twisted && graph.group(middle).is_some_and(|group| group.sides > 0) {
                continue;
            }
            let (taken, key) = (link.carrier | self.sets[start], self.sets[middle]);
            let others = std::mem::take(&mut self.incident[middle]);
            self.pairs_tried += others.len() as u64;
            for &(end, carrier) in &others {
                if carrier & taken | link.carrier & self.sets[end.node()] == 0 {
                    self.propose(
                        start,
                        end.twist(twisted),
                        link.carrier | carrier | key,
                        key != 0,
                    );
                }
            }
            self.incident[middle] = others;
        }
        self.incident[from].push((link.to, link.carrier));
        self.incident[to].push((Lift::new(from, twisted), link.carrier));
    }

    /// Makes links of a new half link and older ones, where they have no cell in common.
    fn combine_halves(&mut self, half: Link) {
        let halves = &self.carriers(half.from, half.to).halves;
        if halves
            .iter()
            .fold(Cells::MAX, |common, other| common & other)
            == 0
        {
            let halves = halves.clone();
            let mut propose = |carrier| self.propose(half.from, half.to, carrier, false);
            unite(
                &halves,
                half.carrier,
                half.carrier,
                MOST_PARTNERS,
                &mut propose,
            );
        }
    }

    /// Reads the wins off the links: a loop, a two-sided path, or a Möbius path and a loop.
    fn wins(&self, graph: &Graph, colour: Colour) -> Wins {
        let between = |from, to| {
            let Carriers { links, halves } = self.carriers(from, to);
            let links = links.iter().map(|&carrier| (carrier, false));
            links.chain(halves.iter().map(|&carrier| (carrier, true)))
        };
        let made = |is_made: bool| is_made.then_some((0, false));
        let mut loops = Vec::from_iter(made(graph.owns_one_sided_loop(colour)));
        for (node, &set) in self.sets.iter().enumerate() {
            // A loop through an empty cell needs the first move for that cell.
            let round = between(node, Lift::new(node, true)).filter(|&(_, half)| set == 0 || !half);
            loops.extend(round.map(|(carrier, is_half)| (carrier | set, is_half || set != 0)));
        }
        let Some([from, to]) = graph.sides(colour) else {
            return loops.into_iter().collect();
        };
        let (from, to) = (from.node(), to.twist(from.is_twisted()));
        let mobius_paths = between(from, to.twist(true)).chain(made(from == to.node()));
        let with_loops = mobius_paths.flat_map(|(path, is_half)| {
            let fits = move |ring: &&(Cells, bool)| path & ring.0 == 0 && !(is_half && ring.1);
            (loops.iter().filter(fits)).map(move |ring| (path | ring.0, is_half || ring.1))
        });
        between(from, to).chain(with_loops).collect()
    }
}

/// Adds up to `more` of `halves` to a `union`, until no cell is `common` to all.
fn unite(
    halves: &[Cells],
    common: Cells,
    union: Cells,
    more: usize,
    found: &mut impl FnMut(Cells),
) {
    for (index, &half) in halves.iter().enumerate() {
        if common & half == 0 {
            found(union | half);
        } else if more > 1 && common & half != common {
            unite(
                &halves[..index],
                common & half,
                union | half,
                more - 1,
                found,
            );
        }
    }
}
