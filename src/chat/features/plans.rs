//! Conditional moves: setting, listing and clearing them. Every answer here is private.

use std::cmp::Reverse;

use super::play::move_button;
use super::prelude::*;
use crate::chat::command::SEAT;
use crate::chat::message::refusal::Refusal;
use crate::chat::message::request::Via;
use crate::chat::play::act::{catch_up, seat};
use crate::chat::play::typed_moves;
use crate::chat::widgets::describe::header;
use crate::game::{BadPlan, LINES_A_PLAN, MOVES_A_LINE, PlannedLine, Seat};
use crate::rules::{Move, Position};
use crate::store::{commit, games};

const MOST_BUTTONS: usize = 5;

const MOVES: Opt = Opt::new("moves", Kind::Text, "option-plans-moves");

pub static PLAN: Definition =
    Definition::new(Handler::OnGame(Purpose::Plan, &plan), Cost::Seconds(1))
        .slash("plan", &[MOVES, GAME])
        .button("plan", &[SEAT, MOVES])
        .access(Access::Privately)
        .by_link(ByLink::Players);

pub static CLEAR: Definition = Definition::new(Handler::OnGame(Purpose::Plan, &clear), Cost::Free)
    .button("clear-plans", &[SEAT])
    .access(Access::Privately)
    .audience(|_| Audience::Page)
    .by_link(ByLink::Players);

/// The button that plans the moves from the game's position to `end`, if the asker could.
pub fn button_for(cx: Context<'_>, stored: &StoredGame, end: &Position) -> Option<Button> {
    labelled_button(cx, stored, end, text!("button-plan-these-replies"))
}

/// One for each of the asker's games in this channel that leads to `end`, the nearest first.
/// They name their games, since an empty board leads to every line.
pub async fn buttons_in_channel(cx: Context<'_>, end: &Position) -> Result<Vec<Button>> {
    let mut own = games::active_games_at(&cx.store, cx.request.person.id, cx.request.place).await?;
    own.retain(|game| game.board == end.board().id());
    own.sort_by_key(|game| Reverse(game.moves));
    let mut buttons = Vec::new();
    for game in own {
        let label = text!("button-plan-in-game-id", id = game.id);
        let stored = cx.games.load_unless_damaged(game).await?;
        buttons.extend(stored.and_then(|stored| labelled_button(cx, &stored, end, label)));
        if buttons.len() == MOST_BUTTONS {
            break;
        }
    }
    Ok(buttons)
}

fn labelled_button(
    cx: Context<'_>,
    stored: &StoredGame,
    end: &Position,
    label: Text,
) -> Option<Button> {
    let seat = planner(cx, stored)
        .ok()
        .filter(|_| cx.request.via != Via::Text)?;
    let played = stored.game.position().moves();
    let ahead = end.moves().strip_prefix(played)?.len();
    // A last move that has no reply yet is left out.
    let is_plan = |end: &Position| stored.plans.clone().add(&stored.game, seat, end).is_ok();
    let ends = (ahead.saturating_sub(1)..=ahead)
        .rev()
        .map(|moves| end.after(played.len() + moves));
    let end = ends.into_iter().find(is_plan)?;
    let names = Vec::from_iter(
        end.moves()[played.len()..]
            .iter()
            .map(|mv| mv.name(end.board())),
    );
    let command = PLAN
        .on(stored)
        .with(&SEAT, seat.id())
        .with(&MOVES, names.join(" "));
    Some(command.button(label)).filter(|it| it.id.len() <= Button::LONGEST_ID)
}

fn planner(cx: Context<'_>, stored: &StoredGame) -> Result<Seat, Refusal> {
    let seat = seat(cx.request, stored)?;
    stored.game.check_playing()?;
    if stored.game.terms().clock.is_live() {
        refuse!("plan-live-clock");
    }
    if stored.seating.engine().is_some() {
        refuse!("plan-against-bot");
    }
    Ok(seat)
}

