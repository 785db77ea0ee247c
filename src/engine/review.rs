//! Looking back over a game: how the chances moved, the mistakes, and when it was decided.

use super::analysis::Candidate;
use super::level::network_search;
use super::search::Search;
use super::solver::{Prover, Win};
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position, Status};

/// The simulations for the whole chart, for each search that examines a suspect move, and for
/// each move of a line that is only a guess.
const CHART_SIMULATIONS: u32 = 12_000;
const CLOSE_LOOK_SIMULATIONS: u32 = 700;
const LINE_SIMULATIONS: u32 = 150;
/// Units of work for proving the end of the game, and for proving a suspect move or its line.
const ENDING_WORK: u64 = 1_200;
const SUSPECT_WORK: u64 = 100;
/// The proofs go back from the end until so many positions running are too hard.
const MOST_UNPROVED: usize = 3;
/// For each colour.
const SUSPECTS: usize = 4;
const MOST_MISTAKES: usize = 3;
/// A smaller loss of chances cannot be told from noise.
const SMALLEST_TURNING_POINT: f32 = 0.02;
const SMALLEST_MISTAKE: f32 = 0.1;
const GUESSED_LINE: usize = 5;
const PROVED_LINE: usize = 15;

/// The engine's view of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Red's chance, from 0 to 1, on the empty board and then after each move.
    pub red_chances: Vec<f32>,
    /// The costliest move of the colour that ended up behind, if any was clearly a mistake.
    pub turning_point: Option<TurningPoint>,
    /// Up to three of each colour, in the order of play. The turning point is among them.
    pub mistakes: Vec<Mistake>,
    /// From when the result is proved, if it is.
    pub decided: Option<Decision>,
}

/// The move from which one colour had a proved win, and never let it go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The move's number, from 1, or 0 for the start. The win may be older than its proof.
    pub number: usize,
    /// The colour that had the win.
    pub winner: Colour,
}

/// A move that cost its colour much, with the better one and the punishment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number, from 1. It was made in `position.after(number - 1)`.
    pub number: usize,
    /// The colour that made it.
    pub colour: Colour,
    /// The cell that was taken, and the chance that it left.
    pub played: Candidate,
    /// The cell that the engine prefers.
    pub better: Candidate,
    /// The best play after the mistake, the opponent first. Empty if the game ended there.
    pub line: Vec<Cell>,
}

impl Mistake {
    fn cost(&self) -> f32 {
        self.better.chance - self.played.chance
    }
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

impl From<&Mistake> for TurningPoint {
    fn from(mistake: &Mistake) -> Self {
        Self {
            number: mistake.number,
            colour: mistake.colour,
            played: mistake.played.cell,
            played_chance: mistake.played.chance,
            better: mistake.better.cell,
            better_chance: mistake.better.chance,
        }
    }
}

/// Reviews the moves of `game`, finished or not. The work is bounded for a game of any length.
pub fn review(game: &Position, seed: u64) -> Review {
    let moves = game.moves().len();
    let winners = prove_the_ending(game);
    let each = CLOSE_LOOK_SIMULATIONS.min(CHART_SIMULATIONS / (moves as u32 + 1));
    let glance = network_search(game.board(), each).seed(seed);
    let red_chances = Vec::from_iter((0..=moves).map(|n| match winners[n] {
        Some(winner) => f32::from(winner == Colour::Red),
        None => red_chance(&game.after(n), &glance),
    }));
    let reviewer = Reviewer {
        game,
        seed,
        winners: &winners,
        red_chances: &red_chances,
    };

    let loser = Colour::ALL[usize::from(red_chances[moves] >= 0.5)];
    let mut mistakes = reviewer.mistakes(loser);
    let turning_point = mistakes.first().map(TurningPoint::from);
    mistakes.extend(reviewer.mistakes(loser.opponent()));
    mistakes.retain(|mistake| {
        let is_turning_point = turning_point.is_some_and(|point| point.number == mistake.number);
        is_turning_point || mistake.cost() >= SMALLEST_MISTAKE
    });
    mistakes.sort_by_key(|mistake| mistake.number);
    for mistake in &mut mistakes {
        mistake.line = reviewer.punishment(mistake);
    }
    let decided = winners[moves].map(|winner| Decision {
        number: (winners.iter().rposition(|&won| won != Some(winner))).map_or(0, |open| open + 1),
        winner,
    });
    Review {
        red_chances,
        turning_point,
        mistakes,
        decided,
    }
}

/// Who is proved to win at the start, and after each move.
fn prove_the_ending(game: &Position) -> Vec<Option<Colour>> {
    let mut prover = Prover::new(ENDING_WORK, ENDING_WORK / 5);
    let mut winners = vec![None; game.moves().len() + 1];
    let (mut later, mut unproved) = (None, 0);
    for number in (0..winners.len()).rev() {
        let position = game.after(number);
        let mover = position.to_play();
        winners[number] = match later {
            // The move that was played proves it.
            Some((winner, next)) if winner == mover && next != mover => Some(mover),
            _ => prover.prove(&position).map(|win| win.winner),
        };
        later = winners[number].map(|winner| (winner, mover));
        unproved = if later.is_some() { 0 } else { unproved + 1 };
        if unproved == MOST_UNPROVED {
            break;
        }
    }
    winners
}

fn red_chance(position: &Position, search: &Search) -> f32 {
    match (position.status(), search.best(position)) {
        (Status::Won(winner), _) => f32::from(winner == Colour::Red),
        (_, Some(best)) if position.to_play() == Colour::Red => best.chance,
        (_, Some(best)) => 1.0 - best.chance,
        (_, None) => 0.5,
    }
}

struct Reviewer<'a> {
    game: &'a Position,
    seed: u64,
    winners: &'a [Option<Colour>],
    red_chances: &'a [f32],
}

