//! A game as one line of a list, and the question which of several is meant.

use super::pages::LINES_A_PAGE;
use crate::chat::command::{Command, GAME, SEEN};
use crate::chat::message::{Button, Message};
use crate::ids::UserId;
use crate::store::{Phase, Summary};
use crate::words::Text;

/// Asks which game a command is for, with a button for each that `may_press`.
pub fn which_game(
    games: &[Summary],
    viewer: Option<UserId>,
    command: &Command,
    may_press: impl Fn(&Summary) -> bool,
) -> Message {
    let shown = &games[..games.len().min(LINES_A_PAGE)];
    let button = |game: &Summary| {
        let command = command.clone().with(&GAME, game.id);
        (command.with(&SEEN, game.sequence.0)).button(text!("button-game-id", id = game.id))
    };
    let mut buttons = Vec::from_iter(shown.iter().filter(|game| may_press(game)).map(button));
    // What was typed may be too long to go in a button.
    buttons.retain(|button| button.id.len() <= Button::LONGEST_ID);
    let id = games[0].id;
    let mut lines = vec![match buttons.is_empty() {
        true => text!("which-game", id),
        false => text!("which-game-or-press", id),
    }];
    lines.extend(shown.iter().map(|game| line(game, viewer)));
    if let hidden @ 1.. = games.len() - shown.len() {
        lines.push(text!("and-more", hidden));
    }
    Message::new(Text::lines(lines)).with_buttons(buttons)
}

/// A game as autocomplete offers it.
pub fn label(game: &Summary, viewer: UserId) -> Text {
    in_state(game, Some(viewer), state(game, Some(viewer)))
}

/// A game as `viewer` sees it, or with none as an onlooker does.
pub fn line(game: &Summary, viewer: Option<UserId>) -> Text {
    let state = state(game, viewer);
    let Some(player) = viewer.filter(|&viewer| waits_on(game, viewer)) else {
        return in_state(game, viewer, state);
    };
    let is_due = game.phase != Phase::UnderWay || (game.has_clock && game.awaits_move_of(player));
    let state = match game.fixed_deadline().filter(|_| is_due) {
        Some(deadline) => text!("state-due", state, deadline),
        None => layout!("**{state}**", state),
    };
    in_state(game, viewer, state)
}

pub fn waits_on(game: &Summary, player: UserId) -> bool {
    game.awaits_move_of(player) || game.awaits_answer_of(player)
}

fn in_state(game: &Summary, viewer: Option<UserId>, state: Text) -> Text {
    let seats = &game.seating.seats;
    let players = match viewer.and_then(|viewer| game.seating.seat_of(viewer)) {
        Some(seat) => text!("list-against", other = seats[seat.other()]),
        None => text!(
            "list-players",
            player = seats.challenger,
            other = seats.opponent
        ),
    };
    let (id, board) = (game.id, game.board_label());
    text!("list-game", id, board, players, state)
}

fn state(game: &Summary, viewer: Option<UserId>) -> Text {
    let player = viewer.filter(|&viewer| game.seating.seat_of(viewer).is_some());
    let to_answer = player.is_some_and(|player| game.awaits_answer_of(player));
    let to_move = player.is_some_and(|player| game.awaits_move_of(player));
    match game.phase {
        _ if to_answer && to_move => text!("state-answer-and-move"),
        _ if to_answer => text!("state-answer"),
        Phase::Challenge => text!("state-unaccepted"),
        Phase::UnderWay if game.deadline.is_none() => text!("state-paused"),
        Phase::UnderWay if to_move => text!("state-your-move"),
        Phase::UnderWay if player.is_some() => text!("state-their-move"),
        Phase::UnderWay => text!("state-at-move", moves = game.moves),
        Phase::Finished | Phase::Cancelled | Phase::Unplayed => text!("state-over"),
    }
}
