//! The course: a step at a time, and then a first game.

use super::challenges;
use super::prelude::*;
use crate::board::Variant;
use crate::chat::command::{Command, choices};
use crate::chat::message::refusal::Refusal;
use crate::chat::widgets::pad::{self, PART};
use crate::chat::widgets::reasons;
use crate::course::{Course, Step};
use crate::render::Diagram;
use crate::rules::Move;
use crate::store::{Store, lessons};

const VARIANT: Opt = Opt::new("game", choices!(Variant::ALL), "option-course");
const STEP: Opt = Opt::field("step", Kind::Text);
const MOVE: Opt = Opt::field("cell", Kind::Text);

pub static LEARN: Definition = Definition::new(Handler::Plain(&learn), Cost::Seconds(1))
    .slash("learn", &[VARIANT])
    .button("learn", &[VARIANT])
    .audience(|_| Audience::Page);

/// Free, so that a quick learner is never held up: its pictures are small, and few.
pub static LESSON: Definition = Definition::new(Handler::Plain(&lesson), Cost::Free)
    .special_cost(|given| given.has(&MOVE).then_some(Cost::Seconds(1)))
    .button("lesson", &[STEP, PART, MOVE])
    .audience(|_| Audience::Page);

pub fn button(variant: Variant) -> Button {
    start(variant).button(text!("button-learn"))
}

/// Whether the game's players have all finished its course.
pub async fn is_done_by_all(store: &Store, stored: &StoredGame) -> bool {
    let course = Course::of(stored.game.position().board().variant());
    for player in stored.seating.users() {
        let done = lessons::steps_done(store, player).await.unwrap_or_default();
        if course.count_done(&done) < course.steps.len() {
            return false;
        }
    }
    true
}

fn start(variant: Variant) -> Command {
    LEARN.command().with(&VARIANT, variant.id())
}

pub fn open(step: &str, played: Option<String>) -> Command {
    LESSON.command().with(&STEP, step).with_some(&MOVE, played)
}

async fn learn(cx: Context<'_>) -> Result<Outcome> {
    let done = lessons::steps_done(&cx.store, cx.request.person.id).await?;
    if let Some(variant) = cx.given.choice(&VARIANT, &Variant::ALL) {
        return play(cx, Course::of(variant).next(&done), None).await;
    }
    let mut buttons = Variant::ALL.map(|game| {
        let (course, button) = (Course::of(game), start(game));
        let (done, steps) = (course.count_done(&done), course.steps.len());
        button.button(text!("course-progress", game, done, steps))
    });
    buttons[0] = buttons[0].clone().primary();
    Ok(Message::new(text!("course-menu"))
        .with_buttons(buttons)
        .into())
}

async fn lesson(cx: Context<'_>) -> Result<Outcome> {
    let step = cx.given.text(&STEP).and_then(|id| Step::named(&id));
    play(
        cx,
        step.ok_or_else(Refusal::outdated)?,
        cx.given.text(&MOVE),
    )
    .await
}

/// Shows a step, or what comes of a move in it.
pub async fn play(cx: Context<'_>, step: &'static Step, typed: Option<String>) -> Result<Outcome> {
    let mut exhibit = unsolved(cx, step);
    let board = exhibit.line.board().clone();
    let mut is_solved = false;
    if let Some(mv) = typed.map(|it| Move::parse(&board, &it)).transpose()? {
        exhibit.line.clone().play(mv)?;
        match cx.slow_pool.run(move || step.judge(mv)).await? {
            Some(failure) => {
                let replies = failure.replies.into_iter().map(Move::Place);
                exhibit.diagram = exhibit.diagram.expected([mv].into_iter().chain(replies));
                exhibit.words = vec![failure.why, step.question(), text!("lesson-try-again")];
            }
            None => (exhibit, is_solved) = (solved(exhibit, step, mv)?, true),
        }
    }
    lessons::open(&cx.store, cx.request.person.id, &step.id, is_solved).await?;
    Ok(exhibit.into())
}

/// The steps before and after it.
fn neighbours(step: &Step, variant: Variant) -> (usize, [Option<&'static Step>; 2]) {
    let steps = &Course::of(variant).steps;
    let index = steps.iter().position(|it| it == step).unwrap_or(0);
    (index, [steps[..index].last(), steps.get(index + 1)])
}

fn unsolved(cx: Context<'_>, step: &Step) -> Exhibit {
    let position = step.position();
    let (game, command) = (position.board().variant(), open(&step.id, None));
    let (index, [before, after]) = neighbours(step, game);
    let choose = |name: &str| command.clone().with(&MOVE, name);
    let turn_to = |step: &Step, label| open(&step.id, None).button(label);
    let others = [
        position
            .can_swap()
            .then(|| choose("swap").button(text!("button-swap"))),
        before.map(|it| turn_to(it, text!("button-back"))),
        after.map(|it| turn_to(it, text!("button-skip"))),
    ];
    let others = others.into_iter().flatten().collect();
    let (title, steps) = (step.title(), Course::of(game).steps.len());
    let heading = text!("lesson-title", title, game, step = index + 1, steps);
    Exhibit {
        words: vec![step.question(), text!("lesson-how")],
        diagram: Diagram::new().titled(title).marked(step.marked()),
        buttons: pad::plain_buttons(&position, cx.given, &command, choose, others),
        cell_form: Some(format!("{}::", command.button("").id)),
        ..Exhibit::new(Subject::Lesson(step.id.clone(), None), heading, position)
    }
}

fn solved(before: Exhibit, step: &Step, mv: Move) -> Result<Exhibit> {
    let mut position = before.line;
    position.play(mv)?;
    let (board, variant) = (position.board(), position.board().variant());
    let mut words = vec![
        text!("lesson-right", cell = reasons::move_name(board, mv)),
        step.moral(),
    ];
    let onward = match neighbours(step, variant) {
        (_, [_, Some(next)]) => open(&next.id, None).button(text!("button-next")),
        _ => {
            words.push(text!("course-ended"));
            challenges::first_game(&Course::of(variant).first_game)
        }
    };
    let subject = Subject::Lesson(step.id.clone(), Some(mv.name(board).to_owned()));
    let diagram = reasons::with_latest_loop(Diagram::new(), &position);
    Ok(Exhibit {
        words,
        diagram: diagram.titled(step.title()).marked(step.shown_after(mv)),
        buttons: vec![onward.primary()],
        ..Exhibit::new(subject, before.title, position)
    })
}
