//! A position with marks on it and words about it. A chat gets it as a picture, and the page puts
//! it on its own board.

use std::sync::Arc;

use crate::chat::message::{Button, File};
use crate::engine::Review;
use crate::ids::GameId;
use crate::puzzle::PuzzleId;
use crate::render::{Caption, Diagram};
use crate::rules::Position;
use crate::words::Text;

/// What is open. It is enough to show the same again.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game(GameId),
    Review(GameId),
    /// A stored line, as a button names it.
    Analysis(String),
    Puzzle(PuzzleId),
    /// With the answer, once that is found.
    Lesson(String, Option<String>),
    /// A board, and a page of its rules.
    Rules(String, usize),
}

#[derive(Debug)]
pub struct Exhibit {
    pub subject: Subject,
    pub title: Text,
    pub words: Vec<Text>,
    /// All the moves that can be stepped through.
    pub line: Position,
    /// How many of them are on show.
    pub at: usize,
    pub diagram: Diagram,
    pub caption: Caption,
    pub buttons: Vec<Button>,
    /// The id of a button, but for the name of a cell at its end.
    pub cell_form: Option<String>,
    /// For the page's chart.
    pub review: Option<Arc<Review>>,
    /// For a chat, before the board's picture.
    pub files: Vec<File>,
}

impl Exhibit {
    /// It shows the end of the line.
    pub fn new(subject: Subject, title: Text, line: Position) -> Self {
        Self {
            subject,
            title,
            words: Vec::new(),
            at: line.moves().len(),
            line,
            diagram: Diagram::new(),
            caption: Caption::default(),
            buttons: Vec::new(),
            cell_form: None,
            review: None,
            files: Vec::new(),
        }
    }

    pub fn position(&self) -> Position {
        self.line.after(self.at)
    }
}

impl Subject {
    /// What its picture is called.
    pub fn file_stem(&self) -> String {
        match self {
            Self::Game(id) => format!("game-{id}-hint"),
            Self::Review(id) => format!("game-{id}-review"),
            Self::Analysis(_) => "analysis".to_owned(),
            Self::Puzzle(id) => format!("puzzle-{id}"),
            Self::Lesson(step, _) => format!("lesson-{step}"),
            Self::Rules(_, page) => format!("rules-{}", page + 1),
        }
    }
}
