//! All of the page's state, as it stands after the `#` of its address.

use std::collections::BTreeMap;

use crate::chat::command::Subject;
use crate::chat::message::refusal::Refusal;
use crate::ids::GameId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// `None` is the first screen, or a link's own game.
    pub subject: Option<Subject>,
    /// The game that is open, or from which something else was opened. Its clocks stay in sight.
    pub game: Option<GameId>,
    /// How many moves are on show, if not all.
    pub at: Option<usize>,
}

impl Address {
    pub fn read(fields: &BTreeMap<String, String>) -> Result<Self, Refusal> {
        Self::parse(fields.clone()).ok_or_else(|| refusal!("address-leads-nowhere"))
    }

    fn parse(mut fields: BTreeMap<String, String>) -> Option<Self> {
        let mut number = |name| {
            fields
                .remove(name)
                .map(|it| it.parse::<u32>())
                .transpose()
                .ok()
        };
        let [game, review, at, page] = [
            number("game")?,
            number("review")?,
            number("at")?,
            number("page")?,
        ];
        let [game, review] = [game, review].map(|id| id.map(|id| GameId(id.into())));
        let played = fields.remove("played");
        let subject = match fields.pop_first() {
            None => review.map(Subject::Review).or(game.map(Subject::Game)),
            Some((name, id)) => Some(match &*name {
                "analysis" => Subject::Analysis(id),
                "puzzle" => Subject::Puzzle(id.parse().ok()?),
                "lesson" => Subject::Lesson(id, played),
                "rules" => Subject::Rules(id, page.unwrap_or(0) as usize),
                _ => return None,
            }),
        };
        let (game, at) = (review.or(game), at.map(|at| at as usize));
        fields.is_empty().then_some(Self { subject, game, at })
    }

    /// The first says what is open.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = match self.subject.clone() {
            None => Vec::new(),
            Some(Subject::Game(id)) => vec![("game", id.to_string())],
            Some(Subject::Review(id)) => vec![("review", id.to_string())],
            Some(Subject::Analysis(line)) => vec![("analysis", line)],
            Some(Subject::Puzzle(id)) => vec![("puzzle", id.to_string())],
            Some(Subject::Lesson(step, played)) => [("lesson", step)]
                .into_iter()
                .chain(played.map(|it| ("played", it)))
                .collect(),
            Some(Subject::Rules(board, page)) => vec![("rules", board), ("page", page.to_string())],
        };
        if !self.is_of_a_game() {
            fields.extend(self.game.map(|id| ("game", id.to_string())));
        }
        fields.extend(self.at.map(|at| ("at", at.to_string())));
        fields
    }

    /// Whether the game's own moves are on show.
    pub fn is_of_a_game(&self) -> bool {
        matches!(self.subject, Some(Subject::Game(_) | Subject::Review(_)))
    }
}
