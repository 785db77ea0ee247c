//! The arrows that show which edges are glued, and which way round.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, PI};

use glam::Vec2;

use super::Arrow;
use super::polygon::{self, HEXAGON_RADIUS};
use crate::board::grid::{KleinGluing, Spot, middle};

/// The space between the margin and an arrow, in cells.
const STAND_OFF: f32 = 0.24;
/// The space left at each end of an arrow.
const END_GAP: f32 = 0.2;

fn straight(pair: usize, from: Vec2, to: Vec2) -> Arrow {
    let gap = (to - from).normalize_or_zero() * END_GAP;
    Arrow {
        pair,
        line: vec![from + gap, to - gap],
    }
}

/// Six arcs round a disc, each glued to the one opposite.
pub(super) fn circle(radius: f32) -> Vec<Arrow> {
    let gap = END_GAP / radius;
    let sixth = |i: usize| {
        let from = -FRAC_PI_2 + FRAC_PI_3 * (i as f32 - 0.5);
        let line = polygon::arc(
            Vec2::ZERO,
            radius + STAND_OFF,
            from + gap,
            from + FRAC_PI_3 - gap,
        );
        Arrow { pair: i % 3, line }
    };
    (0..6).map(sixth).collect()
}

/// Six straight arrows round a rim: the sides of a hexagon, or the half sides of a triangle.
pub(super) fn antipodal<'a>(
    rim: &[Spot],
    margin: impl Iterator<Item = &'a Spot> + Clone,
) -> Vec<Arrow> {
    let at = |i: usize| rim[i % rim.len()].point();
    let is_corner = |i: usize| at(i + rim.len() - 1).distance(at(i + 1)) < 1.9;
    let is_end =
        |&i: &usize| is_corner(i) || (rim.len().is_multiple_of(2) && is_corner(i + rim.len() / 2));
    let ends: Vec<Vec2> = (0..rim.len()).filter(is_end).map(at).collect();
    let centre = middle(rim);
    let beside = |(i, (from, to)): (usize, (Vec2, Vec2))| {
        let outward = -(to - from).perp().normalize();
        let height = margin
            .clone()
            .map(|spot| (spot.point() - centre).dot(outward))
            .fold(0.0, f32::max);
        let shift = outward * (height + HEXAGON_RADIUS + STAND_OFF - (from - centre).dot(outward));
        straight(i % 3, from + shift, to + shift)
    };
    polygon::sides(&ends).enumerate().map(beside).collect()
}

/// A clockwise arrow in a portal's hole. Both holes get the same, as the frames match unmirrored.
pub(super) fn portal(hole: Spot) -> Arrow {
    Arrow {
        pair: 0,
        line: polygon::arc(hole.point(), 0.27, -1.35 * PI, 0.35 * PI),
    }
}

/// Arrows round the rectangle from `low` to `high`. The top is glued to the bottom in two
/// pieces, since the mirror's axis is not the middle of the picture.
pub(super) fn klein(gluing: KleinGluing, scroll: Spot, low: Vec2, high: Vec2) -> Vec<Arrow> {
    let (outer_low, outer_high) = (low - STAND_OFF, high + STAND_OFF);
    let [top, bottom] = [low.y + 1.0, high.y - 1.0];
    let mut arrows: Vec<Arrow> = [outer_low.x, outer_high.x]
        .map(|x| straight(0, Vec2::new(x, top), Vec2::new(x, bottom)))
        .to_vec();
    let width = gluing.columns as f32;
    let left = scroll.point().x - 0.25;
    let split = left + (gluing.mirror as f32 / 2.0 - 2.0 * left).rem_euclid(width);
    let pieces = [(left, split), (split, left + width)]
        .into_iter()
        .filter(|(from, to)| to - from > 1.2);
    for (pair, (from, to)) in (1..).zip(pieces) {
        arrows.push(straight(
            pair,
            Vec2::new(from, outer_low.y),
            Vec2::new(to, outer_low.y),
        ));
        arrows.push(straight(
            pair,
            Vec2::new(to, outer_high.y),
            Vec2::new(from, outer_high.y),
        ));
    }
    arrows
}
