//! A board of Hex KB cut along a path or a loop, which is what names its type.

mod closing_line;

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::Vec2;

use crate::board::grid::Grid;
use crate::board::{Board, Node};
use crate::render::caption::{Caption, footnote, lettering};
use crate::render::layout::{Layout, Role, Tile, polygon};
use crate::render::paint::{Canvas, Ink, Mask, Palette, Type, ink};
use crate::render::painter::Painter;
use crate::render::trail::{Stroke, Trail};
use crate::rules::{Loop, LoopType, Position, Shape};
use crate::words::Text;
use closing_line::ClosingLine;

/// How far the tint of a piece fades in the margin.
const FADE: f32 = 0.62;

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let palette = Palette::board().clone().edges(ink::NIGHT, &ink::CUT_EDGES);
    ink::PIECES.iter().fold(palette, |palette, &tint| {
        (palette
            .edges(tint, &[ink::PENCIL, ink::GROUT])
            .edges(tint, &ink::CUT_EDGES))
        .edges(tint.mix(ink::NIGHT, FADE), &[ink::NIGHT, ink::WHITE])
    })
});

pub(in crate::render) fn explanation(position: &Position) -> Text {
    let Some(along) = Loop::latest(position) else {
        return text!("needs-a-win");
    };
    let how = match (along.is_path, has_hole_in_middle(position.board())) {
        (false, _) => text!("view-cut-loop"),
        (true, true) => text!("view-cut-over-hole"),
        (true, false) => text!("view-cut-round-outside"),
    };
    let result = match along.kind {
        LoopType::Simple => text!("view-cut-simple"),
        LoopType::Cylinder => text!("view-cut-cylinder"),
        LoopType::Mobius => text!("view-cut-mobius"),
        LoopType::DoubleMobius => text!("view-cut-double-mobius"),
    };
    Text::sentences([how, result])
}

fn has_hole_in_middle(board: &Board) -> bool {
    board.grid().and_then(Grid::klein).is_some()
}

/// Which piece every node lies in, and which cut edge runs between it and the path.
struct Cut {
    pieces: HashMap<Node, usize>,
    /// For a cell of the path and a neighbour that is off it.
    edges: HashMap<(Node, Node), usize>,
}

impl Cut {
    fn new(board: &Board, along: &Loop) -> Self {
        // Round a closed loop, the first node needs the steps to it and from it too.
        let mut path = along.line();
        path.extend(path.get(1).copied().filter(|_| !along.is_path));
        let pieces: HashMap<Node, usize> = (along.pieces.iter().enumerate())
            .flat_map(|(piece, own)| own.faces().iter().flatten().map(move |&node| (node, piece)))
            .filter(|(node, _)| !path.contains(node))
            .collect();
        let mut edges = HashMap::new();
        let mut mirrored = false;
        for step in path.windows(3) {
            let (before, here, after) = (step[0], step[1], step[2]);
            mirrored ^= board.edge(before, here).is_some_and(|edge| edge.twisted);
            let round = board.neighbours(here).iter().map(|edge| edge.node);
            let mut is_left = mirrored;
            for node in round
                .cycle()
                .skip_while(|&node| node != before)
                .skip(1)
                .take_while(|&node| node != before)
            {
                is_left ^= node == after;
                // Only a tube has two edges on one piece.
                let is_tube = along.kind == LoopType::Cylinder;
                edges.extend(
                    pieces
                        .get(&node)
                        .map(|&piece| ((here, node), if is_tube { is_left.into() } else { piece })),
                );
            }
        }
        Self { pieces, edges }
    }
}

pub(in crate::render) fn draw(position: &Position, caption: &Caption, along: &Loop) -> Canvas {
    let board = position.board();
    let layout = Layout::flat(board);
    let painter = Painter {
        board,
        layout: &layout,
    };
    let cut = Cut::new(board, along);
    let tints = if along.pieces.len() == 1 {
        &ink::PIECES[2..]
    } else {
        &ink::PIECES[..2]
    };
    let mut canvas = painter.surround(&PALETTE);
    let closing = ClosingLine::of(painter, along);
    let mut window_halves = HashMap::new();
    for (segment, outline) in closing.iter().flat_map(|closing| &closing.halves) {
        let piece = cut.pieces[&Node::Segment(*segment)];
        canvas.paint(&Mask::polygon(outline), tints[piece]);
        window_halves.insert(piece, polygon::centroid(outline));
    }
    for tile in &layout.tiles {
        let Some(&piece) = cut.pieces.get(&tile.cell.into()) else {
            continue;
        };
        let (fill, pencil) = match tile.role {
            Role::Margin => (
                tints[piece].mix(ink::NIGHT, FADE),
                ink::WHITE.mix(ink::NIGHT, 0.25),
            ),
            _ => (tints[piece], ink::PENCIL),
        };
        painter.fill(&mut canvas, tile, fill);
        painter.name(&mut canvas, tile, pencil);
    }
    open(&mut canvas, painter, along, &cut, closing);
    for (piece, own) in along.pieces.iter().enumerate() {
        let (name, remark) = words(own.shape());
        let tile = roomiest(&layout, |tile| {
            cut.pieces.get(&tile.cell.into()) == Some(&piece)
        });
        if let Some(&place) = tile.map(|tile| &tile.centre).or(window_halves.get(&piece)) {
            sign(
                &mut canvas,
                place,
                &lettering(&name, caption.language),
                tints[piece],
            );
        }
        let edges = if own.shape() == Shape::Tube {
            [0, 1]
        } else {
            [piece; 2]
        };
        footnote(&mut canvas, caption.language, &remark, |canvas, ends| {
            swatch(canvas, ends, tints[piece], edges)
        });
    }
    let cut_line = match (along.is_path, has_hole_in_middle(board)) {
        (false, _) => text!("cut-loop"),
        (true, true) => text!("cut-over-hole"),
        (true, false) => text!("cut-round-outside"),
    };
    footnote(&mut canvas, caption.language, &cut_line, |canvas, ends| {
        Stroke::Solid.sample(canvas, ends)
    });
    let title = text!("cut-title", kind = along.name());
    caption.titled(position, title).draw(&mut canvas);
    canvas
}

