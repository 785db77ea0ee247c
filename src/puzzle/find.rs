//! Finding puzzles in the engine's games.
//!
//! A puzzle needs a position in which both colours are close to a win, and few games come to one.
//! So in these the side that is ahead often lets its lead slip.

use std::sync::Arc;

use fastrand::Rng;

use super::grade::grade;
use super::problem::{Puzzle, PuzzleId};
use super::theme::Theme;
use crate::board::{Board, Cell, Colour, Symmetry};
use crate::engine::network::{Model, Network};
use crate::engine::solver::Prover;
use crate::engine::stones::Stones;
use crate::engine::tactics::{by_promise, winning_cells, with_stone};
use crate::engine::{Budget, Search};
use crate::rules::{Move, NearMiss, Position, Status};

/// A weak search by playouts opens each game, for this percentage of the cells.
const OPENING: usize = 20;
const OPENING_SIMULATIONS: u32 = 30;
/// How many of the network's favourite moves are weighed.
const RIVALS: usize = 4;
/// How often, in per cent, the side that is ahead plays a move that is not.
const SLIPS: u64 = 70;
/// With this chance, the network counts as sure.
const SURE: f32 = 0.8;
/// Puzzles from one game are at least so many moves apart, or they would be much alike.
const MOVES_APART: usize = 5;
/// Units of work for proving a puzzle, and as many for playing it out.
const WORK: u64 = 120;
const WORK_FOR_EACH: u64 = 20;
/// The most stones that the win may take.
const LONGEST: usize = 7;
/// The percentage of a board's puzzles that one tactic may take, and all wins in one without any.
const PLAIN_SHARE: usize = 12;
/// A board may have no more puzzles of the kind that is wanted.
const MOST_FRUITLESS_GAMES: usize = 2_000;

/// Which puzzles are wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wanted {
    pub theme: Option<Theme>,
    pub least_grade: u8,
}

impl Wanted {
    pub fn includes(self, puzzle: &Puzzle) -> bool {
        puzzle.grade >= self.least_grade && self.theme.is_none_or(|theme| theme == puzzle.theme)
    }
}

/// Up to `count` puzzles on a built-in board, the easiest first. It calls `on_found` for each.
pub(crate) fn find(
    board: &Arc<Board>,
    wanted: Wanted,
    count: usize,
    seed: u64,
    on_found: impl Fn(),
) -> Vec<Puzzle> {
    let mut finder = Finder {
        network: Network::new(board, Rng::with_seed(seed)),
        rng: Rng::with_seed(seed),
        symmetries: board.symmetries(),
        found: Vec::new(),
        wanted,
        count,
    };
    let mut fruitless = 0;
    while finder.found.len() < count && fruitless < MOST_FRUITLESS_GAMES {
        let mut earliest = 0;
        fruitless += 1;
        for (position, answer) in finder.play(board) {
            if position.moves().len() >= earliest
                && finder.found.len() < count
                && let Some(puzzle) = finder.examine(&position, answer)
            {
                finder.found.push(puzzle);
                on_found();
                fruitless = 0;
                earliest = position.moves().len() + MOVES_APART;
            }
        }
    }
    (finder.found).sort_by_key(|puzzle| (puzzle.grade, puzzle.length, puzzle.id));
    finder.found
}

struct Finder {
    network: Network,
    rng: Rng,
    symmetries: Vec<Symmetry>,
    found: Vec<Puzzle>,
    wanted: Wanted,
    count: usize,
}

