//! A position with marks that explain something: a numbered line, a winning net, a chosen stone.

use std::collections::BTreeSet;

use glam::Vec2;

use super::caption::{Caption, describe, footnote};
use super::layout::{Role, Tile};
use super::paint::{Canvas, Mask, Type, ink};
use super::painter::Painter;
use super::picture::Picture;
use super::prepared::PreparedBoard;
use super::trail::Trail;
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position};

/// The most moves of a line that its key spells out.
const MOVES_IN_KEY: usize = 8;

/// The board as it is played on, with further marks. Each mark shows at every copy of its cell.
///
/// ```
/// use crosscap::render::{Caption, Diagram};
/// use crosscap::{board::Board, rules::{Move, Position}};
///
/// let mut position = Position::new(Board::builtin("hex-5")?);
/// for name in ["c3", "c2", "d2"] {
///     position.play(Move::parse(position.board(), name)?)?;
/// }
/// let picture = Diagram::new().line_after(1).draw(&position, &Caption::default());
/// assert!(picture.alt_text.contains("1. c2, 2. d2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    title: Option<String>,
    line_after: Option<usize>,
    net: Option<Net>,
    chosen: Option<Cell>,
}

/// The empty cells that one colour's win needs.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Net {
    colour: Colour,
    cells: BTreeSet<Cell>,
}

impl Diagram {
    /// A diagram with no marks yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a title in place of "Red to play" or the result.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Numbers the position's moves from 1, leaving out the first `moves` of them.
    pub fn line_after(mut self, moves: usize) -> Self {
        self.line_after = Some(moves);
        self
    }

    /// Marks a winning net: the empty cells that the win needs, and the winner's groups that
    /// touch them. The other colour's stones are drawn pale.
    pub fn net(mut self, winner: Colour, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.net = Some(Net {
            colour: winner,
            cells: cells.into_iter().collect(),
        });
        self
    }

    /// Shows a stone of the colour to play on `cell`, as chosen but not yet played.
    pub fn chosen(mut self, cell: Cell) -> Self {
        self.chosen = Some(cell);
        self
    }

    /// Draws the diagram. A net or a choice ignores cells that are not empty cells of the board.
    pub fn draw(&self, position: &Position, caption: &Caption) -> Picture {
        let prepared = PreparedBoard::flat(position.board());
        let painter = prepared.painter();
        let mut sentences = Vec::from_iter(self.title.clone());
        let trails = Trail::all(position);
        let mut canvas = match &self.net {
            Some(net) => {
                let mut canvas = prepared.with_stones(|_| None);
                sentences.push(net.draw(&mut canvas, painter, position));
                canvas
            }
            None => prepared.under_trails(position, &trails),
        };
        prepared.mark(&mut canvas, &trails, position.last_stone());
        if let Some(moves) = self.line_after.filter(|&n| n < position.moves().len()) {
            sentences.push(number_line(&mut canvas, painter, position, moves));
        }
        if let Some(cell) = self.chosen.filter(|&cell| is_empty(position, cell)) {
            sentences.push(show_choice(&mut canvas, painter, position.to_play(), cell));
        }
        match &self.title {
            Some(title) => caption.titled(position, title),
            None => caption.heading(position),
        }
        .draw(&mut canvas);
        let lead: Vec<String> = sentences.into_iter().map(|text| text + ".").collect();
        let alt_text = describe(&lead.join(" "), position, &caption.state(position));
        Picture::still(&canvas, alt_text)
    }
}

fn is_empty(position: &Position, cell: Cell) -> bool {
    cell.index() < position.board().cell_count() && position.stone(cell).is_none()
}