async fn plan(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    let seat = planner(cx, &stored)?;
    let Some(typed) = cx.given.text(&MOVES).map(|typed| typed.to_lowercase()) else {
        return Ok(list(&stored, seat).into());
    };
    if matches!(&*typed, "clear" | "clear all") {
        return clear(cx, stored).await;
    }
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    match typed.strip_prefix("clear ") {
        Some(starts) => drop_lines(&mut stored, seat, starts)?,
        None => add_lines(&mut stored, seat, &typed)?,
    }
    commit::save_plans(&cx.store, &stored).await?;
    Ok(list(&stored, seat).into())
}

async fn clear(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    let seat = planner(cx, &stored)?;
    stored.plans.clear(seat);
    commit::save_plans(&cx.store, &stored).await?;
    Ok(list(&stored, seat).into())
}

fn add_lines(stored: &mut StoredGame, seat: Seat, typed: &str) -> Result<(), Refusal> {
    let is_on_turn = stored.game.to_play() == Some(seat);
    for line in typed_moves::plan_lines(typed, is_on_turn)? {
        let moves = line.join(" ");
        let end = typed_moves::read(&stored.game, &moves)?;
        let added = stored.plans.add(&stored.game, seat, &end);
        added.map_err(|why| explain(why, is_on_turn))?;
    }
    Ok(())
}

fn drop_lines(stored: &mut StoredGame, seat: Seat, typed: &str) -> Result<(), Refusal> {
    let board = stored.game.position().board();
    let name = |typed: &String| Move::parse(board, typed).map(|mv| mv.name(board).to_owned());
    for start in typed_moves::plan_lines(typed, stored.game.to_play() == Some(seat))? {
        let start = start.iter().map(name).collect::<Result<Vec<_>, _>>()?;
        if start.is_empty() || !stored.plans.drop_lines(&stored.game, seat, &start) {
            refuse!("plan-not-found", moves = Text::echo(typed));
        }
    }
    Ok(())
}

fn explain(why: BadPlan, is_on_turn: bool) -> Refusal {
    match why {
        BadPlan::LacksReply if is_on_turn => refusal!("plan-lacks-reply-on-turn"),
        BadPlan::LacksReply => refusal!("plan-lacks-reply"),
        BadPlan::OtherGame => {
            refusal!("plan-other-game")
        }
        BadPlan::TooLong => refusal!("plan-too-long", limit = MOVES_A_LINE),
        BadPlan::TooManyLines => refusal!("plan-too-many", limit = LINES_A_PLAN),
    }
}

fn list(stored: &StoredGame, seat: Seat) -> Message {
    let (lines, header) = (
        stored.plans.of(seat),
        header(stored, stored.game.position()),
    );
    if lines.is_empty() {
        let none = text!("no-plans");
        return Message::new(none).headed(header);
    }
    let mut own_moves = Vec::from_iter(lines.iter().map(|line| &line[0]));
    own_moves.retain(|_| stored.game.check_turn(seat).is_ok());
    own_moves.sort();
    own_moves.dedup();
    let clear = CLEAR
        .on(stored)
        .with(&SEAT, seat.id())
        .button(text!("button-clear-plans"));
    let words = text!(
        "your-plans",
        lines = Text::lines(lines.iter().map(in_words))
    );
    Message::new(words)
        .headed(header)
        .with_buttons(own_moves.into_iter().map(|cell| move_button(stored, cell)))
        .with_buttons([clear])
}

/// Such as "if f7, then **g8**; then if e6, **d5**".
fn in_words(line: &PlannedLine) -> Text {
    let steps = line.rchunks(2).rev().enumerate().map(|step| match step {
        (0, [theirs, reply]) => text!("plan-first-step", theirs, reply),
        (_, [theirs, reply]) => text!("plan-next-step", theirs, reply),
        (_, own) => text!("plan-own-step", cell = own[0]),
    });
    layout!("- {steps}", steps = Text::join(steps, "; "))
}
