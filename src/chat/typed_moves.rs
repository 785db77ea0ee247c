//! Moves for both sides in turn, as people type them.

use super::refusal::Refusal;
use crate::game::Game;
use crate::rules::{Move, Position};

/// Plays the move that `word` names in `line`, on the game's terms.
pub fn play(game: &Game, line: &mut Position, word: &str) -> Result<Move, Refusal> {
    let mv = Move::parse(line.board(), word)?;
    game.try_move(line, mv)?;
    Ok(mv)
}

/// One word for each move, at least one. A phone may put a space inside a cell's name.
pub fn words(typed: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in typed
        .split([' ', ',', ';', '\n', '\t', '\u{a0}'])
        .filter(|word| word.contains(char::is_alphanumeric))
    {
        match words.last_mut() {
            Some(letter)
                if !letter.contains(char::is_numeric) && word.starts_with(char::is_numeric) =>
            {
                letter.push_str(word)
            }
            _ => words.push(word.to_owned()),
        }
    }
    if words.is_empty() {
        vec![typed.to_owned()]
    } else {
        words
    }
}
