//! What is drawn once for a board, and how a position is put on it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::caption::{Caption, Heading, footnote};
use super::layout::{Layout, Tile};
use super::paint::{Canvas, Sprite};
use super::painter::Painter;
use super::trail::Trail;
use crate::board::{Board, ByColour, Cell, Colour};
use crate::rules::{Position, Status};

/// The most memory that the cached stages may take.
const CACHE_BYTES: usize = 24 << 20;

/// An empty board, and a sprite of each stone that has been played on it.
pub(super) struct Stage {
    board: Arc<Board>,
    layout: Layout,
    background: Canvas,
    stones: Vec<ByColour<OnceLock<Sprite>>>,
}

impl Stage {
    pub fn new(board: &Arc<Board>, layout: Layout) -> Self {
        let background = Painter {
            board,
            layout: &layout,
        }
        .background();
        let stones = layout.tiles.iter().map(|_| ByColour::default()).collect();
        Self {
            board: Arc::clone(board),
            layout,
            background,
            stones,
        }
    }

    /// The stage of the flat view, from the cache if it is there.
    pub fn flat(board: &Arc<Board>) -> Arc<Self> {
        static CACHE: Mutex<Cache> = Mutex::new(Cache(Vec::new()));
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        // Painting a new stage is slow, so it happens with the cache unlocked.
        let cached = cache().get(board.id());
        cached.unwrap_or_else(|| {
            let stage = Arc::new(Self::new(board, Layout::flat(board)));
            cache().put(Arc::clone(&stage), CACHE_BYTES);
            stage
        })
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter {
            board: &self.board,
            layout: &self.layout,
        }
    }

    /// The usual picture of a position.
    pub fn usual(&self, position: &Position, caption: &Caption) -> Canvas {
        self.picture(
            position,
            &caption.heading(position),
            &Trail::all(position),
            position.last_stone(),
        )
    }

    /// A position with some trails drawn, and one cell ringed.
    pub fn picture(
        &self,
        position: &Position,
        heading: &Heading,
        trails: &[Trail],
        ringed: Option<Cell>,
    ) -> Canvas {
        let painter = self.painter();
        let mut canvas = match position.status() {
            Status::Won(_) if !trails.is_empty() => {
                self.with_pale_stones(|cell| position.stone(cell))
            }
            _ => self.with_stones(|cell| position.stone(cell)),
        };
        for trail in trails {
            trail.draw(&mut canvas, painter);
            footnote(&mut canvas, &trail.label, |canvas, ends| {
                trail.stroke.sample(canvas, ends)
            });
        }
        for tile in ringed
            .into_iter()
            .flat_map(|cell| self.layout.tiles_of(cell))
        {
            if trails
                .iter()
                .any(|trail| trail.nodes.contains(&tile.cell.into()))
            {
                painter.inner_halo(&mut canvas, tile);
            } else {
                painter.halo(&mut canvas, tile);
            }
        }
        heading.draw(&mut canvas);
        canvas
    }

    pub fn with_stones(&self, stone: impl Fn(Cell) -> Option<Colour>) -> Canvas {
        let mut canvas = self.background.clone();
        for (tile, sprites) in self.layout.tiles.iter().zip(&self.stones) {
            if let Some(colour) = stone(tile.cell) {
                canvas.stamp(sprites[colour].get_or_init(|| self.sprite(tile, colour)));
            }
        }
        canvas
    }

    pub fn with_pale_stones(&self, stone: impl Fn(Cell) -> Option<Colour>) -> Canvas {
        let mut canvas = self.background.clone();
        for tile in &self.layout.tiles {
            if let Some(colour) = stone(tile.cell) {
                self.painter().pale_stone(&mut canvas, tile, colour);
            }
        }
        canvas
    }

    fn sprite(&self, tile: &Tile, colour: Colour) -> Sprite {
        self.background.sprite(tile.centre, tile.radius, |canvas| {
            self.painter().stone(canvas, tile, colour)
        })
    }

    /// The memory that it takes once every sprite has been drawn.
    fn bytes(&self) -> usize {
        let sprites = self
            .layout
            .tiles
            .iter()
            .map(|tile| 2 * (2 * tile.radius as usize + 2).pow(2));
        self.background.pixels().len() + sprites.sum::<usize>()
    }
}

/// Stages, the most recently used last.
struct Cache(Vec<Arc<Stage>>);

impl Cache {
    fn get(&mut self, id: &str) -> Option<Arc<Stage>> {
        let at = self.0.iter().position(|stage| stage.board.id() == id)?;
        self.0[at..].rotate_left(1);
        self.0.last().cloned()
    }

    fn put(&mut self, stage: Arc<Stage>, most_bytes: usize) {
        self.0.retain(|old| old.board.id() != stage.board.id());
        self.0.push(stage);
        while self.0.iter().map(|stage| stage.bytes()).sum::<usize>() > most_bytes {
            self.0.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::board::Family;
    use crate::render::paint::{Palette, ink};
    use crate::render::testing::random_game;

    #[test]
    fn every_cell_carries_its_name_also_under_a_stone() {
        for family in Family::all() {
            let board = Board::builtin(family.name()).unwrap();
            let (stage, game) = (Stage::flat(&board), random_game(&board, 1).after(24));
            let picture = stage.usual(&game, &Caption::default());
            for tile in &stage.layout.tiles {
                let mut alone = Canvas::new(picture.size(), Palette::board());
                stage.painter().name(&mut alone, tile, ink::WHITE);
                let white = Palette::board().nearest(ink::WHITE);
                let pairs = alone.pixels().iter().zip(picture.pixels());
                let inks: HashSet<u8> = pairs
                    .filter(|&(&own, _)| own == white)
                    .map(|(_, &shown)| shown)
                    .collect();
                let beside = tile.centre + glam::Vec2::Y * tile.radius * 0.7;
                let ground = picture.pixels()
                    [beside.y as usize * picture.size().x as usize + beside.x as usize];
                assert!(
                    inks.len() == 1 && !inks.contains(&ground),
                    "{board:?} {}",
                    board.name(tile.cell)
                );
            }
        }
    }

    #[test]
    fn a_full_cache_drops_the_stage_that_was_used_longest_ago() {
        let [a, b, c] =
            ["hex-2", "hex-3", "hex-4"].map(|id| Stage::flat(&Board::builtin(id).unwrap()));
        let room = a.bytes() + b.bytes() + c.bytes() - 1;
        let mut cache = Cache(Vec::new());
        cache.put(a, room);
        cache.put(b, room);
        assert!(cache.get("hex-2").is_some());
        cache.put(c, room);
        assert_eq!(
            ["hex-2", "hex-3", "hex-4"].map(|id| cache.get(id).is_some()),
            [true, false, true]
        );
    }
}
