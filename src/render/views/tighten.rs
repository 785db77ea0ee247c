//! The winning loop on a Klein bottle, pulled tight into the plain loop of its type.
//!
//! Lifted to the plane, the loop is a line whose end is its start moved by one gluing map. The
//! plain loop has the same map, and so has every blend of the two.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Affine2, Vec2};

use crate::board::grid::{Grid, KleinGluing, Spot};
use crate::render::caption::{Caption, footnote};
use crate::render::encode::Animation;
use crate::render::layout::polygon;
use crate::render::paint::{Canvas, Mask, ink};
use crate::render::prepared::PreparedBoard;
use crate::render::trail::Stroke;
use crate::rules::{Loop, LoopType, Position};
use crate::words::Text;

const POINTS: usize = 200;
const FRAMES: u16 = 45;
const FRAME_TIME: Duration = Duration::from_millis(80);

pub(in crate::render) fn explanation(position: &Position) -> Text {
    let result = Loop::latest(position).map(|it| match it.kind {
        LoopType::Cylinder => text!("view-tighten-cylinder"),
        LoopType::Mobius => text!("view-tighten-mobius"),
        LoopType::DoubleMobius => text!("view-tighten-double-mobius"),
        LoopType::Simple => text!("view-tighten-simple"),
    });
    Text::sentences([text!("view-tighten")].into_iter().chain(result))
}

/// A loop in the plane: its last point is its first, moved by `map`.
struct Lift {
    points: Vec<Vec2>,
    map: Affine2,
}

impl Lift {
    /// One that meets a segment goes from the middle of the window to the middle of a copy of it.
    fn of(slack: &Loop, grid: &Grid, gluing: KleinGluing) -> Self {
        let mut spots: Vec<Spot> = Vec::new();
        for cell in slack.line().iter().filter_map(|node| node.cell()) {
            let next = |last: &Spot| {
                last.around()
                    .into_iter()
                    .find(|&spot| grid.cell_at(spot) == Some(cell))
            };
            spots.extend(spots.last().map_or_else(|| grid.spot_of(cell), next));
        }
        let map = gluing.map_to(spots[spots.len() - 1]);
        let window = slack.nodes[0]
            .cell()
            .is_none()
            .then(|| grid.window_centre());
        let corners: Vec<Vec2> = window
            .into_iter()
            .chain(spots.iter().map(|spot| spot.point()))
            .chain(window.map(|window| map.transform_point2(window)))
            .collect();
        Self {
            points: polygon::spread(&corners, POINTS).collect(),
            map,
        }
    }

    /// The plain loop of the same type, point for point.
    fn plain(&self, gluing: KleinGluing) -> Vec<Vec2> {
        let (start, end) = (self.points[0], self.points[POINTS]);
        let shares = (0..=POINTS).map(|i| i as f32 / POINTS as f32);
        if start.distance(end) < 0.5 {
            let centre = self.points.iter().sum::<Vec2>() / self.points.len() as f32;
            let area: f32 = polygon::sides(&self.points)
                .map(|(a, b)| a.perp_dot(b))
                .sum();
            let first = (start - centre).to_angle();
            return shares
                .map(|share| centre + Vec2::from_angle(first + TAU * share * area.signum()) * 0.7)
                .collect();
        }
        // The only straight loop under a mirroring map is its axis, half way between the ends.
        let is_mirrored = self.map.matrix2.determinant() < 0.0;
        let start = if is_mirrored {
            start.with_x(start.x.midpoint(end.x))
        } else if (start.y - end.y).abs() > 0.5 {
            // Through the window, the second of the two lines would lie on a side seam.
            start - Vec2::X * gluing.size().x / 8.0
        } else {
            start
        };
        shares
            .map(|share| start.lerp(self.map.transform_point2(start), share))
            .collect()
    }

    /// Rounds off the corners a little, also where the loop's two ends meet.
    fn smooth(&mut self) {
        let before = self.map.inverse().transform_point2(self.points[POINTS - 1]);
        let padded: Vec<Vec2> = [before]
            .into_iter()
            .chain(self.points.iter().copied())
            .collect();
        self.points = padded
            .windows(3)
            .map(|three| three[1].lerp(three[0].midpoint(three[2]), 0.6))
            .collect();
        self.points.push(self.map.transform_point2(self.points[0]));
    }

    /// The loop at each step from slack to tight.
    fn frames(mut self, gluing: KleinGluing) -> Vec<Vec<Vec2>> {
        let plain = self.plain(gluing);
        let frame = |step: u16| {
            let time = f32::from(step) / f32::from(FRAMES);
            let share = time * time * (3.0 - 2.0 * time);
            (0..2 + step / 3).for_each(|_| self.smooth());
            self.points
                .iter()
                .zip(&plain)
                .map(|(slack, &tight)| slack.lerp(tight, share))
                .collect()
        };
        (0..=FRAMES).map(frame).collect()
    }
}

