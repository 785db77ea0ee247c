//! One player's attempt at one puzzle, and how it is shown.

use super::{ANALYSE, ANSWER, CELL, GIVE_UP, HINT, ID, PAD, PUZZLE, THEME, named_puzzle};
use crate::board::Cell;
use crate::chat::command::{BOARD, Command, SEEN};
use crate::chat::features::prelude::*;
use crate::chat::widgets::describe::{near_misses, numbered_line};
use crate::chat::widgets::pad;
use crate::puzzle::{self, Puzzle, Theme};
use crate::render::Diagram;
use crate::rules::{Move, Position, Status, WinType};
use crate::store::puzzles::{self, Attempt, Change, Series};

/// The first shows where to look, and the second gives the idea.
const MOST_HINTS: usize = 2;
/// The goal is shown with a player's first few puzzles of each game.
const PUZZLES_WITH_THE_GOAL: usize = 3;

/// A player's attempt, with the position that it has reached.
pub struct Solving<'a> {
    cx: Context<'a>,
    pub puzzle: &'static Puzzle,
    attempt: Attempt,
    pub position: Position,
}

impl<'a> Solving<'a> {
    pub async fn begin(cx: Context<'a>, puzzle: &'static Puzzle, series: Series) -> Result<Self> {
        puzzles::begin(&cx.store, cx.request.person.id, puzzle.id, series).await?;
        let begun = Self::load(cx, Some(puzzle)).await?;
        Ok(begun.ok_or_else(|| refusal!("puzzle-not-begun"))?)
    }

    /// The attempt at the puzzle that is named, or else at the last one shown.
    pub async fn resume(cx: Context<'a>) -> Result<Self> {
        let named = named_puzzle(cx)?;
        match (Self::load(cx, named).await?, named) {
            (Some(solving), _) => Ok(solving),
            (None, Some(puzzle)) => Self::begin(cx, puzzle, Series::default()).await,
            (None, None) => refuse!("puzzle-not-begun"),
        }
    }

    async fn load(cx: Context<'a>, named: Option<&Puzzle>) -> Result<Option<Self>> {
        let attempt = puzzles::attempt(&cx.store, cx.request.person.id, named.map(|it| it.id));
        Ok(attempt.await?.and_then(|attempt| {
            let puzzle = puzzle::named(attempt.puzzle)?;
            let position = puzzle.after(&attempt.line)?;
            Some(Self {
                cx,
                puzzle,
                attempt,
                position,
            })
        }))
    }

    pub fn unsolved(self) -> Result<Self> {
        if self.is_solved() {
            refuse!("puzzle-already-solved");
        }
        Ok(self)
    }

    pub async fn play(&mut self, cells: &[Cell]) -> Result<()> {
        for &cell in cells {
            self.position.play(Move::Place(cell))?;
            self.attempt.line += &format!("{} ", self.position.board().name(cell));
        }
        self.attempt.hints = 0;
        self.save().await
    }

    pub async fn take_a_hint(&mut self) -> Result<()> {
        self.attempt.hints = MOST_HINTS.min(self.attempt.hints + 1);
        self.attempt.is_settled = true;
        self.save().await
    }

    /// The position to move in, with the pad.
    pub async fn show(&self, news: Option<Text>) -> Result<Exhibit> {
        let (position, colour) = (&self.position, self.position.to_play());
        let mut exhibit = self.exhibit().await?;
        if self.is_solved() {
            return Ok(exhibit);
        }
        exhibit
            .words
            .extend(news.into_iter().chain([text!("puzzle-task", colour)]));
        if self.attempt.hints > 0 {
            let asked = position.clone();
            let line = self
                .cx
                .slow_pool
                .run(move || puzzle::best_line(&asked))
                .await?;
            let cells = line
                .first()
                .map(|&key| puzzle::where_to_look(position, key));
            exhibit.diagram = exhibit.diagram.marked(cells.unwrap_or_default());
            exhibit.words.push(text!("puzzle-look-here"));
        }
        if self.attempt.hints == MOST_HINTS {
            exhibit.words.push(idea(self.puzzle.theme));
        } else if self.attempt.line.is_empty() && self.is_new_to_the_game().await? {
            exhibit.words.push(position.board().goal_text());
            // The course is on boards that have no such cells.
            let has_green_cells = ["icosa", "triangle"]
                .iter()
                .any(|it| self.puzzle.board.starts_with(it));
            exhibit
                .words
                .extend(has_green_cells.then(|| text!("tour-rim-icosa")));
        }
        exhibit.words.extend(near_misses(position));

        let hint = self.command(&HINT).button(text!("button-hint"));
        let mut others = Vec::from_iter((self.attempt.hints < MOST_HINTS).then_some(hint));
        others.push(self.command(&GIVE_UP).button(text!("button-solution")));
        others.append(&mut exhibit.buttons);
        let choose = |cell: &str| self.answer().with(&CELL, cell);
        let open = self.command(&PAD);
        exhibit.buttons = pad::plain_buttons(position, self.cx.given, &open, choose, others);
        Ok(exhibit)
    }

