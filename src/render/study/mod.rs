//! Pictures of what an engine thinks: heat maps, a better move, and the chances through a game.

mod chart;
mod heat_map;

pub use chart::chances_chart;
pub use heat_map::{HeatMap, Scale};

use super::caption::{Caption, describe, footnote};
use super::paint::{Mask, ink};
use super::picture::Picture;
use super::prepared::PreparedBoard;
use super::trail::Trail;
use crate::board::Cell;
use crate::rules::Position;

/// A position whose last move was a mistake, with the cell that would have been better. The
/// first stone's cell stands for the swap.
pub fn better_move(position: &Position, better: Cell, caption: &Caption) -> Picture {
    let (board, prepared) = (position.board(), PreparedBoard::flat(position.board()));
    let painter = prepared.painter();
    let heading = caption.titled(position, text!("turning-point"));
    let mut canvas = prepared.picture(
        position,
        &heading,
        &Trail::all(position),
        position.last_stone(),
    );
    let mover = position
        .after(position.moves().len().saturating_sub(1))
        .to_play();
    for tile in painter.layout.tiles_of(better) {
        painter.fill(&mut canvas, tile, ink::GOLD);
        match position.stone(better) {
            Some(colour) => painter.stone(&mut canvas, tile, colour),
            None => painter.name(&mut canvas, tile, ink::NIGHT),
        }
        painter.frame(&mut canvas, tile);
    }
    if let Some(played) = position.moves().last() {
        footnote(
            &mut canvas,
            &text!("picture-played", mover, cell = played.name(board)).plain(),
            |canvas, [from, to]| {
                canvas.paint(&Mask::disc(from.midpoint(to), 11.0), ink::STONE[mover]);
                canvas.paint(&Mask::ring(from.midpoint(to), 15.0, 4.0), ink::WHITE);
            },
        );
    }
    let advice = match position.stone(better) {
        Some(_) => text!("better-was-swap").plain(),
        None => text!("better-was", better = board.name(better)).plain(),
    };
    footnote(&mut canvas, &advice, |canvas, [from, to]| {
        canvas.paint(&Mask::disc(from.midpoint(to), 16.0), ink::GOLD)
    });
    Picture::still(
        &canvas,
        describe(
            &text!("alt-better-move", advice).plain(),
            position,
            &caption.state(position),
        ),
    )
}
