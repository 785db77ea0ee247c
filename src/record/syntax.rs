//! SGF's brackets, read without recursion, so that no depth of variations can overflow the stack.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::error::{RecordError, SyntaxFault};
use super::{LeftOut, colour_of};
use crate::plumbing::encoding;

/// One value of a property. A property with several values appears once for each.
pub(super) struct Property {
    pub name: String,
    pub value: String,
}

/// The first game in a text.
pub(super) struct Game<'a> {
    /// The properties along its main line, in order.
    pub main_line: Vec<Property>,
    pub left_out: LeftOut,
    /// The text before it, and that between it and any next game.
    pub surroundings: [&'a str; 2],
}

/// A file's text, in the encoding that its `CA` names. That is sought before the brackets are read,
/// since in Shift_JIS and its like the second byte of a character may be that of `]` or `\`.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const LONGEST_LABEL: usize = 40;
    let declared = (0..bytes.len()).find_map(|at| {
        let (name, rest) = bytes[at..].split_at_checked(2)?;
        let rest = name.eq_ignore_ascii_case(b"CA").then_some(rest)?;
        let value = rest[..rest.len().min(LONGEST_LABEL)]
            .trim_ascii_start()
            .strip_prefix(b"[")?;
        Encoding::for_label(value.split(|&byte| byte == b']').next()?)
    });
    match declared {
        // A name that could be read as ASCII is not in UTF-16, whatever it says.
        Some(declared) => declared.output_encoding().decode(bytes).0,
        None => encoding::decode(bytes),
    }
}

/// The text before the first game, and all that follows its opening bracket.
pub(super) fn split_at_game(text: &str) -> Option<(&str, &str)> {
    let mut openings = text
        .match_indices('(')
        .map(|(at, _)| (&text[..at], &text[at + 1..]));
    openings.find(|(_, rest)| rest.trim_start().starts_with(';'))
}

pub(super) fn first_game(text: &str) -> Result<Game<'_>, RecordError> {
    let (before, rest) = split_at_game(text).ok_or(RecordError::NotSgf)?;
    let mut reader = Reader {
        rest,
        has_branches: false,
        has_raw_names: text.contains("://www.littlegolem.") && !text.contains("GM["),
        main_line: Vec::new(),
    };
    let result = reader.game();
    let Reader {
        rest,
        main_line,
        has_branches,
        ..
    } = reader;
    let Err(cause) = result else {
        let next = split_at_game(rest);
        return Ok(Game {
            main_line,
            left_out: LeftOut {
                branches: has_branches,
                games: next.is_some(),
            },
            surroundings: [before, next.map_or(rest, |(between, _)| between)],
        });
    };
    let read = text[..text.len() - rest.len()].replace("\r\n", "\n");
    let moves = main_line.iter().filter_map(|p| colour_of(&p.name));
    Err(RecordError::Syntax {
        line: read.split(['\n', '\r']).count(),
        moves: moves.count(),
        cause,
    })
}

struct Reader<'a> {
    rest: &'a str,
    /// Little Golem does not escape the `]` or `\` in a player's name.
    has_raw_names: bool,
    has_branches: bool,
    main_line: Vec<Property>,
}

impl Reader<'_> {
    /// The main line takes the first branch at every fork, so the first `)` ends it.
    fn game(&mut self) -> Result<(), SyntaxFault> {
        let (mut depth, mut is_main) = (1, true);
        while depth > 0 {
            if self.eat('(') {
                depth += 1;
                self.has_branches |= !is_main;
            } else if self.eat(')') {
                (depth, is_main) = (depth - 1, false);
            } else if !self.eat(';') {
                self.property(is_main)?;
            }
        }
        Ok(())
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        let after = self.rest.strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn property(&mut self, is_main: bool) -> Result<(), SyntaxFault> {
        /// No name that we know is longer, and a longer one is not worth a copy for each value.
        const LONGEST_NAME: usize = 8;
        let length = self.rest.find(|c: char| !c.is_ascii_alphabetic());
        let (spelt, after) = self.rest.split_at(length.ok_or(SyntaxFault::OpenTree)?);
        if spelt.is_empty() || !after.trim_start().starts_with('[') {
            return Err(SyntaxFault::Stray);
        }
        self.rest = after;
        let name = spelt[..spelt.len().min(LONGEST_NAME)].to_ascii_uppercase();
        while self.eat('[') {
            let value = match &name[..] {
                "PB" | "PW" if self.has_raw_names => self.raw_value(),
                _ => self.value(),
            };
            let (name, value) = (name.clone(), value.ok_or(SyntaxFault::OpenValue)?);
            if is_main {
                self.main_line.push(Property { name, value });
            }
        }
        Ok(())
    }

    /// A backslash makes the next character plain text, or else removes a line break.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        let mut chars = self.rest.chars();
        loop {
            match chars.next()? {
                ']' => break,
                '\\' => match chars.next()? {
                    '\r' if chars.as_str().starts_with('\n') => _ = chars.next(),
                    '\r' | '\n' => {}
                    plain => value.push(plain),
                },
                plain => value.push(plain),
            }
        }
        self.rest = chars.as_str();
        Some(value)
    }

    /// The text up to the first `]` that another property follows, or the end of the game.
    fn raw_value(&mut self) -> Option<String> {
        let is_last = |&end: &usize| {
            matches!(
                self.rest[end + 1..].trim_start().as_bytes(),
                [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] | [b';', b'B' | b'W', b'[', ..] | [b')', ..]
            )
        };
        let mut ends = self.rest.match_indices(']').map(|(end, _)| end);
        let (value, after) = self.rest.split_at(ends.find(is_last)?);
        self.rest = &after[1..];
        Some(value.to_owned())
    }
}

/// A property as SGF writes it.
pub(super) fn property(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace(']', "\\]");
    format!("{name}[{value}]")
}
