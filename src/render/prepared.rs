//! What is drawn once for a board, and how a position is put on it.

use std::cell::LazyCell;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::caption::{Caption, Heading, footnote};
use super::layout::{Layout, Tile};
use super::paint::{Canvas, Kept, Sprite};
use super::painter::Painter;
use super::trail::Trail;
use crate::board::{Board, ByColour, Cell, Colour, Family};
use crate::rules::{Position, Status};
use crate::words::{Language, Text};

/// The boards of the flat view, by id.
type PreparedBoards = Cache<String, Arc<PreparedBoard>, ByBytes>;

/// Anyone can add custom boards, so they have their own cache and never evict a built-in one.
fn cache_for(board: &Board) -> &'static PreparedBoards {
    // A low estimate of the items keeps the cache in one shard, which may use the whole budget.
    let of = |megabytes: u64| Cache::with_weighter(32, megabytes << 20, ByBytes);
    static CACHES: OnceLock<[PreparedBoards; 2]> = OnceLock::new();
    let [built_in, custom] = CACHES.get_or_init(|| [of(64), of(56)]);
    if board.obj().is_some() {
        custom
    } else {
        built_in
    }
}

/// An empty board, and a sprite of each stone that has been played on it.
pub(super) struct PreparedBoard {
    board: Arc<Board>,
    layout: Layout,
    background: Kept,
    keep: fn(Canvas) -> Kept,
    stones: Vec<ByColour<OnceLock<Sprite>>>,
}

impl PreparedBoard {
    pub fn new(board: &Arc<Board>, layout: Layout) -> Self {
        Self::keeping(board, layout, Kept::Plain)
    }

    fn keeping(board: &Arc<Board>, layout: Layout, keep: fn(Canvas) -> Kept) -> Self {
        let background = Painter {
            board,
            layout: &layout,
        }
        .background();
        let stones = layout.tiles.iter().map(|_| ByColour::default()).collect();
        Self {
            board: Arc::clone(board),
            layout,
            background: keep(background),
            keep,
            stones,
        }
    }

    /// The board as it is played on, from the cache if it is there.
    pub fn flat(board: &Arc<Board>) -> Arc<Self> {
        let paint = || {
            // Most games are on the few default boards, so those are kept uncompressed.
            let default_of = |family: &Family| family.board(family.default_size());
            let is_default = Family::all()
                .iter()
                .filter_map(default_of)
                .any(|usual| usual.id() == board.id());
            let keep = if is_default {
                Kept::Plain
            } else {
                Kept::packed
            };
            Ok::<_, Infallible>(Arc::new(Self::keeping(board, Layout::flat(board), keep)))
        };
        let Ok(prepared) = cache_for(board).get_or_insert_with(board.id(), paint);
        prepared
    }

    pub fn is_cached(board: &Board) -> bool {
        cache_for(board).contains_key(board.id())
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter {
            board: &self.board,
            layout: &self.layout,
        }
    }

    /// The usual picture of a position.
    pub fn usual(&self, position: &Position, caption: &Caption) -> Canvas {
        let (heading, trails) = (caption.heading(position), Trail::all(position));
        let mut canvas = self.picture(position, &heading, &trails, position.last_stone());
        self.mark_contacts(&mut canvas, position, caption.language);
        canvas
    }

    /// Marks the cells that the last stone touches across a seam, which newcomers overlook.
    pub fn mark_contacts(&self, canvas: &mut Canvas, position: &Position, language: Language) {
        let (painter, cells) = (self.painter(), far_contacts(position));
        for tile in cells.iter().flat_map(|&cell| self.layout.tiles_of(cell)) {
            painter.dots(canvas, tile.centre, tile.radius + painter.pen() * 0.4);
        }
        if let Some(last) = position.last_stone().filter(|_| !cells.is_empty()) {
            let cells = Text::join(cells.iter().map(|&cell| self.board.name(cell)), ", ");
            let label = text!("touches-across", cell = self.board.name(last), cells);
            footnote(canvas, language, &label, |canvas, [from, to]| {
                painter.dots(canvas, from.midpoint(to), 15.0);
            });
        }
    }

    /// A position with some trails drawn, and one cell ringed.
    pub fn picture(
        &self,
        position: &Position,
        heading: &Heading,
        trails: &[Trail],
        ringed: Option<Cell>,
    ) -> Canvas {
        let mut canvas = self.under_trails(position, trails);
        self.mark(&mut canvas, trails, ringed, heading.language);
        heading.draw(&mut canvas);
        canvas
    }

