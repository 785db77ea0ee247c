//! The options that came with a command, before they are understood.

use std::collections::BTreeMap;

use super::{Invitee, Kind, Opt, Upload};
use crate::chat::Refusal;
use crate::chat::markup::{Echo, either};
use crate::game::TimeControl;
use crate::store::{ChannelId, GameId};

#[derive(Clone, Debug, Default)]
pub struct Arguments(BTreeMap<&'static str, Value>);

#[derive(Clone, Debug)]
pub enum Value {
    /// Numbers and flags too, since a text command has nothing else.
    Text(String),
    Person(Invitee),
}

impl Arguments {
    pub fn set(&mut self, option: &Opt, value: Value) {
        self.0.insert(option.name, value);
    }

    pub(super) fn has(&self, option: &Opt) -> bool {
        self.0.contains_key(option.name)
    }

    pub fn text(&self, option: &Opt) -> Option<String> {
        match self.0.get(option.name)? {
            Value::Text(text) => Some(text.trim().to_owned()),
            _ => None,
        }
    }

    pub(super) fn person(&self, option: &Opt) -> Result<Option<Invitee>, Refusal> {
        match self.0.get(option.name) {
            Some(Value::Person(invitee)) => Ok(Some(invitee.clone())),
            _ => self.read(
                option,
                "a mention, picked from the list that `@` opens",
                |_| None,
            ),
        }
    }

    pub(super) fn flag(&self, option: &Opt) -> Result<Option<bool>, Refusal> {
        self.read(option, "`yes` or `no`", read_flag)
    }

    pub(super) fn game(&self, option: &Opt) -> Result<Option<GameId>, Refusal> {
        self.read(option, "a game's number, such as `12`", |text| {
            let digits = text
                .trim_start_matches("game")
                .trim_start_matches([' ', '#']);
            digits.parse().ok().filter(|&number| number > 0).map(GameId)
        })
    }

    pub(super) fn file(&self, option: &Opt) -> Option<Upload> {
        self.text(option).map(|source| Upload {
            source,
            bytes: Vec::new(),
        })
    }

    pub(super) fn number(&self, option: &Opt) -> Result<Option<usize>, Refusal> {
        self.read(option, "a number, such as `5`", |text| text.parse().ok())
    }

    pub(super) fn channel(&self, option: &Opt) -> Result<Option<ChannelId>, Refusal> {
        self.read(option, "a channel", |text| {
            text.trim_start_matches("<#")
                .trim_end_matches('>')
                .parse()
                .ok()
                .map(ChannelId)
        })
    }

    pub(super) fn clock(&self, option: &Opt) -> Result<Option<TimeControl>, Refusal> {
        Ok(self.text(option).map(|text| text.parse()).transpose()?)
    }

    /// What the chosen word stands for: `meanings` are in the order of the option's choices.
    pub(super) fn choice<T: Copy>(
        &self,
        option: &Opt,
        meanings: &[T],
    ) -> Result<Option<T>, Refusal> {
        let choices = match option.kind {
            Kind::Choice(choices) => choices,
            _ => &[],
        };
        let position = |text: &str| choices.iter().position(|&choice| choice == text);
        let chosen = self.read(option, &either(choices.iter().copied()), position)?;
        Ok(chosen.and_then(|index| meanings.get(index).copied()))
    }

    fn read<T>(
        &self,
        option: &Opt,
        takes: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        parse(&text.to_lowercase())
            .map(Some)
            .ok_or_else(|| Refusal::BadOption {
                option: option.name,
                typed: Echo::of(&text),
                takes: takes.to_owned(),
            })
    }
}

pub(super) fn read_flag(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
