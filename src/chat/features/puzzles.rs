//! Positions to win against the solver, rated or as a first lesson.

use super::prelude::*;
use crate::board::{Board, Cell, Family};
use crate::chat::command::{BOARD, Command, SEEN, choices};
use crate::chat::describe::{near_misses, numbered_line};
use crate::chat::pad::{self, PART};
use crate::chat::refusal::Refusal;
use crate::puzzle::{self, Puzzle, PuzzleId, Theme, Verdict};
use crate::render::{Caption, Diagram};
use crate::rules::{IllegalMove, Move, Position, Status, WinType};
use crate::store::puzzles::{self, Attempt, Change, Series};

/// The next puzzle is drawn from so many that fit best.
const BEST_FITS: usize = 5;
/// They are rated this far below the player, who then solves about two in three.
const HEAD_START: f64 = 120.0;
/// Off the server's usual board, a puzzle counts as fitting so much worse.
const OTHER_BOARD: f64 = 200.0;

const THEME: Opt = Opt::new("theme", choices!(Theme::ALL), "What to practise");
const CELL: Opt = Opt::new("cell", Kind::Text, "An empty cell's name, such as b2").required();
const ID: Opt = Opt::new("puzzle", Kind::Text, "The puzzle's id");
const IN_LESSON: Opt = Opt::new(
    "lesson",
    Kind::Flag,
    "Whether it is a step of the first lesson",
);

pub static PUZZLE: Definition = Definition {
    slash: slash("puzzle", "Find the winning move", &[BOARD, THEME]),
    button: button("puzzle", &[THEME, BOARD]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(next_puzzle(cx))),
};

pub static ANSWER: Definition = Definition {
    slash: slash("answer", "Place a stone in your puzzle", &[CELL]),
    button: button("puzzle-move", &[ID, SEEN, CELL]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(2),
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(answer(cx))),
};

pub static START: Definition = Definition {
    slash: None,
    button: button("puzzle-start", &[ID, IN_LESSON]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(1),
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(start(cx))),
};

pub static PAD: Definition = Definition {
    slash: None,
    button: button("puzzle-pad", &[ID, PART]),
    access: Access::Anyone,
    cost: |_| Cost::Free,
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(show_pad(cx))),
};

pub static GIVE_UP: Definition = Definition {
    slash: None,
    button: button("puzzle-solution", &[ID]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(2),
    audience: |_| Audience::Page,
    handler: Handler::Plain(|cx| Box::pin(give_up(cx))),
};

/// The command that sets one puzzle up.
pub fn start_of(puzzle: &Puzzle) -> Command {
    START.command().with(&ID, puzzle.id.to_string())
}

/// Leads to the first lesson on the board's family, or else on the first board.
pub fn lesson_button(board: &Board) -> Button {
    let board = puzzle_board(board).unwrap_or(&puzzle::all()[0].board);
    lesson_step(puzzle::lesson(board)[0]).button("First lesson")
}

fn lesson_step(puzzle: &Puzzle) -> Command {
    start_of(puzzle).with(&IN_LESSON, true)
}

/// The one board of its family that has puzzles.
fn puzzle_board(board: &Board) -> Option<&'static str> {
    let family = |id: &str| id.rsplit_once('-').map(|(family, _)| family.to_owned());
    let mut boards = puzzle::all().iter().map(|puzzle| puzzle.board.as_str());
    boards.find(|id| family(id) == family(board.id()))
}

async fn next_puzzle(cx: Context<'_>) -> Result<Outcome> {
    let (player, named) = (cx.request.person.id, cx.given.text(&BOARD));
    let usual = cx
        .boards
        .choose(cx.request.place.server, named.as_deref())
        .await?;
    let (usual, theme) = (puzzle_board(&usual), cx.given.choice(&THEME, &Theme::ALL));
    let fits = |it: &&Puzzle| {
        (named.is_none() || usual == Some(&it.board)) && theme.is_none_or(|theme| it.theme == theme)
    };
    let mut fitting = Vec::from_iter(puzzle::all().iter().filter(fits));
    if fitting.is_empty() {
        let Some(board) = usual else {
            refuse!(
                "Puzzles are only on {boards}.",
                boards = Text::either(Family::all().iter().map(Family::name))
            );
        };
        let has = |theme: &Theme| {
            puzzle::all()
                .iter()
                .any(|it| it.board == board && it.theme == *theme)
        };
        let themes = Text::either(Theme::ALL.into_iter().filter(has).map(Theme::id));
        refuse!(
            "No puzzle on `{board}` has that theme. Choose {themes}.",
            board,
            themes
        );
    }

    let shown = puzzles::shown(&cx.store, player).await?;
    let ratings = puzzles::puzzle_ratings(&cx.store).await?;
    let target = puzzles::player_rating(&cx.store, player).await? - HEAD_START;
    // The new ones, or else the one that was shown longest ago.
    let oldest = fitting.iter().map(|it| shown.get(&it.id)).min();
    fitting.retain(|it| Some(shown.get(&it.id)) == oldest);
    let distance = |it: &Puzzle| {
        let rating = ratings.get(&it.id).copied().unwrap_or(it.first_rating());
        (rating - target).abs()
            + if usual == Some(&it.board) {
                0.0
            } else {
                OTHER_BOARD
            }
    };
    fitting.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let puzzle = fitting[fastrand::usize(..fitting.len().min(BEST_FITS))];
    let board = named.and(usual).map(str::to_owned);
    Solving::begin(cx, puzzle, Series::Rated { board, theme })
        .await?
        .show(None)
        .await
}

