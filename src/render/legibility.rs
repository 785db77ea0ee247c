//! Whether a board's picture can be read on a phone without zooming.

use std::convert::Infallible;
use std::sync::LazyLock;

use quick_cache::sync::Cache;

use super::layout::{Layout, Role};
use super::painter::Painter;
use crate::board::Board;

/// The width at which a phone shows a picture, in pixels.
const PHONE_WIDTH: f32 = 400.0;
/// The least height of a digit that can be read at that width.
const LEAST_HEIGHT: f32 = 5.1;

/// Whether every cell's name can be read when the board's picture is shown 400 pixels wide.
///
/// The first call for a board lays it out, which takes some milliseconds.
pub fn is_legible_on_a_phone(board: &Board) -> bool {
    static VERDICTS: LazyLock<Cache<String, bool>> = LazyLock::new(|| Cache::new(1024));
    let judge = || Ok::<_, Infallible>(smallest_name(board) >= LEAST_HEIGHT);
    let Ok(verdict) = VERDICTS.get_or_insert_with(board.id(), judge);
    verdict
}

/// The height of the digits in the board's smallest name, on a phone.
fn smallest_name(board: &Board) -> f32 {
    let layout = &Layout::flat(board);
    let on_board = layout.tiles.iter().filter(|tile| tile.role != Role::Margin);
    let heights = on_board.map(|tile| Painter { board, layout }.name_type(tile).cap_height());
    heights.fold(f32::INFINITY, f32::min) * PHONE_WIDTH / layout.size.x as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Family;

    #[test]
    fn the_suggested_boards_can_be_read_and_the_largest_cannot() {
        for family in Family::all() {
            for &size in family.suggested_sizes() {
                let board = family.board(size).unwrap();
                assert!(is_legible_on_a_phone(&board), "{board:?}");
            }
        }
        for id in ["icosa-6", "projex-14", "hex-19"] {
            assert!(!is_legible_on_a_phone(&Board::builtin(id).unwrap()), "{id}");
        }
    }
}
