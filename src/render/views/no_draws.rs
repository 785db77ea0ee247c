//! Why Projective Hex has no draws: Kyle Miller's proof, from an idea of Ian Agol's.
//!
//! Every curve between Red and Blue is two-sided, so it bounds a disc. Filling the discs,
//! innermost first, leaves one colour, whose region was one-sided from the start.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::board::{Cell, Colour, Sphere};
use crate::render::caption::{Caption, footnote};
use crate::render::encode::Animation;
use crate::render::layout::Role;
use crate::render::paint::{Canvas, Mask, ink};
use crate::render::painter::Painter;
use crate::render::prepared::PreparedBoard;
use crate::render::trail::Trail;
use crate::rules::{Move, Position, Status};
use crate::words::Text;

/// A board with more discs than this fills several at a time.
const MOST_STEPS: usize = 10;

/// A full board.
struct Filling {
    /// The game played on at random until it was won.
    finished: Position,
    colours: Vec<Colour>,
}

impl Filling {
    /// The same position is always filled in the same way.
    fn of(position: &Position) -> Self {
        let seed = position.empty_cells().fold(0_u64, |seed, cell| {
            seed.wrapping_mul(31).wrapping_add(cell.index() as u64)
        });
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut empty: Vec<Cell> = position.empty_cells().collect();
        rng.shuffle(&mut empty);
        let mut finished = position.clone();
        for cell in empty {
            if finished.play(Move::Place(cell)).is_err() {
                break;
            }
        }
        let colour = |cell| {
            finished
                .stone(cell)
                .unwrap_or_else(|| Colour::ALL[rng.usize(..2)])
        };
        Self {
            colours: position.board().cells().map(colour).collect(),
            finished,
        }
    }
}

/// The regions that hold no other, smallest first. On the sphere each is a region with only one
/// neighbour; only one of each antipodal pair is returned.
fn innermost_discs(sphere: &Sphere, colours: &[Colour]) -> Vec<BTreeSet<Cell>> {
    let colour = |point: usize| colours[sphere.cell(point).index()];
    let mut region = vec![usize::MAX; sphere.points.len()];
    for start in 0..region.len() {
        let mut frontier = vec![start];
        while let Some(point) = frontier.pop() {
            if region[point] == usize::MAX && colour(point) == colour(start) {
                region[point] = start;
                frontier.extend(&sphere.neighbours[point]);
            }
        }
    }
    let disc = |&id: &usize| {
        let points = (0..region.len()).filter(|&point| region[point] == id);
        let beside: BTreeSet<usize> = points
            .clone()
            .flat_map(|point| &sphere.neighbours[point])
            .map(|&next| region[next])
            .filter(|&other| other != id)
            .collect();
        (beside.len() == 1).then(|| {
            points
                .map(|point| sphere.cell(point))
                .collect::<BTreeSet<_>>()
        })
    };
    let discs: BTreeSet<_> = region
        .iter()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter_map(disc)
        .collect();
    let mut discs: Vec<_> = discs.into_iter().collect();
    discs.sort_by_key(BTreeSet::len);
    discs
}

/// The cells that change colour at each step, until one colour is left.
fn steps(sphere: &Sphere, mut colours: Vec<Colour>) -> Vec<Vec<Cell>> {
    let at_once = innermost_discs(sphere, &colours).len().div_ceil(MOST_STEPS);
    std::iter::from_fn(|| {
        let cells: Vec<Cell> = innermost_discs(sphere, &colours)
            .into_iter()
            .take(at_once)
            .flatten()
            .collect();
        flip(&mut colours, &cells);
        (!cells.is_empty()).then_some(cells)
    })
    .collect()
}

fn flip(colours: &mut [Colour], cells: &[Cell]) {
    for cell in cells {
        colours[cell.index()] = colours[cell.index()].opponent();
    }
}

pub(in crate::render) fn explanation(is_won: bool) -> Text {
    let why = text!("view-no-draws");
    let example = (!is_won).then(|| text!("view-no-draws-example"));
    Text::sentences([why].into_iter().chain(example))
}

