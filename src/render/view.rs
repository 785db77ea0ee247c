//! The ways to look at a position, and which of them apply to it.

use super::caption::{Caption, describe};
use super::picture::{Format, Picture};
use super::prepared::PreparedBoard;
use super::views::{bottle, centred, cut, globe, no_draws, replay, tighten};
use crate::board::grid::{Grid, KleinGluing};
use crate::board::{Board, Cell, Sphere, Variant};
use crate::rules::{Loop, Position};
use crate::words::{Text, ToText};

/// A way to look at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The board as it is played on.
    Flat,
    /// The same position with this cell in the middle. Projective boards and `klein`.
    Centred(Cell),
    /// The sphere that covers a projective board twice.
    Globe,
    /// The globe, turning.
    TurningGlobe,
    /// A `klein` position on a bottle in space.
    Bottle,
    /// The game, move by move.
    Replay,
    /// Hex KB, cut along the winning path, or else the loop or path that the last stone completed.
    Cut,
    /// That same path or loop on `klein`, pulled tight.
    Tighten,
    /// Why a full projective board always has a winner.
    NoDraws,
}

/// Why a view does not apply. Its message is fit to show to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum ViewError {
    /// The view needs a projective board.
    NotProjective,
    /// The view needs the window grid.
    NotKlein,
    /// The view needs a board of Hex KB.
    NotHexKb,
    /// The board cannot be recentred.
    FixedEdges,
    /// The view needs a winning path, or a last stone that completed a loop or a path.
    NotWon,
    /// There is nothing to replay.
    NoMoves,
    /// The proof that there are no draws needs triangles.
    CanBeDrawn,
    /// The cell belongs to another board.
    OffBoard,
}

impl ToText for ViewError {
    fn to_text(&self) -> Text {
        match self {
            Self::NotProjective => text!("needs-projective"),
            Self::NotKlein => text!("needs-klein"),
            Self::NotHexKb => text!("needs-hex-kb"),
            Self::FixedEdges => text!("edges-not-glued"),
            Self::NotWon => text!("needs-a-win"),
            Self::NoMoves => text!("needs-a-move"),
            Self::CanBeDrawn => text!("can-be-drawn"),
            Self::OffBoard => text!("off-board"),
        }
    }
}

impl View {
    /// The views that take nothing further, and so can be asked for by name.
    pub(crate) const NAMED: [Self; 8] = [
        Self::Flat,
        Self::Globe,
        Self::TurningGlobe,
        Self::Bottle,
        Self::Replay,
        Self::Cut,
        Self::Tighten,
        Self::NoDraws,
    ];

    /// The view's name in commands, button ids and file names.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Centred(_) => "centred",
            Self::Globe => "globe",
            Self::TurningGlobe => "turning-globe",
            Self::Bottle => "bottle",
            Self::Replay => "replay",
            Self::Cut => "cut",
            Self::Tighten => "tighten",
            Self::NoDraws => "no-draws",
        }
    }

    /// The kind of file that this view makes.
    pub const fn format(self) -> Format {
        match self {
            Self::Flat | Self::Centred(_) | Self::Globe | Self::Bottle | Self::Cut => Format::Png,
            Self::TurningGlobe | Self::Replay | Self::Tighten | Self::NoDraws => Format::Gif,
        }
    }

    /// Whether [`draw`] would succeed, found without drawing.
    pub fn check(self, position: &Position) -> Result<(), ViewError> {
        let board = position.board();
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        let projective = require(
            board.variant() == Variant::ProjectiveHex,
            ViewError::NotProjective,
        );
        match self {
            Self::Flat => Ok(()),
            Self::Centred(cell) => {
                require(
                    projective.is_ok() || klein(board).is_ok(),
                    ViewError::FixedEdges,
                )?;
                require(cell.index() < board.cell_count(), ViewError::OffBoard)
            }
            Self::Globe | Self::TurningGlobe => projective,
            Self::Bottle => klein(board).map(drop),
            Self::Replay => require(!position.moves().is_empty(), ViewError::NoMoves),
            Self::Cut => require(board.variant() == Variant::HexKb, ViewError::NotHexKb)
                .and(latest_loop(position).map(drop)),
            Self::Tighten => klein(board).and(latest_loop(position)).map(drop),
            Self::NoDraws => {
                projective.and(require(board.is_triangulated(), ViewError::CanBeDrawn))
            }
        }
    }

    /// A sentence or two for a newcomer, to post with the picture.
    pub fn explanation(self, position: &Position) -> String {
        self.explained(position).plain()
    }

    pub(crate) fn explained(self, position: &Position) -> Text {
        let win = position.proof().map(|proof| proof.win_type());
        match self {
            Self::Flat => win.map_or(position.board().goal_text(), |win| win.explained()),
            Self::Centred(_) => {
                text!("view-centred")
            }
            Self::Globe | Self::TurningGlobe => globe::explanation(win.is_some()),
            Self::Bottle => {
                text!("view-bottle")
            }
            Self::Replay => text!("view-replay"),
            Self::Cut => cut::explanation(position),
            Self::Tighten => tighten::explanation(position),
            Self::NoDraws => no_draws::explanation(win.is_some()),
        }
    }

    /// What kind of picture this is.
    pub(crate) fn summary(self) -> Text {
        match self {
            Self::Flat => text!("summary-flat"),
            Self::Centred(_) => text!("summary-centred"),
            Self::Globe => text!("summary-globe"),
            Self::TurningGlobe => text!("summary-turning-globe"),
            Self::Bottle => text!("summary-bottle"),
            Self::Replay => text!("summary-replay"),
            Self::Cut => text!("summary-cut"),
            Self::Tighten => text!("summary-tighten"),
            Self::NoDraws => text!("summary-no-draws"),
        }
    }
}

/// Draws one view of a position.
pub fn draw(position: &Position, view: View, caption: &Caption) -> Result<Picture, ViewError> {
    use super::encode::png;
    view.check(position)?;
    let board = position.board();
    let bytes = match view {
        View::Flat => png(&PreparedBoard::flat(board).usual(position, caption)),
        View::Centred(cell) => png(&centred::draw(position, caption, cell)),
        View::Globe => png(&globe::still(position, caption, sphere(board)?)),
        View::TurningGlobe => globe::turning(position, caption, sphere(board)?),
        View::Bottle => png(&bottle::draw(position, caption, klein(board)?)),
        View::Replay => replay::animate(position, caption),
        View::Cut => png(&cut::draw(position, caption, &latest_loop(position)?)),
        View::Tighten => {
            tighten::animate(position, caption, &latest_loop(position)?, klein(board)?)
        }
        View::NoDraws => no_draws::animate(position, caption, sphere(board)?),
    };
    let lead = match view {
        View::Flat => None,
        View::Centred(cell) => Some(text!("alt-centred", cell = board.name(cell))),
        _ => Some(view.summary()),
    };
    let alt_text = describe(lead, position, caption);
    Ok(Picture {
        bytes,
        format: view.format(),
        alt_text,
    })
}

fn sphere(board: &Board) -> Result<&Sphere, ViewError> {
    board.sphere().ok_or(ViewError::NotProjective)
}

fn klein(board: &Board) -> Result<(&Grid, KleinGluing), ViewError> {
    board
        .grid()
        .and_then(Grid::klein)
        .ok_or(ViewError::NotKlein)
}

fn latest_loop(position: &Position) -> Result<Loop, ViewError> {
    Loop::latest(position).ok_or(ViewError::NotWon)
}
