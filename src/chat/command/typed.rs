//! Commands as text, after a mention or in the terminal: `move f7 #12`, or just `f7`.

use unicode_normalization::UnicodeNormalization;

use super::arguments::{Arguments, Invitee, Value, read_flag};
use super::definition::{Catalogue, Command, Definition, Slash};
use super::option::{BOARD, Kind, Opt};
use crate::board::looks_like_cell;
use crate::chat::message::refusal::Refusal;
use crate::engine::Level;
use crate::game::TimeControl;
use crate::ids::UserId;
use crate::words::Text;

/// A line of text, with what its mentions stand for.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub line: &'a str,
    pub mentioned: &'a [(UserId, Invitee)],
    /// The URL of a file that came with it.
    pub attachment: Option<&'a str>,
}

impl Typed<'_> {
    pub fn command(&self, catalogue: &Catalogue) -> Result<Command, Refusal> {
        let line = self.plain_line();
        let words = words(&line);
        let first = words.first().unwrap_or(&"");
        let ((definition, slash), rest) =
            find(catalogue, &words).ok_or_else(|| unknown(catalogue, first))?;
        let given = self.arguments(slash, rest)?;
        Ok(Command { definition, given })
    }

    /// Whether it starts with a command or a group of them, or is a cell.
    pub fn names_a_command(&self, catalogue: &Catalogue) -> bool {
        let line = self.plain_line();
        let words = words(&line);
        find(catalogue, &words).is_some()
            || words
                .first()
                .is_some_and(|first| !members(catalogue, first).is_empty())
    }

    /// With full-width letters and signs made plain, except in the name of a file.
    fn plain_line(&self) -> String {
        let plain = |word: &str| match is_a_file(word) {
            true => word.to_owned(),
            false => word.nfkc().collect(),
        };
        Vec::from_iter(self.line.split_whitespace().map(plain)).join(" ")
    }

    fn arguments(&self, slash: &Slash, words: &[&str]) -> Result<Arguments, Refusal> {
        let mut given = Arguments::default();
        let file = slash
            .options
            .iter()
            .find(|option| option.kind == Kind::File);
        if let Some((option, url)) = file.zip(self.attachment) {
            given.set(option, Value::read(option, url)?);
        }
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let denied = words.peek().and_then(|next| denied(slash, word, next));
            if let Some(option) = denied {
                given.set(option, Value::read(option, "no")?);
                words.next();
                continue;
            }
            let (name, value) = word.split_once([':', '=']).unwrap_or((word, ""));
            let (option, value) = match slash.option(name) {
                Some(option) if !value.is_empty() => (option, value.to_owned()),
                Some(option) if option.kind == Kind::Flag => {
                    let answer = words.next_if(|next| read_flag(&plain(next)).is_some());
                    (option, answer.map_or("yes".to_owned(), plain))
                }
                Some(option) => (option, words.next().unwrap_or_default().to_owned()),
                None => unnamed(slash, &given, word).ok_or_else(|| stray(slash, word))?,
            };
            given.set(option, self.value(option, &value)?);
        }
        Ok(given)
    }

    fn value(&self, option: &Opt, text: &str) -> Result<Value, Refusal> {
        let user = read_mention(text).filter(|_| option.kind == Kind::Person);
        match self.mentioned.iter().find(|(id, _)| Some(*id) == user) {
            Some((_, invitee)) => Ok(invitee.clone().into()),
            None if option.kind == Kind::Person && is_the_bot(text) => Ok(Invitee::Crosscap.into()),
            None => Value::read(option, text),
        }
    }
}

/// A phone puts no space between a mention and the word before it.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut word in line.split_whitespace() {
        while let Some((start, _)) = word.match_indices("<@").find(|&(start, _)| start > 0) {
            words.push(&word[..start]);
            word = &word[start..];
        }
        words.push(word);
    }
    words
}

type Named = (&'static Definition, &'static Slash);

/// The command that the first words name, and the words after them.
fn find<'w>(catalogue: &Catalogue, words: &'w [&'w str]) -> Option<(Named, &'w [&'w str])> {
    let word = |index: usize| words.get(index).copied().map_or_else(String::new, plain);
    let (first, second) = (word(0), word(1));
    let named = |name: &str, used: usize| Some((catalogue.named(name)?, words.get(used..)?));
    named(&format!("{first} {second}"), 2)
        .or_else(|| named(&first, 1))
        .or_else(|| named(&format!("game {first}"), 1))
        .or_else(|| named(&format!("me {first}"), 1))
        .or_else(|| match (first.as_str(), words.len()) {
            ("settings", 1) => named("settings show", 1),
            ("boards" | "commands", _) | (_, 0) => named("help", 0),
            _ => named("move", 0).filter(|_| is_a_move(words)),
        })
}

/// Whether the words are a bare cell, perhaps with its game.
fn is_a_move(words: &[&str]) -> bool {
    let cell_or_game =
        |word: &&str| word.contains(char::is_numeric) || (words.len() > 2 && plain(word) == "game");
    looks_like_cell(&words[..words.len().min(2)].join(" ")) || words.iter().all(cell_or_game)
}

/// The commands of the group that `word` names.
fn members(catalogue: &Catalogue, word: &str) -> Vec<&'static str> {
    let names = catalogue.slashes().map(|(_, slash)| slash.words());
    let members = names.filter(|(group, _)| *group == Some(&plain(word)));
    members.map(|(_, member)| member).collect()
}

