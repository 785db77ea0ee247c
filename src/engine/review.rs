//! Looking back over a game: how the chances moved, and where it turned.

use super::Search;
use super::level::scaled_search;
use super::player::forced_cell;
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position};

/// The simulations for the whole chart, and for each search that examines a suspect move.
const CHART_SIMULATIONS: u32 = 500_000;
const CLOSE_LOOK_SIMULATIONS: u32 = 30_000;
const SUSPECTS: usize = 3;
/// A smaller loss of chances cannot be told from noise.
const SMALLEST_MISTAKE: f32 = 0.02;

/// The engine's view of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Red's chance, from 0 to 1, on the empty board and then after each move.
    pub red_chances: Vec<f32>,
    /// The costliest move of the colour that ended up behind, if any was clearly a mistake.
    pub turning_point: Option<TurningPoint>,
}

/// A mistake, and what would have been better.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The move's number, from 1. It was made in `position.after(number - 1)`.
    pub number: usize,
    /// The colour that made it.
    pub colour: Colour,
    /// The cell that was taken.
    pub played: Cell,
    /// That colour's chance afterwards.
    pub played_chance: f32,
    /// The cell that the engine prefers.
    pub better: Cell,
    /// That colour's chance after the better cell.
    pub better_chance: f32,
}

impl TurningPoint {
    fn cost(&self) -> f32 {
        self.better_chance - self.played_chance
    }
}

/// Reviews the moves of `game`, finished or not. The work is the same for a game of any length.
pub fn review(game: &Position, seed: u64) -> Review {
    let (board, moves) = (game.board(), game.moves().len());
    let close_look = scaled_search(board, CLOSE_LOOK_SIMULATIONS).seed(seed);
    let each = CLOSE_LOOK_SIMULATIONS.min(CHART_SIMULATIONS / (moves as u32 + 1));
    let glance = scaled_search(board, each).seed(seed);
    let red_chance = |moves| glance.chance(&game.after(moves), Colour::Red);
    let red_chances: Vec<_> = (0..=moves).map(red_chance).collect();

    let (loser, sign) = if red_chances[moves] < 0.5 {
        (Colour::Red, 1.0)
    } else {
        (Colour::Blue, -1.0)
    };
    let fall = |&number: &usize| sign * (red_chances[number - 1] - red_chances[number]);
    let is_losers = |&number: &usize| game.after(number - 1).to_play() == loser;
    let mut suspects: Vec<_> = (1..=moves).filter(is_losers).collect();
    suspects.sort_by(|a, b| fall(b).total_cmp(&fall(a)));
    let turning_point = (suspects.into_iter().take(SUSPECTS))
        .filter_map(|number| examine(game, number, &close_look))
        .filter(|mistake| mistake.cost() >= SMALLEST_MISTAKE)
        .max_by(|a, b| a.cost().total_cmp(&b.cost()));
    Review {
        red_chances,
        turning_point,
    }
}

fn examine(game: &Position, number: usize, search: &Search) -> Option<TurningPoint> {
    let Move::Place(played) = game.moves()[number - 1] else {
        return None;
    };
    let before = game.after(number - 1);
    let better = forced_cell(&before).or_else(|| Some(search.best(&before)?.cell))?;
    (better != played).then(|| TurningPoint {
        number,
        colour: before.to_play(),
        played,
        played_chance: search.chance_after(&before, played),
        better,
        better_chance: search.chance_after(&before, better),
    })
}
