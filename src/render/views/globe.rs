//! A projective board as a sphere, on which a win is a path from a cell to its antipode.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Mat3, Quat, UVec2, Vec2, Vec3};

use super::solid::{self, Patch};
use crate::board::{Cell, Sphere};
use crate::render::caption::{Caption, footnote};
use crate::render::encode::Animation;
use crate::render::layout::{BORDER, HEADER, polygon, zoom};
use crate::render::paint::{Canvas, Mask, ink};
use crate::render::trail::Stroke;
use crate::rules::Position;
use crate::words::Text;

/// How far the axis leans, clockwise from upright. A lean leaves room for its pins in the corners.
const LEAN: f32 = 0.62;

pub(in crate::render) fn explanation(is_won: bool) -> Text {
    let win = if is_won {
        text!("view-globe-won")
    } else {
        text!("view-globe-open")
    };
    text!("view-globe", win)
}

pub(in crate::render) fn still(position: &Position, caption: &Caption, sphere: &Sphere) -> Canvas {
    let width = (sphere.points.len() as f32).sqrt() * 50.0;
    let globe = Globe::new(position, sphere, width.clamp(920.0, 1500.0));
    let mut canvas = globe.draw(caption, 0.0);
    let shows_far_path = canvas.shows(Stroke::Dotted.ink());
    globe.add_key(&mut canvas, caption, shows_far_path);
    canvas
}

pub(in crate::render) fn turning(
    position: &Position,
    caption: &Caption,
    sphere: &Sphere,
) -> Vec<u8> {
    // The file must stay under 2 MB, and later frames may be larger than the one measured.
    const BYTES: usize = 1_700_000;
    const TURN_TIME: Duration = Duration::from_secs(6);
    let globe = Globe::new(position, sphere, 520.0);
    let draw = |spin| {
        let mut canvas = globe.draw(caption, spin);
        globe.add_key(&mut canvas, caption, true);
        canvas
    };
    let first = draw(0.0);
    let mut trial = Animation::new(&first);
    trial.push_whole(first.clone(), TURN_TIME);
    let with_heading = trial.bytes();
    trial.push_whole(draw(TAU / 4.0), TURN_TIME);
    // With fewer frames a large board would seem to jump, and not to turn.
    let frames = (BYTES / (trial.bytes() - with_heading)).clamp(24, 72);
    let mut animation = Animation::new(&first);
    for frame in 0..frames {
        let canvas = draw(TAU * frame as f32 / frames as f32);
        animation.push_whole(canvas, TURN_TIME / frames as u32);
    }
    animation.finish()
}

struct Globe<'a> {
    position: &'a Position,
    sphere: &'a Sphere,
    /// The points of the win, from a cell to its antipode; empty if there is no win.
    path: Vec<usize>,
    /// Turns the sphere so that its axis is upright and its best side faces the viewer.
    upright: Quat,
    centre: Vec2,
    radius: f32,
}

impl<'a> Globe<'a> {
    fn new(position: &'a Position, sphere: &'a Sphere, width: f32) -> Self {
        let ring: Vec<Cell> = position
            .proof()
            .iter()
            .flat_map(|proof| proof.closed_loop())
            .filter_map(|node| node.cell())
            .collect();
        let (path, upright) = best_half(sphere, &ring).unwrap_or_else(|| {
            let facing = position
                .last_stone()
                .map_or(Quat::IDENTITY, |cell| sphere.facing(cell));
            (Vec::new(), Quat::from_rotation_z(-LEAN) * facing)
        });
        let radius = width / 2.0 - BORDER - 18.0;
        Self {
            position,
            sphere,
            path,
            upright,
            centre: Vec2::new(width / 2.0, HEADER * zoom(width) + 14.0 + radius),
            radius,
        }
    }