    /// Rates the attempt, and shows a `line` that is not played.
    pub async fn conclude(mut self, verdict: Text, line: &[Cell]) -> Result<Exhibit> {
        let (store, player) = (&self.cx.store, self.cx.request.person.id);
        let change = puzzles::settle(store, player, self.puzzle, self.is_solved()).await?;
        self.attempt.is_settled = true;
        let mut exhibit = self.exhibit().await?;
        exhibit.words.insert(0, verdict);
        if !self.is_solved() {
            exhibit.diagram = exhibit
                .diagram
                .expected(line.iter().copied().map(Move::Place));
            let end = exhibit.diagram.end(&self.position);
            exhibit.words.push(numbered_line(&end, exhibit.at));
            let again = self.command(&PAD).button(text!("button-try-again"));
            exhibit.buttons.insert(0, again.primary().for_chats());
        }
        exhibit.words.extend(change.map(|Change { before, after }| {
            text!(
                "puzzle-rating",
                before = before.round(),
                after = after.round()
            )
        }));
        Ok(exhibit)
    }

    /// What every view of it has.
    async fn exhibit(&self) -> Result<Exhibit> {
        let (puzzle, position) = (self.puzzle, &self.position);
        let (id, variant) = (puzzle.id.to_string(), position.board().variant());
        let title = text!("puzzle-title", id, variant, board = puzzle.board);
        let mut exhibit = Exhibit::new(Subject::Puzzle(puzzle.id), title, position.clone());
        let Series { board, theme } = self.attempt.series.clone();
        let next =
            (PUZZLE.command().with_some(&BOARD, board)).with_some(&THEME, theme.map(Theme::id));
        exhibit.buttons = match self.attempt.is_settled {
            true => vec![
                next.button(text!("button-next-puzzle")),
                self.command(&ANALYSE).button(text!("button-analyse")),
            ],
            false => vec![next.button(text!("button-skip"))],
        };
        if self.is_solved() {
            exhibit.buttons[0] = exhibit.buttons[0].clone().primary();
            exhibit.words.push(idea(puzzle.theme));
        } else {
            let idle = self
                .cx
                .slow_pool
                .run(|| puzzle::idle_stones(puzzle))
                .await?;
            let title = text!("to-play-and-win", colour = position.to_play());
            exhibit.diagram = Diagram::new().titled(title).faded(idle);
            exhibit.cell_form = Some(self.answer().form_id());
        }
        Ok(exhibit)
    }

    async fn is_new_to_the_game(&self) -> Result<bool> {
        let shown = puzzles::shown(&self.cx.store, self.cx.request.person.id).await?;
        let shown = puzzle::all().iter().filter(|it| shown.contains_key(&it.id));
        let alike = shown.filter(|it| it.variant() == self.puzzle.variant());
        Ok(alike.count() <= PUZZLES_WITH_THE_GOAL)
    }

    fn is_solved(&self) -> bool {
        self.position.status() != Status::Open
    }

    async fn save(&self) -> Result<()> {
        Ok(puzzles::save(&self.cx.store, self.cx.request.person.id, &self.attempt).await?)
    }

    fn answer(&self) -> Command {
        self.command(&ANSWER)
            .with(&SEEN, self.position.moves().len())
    }

    fn command(&self, definition: &'static Definition) -> Command {
        definition.command().with(&ID, self.puzzle.id.to_string())
    }
}

/// What a theme teaches, without giving a cell away.
fn idea(theme: Theme) -> Text {
    match theme {
        Theme::AcrossTheSeam => text!("idea-across-the-seam"),
        Theme::MakeABridge => text!("idea-make-a-bridge"),
        Theme::TwoThreats => text!("idea-two-threats"),
        Theme::SaveTheBridge => text!("idea-save-the-bridge"),
        Theme::BlockTheLoop => text!("idea-block-the-loop"),
        Theme::BlockThePath => text!("idea-block-the-path"),
        Theme::MobiusPair => text!("idea-mobius-pair"),
        Theme::GlobalLoop => text!("idea-global-loop"),
        Theme::Simple => text!("idea-simple"),
        Theme::Cylinder => WinType::Cylinder.explained(),
        Theme::Mobius => WinType::Mobius.explained(),
        Theme::DoubleMobius => WinType::DoubleMobius.explained(),
    }
}
