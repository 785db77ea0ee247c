//! A little plane geometry.

use glam::Vec2;

/// From the centre of a hexagon of width 1 to a corner.
pub const HEXAGON_RADIUS: f32 = 0.577_350_26;

/// The polygon through the corners that have these indices.
pub fn through(indices: &[usize], corners: &[Vec2]) -> Vec<Vec2> {
    indices.iter().map(|&index| corners[index]).collect()
}

/// Each side of a polygon, as its two ends.
pub fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline
        .iter()
        .copied()
        .zip(outline.iter().copied().cycle().skip(1))
}

/// The centre of area.
pub fn centroid(outline: &[Vec2]) -> Vec2 {
    let origin = outline[0];
    let (moment, area) = sides(outline).fold((Vec2::ZERO, 0.0), |(moment, area), (a, b)| {
        let part = (a - origin).perp_dot(b - origin);
        (moment + (a + b + origin) / 3.0 * part, area + part)
    });
    if area.abs() > f32::EPSILON {
        moment / area
    } else {
        origin
    }
}

/// The point between `from` and `to` that is nearest to `point`.
pub fn foot(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    from.lerp(to, along.clamp(0.0, 1.0))
}

/// How far `point` is from the nearest side.
pub fn clearance(outline: &[Vec2], point: Vec2) -> f32 {
    sides(outline)
        .map(|(a, b)| point.distance(foot(point, a, b)))
        .fold(f32::INFINITY, f32::min)
}

/// The part of a polygon where `depth`, a linear function, is positive.
pub fn clip(outline: &[Vec2], depth: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (a, b) in sides(outline) {
        let (from, to) = (depth(a), depth(b));
        if from >= 0.0 {
            kept.push(a);
        }
        if (from >= 0.0) != (to >= 0.0) {
            kept.push(a.lerp(b, from / (from - to)));
        }
    }
    kept
}

/// The part of a polygon inside a rectangle.
pub fn crop(outline: &[Vec2], low: Vec2, high: Vec2) -> Vec<Vec2> {
    (0..2).fold(outline.to_vec(), |outline, axis| {
        clip(&clip(&outline, |point| point[axis] - low[axis]), |point| {
            high[axis] - point[axis]
        })
    })
}

/// A polygon with every side moved inward by a distance that is small beside the sides.
pub fn inset(outline: &[Vec2], by: f32) -> Vec<Vec2> {
    let area: f32 = sides(outline)
        .map(|(a, b)| (a - outline[0]).perp_dot(b - outline[0]))
        .sum();
    let inward = |from: Vec2, to: Vec2| (to - from).perp().normalize_or_zero() * area.signum();
    let moved = |((before, corner), &after): ((Vec2, Vec2), &Vec2)| {
        let (a, b) = (inward(before, corner), inward(corner, after));
        corner + (a + b) * by / (1.0 + a.dot(b)).max(0.3)
    };
    sides(outline)
        .zip(outline.iter().cycle().skip(2))
        .map(moved)
        .collect()
}

/// A polygon whose corners are curves that start `reach` before them.
pub fn rounded(outline: &[Vec2], reach: f32) -> Vec<Vec2> {
    let corners = sides(outline).zip(outline.iter().cycle().skip(2));
    corners
        .flat_map(|((before, corner), &after)| {
            let [start, end] = [before, after]
                .map(|next| corner + ((next - corner) / 2.0).clamp_length_max(reach));
            [0.0, 0.25, 0.5, 0.75, 1.0].map(|t| start.lerp(corner, t).lerp(corner.lerp(end, t), t))
        })
        .collect()
}

/// The corners of the smallest rectangle that holds some points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let widen = |(low, high): (Vec2, Vec2), point| (low.min(point), high.max(point));
    points
        .into_iter()
        .fold((Vec2::INFINITY, Vec2::NEG_INFINITY), widen)
}

/// Points along a circle, from one angle to another. Angles run clockwise in the picture.
pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let steps = ((to - from).abs() / 0.06).ceil().clamp(1.0, 48.0) as u16;
    let angle = |step| from + (to - from) * f32::from(step) / f32::from(steps);
    (0..=steps)
        .map(|step| centre + Vec2::from_angle(angle(step)) * radius)
        .collect()
}

/// The length of a line.
pub fn length(line: &[Vec2]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The points that cut a line into `parts` of equal length, with both its ends.
pub fn spread(line: &[Vec2], parts: usize) -> impl Iterator<Item = Vec2> {
    let step = length(line) / parts as f32;
    (0..=parts).map(move |part| {
        let mut left = step * part as f32;
        for pair in line.windows(2) {
            let length = pair[0].distance(pair[1]);
            if left < length {
                return pair[0].lerp(pair[1], left / length);
            }
            left -= length;
        }
        line[line.len() - 1]
    })
}

/// Whether a point lies inside a polygon.
pub fn contains(outline: &[Vec2], point: Vec2) -> bool {
    let crosses = |&(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    sides(outline).filter(crosses).count() % 2 == 1
}
