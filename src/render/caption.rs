//! The words on and about a picture.

use glam::Vec2;

use super::layout::{BORDER, zoom};
use super::paint::{Canvas, Mask, Type, ink};
use crate::board::{Colour, Node, Variant};
use crate::rules::{Move, NearMiss, Position, Status};
use crate::words::{Language, Text, ToText};

/// What a picture says beyond what its position shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    game: Option<String>,
    outcome: Option<Text>,
    pub(super) language: Language,
}

impl Caption {
    pub(crate) fn new(language: Language) -> Self {
        Self::default().in_language(language)
    }

    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Numbers the game.
    #[must_use]
    pub fn game(self, number: impl std::fmt::Display) -> Self {
        Self {
            game: Some(number.to_string()),
            ..self
        }
    }

    /// Names an ending that the position does not show, such as "Blue resigned".
    #[must_use]
    pub fn outcome(self, outcome: impl Into<String>) -> Self {
        self.ending(outcome.into().to_text())
    }

    pub(crate) fn ending(self, outcome: Text) -> Self {
        Self {
            outcome: Some(outcome),
            ..self
        }
    }

    /// The caption of an earlier move of the same game.
    pub(crate) fn without_outcome(&self) -> Self {
        Self {
            outcome: None,
            ..self.clone()
        }
    }

    /// "Red to play", or the result.
    fn state(&self, position: &Position) -> Text {
        match (position.proof(), &self.outcome) {
            (Some(proof), _) if position.board().variant() == Variant::Hex => {
                text!("state-won-plainly", colour = proof.winner())
            }
            (Some(proof), _) => text!(
                "state-won",
                colour = proof.winner(),
                kind = proof.win_type()
            ),
            (None, _) if position.status() == Status::Drawn => text!("state-drawn"),
            (None, Some(outcome)) => outcome.clone(),
            (None, None) => text!("state-to-play", colour = position.to_play()),
        }
    }

    /// The heading that says how the game stands.
    pub(super) fn heading(&self, position: &Position) -> Heading {
        let stone = match position.status() {
            Status::Open if self.outcome.is_none() => Some(position.to_play()),
            Status::Won(winner) => Some(winner),
            _ => None,
        };
        Heading {
            stone,
            ..self.titled(position, self.state(position))
        }
    }

    /// A heading with a title of its own.
    pub(super) fn titled(&self, position: &Position, title: impl ToText) -> Heading {
        let board = position.board();
        let parts = [
            self.game
                .as_ref()
                .map(|number| text!("picture-game", number)),
            Some(board.variant().to_text()),
            Some(board.title_text()),
            last_move(position).map(|(number, name)| text!("picture-move", number, name)),
        ];
        Heading {
            stone: None,
            title: title.to_text(),
            detail: Text::join(parts.into_iter().flatten(), " · "),
            language: self.language,
        }
    }
}

/// The words to draw: in English if the fonts lack the script of `language`.
pub(super) fn lettering(text: &Text, language: Language) -> String {
    let words = Some(text.words(language)).filter(|words| Type::can_write(words));
    words.unwrap_or_else(|| text.plain())
}

/// The two lines at the top of a picture.
pub(super) struct Heading {
    pub stone: Option<Colour>,
    pub title: Text,
    pub detail: Text,
    pub language: Language,
}

impl Heading {
    pub fn draw(&self, canvas: &mut Canvas) {
        let width = canvas.size().x as f32;
        let (zoom, left) = (zoom(width), BORDER + 6.0);
        let mut pen = Vec2::new(left, 46.0 * zoom);
        if let Some(colour) = self.stone {
            let radius = 18.0 * zoom;
            canvas.paint(
                &Mask::disc(pen + Vec2::X * radius, radius),
                ink::STONE[colour],
            );
            pen.x += 2.8 * radius;
        }
        let lines = [
            (&self.title, Type::bold(46.0 * zoom), pen, ink::WHITE),
            (
                &self.detail,
                Type::regular(30.0 * zoom),
                Vec2::new(left, 93.0 * zoom),
                ink::MIST,
            ),
        ];
        for (text, font, start, ink) in lines {
            let text: String = lettering(text, self.language).chars().take(120).collect();
            canvas.paint(
                &font
                    .fitted(&text, width - left - start.x)
                    .starting(&text, start),
                ink,
            );
        }
    }
}

