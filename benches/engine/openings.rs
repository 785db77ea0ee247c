//! Whether the first moves that a hint likes best win as often as it says.

use std::sync::Arc;

use crosscap::board::{Board, Cell, Colour};
use crosscap::engine::{self, Budget, Level, Method, Player, Search, Stop};
use crosscap::rules::{Move, Position, Status};
use fastrand::Rng;

use crate::score;

const FAVOURITES: usize = 5;
const SIMULATIONS: u32 = 200;
/// Up to here the stones are placed by a level, which draws them from among the good moves.
const VARIED_STONES: usize = 4;

/// Plays at least `games`, which are spread evenly over the boards and their favourites.
pub fn measure(boards: &[Arc<Board>], games: u64, seed: u64) {
    let each = games.div_ceil((boards.len() * FAVOURITES) as u64);
    let mut rng = Rng::with_seed(seed);
    for board in boards {
        println!("{}", board.id());
        let mut favourites = engine::advise(&Position::new(board.clone()), seed).best;
        favourites.truncate(FAVOURITES);
        let (mut all_rated, mut all_won) = (0.0, 0);
        for first in &favourites {
            let games = (0..each).filter(|_| red_wins(board, first.cell, rng.u64(..)));
            let (rated, won) = (100.0 * first.chance, games.count() as u64);
            let name = board.name(first.cell);
            println!("  {name:<8}rated {rated:.0}%, won {}", score(won, each));
            (all_rated, all_won) = (all_rated + rated, all_won + won);
        }
        let rated = all_rated / favourites.len() as f32;
        let won = score(all_won, each * favourites.len() as u64);
        println!("  {:<8}rated {rated:.0}%, won {won}", "in all");
    }
}

fn red_wins(board: &Arc<Board>, first: Cell, seed: u64) -> bool {
    let search = Search::new(Budget::Simulations(SIMULATIONS)).method(Method::Network);
    let (mut player, level) = (Player::new(search.seed(seed)), Level::new(11).unwrap());
    let mut position = Position::new(board.clone());
    let mut next = Some(Move::Place(first));
    while let Some(mv) = next {
        position.play(mv).unwrap();
        next = match position.moves().len() < VARIED_STONES {
            true => engine::choose(&position, level, false, seed),
            false => player.choose(&position, false, &Stop::default()),
        };
    }
    position.status() == Status::Won(Colour::Red)
}
