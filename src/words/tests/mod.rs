//! Holds the source and the catalogue to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use super::*;
use crate::chat::{COMMANDS, Kind, choice_name};
use crate::course::Step;
use crate::engine::Level;

mod translations;

type Names = BTreeSet<String>;

/// Each message's id, with the arguments that it uses.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::<String, Names>::new();
    let mut id = "";
    for line in language
        .files()
        .flat_map(|file| file.lines())
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let name = |rest: &str| {
            rest.chars()
                .take_while(|&c| c.is_alphanumeric() || c == '_')
                .collect()
        };
        if !line.is_empty() {
            messages
                .entry(id.to_owned())
                .or_default()
                .extend(line.split("{ $").skip(1).map(name));
        }
    }
    messages
}

#[derive(Default)]
struct Uses {
    /// Each call of `text!` or its like, with the names of its arguments.
    calls: Vec<(String, Names)>,
    layouts: Vec<String>,
    /// Every string in the source and its data, any of which may be an id.
    strings: Names,
}

impl Uses {
    fn find() -> Self {
        let mut uses = Self::default();
        for folder in ["src", "boards"] {
            uses.read(folder.as_ref());
        }
        uses
    }

    fn read(&mut self, path: &Path) {
        match path.extension().and_then(|it| it.to_str()) {
            _ if path.file_stem().is_some_and(|name| name == "tests") => {}
            Some("rs" | "toml") => self.scan(
                fs::read_to_string(path)
                    .unwrap()
                    .lines()
                    .filter(|line| !line.starts_with("# "))
                    .collect::<Vec<_>>()
                    .join("\n")
                    .parse()
                    .unwrap(),
            ),
            Some("js" | "html") => {
                let text = fs::read_to_string(path).unwrap();
                self.strings
                    .extend(text.split('"').map(|it| format!("ui-{it}")));
            }
            None if path.is_dir() => fs::read_dir(path)
                .unwrap()
                .for_each(|it| self.read(&it.unwrap().path())),
            _ => {}
        }
    }

    fn scan(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            self.strings.extend(string(token));
            let TokenTree::Group(group) = token else {
                continue;
            };
            self.scan(group.stream());
            let inside = Vec::from_iter(group.stream());
            let (Some(first), [.., name, TokenTree::Punct(_)]) =
                (inside.first().and_then(string), &tokens[..index])
            else {
                continue;
            };
            let arguments = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
            match &*name.to_string() {
                "text" | "refusal" | "refuse" => self
                    .calls
                    .push((first, arguments.map(|pair| pair[1].to_string()).collect())),
                "layout" => self.layouts.push(first),
                _ => {}
            }
        }
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    Some(
        literal
            .to_string()
            .strip_prefix('"')?
            .strip_suffix('"')?
            .to_owned(),
    )
}

#[test]
fn each_call_names_a_message_and_gives_just_its_arguments() {
    let (messages, calls) = (messages(Language::ENGLISH), Uses::find().calls);
    assert!(calls.len() > 500);
    let wrong = calls
        .iter()
        .filter(|(id, given)| messages.get(id) != Some(given));
    assert_eq!(Vec::from_iter(wrong), [] as [&(String, Names); 0]);
}

#[test]
fn each_message_is_used_and_each_that_data_names_exists() {
    let (messages, mut named) = (messages(Language::ENGLISH), Uses::find().strings);
    let commands = COMMANDS
        .slashes()
        .map(|(_, slash)| slash.name)
        .chain(COMMANDS.groups.iter().copied());
    named.extend(commands.map(|name| format!("command-{}", name.replace(' ', "-"))));
    for option in COMMANDS.slashes().flat_map(|(_, slash)| slash.options) {
        let choices = match option.kind {
            Kind::Choice(choices) => choices,
            Kind::Level => &Level::NAMED.map(|(name, _)| name),
            _ => &[],
        };
        let is_translated = |word: &&&str| choice_name(word) != word.to_text();
        named.extend(
            choices
                .iter()
                .filter(is_translated)
                .map(|word| format!("choice-{word}")),
        );
    }
    for Step { id, .. } in Step::all() {
        named.extend(["", "-title", "-done"].map(|end| format!("lesson-{id}{end}")));
    }
    let has_its_arguments = |id: &&String| {
        let usual = id.strip_suffix("-on-page").and_then(|it| messages.get(it));
        usual.is_some_and(|arguments| arguments.is_superset(&messages[*id]))
    };
    named.extend(messages.keys().filter(has_its_arguments).cloned());
    assert_eq!(
        Vec::from_iter(messages.keys().filter(|id| !named.contains(*id))),
        [""; 0]
    );

    let kinds = [
        "choice-", "command-", "option-", "tour-", "goal-", "family-", "win-why-", "view-",
    ];
    let is_missing = |id: &&String| {
        kinds.iter().any(|kind| id.starts_with(kind))
            && !id.contains('{')
            && !messages.contains_key(*id)
    };
    assert_eq!(Vec::from_iter(named.iter().filter(is_missing)), [""; 0]);
}

#[test]
fn a_layout_has_no_words_of_its_own() {
    for pattern in Uses::find().layouts {
        let signs = String::from_iter(
            pattern
                .replace("\\n", "")
                .replace("\\u", "")
                .split(['{', '}'])
                .step_by(2),
        );
        assert!(!signs.contains(char::is_alphabetic), "{pattern}");
    }
}

#[test]
fn a_number_chooses_the_plural_and_a_name_is_never_read_for_marks() {
    let moves = |count: usize| text!("game-has-only", count).plain();
    assert_eq!(
        [moves(1), moves(2)],
        ["This game has only 1 move.", "This game has only 2 moves."]
    );

    let name = Content::Name("**{cell}** `x`".to_owned());
    let parts = text!("played", mover = name, cell = "f7").parts(Language::ENGLISH);
    assert_eq!(parts[0], name.into());
    assert!(parts[2].is_bold && parts[2].content == Content::Words("f7".to_owned()));
}