impl Net {
    fn needed(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|&cell| is_empty(position, cell))
    }

    /// The needed cells, and the winner's groups that touch them.
    fn region(&self, position: &Position) -> BTreeSet<Cell> {
        let mut region = BTreeSet::new();
        let mut pending: Vec<Cell> = self.needed(position).collect();
        while let Some(cell) = pending.pop() {
            if region.insert(cell) {
                let neighbours = position.board().neighbours(cell).iter();
                pending.extend(
                    neighbours
                        .filter_map(|edge| edge.node.cell())
                        .filter(|&next| position.stone(next) == Some(self.colour)),
                );
            }
        }
        region
    }

    /// Draws the net and all the stones on an empty board, and returns the net in words.
    fn draw(&self, canvas: &mut Canvas, painter: Painter, position: &Position) -> String {
        let (region, tiles) = (self.region(position), &painter.layout.tiles);
        let inside = || tiles.iter().filter(|tile| region.contains(&tile.cell));
        for tile in inside() {
            let fill = match tile.role {
                Role::Margin => ink::GOLD.mix(ink::NIGHT, 0.25),
                Role::Home | Role::Twin => ink::GOLD,
            };
            painter.fill(canvas, tile, fill);
            painter.name(canvas, tile, ink::NIGHT);
        }
        for tile in inside() {
            let neighbours = tile.touching.iter().map(|&i| &tiles[i]);
            for next in neighbours.filter(|next| !region.contains(&next.cell)) {
                canvas.paint(&Mask::line(&tile.border(next), painter.pen()), ink::NIGHT);
            }
        }
        for tile in tiles {
            match position.stone(tile.cell) {
                Some(colour) if colour == self.colour => painter.stone(canvas, tile, colour),
                Some(colour) => painter.pale_stone(canvas, tile, colour),
                None => {}
            }
        }
        let label = text!("diagram-net", colour = self.colour).plain();
        if !region.is_empty() {
            footnote(canvas, &label, |canvas, ends| {
                canvas.paint(&Mask::line(&ends, 26.0), ink::GOLD);
            });
        }
        let names = self.needed(position).map(|cell| painter.board.name(cell));
        format!("{label}: {}", names.collect::<Vec<_>>().join(" "))
    }
}

/// Numbers the stones that follow the first `skipped` moves, and returns the line in words.
fn number_line(
    canvas: &mut Canvas,
    painter: Painter,
    position: &Position,
    skipped: usize,
) -> String {
    let mut steps = Vec::new();
    for (number, &played) in (1..).zip(&position.moves()[skipped..]) {
        steps.push(format!("{number}. {}", played.name(painter.board)));
        if let Move::Place(cell) = played
            && let Some(colour) = position.stone(cell)
        {
            for tile in painter.layout.tiles_of(cell) {
                numbered_stone(canvas, (tile.centre, tile.radius), colour, number);
            }
        }
    }
    let mut key = steps[..steps.len().min(MOVES_IN_KEY)].join("  ");
    if steps.len() > MOVES_IN_KEY {
        key += " …";
    }
    footnote(canvas, &key, |canvas, [from, to]| {
        let first = position.after(skipped).to_play();
        numbered_stone(canvas, (from.midpoint(to), 18.0), first, 1);
    });
    text!("alt-line", moves = steps.join(", ")).plain()
}

/// A white face inside a ring of the stone's colour, so that a number is never read as a name.
fn numbered_stone(
    canvas: &mut Canvas,
    (centre, radius): (Vec2, f32),
    colour: Colour,
    number: usize,
) {
    let (text, face) = (number.to_string(), radius * 0.68);
    canvas.paint(&Mask::disc(centre, radius), ink::STONE[colour]);
    canvas.paint(&Mask::disc(centre, face), ink::WHITE);
    let font = Type::bold(face * 2.0).fitted(&text, face * 1.7);
    canvas.paint(&font.centred(&text, centre), ink::NIGHT);
}

