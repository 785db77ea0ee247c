//! The game as an animation that ends on its proof.

use std::time::Duration;

use crate::render::caption::Caption;
use crate::render::encode::Animation;
use crate::render::prepared::{PreparedBoard, far_contacts};
use crate::render::trail::Trail;
use crate::rules::Position;

/// A longer game shows several moves in each frame, which bounds the time and the file.
const MOST_FRAMES: usize = 120;
const MOVE_TIME: Duration = Duration::from_millis(450);
const END_TIME: Duration = Duration::from_secs(5);

pub(in crate::render) fn animate(game: &Position, caption: &Caption) -> Vec<u8> {
    let prepared = PreparedBoard::flat(game.board());
    let moves = game.moves().len();
    let frames: Vec<_> = (0..moves)
        .step_by(moves.div_ceil(MOST_FRAMES))
        .map(|played| game.after(played))
        .collect();
    let unfinished = caption.without_outcome();
    let draw = |position: &Position| prepared.usual(position, &unfinished);

    // The frame with the most lines in its key is the tallest.
    let lines = |it: &&Position| Trail::all(it).len() + usize::from(!far_contacts(it).is_empty());
    let end = prepared.usual(game, caption);
    let busiest = frames.iter().max_by_key(lines).map(draw);
    let mut animation = Animation::new(
        &busiest
            .filter(|frame| frame.size().y > end.size().y)
            .unwrap_or_else(|| end.clone()),
    );
    for frame in &frames {
        animation.push(draw(frame), MOVE_TIME);
    }
    animation.push(end, END_TIME);
    animation.finish()
}
