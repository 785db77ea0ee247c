//! The course for newcomers. `steps.toml` has its positions, and `locales/` its words.

mod task;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::board::{Board, Cell, Variant};
use crate::record::Pasted;
use crate::rules::{Move, Position};
use crate::words::Text;
pub(crate) use task::Failure;
use task::Task;

const VALID: &str = "the bundled course is valid";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    /// The board of the game that ends it.
    pub first_game: String,
    pub steps: Vec<Step>,
}

/// One idea, and a move to find.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub id: String,
    board: String,
    position: String,
    #[serde(default)]
    marked: String,
    task: Task,
    answers: String,
}

impl Course {
    pub fn of(variant: Variant) -> &'static Self {
        static COURSES: LazyLock<toml::Table> =
            LazyLock::new(|| include_str!("steps.toml").parse().expect(VALID));
        static ALL: LazyLock<[Course; 3]> = LazyLock::new(|| {
            Variant::ALL.map(|it| COURSES[it.id()].clone().try_into().expect(VALID))
        });
        &ALL[variant as usize]
    }

    /// The first step that is not among `done`, or else the first of all.
    pub fn next(&self, done: &[String]) -> &Step {
        let mut steps = self.steps.iter();
        steps
            .find(|step| !done.contains(&step.id))
            .unwrap_or(&self.steps[0])
    }

    pub fn count_done(&self, done: &[String]) -> usize {
        self.steps.iter().filter(|it| done.contains(&it.id)).count()
    }
}

impl Step {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Variant::ALL
            .into_iter()
            .flat_map(|variant| &Course::of(variant).steps)
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|step| step.id == id)
    }

    pub fn position(&self) -> Position {
        let start = Position::new(Board::builtin(&self.board).expect(VALID));
        Pasted::read(Some(start), &self.position)
            .expect(VALID)
            .record
            .position
    }

    /// The cells that its words speak of.
    pub fn marked(&self) -> Vec<Cell> {
        self.moves(&self.marked).filter_map(Move::cell).collect()
    }

    pub fn answers(&self) -> Vec<Move> {
        self.moves(&self.answers).collect()
    }

    fn moves(&self, names: &str) -> impl Iterator<Item = Move> {
        let board = Board::builtin(&self.board).expect(VALID);
        (names.split_whitespace()).map(move |name| Move::parse(&board, name).expect(VALID))
    }

    /// Why a legal move is no answer, if it is none.
    pub fn judge(&self, mv: Move) -> Option<Failure> {
        (!self.answers().contains(&mv)).then(|| self.task.failure(&self.position(), mv))
    }

    /// The cells that show why an answer works.
    pub fn shown_after(&self, answer: Move) -> Vec<Cell> {
        let shown = answer
            .cell()
            .map(|cell| self.task.result(&self.position(), cell));
        shown.unwrap_or_default()
    }

    pub fn title(&self) -> Text {
        Text::named(format!("lesson-{}-title", self.id))
    }

    pub fn question(&self) -> Text {
        Text::named(format!("lesson-{}", self.id))
    }

    /// What is said once it is solved.
    pub fn moral(&self) -> Text {
        Text::named(format!("lesson-{}-done", self.id))
    }
}