    fn draw(&self, caption: &Caption, spin: f32) -> Canvas {
        let turn = Quat::from_rotation_z(LEAN) * Quat::from_rotation_y(spin) * self.upright;
        let size = Vec2::new(
            2.0 * self.centre.x,
            self.centre.y + self.radius + BORDER + 24.0,
        );
        let mut canvas = Canvas::new(UVec2::new(size.x as u32, size.y as u32), solid::palette());
        self.pins(&mut canvas, turn);
        canvas.paint(
            &Mask::disc(self.centre, self.radius + 1.0),
            ink::GROUT.mix(ink::NIGHT, 0.5),
        );
        let patches: Vec<Patch> = (0..self.sphere.points.len())
            .map(|point| self.tile(&mut canvas, turn, point))
            .collect();
        let opposite: Vec<usize> = self
            .path
            .iter()
            .map(|&point| self.sphere.antipode(point))
            .collect();
        for (points, stroke) in [(&opposite, Stroke::Dotted), (&self.path, Stroke::Solid)] {
            self.trail(&mut canvas, points, stroke, &patches);
        }
        for (point, patch) in patches
            .iter()
            .enumerate()
            .filter(|(_, patch)| patch.normal.z > 0.1)
        {
            let cell = self.sphere.cell(point);
            let is_pale =
                !self.path.is_empty() && !self.path.contains(&point) && !opposite.contains(&point);
            for (mask, ink) in patch.contents(self.position, cell, is_pale) {
                canvas.paint(&mask, ink);
            }
        }
        caption.heading(self.position).draw(&mut canvas);
        canvas
    }

    /// Says what the lines mean. The dotted one is left out if the picture never shows it.
    fn add_key(&self, canvas: &mut Canvas, caption: &Caption, shows_far_path: bool) {
        let Some(&end) = self.path.first() else {
            return;
        };
        let mut explain = |stroke: Stroke, label: &Text| {
            footnote(canvas, caption.language, label, |canvas, ends| {
                stroke.sample(canvas, ends)
            });
        };
        let name = self.position.board().name(self.sphere.cell(end));
        explain(Stroke::Solid, &text!("globe-path", name));
        if shows_far_path {
            explain(Stroke::Dotted, &text!("globe-far-side"));
        }
    }

    fn pen(&self) -> f32 {
        (self.radius * self.sphere.spacing() / 15.0).clamp(2.5, 8.0)
    }

    /// Where a point shows. One that is behind the globe is moved out to its edge.
    fn project(&self, point: Vec3) -> Vec2 {
        let flat = if point.z < 0.0 {
            point.truncate().normalize_or_zero()
        } else {
            point.truncate()
        };
        self.centre + flat * self.radius
    }

    /// Paints a point's tile if any of it shows, and gives the patch where its stone goes.
    fn tile(&self, canvas: &mut Canvas, turn: Quat, point: usize) -> Patch {
        let corners: Vec<Vec3> = self.sphere.faces_round[point]
            .iter()
            .map(|&face| turn * self.sphere.face_centre(face))
            .collect();
        let normal = corners.iter().sum::<Vec3>().normalize_or(Vec3::Z);
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let room = sides()
            .map(|(a, b)| a.cross(*b).normalize_or_zero().dot(normal).abs())
            .fold(0.26, f32::min)
            * self.radius;
        let patch = Patch {
            centre: self.project(normal),
            normal,
            radius: room * 0.8,
        };
        let shrink = (self.pen() / 4.5 / room).min(0.2);
        let outline: Vec<Vec3> = sides()
            .flat_map(|(&a, &b)| self.arc(a, b))
            .map(|edge| edge.lerp(normal, shrink).normalize_or(normal))
            .collect();
        if outline.iter().any(|edge| edge.z > 0.0) {
            let outline: Vec<Vec2> = outline.into_iter().map(|edge| self.project(edge)).collect();
            canvas.paint(&Mask::polygon(&outline), patch.lit(ink::TILE));
        }
        patch
    }