pub(in crate::render) fn animate(
    position: &Position,
    caption: &Caption,
    slack: &Loop,
    (grid, gluing): (&Grid, KleinGluing),
) -> Vec<u8> {
    let prepared = PreparedBoard::flat(position.board());
    let painter = prepared.painter();
    let mut board = prepared.with_pale_stones(|cell| position.stone(cell));
    for cell in slack.nodes.iter().filter_map(|node| node.cell()) {
        painter
            .layout
            .tiles_of(cell)
            .for_each(|tile| painter.stone(&mut board, tile, slack.colour));
    }
    let label = match slack.is_path {
        true => text!("tighten-path"),
        false => text!("tighten-loop"),
    };
    footnote(&mut board, caption.language, &label, |canvas, ends| {
        Stroke::Solid.sample(canvas, ends)
    });
    footnote(
        &mut board,
        caption.language,
        &text!("tighten-crossing"),
        |canvas, [from, to]| crossing(canvas, from.midpoint(to)),
    );

    let mut animation = Animation::new(&board);
    for (step, points) in (0..).zip(Lift::of(slack, grid, gluing).frames(gluing)) {
        let mut canvas = board.clone();
        let (lines, crossings) = fold(&points, gluing);
        let lines: Vec<Vec<Vec2>> = lines
            .iter()
            .map(|line| {
                line.iter()
                    .map(|&point| painter.layout.place(point))
                    .collect()
            })
            .collect();
        Stroke::Solid.draw(&mut canvas, &lines, painter.pen() * 2.6);
        crossings
            .into_iter()
            .for_each(|point| crossing(&mut canvas, painter.layout.place(point)));
        let (title, time) = match step {
            0 => (text!("tighten-pull"), Duration::from_millis(1800)),
            FRAMES => (
                text!("tighten-done", kind = slack.name()),
                Duration::from_secs(3),
            ),
            _ => (text!("tighten-pull"), FRAME_TIME),
        };
        caption.titled(position, title).draw(&mut canvas);
        animation.push(canvas, time);
    }
    animation.finish()
}

fn crossing(canvas: &mut Canvas, at: Vec2) {
    canvas.paint(&Mask::disc(at, 14.0), ink::NIGHT);
    canvas.paint(&Mask::disc(at, 11.0), ink::WHITE);
}

/// Brings a line in the plane back onto the board: its pieces, and where they meet the seams.
fn fold(points: &[Vec2], gluing: KleinGluing) -> (Vec<Vec<Vec2>>, Vec<Vec2>) {
    let mut lines = Vec::new();
    let mut crossings = Vec::new();
    let mut home = gluing.map_home(points[0]);
    let mut line = vec![home.transform_point2(points[0])];
    for pair in points.windows(2) {
        let next_home = gluing.map_home(pair[1]);
        if next_home != home {
            // The points are close, so a few tries find the seam to within a pixel.
            let tries = (0..=16_u8).map(|i| pair[0].lerp(pair[1], f32::from(i) / 16.0));
            let seam = tries
                .take_while(|&point| gluing.map_home(point) == home)
                .last()
                .unwrap_or(pair[0]);
            let [out, back] = [home, next_home].map(|map| map.transform_point2(seam));
            crossings.extend([out, back]);
            line.push(out);
            lines.push(std::mem::replace(&mut line, vec![back]));
            home = next_home;
        }
        line.push(home.transform_point2(pair[1]));
    }
    lines.push(line);
    (lines, crossings)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::render::testing::{klein_boards, klein_games, loops_of};

    #[test]
    fn every_frame_closes_up_under_the_gluing_map_of_its_type() {
        let mut types = HashSet::new();
        for game in klein_games(klein_boards(), 30) {
            let board = game.board();
            let (grid, gluing) = board.grid().and_then(Grid::klein).unwrap();
            for slack in loops_of(&game) {
                let lift = Lift::of(&slack, grid, gluing);
                let map = lift.map;
                let glides = (map.translation.y / gluing.size().y).round().abs() as u8;
                let expected = match (glides, map == Affine2::IDENTITY) {
                    (0, true) => LoopType::Simple,
                    (0, false) => LoopType::Cylinder,
                    (1, _) => LoopType::Mobius,
                    _ => LoopType::DoubleMobius,
                };
                assert_eq!(slack.kind, expected, "{game:?}");
                let frames = lift.frames(gluing);
                for frame in &frames {
                    assert!(
                        map.transform_point2(frame[0]).distance(frame[POINTS]) < 1e-3,
                        "{game:?}"
                    );
                    assert!(
                        frame.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.5),
                        "{game:?}"
                    );
                }
                let seams_crossed = fold(&frames[frames.len() - 1], gluing).1.len() / 2;
                assert!(
                    expected == LoopType::Simple || seams_crossed == usize::from(glides.max(1)),
                    "{game:?}"
                );
                types.insert((expected, slack.is_path));
            }
        }
        assert_eq!(types.len(), 8);
    }
}
