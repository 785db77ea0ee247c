//! The families of built-in boards, read from `boards/*.toml`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use serde::Deserialize;

use super::names::words;
use super::shapes::Shape;
use super::{Board, Variant};
use crate::words::{Text, ToText, english};

const DESCRIPTIONS: [&str; 6] = [
    include_str!("../../boards/icosa.toml"),
    include_str!("../../boards/projex.toml"),
    include_str!("../../boards/triangle.toml"),
    include_str!("../../boards/klein.toml"),
    include_str!("../../boards/portal.toml"),
    include_str!("../../boards/hex.toml"),
];

/// Boards of one shape in several sizes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    name: String,
    credit: String,
    /// The ids of two messages.
    title: String,
    goal: String,
    sizes: Vec<u32>,
    default_size: u32,
    suggested_sizes: Vec<u32>,
    shape: Shape,
    #[serde(skip)]
    built: Mutex<HashMap<u32, Arc<Board>>>,
}

impl Family {
    /// Every family, the default first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Family; 6]> = LazyLock::new(|| {
            DESCRIPTIONS.map(|text| toml::from_str(text).expect("the bundled families are valid"))
        });
        &*ALL
    }

    /// The first part of its boards' ids, such as `icosa`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name in plain words.
    pub fn title(&self) -> &str {
        english(&self.title)
    }

    pub(crate) fn title_text(&self) -> Text {
        Text::named(self.title.clone())
    }

    /// Who invented the game and the board.
    pub fn credit(&self) -> &str {
        &self.credit
    }

    /// The game that is played on it.
    pub fn variant(&self) -> Variant {
        self.shape.variant()
    }

    /// Every size, in rising order.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The size that the name alone stands for.
    pub fn default_size(&self) -> u32 {
        self.default_size
    }

    /// A few sizes that play well and can be read on a phone, in rising order.
    pub fn suggested_sizes(&self) -> &[u32] {
        &self.suggested_sizes
    }

    /// The board of one size, if the family has it. Each is built once.
    pub fn board(&self, size: u32) -> Option<Arc<Board>> {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        if self.sizes.contains(&size) && !built.contains_key(&size) {
            let (id, title) = (
                self.id(size),
                layout!("{family} {size}", family = self.title_text(), size),
            );
            let blueprint = self.shape.blueprint(size as i32)?;
            let board = Board::new(
                id,
                title,
                Text::named(self.goal.clone()),
                self.variant(),
                blueprint,
            );
            built.insert(size, Arc::new(board));
        }
        built.get(&size).cloned()
    }

    fn id(&self, size: u32) -> String {
        format!("{}-{size}", self.name)
    }

    /// Its boards, from the smallest to the largest.
    pub fn boards(&self) -> impl Iterator<Item = Arc<Board>> {
        self.sizes.iter().filter_map(|&size| self.board(size))
    }

    /// Its sizes in words: "1 to 8", or "8, 12, 16".
    pub fn sizes_in_words(&self) -> String {
        self.sizes_text().plain()
    }

    pub(crate) fn sizes_text(&self) -> Text {
        match self.sizes[..] {
            [first, .., last] if (last - first) as usize + 1 == self.sizes.len() => {
                text!("size-range", first, last)
            }
            _ => Text::join(&self.sizes, ", "),
        }
    }
}

impl Board {
    /// The family that this board is one size of. A custom board has none.
    pub(crate) fn family(&self) -> Option<&'static Family> {
        let has_it = |family: &&Family| family.sizes.iter().any(|&size| family.id(size) == self.id);
        Family::all().iter().find(has_it)
    }

    /// The built-in board `family-size`, in any letter case. The family alone means its default.
    pub fn builtin(id: &str) -> Result<Arc<Self>, UnknownBoard> {
        let words = words(id);
        let family = (Family::all().iter())
            .find(|family| words.first() == Some(&family.name))
            .ok_or(UnknownBoard { family: None })?;
        let size = match &words[1..] {
            [] => Some(family.default_size),
            [size] => size.parse().ok(),
            _ => None,
        };
        size.and_then(|size| family.board(size))
            .ok_or(UnknownBoard {
                family: Some(family),
            })
    }
}

/// An id that names no built-in board. Its message is fit to show to a player.
#[derive(Clone, Debug, thiserror::Error)]
pub struct UnknownBoard {
    /// The family, if only the size is at fault.
    family: Option<&'static Family>,
}

impl ToText for UnknownBoard {
    fn to_text(&self) -> Text {
        match self.family {
            Some(
                family @ Family {
                    name,
                    default_size: usual,
                    ..
                },
            ) => text!("no-such-size", name, sizes = family.sizes_text(), usual),
            None => text!(
                "no-such-board",
                names = Text::join(Family::all().iter().map(Family::name), ", ")
            ),
        }
    }
}

display_as_text!(UnknownBoard);
