//! The illustrated tour of the rules.

use std::sync::Arc;

use super::learn;
use super::prelude::*;
use crate::board::{Board, Family};
use crate::chat::command::{BOARD, Command, PAGE};
use crate::chat::widgets::pages::page_buttons;
use crate::render;
use crate::store::{games, meshes};

pub static RULES: Definition = Definition::new(Handler::Plain(&rules), Cost::Seconds(1))
    .slash("rules", &[BOARD])
    .button("rules", &[PAGE, BOARD])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Anyone);

/// Leads to the first page for a board.
pub fn button_for(board: &str, label: impl ToText) -> Button {
    turn_to(board, 0).button(label)
}

pub fn turn_to(board: &str, page: usize) -> Command {
    RULES.command().with(&BOARD, board).with(&PAGE, page)
}

/// With no board named, those of the asker's newest game here.
async fn rules(cx: Context<'_>) -> Result<Outcome> {
    let (user, place, page) = (cx.request.person.id, cx.request.place, cx.page());
    let playing = games::active_games_at(&cx.store, user, place).await?.pop();
    let board = cx.given.text(&BOARD).or(playing.map(|game| game.board));
    // A game names its board by id, and the server may have removed it since.
    let board = match &board {
        Some(id) if !id.contains('\0') && meshes::mesh(&cx.store, id).await?.is_some() => {
            cx.boards.stored(id).await?
        }
        typed => cx.boards.choose(place.server, typed.as_deref()).await?,
    };
    let draw = move || tour_page(&board, page);
    Ok(cx.slow_pool.run(draw).await?.into())
}

fn tour_page(board: &Arc<Board>, page: usize) -> Exhibit {
    let (tour, variant) = (render::tour(board), board.variant());
    let (pages, page) = (tour.len(), page.min(tour.len() - 1));
    let mut buttons = page_buttons(page, pages, |page| turn_to(board.id(), page));
    let learn = learn::button(variant);
    buttons.push(if page + 1 == pages {
        learn.primary()
    } else {
        learn
    });
    if page == 0 || page + 1 == pages {
        let mut others = Vec::from_iter(Family::all().iter().filter(|it| it.variant() != variant));
        others.dedup_by_key(|family| family.variant());
        buttons.extend(others.iter().map(|it| button_for(it.name(), it.variant())));
    }
    let (shown, subject) = (&tour[page], Subject::Rules(board.id().to_owned(), page));
    let title = text!(
        "rules-page",
        variant,
        title = shown.title_text(),
        page = page + 1,
        pages
    );
    Exhibit {
        words: vec![shown.words().clone()],
        diagram: shown.diagram(),
        buttons,
        ..Exhibit::new(subject, title, shown.stones())
    }
}