fn unknown(catalogue: &Catalogue, word: &str) -> Refusal {
    match members(catalogue, word) {
        none if none.is_empty() => refusal!("unknown-command", word = Text::echo(word)),
        members => refusal!(
            "group-needs-word",
            group = plain(word),
            members = Text::either(members)
        ),
    }
}

fn stray(slash: &Slash, word: &str) -> Refusal {
    if let Some(option) = slash.options.iter().find(|it| it.kind == Kind::Person)
        && read_mention(word).is_some()
    {
        let (command, role) = (slash.name, option.name);
        return refusal!("one-person-only", command, role);
    }
    let (word, usage) = (Text::echo(word), slash.usage());
    refusal!("stray-word", word, usage)
}

/// The option that two words such as `no swap` or `not rated` turn off.
fn denied(slash: &Slash, word: &str, next: &str) -> Option<&'static Opt> {
    let is_denial = matches!(plain(word).as_str(), "no" | "not" | "without");
    let option = slash.option(&plain(next)).filter(|_| is_denial)?;
    matches!(option.kind, Kind::Flag | Kind::Clock).then_some(option)
}

/// The option that a word with no `name:` belongs to, and that option's value with it.
fn unnamed(slash: &Slash, given: &Arguments, word: &str) -> Option<(&'static Opt, String)> {
    // A number that follows a board's name is its size, as in `klein 12`, and not a level.
    let is_size = is_number(word) && given.has(&BOARD);
    let is_open = |option: &&Opt| !(given.has(option) || is_size && option.kind == Kind::Level);
    let mut unset = slash.options.iter().filter(is_open);
    if let Some(found) = (unset.clone()).find_map(|option| Some((option, recognise(option, word)?)))
    {
        return Some(found);
    }
    let free = slash
        .options
        .iter()
        .find(|option| option.kind.is_free_text());
    let has_person = |option: &Opt| option.kind == Kind::Person && given.has(option);
    if read_mention(word).is_some() && slash.options.iter().any(has_person) {
        return None;
    }
    let free_needs_it = free.is_some_and(|option| option.required || given.has(option));
    if !free_needs_it
        && is_number(word)
        && let Some(game) = unset.find(|option| option.kind == Kind::Game)
    {
        return Some((game, word.to_owned()));
    }
    let so_far = given.text(free?).unwrap_or_default();
    Some((free?, format!("{so_far} {word}")))
}

/// The value that `word` gives `option`, if the word can mean nothing else.
fn recognise(option: &Opt, word: &str) -> Option<String> {
    let bare = plain(word);
    match option.kind {
        Kind::Person => (read_mention(word).is_some() || is_the_bot(word)).then(|| word.to_owned()),
        Kind::File => is_a_file(word).then(|| word.to_owned()),
        Kind::Game => (word.starts_with('#') && is_number(&bare)).then_some(bare),
        Kind::Choice(choices) => choices.contains(&bare.as_str()).then_some(bare),
        Kind::Level => bare.parse::<Level>().ok().map(|_| bare),
        Kind::Clock => {
            let is_vague = is_number(&bare) || read_flag(&bare).is_some();
            // One that is out of range, such as `2m` or `1+1`, should be refused as a clock.
            let is_time = |part: &str| is_number(part.trim_end_matches(['s', 'm', 'h', 'd']));
            let is_clock = bare.parse::<TimeControl>().is_ok() || bare.split('+').all(is_time);
            (!is_vague && is_clock).then_some(bare)
        }
        Kind::Channel | Kind::ChannelOrForum => word.starts_with("<#").then(|| word.to_owned()),
        Kind::Flag if option.required => read_flag(&bare).map(|_| bare),
        Kind::Flag => {
            let negation = bare.strip_suffix(option.name)?;
            matches!(negation, "un" | "no" | "no-").then(|| "no".to_owned())
        }
        _ => None,
    }
}

fn is_a_file(word: &str) -> bool {
    [".sgf", ".obj"]
        .iter()
        .any(|ending| plain(word).ends_with(ending))
}

fn is_the_bot(word: &str) -> bool {
    matches!(
        plain(word).as_str(),
        "bot" | "crosscap" | "computer" | "you"
    )
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word in lower case, without the slash, Markdown or punctuation around it.
fn plain(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase()
}

fn read_mention(word: &str) -> Option<UserId> {
    let (digits, _) = word.strip_prefix("<@")?.split_once('>')?;
    digits.trim_start_matches('!').parse().ok().map(UserId)
}
