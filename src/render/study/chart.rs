//! Red's chances through a game, as a chart.

use std::sync::LazyLock;

use glam::{UVec2, Vec2};

use crate::board::Colour;
use crate::render::caption::{Caption, describe, lettering};
use crate::render::layout::{HEADER, polygon};
use crate::render::paint::{Canvas, Ink, Mask, Palette, Type, ink};
use crate::render::picture::Picture;
use crate::rules::Position;
use crate::words::Text;

const SIZE: UVec2 = UVec2::new(920, 640);
/// The corners of the plot.
const LOW: Vec2 = Vec2::new(116.0, HEADER + 44.0);
const HIGH: Vec2 = Vec2::new(872.0, 548.0);
const PLOT: Ink = ink::NIGHT.mix(ink::MARGIN_TILE, 0.5);

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    Palette::board().clone().edges(
        PLOT,
        &[ink::WHITE, ink::GOLD, ink::STONE.red, ink::STONE.blue],
    )
});

/// A chart of a game. `chances[n]` is Red's chance of winning, from 0 to 1, after `n` moves, and
/// `turning_point` is the number of a move to mark, counted from 1.
pub fn chances_chart(
    game: &Position,
    chances: &[f32],
    turning_point: Option<usize>,
    caption: &Caption,
) -> Picture {
    let last = chances.len().saturating_sub(1).max(1);
    let place = |moves: usize, chance: f32| {
        let chance = if chance.is_nan() {
            0.5
        } else {
            chance.clamp(0.0, 1.0)
        };
        LOW + (HIGH - LOW) * Vec2::new(moves as f32 / last as f32, 1.0 - chance)
    };
    let mut canvas = Canvas::new(SIZE, &PALETTE);
    let write = |text: Text| lettering(&text, caption.language);
    axes(&mut canvas, last, place, write);

    let line: Vec<Vec2> = chances
        .iter()
        .enumerate()
        .map(|(moves, &chance)| place(moves, chance))
        .collect();
    let even = place(0, 0.5).y;
    if let [first, .., end] = line[..] {
        let area = [&line[..], &[end.with_y(even), first.with_y(even)]].concat();
        for (colour, up) in [(Colour::Red, 1.0), (Colour::Blue, -1.0)] {
            canvas.paint(
                &Mask::polygon(&polygon::clip(&area, |point| (even - point.y) * up)),
                ink::STONE[colour],
            );
        }
    }
    canvas.paint(
        &Mask::line(&[LOW.with_y(even), HIGH.with_y(even)], 2.0),
        ink::MIST,
    );
    canvas.paint(&Mask::line(&line, 5.0), ink::WHITE);

    let mut lead = vec![text!("alt-chart")];
    if let Some(number) = turning_point.filter(|number| (1..line.len()).contains(number))
        && let Some(played) = game.moves().get(number - 1)
    {
        let label = text!("chart-move", number, name = played.name(game.board()));
        mark(
            &mut canvas,
            [line[number - 1], line[number]],
            &write(label.clone()),
        );
        let [before, after] = [number - 1, number].map(|moves| (chances[moves] * 100.0).round());
        lead.push(text!("alt-turning-point", label, before, after));
    }
    caption.titled(game, text!("chart-title")).draw(&mut canvas);
    Picture::still(&canvas, describe(lead, game, caption))
}

fn axes(
    canvas: &mut Canvas,
    last: usize,
    place: impl Fn(usize, f32) -> Vec2,
    write: impl Fn(Text) -> String,
) {
    let font = Type::regular(27.0);
    canvas.paint(&Mask::rectangle(LOW, HIGH), PLOT);
    for percent in (0..=100_u8).step_by(25) {
        let (left, text) = (
            place(0, f32::from(percent) / 100.0).round(),
            format!("{percent}%"),
        );
        canvas.paint(
            &Mask::line(&[left, left.with_x(HIGH.x)], 2.0),
            ink::MARGIN_TILE,
        );
        canvas.paint(
            &font.starting(&text, left - Vec2::X * (font.width(&text) + 14.0)),
            ink::MIST,
        );
    }
    let step = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|step| last / step < 10)
        .unwrap_or(100);
    for moves in (0..=last).step_by(step) {
        canvas.paint(
            &font.centred(&moves.to_string(), place(moves, 0.0) + Vec2::Y * 28.0),
            ink::MIST,
        );
    }
    canvas.paint(
        &font.centred(
            &write(text!("chart-axis")),
            Vec2::new(LOW.x.midpoint(HIGH.x), HIGH.y + 62.0),
        ),
        ink::MIST,
    );
    for (text, y) in [
        (write(text!("chart-red-ahead")), LOW.y + 26.0),
        (write(text!("chart-blue-ahead")), HIGH.y - 26.0),
    ] {
        canvas.paint(&font.starting(&text, Vec2::new(LOW.x + 14.0, y)), ink::MIST);
    }
}

/// Picks out one step of the line, and names it above the plot.
fn mark(canvas: &mut Canvas, step @ [_, after]: [Vec2; 2], label: &str) {
    canvas.paint(
        &Mask::line(&[after.with_y(LOW.y - 8.0), after.with_y(HIGH.y)], 2.5),
        ink::GOLD,
    );
    for (ink, edge) in [(ink::NIGHT, 3.0), (ink::GOLD, 0.0)] {
        canvas.paint(&Mask::line(&step, 8.0 + 2.0 * edge), ink);
        canvas.paint(&Mask::disc(after, 11.0 + edge), ink);
    }
    let font = Type::bold(29.0);
    let half = font.width(label) / 2.0;
    let x = after.x.max(LOW.x + half).min(HIGH.x + 16.0 - half);
    canvas.paint(&font.centred(label, Vec2::new(x, LOW.y - 30.0)), ink::GOLD);
}
