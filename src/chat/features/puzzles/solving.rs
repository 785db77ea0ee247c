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
            refuse!("puzzle-not-begun");
        };
        let puzzle = puzzle::named(attempt.puzzle).ok_or_else(retired)?;
        let position = puzzle.after(&attempt.line).ok_or_else(retired)?;
        if position.status() != Status::Open {
            refuse!("puzzle-already-solved");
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
        lines.push(text!("puzzle-task", colour));
        if self.attempt.line.is_empty() {
            lines.push(match self.attempt.series {
                Series::Lesson => idea(self.puzzle.theme),
                Series::Rated { .. } => position.board().goal_text(),
            });
        }
        lines.extend(near_misses(position));

        let answer = self.command(&ANSWER).with(&SEEN, position.moves().len());
        let choose = |cell: &str| answer.clone().with(&CELL, cell);
        let others = vec![
            self.command(&GIVE_UP).button(text!("button-solution")),
            self.next().button(text!("button-skip")),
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
        let diagram = Diagram::new().title(text!("to-play-and-win", colour));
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
        let mut buttons = vec![self.next().button(text!("button-next-puzzle"))];
        if is_solved {
            lines.push(idea(self.puzzle.theme));
        } else {
            lines.push(numbered_line(&end, played));
            buttons.insert(0, self.command(&PAD).button(text!("button-try-again")));
        }
        if is_solved
            && self
                .lesson_step()
                .is_some_and(|(step, lesson)| step + 1 == lesson.len())
        {
            lines.push(text!("lesson-ended"));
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
            text!("puzzle-rating", before, after)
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
                "lesson-title",
                variant,
                board,
                step = step + 1,
                steps = lesson.len()
            ),
            None => text!(
                "puzzle-title",
                id = self.puzzle.id.to_string(),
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
    match theme {
        Theme::AcrossTheSeam => {
            text!("idea-across-the-seam")
        }
        Theme::MakeABridge => {
            text!("idea-make-a-bridge")
        }
        Theme::TwoThreats => text!("idea-two-threats"),
        Theme::SaveTheBridge => text!("idea-save-the-bridge"),
        Theme::BlockTheLoop => text!("idea-block-the-loop"),
        Theme::BlockThePath => text!("idea-block-the-path"),
        Theme::MobiusPair => {
            text!("idea-mobius-pair")
        }
        Theme::GlobalLoop => text!("idea-global-loop"),
        Theme::Simple => text!("idea-simple"),
        Theme::Cylinder => WinType::Cylinder.explained(),
        Theme::Mobius => WinType::Mobius.explained(),
        Theme::DoubleMobius => WinType::DoubleMobius.explained(),
    }
}