    /// Points along the great circle from `from` to `to`, close enough to look smooth.
    fn arc(&self, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> + use<> {
        let steps = (from.distance(to) * self.radius / 16.0).ceil().max(1.0) as u16;
        (0..=steps).map(move |step| {
            from.lerp(to, f32::from(step) / f32::from(steps))
                .normalize_or(from)
        })
    }

    fn trail(&self, canvas: &mut Canvas, points: &[usize], stroke: Stroke, patches: &[Patch]) {
        let arcs = points
            .windows(2)
            .map(|pair| self.arc(patches[pair[0]].normal, patches[pair[1]].normal));
        let lines: Vec<Vec<Vec2>> = arcs
            .map(|arc| {
                arc.filter(|point| point.z > -0.02)
                    .map(|point| self.project(point))
                    .collect::<Vec<_>>()
            })
            .filter(|line| polygon::length(line) > 0.0)
            .collect();
        let beads = || {
            points
                .iter()
                .map(|&point| patches[point])
                .filter(|patch| patch.normal.z > 0.1)
        };
        for bead in beads() {
            canvas.paint(&bead.disc(bead.radius + self.pen() * 1.3 + 2.5), ink::NIGHT);
        }
        stroke.draw(canvas, &lines, self.pen() * 3.6);
        for bead in beads() {
            canvas.paint(&bead.disc(bead.radius + self.pen() * 1.3), stroke.ink());
        }
    }

    /// A pin through the globe at the two ends of the win, with the cell's stone on each end.
    fn pins(&self, canvas: &mut Canvas, turn: Quat) {
        const HEAD: f32 = 27.0;
        for &end in self.path.first().into_iter().chain(self.path.last()) {
            let cell = self.sphere.cell(end);
            let head = self.centre
                + (turn * self.sphere.points[end]).truncate() * (self.radius + 2.0 * HEAD);
            canvas.paint(
                &Mask::line(&[self.centre.lerp(head, 0.7), head], 12.0),
                ink::GOLD,
            );
            canvas.paint(&Mask::disc(head, HEAD + 5.0), ink::GOLD);
            let patch = Patch {
                centre: head,
                normal: Vec3::Z,
                radius: HEAD,
            };
            for (mask, ink) in patch.contents(self.position, cell, false) {
                canvas.paint(&mask, ink);
            }
        }
    }
}

/// A one-sided loop lifts to a path from any of its cells to that cell's antipode. This finds
/// the path that shows best from one side, and the turn that stands it upright, facing us.
fn best_half(sphere: &Sphere, ring: &[Cell]) -> Option<(Vec<usize>, Quat)> {
    let halves = (0..ring.len()).map(|start| {
        let path = sphere.lift(
            ring.iter()
                .copied()
                .cycle()
                .skip(start)
                .take(ring.len() + 1),
        );
        let axis = sphere.points[path[0]];
        let points = || path.iter().map(|&point| sphere.points[point]);
        let front = points()
            .sum::<Vec3>()
            .reject_from(axis)
            .normalize_or(axis.any_orthonormal_vector());
        let shown: f32 = points().map(|point| point.dot(front).min(0.35)).sum();
        let upright = Quat::from_mat3(&Mat3::from_cols(axis.cross(front), axis, front)).inverse();
        (shown, path, upright)
    });
    halves
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, path, upright)| (path, upright))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::board::Variant;
    use crate::render::testing::{boards_of, random_game};

    #[test]
    fn a_win_is_a_path_of_the_winners_stones_from_pole_to_pole() {
        for board in boards_of(Variant::ProjectiveHex) {
            let (game, sphere) = (random_game(&board, 1), board.sphere().unwrap());
            let globe = Globe::new(&game, sphere, 920.0);
            let ends = [globe.path[0], *globe.path.last().unwrap()]
                .map(|end| globe.upright * sphere.points[end]);
            assert!(
                ends[0].abs_diff_eq(Vec3::Y, 1e-3) && ends[1].abs_diff_eq(Vec3::NEG_Y, 1e-3),
                "{board:?}"
            );
            for pair in globe.path.windows(2) {
                assert!(
                    sphere.points[pair[0]].angle_between(sphere.points[pair[1]])
                        < 1.5 * sphere.spacing(),
                    "{board:?}"
                );
                assert_eq!(
                    game.stone(sphere.cell(pair[0])),
                    game.proof().map(|proof| proof.winner())
                );
            }
        }
    }

    #[test]
    fn the_key_names_the_far_path_only_where_it_shows() {
        let mut cases = HashSet::new();
        for board in boards_of(Variant::ProjectiveHex).filter(|board| board.cell_count() < 100) {
            let (game, sphere) = (random_game(&board, 1), board.sphere().unwrap());
            let caption = Caption::default();
            let without_key = Globe::new(&game, sphere, 920.0).draw(&caption, 0.0);
            let shown = without_key.shows(Stroke::Dotted.ink());
            let with_key = still(&game, &caption, sphere);
            assert_eq!(with_key.shows(Stroke::Dotted.ink()), shown, "{board:?}");
            cases.insert(shown);
        }
        assert_eq!(cases.len(), 2, "these games should cover both cases");
    }
}