/// Takes out the cells of the path, colours the edges that this leaves, and draws the path.
fn open(
    canvas: &mut Canvas,
    painter: Painter,
    along: &Loop,
    cut: &Cut,
    closing: Option<ClosingLine>,
) {
    let layout = painter.layout;
    let removed = || {
        layout
            .tiles
            .iter()
            .filter(|tile| !cut.pieces.contains_key(&tile.cell.into()))
    };
    for tile in removed() {
        canvas.paint(&Mask::polygon(&tile.grown(layout.gap())), ink::NIGHT);
    }
    for tile in removed() {
        for next in tile.touching.iter().map(|&i| &layout.tiles[i]) {
            if let Some(&edge) = cut.edges.get(&(tile.cell.into(), next.cell.into())) {
                canvas.paint(
                    &Mask::line(&tile.border(next), painter.pen() * 2.2),
                    ink::CUT_EDGES[edge],
                );
            }
        }
    }
    let trail = Trail {
        colour: along.colour,
        nodes: along.line(),
        stroke: Stroke::Solid,
        label: Text::default(),
    };
    let lines: Vec<_> = trail
        .lines(layout)
        .into_iter()
        .chain(closing.map(|closing| closing.line))
        .collect();
    Stroke::Solid.draw(canvas, &lines, painter.pen() * 2.0);
    for tile in removed() {
        painter.stone(
            canvas,
            &Tile {
                radius: tile.radius * 0.8,
                ..tile.clone()
            },
            along.colour,
        );
    }
}

fn words(shape: Shape) -> (Text, Text) {
    match shape {
        Shape::Disc => (text!("piece-disc"), text!("piece-disc-note")),
        Shape::PuncturedBottle => (text!("piece-rest"), text!("piece-rest-note")),
        Shape::Tube => (text!("piece-tube"), text!("piece-tube-note")),
        Shape::MobiusBand => (text!("piece-band"), text!("piece-band-note")),
    }
}

/// The tile of a piece that is farthest from all that is not the piece.
fn roomiest(layout: &Layout, is_in: impl Fn(&Tile) -> bool) -> Option<&Tile> {
    let is_inside = |tile: &&Tile| is_in(tile) && tile.role != Role::Margin;
    // A sign is wide, so room to the side counts for less.
    let distance = |a: Vec2, b: Vec2| ((a - b) * Vec2::new(0.55, 1.0)).length();
    let room = |tile: &&Tile| {
        let others = layout
            .tiles
            .iter()
            .filter(|other| !is_inside(other))
            .map(|other| other.centre);
        let spines = layout
            .bands
            .iter()
            .flat_map(|band| band.spine.iter().copied());
        others
            .chain(spines)
            .chain(layout.holes.iter().copied())
            .map(|point| distance(point, tile.centre))
            .fold(f32::INFINITY, f32::min)
    };
    let best = layout
        .tiles
        .iter()
        .filter(is_inside)
        .max_by(|a, b| room(a).total_cmp(&room(b)));
    best.filter(|tile| room(tile) > 0.8 * layout.pitch)
}

fn sign(canvas: &mut Canvas, centre: Vec2, text: &str, tint: Ink) {
    let font = Type::bold(29.0);
    let half = Vec2::X * (font.width(text) / 2.0 - 6.0);
    canvas.paint(
        &Mask::line(&[centre - half, centre + half], 44.0),
        ink::NIGHT,
    );
    canvas.paint(&font.centred(text, centre), tint);
}

/// A strip of a piece between its cut edges.
fn swatch(canvas: &mut Canvas, [from, to]: [Vec2; 2], tint: Ink, edges: [usize; 2]) {
    let half = Vec2::Y * 12.0;
    canvas.paint(
        &Mask::polygon(&[from - half, to - half, to + half, from + half]),
        tint,
    );
    for (shift, edge) in [-half, half].into_iter().zip(edges) {
        canvas.paint(
            &Mask::line(&[from + shift, to + shift], 7.0),
            ink::CUT_EDGES[edge],
        );
    }
}

#[cfg(test)]
mod tests;