impl Reviewer<'_> {
    /// The costliest first, and of equals the latest. They have no lines yet.
    fn mistakes(&self, colour: Colour) -> Vec<Mistake> {
        let sign = if colour == Colour::Red { 1.0 } else { -1.0 };
        let fall = |&n: &usize| sign * (self.red_chances[n - 1] - self.red_chances[n]);
        // After a swap, the first stone belongs to the other player.
        let first = 1 + usize::from(self.game.is_swapped());
        let numbers = (first..self.red_chances.len()).rev();
        let is_own = |&n: &usize| self.game.after(n - 1).to_play() == colour;
        let mut suspects = Vec::from_iter(numbers.filter(is_own).filter(|n| fall(n) > 0.0));
        suspects.sort_by(|a, b| fall(b).total_cmp(&fall(a)));
        let examined = (suspects.into_iter().take(SUSPECTS)).filter_map(|n| self.examine(n));
        let mut mistakes = Vec::from_iter(examined.filter(|m| m.cost() >= SMALLEST_TURNING_POINT));
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes.truncate(MOST_MISTAKES);
        mistakes
    }

    fn examine(&self, number: usize) -> Option<Mistake> {
        let Move::Place(played) = self.game.moves()[number - 1] else {
            return None;
        };
        let before = self.game.after(number - 1);
        let colour = before.to_play();
        let search = network_search(before.board(), CLOSE_LOOK_SIMULATIONS).seed(self.seed);
        let work = match self.winners[number - 1] {
            Some(_) => ENDING_WORK / 5,
            None => SUSPECT_WORK / 2,
        };
        let better = match Prover::new(work, work).prove(&before) {
            Some(Win { key, .. }) => Candidate::proved(key?, 1.0),
            None => search.rate(&before, search.best(&before)?.cell),
        };
        if better.cell == played {
            return None;
        }
        let prove = || Prover::new(work, work).prove(&self.game.after(number));
        let played = match self.winners[number].or_else(|| Some(prove()?.winner)) {
            Some(winner) => Candidate::proved(played, f32::from(winner == colour)),
            None => search.rate(&before, played),
        };
        Some(Mistake {
            number,
            colour,
            played,
            better,
            line: Vec::new(),
        })
    }

    /// The solver's line as far as it goes, and else the network's.
    fn punishment(&self, mistake: &Mistake) -> Vec<Cell> {
        let mut position = self.game.after(mistake.number);
        let mut proved = match mistake.played.is_proved {
            true => Prover::new(2 * SUSPECT_WORK, SUSPECT_WORK).line(&position, PROVED_LINE),
            false => Vec::new(),
        }
        .into_iter();
        let search = network_search(position.board(), LINE_SIMULATIONS).seed(self.seed);
        let mut line = Vec::new();
        while let Some(mv @ Move::Place(cell)) = (proved.next().map(Move::Place))
            .or_else(|| (line.len() < GUESSED_LINE).then(|| search.choose(&position, false))?)
            && position.play(mv).is_ok()
        {
            line.push(cell);
        }
        line
    }
}
