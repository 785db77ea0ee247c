//! What people write to the bot in a channel, where a move comes with other words or is only
//! talked about. From a player on turn, a message either moves or is told that it did not.

use crate::board::looks_like_cell;
use crate::chat::command::find::{Purpose, candidates};
use crate::chat::command::{Command, GAME, Typed};
use crate::chat::features::{COMMANDS, help, play};
use crate::chat::message::Button;
use crate::chat::message::refusal::Result;
use crate::chat::message::request::Request;
use crate::chat::services::club::Club;
use crate::ids::GameId;
use crate::store::Summary;
use crate::words::Text;

/// Words round a cell that leave no doubt that it is meant as a move.
const ANNOUNCEMENTS: [&str; 7] = [
    "i play",
    "i'll play",
    "i will play",
    "my move is",
    "play",
    "ok",
    "okay",
];
const COURTESIES: [&str; 13] = [
    "good luck",
    "have fun",
    "good game",
    "well played",
    "thank you",
    "gl",
    "hf",
    "glhf",
    "gg",
    "wp",
    "thanks",
    "thx",
    "please",
];
const GREETINGS: [&str; 5] = ["hi", "hello", "hey", "start", "new game"];
const MOST_OFFERED: usize = 5;

/// How sure it is that a message is for the bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Address {
    /// It starts with a mention, or is a direct message.
    Direct,
    /// It starts with a prefix that other bots may share.
    Prefix,
    /// It has a mention further on, or replies to the bot, perhaps about a game. It may be for a person.
    InPassing(Option<GameId>),
    /// It pings the bot or the role that has its name, but Discord passed on no text.
    Withheld,
}

pub enum Heard {
    Command(Command),
    Reply(Text, Vec<Button>),
    Nothing,
}

pub async fn hear(club: &Club, request: &Request, typed: Typed<'_>, address: Address) -> Heard {
    let line = &with_spaces(typed.line);
    let rest = without(line, &[&ANNOUNCEMENTS[..], &COURTESIES].concat());
    let is_question = typed.line.contains('?') && typed.line.split_whitespace().count() > 1;
    let bare = Typed {
        line: &rest,
        ..typed
    }
    .command(&COMMANDS)
    .ok();
    let bare = bare.filter(|command| command.definition.purpose() == Some(Purpose::Move));
    let several = cells(&rest).len() > 1;
    match (bare.filter(|_| !is_question && !several), address) {
        (_, Address::Withheld) => {
            let why = text!("text-withheld");
            return Heard::Reply(why, Vec::new());
        }
        (Some(mv), Address::InPassing(game)) if !mv.given.has(&GAME) => {
            return Heard::Command(mv.with_some(&GAME, game));
        }
        (Some(mv), _) => return Heard::Command(mv),
        (None, Address::InPassing(_)) => {}
        // A word of another language may be a group's name too, as in `me gusta f7`.
        (None, Address::Direct) if !cells(&rest).is_empty() && starts_with_a_stray_group(typed) => {
        }
        (None, _) if Typed { line, ..typed }.names_a_command(&COMMANDS) => {
            return as_command(typed);
        }
        (None, Address::Prefix) => return Heard::Nothing,
        (None, Address::Direct) => {}
    }
    // If the store is failing, a command will say so.
    let mut on_turn = candidates(&club.store, request, Purpose::Move)
        .await
        .unwrap_or_default();
    on_turn.retain(|game| game.awaits_move_of(request.person.id));
    let wants_a_game = without(typed.line, &[&GREETINGS[..], &["play"]].concat()).is_empty();
    match on_turn.is_empty() {
        _ if wants_a_game && address == Address::Direct => Heard::Command(help::HELP.command()),
        false => no_move(club, on_turn, &rest, is_question)
            .await
            .unwrap_or(Heard::Nothing),
        true if address != Address::Direct || rest.is_empty() => Heard::Nothing,
        true if rest.split_whitespace().count() > 2 && !cells(&rest).is_empty() => Heard::Nothing,
        true => as_command(typed),
    }
}

fn starts_with_a_stray_group(typed: Typed<'_>) -> bool {
    let first = typed
        .line
        .split_whitespace()
        .next()
        .unwrap_or_default()
        .to_lowercase();
    COMMANDS.groups.contains(&&*first) && typed.command(&COMMANDS).is_err()
}

fn as_command(typed: Typed<'_>) -> Heard {
    match typed.command(&COMMANDS) {
        Ok(command) => Heard::Command(command),
        Err(refusal) => Heard::Reply(refusal.0, Vec::new()),
    }
}

/// Tells a player on turn why their words made no move, and offers the cells that they named.
async fn no_move(
    club: &Club,
    on_turn: Vec<Summary>,
    words: &str,
    is_question: bool,
) -> Result<Heard> {
    let named = cells(words);
    let stray = words.split_whitespace().find(|word| !named.contains(word));
    let why = match stray.map(Text::echo) {
        _ if named.len() > 1 => text!("no-move-several"),
        _ if is_question => {
            text!("no-move-question")
        }
        _ if !named.is_empty() => text!("no-move-yet"),
        Some(word) => text!("no-move-stray", word),
        None => text!("still-your-move", id = on_turn[0].id),
    };
    let mut buttons = Vec::new();
    if let Ok([game]) = <[_; 1]>::try_from(on_turn) {
        let stored = club.games.load(game).await?;
        let (position, board) = (stored.game.position(), stored.game.position().board());
        let mut offered = Vec::new();
        for cell in named.iter().filter_map(|word| board.parse_cell(word).ok()) {
            if position.stone(cell).is_none() && !offered.contains(&cell) {
                offered.push(cell);
            }
        }
        let button = |&cell| play::move_button(&stored, board.name(cell));
        buttons.extend(offered.iter().take(MOST_OFFERED).map(button));
    }
    Ok(Heard::Reply(why, buttons))
}

/// Japanese and Chinese put no space between a cell and the words round it.
fn with_spaces(line: &str) -> String {
    let is_unspaced = |c: &char| ('\u{2e80}'..='\u{9fff}').contains(c);
    let letters = Vec::from_iter(line.chars());
    let runs = letters.chunk_by(|a, b| is_unspaced(a) == is_unspaced(b));
    Vec::from_iter(runs.map(String::from_iter)).join(" ")
}

fn cells(line: &str) -> Vec<&str> {
    line.split_whitespace()
        .filter(|word| looks_like_cell(word))
        .collect()
}

/// The line without those phrases, and without words that are only signs or emoji.
fn without(line: &str, phrases: &[&str]) -> String {
    let plain = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        word.to_lowercase().replace('’', "'")
    };
    let words = line
        .split_whitespace()
        .filter(|word| !plain(word).is_empty());
    let (words, mut kept) = (Vec::from_iter(words), Vec::new());
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        let length = |phrase: &&str| {
            let length = phrase.split(' ').count();
            let start = rest.get(..length)?.iter().map(|word| plain(word));
            start.eq(phrase.split(' ')).then_some(length)
        };
        let matched = phrases.iter().find_map(length);
        kept.extend(matched.is_none().then_some(word));
        rest = &rest[matched.unwrap_or(1)..];
    }
    kept.join(" ")
}