/// Adds a line of small print at the foot of a picture, after a sample that `sample` draws
/// between the two points that it is given.
pub(super) fn footnote(
    canvas: &mut Canvas,
    language: Language,
    text: &Text,
    sample: impl FnOnce(&mut Canvas, [Vec2; 2]),
) {
    let (size, text) = (canvas.size().as_vec2(), &lettering(text, language));
    let zoom = zoom(size.x);
    canvas.lengthen((44.0 * zoom) as usize);
    let start = Vec2::new(BORDER + 14.0, size.y + 20.0 * zoom - 18.0);
    sample(canvas, [start, start + Vec2::X * 44.0]);
    let start = start + Vec2::X * 68.0;
    let font = Type::regular(30.0 * zoom).fitted(text, size.x - BORDER - start.x);
    canvas.paint(&font.starting(text, start), ink::WHITE);
}

/// The last move's number and name.
fn last_move(position: &Position) -> Option<(usize, Text)> {
    let name = match *position.moves().last()? {
        Move::Place(cell) => position.board().name(cell).to_text(),
        Move::Swap => text!("the-swap"),
    };
    Some((position.moves().len(), name))
}

/// The board, the last move and the state of the game, for someone who cannot see the picture.
/// The stones are listed too where they fit. At most 1,000 characters.
pub fn alt_text(position: &Position) -> String {
    describe([], position, &Caption::default())
}

/// The alt text of any view: `lead` says what kind of picture it is.
pub(super) fn describe(
    lead: impl IntoIterator<Item = Text>,
    position: &Position,
    caption: &Caption,
) -> String {
    const LIMIT: usize = 1000;
    let board = position.board();
    let spell = |nodes: &[Node]| {
        nodes
            .iter()
            .map(|&node| board.name(node))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let last = match last_move(position) {
        Some((number, name)) => text!("alt-after-move", number, name),
        None => text!("alt-no-moves"),
    };
    let on = text!(
        "alt-board",
        variant = board.variant(),
        title = board.title_text(),
        id = board.id()
    );
    let state = text!("as-a-sentence", words = caption.state(position));
    let opening = Text::sentences(lead.into_iter().chain([on, last, state]));
    let mut text: String = opening
        .words(caption.language)
        .chars()
        .take(LIMIT)
        .collect();

    let mut sentences = Vec::new();
    if let Some(proof) = position.proof() {
        let (path, ring) = (spell(proof.path()), spell(proof.closed_loop()));
        sentences.extend((!path.is_empty()).then(|| text!("alt-path", cells = path)));
        sentences.extend((!ring.is_empty()).then(|| text!("alt-loop", cells = ring)));
    }
    for colour in Colour::ALL {
        sentences.extend(position.near_miss(colour).map(|near_miss| match near_miss {
            NearMiss::MobiusPath(nodes) => {
                text!("alt-near-miss-path", colour, cells = spell(&nodes))
            }
            NearMiss::MobiusLoop(nodes) => {
                text!("alt-near-miss-loop", colour, cells = spell(&nodes))
            }
        }));
    }
    let stones = |colour: Colour| {
        let own: Vec<Node> = board
            .cells()
            .filter(|&cell| position.stone(cell) == Some(colour))
            .map(Node::Cell)
            .collect();
        (!own.is_empty()).then(|| text!("alt-stones", colour, cells = spell(&own)))
    };
    sentences.push(Text::sentences(Colour::ALL.into_iter().filter_map(stones)));
    for sentence in sentences.iter().map(|it| it.words(caption.language)) {
        if !sentence.is_empty() && text.len() + sentence.len() < LIMIT {
            text += &format!(" {sentence}");
        }
    }
    text
}
