//! Looking back over a game: how the chances moved, the mistakes, and when it was decided.

use super::analysis::Candidate;
use super::cause::Cause;
use super::level::network_search;
use super::search::Search;
use super::solver::{Prover, Win};
use super::swap;
use crate::board::{Cell, Colour};
use crate::rules::{Move, Position, Status};

/// The simulations for the whole chart, for each search that examines a suspect move, and for
/// each move of a line that is only a guess.
const CHART_SIMULATIONS: u32 = 6_000;
const CLOSE_LOOK_SIMULATIONS: u32 = 400;
const LINE_SIMULATIONS: u32 = 60;
/// For each of the openings that might have been better against the swap.
const OPENING_SIMULATIONS: u32 = 120;
/// Units of work for proving the end of the game, and for proving a suspect move or its line.
const ENDING_WORK: u64 = 600;
const SUSPECT_WORK: u64 = 60;
/// The proofs go back from the end until so many positions running are too hard.
const MOST_UNPROVED: usize = 3;
/// For each colour.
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
    /// Red's chance, from 0 to 1, on the empty board and then after each move. Across a swap it
    /// follows the player who ends with Red, and so does the colour in `decided`.
    pub red_chances: Vec<f32>,
    /// The number of the move with which the colour that ends ahead took the lead for good.
    /// `None` if it led from the start.
    pub turning_point: Option<usize>,
    /// Up to three of each colour, in the order of play.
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
    /// The move that was made, and the chance that it left.
    pub played: Candidate,
    /// The move that the engine prefers.
    pub better: Candidate,
    /// Whether it was an opening so strong that the opponent should swap, before `line`.
    pub invites_swap: bool,
    /// The best play after the mistake, the opponent first. Empty if the game ended there.
    pub line: Vec<Cell>,
    pub(crate) cause: Cause,
}

impl Mistake {
    /// The line, with any swap that comes before it.
    pub(crate) fn punishment(&self) -> impl Iterator<Item = Move> {
        let swap = self.invites_swap.then_some(Move::Swap);
        swap.into_iter()
            .chain(self.line.iter().copied().map(Move::Place))
    }

    pub(crate) fn cost(&self) -> f32 {
        self.better.chance - self.played.chance
    }
}

/// Reviews the moves of `game`, finished or not. The work is bounded for a game of any length.
/// The game is taken to be without the swap, unless its moves hold one.
pub fn review(game: &Position, seed: u64) -> Review {
    review_with(game, false, seed)
}

