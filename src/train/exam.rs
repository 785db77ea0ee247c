//! A fixed yardstick for the learning curve. No lesson comes from these games.

use fastrand::Rng;

use crate::board::{Board, Colour, Family};
use crate::engine::network::{Evaluation, Model, Network};
use crate::engine::stones::Stones;
use crate::rules::{Move, Position, Status};

/// Whether the first choices of `model`, with no search, beat those of the built-in weights.
/// The numbers take the default boards in turn, and then the colours.
pub(super) fn wins(model: &Model, number: usize, mut rng: Rng) -> anyhow::Result<bool> {
    let families = Family::all();
    let board = Board::builtin(families[number % families.len()].name())?;
    let colour = Colour::ALL[number / families.len() % 2];
    let mut network = Network::new(&board, rng.fork());
    let opponent = Model::trained();
    let mut position = Position::new(board);
    while position.status() == Status::Open {
        let mv = if position.moves().is_empty() {
            rng.choice(position.board().cells()).map(Move::Place)
        } else if position.to_play() == colour {
            favourite(network.evaluate(model, &Stones::of(&position)))
        } else {
            favourite(network.evaluate(opponent, &Stones::of(&position)))
        };
        let Some(mv) = mv else { break };
        position.play(mv)?;
    }
    Ok(position.status() == Status::Won(colour))
}

fn favourite(evaluation: Evaluation) -> Option<Move> {
    let cell = match evaluation {
        Evaluation::WinsAt(cell) | Evaluation::LosesAt(cell) => cell,
        Evaluation::Open { moves, .. } => moves.iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0,
        Evaluation::Lost | Evaluation::Drawn => return None,
    };
    Some(Move::Place(cell))
}