    /// The stones, pale if the trails that go over them prove a win.
    pub fn under_trails(&self, position: &Position, trails: &[Trail]) -> Canvas {
        match position.status() {
            Status::Won(_) if !trails.is_empty() => {
                self.with_pale_stones(|cell| position.stone(cell))
            }
            _ => self.with_stones(|cell| position.stone(cell)),
        }
    }

    /// Draws trails with their key, and rings one cell.
    pub fn mark(
        &self,
        canvas: &mut Canvas,
        trails: &[Trail],
        ringed: Option<Cell>,
        language: Language,
    ) {
        let painter = self.painter();
        for trail in trails {
            trail.draw(canvas, painter);
            footnote(canvas, language, &trail.label, |canvas, ends| {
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
                painter.inner_halo(canvas, tile);
            } else {
                painter.halo(canvas, tile);
            }
        }
    }

    pub fn with_stones(&self, stone: impl Fn(Cell) -> Option<Colour>) -> Canvas {
        let mut canvas = self.background.canvas().into_owned();
        let empty = LazyCell::new(|| self.background.canvas());
        for (tile, sprites) in self.layout.tiles.iter().zip(&self.stones) {
            if let Some(colour) = stone(tile.cell) {
                canvas.stamp(sprites[colour].get_or_init(|| self.sprite(&empty, tile, colour)));
            }
        }
        canvas
    }

    pub fn with_pale_stones(&self, stone: impl Fn(Cell) -> Option<Colour>) -> Canvas {
        let mut canvas = self.background.canvas().into_owned();
        for tile in &self.layout.tiles {
            if let Some(colour) = stone(tile.cell) {
                self.painter().pale_stone(&mut canvas, tile, colour);
            }
        }
        canvas
    }

    fn sprite(&self, empty: &Canvas, tile: &Tile, colour: Colour) -> Sprite {
        empty.sprite(tile.centre, tile.radius, self.keep, |canvas| {
            self.painter().stone(canvas, tile, colour)
        })
    }
}

/// The cells that the last stone of an open game touches across a seam.
pub(super) fn far_contacts(position: &Position) -> Vec<Cell> {
    let last = position
        .last_stone()
        .filter(|_| position.status() == Status::Open);
    (last
        .into_iter()
        .flat_map(|cell| position.board().across_a_seam(cell)))
    .collect()
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<String, Arc<PreparedBoard>> for ByBytes {
    /// Counts the sprites in advance: those of one colour take up to twice the background's bytes.
    fn weight(&self, _: &String, prepared: &Arc<PreparedBoard>) -> u64 {
        const FOR_A_TILE: usize = 400;
        (5 * prepared.background.bytes() + FOR_A_TILE * prepared.stones.len()) as u64
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::render::paint::{Palette, ink};
    use crate::render::testing::random_game;

    #[test]
    fn every_cell_carries_its_name_also_under_a_stone() {
        for family in Family::all() {
            let board = Board::builtin(family.name()).unwrap();
            let (prepared, game) = (
                PreparedBoard::flat(&board),
                random_game(&board, 1).after(24),
            );
            let picture = prepared.usual(&game, &Caption::default());
            for tile in &prepared.layout.tiles {
                let mut alone = Canvas::new(picture.size(), Palette::board());
                prepared.painter().name(&mut alone, tile, ink::WHITE);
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
    fn a_contact_is_across_a_seam_if_the_picture_has_it_only_in_the_margin() {
        for board in Family::all().iter().flat_map(Family::boards) {
            let layout = Layout::flat(&board);
            let is_own = |tile: &&Tile| tile.role != crate::render::layout::Role::Margin;
            for cell in board.cells() {
                let beside = layout
                    .tiles_of(cell)
                    .filter(is_own)
                    .flat_map(|it| &it.touching);
                let beside = beside.map(|&i| &layout.tiles[i]).filter(is_own);
                let beside = HashSet::<_>::from_iter(beside.map(|tile| tile.cell));
                let neighbours = board
                    .neighbours(cell)
                    .iter()
                    .filter_map(|it| it.node.cell());
                let far = neighbours.filter(|next| !beside.contains(next));
                assert!(
                    far.eq(board.across_a_seam(cell)),
                    "{board:?} {}",
                    board.name(cell)
                );
            }
        }
    }

    #[test]
    fn all_built_in_boards_fit_in_the_cache_at_once() {
        let boards = || Family::all().iter().flat_map(Family::boards);
        boards().for_each(|board| drop(PreparedBoard::flat(&board)));
        assert!(boards().all(|board| PreparedBoard::is_cached(&board)));
    }
}