pub(in crate::render) fn animate(
    position: &Position,
    caption: &Caption,
    sphere: &Sphere,
) -> Vec<u8> {
    let prepared = PreparedBoard::flat(position.board());
    let painter = prepared.painter();
    let Filling {
        finished,
        colours: filled,
    } = Filling::of(position);
    let mut colours = filled.clone();
    let mut regions = prepared.with_stones(|_| None);
    footnote(
        &mut regions,
        caption.language,
        &text!("no-draws-borders"),
        |canvas, ends| canvas.paint(&Mask::line(&ends, 7.0), ink::WHITE),
    );
    let mut animation = Animation::new(&regions);
    let mut show = |mut canvas: Canvas, title: Text, millis| {
        let mut heading = caption.titled(position, title);
        if position.status() == Status::Open {
            heading.detail = text!("no-draws-example");
        }
        heading.draw(&mut canvas);
        animation.push(canvas, Duration::from_millis(millis));
    };

    let full = prepared.with_stones(|cell| Some(colours[cell.index()]));
    if position.empty_cells().next().is_some() {
        show(
            prepared.with_stones(|cell| position.stone(cell)),
            text!("no-draws-question"),
            1800,
        );
        show(full, text!("no-draws-fill"), 1800);
    } else {
        show(full, text!("no-draws-question"), 1800);
    }
    flood(&mut regions, painter, &colours, position.board().cells());
    show(
        with_curves(&regions, painter, &colours, &[]),
        text!("no-draws-draw"),
        2500,
    );
    for cells in steps(sphere, colours.clone()) {
        let title = text!("no-draws-flood");
        show(
            with_curves(&regions, painter, &colours, &cells),
            title.clone(),
            800,
        );
        flip(&mut colours, &cells);
        flood(&mut regions, painter, &colours, cells.into_iter());
        show(with_curves(&regions, painter, &colours, &[]), title, 450);
    }
    show(regions, text!("no-draws-left", colour = colours[0]), 1800);
    let title = text!("no-draws-result", colour = colours[0]);
    let mut proof = prepared.with_pale_stones(|cell| Some(filled[cell.index()]));
    Trail::all(&finished)
        .iter()
        .for_each(|trail| trail.draw(&mut proof, painter));
    show(proof, title, 4000);
    animation.finish()
}

/// Paints whole tiles in their stones' colours.
fn flood(
    canvas: &mut Canvas,
    painter: Painter,
    colours: &[Colour],
    cells: impl Iterator<Item = Cell>,
) {
    for tile in cells.flat_map(|cell| painter.layout.tiles_of(cell)) {
        let colour = colours[tile.cell.index()];
        let (fill, name) = match tile.role {
            Role::Margin => ink::faded(colour),
            _ => (ink::STONE[colour], ink::ON_STONE[colour]),
        };
        canvas.paint(&Mask::polygon(&tile.grown(1.0)), fill.mix(ink::NIGHT, 0.25));
        painter.fill(canvas, tile, fill);
        painter.name(canvas, tile, name);
    }
}

/// Adds the curves, in gold round the cells that are about to change.
fn with_curves(
    regions: &Canvas,
    painter: Painter,
    colours: &[Colour],
    changing: &[Cell],
) -> Canvas {
    let mut canvas = regions.clone();
    let tiles = &painter.layout.tiles;
    for tile in tiles {
        let is_changing = changing.contains(&tile.cell);
        for next in tile.touching.iter().map(|&i| &tiles[i]) {
            let (own, other) = (colours[tile.cell.index()], colours[next.cell.index()]);
            if own != other && (is_changing || own == Colour::Red && !changing.contains(&next.cell))
            {
                let (pens, ink) = if is_changing {
                    (3.2, ink::GOLD)
                } else {
                    (1.4, ink::WHITE)
                };
                canvas.paint(&Mask::line(&tile.border(next), painter.pen() * pens), ink);
            }
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Variant;
    use crate::render::testing::{boards_of, random_game};

    #[test]
    fn the_colour_that_is_left_is_always_the_winners() {
        for (board, seed) in boards_of(Variant::ProjectiveHex)
            .flat_map(|board| (0..8).map(move |seed| (board.clone(), seed)))
        {
            let game = random_game(&board, seed);
            let game = game.after(game.moves().len() / (1 + seed as usize % 2));
            let Filling {
                finished,
                mut colours,
            } = Filling::of(&game);
            assert!(board.cells().all(|cell| {
                game.stone(cell)
                    .is_none_or(|stone| stone == colours[cell.index()])
            }));
            for cells in steps(board.sphere().unwrap(), colours.clone()) {
                flip(&mut colours, &cells);
            }
            assert!(
                colours
                    .iter()
                    .all(|&left| Status::Won(left) == finished.status()),
                "{board:?}, seed {seed}"
            );
        }
    }
}
