//! Moves for both sides in turn, typed to follow a game's last.

use std::mem;

use crate::board::words;
use crate::chat::message::refusal::Refusal;
use crate::game::{Game, NotAllowed};
use crate::record::{PasteError, Pasted};
use crate::rules::Position;
use crate::words::Text;

/// The game's position with the typed moves after it.
pub fn read(game: &Game, typed: &str) -> Result<Position, Refusal> {
    let (now, played) = (game.position(), game.position().moves().len());
    let end = match Pasted::read(Some(now.clone()), typed) {
        Ok(pasted) => pasted.record.position,
        Err(PasteError::Move { number, cause })
            if !Pasted::is_whole_game(typed) && number > played =>
        {
            let number = number - played;
            refuse!("bad-move-in", number, moves = Text::echo(typed), cause)
        }
        Err(why) => return Err(why.into()),
    };
    if end.is_swapped() && !now.is_swapped() && !game.terms().swap {
        return Err(NotAllowed::SwapIsOff.into());
    }
    Ok(end)
}

/// Words between a plan's cells that mean nothing, and are skipped.
const FILLERS: [&str; 3] = ["and", "play", "i"];
/// Words that always begin another line.
const ALTERNATIVES: [&str; 3] = ["or", "else", "otherwise"];
/// Words that begin another line after a reply, unless one of `DEEPER` stands with them.
const CONDITIONS: [&str; 2] = ["if", "after"];
const DEEPER: [&str; 3] = ["then", "next", "that"];
/// Stands for `;` and a line break, which part lines as a condition does.
const PAUSE: &str = "also";

/// Parts a typed plan into its lines, each a list of moves as they were written. A line of a
/// player who `is_on_turn` begins with their own move.
pub fn plan_lines(typed: &str, is_on_turn: bool) -> Result<Vec<Vec<String>>, Refusal> {
    Pasted::check_for_side_line(typed)?;
    let typed = typed.replace(['|', '/'], " or ");
    let mut words = words(&typed.replace([';', '\n'], &format!(" {PAUSE} ")))
        .into_iter()
        .peekable();
    let (mut lines, mut line, mut gap) = (Vec::new(), Vec::<String>::new(), Vec::new());
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    while let Some(mut word) = words.next() {
        if word.chars().count() == 1 && !is_number(&word) {
            word.extend(words.next_if(is_number));
        } else if word == "swap" {
            words.next_if_eq("sides");
        }
        let known = [&FILLERS[..], &ALTERNATIVES, &CONDITIONS, &DEEPER, &[PAUSE]];
        if known.iter().any(|list| list.contains(&&*word)) {
            gap.push(word);
            continue;
        }
        let has = |list: &[&str]| gap.iter().any(|word| list.contains(&&**word));
        let moves = line.iter().filter(|word| !is_number(word)).count();
        let is_answered = moves > 1 && moves.is_multiple_of(2) != is_on_turn;
        let is_apart = (has(&CONDITIONS) || has(&[PAUSE])) && !has(&DEEPER);
        if moves > 0 && has(&ALTERNATIVES) || is_answered && is_apart {
            // In `a1, if b2 c2, if b3 c3`, the player's own move comes before both conditions.
            let own = line.iter().find(|word| !is_number(word)).cloned();
            let next = own.filter(|_| is_on_turn && has(&["if"]) && !has(&["i", "after"]));
            lines.push(mem::replace(&mut line, Vec::from_iter(next)));
        }
        line.push(word);
        gap.clear();
    }
    lines.push(line);
    Ok(lines)
}