/// As [`review`]. `may_swap` says whether the game was played with the swap, where its rules have one.
pub fn review_with(game: &Position, may_swap: bool, seed: u64) -> Review {
    let moves = game.moves().len();
    let mut winners = prove_the_ending(game);
    let each = CLOSE_LOOK_SIMULATIONS.min(CHART_SIMULATIONS / (moves as u32 + 1));
    let glance = network_search(game.board(), each).seed(seed);
    let mut red_chances = Vec::from_iter((0..=moves).map(|n| match winners[n] {
        Some(winner) => f32::from(winner == Colour::Red),
        None => red_chance(&game.after(n), &glance),
    }));
    let may_swap = (may_swap || game.is_swapped()) && game.after(1).can_swap();
    let openings = may_swap.then(|| {
        let search = network_search(game.board(), OPENING_SIMULATIONS).seed(seed);
        swap::openings(&game.after(0), search)
    });
    let best_opening = openings.and_then(|openings| openings.first().copied());
    if let Some(best) = best_opening {
        follow_the_players(game, best, &mut red_chances, &mut winners);
    }
    let reviewer = Reviewer {
        game,
        seed,
        best_opening,
        winners: &winners,
        red_chances: &red_chances,
    };

    let is_red_ahead = |&chance: &f32| chance >= 0.5;
    let is_reds = is_red_ahead(&red_chances[moves]);
    let behind = red_chances
        .iter()
        .rposition(|it| is_red_ahead(it) != is_reds);
    let turning_point = behind.map(|moves| moves + 1);
    let mut mistakes = Colour::ALL
        .map(|colour| reviewer.mistakes(colour, turning_point))
        .concat();
    mistakes.sort_by_key(|mistake| mistake.number);
    for mistake in &mut mistakes {
        mistake.line = reviewer.line_after(mistake);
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

/// Until the second player has chosen a colour, what counts is each player's chance, and not each
/// colour's. This gives the start and the first move to the player who ends with Red.
fn follow_the_players(
    game: &Position,
    best_opening: Candidate,
    red_chances: &mut [f32],
    winners: &mut [Option<Colour>],
) {
    let first_player = [
        best_opening.chance,
        red_chances[1].min(1.0 - red_chances[1]),
    ];
    for (chance, own) in red_chances.iter_mut().zip(first_player) {
        *chance = if game.is_swapped() { 1.0 - own } else { own };
    }
    winners[0] = None;
    winners[1] = winners[1].map(|_| last_colour(game, 2));
}

/// The colour with which the maker of a move ends the game.
fn last_colour(game: &Position, number: usize) -> Colour {
    let colour = game.after(number - 1).to_play();
    match game.is_swapped() && number <= 2 {
        true => colour.opponent(),
        false => colour,
    }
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
    /// Only in a game with the swap.
    best_opening: Option<Candidate>,
    winners: &'a [Option<Colour>],
    red_chances: &'a [f32],
}

impl Reviewer<'_> {
    /// Those among the turning point and the steepest falls. They have no lines yet.
    fn mistakes(&self, colour: Colour, turning_point: Option<usize>) -> Vec<Mistake> {
        let sign = if colour == Colour::Red { 1.0 } else { -1.0 };
        let fall = |&n: &usize| sign * (self.red_chances[n - 1] - self.red_chances[n]);
        let numbers = (1..self.red_chances.len()).rev();
        let is_own = |&n: &usize| last_colour(self.game, n) == colour;
        let mut suspects = Vec::from_iter(numbers.filter(is_own).filter(|n| fall(n) > 0.0));
        suspects.sort_by(|a, b| fall(b).total_cmp(&fall(a)));
        suspects.sort_by_key(|&n| Some(n) != turning_point);
        let counts = |it: &Mistake| match Some(it.number) == turning_point {
            true => it.cost() >= SMALLEST_TURNING_POINT,
            false => it.cost() >= SMALLEST_MISTAKE,
        };
        let examined = (suspects.into_iter().take(MOST_MISTAKES)).filter_map(|n| self.examine(n));
        examined.filter(counts).collect()
    }

    fn examine(&self, number: usize) -> Option<Mistake> {
        let (before, made) = (self.game.after(number - 1), self.game.moves()[number - 1]);
        let colour = before.to_play();
        let search = network_search(before.board(), CLOSE_LOOK_SIMULATIONS).seed(self.seed);
        let work = match self.winners[number - 1] {
            Some(_) => ENDING_WORK / 5,
            None => SUSPECT_WORK / 2,
        };
        let opening = self.best_opening.filter(|_| number == 1);
        let solve = || Prover::new(work, work).prove(&before);
        let solved = opening.is_none().then(solve).flatten();
        let best_cell = || match &solved {
            Some(Win { key: Some(key), .. }) => Some(Candidate::proved(*key, 1.0)),
            Some(Win { net, .. }) => Some(Candidate::proved(*net.first()?, 0.0)),
            None => Some(search.rate(&before, search.best(&before)?.cell)),
        };
        let best = opening.or_else(best_cell)?;
        let swap = self
            .best_opening
            .and(swap::instead_of(best, &before, solved.is_some()));
        let better = swap
            .filter(|swap| swap.chance > best.chance)
            .unwrap_or(best);
        if better.to_move() == made || better.is_proved_loss() {
            return None;
        }
        let prove = || Prover::new(work, work).prove(&self.game.after(number));
        // After an opening, `winners` names a player, and here the colour is wanted.
        let known = self.winners[number].filter(|_| opening.is_none());
        let played = match made {
            Move::Swap => swap?,
            Move::Place(cell) => match known.or_else(|| Some(prove()?.winner)) {
                Some(winner) => Candidate::proved(cell, f32::from(winner == colour)),
                None => search.rate(&before, cell),
            },
        };
        let cause = match opening {
            Some(_) => Cause::Judgement,
            None => Cause::of(&before, played, better, solved),
        };
        Some(Mistake {
            number,
            colour,
            cause,
            played: opening.map_or(played, |_| swap::as_opening(played)),
            better,
            invites_swap: opening.is_some() && played.chance > 0.5,
            line: Vec::new(),
        })
    }

    /// The solver's line as far as it goes, and else the network's.
    fn line_after(&self, mistake: &Mistake) -> Vec<Cell> {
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
