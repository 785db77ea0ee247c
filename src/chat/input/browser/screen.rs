//! What the page shows at an address.

use super::game::GameView;
use super::{Address, Visitor};
use crate::chat::command::{Exhibit, Outcome, Subject};
use crate::chat::features::{COMMANDS, analysis, learn, puzzles, review, rules};
use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::{Button, Reach};
use crate::chat::play::line::{LINE, MOVE};
use crate::render::Diagram;
use crate::rules::Status;

/// How many buttons have a place beside the board.
const MAIN_BUTTONS: usize = 4;

pub struct Screen {
    pub address: Address,
    /// Its buttons are those that are not `main`.
    pub exhibit: Exhibit,
    /// A place is left empty so that the others hold still.
    pub main: Vec<Option<Button>>,
    pub game: Option<GameView>,
}

impl Visitor<'_> {
    /// `None` is the first screen.
    pub async fn look(&self, address: &Address) -> Result<Option<Screen>> {
        let game = self.game_at(address);
        let Some(subject) = address.subject.clone().or(game.map(Subject::Game)) else {
            return Ok(None);
        };
        let command = match subject {
            Subject::Game(id) => {
                let view = self.see(id).await?;
                let (exhibit, main) = view.exhibit(address.at)?;
                return Ok(Some(self.arrange(exhibit, main, Some(view))));
            }
            Subject::Review(id) => review::open(id, address.at),
            Subject::Analysis(line) => analysis::SHOW
                .command()
                .with(&LINE, line)
                .with_some(&MOVE, address.at),
            Subject::Puzzle(id) => puzzles::open(id),
            Subject::Lesson(step, played) => learn::open(&step, played),
            Subject::Rules(board, page) => rules::turn_to(&board, page),
        };
        let Outcome::Exhibit(mut exhibit) = self.give(command).await? else {
            return Err(Refusal::outdated().into());
        };
        // A task is only ever set in its last position.
        if let Some(at) = address.at.filter(|&at| at < exhibit.at) {
            let length = exhibit.line.moves().len();
            exhibit.diagram = Diagram::new().titled(text!("page-move-of", at, length));
            (exhibit.at, exhibit.cell_form) = (at, None);
            exhibit.words = vec![text!("page-go-to-the-end")];
            exhibit.buttons.clear();
        }
        self.present(*exhibit, address).await.map(Some)
    }

    /// Puts up what a command has shown, keeping the game of `from` in sight.
    pub(super) async fn present(&self, mut exhibit: Exhibit, from: &Address) -> Result<Screen> {
        let game = match exhibit.subject {
            Subject::Game(id) | Subject::Review(id) => Some(id),
            _ => self.game_at(from),
        };
        let view = match game {
            Some(id) => Some(self.see(id).await?),
            None => None,
        };
        if let (Subject::Game(_), Some(game)) = (&exhibit.subject, &view) {
            let (plain, main) = game.exhibit(Some(exhibit.at))?;
            let is_current = plain.position().notation() == exhibit.position().notation();
            let (words, diagram) = (exhibit.words, exhibit.diagram);
            let exhibit = if is_current {
                Exhibit {
                    words,
                    diagram,
                    ..plain
                }
            } else {
                plain
            };
            return Ok(self.arrange(exhibit, main, view));
        }
        exhibit.buttons.retain(|button| self.may_press(button));
        // A first page keeps a place for Back, so that the way onward stays under the finger.
        let lacks_back = match (&exhibit.subject, exhibit.buttons.first()) {
            (Subject::Rules(_, page), _) => *page == 0,
            (Subject::Lesson(..), Some(first)) => first.label == text!("button-skip"),
            _ => false,
        };
        let mut main = Vec::from_iter(lacks_back.then_some(None));
        let room = exhibit.buttons.len().min(MAIN_BUTTONS - main.len());
        main.extend(exhibit.buttons.drain(..room).map(Some));
        Ok(self.arrange(exhibit, main, view))
    }

    fn arrange(
        &self,
        mut exhibit: Exhibit,
        mut main: Vec<Option<Button>>,
        game: Option<GameView>,
    ) -> Screen {
        exhibit.buttons.retain(|button| self.may_press(button));
        for place in &mut main {
            place.take_if(|button| !self.may_press(button));
        }
        (exhibit.cell_form).take_if(|_| exhibit.line.after(exhibit.at).status() != Status::Open);
        let address = Address {
            subject: Some(exhibit.subject.clone()),
            game: game.as_ref().map(|view| view.stored.id),
            at: Some(exhibit.at).filter(|&at| at < exhibit.line.moves().len()),
        };
        Screen {
            address,
            exhibit,
            main,
            game,
        }
    }

    pub(super) fn may_press(&self, button: &Button) -> bool {
        let is_allowed = |command| self.check(&command).is_ok();
        button.reach == Reach::Everywhere && COMMANDS.pressed(&button.id).is_ok_and(is_allowed)
    }
}

impl Screen {
    pub(super) fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.main.iter().flatten().chain(&self.exhibit.buttons)
    }
}