fn named_puzzle(cx: Context<'_>) -> Result<Option<&'static Puzzle>, Refusal> {
    let find = |id: String| id.parse().ok().and_then(puzzle::named).ok_or_else(retired);
    cx.given.text(&ID).map(find).transpose()
}

fn illegal(why: IllegalMove) -> Refusal {
    refusal!("{why}", why)
}

fn retired() -> Refusal {
    refusal!("I no longer have that puzzle. `/puzzle` gives you another.")
}

async fn start(cx: Context<'_>) -> Result<Outcome> {
    let puzzle = named_puzzle(cx)?.ok_or_else(retired)?;
    let series = match cx.given.flag(&IN_LESSON) {
        Some(true) => Series::Lesson,
        _ => Series::Rated {
            board: None,
            theme: None,
        },
    };
    Solving::begin(cx, puzzle, series).await?.show(None).await
}

async fn show_pad(cx: Context<'_>) -> Result<Outcome> {
    Solving::resume(cx).await?.show(None).await
}

async fn answer(cx: Context<'_>) -> Result<Outcome> {
    let mut solving = Solving::resume(cx).await?;
    if cx
        .given
        .number(&SEEN)
        .is_some_and(|seen| seen != solving.position.moves().len())
    {
        return solving
            .show(Some(text!("That button was for an earlier position.")))
            .await;
    }
    let (mut after, puzzle) = (solving.position.clone(), solving.puzzle);
    let board = solving.position.board().clone();
    let cell = board.parse_cell(&cx.given.text(&CELL).unwrap_or_default())?;
    after.play(Move::Place(cell)).map_err(illegal)?;
    let judge = move || puzzle.judge(&after);
    let played = board.name(cell);
    match cx.slow_pool.run(judge).await? {
        Verdict::Solved => {
            solving.play(&[cell]).await?;
            solving
                .conclude(true, text!("**{played}** wins. Solved!", played), &[])
                .await
        }
        Verdict::Right(reply) => {
            solving.play(&[cell, reply]).await?;
            let words = text!(
                "**{played}** is right. I answer **{reply}**.",
                played,
                reply = board.name(reply)
            );
            solving.show(Some(words)).await
        }
        Verdict::Wrong(refutation) => {
            let words = text!("**{played}** lets the win go. This is why:", played);
            solving
                .conclude(false, words, &[vec![cell], refutation].concat())
                .await
        }
        Verdict::Unclear => {
            let words = text!(
                "I can't prove that **{played}** wins or loses, so it doesn't count. Find a surer move.",
                played
            );
            solving.show(Some(words)).await
        }
    }
}

async fn give_up(cx: Context<'_>) -> Result<Outcome> {
    let solving = Solving::resume(cx).await?;
    let position = solving.position.clone();
    let line = cx
        .slow_pool
        .run(move || puzzle::best_line(&position))
        .await?;
    solving
        .conclude(false, text!("This is how to win:"), &line)
        .await
}

/// A player's attempt, with the position that it has reached.
struct Solving<'a> {
    cx: Context<'a>,
    puzzle: &'static Puzzle,
    attempt: Attempt,
    position: Position,
}

impl<'a> Solving<'a> {
    async fn begin(cx: Context<'a>, puzzle: &'static Puzzle, series: Series) -> Result<Self> {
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
    async fn resume(cx: Context<'a>) -> Result<Self> {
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

    async fn play(&mut self, cells: &[Cell]) -> Result<()> {
        for &cell in cells {
            self.position.play(Move::Place(cell)).map_err(illegal)?;
            self.attempt.line += &format!("{} ", self.position.board().name(cell));
        }
        Ok(puzzles::set_line(&self.cx.store, self.cx.request.person.id, &self.attempt).await?)
    }

    /// The position to move in, with the pad.
    async fn show(&self, news: Option<Text>) -> Result<Outcome> {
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
    async fn conclude(&self, is_solved: bool, verdict: Text, line: &[Cell]) -> Result<Outcome> {
        let (mut end, played) = (self.position.clone(), self.position.moves().len());
        for &cell in line {
            end.play(Move::Place(cell)).map_err(illegal)?;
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
                "That ends the lesson. Now try a game: `/challenge level:beginner`."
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