/// Draws a stone in a gold ring, unfaded even in the margin, and returns the choice in words.
fn show_choice(canvas: &mut Canvas, painter: Painter, colour: Colour, cell: Cell) -> String {
    let pen = painter.pen();
    for tile in painter.layout.tiles_of(cell) {
        for (pens, ink) in [(3.2, ink::NIGHT), (2.5, ink::GOLD), (0.5, ink::NIGHT)] {
            canvas.paint(&Mask::disc(tile.centre, tile.radius + pens * pen), ink);
        }
        let unfaded = Tile {
            role: Role::Home,
            ..tile.clone()
        };
        painter.stone(canvas, &unfaded, colour);
    }
    let label = text!("diagram-chosen", cell = painter.board.name(cell)).plain();
    footnote(canvas, &label, |canvas, [from, to]| {
        for (radius, ink) in [
            (18.0, ink::GOLD),
            (12.0, ink::NIGHT),
            (10.0, ink::STONE[colour]),
        ] {
            canvas.paint(&Mask::disc(from.midpoint(to), radius), ink);
        }
    });
    label
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::board::{Board, Family};
    use crate::render::layout::Layout;
    use crate::render::testing::random_game;

    /// The cells of `layout` that look different in two diagrams, once for each copy that does.
    fn changed(layout: &Layout, position: &Position, diagram: &Diagram) -> Vec<Cell> {
        let [plain, marked] = [&Diagram::new(), diagram].map(|diagram| {
            let picture = diagram.draw(position, &Caption::default());
            image::load_from_memory(&picture.bytes).unwrap().to_rgb8()
        });
        let differs = |tile: &&Tile| {
            let at = (tile.centre + Vec2::Y * tile.radius * 0.6).as_uvec2();
            plain[at.into()] != marked[at.into()]
        };
        let tiles = layout.tiles.iter().filter(differs);
        tiles.map(|tile| tile.cell).collect()
    }

    fn copies(layout: &Layout, cells: &[Cell]) -> Vec<Cell> {
        let all = layout.tiles.iter().map(|tile| tile.cell);
        all.filter(|cell| cells.contains(cell)).collect()
    }

    #[test]
    fn each_mark_shows_at_every_copy_of_its_cells_and_nowhere_else() {
        for family in Family::all() {
            let board = Board::builtin(family.name()).unwrap();
            let layout = Layout::flat(&board);
            let empty = Position::new(Arc::clone(&board));
            let most_copies = |&cell: &Cell| layout.tiles_of(cell).count();
            let cell = board.cells().max_by_key(most_copies).unwrap();
            for diagram in [
                Diagram::new().chosen(cell),
                Diagram::new().net(Colour::Red, [cell]),
            ] {
                assert_eq!(changed(&layout, &empty, &diagram), copies(&layout, &[cell]));
            }
            let game = random_game(&board, 1).after(6);
            let line = [5, 6].map(|moves| game.after(moves).last_stone().unwrap());
            assert_eq!(
                changed(&layout, &game, &Diagram::new().line_after(4)),
                copies(&layout, &line)
            );
        }
    }

    #[test]
    fn a_net_takes_in_the_winners_groups_across_a_seam() {
        let board = Board::builtin("klein").unwrap();
        let cell = |name| board.parse_cell(name).unwrap();
        let mut position = Position::new(Arc::clone(&board));
        for name in ["e10", "b1", "e9", "k5", "j7"] {
            position.play(Move::Place(cell(name))).unwrap();
        }
        let net = Net {
            colour: Colour::Red,
            cells: [cell("a1")].into(),
        };
        assert_eq!(net.region(&position), ["a1", "e10", "e9"].map(cell).into());
    }

    #[test]
    fn marks_that_do_not_apply_are_left_out() {
        let game = random_game(&Board::builtin("hex-5").unwrap(), 1).after(3);
        let off_board = Board::builtin("hex-9").unwrap().cells().last().unwrap();
        let plain = Diagram::new().draw(&game, &Caption::default());
        for diagram in [
            Diagram::new().line_after(99),
            Diagram::new().chosen(off_board),
            Diagram::new().chosen(game.last_stone().unwrap()),
        ] {
            assert_eq!(diagram.draw(&game, &Caption::default()), plain);
        }
    }
}
