//! The rules as a few pages, each with a picture. `pages.toml` has their positions, and the ids of their words.

mod sample;

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{Caption, Diagram, Picture};
use crate::board::{Board, Node, Variant};
use crate::rules::{Move, Position};
use crate::words::{Text, english};

const VALID: &str = "the bundled tour is valid";

static TOUR: LazyLock<Tour> =
    LazyLock::new(|| toml::from_str(include_str!("pages.toml")).expect(VALID));

#[derive(Deserialize)]
struct Tour {
    pages: Vec<Page>,
}

#[derive(Deserialize)]
struct Page {
    name: String,
    title: String,
    text: String,
    examples: Vec<Example>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    board: String,
    text: Option<String>,
    moves: String,
    #[serde(default)]
    lines: Vec<Line>,
}

#[derive(Debug, Deserialize)]
struct Line {
    label: String,
    cells: String,
}

/// One page of the tour.
#[derive(Clone, Debug)]
pub struct TourPage {
    name: &'static str,
    /// The id of a message.
    title: &'static str,
    words: Text,
    /// The words in English.
    text: String,
    position: Position,
    lines: &'static [Line],
}

/// The rules of a board's game: the goal, how the seams join, each kind of win, and the near
/// misses. The first page shows a win on the board itself, and the rest the default board of its family.
pub fn tour(board: &Arc<Board>) -> Vec<TourPage> {
    let family = |id: &str| id.split('-').next().map(str::to_owned);
    let is_builtin = Board::builtin(board.id()).is_ok();
    let wanted = family(if is_builtin { board.id() } else { "icosa" });
    let examples = TOUR.pages.iter().filter_map(|page| {
        let example = page
            .examples
            .iter()
            .find(|example| family(&example.board) == wanted)?;
        let ids = [&page.text].into_iter().chain(&example.text);
        let words = Text::sentences(ids.map(Text::named));
        Some(TourPage {
            name: &page.name,
            title: &page.title,
            text: words.plain(),
            words,
            position: example.position(),
            lines: &example.lines,
        })
    });
    std::iter::once(opening(board)).chain(examples).collect()
}

fn opening(board: &Arc<Board>) -> TourPage {
    let swap = match board.variant() {
        Variant::HexKb => {
            text!("tour-no-swap")
        }
        _ => {
            text!("tour-swap")
        }
    };
    let turns = text!("tour-turns");
    let words = Text::sentences([turns, board.goal_text(), swap]);
    TourPage {
        name: "goal",
        title: "tour-goal-title",
        text: words.plain(),
        words,
        position: sample::plain_win(board),
        lines: &[],
    }
}

impl Example {
    fn position(&self) -> Position {
        let mut position = Position::new(Board::builtin(&self.board).expect(VALID));
        for name in self.moves.split(' ') {
            position
                .play(Move::parse(position.board(), name).expect(VALID))
                .expect(VALID);
        }
        position
    }
}

impl TourPage {
    /// A short name that is fit for a file, such as `double-mobius`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The page's heading.
    pub fn title(&self) -> &str {
        english(self.title)
    }

    pub(crate) fn title_text(&self) -> Text {
        Text::named(self.title)
    }

    pub(crate) fn words(&self) -> &Text {
        &self.words
    }

    /// A few plain sentences.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The position in the picture.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position without its moves, whose order says nothing here.
    pub(crate) fn stones(&self) -> Position {
        let (game, board) = (&self.position, self.position.board());
        let stones = board
            .cells()
            .filter_map(|cell| Some((cell, game.stone(cell)?)));
        Position::set_up(Arc::clone(board), stones, game.to_play()).expect(VALID)
    }

    pub(crate) fn diagram(&self) -> Diagram {
        let board = self.position.board();
        let with_line = |diagram: Diagram, line: &'static Line| {
            let cell = |name| board.parse_cell(name).expect(VALID);
            let nodes = Vec::from_iter(line.cells.split(' ').map(cell).map(Node::Cell));
            let colour = self.position.owner(nodes[0]).expect(VALID);
            diagram.chain(colour, nodes, Text::named(&line.label))
        };
        self.lines
            .iter()
            .fold(Diagram::new().titled(self.title_text()), with_line)
    }

    /// Draws the page's picture.
    pub fn picture(&self) -> Picture {
        self.diagram().draw(&self.stones(), &Caption::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_an_example_is_a_chain_of_one_colour_and_no_win() {
        for example in TOUR.pages.iter().flat_map(|page| &page.examples) {
            let position = example.position();
            let board = position.board();
            for line in &example.lines {
                let cells: Vec<_> = line
                    .cells
                    .split(' ')
                    .map(|name| board.parse_cell(name).unwrap())
                    .collect();
                for pair in cells.windows(2) {
                    assert!(board.edge(pair[0], pair[1]).is_some(), "{line:?}");
                    assert_eq!(position.stone(pair[0]), position.stone(pair[1]), "{line:?}");
                }
                assert!(position.proof().is_none(), "{line:?}");
            }
        }
    }
}
