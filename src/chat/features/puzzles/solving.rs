//! One player's attempt at one puzzle, and how it is shown.

use super::{ANSWER, CELL, GIVE_UP, ID, PAD, PUZZLE, THEME, lesson_step, named_puzzle, retired};
use crate::board::Cell;
use crate::chat::command::{BOARD, Command, SEEN};
use crate::chat::features::prelude::*;
use crate::chat::widgets::describe::{near_misses, numbered_line};
use crate::chat::widgets::pad;
use crate::puzzle::{self, Puzzle, PuzzleId, Theme};
use crate::render::{Caption, Diagram};
use crate::rules::{Move, Position, Status, WinType};
use crate::store::puzzles::{self, Attempt, Change, Series};

/// A player's attempt, with the position that it has reached.
pub struct Solving<'a> {
    cx: Context<'a>,
    pub puzzle: &'static Puzzle,
    attempt: Attempt,
    pub position: Position,
}

impl<'a> Solving<'a> {
    pub async fn begin(cx: Context<'a>, puzzle: &'static Puzzle, series: Series) -> Result<Self> {
        let attempt = Attempt {
            puzzle: puzzle.id,
            line: String::new(),
            series,
        };
        puzzles::begin(&cx.store, cx.request.person.id, &attempt).await?;
        Ok(Self {
            cx,
            puzzle,
            attempt,
            position: puzzle.position(),
        })
    }

    /// The open attempt at the puzzle that a button names, or else at the last one shown.
    pub async fn resume(cx: Context<'a>) -> Result<Self> {
        let id: Option<PuzzleId> = named_puzzle(cx)?.map(|puzzle| puzzle.id);
        let Some(attempt) = puzzles::attempt(&cx.store, cx.request.person.id, id).await? else {
            refuse!("You have not begun that puzzle. `/puzzle` gives you one of your own.");
        };
        let puzzle = puzzle::named(attempt.puzzle).ok_or_else(retired)?;
        let position = puzzle.after(&attempt.line).ok_or_else(retired)?;
        if position.status() != Status::Open {
            refuse!("You have solved that puzzle. `/puzzle` gives you the next.");
        }
        Ok(Self {
            cx,
            puzzle,
            attempt,
            position,
        })
    }

    pub async fn play(&mut self, cells: &[Cell]) -> Result<()> {
        for &cell in cells {
            self.position.play(Move::Place(cell))?;
            self.attempt.line += &format!("{} ", self.position.board().name(cell));
        }
        Ok(puzzles::set_line(&self.cx.store, self.cx.request.person.id, &self.attempt).await?)
    }

    /// The position to move in, with the pad.
    pub async fn show(&self, news: Option<Text>) -> Result<Outcome> {
        let (position, colour) = (&self.position, self.position.to_play());
        let mut lines = vec![self.title()];
        lines.extend(news);
        lines.push(text!(
            "**{colour} to play and win.** Choose a cell, or type `/answer` and its name.",
            colour
        ));
        if self.attempt.line.is_empty() {
            lines.push(match self.attempt.series {
                Series::Lesson => idea(self.puzzle.theme),
                Series::Rated { .. } => text!("{goal}", goal = position.board().goal()),
            });
        }
        lines.extend(near_misses(position));

        let answer = self.command(&ANSWER).with(&SEEN, position.moves().len());
        let choose = |cell: &str| answer.clone().with(&CELL, cell);
        let others = vec![
            self.command(&GIVE_UP).button("Solution"),
            self.next().button("Skip"),
        ];
        let is_key = |button: &Button| others.iter().all(|other| other.id != button.id);
        let buttons = pad::buttons(
            position,
            self.cx.given,
            &self.command(&PAD),
            choose,
            others.clone(),
        );
        let buttons = buttons
            .into_iter()
            .map(|it| if is_key(&it) { it.for_touch() } else { it });
        let message = Message::new(Text::lines(lines))
            .with_buttons(buttons)
            .taking_a_cell(answer.form_id());
        let diagram = Diagram::new().title(format!("{colour} to play and win"));
        Ok(self
            .illustrate(message.showing(position.clone()), diagram)
            .await)
    }

