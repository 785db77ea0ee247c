//! The words and buttons that go with a view, or with a page of the rules.

use super::card::{button, header};
use super::lists::page_buttons;
use super::{Button, Message};
use crate::board::{Board, Cell, Family};
use crate::chat::language::Look;
use crate::chat::{Command, GameCommand};
use crate::render::{Direction, TourPage, View, pan};
use crate::rules::Position;
use crate::store::StoredGame;

pub fn look(stored: &StoredGame, position: &Position, view: View, look: &Look) -> Message {
    let (at, played) = (position.moves().len(), stored.game.position().moves().len());
    let mut message = Message::new(header(stored, position));
    if view == View::Flat {
        message.text += &format!("The board after move {at} of {played}.");
        message.position = Some(position.clone());
    } else {
        message.text += &view.explanation(position);
    }
    if look.post {
        return message;
    }
    let mut post = Look {
        at: Some(at),
        post: true,
        ..look.clone()
    };
    match view {
        View::Centred(centre) => {
            post.centre = Some(position.board().name(centre).to_owned());
            message.buttons.extend(pan_buttons(stored, centre, look.at));
        }
        View::Flat => message.buttons.extend(page_buttons(at, played + 1, |at| {
            GameCommand::Look(Look {
                at: Some(at),
                ..Look::of(View::Flat)
            })
            .on(stored.id, stored.game.sequence())
        })),
        _ => {}
    }
    message
        .buttons
        .push(button(stored, "Post", GameCommand::Look(post)));
    message.with_buttons(other_views(stored, position, look.at, &[view, View::Flat]))
}

fn pan_buttons(stored: &StoredGame, centre: Cell, at: Option<usize>) -> Vec<Button> {
    let board = stored.game.position().board();
    let mut centres = vec![centre];
    let mut buttons = Vec::new();
    for (direction, arrow) in [
        (Direction::Left, "←"),
        (Direction::Up, "↑"),
        (Direction::Down, "↓"),
        (Direction::Right, "→"),
    ] {
        let next = pan(board, centre, direction);
        // On a tiny board two ways may lead to one cell, and no two buttons may share an id.
        if !centres.contains(&next) {
            centres.push(next);
            buttons.push(button(
                stored,
                arrow,
                GameCommand::Look(Look {
                    at,
                    ..Look::centred(board, next)
                }),
            ));
        }
    }
    buttons
}

/// A button for each view that applies and is not on show.
pub fn other_views(
    stored: &StoredGame,
    position: &Position,
    at: Option<usize>,
    shown: &[View],
) -> Vec<Button> {
    let labelled = [
        (View::Globe, "Globe"),
        (View::TurningGlobe, "Turn the globe"),
        (View::NoDraws, "Why no draws?"),
        (View::Bottle, "Bottle"),
        (View::Cut, "Cut it"),
        (View::Tighten, "Pull it tight"),
    ];
    let fitting = labelled
        .into_iter()
        .filter(|(view, _)| !shown.contains(view) && view.check(position).is_ok());
    fitting
        .map(|(view, label)| {
            button(
                stored,
                label,
                GameCommand::Look(Look {
                    at,
                    ..Look::of(view)
                }),
            )
        })
        .collect()
}

pub fn tour_page(board: &Board, pages: &[TourPage], page: usize) -> Message {
    let rules = |board: &str, page: usize| Command::Rules {
        board: Some(board.to_owned()),
        page,
    };
    let (title, text) = (pages[page].title(), pages[page].text());
    let mut message = Message::new(format!(
        "**{}: {title}** · {} of {}\n{text}",
        board.variant(),
        page + 1,
        pages.len()
    ))
    .with_buttons(page_buttons(page, pages.len(), |page| {
        rules(board.id(), page)
    }));
    if page == 0 || page + 1 == pages.len() {
        let mut others: Vec<&Family> = Family::all()
            .iter()
            .filter(|family| family.variant() != board.variant())
            .collect();
        others.dedup_by_key(|family| family.variant());
        let others = others
            .iter()
            .map(|family| Button::new(family.variant().to_string(), rules(family.name(), 0)));
        message.buttons.extend(others);
    }
    message
}
