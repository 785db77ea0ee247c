//! The line of play on an analysis board, and how a button finds it again.

use crate::chat::command::{Command, Context, Definition, Kind, Opt};
use crate::chat::message::refusal::{Refusal, Result};
use crate::chat::message::request::Via;
use crate::chat::widgets::describe;
use crate::game::{Game, Span};
use crate::ids::LineId;
use crate::record::{PasteError, Pasted, Record, SwapRule};
use crate::rules::Position;
use crate::store::{StoreError, lines};
use crate::words::Text;

const DAYS_KEPT: i64 = 30;
pub const KEPT_UNUSED: Span = Span::days(DAYS_KEPT);

/// Ends a line's id in a button, if its game is played without the swap.
const NO_SWAP: &str = "n";

/// A stored line's id.
pub const LINE: Opt = Opt::field("line", Kind::Text);
pub const MOVE: Opt = Opt::new("move", Kind::Number, "option-line-move");

#[derive(Clone)]
pub struct Line {
    pub whole: Position,
    /// How many moves came from a game, a record or a link. Later ones are drawn numbered.
    pub given: usize,
    /// How many moves are on show.
    pub at: usize,
    /// As in a challenge, the swap is on unless the game or the record says otherwise.
    pub may_swap: bool,
    /// Its id, for as long as it is as it was loaded.
    stored: Option<LineId>,
}

/// A stored line, at one of its moves.
#[derive(Clone, Copy)]
pub struct Bookmark {
    id: LineId,
    at: usize,
    may_swap: bool,
}

impl Line {
    /// A game at the move that is asked for, or at its last.
    pub fn of(game: &Position, at: Option<usize>) -> Result<Self, Refusal> {
        let at = describe::after(game, at)?.moves().len();
        let (whole, given) = (game.clone(), game.moves().len());
        Ok(Self {
            whole,
            given,
            at,
            may_swap: true,
            stored: None,
        })
    }

    /// The same line, with the swap on or off as in `game`.
    pub fn played_as(self, game: &Game) -> Self {
        let may_swap = game.terms().swap;
        Self { may_swap, ..self }
    }

    /// A record, with the cells and colours that its writer saw.
    pub fn of_record(record: &Record, at: Option<usize>) -> Result<Self, Refusal> {
        let as_read = Self::of(&record.position, at)?;
        let whole = record.end_as_written();
        // A swap of pieces and the move before it have become a stone of the setup.
        let at = as_read
            .at
            .saturating_sub(as_read.given - whole.moves().len());
        Ok(Self {
            may_swap: record.swap_rule != Some(SwapRule::Off),
            ..Self::of(&whole, Some(at))?
        })
    }

    /// The line that a button names, at its move.
    pub async fn load(cx: Context<'_>) -> Result<Self> {
        let named = cx.given.text(&LINE).unwrap_or_default();
        let id = named.trim_end_matches(NO_SWAP).parse();
        let id = LineId(id.map_err(|_| Refusal::outdated())?);
        let Some(stored) = lines::line(&cx.store, cx.request.place.server, id).await? else {
            refuse!("analysis-gone", limit = DAYS_KEPT);
        };
        let start = Position::new(cx.boards.stored(&stored.board).await?);
        let whole = Pasted::read(Some(start), &stored.moves);
        let whole = whole.map_err(|why| StoreError::Unreadable(why.to_string()))?;
        let line = Self::of(&whole.record.position, cx.given.number(&MOVE))?;
        Ok(Self {
            given: stored.given,
            stored: Some(id),
            may_swap: !named.ends_with(NO_SWAP),
            ..line
        })
    }

    /// Stores it as the asker's own, whoever made it.
    pub async fn keep(&self, cx: Context<'_>) -> Result<Bookmark> {
        let (player, server) = (cx.request.person.id, cx.request.place.server);
        let id = match self.stored {
            // The page asks at every step, which need not write each time.
            Some(id) if cx.request.via == Via::Browser => id,
            _ => lines::keep(&cx.store, player, server, &self.whole, self.given, cx.now()).await?,
        };
        Ok(Bookmark {
            id,
            at: self.at,
            may_swap: self.may_swap,
        })
    }

    pub fn length(&self) -> usize {
        self.whole.moves().len()
    }

    pub fn shown(&self) -> Position {
        self.whole.after(self.at)
    }

    /// Plays on from the move on show, and says what it assumed. Moves that differ from the
    /// line's next ones replace the rest of it, and a link or a record replaces all of it.
    pub fn add(&mut self, typed: &str) -> Result<Option<Text>> {
        let is_whole = Pasted::is_whole_game(typed);
        let pasted =
            Pasted::read((!is_whole).then(|| self.shown()), typed).map_err(|why| match why {
                PasteError::Move { number, cause } => {
                    refusal!("cannot-add-move", number, cause)
                }
                why => why.into(),
            })?;
        if is_whole {
            let shown = pasted.record.position.moves().len();
            *self = Self::of_record(pasted.whole.as_ref().unwrap_or(&pasted.record), Some(shown))?;
            return Ok(pasted.note.filter(|_| pasted.whole.is_none()));
        }
        let added = pasted.record.end_as_written();
        self.at = added.moves().len();
        if self.shown().notation() != added.notation() {
            let shared = self.whole.turns().zip(added.turns());
            self.given = self
                .given
                .min(shared.take_while(|(old, new)| old == new).count());
            (self.whole, self.stored) = (added, None);
        }
        Ok(pasted.note)
    }

    /// Such as "**Analysis** · Hex KB on `klein-12` · move 5 of 12".
    pub async fn header(&self, cx: Context<'_>) -> Result<Text> {
        let (board, at, length) = (self.whole.board(), self.at, self.length());
        let own = cx.boards.named(cx.request.place.server, board.id()).await?;
        let (variant, board) = (
            board.variant(),
            own.map_or(board.id().to_owned(), |own| own.name),
        );
        Ok(match length {
            0 => text!("analysis-title", variant, board),
            _ => text!("analysis-title-at", variant, board, at, length),
        })
    }
}

impl Bookmark {
    pub fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// The command for this line and move, which [`Line::load`] reads.
    pub fn command(self, definition: &'static Definition) -> Command {
        definition
            .command()
            .with(&LINE, self.name())
            .with(&MOVE, self.at)
    }

    pub fn name(self) -> String {
        format!("{}{}", self.id, if self.may_swap { "" } else { NO_SWAP })
    }
}