    /// Rates the attempt, and shows a `line` that is not played.
    pub async fn conclude(&self, is_solved: bool, verdict: Text, line: &[Cell]) -> Result<Outcome> {
        let (mut end, played) = (self.position.clone(), self.position.moves().len());
        for &cell in line {
            end.play(Move::Place(cell))?;
        }
        let mut lines = vec![self.title(), verdict];
        let mut buttons = vec![self.next().button("Next puzzle")];
        if is_solved {
            lines.push(idea(self.puzzle.theme));
        } else {
            lines.push(numbered_line(&end, played));
            buttons.insert(0, self.command(&PAD).button("Try again"));
        }
        if is_solved
            && self
                .lesson_step()
                .is_some_and(|(step, lesson)| step + 1 == lesson.len())
        {
            lines.push(text!(
                "That ends the lesson. Now try a game: `/challenge level:1`."
            ));
        }
        let change = puzzles::settle(
            &self.cx.store,
            self.cx.request.person.id,
            self.puzzle,
            is_solved,
        )
        .await?;
        lines.extend(change.map(|Change { before, after }| {
            let (before, after) = (before.round(), after.round());
            text!("Your puzzle rating: {before} → **{after}**", before, after)
        }));
        buttons[0] = buttons[0].clone().primary();
        let message = Message::new(Text::lines(lines)).with_buttons(buttons);
        Ok(self
            .illustrate(message.showing(end), Diagram::new().line_after(played))
            .await)
    }

    async fn illustrate(&self, message: Message, diagram: Diagram) -> Outcome {
        let draw = move |position: &Position| Some(diagram.draw(position, &Caption::default()));
        let name = format!("puzzle-{}", self.puzzle.id);
        self.cx
            .pictures
            .attach_drawn(message, &name, draw)
            .await
            .into()
    }

    fn title(&self) -> Text {
        let (variant, board) = (self.position.board().variant(), &self.puzzle.board);
        match self.lesson_step() {
            Some((step, lesson)) => text!(
                "**First lesson** · {variant} on `{board}` · {step} of {steps}",
                variant,
                board,
                step = step + 1,
                steps = lesson.len()
            ),
            None => text!(
                "**Puzzle {id}** · {variant} on `{board}`",
                id = self.puzzle.id,
                variant,
                board
            ),
        }
    }

    fn command(&self, definition: &'static Definition) -> Command {
        definition.command().with(&ID, self.puzzle.id.to_string())
    }

    /// Its place in the lesson, if it is played as part of one.
    fn lesson_step(&self) -> Option<(usize, Vec<&'static Puzzle>)> {
        let lesson =
            (self.attempt.series == Series::Lesson).then(|| puzzle::lesson(&self.puzzle.board))?;
        Some((
            lesson.iter().position(|it| it.id == self.puzzle.id)?,
            lesson,
        ))
    }

    fn next(&self) -> Command {
        if let Series::Rated { board, theme } = &self.attempt.series {
            return (PUZZLE.command().with_some(&BOARD, board.clone()))
                .with_some(&THEME, theme.map(Theme::id));
        }
        match self
            .lesson_step()
            .and_then(|(step, lesson)| lesson.get(step + 1).copied())
        {
            Some(puzzle) => lesson_step(puzzle),
            None => PUZZLE.command().with(&BOARD, self.puzzle.board.as_str()),
        }
    }
}

/// What a theme teaches, without giving a cell away.
fn idea(theme: Theme) -> Text {
    let idea = match theme {
        Theme::AcrossTheSeam => {
            "The edges are glued together, so a chain can leave on one side and come back on another."
        }
        Theme::MakeABridge => {
            "A bridge is two stones with two empty cells between them. It can't be cut: if one cell is taken, you take the other."
        }
        Theme::TwoThreats => "Threaten to win in two places at once: only one can be blocked.",
        Theme::SaveTheBridge => "When one of a bridge's two cells is taken, take the other.",
        Theme::BlockTheLoop => "When a loop lacks only one stone, block it there first.",
        Theme::BlockThePath => "When a path lacks only one stone, block it there first.",
        Theme::MobiusPair => {
            "A Möbius path and a Möbius loop win only together. With one of them, make the other."
        }
        Theme::GlobalLoop => "Close a loop that runs right round the board.",
        Theme::Simple => "Join your two sides.",
        Theme::Cylinder => WinType::Cylinder.explanation(),
        Theme::Mobius => WinType::Mobius.explanation(),
        Theme::DoubleMobius => WinType::DoubleMobius.explanation(),
    };
    text!("{idea}", idea)
}