impl Finder {
    /// Plays a game, and gives the positions in which only one move seemed to win, with that move.
    fn play(&mut self, board: &Arc<Board>) -> Vec<(Position, Cell)> {
        let (mut game, mut sharp) = (Position::new(board.clone()), Vec::new());
        if self.wanted.theme == Some(Theme::MobiusPair) {
            game = self.half_a_mobius_win(game.clone()).unwrap_or(game);
        }
        let opener = Search::new(Budget::Simulations(OPENING_SIMULATIONS)).seed(self.rng.u64(..));
        while game.status() == Status::Open {
            let is_opening = 100 * game.moves().len() < OPENING * board.cell_count();
            let mv = match is_opening {
                true => opener.choose(&game, false),
                false => self.choose(&game, &mut sharp).map(Move::Place),
            };
            if mv.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        sharp
    }

    /// Few games come to a Möbius pair by themselves. So in this opening Red builds the path or
    /// the loop of some random game, while Blue plays the network's moves elsewhere.
    fn half_a_mobius_win(&mut self, mut game: Position) -> Option<Position> {
        let mut random = game.clone();
        let (NearMiss::MobiusPath(half) | NearMiss::MobiusLoop(half)) = loop {
            random = with_stone(
                &random,
                self.rng.choice(Vec::from_iter(random.empty_cells()))?,
            )?;
            if let Some(half) = random.near_miss(Colour::Red) {
                break half;
            }
        };
        for cell in half.iter().filter_map(|node| node.cell()) {
            game = with_stone(&game, cell)?;
            let mut replies = by_promise(&game).into_iter();
            game = with_stone(&game, replies.find(|&it| !half.contains(&it.into()))?)?;
        }
        Some(game)
    }

    fn choose(&mut self, game: &Position, sharp: &mut Vec<(Position, Cell)>) -> Option<Cell> {
        let (model, mover, stones) = (Model::trained(), game.to_play(), Stones::of(game));
        let mut rate = |stones: &Stones| self.network.rate(model, stones);
        let (chance, mut moves) = rate(&stones);
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut winning = winning_cells(game, mover);
        let (ends, mut losing) = (!winning.is_empty(), Vec::new());
        if !ends && chance > SURE {
            let rivals = moves.iter().take(RIVALS).map(|&(cell, _)| cell);
            (winning, losing) = rivals.partition(|&cell| rate(&stones.after(cell)).0 < 0.5);
        }
        if let [answer] = winning[..]
            && rate(&Stones::of(&game.with_turn(mover.opponent()))).0 > SURE
        {
            sharp.push((game.clone(), answer));
        }
        let cell = match winning.first() {
            None => moves.first()?.0,
            Some(&cell) if ends || self.rng.u64(..100) >= SLIPS => cell,
            Some(_) => *losing.first().unwrap_or(&self.rng.choice(&moves)?.0),
        };
        Some(cell)
    }

    /// The cheapest tests come first.
    fn examine(&self, position: &Position, answer: Cell) -> Option<Puzzle> {
        let (tactic, mut end) = (
            Theme::of_move(position, answer),
            with_stone(position, answer)?,
        );
        let is_plain = tactic.is_some() || end.status() != Status::Open;
        let is_unwanted = match (self.wanted.theme, tactic) {
            (Some(theme), Some(tactic)) => theme != tactic,
            (Some(_), None) => end.status() != Status::Open && !self.has_room(None),
            (None, _) => is_plain && !self.has_room(tactic),
        };
        if is_unwanted {
            return None;
        }
        let grade = Some(grade(position, answer)).filter(|&it| it >= self.wanted.least_grade)?;
        let prover = || Prover::new(WORK, WORK_FOR_EACH).short_sighted();
        prover().only_win(position).filter(|&key| key == answer)?;
        for cell in prover().line(&end, 2 * (LONGEST - 1)) {
            end.play(Move::Place(cell)).ok()?;
        }
        let (proof, id) = (end.proof()?, PuzzleId::of(position, &self.symmetries));
        if self.found.iter().any(|puzzle| puzzle.id == id) {
            return None;
        }
        let board = position.board();
        let moves = position.moves().iter().map(|mv| mv.name(board));
        let puzzle = Puzzle {
            id,
            board: board.id().to_owned(),
            moves: Vec::from_iter(moves).join(" "),
            answer: board.name(answer).to_owned(),
            theme: tactic.unwrap_or(Theme::of_win(position, &proof)),
            grade,
            length: (end.moves().len() - position.moves().len()).div_ceil(2) as u8,
        };
        self.wanted.includes(&puzzle).then_some(puzzle)
    }

    /// Whether a further puzzle of this tactic is wanted, or with none a further win in one.
    /// They are so common that they would crowd out the rest.
    fn has_room(&self, tactic: Option<Theme>) -> bool {
        let is_alike = |other: &&Puzzle| match tactic {
            Some(theme) => other.theme == theme,
            None => other.length == 1 && other.theme != Theme::AcrossTheSeam,
        };
        100 * self.found.iter().filter(is_alike).count() < PLAIN_SHARE * self.count
    }
}
