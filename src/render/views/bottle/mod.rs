//! A `klein` position on a Klein bottle in space, seen from two sides.

mod camera;
mod shape;

use std::f32::consts::PI;

use glam::{IVec2, Quat, UVec2, Vec2};

use super::solid::{self, Patch};
use crate::board::grid::{Grid, KleinGluing, Spot};
use crate::render::caption::{Caption, footnote};
use crate::render::layout::{BORDER, HEADER, Layout, Role, Tile, polygon, zoom};
use crate::render::paint::{Canvas, Ink, Mask, ink};
use crate::render::trail::Trail;
use crate::rules::{Position, Status};
use camera::{Camera, PANEL, SCALE, Seen};
use shape::Bottle;

const PEN: f32 = 4.5;

pub(in crate::render) fn draw(
    position: &Position,
    caption: &Caption,
    (grid, gluing): (&Grid, KleinGluing),
) -> Canvas {
    let scene = Scene {
        position,
        layout: Layout::flat(position.board()),
        bottle: Bottle::new(grid, gluing),
        trails: Trail::all(position),
    };
    let width = 2 * (PANEL.x + BORDER as u32);
    let header = HEADER * zoom(width as f32);
    let size = UVec2::new(width, PANEL.y + (header + BORDER) as u32);
    let mut canvas = Canvas::new(size, solid::palette());
    // The first looks at the window, and the second at where the handle goes in and opens out.
    for (panel, (tilt, turn)) in (0..).zip([(-0.1, 0.95), (0.42, 0.7 + PI)]) {
        let turn = Quat::from_rotation_x(tilt) * Quat::from_rotation_y(turn);
        let corner = IVec2::new(BORDER as i32 + panel * PANEL.x as i32, header as i32);
        let mut camera = Camera::new(&scene.bottle, turn, corner);
        camera.shade(&mut canvas, gluing.size(), |flat| scene.surface(grid, flat));
        scene.borders(&mut canvas, &camera);
        scene.trails(&mut canvas, &camera);
        scene.stones(&mut canvas, &camera);
    }
    caption.heading(position).draw(&mut canvas);
    for trail in &scene.trails {
        footnote(
            &mut canvas,
            caption.language,
            &text!("bottle-trail", label = trail.label),
            |canvas, ends| trail.stroke.sample(canvas, ends),
        );
    }
    canvas
}

/// A position's flat layout, and the bottle onto which it is mapped.
struct Scene<'a> {
    position: &'a Position,
    layout: Layout,
    bottle: Bottle,
    trails: Vec<Trail>,
}

impl Scene<'_> {
    /// The colour at a point of the plane, or none in the window.
    fn surface(&self, grid: &Grid, flat: Vec2) -> Option<Ink> {
        if grid.cell_at(Spot::nearest(flat)).is_some() {
            return Some(ink::TILE);
        }
        let band = self
            .layout
            .bands
            .iter()
            .find(|band| polygon::contains(&band.outline, self.layout.place(flat)))?;
        Some(ink::STONE[band.segment.colour()])
    }

    fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.layout
            .tiles
            .iter()
            .filter(|tile| tile.role != Role::Margin)
    }

    /// A line of the flat picture, bent onto the bottle.
    fn bend(&self, camera: &Camera, line: &[Vec2]) -> Vec<Seen> {
        let parts = (polygon::length(line) / self.layout.pitch * 50.0)
            .ceil()
            .max(1.0);
        polygon::spread(line, parts as usize)
            .map(|point| camera.see(self.layout.unplace(point)))
            .collect()
    }

    fn borders(&self, canvas: &mut Canvas, camera: &Camera) {
        for (from, to) in self.tiles().flat_map(|tile| polygon::sides(&tile.outline)) {
            for run in runs(&self.bend(camera, &[from, to]), |seen| camera.shows(seen)) {
                let ink = ink::GROUT.mix(ink::NIGHT, 0.1 + 0.9 * run[run.len() / 2].shadow());
                canvas.paint(&Mask::line(&places(run), 1.8), ink);
            }
        }
    }

    fn trails(&self, canvas: &mut Canvas, camera: &Camera) {
        for trail in &self.trails {
            let lines: Vec<Vec<Seen>> = trail
                .lines(&self.layout)
                .iter()
                .map(|line| self.bend(camera, line))
                .collect();
            let is_in_front = |seen: Seen| camera.shows(seen) && seen.is_outside();
            let part = |in_front: bool| -> Vec<Vec<Vec2>> {
                lines
                    .iter()
                    .flat_map(|line| runs(line, move |seen| is_in_front(seen) == in_front))
                    .map(places)
                    .collect()
            };
            for line in part(false) {
                let dots = (polygon::length(&line) / 13.0).ceil().max(1.0);
                for dot in polygon::spread(&line, dots as usize).skip(1) {
                    canvas.paint(
                        &Mask::disc(dot, 2.6),
                        trail.stroke.ink().mix(ink::NIGHT, 0.25),
                    );
                }
            }
            trail.stroke.draw(canvas, &part(true), PEN * 3.0);
        }
    }

    fn stones(&self, canvas: &mut Canvas, camera: &Camera) {
        for tile in self.tiles() {
            let seen = camera.see(self.layout.unplace(tile.centre));
            if !camera.shows(seen) || !seen.is_outside() || seen.normal.z < 0.15 {
                continue;
            }
            let narrowest = self
                .bottle
                .tangents(seen.flat)
                .map(|tangent| tangent.length())
                .into_iter()
                .fold(1.0, f32::min);
            let patch = Patch {
                centre: seen.place.truncate(),
                normal: seen.normal,
                radius: 0.38 * narrowest * SCALE,
            };
            let trail = self
                .trails
                .iter()
                .find(|trail| trail.nodes.contains(&tile.cell.into()));
            let bead = trail.map(|trail| {
                [
                    (patch.disc(patch.radius + PEN + 2.0), ink::NIGHT),
                    (patch.disc(patch.radius + PEN), trail.stroke.ink()),
                ]
            });
            let is_pale = trail.is_none() && self.position.status() != Status::Open;
            for (mask, ink) in
                bead.into_iter()
                    .flatten()
                    .chain(patch.contents(self.position, tile.cell, is_pale))
            {
                canvas.paint(&camera.trim(mask, seen), ink);
            }
        }
    }
}

/// The stretches of a line where `keep` holds.
fn runs(line: &[Seen], keep: impl Fn(Seen) -> bool) -> impl Iterator<Item = &[Seen]> {
    line.split(move |&seen| !keep(seen))
        .filter(|run| run.len() > 1)
}

fn places(run: &[Seen]) -> Vec<Vec2> {
    run.iter().map(|seen| seen.place.truncate()).collect()
}
